"""A screen at a game in play, for one person or for friends who pass it round."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tablegames.core.game import Pause
from tablegames.core.match import AnyMatch
from tablegames.core.odds import Work
from tablegames.core.records import Format
from tablegames.core.seats import seat_names
from tablegames.core.text import Catalog, Message, render, sentences
from tablegames.play.bots import BotError
from tablegames.play.costs import makes_turn_costly
from tablegames.play.screen import LOOK, Screen
from tablegames.play.table import Table

_ = Catalog("tablegames.play")
Phase = Literal["over", "yours", "covered", "waiting"]


class Bookmark(Struct, frozen=True):
    """Where a screen was, so that a reload shows the same thing. It says nothing of any piece."""

    game: str
    shown: int
    undos: int
    holder: int | None
    started: bool


class TableScreen(Screen):
    def __init__(self, table: Table, bookmark: Bookmark | None = None, *, started: bool = False) -> None:
        """Until the game is `started`, a computer that moves first waits for someone to come to the table."""
        super().__init__(table.match, seat_names(table.seats))
        self.table = table
        self.coached = False
        self.stopped: str | None = None
        """The move that the coach is holding back."""
        self._warned: tuple[int, str] | None = None
        self.bot_error: BotError | None = None
        """Why a bot has not moved. The game waits until a move is taken back."""
        self._holder: int | None = None
        """The friend who has the screen, where hands are hidden."""
        self._started, self._undos = started, len(table.undos)
        if bookmark and bookmark.game == table.log.prefix:
            self._return_to(bookmark)
        else:
            self.shown = self._latest_result()

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.table.log.prefix, self.shown, self._undos, self._holder, self._started)

    # What it may see

    @property
    def own_seats(self) -> Sequence[int]:
        return self.table.people

    @property
    def passed_round(self) -> bool:
        """Whether friends must take turns to look."""
        return self.match.game.hidden and len(self.own_seats) > 1

    @property
    def viewer(self) -> int | None:
        return self._holder if self.passed_round else self.own_seats[0]

    @property
    def listener(self) -> int | None:
        return None if self.passed_round else self.own_seats[0]

    @property
    def you(self) -> int | None:
        seat, *others = self.own_seats
        return None if others or self.table.seats[seat].name else seat

    @property
    def covered(self) -> bool:
        """Whether the screen must change hands before the next player's pieces are shown."""
        return self.passed_round and self._holder is None and super().active

    @property
    def phase(self) -> Phase:
        if self.caught_up and self.match.seat is None:
            return "over"
        return "yours" if self.active else "covered" if self.covered else "waiting"

    @property
    def knocked_out(self) -> bool:
        """Whether only the computer is left to play."""
        view = self._view_at(self.shown, None)
        return self.phase != "over" and all(self.match.game.is_out(view, seat) for seat in self.own_seats)

    def status(self) -> Message:
        if self._shows_a_draw:
            return _("Look at what you drew.")
        if self.knocked_out:
            return sentences(_("You are out of the game."), LOOK if self._shows_a_result else None)
        return super().status()

    def is_learners(self, seat: int) -> bool:
        return list(self.own_seats) == [seat]

    def so_far(self) -> AnyMatch:
        """A copy of the game, as far as this screen has shown it."""
        return self.match.copy_at(self.shown)

    def to_review(self) -> AnyMatch:
        return self.so_far()

    def reviewable_seats(self) -> Sequence[int]:
        """The seats that may be reviewed now.

        A review shows a seat's pieces, so it waits until they matter to nobody.
        """
        return self.own_seats if self.table.has_moves and (self.phase == "over" or self.knocked_out) else ()

    def save(self) -> str:
        """A save of the whole game, every hand included."""
        return self.match.save(self.table.seats)

    def record(self, record_format: Format, language: str) -> str:
        """What has been shown, for other programs. Friends do not learn each other's cards from it."""
        known = () if self.passed_round and self.phase != "over" else self.own_seats
        return record_format.write(self.so_far(), [render(name, language) for name in self.names], known)

    # What it may do

    @property
    def active(self) -> bool:
        return super().active and (not self.passed_round or self._holder == self.match.seat)

    @property
    def rival_to_move(self) -> bool:
        return self.table.computer_to_move and self.bot_error is None

    @property
    def asks_to_continue(self) -> bool:
        return super().asks_to_continue or (self.rival_to_move and not (self._started or self.table.has_moves))

    @property
    def may_undo(self) -> bool:
        start = self.table.latest_tap(self.own_seats)
        return start is not None and start < self.shown

    def uncover(self) -> None:
        if self.covered:
            self._holder = self.match.seat

    def carry_on(self) -> None:
        self._started = True
        if self._shows_a_draw:
            self._holder = None
            self._keep_up()
        elif self.asks_to_continue:
            self._skip_what_was_seen()
            self._show_more()

    def undo(self) -> None:
        """Take back a person's last tap, and whatever the computer did after it."""
        if self.may_undo and (start := self.table.latest_tap(self.own_seats)) is not None:
            self.table.undo(start)
            self._started = True
            self._follow_undos()
            self._told.append(_("Move taken back."))

    def withdraw(self) -> str | None:
        """Take back the move that the coach is holding. It goes through if it is played again."""
        move, self.stopped = self.stopped, None
        return move

    def skipping(self) -> Work[bool]:
        """Have the computer play the game out, unwatched, once every person is out of it."""
        while self.knocked_out:
            self.catch_up()
            if self.table.computer_to_move:
                self.table.move_computer()
            self._jump_to(len(self.match.events))
            scores = self.match.scores
            yield max(scores) / sum(scores)
        return True

    def catch_up(self) -> bool:
        """Take in what other screens have done. True if there was anything."""
        was_caught_up = self.caught_up
        if not self.table.catch_up():
            return False
        self._took_in(was_caught_up=was_caught_up)
        return True

    def _took_in(self, *, was_caught_up: bool) -> None:
        was_caught_up |= self._follow_undos()
        self.hint, self.stopped, self.bot_error = [], None, None
        if was_caught_up and not self.asks_to_continue:
            self._show_more()
        self._keep_up()

    def _make(self, move: str) -> None:
        self.stopped = None
        if self._worth_stopping(move):
            self.stopped, self._warned = move, (self.shown, move)
        else:
            self.table.play(move)

    def _worth_stopping(self, move: str) -> bool:
        return self.coached and self._warned != (self.shown, move) and makes_turn_costly(self.match, move)

    def _move_rival(self) -> None:
        try:
            self.table.move_computer()
        except BotError as error:
            self.bot_error = error
            self._told.append(error.summary)
        self.catch_up()

    @property
    def _shows_a_draw(self) -> bool:
        """Whether the friend who has the screen has drawn a piece and lost the turn, and has yet to see it."""
        if self._holder is None or not self.shown:
            return False
        state = self.match.state_at(self.shown)
        drawer = self.match.game.drawer(self._view_at(self.shown, None))
        return drawer == self._holder != self.match.game.seat(state) and not self._shows_a_result

    @property
    def _shows_a_result(self) -> bool:
        return self._pause_at(self.shown) is Pause.UNTIL_ASKED or (self.caught_up and self.match.seat is None)

    def _pause(self) -> Pause:
        return Pause.UNTIL_ASKED if self._shows_a_draw else super()._pause()

    def _arrived(self) -> None:
        """Cover the hands once it is another friend's turn, or everybody has a result to look at."""
        if self._holder is None:
            return
        mover = self.match.seat if self.caught_up else self.match.events[self.shown].seat
        anothers_turn = mover in self.own_seats and mover != self._holder
        if self._shows_a_result or (anothers_turn and not self._shows_a_draw):
            self._holder = None

    def _follow_undos(self) -> bool:
        """Follow the table's undos. True if something that this screen had shown has been taken back."""
        left = min(self.table.undos[self._undos :], default=self.shown + 1)
        self._undos = len(self.table.undos)
        if left > self.shown:
            return False
        self._jump_to(left)
        self.stopped = self._warned = self.bot_error = None
        if self._holder != self.match.game.seat(self.match.state_at(left)):
            self._holder = None
        return True

    def _return_to(self, bookmark: Bookmark) -> None:
        self._started, self._undos = bookmark.started, bookmark.undos
        self.shown = max(0, bookmark.shown)
        self._holder = bookmark.holder if self.passed_round and bookmark.holder in self.own_seats else None
        self._follow_undos()
        if self.shown > len(self.match.events):
            self.shown, self._holder = self._latest_result(), None
        self._arrived()
        self._keep_up()
        self._told = []

    def _keep_up(self) -> None:
        """Show all up to the latest move that a person has made on another screen. Only a result holds that back."""
        latest = self.table.latest_tap(self.own_seats)
        while latest is not None and self.shown <= latest and not self.asks_to_continue:
            self._show_more()

    def _skip_what_was_seen(self) -> None:
        """Jump to a person's latest move. What came before it has been seen on the screen where it was made."""
        if (latest := self.table.latest_tap(self.own_seats)) is not None and latest > self.shown:
            self._jump_to(latest)

    def _latest_result(self) -> int:
        """Where a new screen starts: at a result that nobody has moved since, or else at the present."""
        present, latest = len(self.match.events), self.table.latest_tap(self.own_seats)
        if self.match.winners is not None:
            return present
        unseen = range(present - 1, latest or 0, -1)
        return next((count for count in unseen if self._pause_at(count) is Pause.UNTIL_ASKED), present)
