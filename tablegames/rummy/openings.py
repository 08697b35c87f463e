"""What a rack can lay by itself, found fast enough to ask of thousands of racks. Tiles are bits of an integer."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from tablegames.rummy.solver import basic_sets
from tablegames.rummy.tiles import COLOURS, JOKERS_IN_A_SET, NUMBERED, NUMBERS, Tile

_BIT = {tile: 1 << index for index, tile in enumerate(NUMBERED)}
_FAMILIES = [
    *(sum(bit for tile, bit in _BIT.items() if tile.colour == colour) for colour in COLOURS),
    *(sum(bit for tile, bit in _BIT.items() if tile.number == number) for number in NUMBERS),
]
"""The tiles of each colour and of each number. Every set lies within one family."""


@cache
def _sets() -> list[tuple[int, int]]:
    """The tiles and the points of each set, the dearest first."""
    found = [(sum(_BIT[tile] for tile in row), sum(tile.number for tile in row)) for row in basic_sets()]
    return sorted(found, key=lambda each: -each[1])


@cache
def _sets_in(family: int) -> list[tuple[int, int]]:
    """The place in `_sets` and the tiles of each set of a family."""
    return [(place, tiles) for place, (tiles, _points) in enumerate(_sets()) if tiles & family == tiles]


@lru_cache(maxsize=16_384)
def _within_reach(family: int, held: int, jokers: int) -> tuple[int, ...]:
    """The places in `_sets` of the sets of a family that these tiles and jokers can make."""
    return tuple(place for place, tiles in _sets_in(family) if (tiles & ~held).bit_count() <= jokers)


def _real_tiles(available: int, jokers: int, short: int) -> list[int]:
    """A set takes every real tile that it can, unless leaving some might save a later set from a third joker."""
    if jokers <= JOKERS_IN_A_SET:
        return [available]
    bits = [bit for bit in _BIT.values() if bit & available]
    return [available - sum(left) for count in range(JOKERS_IN_A_SET - short + 1) for left in combinations(bits, count)]


def points_up_to(rack: Iterable[Tile], enough: int) -> int:
    """The most points that the rack's own sets can count together, or `enough` if they can reach that."""
    held = twice = jokers = 0
    for tile in rack:
        if tile.joker:
            jokers += 1
        else:
            twice |= held & _BIT[tile]
            held |= _BIT[tile]
    sets, spare = _sets(), min(jokers, JOKERS_IN_A_SET)
    places = [place for family in _FAMILIES for place in _within_reach(family, held & family, spare)]
    possible = [sets[place] for place in sorted(places)]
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
