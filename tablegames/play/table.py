"""A game in play: a log in a store, which every screen at the table reads and appends to."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct

from tablegames.core.advice import Level
from tablegames.core.documents import damaged
from tablegames.core.errors import BadInput, IllegalMove
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch, Match
from tablegames.core.saves import Save, Step
from tablegames.core.seats import Seat, checked_seats
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.text import Catalog
from tablegames.play.bots import Bot, Rival, bot_seat, take_turn

_ = Catalog("tablegames.play")
START = "start"


class Change(Struct, omit_defaults=True):
    """One tap, one choice by the computer, or one undo. It counts only in a game of `at` events."""

    at: int
    steps: list[Step] = []
    back_to: int | None = None


class Table:
    """A game and its log, which is the save that it started from and then its numbered changes. It knows no screen."""

    arrangement_key = "arrangement"

    def __init__(self, log: Folder, start: AnyMatch | None = None) -> None:
        """Replay a log, or raise `BadInput` if it holds no game. Give the match that it `start`s with, if at hand."""
        if (save := log.get(START, Save)) is None:
            raise damaged(START)
        self.log = log
        self.match = start.copy_at(len(start.events)) if start else Match.replay(save, game_type)
        self.seats = checked_seats(save.seats or (), self.match.game.players)
        self.people = [number for number, seat in enumerate(self.seats) if seat.is_person]
        self.bots: Mapping[str, Bot] = {}
        """Those that may have a seat, by name."""
        self.undos: list[int] = []
        """For each undo so far, the number of events that it left."""
        self._starts = [index for index, event in enumerate(self.match.events) if event.move is not None]
        self.length = 0
        """How many changes have been read or made."""
        self.catch_up()

    @classmethod
    def unstored(cls, match: AnyMatch, seats: Sequence[Seat]) -> Self:
        """A table that lasts only as long as this object."""
        log = Folder(MemoryStore())
        log.put(START, match.saved(seats))
        return cls(log, match)

    @property
    def has_moves(self) -> bool:
        return bool(self._starts)

    @property
    def in_play(self) -> bool:
        return self.has_moves and self.match.winners is None

    @property
    def computer_to_move(self) -> bool:
        return self.match.seat is not None and self.match.seat not in self.people

    @property
    def arrangement(self) -> str:
        """What the players have arranged for themselves, such as a rack's order, as their board writes it."""
        return self.log.get(self.arrangement_key, str) or ""

    @arrangement.setter
    def arrangement(self, text: str) -> None:
        self.log.put(self.arrangement_key, text or None)

    def latest_tap(self, seats: Collection[int]) -> int | None:
        """The number of events before the latest change by one of these seats."""
        return next((start for start in reversed(self._starts) if self.match.events[start].seat in seats), None)

    def catch_up(self) -> bool:
        """Take in what other screens have done. True if there was anything."""
        known = self.length
        while self.log.has(str(self.length)):
            change = self.log.get(str(self.length), Change)
            self.length += 1
            # A damaged change is passed over, and so are those that built on it. The game goes on from before it.
            if change and change.at == len(self.match.events):
                with suppress(BadInput, IllegalMove):
                    self._apply(change)
        return self.length > known

    def play(self, move: str) -> None:
        """Make a person's move. However many steps it has, one undo takes it back."""
        self._append(lambda: self.match.play(move))

    def move_computer(self) -> None:
        """Make the computer's choice. It follows from the seed, so it does not matter which screen asks first."""
        assert self.match.seat is not None and self.computer_to_move
        name, rival = self.seats[self.match.seat].name, self._rival(self.match.seat)
        with suppress(TooLate):
            self._append(lambda: take_turn(self.match, name, rival))

    def undo(self, back_to: int) -> None:
        change = Change(len(self.match.events), back_to=back_to)
        self._record(change)
        self._apply(change)

    def _rival(self, number: int) -> Rival:
        seat = self.seats[number]
        return self.bots[seat.name] if seat in map(bot_seat, self.bots) else Level(seat.player)

    def _append(self, play: Callable[[], None]) -> None:
        events, seat = self.match.events, self.match.seat
        at = len(events)
        try:
            play()
            if any(event.seat not in (seat, None) for event in events[at:]):
                raise BadInput(_("That goes on past the end of your turn."))
            self._record(Change(at, self.match.steps(at)))
        except BaseException:
            del events[at:]
            raise
        self._starts.append(at)

    def _record(self, change: Change) -> None:
        if not self.log.add(str(self.length), change):
            raise TooLate(_("The game has just moved on in another window."))
        self.length += 1

    def _apply(self, change: Change) -> None:
        if change.steps:
            self.match.retrace(change.steps)
            self._starts.append(change.at)
        elif change.back_to in self._starts:
            del self.match.events[change.back_to :]
            del self._starts[self._starts.index(change.back_to) :]
            self.undos.append(change.back_to)


class TooLate(BadInput):
    """Another screen changed the game first."""
