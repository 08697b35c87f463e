"""Tells the rows that add up or describe a sheet's other rows from those that are a pupil's."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import isclose
from statistics import fmean
from typing import NamedTuple

from tablegames.classroom.headings import FILLERS, KNOWN, vocabulary
from tablegames.classroom.sheets import words_of
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.classroom")
TOTALS = vocabulary("total totals totales subtotal subtotals subtotales sum sums suma sumas sumatorio overall σ")
EVERYONE = vocabulary("all everyone everybody whole class pooled combined together todos todas toda clase conjunto")
STATISTICS = vocabulary(
    "average averages avg mean median mode maximum minimum highest lowest range count sd std stdev deviation variance "
    "percent percentage expected theory theoretical promedio media mediana moda minimo rango recuento desviacion "
    "varianza porcentaje esperado teorico"
)
EXAMPLES = vocabulary("example sample ejemplo")
QUALIFIERS = FILLERS | KNOWN | EVERYONE | vocabulary("standard dev per pupil group tipica por alumno grupo general")
EXTREMES = {"max": max, "maximo": max, "min": min}
Values = dict[int, float]
"""By column, the number in a row's cell, or the sum of its results."""


class Figures(NamedTuple):
    line: int
    name: str
    label: str
    """All the text beside its numbers."""
    values: Values


class Summary(NamedTuple):
    reason: Message
    certain: bool
    """If not, the teacher has to say."""


def find_summaries(rows: Sequence[Figures]) -> dict[int, Summary]:
    """By line, the rows that are no pupil's, or may not be."""
    found = {row.line: Summary(_("It describes the other rows."), True) for row in rows if _is_statistic(row)}
    rows = [row for row in rows if row.line not in found and row.values]
    totals = {row.line for row in rows if _says(row, TOTALS)}
    named = any(row.name and row.line not in totals for row in rows)
    pupils = {row.line for row in rows if row.name or not named} - totals
    for index, row in enumerate(rows):
        groups = list(_groups(rows[:index], rows[index + 1 :], pupils - found.keys(), totals))
        adds_up = [group for group in groups if _matches(row.values, group, mean=False)]
        outer = index in (0, len(rows) - 1)
        # In the middle of a sheet, one number alone often equals a sum by chance.
        telling = adds_up if len(row.values) > 1 else [group for group in adds_up if outer and group is groups[0]]
        if adds_up and (
            row.line in totals or _is_everyone(row) or (named and not row.name and any(map(_several, adds_up)))
        ):
            found[row.line] = Summary(_("It is the total of other rows."), True)
        elif row.line in totals:
            found[row.line] = Summary(_("It looks like a total, but is not the sum of the other rows."), False)
        elif any(map(_several, telling)):
            found[row.line] = Summary(_("It equals the sum of other rows, so it may be their total."), False)
        elif named and not row.name and (adds_up or _stands_out(row.values, groups[0])):
            found[row.line] = Summary(_("It has no name, and may be a total or an average."), False)
        elif _is_extreme(row, groups[0]) or _is_everyone(row) or _says(row, STATISTICS | EXAMPLES):
            found[row.line] = Summary(_("It may not be a pupil's own result."), False)
    return found


def _words(text: str) -> set[str]:
    return {word for word in words_of(text) if len(word) > 1 or word == "σ"}


def _says(row: Figures, keywords: frozenset[str]) -> bool:
    return bool(_words(row.label) & keywords)


def _is_everyone(row: Figures) -> bool:
    words = set(words_of(row.name))
    return bool(words & EVERYONE) and words <= EVERYONE | FILLERS


def _is_statistic(row: Figures) -> bool:
    words = {word for word in _words(row.name or row.label) if not word.isdecimal()}
    return bool(words & STATISTICS) and words <= STATISTICS | QUALIFIERS | TOTALS


def _groups(above: list[Figures], below: list[Figures], pupils: set[int], totals: set[int]) -> Iterator[list[Values]]:
    """What a row might add up: all the pupils, those with no name too, or the run just above it or just below it."""
    yield [row.values for row in above + below if row.line in pupils]
    yield [row.values for row in above + below if row.line not in totals]
    for run in (above[::-1], below):
        yield [row.values for row in takewhile(lambda row: row.line in pupils, run)]


def _several(group: Sequence[Values]) -> bool:
    return sum(any(values.values()) for values in group) > 1


def _matches(values: Values, group: Sequence[Values], *, mean: bool) -> bool:
    combine = fmean if mean else sum
    return bool(group) and all(
        isclose(value, combine([other.get(column, 0) for other in group]), abs_tol=0.5 if mean else 0.01)
        for column, value in values.items()
    )


def _stands_out(values: Values, group: Sequence[Values]) -> bool:
    largest = all(value > other.get(column, 0) for column, value in values.items() for other in group)
    return _several(group) and (largest or _matches(values, group, mean=True))


def _is_extreme(row: Figures, group: Sequence[Values]) -> bool:
    """Whether a row called Max or Min really holds the others' extremes, since those are people's names too."""
    extreme = EXTREMES.get(" ".join(words_of(row.name)))
    if extreme is None or not _several(group):
        return False
    return all(value == extreme(other.get(column, value) for other in group) for column, value in row.values.items())
