"""The rules of 5000."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablegames.core.chance import Dice
from tablegames.core.errors import BadInput
from tablegames.core.game import Game, check_seats
from tablegames.core.options import seats, switch, whole
from tablegames.core.text import Catalog, Message, Words
from tablegames.five_thousand import narration, notation, refusals
from tablegames.five_thousand.scoring import DICE, STEP, Keep, idle_dice, keeps, points, without
from tablegames.five_thousand.state import BANK, MAX_PLAYERS, MIN_PLAYERS, ROLL, Ending, Move, PastTurn, State

_ = Catalog("tablegames.five_thousand")
MAX_GOAL = 20_000
MAX_OPENING = 5000


def _marks(table: str, faces: str) -> list[str]:
    """The places on the table of some of its dice."""
    return [f"die-{place}" for place, face in enumerate(table) if table[place:].count(face) <= faces.count(face)]


@dataclass(frozen=True, kw_only=True)
class FiveThousand(Game[State, Move, State]):
    id = "five_thousand"
    name = _("5000")
    rules = refusals.RULES

    players: int = seats(MIN_PLAYERS, MAX_PLAYERS)
    goal: int = whole(5000, _("Points to win"), STEP, MAX_GOAL, offer=(1000, 2000, 3000, 5000, 10_000))
    opening: int = whole(750, _("Points needed for the first bank"), 0, MAX_OPENING, offer=(0, 350, 500, 750, 1000))
    big_sets: bool = switch(True, _("Four and five alike score extra"))
    last_round: bool = switch(False, _("The others get one last turn"))
    exact: bool = switch(False, _("The goal must be hit exactly"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.exact and (self.goal % STEP or self.goal < self.opening):
            raise BadInput(_("With exact, goal must be a multiple of 50 and no less than opening."))

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        return {"players": len(notation.read_scores(position))}

    def start(self) -> State:
        return State((0,) * self.players)

    def read_position(self, text: str) -> State:
        state = notation.read_position(text, self.big_sets)
        check_seats(len(state.scores), self.players)
        if self.exact and max(*state.scores, state.banked + state.points) > self.goal:
            raise BadInput(_("Nobody can pass {goal} when the goal must be hit exactly.", goal=self.goal))
        if not self.last_round and sum(score >= self.goal for score in state.scores) > 1:
            raise BadInput(_("Without a last round, only one player can reach {goal}.", goal=self.goal))
        if state.must_keep and not state.five_ones and not self.keeps(state):
            raise BadInput(_("Nothing in {dice} can be set aside, so that turn would be over.", dice=state.table))
        return state

    def write_position(self, state: State) -> str:
        return notation.write_position(state)

    def read_moves(self, state: State, text: str) -> list[Move]:
        return [notation.read_move(text)]

    def seat(self, state: State) -> int:
        return state.seat

    def least_bank(self, banked: int) -> int:
        """The fewest points that a player with this score may bank."""
        return STEP if banked else max(STEP, self.opening)

    def room(self, banked: int) -> int | None:
        """The most points that a player with this score may collect, if there is a limit."""
        return self.goal - banked if self.exact else None

    def keeps(self, state: State) -> list[Keep]:
        """The legal ways to set dice aside from a fresh throw, the most points first."""
        room = self.room(state.banked)
        return [
            keep for keep in keeps(state.table, self.big_sets) if room is None or state.points + keep.points <= room
        ]

    def in_last_round(self, state: State) -> bool:
        return self.last_round and max(state.scores) >= self.goal

    def candidates(self, state: State) -> list[Move]:
        return [Move("keep", keep.dice) for keep in self.keeps(state)] if state.must_keep else [ROLL, BANK]

    def check(self, state: State, move: Move) -> None:
        if move.dice:
            self._check_keep(state, move.dice)
        elif state.must_keep:
            raise refusals.MUST_KEEP.broken(*_marks(state.table, self.keeps(state)[0].dice))
        elif move.action == "keep" and state.points:
            raise refusals.ALREADY_KEPT.broken("roll")
        elif move != ROLL and not state.points:
            raise refusals.MUST_KEEP.broken("roll")
        elif move == BANK and state.points < self.least_bank(state.banked):
            raise refusals.OPENING_MINIMUM.broken("points", opening=self.opening, points=state.points)

    def apply(self, state: State, move: Move) -> State:
        if move == BANK:
            return self._end_turn(state, Ending.BANKED)
        if move == ROLL:
            return state._replace(throwing=True, table="", aside=() if state.dice_to_throw == DICE else state.aside)
        return state._replace(
            points=state.points + points(move.dice, self.big_sets),
            aside=(*state.aside, move.dice),
            table=without(state.table, move.dice),
            must_keep=False,
        )

    def chance(self, state: State) -> Dice | None:
        return Dice(state.dice_to_throw) if state.throwing else None

    def resolve(self, state: State, outcome: str) -> State:
        thrown = state._replace(table=outcome, must_keep=True, throwing=False)
        if thrown.five_ones or self.keeps(thrown):
            return thrown
        return self._end_turn(thrown, Ending.OVERSHOT if keeps(outcome, self.big_sets) else Ending.BUST)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def winners(self, state: State) -> tuple[int, ...] | None:
        if state.five_ones:
            return (state.seat,)
        top = max(state.scores)
        if (state.banked if self.last_round else top) < self.goal:
            return None
        return tuple(seat for seat, score in enumerate(state.scores) if score == top)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def narrate(self, before: State, move: Move | None, after: State, names: Sequence[Words]) -> Message | None:
        begins = self.in_last_round(after) and not self.in_last_round(before)
        return narration.narrate(before, move, after, names, last_round_begins=begins)

    def _check_keep(self, state: State, dice: str) -> None:
        if missing := without(dice, state.table):
            raise refusals.NOT_THROWN.broken(*_marks(state.table, state.table) or ["roll"], face=missing[0])
        if not state.must_keep:
            raise refusals.ALREADY_KEPT.broken("roll")
        if idle := idle_dice(dice, self.big_sets):
            # A move does not say which of several like dice were meant, so their twins are marked too.
            twins = "".join(face for face in without(state.table, dice) if face in idle)
            raise refusals.DIE_DOES_NOT_SCORE.broken(*_marks(state.table, idle + twins), face=idle[0])
        total = state.banked + state.points + points(dice, self.big_sets)
        if self.exact and total > self.goal:
            raise refusals.OVER_THE_GOAL.broken(*_marks(state.table, dice), "score", goal=self.goal, total=total)

    def _end_turn(self, state: State, ending: Ending) -> State:
        scores = list(state.scores)
        scores[state.seat] += state.points if ending is Ending.BANKED else 0
        past = PastTurn(state.seat, ending, state.points, state.aside, state.table)
        return State(tuple(scores), (state.seat + 1) % self.players, previous=past)


GAME = FiveThousand
