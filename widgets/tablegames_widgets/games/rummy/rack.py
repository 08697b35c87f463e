"""The order in which a player keeps their tiles. It is no part of the game's state."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tablegames.rummy.tiles import COLOURS, Tile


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

    def arranged(self, rack: Sequence[Tile], played: Iterable[Tile] = ()) -> list[Tile]:
        """The rack in this order, which takes in new tiles at its end and forgets those that have gone."""
        before, self.tiles = self.tiles, _in_order(self.tiles, [*rack, *played])
        if self.tiles != before:
            self.newest = self.tiles[-1] if self.tiles[:-1] == before else None
        return _in_order(self.tiles, rack)

    def rearrange(self, rack: Sequence[Tile]) -> None:
        self.tiles = _in_order(rack, self.tiles)
