"""The course's pictures, as data. Each has named places, which can be hidden, filled in, tapped and ringed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import inf, prod

from tablegames.core.text import Catalog, Words
from tablegames.course.things import Test, Things

_ = Catalog("tablegames.course")
Shown = Words | int | Fraction
"""A number in a picture. Text such as "4/52" keeps a fraction as it was counted."""


def over(top: int, bottom: int) -> str:
    return f"{top}/{bottom}"


def times(factors: Sequence[object]) -> str:
    return " × ".join(map(str, factors))


@dataclass(frozen=True, kw_only=True)
class Picture:
    event: Collection[str] = ()
    """The places that the answer is made of."""

    def numbers(self) -> Mapping[str, Shown]:
        """The numbers that a learner works out, by place."""
        return {}

    def follow_from(self, blanks: Collection[str]) -> set[str]:
        """The places whose numbers would give these away."""
        return set()


@dataclass(frozen=True)
class Pieces(Picture):
    """Things side by side. Rolls stand on their grid."""

    things: Things
    known: Collection[str] | None = None
    """The places that are still possible."""

    @property
    def places(self) -> list[str]:
        """A thing's name, and for its twins a number too."""
        names = [thing.name for thing in self.things]
        return [name if names.index(name) == index else f"{name}#{index}" for index, name in enumerate(names)]

    def where(self, test: Test) -> list[str]:
        return [place for place, thing in zip(self.places, self.things, strict=True) if test(thing)]

    @classmethod
    def of(cls, things: Things, event: Test, given: Test | None = None) -> "Pieces":
        every = cls(things)
        known = None if given is None else every.where(given)
        return cls(things, known, event=[each for each in every.where(event) if known is None or each in known])


@dataclass(frozen=True)
class Scale(Picture):
    """A scale from 0 to 1. Its places are its marks, numbered from 0."""

    steps: int
    pins: Mapping[int, Words] = field(default_factory=dict)


@dataclass(frozen=True)
class Running(Picture):
    """A relative frequency as the throws mount up. A place is named by the throws so far."""

    successes: Mapping[int, int]

    def numbers(self) -> Mapping[str, Shown]:
        return {str(throws): over(count, throws) for throws, count in self.successes.items()}

    def follow_from(self, blanks: Collection[str]) -> set[str]:
        return {str(throws) for throws in self.successes if any(throws > int(blank) for blank in blanks)}


@dataclass(frozen=True)
class Venn(Picture):
    """Two events, as circles and as a two-way table. "ab", "a", "b" and "none" are the regions."""

    a: tuple[Words, Words]
    """An event's name, and its opposite's."""
    b: tuple[Words, Words]
    both: int
    only_a: int
    only_b: int
    neither: int
    circles: bool = True

    def numbers(self) -> Mapping[str, int]:
        regions = {"ab": self.both, "a": self.only_a, "b": self.only_b, "none": self.neither}
        total, in_a, in_b = sum(regions.values()), self.both + self.only_a, self.both + self.only_b
        return {**regions, "A": in_a, "not-A": total - in_a, "B": in_b, "not-B": total - in_b, "all": total}

    def follow_from(self, blanks: Collection[str]) -> set[str]:
        return {"not-B"} if "not-A" in blanks else set()


def having(name: object) -> tuple[Words, Words]:
    return _("has {name}", name=name), _("has no {name}", name=name)


@dataclass(frozen=True)
class Tree(Picture):
    """A tree diagram. A branch is named by its path of yes and no, as "yn" is. The end of that path is "=yn"."""

    key: Sequence[Words]
    """What a tick means: one line, or one for each step."""
    heads: Sequence[Words]
    branches: Mapping[str, Shown]
    ends: Mapping[str, Shown] = field(default_factory=dict)

    def numbers(self) -> Mapping[str, Shown]:
        return {**self.branches, **{f"={path}": value for path, value in self.ends.items()}}

    def follow_from(self, blanks: Collection[str]) -> set[str]:
        """The places that wait: a step's branches for its blanks and those before it, and the ends for everything."""
        depth = min(map(len, blanks), default=inf)
        return {place for place in self.numbers() if len(place) >= depth}

    def along(self, path: str) -> str:
        """The product that a path stands for."""
        return times([self.branches[path[: depth + 1]] for depth in range(len(path))])

    def chance(self, *paths: str) -> Fraction:
        return sum((Fraction(str(self.ends[path])) for path in paths), Fraction(0))


