"""Shifting tiles during a turn, and judging the table when it ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from tablegames.core.errors import IllegalMove
from tablegames.core.text import Catalog, Message
from tablegames.rummy import refusals
from tablegames.rummy.state import Place, Shift, Turn
from tablegames.rummy.tiles import (
    COLOURS,
    JOKER,
    JOKERS_IN_A_SET,
    NUMBERS,
    SHORTEST_SET,
    Reading,
    Table,
    Tile,
    Tiles,
    faces,
    fitted,
    readings,
    settled,
    spoken,
    spoken_row,
    stood_for,
    unnamed,
    with_jokers_moved,
)

_ = Catalog("tablegames.rummy")


def shifted_tile(working: Table, shift: Shift) -> Tile:
    source = shift.source
    return (working[source.row][source.column or 0] if isinstance(source, Place) else source).face


def check_shift(turn: Turn, shift: Shift) -> None:
    source, target, working = shift.source, shift.target, turn.working
    if not isinstance(source, Place):
        if source not in turn.rack:
            raise refusals.NOT_YOUR_TILE.broken("rack", tile=spoken(source))
    elif source.row >= len(working) or (source.column or 0) >= len(working[source.row]):
        raise refusals.NO_SUCH_PLACE.broken(place=source)
    if isinstance(target, Place):
        within = isinstance(source, Place) and source.row == target.row
        if target.row >= len(working) or (target.column or 0) > len(working[target.row]) - within:
            raise refusals.NO_SUCH_PLACE.broken(place=target)
    if target == "rack" and isinstance(source, Place) and not turn.played[tile := shifted_tile(working, shift)]:
        raise refusals.TABLE_TILES_STAY.broken(source, tile=spoken(tile))
    for place in (source, target):
        if isinstance(place, Place) and place.row < turn.locked:
            raise refusals.OPEN_FIRST.broken(Place(place.row))


def shifted(turn: Turn, shift: Shift) -> Turn:
    """The turn after a shift. A set that changes loses the names of its jokers, and one with no tiles goes."""
    source, target = shift
    rack, rows, tile = list(turn.rack), list(turn.working), shifted_tile(turn.working, shift)
    if isinstance(source, Place):
        rows[source.row] = unnamed(kept for column, kept in enumerate(rows[source.row]) if column != source.column)
    else:
        rack.remove(tile)
    if isinstance(target, Place):
        row = unnamed(rows[target.row])
        column = fitted(row, tile) if target.column is None else target.column
        rows[target.row] = (*row[:column], tile, *row[column:])
    elif target == "new":
        rows.append((tile,))
    else:
        rack.append(tile)
    return turn._replace(rack=tuple(rack), working=tuple(filter(None, rows)))


def laid(turn: Turn, table: Table) -> Turn:
    """The turn with a whole new working table, or the refusal that shifting tiles to build it would have met."""
    turn = turn.put_back()
    wanted, before = faces(*table), faces(*turn.table)
    for tile in wanted - before - faces(turn.rack):
        raise refusals.NOT_YOUR_TILE.broken("rack", tile=spoken(tile))
    for tile in before - wanted:
        raise refusals.TABLE_TILES_STAY.broken(tile, tile=spoken(tile))
    if not turn.opened:
        table = (*turn.table, *_own_sets(turn.table, table))
    rack = list(turn.rack)
    for tile in (wanted - before).elements():
        rack.remove(tile)
    return turn._replace(rack=tuple(rack), working=table)


def _own_sets(before: Table, after: Table) -> list[Tiles]:
    own = list(after)
    for index, old in enumerate(before):
        meant = {frozenset(meaning) for meaning in readings(old)[0].meanings}
        same = [
            row
            for row in own
            if faces(row) == faces(old) and any(frozenset(each.meanings[0]) in meant for each in readings(row))
        ]
        if not same:
            raise refusals.OPEN_FIRST.broken(Place(index))
        own.remove(old if old in same else same[0])
    return own


def faults(table: Table) -> list[IllegalMove | None]:
    """For each set, the rule that it breaks as it lies, if any."""
    return [None if readings(row) else _fault(row, Place(index)) for index, row in enumerate(table)]


def _fault(row: Tiles, place: Place) -> IllegalMove:
    if len(row) < SHORTEST_SET:
        return refusals.SET_TOO_SHORT.broken(place, tiles=spoken_row(row))
    if faces(row)[JOKER] > JOKERS_IN_A_SET:
        return refusals.TOO_MANY_JOKERS.broken(place, tiles=spoken_row(row))
    return refusals.INVALID_SET.broken(place, tiles=spoken_row(row), detail=_why_invalid(row))


def _why_invalid(row: Tiles) -> Message:
    plain = [tile for tile in row if not tile.joker]
    numbers = [tile.number for tile in plain]
    if readings(unnamed(row)):
        return _("A joker is named as a tile that does not belong in its place.")
    if run := with_jokers_moved(row):
        return _("A joker stands for the tile in its place, so move it to make {run}.", run=spoken_row(run))
    if len(set(numbers)) == 1:
        if len(set(plain)) < len(plain) or len(row) > len(COLOURS):
            return _("A group has each colour only once, so four tiles at most.")
    elif len({tile.colour for tile in plain}) > 1:
        return _("A run is all one colour, and a group is all one number.")
    spots = [place for place, tile in enumerate(row) if not tile.joker]
    steps = zip(pairwise(numbers), pairwise(spots), strict=True)
    if all((high - low - (right - left)) % len(NUMBERS) == 0 for (low, high), (left, right) in steps):
        return _("A run cannot go past 13 or below 1.")
    return _("The numbers of a run go up one at a time, with no gap and no repeat.")


def finished(turn: Turn, opening: int) -> Table:
    """The table that the turn leaves, or else the refusal. A set with two readings is read the way that is legal."""
    if not turn.played:
        raise refusals.PLAY_A_TILE.broken("rack")
    for fault in filter(None, faults(turn.working)):
        raise fault
    kept, rows = turn.working[: turn.locked], turn.working[turn.locked :]
    ways = list(product(*map(readings, rows)))
    if turn.opened:
        unpaid = {way: _unpaid_jokers(turn, way) for way in ways}
        way = min(ways, key=lambda way: len(unpaid[way]))
        if unpaid[way]:
            raise _joker_refusal(turn, unpaid[way][0])
    else:
        points = {way: sum(reading.points for reading in way) for way in ways}
        way = max(ways, key=lambda way: min(points[way], opening))
        if points[way] < opening:
            own = map(Place, range(turn.locked, len(turn.working)))
            raise refusals.OPENING_MINIMUM.broken(*own, needed=opening, points=points[way])
    return (*kept, *map(settled, rows, way))


def _joker_roles(table: Table, way: Sequence[Reading]) -> Iterator[Counter[Tile]]:
    """Each list of tiles that all the jokers of a table may be taken to stand for."""
    choices = [
        [stood_for(row, meaning) for meaning in reading.meanings]
        for row, reading in zip(table, way, strict=True)
        if any(tile.joker for tile in row)
    ]
    return (faces(*choice) for choice in product(*choices))


def _unpaid_jokers(turn: Turn, way: Sequence[Reading]) -> list[Tile]:
    """The tiles that a joker stood for, that none stands for now, and that did not come from the rack."""
    played, before = turn.played, _joker_roles(turn.table, [readings(row)[0] for row in turn.table])
    roles = product(before, _joker_roles(turn.working, way))
    return min((list((old - new - played).elements()) for old, new in roles), key=len)


def _joker_refusal(turn: Turn, unpaid: Tile) -> IllegalMove:
    options = (
        {tile for meaning in readings(row)[0].meanings for tile in stood_for(row, meaning)} for row in turn.table
    )
    tiles = next(sorted(option) for option in options if unpaid in option)
    # Only in a group would another colour do as well.
    tiles = [tile for tile in tiles if tile.number == unpaid.number and (tile == unpaid or not turn.played[tile])]
    rows = [(index, row) for index, row in enumerate(turn.working) if row not in turn.table]
    jokers = [Place(index, column) for index, row in rows for column, tile in enumerate(row) if tile.joker]
    return refusals.JOKER_NEEDS_ITS_TILE.broken(*jokers, tiles=[*map(spoken, tiles)])
