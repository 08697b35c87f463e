"""A task that is answered by picking pieces or by choosing a button, and not by a move."""

from collections.abc import Callable

from tablegames.core.tasks import PickTask, Question
from tablegames.core.text import Catalog
from tablegames.learn.task_screen import TaskScreen
from tablegames_widgets.board.game_board import PICK
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.runtime.controls import button, choice_buttons, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
HAND_IN = _("Hand this answer in")


class Answering(Part):
    def __init__(
        self, area: BoardArea, screen: TaskScreen, after_answer: Callable[[], None], *, asks_first: bool
    ) -> None:
        assert isinstance(screen.task, PickTask | Question)
        self.panel, self.board, self.screen, self.task = area.panel, area.board, screen, screen.task
        self._after_answer, self._asks_first = after_answer, asks_first
        self.chosen: str | None = None
        """The latest answer to a question."""

    def press_answer(self, key: str) -> None:
        if self._open and isinstance(self.task, Question) and key in self.task.answers:
            self.chosen = key
            if not self._asks_first:
                self.press_check()

    def press_pick(self, name: str) -> None:
        if self._open and isinstance(self.task, PickTask) and name in self.task.pieces:
            self.screen.attempt.fault = None
            self.board.toggle(name)

    def press_check(self) -> None:
        given = self.board.selected if isinstance(self.task, PickTask) else [self.chosen] if self.chosen else []
        if self._open and given:
            self.screen.answer(given)
            self._after_answer()

    def draw(self, board: Node, *, pointing: bool) -> Element:
        """Draw the board, the pieces and the buttons. `pointing` shows which pieces to pick."""
        task, pieces = self.task, None
        if task.pieces:
            picking, picked = isinstance(task, PickTask), self.board.selected
            ordered = isinstance(task, PickTask) and task.ordered
            scene = self.board.draw_pieces(task.pieces, picked, ordered=ordered, narrow=self.panel.narrow)
            left = [
                [PICK + name] for name in task.solution if picking and pointing and self._open and name not in picked
            ]
            pieces = scene.svg(live=picking, paths=left[:1] if ordered else left)
        return el("div", board, pieces, self._buttons(), class_="tg-board", data_key="asked")

    @property
    def _open(self) -> bool:
        return not self.screen.attempt.solved

    def _buttons(self) -> Node:
        open_, label = self._open, HAND_IN if self._asks_first else _("Check my answer")
        check = button("check", label, primary=True, enabled=open_ and bool(self.board.selected or self.chosen))
        if isinstance(self.task, PickTask):
            return row(check)
        labels = {key: each.label for key, each in self.task.answers.items()}
        if self._asks_first:
            return [row(choice_buttons("answer", labels, self.chosen, None)), row(check)]
        return row(choice_buttons("answer", labels, self.chosen, not open_, enabled=open_))
