"""The coach and the opponents. The coach plays for its best share of the round, as `outlook` judges it."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from tablegames.core.advice import Advice, Level, Loss, Strategy
from tablegames.core.text import Catalog, Message, sentences
from tablegames.poker_dice import outlook
from tablegames.poker_dice.hands import ACE, DICE, FACES, THROWS, Category, in_order, shown
from tablegames.poker_dice.notation import holding
from tablegames.poker_dice.rules import PokerDice
from tablegames.poker_dice.state import ROLL, STAND, Move, State

_ = Catalog("tablegames.poker_dice")


@dataclass(frozen=True)
class PokerDiceStrategy(Strategy[PokerDice, Move, State]):
    """Values are chances to win the round, with a shared round split."""

    costly = 0.08

    def advice(self, view: State) -> list[Advice[Move]]:
        exact = self.game.players == 2 or not view.later
        figure = _("wins the round {chance:%}") if exact else _("wins the round about {chance:.0%}")
        return [
            Advice((move,), float(value), self._reason(view, move), figure(chance=value), exact)
            for move, value in self._ranked(view)
        ]

    def choose(self, view: State, level: Level, rng: Random) -> tuple[Move, ...]:
        # The same ranking as the advice, without the work of explaining it.
        return (self._ranked(view)[0][0],) if level is Level.STRONG else self.lesser_choice(view, level, rng)

    def lesser_choice(self, view: State, level: Level, rng: Random) -> tuple[Move, ...]:
        if len(legal := self.game.legal_moves(view)) == 1:
            return (legal[0],)
        held = self._beginners_hold(view, rng) if level is Level.GENTLE else self._steady_hold(view)
        return (STAND if len(held) == DICE else holding(in_order(held)),)

    def loss(self, view: State, cost: float) -> Loss:
        return Loss(cost, _("It lowered your chance to win the round by about {lost:.0%}.", lost=cost))

    def chances(self, view: State, seat: int) -> float:
        game = self.game
        if (winners := game.winners(view)) is not None:
            return (seat in winners) / len(winners)
        held = in_order(view.turn.held_dice) if view.throwing else _held(view, self._ranked(view)[0][0])
        now = outlook.round_shares(game, view, held, THROWS - view.turn.throws)
        rounds = game.rounds - view.round
        usual = outlook.later_shares(game, view) if rounds else now
        return min(1.0, outlook.match_chance(view.scores, seat, now, usual, rounds))

    def _ranked(self, view: State) -> list[tuple[Move, Fraction]]:
        plan, left = outlook.plan_for(self.game, view), THROWS - view.turn.throws
        values = [(move, plan.value(_held(view, move), left)) for move in self.game.legal_moves(view)]
        return sorted(values, key=lambda each: -each[1])

    def _steady_hold(self, view: State) -> str:
        """Plays by rule of thumb: holds whatever matches, draws to a busto, and stands on a made hand or a sure win."""
        dice, rank = view.turn.dice, self.game.rank(view.turn.dice)
        sure = not view.later and all(rank > self.game.rank(hand.dice) for hand in view.hands)
        if sure or rank.category in (Category.STRAIGHT, Category.FULL, Category.FIVE):
            return dice
        if rank.category is Category.BUSTO and rank.pure:
            return rank.faces[: DICE - 1]
        wilds = ACE if self.game.wild_aces else ""
        return "".join(face for face in dice if face == wilds or dice.count(face) > 1)

    def _beginners_hold(self, view: State, rng: Random) -> str:
        """Never looks at the hand to beat, settles too soon, and clings to a high die that does nothing."""
        dice, level = view.turn.dice, self.game.rank(view.turn.dice).level
        if level >= Category.STRAIGHT.level or (level >= Category.TWO_PAIR.level and rng.random() < 0.4):
            return dice
        matched = "".join(face for face in dice if dice.count(face) > 1)
        highest = max((face for face in dice if face not in matched), key=FACES.index)
        return matched + highest if len(matched) < DICE - 1 and rng.random() < 0.5 else matched

    def _reason(self, view: State, move: Move) -> Message:
        game = self.game
        lead = view.hands[game.leaders(view.hands)[0]].dice if view.hands else None
        if move == STAND:
            return self._stand_reason(view, lead)
        endings = outlook.plan_for(game, view).endings(move.dice, THROWS - view.turn.throws)
        start = _("You throw all five dice.") if move == ROLL else _("You hold {dice}.", dice=shown(move.dice))
        if lead:
            chance = sum(chance for hand, chance in endings.items() if game.rank(hand) > game.rank(lead))
            told = _("You end up beating {dice} ({hand}) {chance:.0%} of the time.")
            return sentences(start, told(dice=shown(lead), hand=game.rank(lead).label, chance=chance))
        now = game.rank(view.turn.dice).category if view.turn.dice else Category.THREE
        chance = sum(chance for hand, chance in endings.items() if game.rank(hand).level > now.level)
        told = _("You end higher on the ladder than {hand} {chance:.0%} of the time.")
        return sentences(start, told(hand=now.label, chance=chance))

    def _stand_reason(self, view: State, lead: str | None) -> Message:
        game, dice = self.game, view.turn.dice
        mine = game.rank(dice)
        if lead and mine < game.rank(lead):
            return _("You have {hand}, and that loses to {dice}.", hand=mine.label, dice=shown(lead))
        if view.later:
            told = _("You have {hand}, which holds off one later player {chance:.0%} of the time.")
            return told(hand=mine.label, chance=outlook.survival(game, dice))
        if lead and mine == game.rank(lead):
            return _("You equal the best hand, so standing shares the round.")
        return _("You have {hand}, the best hand, and nobody throws after you.", hand=mine.label)


def _held(view: State, move: Move) -> str:
    return in_order(view.turn.dice) if move == STAND else move.dice


STRATEGY = PokerDiceStrategy
