"""The tables of a class: who sits at each, from an invitation to a rematch. Their games are logs beside them."""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from time import time, time_ns
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tablegames.classroom.database import ClassRecords, writing
from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame
from tablegames.core.games import game_type
from tablegames.core.match import Match
from tablegames.core.seats import Seat
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.play.shared_table import SharedTable
from tablegames.play.table import START

_ = Catalog("tablegames.classroom")
MAX_TABLES = 400
GONE = _("That table has been cleared away.")
Computer = Literal["gentle", "steady", "strong"]


class Chair(Struct, frozen=True, omit_defaults=True):
    """One seat at a table. With no pupil and no computer it is free."""

    pupil: int | None = None
    computer: Computer | None = None
    invited: bool = False
    """Whether the pupil has yet to sit down."""


class Seating(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    options: dict[str, Any]
    chairs: tuple[Chair, ...]
    stage: Literal["gathering", "playing", "over"] = "gathering"
    rematch: str | None = None

    @property
    def rules(self) -> AnyGame:
        return game_type(self.game).create(self.options)

    def seat_of(self, pupil: int) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.pupil == pupil), None)

    def has_seated(self, pupil: int) -> bool:
        return Chair(pupil) in self.chairs

    def with_chair(self, seat: int, chair: Chair) -> "Seating":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def without(self, pupil: int) -> "Seating":
        return replace(self, chairs=tuple(Chair() if chair.pupil == pupil else chair for chair in self.chairs))

    def under(self, rules: AnyGame) -> "Seating":
        """The table under other rules. If there are fewer seats, people keep theirs before the computer does."""
        chairs = [*self.chairs, *[Chair()] * rules.players][: max(rules.players, len(self.chairs))]
        while len(chairs) > rules.players:
            if (spare := next((seat for seat in reversed(range(len(chairs))) if not chairs[seat].pupil), None)) is None:
                raise BadInput(_("More people than that are at the table already."))
            del chairs[spare]
        return replace(self, game=rules.id, options=rules.settings(), chairs=tuple(chairs))


