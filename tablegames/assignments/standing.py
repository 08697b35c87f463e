"""Where one pupil stands with one item. Every mark is worked out here, from what was judged in a kernel."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

STUCK_AFTER = 2
"""Wrong answers."""
Outcome = Literal["new", "trying", "stuck", "right", "helped", "wrong", "waiting"]


class Answer(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    given: tuple[str, ...] = ()
    """Empty for a hint."""
    right: bool | None = None
    """None for what the teacher must mark, and for a hint. A hint that tells the answer is wrong."""
    slip: str | None = None
    seed: int
    asked: str
    """The question in English, so that the answer keeps its meaning when a question is mended."""
    at: float
    at_home: bool = False


class TeachersMark(Struct, frozen=True, omit_defaults=True):
    mark: float | None = None
    comment: str = ""


class Standing:
    """Works out an item's mark from its log.

    In a test the first answer counts. In practice a right one earns all, or half after a hint or a wrong try.
    """

    def __init__(self, log: Sequence[Answer], worth: int, is_test: bool, teachers: TeachersMark | None = None) -> None:
        self.log, self.worth, self.is_test, self.teachers = log, worth, is_test, teachers or TeachersMark()
        self.answers = [each for each in log if each.given]
        self.hints = len(log) - len(self.answers)
        ending = (
            each for each in log if (each.given if is_test else each.right or (each.right is False and not each.given))
        )
        self.final = next(ending, None)
        """What ended the question."""

    @property
    def counted(self) -> Answer | None:
        """The answer that the mark is for."""
        return self.final if self.final and self.final.given else next(reversed(self.answers), None)

    @property
    def is_over(self) -> bool:
        return self.final is not None or self.teachers.mark is not None

    @property
    def is_done(self) -> bool:
        """Whether the pupil has nothing left to do."""
        return self.is_over or self.outcome == "waiting"

    @property
    def earned(self) -> float:
        """The automatic mark, before the teacher has had her say."""
        if self.final is None or not self.final.right:
            return 0
        return self.worth if self.is_test or self.final is self.log[0] else self.worth / 2

    @property
    def mark(self) -> float:
        return self.earned if self.teachers.mark is None else self.teachers.mark

    @property
    def outcome(self) -> Outcome:
        if self.teachers.mark is None:
            if not self.log:
                return "new"
            if (counted := self.counted) and counted.right is None:
                return "waiting"
            if self.final is None:
                return "stuck" if len(self.answers) >= STUCK_AFTER else "trying"
        return "right" if self.mark == self.worth else "helped" if self.mark else "wrong"
