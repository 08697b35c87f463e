"""The fewest one-tile shifts that turn the working table into a wanted one."""

from functools import lru_cache

from tablegames.rummy.program import Program
from tablegames.rummy.state import Place, Shift, Turn
from tablegames.rummy.tiles import Table, Tiles, readings, unnamed

Spot = tuple[int, int]
"""A set and a place in it, as they were before any shift."""
Pairs = tuple[tuple[int, int], ...]


@lru_cache(maxsize=20_000)
def _common(row: Tiles, wanted: Tiles) -> Pairs:
    """The places, in each of two rows, of the longest series of tiles that both have in the same order."""
    if not row or not wanted:
        return ()
    if row[-1] == wanted[-1]:
        return (*_common(row[:-1], wanted[:-1]), (len(row) - 1, len(wanted) - 1))
    return max(_common(row[:-1], wanted), _common(row, wanted[:-1]), key=len)


def _ordered_like(row: Tiles, wanted: Tiles) -> Tiles:
    """The wanted set's tiles. A group may lie in any order, so it keeps the order that `row` has."""
    rest, shared = list(unnamed(wanted)), []
    if readings(wanted)[0].run:
        return tuple(rest)
    for tile in row:
        if tile in rest:
            rest.remove(tile)
            shared.append(tile)
    return (*shared, *rest)


def _origins(rows: Table, wanted: Table) -> dict[int, int]:
    """For each wanted set that can, the row that it grows from, so that as many tiles as possible stay put."""
    program, staying, pairs = Program(), {}, {}
    for target, goal in enumerate(wanted):
        for origin, row in enumerate(rows):
            if not set(row).isdisjoint(unnamed(goal)):
                variable = program.variable(1)
                staying[variable], pairs[variable] = len(_common(row, _ordered_like(row, goal))), (target, origin)
    for side, sets in enumerate((wanted, rows)):
        for index in range(len(sets)):
            program.require({variable: 1 for variable, pair in pairs.items() if pair[side] == index}, high=1)
    values = program.maximise(staying) or []
    return dict(pairs[variable] for variable, value in enumerate(values) if value)


class _Layout:
    """Follows each tile through the shifts, since sets are renumbered as they empty."""

    def __init__(self, rows: Table, offset: int) -> None:
        self.rows = [[(row, column) for column in range(len(tiles))] for row, tiles in enumerate(rows)]
        self.offset = offset

    def number(self, row: int) -> int:
        return self.offset + sum(map(bool, self.rows[:row]))

    def lift(self, spot: Spot) -> Place:
        row = self.rows[spot[0]]
        place = Place(self.number(spot[0]), row.index(spot))
        row.remove(spot)
        return place


def shifts_to(turn: Turn, table: Table) -> list[Shift]:
    """The shifts that build a table, which must be one that the turn can end with."""
    rows, wanted = tuple(map(unnamed, turn.working[turn.locked :])), table[turn.locked :]
    origins, layout = _origins(rows, wanted), _Layout(rows, turn.locked)
    goals = [_ordered_like(rows[origins[index]] if index in origins else (), goal) for index, goal in enumerate(wanted)]
    staying = {
        (target, place): (origin, column)
        for target, origin in origins.items()
        for column, place in _common(rows[origin], goals[target])
    }
    loose = [spot for row in layout.rows for spot in row if spot not in staying.values()]
    shifts = []
    for target, goal in enumerate(goals):
        home, column = origins.get(target), 0
        for place, tile in enumerate(goal):
            if home is not None and (target, place) in staying:
                column = layout.rows[home].index(staying[target, place]) + 1
                continue
            number = None if home is None else layout.number(home)
            spot = next((spot for spot in loose if rows[spot[0]][spot[1]] == tile), None)
            if spot is not None:
                loose.remove(spot)
                column -= spot[0] == home and layout.rows[spot[0]].index(spot) < column
            source = tile if spot is None else layout.lift(spot)
            shifts.append(Shift(source, "new" if number is None else Place(number, column)))
            if home is None:
                home = len(layout.rows)
                layout.rows.append([])
            layout.rows[home].insert(column, (-1, -1))
            column += 1
    return shifts + [Shift(layout.lift(spot), "rack") for spot in loose]
