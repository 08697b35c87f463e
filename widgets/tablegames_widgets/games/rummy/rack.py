"""The order in which a player keeps their tiles. It is no part of the game's state."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tablegames.rummy.tiles import COLOURS, Tile

SORTED_BY_LUCK = 3
"""So few tiles may be in order without anyone having sorted them."""


def by_colour(tile: Tile) -> tuple[int, ...]:
    return tile.joker, COLOURS.index(tile.colour), tile.number


def by_number(tile: Tile) -> tuple[int, ...]:
    return tile.joker, tile.number, COLOURS.index(tile.colour)


def named(tiles: Iterable[Tile]) -> dict[str, Tile]:
    """Each tile by the name of its place: R5, and R5#2 for its twin."""
    seen: Counter[Tile] = Counter()
    names = {}
    for tile in tiles:
        seen[tile] += 1
        names[str(tile) if seen[tile] == 1 else f"{tile}#{seen[tile]}"] = tile
    return names


def _in_order(order: Iterable[Tile], tiles: Iterable[Tile]) -> list[Tile]:
    """`tiles` as `order` has them, and then those that it lacks."""
    rest, found = list(tiles), []
    for tile in order:
        if tile in rest:
            rest.remove(tile)
            found.append(tile)
    return found + rest


@dataclass
class RackOrder:
    tiles: list[Tile] = field(default_factory=list)
    """With the tiles played this turn, so that one that is put back returns to its place."""
    newest: Tile | None = None
    """The tile drawn last."""
    _gone: list[tuple[Tile, int]] = field(default_factory=list)
    """The tiles that have left, the latest last, each with the place that it had."""
    _on_table: int = 0

    def arranged(self, rack: Sequence[Tile], played: Iterable[Tile], on_table: int) -> list[Tile]:
        """The rack in this order, which takes in new tiles at its end.

        `on_table` counts the tiles of finished turns. It falls when a lay is undone, and then those tiles go home.
        """
        before, own, undone = self.tiles, [*rack, *played], on_table < self._on_table
        self.tiles, self._on_table, come = [], on_table, own.copy()
        for tile in before:
            if tile in come:
                come.remove(tile)
                self.tiles.append(tile)
            else:
                self._gone.append((tile, len(self.tiles)))
        if undone:
            self._take_back(come)
        else:
            self.tiles += come
        if self.tiles != before:
            self.newest = self.tiles[-1] if self.tiles[:-1] == before and not undone else None
        return _in_order(self.tiles, rack)

    def rearrange(self, rack: Sequence[Tile]) -> None:
        self.tiles = _in_order(rack, self.tiles)

    def is_sorted(self, key: Callable[[Tile], tuple[int, ...]]) -> bool:
        return self.tiles == sorted(self.tiles, key=key)

    def _take_back(self, tiles: list[Tile]) -> None:
        keys = [key for key in (by_colour, by_number) if len(self.tiles) > SORTED_BY_LUCK and self.is_sorted(key)]
        for index in reversed(range(len(self._gone))):
            tile, place = self._gone[index]
            if tile in tiles:
                tiles.remove(tile)
                self.tiles.insert(place, tile)
                del self._gone[index]
        self.tiles += tiles
        if keys:
            self.tiles.sort(key=keys[0])
