"""A recorded game on the board, with the buttons that step through it."""

from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog
from tablegames.play.record_screen import RecordScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.panels.table.layout import move_list, table_card
from tablegames_widgets.panels.table.records.shelf import occasion, outcome, title
from tablegames_widgets.panels.table.review import ReviewPart
from tablegames_widgets.runtime.controls import button, note, row, slider
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
LONGEST_COMMENT = 5000


class Viewing(Part):
    prefix = "record:"

    def __init__(self, panel: Panel, board_type: type[AnyBoard], screen: RecordScreen, index: int) -> None:
        """`index` is its place in its file."""
        self.screen, self.index = screen, index
        self.area = BoardArea(panel, board_type, screen)
        self.hints = Hints(self.area)
        self.review = ReviewPart(panel, board_type, screen)

    def parts(self) -> list[Part]:
        return self.review.parts_while_replaying() or [self, self.review, self.hints]

    def press_first(self) -> None:
        self._go_to(0)

    def press_previous(self) -> None:
        self._go_to(self.screen.step - 1)

    def press_next(self) -> None:
        self._go_to(self.screen.step + 1)

    def press_last(self) -> None:
        self._go_to(self.screen.last_step)

    def enter_step(self, value: str) -> None:
        self._go_to(whole_number(value, 0, self.screen.last_step))

    def draw(self, dialog: Node, extras: Node) -> Node:
        if replay := self.review.draw_replay():
            return replay
        screen = self.screen
        unfinished = screen.match.seat is not None
        help_ = row(self.hints.button(), button("record:take-over", _("Play on from here"), enabled=unfinished))
        card = table_card(
            self.hints,
            screen.status(),
            "record",
            lead=self._heading(),
            replies=[] if dialog else [self.hints.draw()],
            actions=None if dialog else [self._steps(), help_],
            more=dialog or [self._remarks(), move_list(screen), row(self.review.buttons()), extras],
        )
        return [card, self.review.decisions(), self.review.charts()]

    def _go_to(self, step: int) -> None:
        self.screen.go_to(step)
        self.area.moved_on()

    def _heading(self) -> Element:
        entry = self.screen.entry
        details = [occasion(entry), " · " if occasion(entry) else None, outcome(entry)]
        return el("p", el("b", title(entry, self.index)), el("small", details), class_="tg-recorded")

    def _steps(self) -> Node:
        step, last = self.screen.step, self.screen.last_step
        back, on = step > 0, step < last
        steps = row(
            button("record:first", "«", enabled=back, aria_label=_("To the start")),
            button("record:previous", "‹", enabled=back, aria_label=_("One move back")),
            button("record:next", [_("Next"), " ›"], primary=on, enabled=on, data_autofocus=True),
            button("record:last", "»", enabled=on, aria_label=_("To the end")),
        )
        return [steps, slider("record:step", _("Go to a move"), step, 0, last) if last else None]

    def _remarks(self) -> Node:
        entry = self.screen.entry
        comment = entry.comments.get(self.screen.step, "")
        shown = comment[:LONGEST_COMMENT] + "…" * (len(comment) > LONGEST_COMMENT)
        stopped = _("The record cannot be followed to its end")
        return [
            note("info", shown, title=_("Comment in the record"), data_comment=True) if comment else None,
            note("bad", entry.error.message, title=stopped, data_fault=True) if entry.error else None,
            [el("p", each, class_="tg-figure") for each in entry.notes],
        ]
