"""Checkers, moves and positions. Each side counts the points its own way: from 24, the farthest, down to 1."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

WHITE, BLACK = 0, 1
OFF, BAR = 0, 25
POINTS = range(1, BAR)
CHECKERS = 15
HOME = 6
"""The highest point of a home."""
SINGLE, GAMMON, BACKGAMMON = 1, 2, 3

Side = tuple[int, ...]
"""How many checkers are on each of 26 places: `OFF`, the points 1 to 24, and `BAR`."""
Board = tuple[Side, Side]
"""The mover's side, then the rival's. The mover's point p is the rival's `BAR - p`."""


def side_of(counts: Mapping[int, int]) -> Side:
    """A side with these checkers in play, and the rest of its fifteen borne off."""
    return (CHECKERS - sum(counts.values()), *(counts.get(place, 0) for place in range(1, BAR + 1)))


def pips(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


def rearmost(side: Side) -> int:
    place = BAR
    while place and not side[place]:
        place -= 1
    return place


def in_contact(board: Board) -> bool:
    """Whether some checker has yet to pass a rival. If none has, the game is a race."""
    return rearmost(board[0]) + rearmost(board[1]) > BAR


def loss(loser: Side) -> int:
    """What it is worth to bear off the last checker against this side."""
    if loser[OFF]:
        return SINGLE
    return BACKGAMMON if rearmost(loser) >= BAR - HOME else GAMMON


def place_name(place: int) -> str:
    return {OFF: "off", BAR: "bar"}.get(place, str(place))


START = side_of({24: 2, 13: 5, 8: 3, 6: 5})


class Step(NamedTuple):
    """One checker moved by one die, in the mover's numbering. It may name any two places, for the rules to refuse."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{place_name(self.start)}/{place_name(self.end)}"


class Action(StrEnum):
    ROLL = "roll"
    PASS = "pass"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"


class Resign(NamedTuple):
    worth: int
    seat: int | None = None
    """Who gives up, if not the seat to move: in recorded games people resign during the rival's turn too."""

    def __str__(self) -> str:
        return f"resign {self.worth}" + ("" if self.seat is None else f" seat {self.seat}")


Move = Step | Action | Resign


class Played(NamedTuple):
    """A step that has been made."""

    step: Step
    die: int
    hit: bool


class Turn(NamedTuple):
    seat: int
    dice: tuple[int, ...]
    steps: tuple[Played, ...]


class Phase(Enum):
    OPENING = auto()
    """The opening throw is due."""
    ROLL = auto()
    MOVE = auto()
    DOUBLED = auto()
    """The player whose turn it is has doubled, and the rival must answer."""
    OVER = auto()


class Ending(StrEnum):
    BORNE_OFF = "W"
    DROPPED = "D"
    RESIGNED = "R"


class Result(NamedTuple):
    winner: int
    worth: int
    """`SINGLE`, `GAMMON` or `BACKGAMMON`."""
    points: int
    ending: Ending


class State(NamedTuple):
    """A match as it stands. Nothing is hidden, so this is also every seat's view."""

    sides: tuple[Side, Side] = (START, START)
    """By seat."""
    turn: int = 0
    phase: Phase = Phase.OPENING
    dice: tuple[int, ...] = ()
    """The two dice as thrown. After a tie in the opening throw they stay on show."""
    dice_left: tuple[int, ...] = ()
    """The larger first. A double gives four."""
    steps: tuple[Played, ...] = ()
    last_turn: Turn | None = None
    cube: int = 1
    cube_owner: int | None = None
    scores: tuple[int, int] = (0, 0)
    crawford: bool = False
    result: Result | None = None
    """Set while a finished game is on the board. In a match it stays there until the next opening throw."""
    throwing: bool = False
    """Between `roll` and the fall of the dice."""

    @property
    def seat(self) -> int:
        return 1 - self.turn if self.phase is Phase.DOUBLED else self.turn

    @property
    def board(self) -> Board:
        return self.sides[self.turn], self.sides[1 - self.turn]

    @property
    def pips(self) -> tuple[int, int]:
        """Each seat's pip count."""
        return pips(self.sides[0]), pips(self.sides[1])


def dice_to_play(one: int, two: int) -> tuple[int, ...]:
    return (one,) * 4 if one == two else (max(one, two), min(one, two))


def next_game(state: State, match_to: int | None) -> State:
    """The board set up afresh if it shows a finished game; any other state as it is."""
    if state.result is None or match_to is None:
        return state
    winner = state.result.winner
    return State(scores=state.scores, crawford=state.scores[winner] == match_to - 1 > state.scores[1 - winner])
