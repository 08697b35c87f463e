"""How the teacher has set the room: its door, where the pupils are to be, and what is on the projector."""

import sqlite3
from time import time
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablegames.classroom.database import ClassRecords, writing
from tablegames.core.store import Folder

CLASS_PAGE, QUESTION, TABLE = "class", "question", "table"
HOLD_LASTS = 2 * 3600
"""Seconds for which a pause or a range holds, so that one that is forgotten does not greet the next lesson."""


class Place(Struct, frozen=True):
    page: str
    """A game, a unit's notebook, or the class's own page."""
    step: str


AT_QUESTION, AT_TABLE = Place(CLASS_PAGE, QUESTION), Place(CLASS_PAGE, TABLE)


class Spotlight(Struct, frozen=True):
    """A mistake to discuss."""

    assignment: str
    item: int
    slip: str


class RoomState(Struct, frozen=True, omit_defaults=True):
    door_open: bool = True
    paused_at: float = 0
    sent: Place | None = None
    sent_at: float = 0
    kept_to: tuple[str, ...] = ()
    """Steps of the page that the class was sent to."""
    spotlight: Spotlight | None = None
    binder: str = ""
    """The address that launches the Binder for homework."""
    invitations: bool = False
    """Whether pupils may set up tables of their own."""
    hints: bool = True
    coach: bool = True
    projected_table: str | None = None
    home_game: str | None = None
    """Set where there is no teacher, and friends have come to play this."""

    @property
    def is_paused(self) -> bool:
        return time() < self.paused_at + HOLD_LASTS

    @property
    def place(self) -> Place | None:
        """Where the class has been sent in this lesson."""
        return self.sent if time() < self.sent_at + HOLD_LASTS else None

    @property
    def is_at_question(self) -> bool:
        return self.place == AT_QUESTION

    @property
    def range(self) -> tuple[str, ...]:
        return self.kept_to if self.place else ()

    def allows(self, page: str, step: str | None = None) -> bool:
        return not (self.sent and self.range) or (page == self.sent.page and step in (None, *self.range))


class Room:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db, self._records = database, Folder(ClassRecords(database))

    def state(self) -> RoomState:
        return self._records.get("room", RoomState) or RoomState()

    def change(self, **changes: Any) -> None:
        with writing(self._db):
            self._records.put("room", replace(self.state(), **changes))

    def pause(self, paused: bool) -> None:
        self.change(paused_at=time() if paused else 0)

    def send(self, place: Place, kept_to: tuple[str, ...] = ()) -> None:
        """Send the class to a place. Each sending is later than the last, whatever the clock says."""
        self.change(
            sent=place,
            sent_at=max(time(), self.state().sent_at + 0.001),
            kept_to=kept_to,
            spotlight=None,
            projected_table=None,
        )


def work_step(assignment: str, item: int) -> str:
    """A step of the class's page."""
    return f"{assignment}/{item}"
