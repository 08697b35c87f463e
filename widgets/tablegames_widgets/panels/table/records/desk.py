"""Where other programs' records and positions come in: the form, the reading, and the list of a file's games."""

from collections.abc import Callable, Sequence
from typing import Literal

from tablegames.core.errors import BadInput
from tablegames.core.jobs import Job
from tablegames.core.match import AnyMatch
from tablegames.core.numbers import whole_number
from tablegames.core.records import Entry, Format
from tablegames.core.text import Catalog
from tablegames.play.record_screen import RecordScreen
from tablegames.play.screen import Screen
from tablegames.records import reading
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.table.records import forms
from tablegames_widgets.panels.table.records.shelf import Shelf
from tablegames_widgets.panels.table.records.viewing import Viewing
from tablegames_widgets.runtime.controls import button, progress_bar, row
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
Offer = Callable[[AnyMatch, Sequence[str]], None]
"""Takes a game to play on from, and a name or "" for each seat."""


class RecordDesk(Part):
    prefix = "record:"

    def __init__(self, panel: Panel, board_type: type[AnyBoard], record_format: Format, offer: Offer) -> None:
        self.panel, self.board_type, self.format, self._offer = panel, board_type, record_format, offer
        self.shelf: Shelf | None = None
        self.viewing: Viewing | None = None
        """A record on the board, in front of the game in play."""
        self._reading: Job[list[Entry]] | None = None
        self._dialog: Literal["open", "list"] | None = None
        self._pasted = ""

    def close(self) -> None:
        self.viewing = self._dialog = None
        self._pasted = ""

    def press_open(self) -> None:
        self._dialog = "open"

    def press_list(self) -> None:
        self._dialog = "list"

    def press_cancel(self) -> None:
        self._dialog = self._reading = None

    def press_leave(self) -> None:
        self.close()

    def press_copy(self) -> None:
        self.panel.notify("good", _("The position is copied."))

    def enter_text(self, value: str) -> None:
        self._pasted = value[: forms.MAX_PASTE + 1]

    def upload_file(self, data: bytes) -> None:
        self.panel.upload("load", data)

    def read(self, text: str) -> None:
        """Open a record, or some text with a position in it."""
        if match := self.format.position_in(text):
            self._offer(match, [""] * match.game.players)
        else:
            self._reading = Job(reading(text, self.format.game))

    def press_read(self) -> None:
        text = self._pasted.strip()
        if len(self._pasted) > forms.MAX_PASTE:
            raise BadInput(_("That is too long to paste. Open it as a file."))
        if not text:
            raise BadInput(_("Paste something in the box first."))
        self.read(f"{text}\n")

    def enter_search(self, value: str) -> None:
        if self.shelf:
            self.shelf.search(value, self.shelf.faulty_only)

    def enter_faulty(self, value: str) -> None:
        if self.shelf:
            self.shelf.search(self.shelf.query, value == "true")

    def press_find(self) -> None:
        """Do nothing: leaving the field has already searched."""

    def press_page(self, pages: str) -> None:
        if self.shelf:
            self.shelf.turn(-1 if pages == "-1" else 1)

    def press_game(self, number: str) -> None:
        if self.shelf:
            self._view(self.shelf, whole_number(number, 0, len(self.shelf.entries) - 1))

    def press_take_over(self) -> None:
        if self.viewing and (screen := self.viewing.screen).match.seat is not None:
            self._offer(screen.played_on(self.format.rules_for_play(screen.match.game)), screen.seat_names())

    def next_tick(self) -> int | None:
        return 0 if self._reading else None

    def tick(self) -> None:
        # A job that raises is not asked again.
        job, self._reading = self._reading, None
        if job is None or (entries := job.advance()) is None:
            self._reading = job
            return
        self.panel.revision += 1
        self.shelf, self._dialog, self._pasted = Shelf(entries, self.panel.language), "list", ""
        self.panel.say(self.shelf.summary())
        if len(entries) == 1:
            self._view(self.shelf, 0)

    def dialog(self) -> Node:
        if self._reading:
            return row(progress_bar(self._reading.progress, _("Reading")), button("record:cancel", _("Stop")))
        close = button("record:cancel", _("Cancel"))
        if self._dialog == "list" and self.shelf:
            return el("fieldset", el("legend", self.shelf.summary()), self.shelf.draw(), row(close), class_="tg-form")
        return forms.opening(self.format, self._pasted, close) if self._dialog else None

    def ways_in(self, screen: Screen) -> Node:
        """What stands beside a game in play."""
        exchange = row(
            button("record:open", _("Open a {format} record…", format=self.format.name)),
            button("record:list", _("Back to the record")) if self.shelf else None,
            button("download", _("Download as {format}", format=self.format.name)),
        )
        return [exchange, self._position(screen)]

    def ways_out(self) -> Node:
        """What stands beside a record."""
        leaving = row(
            button("record:list", _("Choose another game")) if self.shelf and self.shelf.entries[1:] else None,
            button("record:open", _("Open another record…")),
            button("record:leave", _("Back to my game")),
        )
        return [self._position(self.viewing.screen) if self.viewing else None, leaving]

    def _view(self, shelf: Shelf, index: int) -> None:
        entry = shelf.entries[index]
        if entry.error and not entry.length:
            raise BadInput(entry.error.message)
        self.viewing, self._dialog = Viewing(self.panel, self.board_type, RecordScreen(entry), index), None
        self.panel.say(self.viewing.screen.status())

    def _position(self, screen: Screen) -> Node:
        if self.format.position_name is None:
            return None
        text = self.format.shared_position(screen.match) if screen.caught_up else None
        return forms.position(self.format.position_name, text)
