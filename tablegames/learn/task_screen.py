"""A screen at one task: it takes moves, picks and answers, has them judged, and logs them."""

from collections.abc import Sequence
from typing import Any

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.seats import player_name
from tablegames.core.tasks import PlayTask, Question, Task
from tablegames.learn.attempt import Attempt
from tablegames.learn.attempt_log import AttemptLog, LoggedAttempt, Outcome
from tablegames.play.screen import Screen


class TaskScreen(Screen):
    def __init__(self, game_type: type[AnyGame], task: Task, attempts: AttemptLog, item: str | None = None) -> None:
        """`item` names it in the log, if it is not one of its game's tasks."""
        self.task, self.attempt = task, Attempt(game_type, task)
        match = self.attempt.match
        super().__init__(match, [player_name(seat) for seat in range(match.game.players)])
        self._attempts, self._item = attempts, item or f"{game_type.id}/task/{task.key}"
        self._moves: list[str] = []
        self.stars = 0
        """What this attempt has earned."""
        self.was_refused = False
        self.hints = self._wrong = 0
        self.catch_up()

    @property
    def viewer(self) -> int:
        return self.attempt.seat

    @property
    def you(self) -> int:
        return self.attempt.seat

    @property
    def own_seats(self) -> Sequence[int]:
        return (self.attempt.seat,)

    @property
    def active(self) -> bool:
        return isinstance(self.task, PlayTask) and not self.attempt.over and super().active

    @property
    def rival_to_move(self) -> bool:
        return self.attempt.rival_to_move

    @property
    def judged(self) -> bool:
        """Whether the verdict may be shown. It waits for the board to catch up."""
        return self.attempt.over and not self.runs_on

    @property
    def asks_to_continue(self) -> bool:
        return not self.attempt.over and super().asks_to_continue

    @property
    def runs_on(self) -> bool:
        return super().runs_on and not super().asks_to_continue

    def earlier(self) -> Sequence[LoggedAttempt]:
        """The attempts whose hints and wrong answers count against this one."""
        return self._attempts.since_solved(self._item)

    def catch_up(self) -> bool:
        """Take in the hints and wrong answers from any screen, which count until it is solved.

        True if hints changed.
        """
        before, earlier = self.hints, self.earlier()
        if not self.attempt.solved:
            self.hints = min(len(self.task.hints), max((each.hints for each in earlier), default=0))
            self._wrong = max((each.wrong for each in earlier), default=0)
        return self.hints != before

    def take_hint(self) -> None:
        if self.hints < len(self.task.hints) and not self.attempt.solved:
            self.hints += 1
            self._note("hinted")

    def answer(self, given: Sequence[str]) -> None:
        """Judge the pieces picked, or the key of the answer chosen."""
        if not self.attempt.solved:
            self.attempt.answer(given)
            # Trying every answer of a question is not knowing it.
            self._wrong += isinstance(self.task, Question) and not self.attempt.solved
            self._note_verdict(given)

    def _make(self, move: str) -> None:
        try:
            self.attempt.play(move)
        except IllegalMove as refusal:
            self.was_refused = True
            self._note("refused", asked=self._asked(), answered=(*self._moves, move), slip=refusal.rule)
            raise
        self._moves.append(move)
        self._note_verdict(self._moves)

    def _move_rival(self) -> None:
        self.attempt.reply()
        self._note_verdict(self._moves)

    def _asked(self) -> dict[str, Any]:
        setup = self.task.setup
        return {"prompt": str(self.task.prompt), **({} if setup is None else {"setup": dict(setup)})}

    def _note_verdict(self, given: Sequence[str]) -> None:
        if self.attempt.over:
            outcome: Outcome = "solved" if self.attempt.solved else "missed"
            slip = None if self.attempt.solved else str(self.attempt.fault)
            self.stars = self._note(outcome, asked=self._asked(), answered=tuple(given), slip=slip).stars

    def _note(self, outcome: Outcome, **facts: Any) -> LoggedAttempt:
        return self._attempts.add(self._item, outcome, hints=self.hints, wrong=self._wrong, **facts)
