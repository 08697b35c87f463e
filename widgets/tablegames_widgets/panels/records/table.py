"""The play table that also opens other programs' records and positions, and writes its own game for them."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegames.core.advice import Level
from tablegames.core.errors import BadInput
from tablegames.core.jobs import Job
from tablegames.core.match import AnyMatch
from tablegames.core.numbers import whole_number
from tablegames.core.records import Entry, Format
from tablegames.core.text import Catalog, Message, Words, render
from tablegames.records import reading
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.coaching import CoachedTable
from tablegames_widgets.panels.playing import player_name
from tablegames_widgets.panels.records import forms
from tablegames_widgets.panels.records.shelf import Shelf
from tablegames_widgets.panels.records.viewing import Viewing, played_on
from tablegames_widgets.panels.seating import PERSON
from tablegames_widgets.runtime.controls import button, progress_bar, row
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")


class OwnGame(NamedTuple):
    """The game in play, put aside while a record is on the board."""

    match: AnyMatch
    seats: list[str]
    memory: str


class RecordTable(CoachedTable):
    """Every target and field of its own starts with "record:"."""

    shelf: Shelf | None = None
    viewing: Viewing | None = None
    _own: OwnGame | None = None
    _reading: Job[list[Entry]] | None = None
    _dialog: str | None = None
    """What stands in place of the table's buttons: the form to open a record, or the list of its games."""
    _pasted = ""
    _offered: tuple[AnyMatch, list[str]] | None = None
    """A game that waits for leave to replace the one in play."""

    def __init__(self, board_type: type[AnyBoard], language: str, record_format: Format) -> None:
        self.format = record_format
        super().__init__(board_type, language)

    # A record on the board

    @property
    def takes_turns_looking(self) -> bool:
        return not self.viewing and super().takes_turns_looking

    def viewer(self) -> int | None:
        if self.viewing and not self.replay and self.match.game.hidden:
            return self.match.seat
        return super().viewer()

    def listener(self) -> int | None:
        return None if self.viewing else super().listener()

    def seat_names(self) -> list[Words]:
        if not self.viewing:
            return super().seat_names()
        return self.viewing.short_names

    def narration(self, index: int, seat: int | None) -> Message | None:
        if not self.viewing:
            return super().narration(index, seat)
        before, after = self.view_at(index, seat), self.view_at(index + 1, seat)
        return self.match.game.narrate(before, self.match.events[index].move, after, self.viewing.names)

    def status(self) -> Message:
        return self.viewing.status() if self.viewing and not self.replay else super().status()

    def reviewable_seats(self) -> list[int]:
        if not self.viewing:
            return super().reviewable_seats()
        return sorted({event.seat for event in self.viewing.entry.match.events if event.seat is not None})

    def store_game(self) -> None:
        if not self.viewing:
            super().store_game()

    def board_area(self, pointed: Sequence[str] = (), *, live: bool = True, first_tap_only: bool = False) -> Element:
        watching = self.viewing and not self.replay
        return super().board_area(pointed, live=live and not watching, first_tap_only=first_tap_only)

    def make(self, move: str) -> None:
        if self.replay or not self.viewing:
            self._offered = None
            super().make(move)

    # Messages from the page

    def press(self, target: str) -> None:
        if target.startswith("record:"):
            self._press(*target.removeprefix("record:").partition(":")[::2])
            return
        if self.viewing and target.startswith("review:"):
            self._step_to(self.viewing.last)
        super().press(target)

    def enter(self, name: str, value: str) -> None:
        match name:
            case "record:text":
                self._pasted = value[: forms.MAX_PASTE + 1]
            case "record:step" if self.viewing:
                self._step_to(whole_number(value, 0, self.viewing.last))
            case "record:search" if self.shelf:
                self.shelf.search(value, self.shelf.faulty_only)
            case "record:faulty" if self.shelf:
                self.shelf.search(self.shelf.query, value == "true")
            case _:
                super().enter(name, value)

    def upload(self, name: str, data: bytes) -> None:
        if name == "record:file":
            self._read(data)
        else:
            super().upload(name, data)

    def next_tick(self) -> int | None:
        return 0 if self._reading else super().next_tick()

    def tick(self) -> None:
        if self._reading is None:
            super().tick()
            return
        # A job that raises is not asked again.
        job, self._reading = self._reading, None
        entries = job.advance()
        if entries is None:
            self._reading = job
            return
        self.revision += 1
        self.shelf, self._dialog, self._pasted = Shelf(entries, self.language), "list", ""
        self.say(self.shelf.summary())
        if len(entries) == 1:
            self._view(0)

    def _press(self, action: str, detail: str) -> None:
        offered, self._offered = self._offered, None
        viewing, shelf = self.viewing, self.shelf
        match action:
            case "open" | "list":
                self._dialog = action
            case "cancel":
                self._dialog = self._reading = None
            case "read":
                self._take_pasted()
            case "page" if shelf:
                shelf.turn(-1 if detail == "-1" else 1)
            case "game" if shelf:
                self._view(whole_number(detail, 0, len(shelf.entries) - 1))
            case "first" | "previous" | "next" | "last" if viewing:
                steps = {"first": 0, "previous": viewing.step - 1, "next": viewing.step + 1, "last": viewing.last}
                self._step_to(steps[action])
            case "take-over" if viewing and self.match.seat is not None:
                self._offer(played_on(self.match, self.format.rules_for_play(self.match.game)))
            case "replace" if offered:
                self._play(*offered)
            case "leave" if own := self._own:
                self._sit(own.match, own.seats)
                self.board.recall(own.memory)
            case "download":
                self._download()
            case "copy":
                self.notify("good", _("The position is copied."))

    def _read(self, data: str | bytes) -> None:
        self._reading = Job(reading(data, self.match.game.id))

    def _take_pasted(self) -> None:
        text = self._pasted.strip()
        if len(self._pasted) > forms.MAX_PASTE:
            raise BadInput(_("That is too long to paste. Open it as a file."))
        if not text:
            raise BadInput(_("Paste something in the box first."))
        if match := self.format.position_in(text):
            self._offer(match)
        else:
            self._read(f"{text}\n")

    def _view(self, index: int) -> None:
        assert self.shelf
        entry = self.shelf.entries[index]
        if entry.error and not entry.length:
            raise BadInput(entry.error.message)
        own = self._own or OwnGame(self.replay.game if self.replay else self.match, self.seats, self.board.memory())
        viewing = Viewing(entry, index)
        self._sit(viewing.go_to(0), [PERSON])
        self.viewing, self._own = viewing, own
        self.say(viewing.status())

    def _step_to(self, step: int) -> None:
        assert self.viewing
        seen, self._offered = self.shown, None
        forward = step == self.viewing.step + 1
        self.show(self.viewing.go_to(step))
        told = [self.narration(index, None) for index in range(seen, self.shown)] if forward else []
        self.say(self.viewing.status(), *told)

    def _offer(self, match: AnyMatch) -> None:
        """Seat the learner on turn, against the kind of rival that they had."""
        own = self._own or OwnGame(self.match, self.seats, "")
        rival = next((kind for kind in own.seats if kind != PERSON), Level.STEADY)
        seats = [PERSON if seat == (match.seat or 0) else rival for seat in range(match.game.players)]
        if self.begun and own.match.moves and own.match.winners is None:
            self._offered = match, seats
            self.say(forms.ENDS_THE_GAME)
        else:
            self._play(match, seats)

    def _play(self, match: AnyMatch, seats: Sequence[str]) -> None:
        self._pasted = ""
        self.begin(match, seats)
        self.notify("good", _("You play on as {name}.", name=player_name(self.people[0])))

    def _sit(self, match: AnyMatch, seats: Sequence[str]) -> None:
        self.viewing = self._own = self._dialog = self._offered = None
        super()._sit(match, seats)

    def _download(self) -> None:
        names = [render(player_name(seat), self.language) for seat in range(len(self.seats))]
        # Friends who share a screen must not learn each other's cards from the file.
        known = [] if self.takes_turns_looking and self.match.winners is None else self.people
        text = self.format.write(self.match, names, known)
        self.download(f"{self.match.game.id}-game.{self.format.suffix(self.match)}", text)

    # Drawing

    def side(self) -> list[Node]:
        if self.replay:
            return super().side()
        if self._reading:
            return [row(progress_bar(self._reading.progress, _("Reading")), button("record:cancel", _("Stop")))]
        if self._dialog:
            return [self._question(), self._dialog_box()]
        if self.viewing:
            return self._viewer_side(self.viewing)
        return super().side()

    def extras(self) -> list[Node]:
        exchange = row(
            button("record:open", _("Open a {format} record…", format=self.format.name)),
            button("record:list", _("Back to the record")) if self.shelf else None,
            button("record:download", _("Download as {format}", format=self.format.name)),
        )
        return [*super().extras(), exchange, self._position()]

    def _viewer_side(self, viewing: Viewing) -> list[Node]:
        help_ = row(
            button("hint", _("Hint"), enabled=self.active),
            button("record:take-over", _("Play on from here"), enabled=self.match.seat is not None),
        )
        several = self.shelf is not None and len(self.shelf.entries) > 1
        leaving = row(
            button("record:list", _("Choose another game")) if several else None,
            button("record:open", _("Open another record…")),
            button("record:leave", _("Back to my game")),
        )
        below = [self._log_list(), self._review_buttons(), self._position(), leaving]
        return [viewing.controls(), help_, self._question(), self.hint_note(), viewing.remarks(), *below]

    def _company(self) -> Element:
        return self.viewing.heading() if self.viewing else super()._company()

    def _review_buttons(self) -> Node:
        if not self.viewing or self._reviewing:
            return super()._review_buttons()
        names = self.viewing.names
        return row(
            button(f"review:{seat}", _("Review for {name}", name=names[seat])) for seat in self.reviewable_seats()
        )

    def _dialog_box(self) -> Element:
        close = button("record:cancel", _("Cancel"))
        if self._dialog == "list" and self.shelf:
            return el("fieldset", el("legend", self.shelf.summary()), self.shelf.draw(), row(close), class_="tg-form")
        return forms.opening(self.format, self._pasted, close)

    def _question(self) -> Node:
        return forms.replacing() if self._offered else None

    def _position(self) -> Node:
        if self.format.position_name is None:
            return None
        text = self.format.shared_position(self.match) if self.caught_up else None
        return forms.position(self.format.position_name, text)
