"""A learner at one kind of exercise. What they have done is in their log, so a reload or another tab finds it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from tablegames.course.kind import Kind
from tablegames.course.marking import Mark
from tablegames.course.progress import exercise_item
from tablegames.learn.attempt_log import LoggedAttempt, Outcome
from tablegames.learn.learners import Learner
from tablegames.learn.notes import VersionNote

LOOKED_AHEAD, REMEMBERED = 40, 5


class Practice:
    """A learner at the version that is open.

    Help climbs: the hint, and then the solution a step at a time. Its last step spends the version.
    """

    def __init__(self, kind: Kind, learner: Learner, first_seed: int, without: Collection[str] = ()) -> None:
        self.kind, self._learner, self._without, self._item = kind, learner, without, exercise_item(kind)
        left = learner.notes.get(self._item, VersionNote)
        self.exercise = kind.version(left.seed if left else first_seed, without)
        self._asked = {"prompt": self.exercise.text(), "seed": self.exercise.seed, "answer": str(self.exercise.answer)}
        self._attempts = learner.attempts.of(self._item)
        self.latest = self._marked_again()
        """The latest answer, as it was typed, and its mark."""

    @property
    def state(self) -> tuple[Any, ...]:
        return self._learner.id, self._asked, self._attempts

    @property
    def help_taken(self) -> int:
        return max((each.hints for each in self._here), default=0)

    @property
    def steps_shown(self) -> int:
        return len(self.exercise.steps) if self.stars else max(0, self.help_taken - 1)

    @property
    def stars(self) -> int:
        return max((each.stars for each in self._here), default=0)

    @property
    def is_over(self) -> bool:
        return self.steps_shown >= len(self.exercise.steps)

    @property
    def has_just_answered(self) -> bool:
        return bool(self._here and self._here[-1].answered)

    def answer(self, text: str, language: str) -> None:
        """Mark an answer and log it.

        Text that is no answer raises `BadInput`. That costs nothing, and nor does sending the same again.
        """
        if self.is_over:
            return
        mark, latest = self.exercise.mark(text, language), self.latest
        again = latest is not None and latest[1].value == mark.value
        if not (again and self.has_just_answered):
            wrong = self._wrong + (not mark.right and not again)
            self._log("solved" if mark.right else "missed", answered=(text.strip(),), slip=mark.slip, wrong=wrong)
            self.latest = text.strip(), mark

    def take_help(self) -> None:
        if not self.is_over:
            self._log("hinted", hints=self.help_taken + 1)

    def move_on(self) -> None:
        """Note a version that the learner has not just had. A new `Practice` opens it."""
        recent = [*dict.fromkeys(each.asked.get("prompt") for each in reversed(self._attempts) if each.asked)]
        seen = {self._asked["prompt"], *recent[:REMEMBERED]}
        seeds = range(self.exercise.seed + 1, self.exercise.seed + LOOKED_AHEAD)
        fresh = (seed for seed in seeds if self.kind.version(seed, self._without).text() not in seen)
        self._learner.notes.put(self._item, VersionNote(next(fresh, seeds[0])))

    def _marked_again(self) -> tuple[str, Mark] | None:
        for each in reversed(self._here):
            with suppress(ValueError):  # a file may hold anything
                if each.answered:
                    # Spanish reads all that English does, and a colon too.
                    return each.answered[0], self.exercise.mark(each.answered[0], "es")
        return None

    @property
    def _here(self) -> list[LoggedAttempt]:
        return [each for each in self._attempts if each.asked == self._asked]

    @property
    def _wrong(self) -> int:
        return max((each.wrong for each in self._here), default=0)

    def _log(self, outcome: Outcome, **facts: Any) -> None:
        facts = {"asked": self._asked, "hints": self.help_taken, "wrong": self._wrong, **facts}
        self._learner.notes.put(self._item, VersionNote(self.exercise.seed))
        self._attempts = [*self._attempts, self._learner.attempts.add(self._item, outcome, **facts)]
