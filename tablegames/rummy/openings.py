"""What a rack can lay by itself, found fast enough to ask of thousands of racks. Tiles are bits of an integer."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tablegames.rummy.solver import basic_sets
from tablegames.rummy.tiles import JOKERS_IN_A_SET, NUMBERED, Tile

_BIT = {tile: 1 << index for index, tile in enumerate(NUMBERED)}
_WIDTH, _COMPLETE = 4, 8


class _Sets(NamedTuple):
    """Every set, with a counter of `_WIDTH` bits for each in one integer, so that one addition serves them all.

    A counter goes up with each of its set's tiles that is held, and its top bit, `_COMPLETE`, turns on with the last.
    """

    listed: list[tuple[int, int]]
    """The tiles and the points of each, the cheapest first."""
    empty: int
    """The counters for a rack with no tile."""
    containing: dict[Tile, int]
    """For each tile, a 1 in the counter of every set that has it."""
    every: int
    """A 1 in every counter."""


@cache
def _sets() -> _Sets:
    rows = sorted(basic_sets(), key=lambda row: sum(tile.number for tile in row))
    ones = {row: 1 << _WIDTH * place for place, row in enumerate(rows)}
    return _Sets(
        [(sum(_BIT[tile] for tile in row), sum(tile.number for tile in row)) for row in rows],
        sum(one * (_COMPLETE - len(row)) for row, one in ones.items()),
        {tile: sum(one for row, one in ones.items() if tile in row) for tile in NUMBERED},
        sum(ones.values()),
    )


class Holding:
    """A rack that can grow, and be asked what it can lay."""

    def __init__(self, rack: Iterable[Tile]) -> None:
        self._sets = _sets()
        self._held = self._twice = self._jokers = 0
        self._counters = self._sets.empty
        for tile in rack:
            self.add(tile)

    def add(self, tile: Tile) -> None:
        if tile.joker:
            self._jokers += 1
            if self._jokers <= JOKERS_IN_A_SET:
                self._counters += self._sets.every
        elif self._held & (bit := _BIT[tile]):
            self._twice |= bit
        else:
            self._held |= bit
            self._counters += self._sets.containing[tile]

    def can_use(self, tile: Tile) -> bool:
        """Whether a tile that it holds may be part of some set."""
        return tile.joker or self._counters & self._sets.containing[tile] * _COMPLETE != 0

    def points_up_to(self, enough: int) -> int:
        """The most points that its own sets can count together, or `enough` if they can reach that."""
        complete, possible = self._counters & self._sets.every * _COMPLETE, []
        while complete:
            top = complete.bit_length() - 1
            complete ^= 1 << top
            possible.append(self._sets.listed[top // _WIDTH])
            if possible[0][1] >= enough:
                return enough
        return _best_together(possible, self._held, self._twice, self._jokers, enough) if possible else 0


def points_up_to(rack: Iterable[Tile], enough: int) -> int:
    """The most points that the rack's own sets can count together, or `enough` if they can reach that."""
    return Holding(rack).points_up_to(enough)


def _real_tiles(available: int, jokers: int, short: int) -> list[int]:
    """The choices of real tiles for a set: all it can take, unless leaving some saves a later set a third joker."""
    if jokers <= JOKERS_IN_A_SET:
        return [available]
    bits = [bit for bit in _BIT.values() if bit & available]
    return [available - sum(left) for count in range(JOKERS_IN_A_SET - short + 1) for left in combinations(bits, count)]


def _best_together(possible: list[tuple[int, int]], held: int, twice: int, jokers: int, enough: int) -> int:
    """Search for the most points, up to `enough`, among sets that can each be made alone. The dearest come first."""
    seen: set[tuple[int, int, int, int, int]] = set()

    def best_from(start: int, held: int, twice: int, jokers: int, points: int) -> int:
        best = points
        for index in range(start, len(possible)):
            tiles, worth = possible[index]
            short = (tiles & ~held).bit_count()
            if short > jokers or short > JOKERS_IN_A_SET:
                continue
            if points + worth >= enough:
                return enough
            for real in _real_tiles(tiles & held, jokers, short):
                left = jokers - (tiles & ~real).bit_count()
                after = (index, held & ~real | twice, twice & ~real, left, points + worth)
                if after not in seen:
                    seen.add(after)
                    best = max(best, best_from(*after))
                    if best >= enough:
                        return enough
        return best

    return best_from(0, held, twice, jokers, 0)
