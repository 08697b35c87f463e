"""The coach and the opponents. The coach plays each turn for the best chance to win, as `outlook` judges its end."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from tablegames.core.advice import Advice, Level, Strategy
from tablegames.core.text import Catalog, Message, sentences
from tablegames.five_thousand import outlook, table
from tablegames.five_thousand.habits import Habit
from tablegames.five_thousand.plan import Plan
from tablegames.five_thousand.rules import MAX_GOAL, FiveThousand
from tablegames.five_thousand.scoring import FACES, Keep, offers
from tablegames.five_thousand.state import BANK, ROLL, Move, State

_ = Catalog("tablegames.five_thousand")
RULE_OF_THUMB = Habit(target=300, throw_on=4)
TIMID, GREEDY = Habit(target=100), Habit(target=1200)
SAFE_LEAD = 4000
"""In a last round, nobody throws on with a lead of this much."""


@dataclass(frozen=True)
class FiveThousandStrategy(Strategy[FiveThousand, Move, State]):
    """Values are chances to win, with a shared win split."""

    costly = 0.02

    def advice(self, view: State) -> list[Advice[Move]]:
        exact = self._is_exact(view)
        figure = _("wins {chance:%}") if exact else _("wins about {chance:.0%}")
        found = [
            Advice((move,), value, self._reason(view, move), figure(chance=value), exact)
            for move, value in self._values(view).items()
        ]
        return sorted(found, key=lambda choice: -choice.value)

    def lesser_choice(self, view: State, level: Level, rng: Random) -> tuple[Move, ...]:
        game, gentle = self.game, level is Level.GENTLE
        if view.must_keep:
            keeps = game.keeps(view)
            # Like a beginner: sees the 1s and 5s, and now and then misses the combination that they lie among.
            plain = [keep for keep in keeps if set(keep.dice) <= set("15")]
            return (Move("keep", (plain if gentle and plain and rng.random() < 0.3 else keeps)[0].dice),)
        if game.in_last_round(view):
            banks = view.banked + view.points >= max(view.scores)
        else:
            # A beginner has no rule, only moods.
            habit = rng.choice((TIMID, GREEDY)) if gentle else RULE_OF_THUMB
            banks = habit.banks(game, view.banked, view.points, view.dice_to_throw)
        return (BANK if banks and game.allows(view, BANK) else ROLL,)

    def chances(self, view: State, seat: int) -> float:
        if (winners := self.game.winners(view)) is not None:
            return (seat in winners) / len(winners)
        mover = self._value(view, ROLL) if view.throwing else max(self._values(view).values())
        mover = min(1.0, mover)
        if seat == view.seat:
            return mover
        # The others share the rest as they would if the mover made nothing.
        shares = _after_turn(self.game, view.scores, view.seat, 0)
        return (1 - mover) * shares[seat] / sum(share for each, share in enumerate(shares) if each != view.seat)

    def _values(self, view: State) -> dict[Move, float]:
        # Banking comes first, so that it wins a tie.
        moves = sorted(self.game.legal_moves(view), key=lambda move: move != BANK)
        return {move: self._value(view, move) for move in moves}

    def _value(self, view: State, move: Move) -> float:
        plan = _plan(self.game, view.scores, view.seat)
        if move == BANK:
            return plan.bank(view.points)
        if move == ROLL:
            return plan.throw(view.points, view.dice_to_throw)
        kept = self.game.apply(view, move)
        return plan.best(kept.points, kept.dice_to_throw)

    def _is_exact(self, view: State) -> bool:
        """Whether the chances are exact: a table covers the game, or this is the last turn of a last round."""
        game = self.game
        last_turn = game.in_last_round(view) and view.scores[(view.seat + 1) % game.players] >= game.goal
        return table.covers(game) or (last_turn and max(view.scores) - view.banked <= MAX_GOAL)

    def _reason(self, view: State, move: Move) -> Message:
        if move == BANK:
            return self._bank_reason(view)
        if move == ROLL:
            return self._roll_reason(view)
        return self._keep_reason(view, next(keep for keep in self.game.keeps(view) if keep.dice == move.dice))

    def _bank_reason(self, view: State) -> Message:
        game, total = self.game, view.banked + view.points
        rival = max(score for seat, score in enumerate(view.scores) if seat != view.seat)
        if game.winners(game.apply(view, BANK)) == (view.seat,):
            return _("It takes you to {total} and wins the game.", total=total)
        if game.in_last_round(view) and total < rival:
            return _("This is your last turn, and {total} does not catch {rival}.", total=total, rival=rival)
        told = _("It makes {points} safe, for {total} against {rival}.", points=view.points, total=total, rival=rival)
        return sentences(told, self._risk(view))

    def _roll_reason(self, view: State) -> Message:
        if not view.points:
            return _("A turn starts with a throw, and nothing is at stake yet.")
        if not self.game.allows(view, BANK):
            told = _("You need {opening} to open, so you cannot bank {points}.")
            return sentences(told(opening=self.game.opening, points=view.points), self._risk(view))
        behind = max(view.scores) - view.banked - view.points
        return sentences(
            self._risk(view),
            _("There are {points} points at stake.", points=view.points),
            _("Banking would leave you {behind} behind.", behind=behind) if behind > 0 else None,
        )

    def _keep_reason(self, view: State, keep: Keep) -> Message:
        kept = self.game.apply(view, Move("keep", keep.dice))
        values = self._values(kept)
        if max(values, key=values.__getitem__) == BANK:
            return _("It scores {points}, and then you can bank {total}.", points=keep.points, total=kept.points)
        return sentences(_("It scores {points}, and then you throw again.", points=keep.points), self._risk(kept))

    def _risk(self, view: State) -> Message:
        dice, room = view.dice_to_throw, self.game.room(view.banked)
        losing = sum(
            ways
            for offer, ways in offers(dice, self.game.big_sets).items()
            if not any(room is None or view.points + gain <= room for gain, _left in offer)
        )
        told = _.plural(
            "Throwing one die loses the turn {risk:.0%} of the time.",
            "Throwing {count} dice loses the turn {risk:.0%} of the time.",
            dice,
        )
        return told(risk=losing / len(FACES) ** dice)


def _after_turn(game: FiveThousand, scores: tuple[int, ...], seat: int, points: int) -> list[float]:
    banked = (*scores[:seat], scores[seat] + points, *scores[seat + 1 :])
    return outlook.chances(game, banked, (seat + 1) % game.players)


@lru_cache(maxsize=64)
def _plan(game: FiveThousand, scores: tuple[int, ...], seat: int) -> Plan[float]:
    bank = cache(lambda points: _after_turn(game, scores, seat, points)[seat])
    ceiling = game.goal - scores[seat]
    if game.last_round and not game.exact:
        ceiling = min(MAX_GOAL, max(game.goal, *scores) - scores[seat]) + SAFE_LEAD
    return Plan(game.big_sets, bank, bank(0), lambda _points: 1.0, game.least_bank(scores[seat]), ceiling, game.exact)


STRATEGY = FiveThousandStrategy