def tree_of_draws(key: Words, wanted: int, total: int, paths: Sequence[str], *, put_back: bool) -> Tree:
    """A tree whose event is `paths`. With more than two steps it has only their branches, and the turnings off them."""
    depth = len(paths[0])
    grown = ["".join(each) for each in product("yn", repeat=depth)] if depth == 2 else paths
    counts: dict[str, tuple[int, int]] = {}
    for stem in dict.fromkeys(path[:step] for path in grown for step in range(depth)):
        left, among = (wanted, total) if put_back else (wanted - stem.count("y"), total - len(stem))
        counts |= {stem + "y": (left, among), stem + "n": (among - left, among)}
    ends = {
        path: over(*(prod(counts[path[: step + 1]][part] for step in range(depth)) for part in (0, 1)))
        for path in grown
    }
    head = _("Throw {number}") if put_back else _("Draw {number}")
    heads = [head(number=step + 1) for step in range(depth)]
    branches = {path: over(*count) for path, count in counts.items()}
    return Tree([key], heads, branches, ends, event=[f"={path}" for path in paths])


@dataclass(frozen=True)
class Slots(Picture):
    """Factors "1", "2" and so on, multiplied, perhaps divided by the "orders", to give a "total"."""

    factors: Sequence[Shown]
    total: Shown
    orders: Shown | None = None
    captions: Sequence[Words] = ()

    @property
    def places(self) -> list[str]:
        return [str(number + 1) for number in range(len(self.factors))]

    def numbers(self) -> Mapping[str, Shown]:
        orders = {} if self.orders is None else {"orders": self.orders}
        return {**dict(zip(self.places, self.factors, strict=True)), **orders, "total": self.total}


@dataclass(frozen=True)
class Values(Picture):
    """A table of value times chance.

    Each row has an outcome, its value and its ways: places "value1", "chance1" and "part1". They make the "mean".
    """

    rows: Sequence[tuple[Words, int, int]]

    @property
    def ways(self) -> int:
        return sum(ways for _name, _value, ways in self.rows)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * ways for _name, value, ways in self.rows), self.ways)

    @property
    def products(self) -> str:
        terms = (f"{f'({value})' if value < 0 else value} × {ways}/{self.ways}" for _name, value, ways in self.rows)
        return " + ".join(terms).replace("-", "−")

    def numbers(self) -> Mapping[str, Shown]:
        found: dict[str, Shown] = {"mean": self.mean}
        for row, (_name, value, ways) in enumerate(self.rows, start=1):
            part = over(value * ways, self.ways) if value else 0
            found |= {f"value{row}": value, f"chance{row}": over(ways, self.ways), f"part{row}": part}
        return found

    def follow_from(self, blanks: Collection[str]) -> set[str]:
        """The places from the first blank's column on, since the table is filled in a column at a time."""
        columns = ["value", "chance", "part", "mean"]
        first = min((columns.index(blank.rstrip("0123456789")) for blank in blanks), default=len(columns))
        return {place for place in self.numbers() if columns.index(place.rstrip("0123456789")) >= first}


@dataclass(frozen=True)
class Distribution(Picture):
    """A bar for each value, which names its place."""

    axis: Words
    heights: Mapping[int, int | Fraction | str]

    def numbers(self) -> Mapping[str, Shown]:
        return {str(value): height for value, height in self.heights.items()}


@dataclass(frozen=True)
class Samples(Picture):
    """Each sample's successes and trials, with its interval. They are numbered from 1. A wrong number is a margin."""

    samples: Sequence[tuple[int, int]]
    claim: Fraction | None = None
    intervals: bool = True
    asked: Collection[str] = ()
    """Samples whose very size is to be worked out. Of the others, only the interval can be hidden."""

    def numbers(self) -> Mapping[str, Shown]:
        return {str(number): over(*sample) for number, sample in enumerate(self.samples, start=1)}


def margin(successes: int, trials: int) -> float:
    """The course's 95% margin, which takes 2 for 1.96."""
    return float(2 * (successes * (trials - successes) / trials**3) ** 0.5)
