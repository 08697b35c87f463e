"""One player's own screen at a shared table, and an onlooker's."""

from collections.abc import Sequence

from tablegames.core.errors import BadInput
from tablegames.core.game import Pause
from tablegames.core.text import Catalog, Message, Words
from tablegames.play.screen import LOOK, Screen
from tablegames.play.shared_table import SharedTable
from tablegames.play.table_screen import Bookmark, TableScreen

_ = Catalog("tablegames.play")
NOT_YET = _("A game can be saved once it is over, since a save holds every hand and the dice to come.")


class SeatScreen(TableScreen):
    """One seat's screen. It is never given another seat's view, and moves for no other seat."""

    table: SharedTable

    def __init__(self, table: SharedTable, seat: int, names: Sequence[Words], bookmark: Bookmark | None = None) -> None:
        self.seat, table.arrangement_key = seat, f"arrangement/{seat}"
        super().__init__(table, bookmark, started=True)
        self.names, self._started, self._terms = names, True, table.terms

    @property
    def own_seats(self) -> Sequence[int]:
        return (self.seat,)

    @property
    def you(self) -> int:
        return self.seat

    @property
    def active(self) -> bool:
        return super().active and self.seat not in self.table.stood_in

    @property
    def knocked_out(self) -> bool:
        return super().knocked_out and self.table.people == [self.seat]

    @property
    def may_undo(self) -> bool:
        table = self.table
        return super().may_undo and self.match.seat is not None and table.asked is None and self.seat in table.playing

    def status(self) -> Message:
        if self.seat in self.table.stood_in and self.phase != "over" and not self.asks_to_continue:
            return _("The computer is playing for you.")
        return super().status()

    def is_learners(self, seat: int) -> bool:
        """True for the own seat once the game is over.

        Until then a position, which holds every hand, goes in no record.
        """
        return seat == self.seat and self.match.seat is None

    def save(self) -> str:
        if self.match.seat is not None:
            raise BadInput(NOT_YET)
        return super().save()

    def undo(self) -> None:
        """Ask the others for an undo. It happens once they all agree."""
        if self.may_undo:
            self.table.ask_undo(self.seat)
            self.follow()

    def catch_up(self) -> bool:
        moved, before = super().catch_up(), self._terms
        self._terms = self.table.terms
        return moved or self._terms != before

    def follow(self) -> None:
        """Take in what this screen has just had the table do, and whatever the table read while it did."""
        self._took_in(was_caught_up=not self.asks_to_continue)
        self._terms = self.table.terms

    def _pause_at(self, event_count: int) -> Pause:
        """The pause after so many events.

        People take their own time, so only the computer's moves need a beat first.
        """
        pause, events = super()._pause_at(event_count), self.match.events
        return Pause.NONE if pause is Pause.BRIEF and events[event_count].seat in self.table.playing else pause


class OnlookerScreen(Screen):
    """Shows what lies open on the table, and stays on a result for a few beats."""

    takes_moves = False
    RESULT_BEATS = 6

    def __init__(self, table: SharedTable, names: Sequence[Words]) -> None:
        super().__init__(table.match, names)
        self.table, self._undos, self._waited = table, len(table.undos), 0

    @property
    def viewer(self) -> int | None:
        return None if self.match.game.hidden else 0

    @property
    def own_seats(self) -> Sequence[int]:
        return ()

    @property
    def asks_to_continue(self) -> bool:
        return False

    def status(self) -> Message:
        return LOOK if self._pause() is Pause.UNTIL_ASKED else super().status()

    def skip_to_the_present(self) -> None:
        self._jump_to(len(self.match.events))
        self._told = []

    def beat(self) -> None:
        self._waited += 1
        if self._pause() is not Pause.UNTIL_ASKED or self._waited >= self.RESULT_BEATS:
            self._waited = 0
            self._show_more()

    def catch_up(self) -> bool:
        was_caught_up = self.caught_up
        if not self.table.catch_up():
            return False
        if (left := min(self.table.undos[self._undos :], default=self.shown)) < self.shown:
            self._jump_to(left)
        self._undos = len(self.table.undos)
        if was_caught_up or self._pause() is Pause.NONE:
            self._show_more()
        return True

    def _pause_at(self, event_count: int) -> Pause:
        """The pause after so many events. There is no beat before a move, so that an onlooker never falls behind."""
        pause = super()._pause_at(event_count)
        return Pause.NONE if pause is Pause.BRIEF and self.match.events[event_count].move is not None else pause
