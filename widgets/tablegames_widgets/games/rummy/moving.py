"""What it means to put a tile, or a whole set, down on a place."""

from tablegames.rummy.notation import read_tiles
from tablegames.rummy.state import Place, Shift, Turn
from tablegames.rummy.tiles import Table, Tile, Tiles, fitted, readings, unnamed, with_jokers_moved
from tablegames.rummy.turns import shifted, shifted_tile


def place_in(target: str) -> Place | None:
    """The set or the place in a set that a target names, if it does."""
    row, _dot, column = target.rpartition(":")[2].partition(".")
    return Place(int(row) - 1, int(column) - 1 if column else None) if row.isdecimal() else None


def source_of(held: str) -> Tile | Place:
    return place_in(held) or read_tiles(held.partition("#")[0])[0]


def _extends_run(row: Tiles, tile: Tile) -> bool:
    """Whether the tile can only be meant for one end of a plain run."""
    plain = all(other.colour == tile.colour and not other.joker for other in row)
    return plain and list(row) == sorted(row) and not row[0].number <= tile.number <= row[-1].number


def shift_onto(working: Table, source: Tile | Place, target: str, *, dragged: bool) -> Shift:
    """The shift that a target means. A drag is less exact than a tap, so it also finds the one right place in a set."""
    place = place_in(target)
    if place is None:
        return Shift(source, "new" if target == "new-set" else "rack")
    if target.startswith("add:"):
        return Shift(source, place)
    column = 0 if place.column is None else place.column + 1
    if isinstance(source, Place) and source.row == place.row:
        return Shift(source, Place(place.row, column - ((source.column or 0) < column)))
    row, tile = unnamed(working[place.row]), shifted_tile(working, Shift(source, place))
    best = fitted(row, tile)
    wrong_here, right_there = (
        not readings((*row[:column], tile, *row[column:])),
        readings((*row[:best], tile, *row[best:])),
    )
    if _extends_run(row, tile) or (dragged and wrong_here and right_there):
        column = best
    return Shift(source, Place(place.row, column))


def making_way(turn: Turn, shift: Shift) -> list[Shift]:
    """The further shifts by which a set's jokers go where they are needed, once a tile has joined it."""
    if not isinstance(shift.target, Place):
        return []
    working = shifted(turn, shift).working
    emptied = (
        isinstance(shift.source, Place) and shift.source.row < shift.target.row and len(working) < len(turn.working)
    )
    row, shifts = shift.target.row - emptied, []
    tiles = list(working[row])
    for column, tile in enumerate(with_jokers_moved(working[row]) or ()):
        if (found := tiles.index(tile, column)) != column:
            tiles.insert(column, tiles.pop(found))
            shifts.append(Shift(Place(row, found), Place(row, column)))
    return shifts


def target_for(shift: Shift) -> str:
    """The place to tap, with the shift's tile in hand."""
    source, target = shift
    if not isinstance(target, Place):
        return "new-set" if target == "new" else "to-rack"
    if not target.column:
        return f"add:{target}" if target.column is None else f"tab:{target.row + 1}"
    passed = isinstance(source, Place) and source.row == target.row and (source.column or 0) < target.column
    return f"after:{Place(target.row, target.column - 1 + passed)}"


def split(working: Table, place: Place) -> list[Shift]:
    """The tile at `place`, and all that follow it, become a new set."""
    following = len(working[place.row]) - (place.column or 0)
    return [Shift(place, "new"), *(Shift(place, Place(len(working), column)) for column in range(1, following))]


def joined(working: Table, moved: int, onto: int) -> list[Shift]:
    """One set goes to the end of another, or to its front if only that makes a run in order."""
    tiles, row = unnamed(working[moved]), unnamed(working[onto])
    in_front = any(
        each.run and all(tile.joker or tile == meant for tile, meant in zip(tiles + row, each.meanings[0], strict=True))
        for each in readings(tiles + row)
    )
    start = 0 if in_front else len(row)
    return [Shift(Place(moved, 0), Place(onto, start + index)) for index in range(len(tiles))]
