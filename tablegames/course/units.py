"""The ten units, in teaching order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message
from tablegames.course import builds, moves
from tablegames.course.build_parts import BuildPart
from tablegames.course.kind import Kind
from tablegames.course.kinds import (
    conditional,
    counting,
    distributions,
    drawing,
    events,
    expectation,
    independence,
    inference,
    likelihood,
    outcomes,
)
from tablegames.course.moves import Closing
from tablegames.course.pictures import Picture

_ = Catalog("tablegames.course")
NAME = _("Probability course")
AGES = {1: _("Ages 12 to 13"), 5: _("Ages 14 to 16"), 9: _("Ages 16 to 18")}
"""By the first unit that is for them."""


@dataclass(frozen=True)
class Unit:
    """One unit. Its kinds of exercise, its build and its closing move are in the modules and functions with its id."""

    number: int
    id: str
    title: Message
    about: Message
    kinds: Sequence[Kind]

    @property
    def name(self) -> Message:
        return _("Unit {number}: {title}", number=self.number, title=self.title)

    @property
    def page(self) -> str:
        """Its notebook's name."""
        return f"unit_{self.number:02}_{self.id}"

    @property
    def ages(self) -> Message:
        return AGES[max(first for first in AGES if first <= self.number)]

    @cached_property
    def build(self) -> Sequence[BuildPart]:
        parts: Sequence[BuildPart] = getattr(builds, self.id)()
        return parts

    @property
    def finished_picture(self) -> Picture:
        """The picture that most of the build is about."""
        pictures = [part.picture for part in self.build]
        return max(
            reversed(pictures), key=lambda picture: sum(each is picture for each in pictures) + bool(picture.numbers())
        )

    def closing(self, without: Collection[str] = ()) -> Closing:
        """The first closing move whose game is not left out, or else the last."""
        return next((each for each in self._closings if each.game not in without), self._closings[-1])

    @cached_property
    def _closings(self) -> Sequence[Closing]:
        closings: Sequence[Closing] = getattr(moves, self.id)()
        return closings


_OUTLINE = [
    (likelihood, _("How likely?"), _("Relative frequency, and the law of large numbers")),
    (outcomes, _("Count the outcomes"), _("Sample space, events and Laplace's rule")),
    (events, _("Not, and, or"), _("Venn diagrams and two-way tables")),
    (independence, _("One after another"), _("Tree diagrams and independence")),
    (drawing, _("Without putting back"), _("Trees whose branches change")),
    (counting, _("Counting many"), _("Arrangements and combinations")),
    (conditional, _("Given that"), _("Conditional chance, total probability and Bayes")),
    (expectation, _("What is it worth?"), _("Expected value and decisions")),
    (distributions, _("How many times?"), _("The binomial and geometric laws, and spread")),
    (inference, _("What do trials tell?"), _("Intervals and tests")),
]
ALL_UNITS = tuple(
    Unit(number, module.__name__.rpartition(".")[2], title, about, module.KINDS)
    for number, (module, title, about) in enumerate(_OUTLINE, start=1)
)
KINDS = {kind.id: kind for unit in ALL_UNITS for kind in unit.kinds}


def unit_called(name: object) -> Unit:
    """A unit by its id or its number."""
    for unit in ALL_UNITS:
        if str(name).strip().lower() in (unit.id, str(unit.number)):
            return unit
    problem = _("There is no unit {name}. The units are {known}.")
    raise BadInput(problem(name=quoted(name), known=[unit.id for unit in ALL_UNITS]))


def kind_called(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise BadInput(
            _("There is no kind of exercise {name}. The kinds are {known}.", name=quoted(name), known=list(KINDS))
        )
    return KINDS[name]
