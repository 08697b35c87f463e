"""Moves and positions. Nothing is hidden, so a state is also every seat's view."""

from enum import StrEnum
from typing import Literal, NamedTuple

from tablegames.five_thousand.scoring import DICE, FIVE_ONES, dice_after

MIN_PLAYERS, MAX_PLAYERS = 2, 6


class Move(NamedTuple):
    action: Literal["roll", "keep", "bank"]
    dice: str = ""

    def __str__(self) -> str:
        return f"{self.action} {self.dice}".strip()


ROLL, BANK = Move("roll"), Move("bank")


class Ending(StrEnum):
    BANKED = "banked"
    BUST = "bust"
    OVERSHOT = "overshot"
    """Something scored, but every keep would have passed an exact goal."""


class PastTurn(NamedTuple):
    """How a turn ended, with its dice as they lay."""

    seat: int
    ending: Ending
    points: int
    """Banked, or lost."""
    aside: tuple[str, ...]
    table: str


class State(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    points: int = 0
    """This turn's points, still at risk."""
    aside: tuple[str, ...] = ()
    """The dice set aside since all five were last thrown: one text for each throw."""
    table: str = ""
    """The dice of the last throw that have not been set aside, in the order in which they fell."""
    must_keep: bool = False
    """Whether `table` is a fresh throw."""
    throwing: bool = False
    """Whether the dice are in the air. A match never rests here."""
    previous: PastTurn | None = None

    @property
    def dice_to_throw(self) -> int:
        return dice_after(DICE, sum(map(len, self.aside)))

    @property
    def banked(self) -> int:
        """The score of the seat on turn."""
        return self.scores[self.seat]

    @property
    def five_ones(self) -> bool:
        return self.table == FIVE_ONES
