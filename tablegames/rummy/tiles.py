"""Tiles, and the ways in which a row of them can be read as a set."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from tablegames.core.text import Catalog, Message, verbatim

_ = Catalog("tablegames.rummy")
COLOURS = "RKBG"
NUMBERS = range(1, 14)
COPIES = 2
RACK_SIZE = 14
SHORTEST_SET = 3
JOKERS_IN_A_SET = 2
JOKER_PENALTY = 25


class Tile(NamedTuple):
    """A colour and a number, or a joker. A joker has those only when it has been named, as in *R6."""

    colour: str
    number: int
    joker: bool = False

    @property
    def face(self) -> "Tile":
        """The tile without a joker's name."""
        return JOKER if self.joker else self

    def __str__(self) -> str:
        return f"{'*' * self.joker}{self.colour}{self.number or ''}"


JOKER = Tile("", 0, True)
NUMBERED = tuple(Tile(colour, number) for colour in COLOURS for number in NUMBERS)
Tiles = tuple[Tile, ...]
Table = tuple[Tiles, ...]
_SPOKEN = {"R": _("red {number}"), "K": _("black {number}"), "B": _("blue {number}"), "G": _("green {number}")}


def spoken(tile: Tile) -> Message:
    """A tile in words, such as "red 5"."""
    return _("joker") if tile.joker else _SPOKEN[tile.colour](number=tile.number)


def spoken_row(row: Iterable[Tile]) -> Message:
    """Tiles side by side, in words: "[red 5, joker, red 7]"."""
    words = {f"tile{index}": spoken(tile) for index, tile in enumerate(row)}
    return verbatim("[" + ", ".join(f"{{{name}}}" for name in words) + "]", **words)


def full_set(jokers: int) -> Tiles:
    return NUMBERED * COPIES + (JOKER,) * jokers


def faces(*rows: Iterable[Tile]) -> Counter[Tile]:
    return Counter(JOKER if tile.joker else tile for row in rows for tile in row)


def unnamed(row: Iterable[Tile]) -> Tiles:
    return tuple(tile.face for tile in row)


def penalty(rack: Iterable[Tile]) -> int:
    return sum(JOKER_PENALTY if tile.joker else tile.number for tile in rack)


class Reading(NamedTuple):
    """A row as a run or as a group."""

    run: bool
    points: int
    meanings: tuple[Tiles, ...]
    """The row with each joker replaced by a tile that it stands for: one way in a run, and every way in a group."""


@lru_cache(maxsize=20_000)
def readings(row: Tiles) -> tuple[Reading, ...]:
    """The ways in which a row is a set, if any. One tile with two jokers is both a run, listed first, and a group."""
    jokers = sum(tile.joker for tile in row)
    if len(row) < SHORTEST_SET or jokers > JOKERS_IN_A_SET:
        return ()
    found = []
    for run, meanings in ((True, _as_run(row if jokers else tuple(sorted(row)))), (False, _as_group(row))):
        if any(_agrees_with_names(row, meaning) for meaning in meanings):
            found.append(Reading(run, sum(tile.number for tile in meanings[0]), meanings))
    return tuple(found)


def _as_run(row: Tiles) -> tuple[Tiles, ...]:
    place, anchor = next((place, tile) for place, tile in enumerate(row) if not tile.joker)
    run = tuple(Tile(anchor.colour, anchor.number - place + step) for step in range(len(row)))
    in_range = run[0].number in NUMBERS and run[-1].number in NUMBERS
    return (run,) if in_range and all(tile.joker or tile == due for tile, due in zip(row, run, strict=True)) else ()


def _as_group(row: Tiles) -> tuple[Tiles, ...]:
    plain = [tile for tile in row if not tile.joker]
    if len({tile.number for tile in plain}) > 1 or len(set(plain)) < len(plain):
        return ()
    missing = [tile for colour in COLOURS if (tile := Tile(colour, plain[0].number)) not in plain]
    fillings = map(iter, permutations(missing, len(row) - len(plain)))
    return tuple(tuple(next(filling) if tile.joker else tile for tile in row) for filling in fillings)


def _agrees_with_names(row: Tiles, meaning: Tiles) -> bool:
    return all(tile[:2] == meant[:2] for tile, meant in zip(row, meaning, strict=True) if tile.joker and tile.number)


def settled(row: Tiles, reading: Reading) -> Tiles:
    """A set as it stays on the table: a run in order, and jokers named only where the first reading would be wrong."""
    row, meaning = unnamed(row), reading.meanings[0]
    if JOKER not in row:
        return meaning
    if readings(row)[0].run == reading.run:
        return row
    return tuple(meant._replace(joker=tile.joker) for tile, meant in zip(row, meaning, strict=True))


def stood_for(row: Tiles, meaning: Tiles) -> Tiles:
    """The tiles that the jokers of a row stand for, in one of its meanings."""
    return tuple(meant for tile, meant in zip(row, meaning, strict=True) if tile.joker)


def fitted(row: Tiles, tile: Tile) -> int:
    """Where a tile dropped on a row belongs: a place that makes a set if there is one, and else in order of number."""
    higher = (place for place, other in enumerate(row) if not tile.joker and other.number > tile.number)
    places = [next(higher, len(row)), *reversed(range(len(row) + 1))]
    return next((place for place in places if readings((*row[:place], tile, *row[place:]))), places[0])


def with_jokers_moved(row: Tiles) -> Tiles | None:
    """The run that a row which is no set would make with its jokers in other places: in the gaps, and then last."""
    plain = {tile.number: tile for tile in row if not tile.joker}
    if readings(row) or not plain:
        return None
    first = min(*plain, max(NUMBERS) + 1 - len(row))
    run = tuple(plain.get(first + step, JOKER) for step in range(len(row)))
    return run if faces(run) == faces(row) and readings(run) else None
