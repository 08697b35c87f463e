"""A screen at a task that is part of an assignment."""

from collections.abc import Callable, Sequence

from tablegames.assignments.posing import Given, PosedTask
from tablegames.core.games import game_type
from tablegames.core.store import Folder, MemoryStore
from tablegames.learn.attempt_log import AttemptLog
from tablegames.learn.task_screen import TaskScreen


class PaperScreen(TaskScreen):
    """Hands each move in before the board shows it, so that no reload can take back what has been judged."""

    def __init__(self, posed: PosedTask, hand_in: Callable[[Given], bool] = lambda given: False) -> None:
        """`hand_in` says whether the board may show what came of an answer."""
        super().__init__(game_type(posed.game), posed.task, AttemptLog(Folder(MemoryStore())))
        self._hand_in = hand_in

    def answer(self, given: Sequence[str]) -> None:
        if self._hand_in(tuple(given)):
            super().answer(given)

    def _make(self, move: str) -> None:
        if self._hand_in((*self._moves, move)):
            super()._make(move)
