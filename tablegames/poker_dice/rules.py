"""The rules of poker dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablegames.core.chance import Dice
from tablegames.core.errors import BadInput
from tablegames.core.game import Game, Pause, check_seats
from tablegames.core.options import seats, switch, whole
from tablegames.core.text import Catalog, Message, Words
from tablegames.poker_dice import narration, notation, refusals
from tablegames.poker_dice.hands import DICE, FACES, THROWS, Category, Rank, parts, rank_of, shown, without
from tablegames.poker_dice.state import MAX_PLAYERS, MIN_PLAYERS, ROLL, STAND, Hand, Move, Round, State

_ = Catalog("tablegames.poker_dice")
_ALL_DICE = tuple(f"die-{place}" for place in range(DICE))


@dataclass(frozen=True, kw_only=True)
class PokerDice(Game[State, Move, State]):
    id = "poker_dice"
    name = _("Poker dice")
    rules = refusals.RULES

    players: int = seats(MIN_PLAYERS, MAX_PLAYERS)
    rounds: int = whole(1, _("Rounds"), 1, notation.MAX_ROUNDS, offer=(1, 3, 5, 7, 10))
    busto: bool = switch(True, _("Four faces in a row make a busto"))
    wild_aces: bool = switch(False, _("Aces are wild"))
    passing_start: bool = switch(True, _("Players take turns to start a round"))

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        return notation.read_options(position)

    @property
    def ladder(self) -> tuple[Category, ...]:
        """The kinds of hand in this game, from low to high."""
        return tuple(category for category in Category if self.busto or category is not Category.BUSTO)

    def rank(self, dice: str) -> Rank:
        return rank_of(dice, self.busto, self.wild_aces)

    def leaders(self, hands: Sequence[Hand]) -> tuple[int, ...]:
        """The places of the best among these hands."""
        ranks = [self.rank(hand.dice) for hand in hands]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def first_after(self, first: int, rounds: int = 1) -> int:
        """The seat that starts so many rounds after one that `first` started."""
        return (first + rounds) % self.players if self.passing_start else first

    def start(self) -> State:
        return State((0,) * self.players)

    def read_position(self, text: str) -> State:
        state = notation.read_position(text)
        check_seats(len(state.scores), self.players)
        if state.round > self.rounds:
            raise BadInput(_("There is no round {round}: the last is {rounds}.", round=state.round, rounds=self.rounds))
        if not state.over:
            return state
        result = self._result(state)
        if state.round < self.rounds or not all(state.scores[seat] for seat in result.winners):
            raise BadInput(_("Everyone has a hand only when the last round has ended and its winners have scored."))
        return state._replace(previous=result)

    def write_position(self, state: State) -> str:
        return notation.write_position(state, self.rounds)

    def read_moves(self, state: State, text: str) -> list[Move]:
        return [notation.read_move(text)]

    def seat(self, state: State) -> int:
        return state.seat

    def candidates(self, state: State) -> list[Move]:
        return [STAND, *map(notation.holding, parts(state.turn.dice))]

    def check(self, state: State, move: Move) -> None:
        turn = state.turn
        if not turn.dice:
            if move.dice and state.last_hand and state.last_hand.throws == THROWS:
                # The third throw has just passed the turn, and this is a try at a fourth.
                raise refusals.THREE_THROWS.broken("roll")
            if move != ROLL:
                raise refusals.NOT_THROWN.broken("roll", cause=_("Start by throwing all five."))
        elif move != STAND:
            if turn.throws == THROWS:
                raise refusals.THREE_THROWS.broken("throws", "stand")
            if missing := without(move.dice, turn.dice):
                cause = _("Your dice are {dice}, so you lack {missing}.", dice=shown(turn.dice), missing=shown(missing))
                raise refusals.NOT_THROWN.broken(*_ALL_DICE, cause=cause)
            if len(move.dice) == DICE:
                raise refusals.NOTHING_TO_THROW.broken(*_ALL_DICE, "stand")

    def apply(self, state: State, move: Move) -> State:
        if move == STAND:
            return self._end_turn(state, state.turn)
        return state._replace(turn=state.turn._replace(held=state.turn.places(move.dice)), throwing=True)

    def chance(self, state: State) -> Dice | None:
        return Dice(DICE - len(state.turn.held), FACES) if state.throwing else None

    def resolve(self, state: State, outcome: str) -> State:
        before, fallen = state.turn, iter(outcome)
        dice = "".join(before.dice[place] if place in before.held else next(fallen) for place in range(DICE))
        turn = Hand(dice, before.throws + 1, before.held)
        return self._end_turn(state, turn) if turn.throws == THROWS else state._replace(turn=turn, throwing=False)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def winners(self, state: State) -> tuple[int, ...] | None:
        if not state.over:
            return None
        return tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))

    def view(self, state: State, seat: int | None) -> State:
        return state

    def starts_another_turn(self, previous: Move, state: State) -> bool:
        return not state.turn.dice

    def pause(self, view: State) -> Pause:
        return Pause.UNLESS_OWN_MOVE if view.ended_round and view.throwing else Pause.NONE

    def narrate(self, before: State, move: Move | None, after: State, names: Sequence[Words]) -> Message | None:
        return narration.narrate(before, move, after, names, self.rank)

    def _end_turn(self, state: State, hand: Hand) -> State:
        state = state._replace(hands=(*state.hands, hand), turn=Hand(), throwing=False)
        if len(state.hands) < self.players:
            return state
        result = self._result(state)
        scores = tuple(score + (seat in result.winners) for seat, score in enumerate(state.scores))
        if state.round == self.rounds:
            return state._replace(scores=scores, previous=result)
        return State(scores, state.round + 1, previous=result, first=self.first_after(state.first))

    def _result(self, state: State) -> Round:
        return Round(state.hands, tuple(sorted(map(state.seat_at, self.leaders(state.hands)))), state.first)


GAME = PokerDice
