"""A task that is answered by picking pieces or by choosing a button, and not by a move."""

from collections.abc import Callable

from tablegames.core.tasks import PickTask, Question
from tablegames.core.text import Catalog
from tablegames.learn.task_screen import TaskScreen
from tablegames_widgets.board.game_board import PICK
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.runtime.controls import button, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class Answering(Part):
    def __init__(self, area: BoardArea, screen: TaskScreen, after_answer: Callable[[], None]) -> None:
        assert isinstance(screen.task, PickTask | Question)
        self.panel, self.board, self.screen, self.task = area.panel, area.board, screen, screen.task
        self._after_answer = after_answer
        self.chosen: str | None = None
        """The latest answer to a question."""

    def press_answer(self, key: str) -> None:
        if self._open and isinstance(self.task, Question) and key in self.task.answers:
            self.chosen = key
            self.screen.answer([key])
            self._after_answer()

    def press_pick(self, name: str) -> None:
        if self._open and isinstance(self.task, PickTask) and name in self.task.pieces:
            self.screen.attempt.fault = None
            self.board.toggle(name)

    def press_check(self) -> None:
        if self._open and isinstance(self.task, PickTask) and self.board.selected:
            self.screen.answer(self.board.selected)
            self._after_answer()

    def draw(self, board: Node, *, pointing: bool) -> Element:
        """`pointing` shows which pieces to pick."""
        task, pieces = self.task, None
        if task.pieces:
            picking, picked = isinstance(task, PickTask), self.board.selected
            ordered = isinstance(task, PickTask) and task.ordered
            scene = self.board.draw_pieces(task.pieces, picked, ordered=ordered, narrow=self.panel.narrow)
            left = [
                [PICK + name] for name in task.solution if picking and pointing and self._open and name not in picked
            ]
            pieces = scene.svg(live=picking, paths=left[:1] if ordered else left)
        return el("div", board, pieces, row(self._buttons()), class_="tg-board", data_key="asked")

    @property
    def _open(self) -> bool:
        return not self.screen.attempt.solved

    def _buttons(self) -> list[Element]:
        open_ = self._open
        if isinstance(self.task, PickTask):
            return [button("check", _("Check my answer"), primary=True, enabled=open_ and bool(self.board.selected))]
        tone = "tg-button tg-bad" if open_ else "tg-button tg-good"
        return [
            button(
                f"answer:{key}", each.label, enabled=open_, class_=tone, aria_pressed=str(key == self.chosen).lower()
            )
            for key, each in self.task.answers.items()
        ]
