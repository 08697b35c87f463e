"""Charts as data. The widgets draw them; here they also become a table and a text alternative."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import isfinite
from typing import ClassVar, Self

from tablegames.core.odds import Estimate
from tablegames.core.showing import painter
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim

_ = Catalog("tablegames.core")
Number = int | float | Fraction
Value = Number | Estimate
Table = list[list[Words]]
CHANCE = _("Chance")
LONGEST_FRACTION = 10**7
"""A denominator beyond this tells a reader nothing."""


def plain(value: Value) -> float:
    return value.value if isinstance(value, Estimate) else float(value)


def number_words(value: Number, *, percent: bool) -> Message:
    if percent:
        return verbatim("{value:%}", value=value)
    return verbatim("{value}", value=value if isinstance(value, int) else float(value))


def exact_words(exact: Fraction, *, percent: bool, longest: int = 100_000) -> Message:
    """A fraction, unless its denominator is too long to check, and a decimal beside it."""
    if exact.denominator == 1:
        return verbatim("{value}", value=exact)
    scaled = exact * (1000 if percent else 100)
    # One more digit, where it ends the decimal, spares the reader a half that could be rounded either way.
    if scaled.denominator > 1 and (10 * scaled).denominator == 1:
        decimal, scaled = verbatim("{value:.2%}" if percent else "{value:.3f}", value=exact), 10 * scaled
    else:
        decimal = verbatim("{value:%}" if percent else "{value:.2f}", value=exact)
    if exact.denominator > longest:
        return verbatim("≈ {decimal}", decimal=decimal)
    return verbatim(
        "{exact} {sign} {decimal}", exact=exact, sign="=" if scaled.denominator == 1 else "≈", decimal=decimal
    )


def value_words(value: Value | None, *, percent: bool) -> Words:
    """A number for a table: a chance with its fraction, an estimate with its interval."""
    if value is None:
        return "–"
    if isinstance(value, Estimate):
        middle, low, high = (number_words(each, percent=percent) for each in (value.value, value.low, value.high))
        if not isfinite(value.high - value.low):
            return _("{middle} (too few trials for an interval)", middle=middle)
        return _("{middle} ({low} to {high})", middle=middle, low=low, high=high)
    if percent and isinstance(value, Fraction) and 1 < value.denominator < LONGEST_FRACTION:
        return verbatim("{value:%} = {value}", value=value)
    return number_words(value, percent=percent)


@dataclass(frozen=True)
class Series:
    name: Words
    values: Sequence[Value | None]
    """Estimates are drawn with their intervals."""


@dataclass(frozen=True, kw_only=True)
class Chart:
    title: Message
    """States the finding."""
    x_label: Words
    y_label: Words
    percent: bool = True
    """Whether the values are chances."""
    basis: Message | None = None
    """Where the values come from, if they are neither exact nor `Estimate`s."""
    intervals: bool = True
    """Whether to draw the intervals of simulated values."""
    simulated: ClassVar[Message] = _("Each thin line is the 95% interval of a simulated value.")

    def simplified(self) -> Self:
        """The chart for a first look: with no intervals, and no logarithmic axis."""
        return replace(self, intervals=False) if any(isinstance(each, Estimate) for each in self.values()) else self

    def table(self) -> Table:
        """The chart's numbers, under a row of headings."""
        raise NotImplementedError

    def values(self) -> list[Value]:
        raise NotImplementedError

    def alternative(self) -> Message:
        values = [plain(value) for value in self.values()] or [0.0]
        low, high = (number_words(each, percent=self.percent) for each in (min(values), max(values)))
        words = _("Chart. {title} Axes: {x}; {y}. Values run from {low} to {high}. Its numbers follow as a table.")
        return words(title=self.title, x=self.x_label, y=self.y_label, low=low, high=high)

    def provenance(self) -> Message:
        trials = [value.trials for value in self.values() if isinstance(value, Estimate)]
        if self.basis:
            return self.basis
        if not trials:
            return _("Exact values.")
        counted = _("Trials for each: {trials}.") if min(trials) == max(trials) else _("Trials: up to {trials}.")
        return sentences(self.simulated if self.intervals else _("Simulated values."), counted(trials=max(trials)))


