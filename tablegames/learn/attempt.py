"""One try at a task."""

from collections.abc import Sequence

from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame
from tablegames.core.tasks import PickTask, PlayTask, Question, Task
from tablegames.core.text import Words


class Attempt:
    """Takes the learner's moves or answer, and judges them. `fault` says why a finished attempt failed."""

    def __init__(self, game_type: type[AnyGame], task: Task) -> None:
        self.task = task
        self.match = task.set_up(game_type)
        first_mover = next((event.seat for event in self.match.events if event.move is not None), self.match.seat)
        self.seat = first_mover or 0
        self.solved = False
        self.fault: Words | None = None

    @property
    def over(self) -> bool:
        return self.solved or self.fault is not None

    @property
    def rival_to_move(self) -> bool:
        return isinstance(self.task, PlayTask) and not self.over and self.match.seat != self.seat

    @property
    def next_move(self) -> str | None:
        """The solution's next move, while the learner is on its path."""
        made, solution = tuple(self._moves(mine=True)), self.task.solution
        return solution[len(made)] if made == solution[: len(made)] and len(made) < len(solution) else None

    def play(self, move: str) -> None:
        """Make and judge the learner's move. A refused one raises `IllegalMove`, and costs nothing."""
        assert isinstance(self.task, PlayTask)
        self.match.game.read_moves(self.match.state, move)
        try:
            self.match.play(move)
        except BadInput:
            # The move was readable, so it has led away from the task's scripted dice or tiles.
            self.fault = self.task.miss
        else:
            self._judge(self.task)

    def reply(self) -> None:
        """Make one step for a rival."""
        assert isinstance(self.task, PlayTask)
        if self.task.reply_in(self.match, self.seat):
            self._judge(self.task)
        else:
            self.fault = self.task.miss

    def answer(self, given: Sequence[str]) -> None:
        """Judge the pieces picked, or the key of the answer chosen."""
        if isinstance(self.task, Question):
            self.fault = self.task.answers[given[0]].fault
        else:
            assert isinstance(self.task, PickTask)
            self.fault = self.task.fault(tuple(given))
        self.solved = self.fault is None

    def _moves(self, *, mine: bool) -> list[str]:
        events = self.match.events
        return [str(event.move) for event in events if event.move is not None and (event.seat == self.seat) == mine]

    def _judge(self, task: PlayTask) -> None:
        assert task.goal is not None
        self.solved = task.goal(self.match)
        if self.solved:
            return
        self.fault = task.slip(self.match)
        spent = len(self._moves(mine=True)) >= (task.moves or len(task.solution))
        reply_due = self.match.seat != self.seat and len(self._moves(mine=False)) < len(task.replies)
        if self.fault is None and (self.match.has_result or (spent and not reply_due)):
            self.fault = task.miss
