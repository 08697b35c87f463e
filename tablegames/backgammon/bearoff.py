"""Exact odds of bearing off, once the sides have passed each other.

Each side plays every roll so as to need the fewest rolls on average. One sweep over all 54,264 homes finds those
plays, in about half a second, and the odds are then counted in whole numbers.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablegames.backgammon.moves import ROLLS
from tablegames.backgammon.odds import first_to_finish
from tablegames.backgammon.state import CHECKERS, HOME
from tablegames.core.errors import BadInput
from tablegames.core.odds import Work, finish
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")
Home = Sequence[int]
"""The numbers of checkers on the points 1 to 6."""
Indexes = NDArray[np.intp]

MOST_ROLLS = 32
"""More than any home needs, played this way."""
_DIGITS = 16 ** np.arange(HOME)
_WAYS = list(ROLLS.values())
_COLUMN_OF_THROW = [column for column, ways in enumerate(_WAYS) for _way in range(ways)]


class Table(NamedTuple):
    codes: Indexes
    """Every home as a number in base 16, in order. The empty one is first."""
    levels: list[Indexes]
    """The homes with 1 pip, 2 pips and so on. A roll always leads to an earlier level."""
    best: NDArray[np.uint16]
    """For each home and each of `ROLLS`, the home that the best play leaves."""


_solved: list[Table] = []


def solve() -> Work[Table]:
    """Find the best plays, unless that is done. Everything else here does it unasked, without showing progress."""
    if _solved:
        return _solved[0]
    # Stars and bars: six dividers among fifteen checkers.
    homes = np.diff(np.array(list(combinations(range(CHECKERS + HOME), HOME))), axis=1, prepend=-1) - 1
    homes = homes[np.argsort(homes @ _DIGITS)]
    codes, pips, nowhere = homes @ _DIGITS, homes @ np.arange(1, HOME + 1), len(homes)
    yield 0.0
    steps = {die: _steps(homes, codes, die) for die in range(1, 7)}
    levels = [np.flatnonzero(pips == count) for count in range(1, CHECKERS * HOME + 1)]
    rolls_needed = np.zeros(nowhere + 1)
    rolls_needed[nowhere] = np.inf
    # For every run of dice that ends some roll, the best home that it can leave.
    runs = sorted({dice[start:] for dice in ROLLS for start in range(len(dice))}, key=len)
    reached = {run: np.append(np.zeros(nowhere, np.int32), np.int32(nowhere)) for run in runs}
    for done, level in enumerate(levels):
        after = {die: steps[die][level] for die in steps}
        for run in runs:
            orders = dict.fromkeys((run, run[::-1]))
            ends = np.hstack([reached[o[1:]][after[o[0]]] if o[1:] else after[o[0]] for o in orders])
            reached[run][level] = ends[np.arange(len(level)), rolls_needed[ends].argmin(axis=1)]
        rolls_needed[level] = 1 + sum(ways * rolls_needed[reached[dice][level]] for dice, ways in ROLLS.items()) / 36
        yield done / len(levels)
    _solved.append(Table(codes, levels, np.column_stack([reached[dice][:-1] for dice in ROLLS]).astype(np.uint16)))
    return _solved[0]


def _steps(homes: Indexes, codes: Indexes, die: int) -> NDArray[np.int32]:
    """For each home and each point, the home left by playing a die from there; one past the last if that is illegal."""
    found = np.full(homes.shape, len(homes), np.int32)
    for point in range(1, HOME + 1):
        legal = (homes[:, point - 1] > 0) & ((point >= die) | (codes < 16**point))
        change = (16 ** (point - die - 1) if point > die else 0) - 16 ** (point - 1)
        found[legal, point - 1] = np.searchsorted(codes, codes[legal] + change)
    found[0] = 0
    return found


@lru_cache(maxsize=64, typed=True)
def _index(*home: int) -> int:
    counts = [read_whole("home", count, 0, CHECKERS) for count in home]
    if len(counts) != HOME or not 1 <= sum(counts) <= CHECKERS:
        raise BadInput(_("A home is six numbers, for the points 1 to 6, with 1 to 15 checkers in all."))
    return int(np.searchsorted(finish(solve()).codes, _DIGITS @ counts))


def rolls_to_bear_off(home: Home) -> Mapping[int, Fraction]:
    """The chance of needing each number of rolls."""
    return _rolls_from(_index(*home))


@lru_cache(maxsize=64)
def _rolls_from(start: int) -> Mapping[int, Fraction]:
    best, ways, found, rolls = finish(solve()).best, {start: 1}, {}, 0
    while ways:
        reached: dict[int, int] = {}
        for home, weight in ways.items():
            for end, count in zip(best[home].tolist(), _WAYS, strict=True):
                reached[end] = reached.get(end, 0) + weight * count
        rolls += 1
        if finished := reached.pop(0, 0):
            found[rolls] = Fraction(finished, 36**rolls)
        ways = reached
    return found


def bear_off(roller: Home, rival: Home) -> Fraction:
    """The chance that the roller is off first."""
    return first_to_finish(rolls_to_bear_off(roller), rolls_to_bear_off(rival))


def rolls_trial(rng: Random, home: Home) -> int:
    left, best, rolls = _index(*home), finish(solve()).best, 0
    while left:
        left, rolls = best.item(left, _COLUMN_OF_THROW[int(rng.random() * 36)]), rolls + 1
    return rolls


def bear_off_many(rollers: NDArray[np.int8], rivals: NDArray[np.int8]) -> NDArray[np.float32]:
    """`bear_off` for rows of homes at once, in floating point."""
    codes, needs = finish(solve()).codes, _all_rolls()
    roller, rival = (needs[np.searchsorted(codes, homes @ _DIGITS)] for homes in (rollers, rivals))
    chances: NDArray[np.float32] = (roller.cumsum(axis=1) * rival).sum(axis=1)
    return chances


@cache
def _all_rolls() -> NDArray[np.float32]:
    table, chances = finish(solve()), np.array(_WAYS, np.float32) / 36
    needs = np.zeros((len(table.codes), MOST_ROLLS), np.float32)
    needs[0, 0] = 1
    for level in table.levels:
        needs[level, 1:] = (chances @ needs[table.best[level]])[:, :-1]
    return needs