@dataclass(frozen=True, kw_only=True)
class SeriesChart(Chart):
    series: Sequence[Series]
    levels: Sequence[tuple[Words, Number]] = ()
    """Named reference lines across the values' axis."""
    log: bool = False

    def simplified(self) -> Self:
        return replace(super().simplified(), log=False)

    def values(self) -> list[Value]:
        return [value for each in self.series for value in each.values if value is not None]

    def _table(self, labels: Sequence[Words]) -> Table:
        rows = [
            [label, *(value_words(each.values[index], percent=self.percent) for each in self.series)]
            for index, label in enumerate(labels)
        ]
        return [[self.x_label, *(each.name for each in self.series)], *rows]


@dataclass(frozen=True, kw_only=True)
class Bars(SeriesChart):
    """A bar chart. `x_label` names the categories and `y_label` the values, whichever way the bars lie."""

    categories: Sequence[Words]
    highlight: Sequence[int] = ()
    """The categories that the question is about."""
    sideways: bool = False
    """For long category names."""

    def table(self) -> Table:
        return self._table(self.categories)


@dataclass(frozen=True, kw_only=True)
class Lines(SeriesChart):
    x: Sequence[Number]
    log_x: bool = False
    marked_x: Number | None = None
    """The point that the question is about."""
    span: tuple[Number, Number] | None = None
    """The ends of the values' axis, where fitting it to the values would mislead."""
    simulated = _("The shaded band is the 95% interval of the simulated values.")

    def simplified(self) -> Self:
        return replace(super().simplified(), log_x=False)

    def table(self) -> Table:
        return self._table([number_words(x, percent=False) for x in self.x])


@dataclass(frozen=True, kw_only=True)
class Intervals(SeriesChart):
    """One series of estimates side by side. Those that miss the first level are drawn apart."""

    def simplified(self) -> Self:
        """The chart as it is, since the intervals are all that it has to show."""
        return self

    def table(self) -> Table:
        return self._table([str(number + 1) for number in range(len(self.series[0].values))])


@dataclass(frozen=True, kw_only=True)
class Dots(SeriesChart):
    """One series along a line, with close values stacked. `x_label` names the values, and `y_label` their owners."""

    names: Sequence[Words]
    span: tuple[Number, Number]
    simulated = _("Simulated values: their 95% intervals are in the table.")

    def table(self) -> Table:
        return [[self.y_label, self.x_label], *self._table(self.names)[1:]]


@dataclass(frozen=True, kw_only=True)
class Pile(Bars):
    """One series of counts. While they are few, each thing counted is a block of its own."""


@dataclass(frozen=True, kw_only=True)
class Grid(Chart):
    """Cells shaded by value, such as the 36 rolls. Rows run from the top."""

    columns: Sequence[Words]
    rows: Sequence[Words]
    cells: Sequence[Sequence[Value | None]]
    texts: Sequence[Sequence[Words]] | None = None
    """What each cell says, if not its value."""
    outlined: Sequence[tuple[int, int]] = field(default=())
    """The (row, column) cells that the question is about."""
    scale: Words | None = None
    """Names the values, and adds a key to the shades. Without it the table lists `texts`, where there are any."""
    simulated = _("Simulated values: their 95% intervals are in the table.")

    def values(self) -> list[Value]:
        return [value for row in self.cells for value in row if value is not None]

    def table(self) -> Table:
        numbers = [[value_words(value, percent=self.percent) for value in row] for row in self.cells]
        shown = self.texts if self.texts and self.scale is None else numbers
        corner = verbatim("{rows} ↓ {columns} →", rows=self.y_label, columns=self.x_label)
        return [[corner, *self.columns], *([name, *row] for name, row in zip(self.rows, shown, strict=True))]


class Findings:
    """A result that a notebook shows as a few lines and its charts."""

    language: str

    def lines(self) -> Sequence[Message]:
        raise NotImplementedError

    def charts(self) -> Sequence[Chart]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n".join(line.render(self.language) for line in self.lines())

    def _repr_html_(self) -> str:
        return painter("findings")(self)
