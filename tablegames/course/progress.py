"""What a learner has mastered, and what they should do next. It all follows from their log of attempts."""

from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from tablegames.core.games import COURSE
from tablegames.core.text import Catalog, Message
from tablegames.course.kind import Kind
from tablegames.course.units import ALL_UNITS, Unit
from tablegames.learn.attempt_log import CLEAN_TO_MASTER, MOST_STARS
from tablegames.learn.learners import Learner
from tablegames.learn.steps import Step

_ = Catalog("tablegames.course")
HOW_TO_MASTER = _("You master an idea by getting two versions right at the first try, with no hint.")


class Mastery(IntEnum):
    NEW = 0
    BEGUN = 1
    MASTERED = 2


class UnitSteps(NamedTuple):
    question: Step
    build: Step
    idea: Step
    exercises: Step
    move: Step
    end: Step


class NextUp(NamedTuple):
    unit: Unit
    step: Step
    kind: Kind | None = None

    @property
    def title(self) -> Message:
        return _(
            "Unit {number}: {title}", number=self.unit.number, title=self.kind.title if self.kind else self.step.title
        )


def exercise_item(kind: Kind) -> str:
    return f"{COURSE}/exercise/{kind.id}"


def unit_steps(unit: Unit) -> UnitSteps:
    return UnitSteps(
        Step(f"odds-{unit.id}", "discover", _("Guess and try"), (f"{COURSE}/odds/{unit.id}",)),
        Step("build", "discover", _("Build the picture"), (f"{COURSE}/build/{unit.id}",)),
        Step("idea", "discover", _("The idea")),
        Step("exercises", "practise", _("Exercises"), tuple(map(exercise_item, unit.kinds)), starred=True),
        Step("move", "practise", _("Your move"), (f"{COURSE}/task/{unit.id}",)),
        Step("end", "practise", _("How you are doing")),
    )


class CourseProgress:
    def __init__(self, learner: Learner) -> None:
        attempts = learner.attempts.of(COURSE)
        self._tried = {each.item for each in attempts}
        self._solved = {each.item for each in attempts if each.stars}
        self._clean = Counter(each.item for each in attempts if each.stars == MOST_STARS)
        self._latest = max(attempts, key=lambda each: each.id).item if attempts else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CourseProgress) and vars(self) == vars(other)

    @property
    def is_begun(self) -> bool:
        return bool(self._tried)

    def mastery(self, kind: Kind) -> Mastery:
        if self._clean[exercise_item(kind)] >= CLEAN_TO_MASTER:
            return Mastery.MASTERED
        return Mastery.BEGUN if exercise_item(kind) in self._solved else Mastery.NEW

    def mastered(self, *units: Unit) -> int:
        return sum(self.mastery(kind) is Mastery.MASTERED for unit in units for kind in unit.kinds)

    def next_in(self, unit: Unit) -> NextUp | None:
        """What to do next in a unit: each thing once, and then the ideas that are not yet mastered."""
        steps = unit_steps(unit)
        weakest = min(unit.kinds, key=self.mastery)
        if self._tried.isdisjoint(item for step in steps for item in step.items):
            return NextUp(unit, steps.question)
        if steps.build.items[0] not in self._solved and self._tried.isdisjoint(steps.exercises.items):
            return NextUp(unit, steps.build)
        if self.mastery(weakest) is not Mastery.NEW and steps.move.items[0] not in self._solved:
            return NextUp(unit, steps.move)
        return None if self.mastery(weakest) is Mastery.MASTERED else NextUp(unit, steps.exercises, weakest)

    def next_up(self) -> NextUp | None:
        """What to do next in the course, from the unit that was last worked on, since a class may start anywhere."""
        at = next(
            (
                index
                for index, unit in enumerate(ALL_UNITS)
                if any(self._latest in step.items for step in unit_steps(unit))
            ),
            0,
        )
        return next(filter(None, map(self.next_in, ALL_UNITS[at:] + ALL_UNITS[:at])), None)