class Tables:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db, records = database, Folder(ClassRecords(database))
        self._seatings, self._logs, self.pooled = records / "seatings", records / "tables", records / "pooled"

    def all(self) -> list[Seating]:
        """Every table, the latest first."""
        return list(reversed(self._seatings.all(Seating).values()))

    def find(self, table: str | None) -> Seating | None:
        return self._seatings.get(table, Seating) if table else None

    def open(self, table: str) -> SharedTable:
        return SharedTable(self._logs / table)

    def gather(self, rules: AnyGame, chairs: Sequence[Chair] = ()) -> Seating:
        """Set up a table at which nothing has begun. Whoever sits at it gets up from any other such."""
        with writing(self._db):
            for chair in chairs:
                if chair.pupil and not chair.invited:
                    self._get_up_elsewhere(chair.pupil)
            every = self.all()
            if len(every) >= MAX_TABLES:
                self.clear(next((each for each in reversed(every) if each.stage == "over"), every[-1]).id)
            number = max(time_ns() // 1_000_000, int(every[0].id) + 1 if every else 0)
            made = Seating(id=f"{number:013}", game=rules.id, options={}, chairs=tuple(chairs)).under(rules)
            self._seatings.put(made.id, made)
        return made

    def rearrange(self, table: str, change: Callable[[Seating], Seating]) -> None:
        """Change a table at which nothing has begun."""
        with writing(self._db):
            if (seating := self._stored(table)).stage != "gathering":
                raise BadInput(_("That game has already begun."))
            self._seatings.put(table, change(seating))

    def sit(self, table: str, pupil: int, seat: int) -> None:
        """Seat a pupil. When the last of those invited sits down at a full table, the game begins."""
        with writing(self._db):
            before = self._stored(table)
            chair = before.chairs[seat] if seat < len(before.chairs) else None
            if chair is None or chair.pupil not in (None, pupil):
                raise BadInput(_("Someone else has that seat."))
            self._get_up_elsewhere(pupil, table)
            self.rearrange(table, lambda seating: seating.without(pupil).with_chair(seat, Chair(pupil)))
            if chair.invited and not any(each.invited or each == Chair() for each in self._stored(table).chairs):
                self.start(table)

    def get_up(self, table: str, pupil: int) -> None:
        """Leave a seat, or turn an invitation down. A table that nobody is left at goes."""
        with writing(self._db):
            self.rearrange(table, lambda seating: seating.without(pupil))
            if not any(chair.pupil and not chair.invited for chair in self._stored(table).chairs):
                self.clear(table)

    def start(self, table: str, filler: Computer = "steady") -> None:
        """Begin a table's game. The computer takes every seat at which nobody has sat down."""
        with writing(self._db):
            if (seating := self._stored(table)).stage != "gathering":
                return
            chairs = tuple(
                each if each.pupil and not each.invited else Chair(computer=each.computer or filler)
                for each in seating.chairs
            )
            seats = [Seat(chair.computer or "person") for chair in chairs]
            (self._logs / table).put_all({START: Match(seating.rules).saved(seats), "begun": time()})
            self._seatings.put(table, replace(seating, chairs=chairs, stage="playing"))

    def seat_everyone(self, rules: AnyGame, pupils: Sequence[int], filler: Computer) -> None:
        """Seat pupils at random and begin their games, at as few tables as will hold them, and as evenly."""
        shuffled = Random(secrets.randbits(64)).sample(pupils, len(pupils))
        count = -(-len(pupils) // rules.players)
        with writing(self._db):
            for first in range(count):
                self.start(self.gather(rules, [Chair(each) for each in shuffled[first::count]]).id, filler)

    def finish(self, table: str) -> None:
        with writing(self._db):
            if (seating := self.find(table)) and seating.stage == "playing":
                self._seatings.put(table, replace(seating, stage="over"))

    def rematch(self, table: str, pupil: int) -> str:
        """Ask for a rematch or accept it, and give the new table. Everyone moves up a seat, so that another starts."""
        with writing(self._db):
            old = self._stored(table)
            if (new := self.find(old.rematch)) is None:
                chairs = [replace(chair, invited=chair.pupil is not None) for chair in (*old.chairs[1:], old.chairs[0])]
                new = self.gather(old.rules, chairs)
                self._seatings.put(table, replace(old, rematch=new.id))
            if new.stage == "gathering" and (seat := new.seat_of(pupil)) is not None:
                self.sit(new.id, pupil, seat)
        return new.id

    def pass_chairs(self, source: int, target: int | None) -> None:
        """Give a pupil's seats to another. One that cannot be given is freed, or in a game played by the computer."""
        with writing(self._db):
            for seating in self.all():
                if (seat := seating.seat_of(source)) is None:
                    continue
                heir = target if target and seating.seat_of(target) is None else None
                if heir is None and seating.stage == "gathering":
                    self.get_up(seating.id, source)
                    continue
                self._seatings.put(seating.id, seating.with_chair(seat, replace(seating.chairs[seat], pupil=heir)))
                if heir is None and seating.stage == "playing":
                    with suppress(BadInput):  # a game that cannot be read must not keep a pupil from being erased
                        self.open(seating.id).stand_in(seat, True)

    def clear(self, table: str) -> None:
        with writing(self._db):
            self._seatings.put(table, None)
            (self._logs / table).erase()

    def _get_up_elsewhere(self, pupil: int, but: str = "") -> None:
        for other in self.all():
            if other.stage == "gathering" and other.id != but and other.has_seated(pupil):
                self.get_up(other.id, pupil)

    def _stored(self, table: str) -> Seating:
        if (seating := self.find(table)) is None:
            raise BadInput(GONE)
        return seating
