"""A game whose players each have a screen. Beside its log, it keeps who has left, and who has asked for an undo."""

from time import time

from msgspec import Struct

from tablegames.core.advice import Level
from tablegames.core.match import AnyMatch
from tablegames.core.store import Folder
from tablegames.play.bots import Rival
from tablegames.play.table import Table

STAND_IN = Level.STEADY
SEEN_EVERY, AWAY_AFTER = 8, 20
"""In seconds."""


class UndoAsked(Struct, frozen=True):
    seat: int
    back_to: int
    length: int
    """Of the log. Any move ends the matter."""


class SharedTable(Table):
    def __init__(self, log: Folder, start: AnyMatch | None = None) -> None:
        self.stood_in: set[int] = set()
        """The people's seats that the computer is playing for now."""
        self.asked: UndoAsked | None = None
        self.agreed: set[int] = set()
        super().__init__(log, start)

    @property
    def playing(self) -> list[int]:
        """The seats at which people are playing."""
        return [seat for seat in self.people if seat not in self.stood_in]

    @property
    def away(self) -> list[int]:
        """The seats of those who are playing, but whose screens have not been on for a while."""
        return [seat for seat in self.playing if self._unseen_for(seat) > AWAY_AFTER]

    @property
    def computer_to_move(self) -> bool:
        """Whether the computer should move now. It waits while an undo is being decided."""
        return self.match.seat is not None and self.match.seat not in self.playing and self.asked is None

    @property
    def terms(self) -> object:
        return self.stood_in, self.asked, self.agreed

    def has_news(self) -> bool:
        return self.log.has(str(self.length)) or self._read_terms() != self.terms

    def catch_up(self) -> bool:
        moved = super().catch_up()
        self.stood_in, self.asked, self.agreed = self._read_terms()
        return moved

    def see(self, seat: int) -> None:
        """Note that a player's screen is on."""
        if self._unseen_for(seat) > SEEN_EVERY:
            self.log.put(f"seen/{seat}", time())

    def stand_in(self, seat: int, wanted: bool) -> None:
        self.log.put(f"stood-in/{seat}", wanted or None)
        self._settle()

    def ask_undo(self, seat: int) -> None:
        """Ask to take back a seat's last tap, and all that came after it."""
        if self.asked is None and (start := self.latest_tap([seat])) is not None:
            (self.log / "agreed").erase()
            self.log.put("undo", UndoAsked(seat, start, self.length))
            self._settle()

    def answer_undo(self, seat: int, agrees: bool) -> None:
        """Agree to the undo, or refuse it. Whoever asked can withdraw by refusing."""
        if self.asked:
            self.log.put(f"agreed/{seat}", self.asked) if agrees else self.log.put("undo", None)
            self._settle()

    def _read_terms(self) -> tuple[set[int], UndoAsked | None, set[int]]:
        stood_in, asked = set(map(int, (self.log / "stood-in").texts())), self.log.get("undo", UndoAsked)
        if asked is None or asked.length != self.length:
            return stood_in, None, set()
        return (
            stood_in,
            asked,
            {int(seat) for seat, what in (self.log / "agreed").all(UndoAsked).items() if what == asked},
        )

    def _settle(self) -> None:
        self.catch_up()
        if self.asked and set(self.playing) <= {self.asked.seat, *self.agreed}:
            self.undo(self.asked.back_to)
            self.catch_up()

    def _unseen_for(self, seat: int) -> float:
        return time() - (self.log.get(f"seen/{seat}", float) or self.log.get("begun", float) or 0)

    def _rival(self, number: int) -> Rival:
        return STAND_IN if number in self.people else super()._rival(number)
