"""Moves and positions as text.

A tile is a colour (Red, blacK, Blue, Green) and a number: `R5`. A joker is `*`, or `*R6` to name its tile. Commas part
the sets of a table. A run without jokers may be written in any order.

    draw, pass          Instead of laying.
    R5>new   R5>2       A tile from the rack starts a set, or joins set 2 where it fits best.
    R5>2.1              It joins set 2, in the first place.
    2.4>3.1   2.4>rack  The fourth tile of set 2 goes to another place, to `new`, or back to the rack.
    reset               Puts everything back as the turn began.
    end                 Ends the turn, if the table is right.
    lay R3 R4 R5, ...   A whole turn, as the table that it leaves.
    2.4>new; 2.4>3      Several steps at once, as when a set is split.

A position is the racks, in the order of the seats, and then any of these fields, each after a semicolon:

    R6 K2 * / B1 G9; table R3 R4 R5, K7 B7 G7; opened 1; seat 0; pool none

    table    The sets as the turn began.
    working  The table now, in the middle of a turn. The tiles that it adds are no longer on the rack.
    opened   The seats that have opened, counted from 0, or `none`. Without it: all if there is a table, else none.
    seat     Who is on turn. Without it, seat 0.
    pool     Without it, every tile not named. With it, those tiles are out of the game: `pool none` is an empty pool.
    passes   How many players in a row have passed.
    hand     The number of this hand, from 1.
    scores   Points from earlier hands.

A rack with no tiles is `none`.
"""

import re
from collections import Counter

from tablegames.core.errors import BadInput, quoted
from tablegames.core.fields import read_fields
from tablegames.core.game import check_seats
from tablegames.core.text import Catalog
from tablegames.rummy.state import MAX_PLAYERS, MIN_PLAYERS, Lay, Move, Place, Shift, State, write_table, write_tiles
from tablegames.rummy.tiles import (
    COLOURS,
    COPIES,
    JOKER,
    NUMBERS,
    Table,
    Tile,
    Tiles,
    faces,
    full_set,
    readings,
    settled,
)
from tablegames.rummy.turns import faults

_ = Catalog("tablegames.rummy")
FIELDS = ("table", "working", "opened", "seat", "pool", "passes", "hand", "scores")
WORDS: tuple[Move, ...] = ("draw", "pass", "end", "reset")
_PLACE = r"([1-9][0-9]{0,2})(?:\.([1-9][0-9]{0,2}))?"


def _read_row(text: str) -> Tiles:
    row = []
    for word in re.findall(r"\*?[A-Z][0-9]+|\*|[^\s*]+", text.upper()):
        found = re.fullmatch(rf"(\*?)([{COLOURS}])([0-9]{{1,2}})", word)
        if word != "*" and (not found or int(found[3]) not in NUMBERS):
            problem = _("{text} is not a tile. Write R, K, B or G and a number from 1 to 13, or * for a joker.")
            raise BadInput(problem(text=quoted(word)))
        row.append(Tile(found[2], int(found[3]), bool(found[1])) if found else JOKER)
    return tuple(row)


def _is_none(text: str) -> bool:
    return text.strip().lower() == "none"


def read_tiles(text: str) -> Tiles:
    """Loose tiles, such as a rack. A joker stands for nothing there, so `*R6` is two tiles."""
    return () if _is_none(text) else _read_row(text.replace(",", " ").replace("*", " * "))


def read_table(text: str) -> Table:
    return () if _is_none(text) else tuple(filter(None, map(_read_row, text.split(","))))


def read_valid_table(text: str) -> Table:
    table = read_table(text)
    for fault in filter(None, faults(table)):
        raise BadInput(_("The table is not valid. {cause}", cause=fault.message))
    return tuple(settled(row, readings(row)[0]) for row in table)


def check_copies(tiles: Counter[Tile], jokers: int) -> None:
    for tile, count in tiles.items():
        if tile.joker and count > jokers:
            raise BadInput(_("Too many jokers: {count} are named, but jokers is {limit}.", count=count, limit=jokers))
        if not tile.joker and count > COPIES:
            raise BadInput(
                _("There are only two copies of {tile}, but it is named {count} times.", tile=tile, count=count)
            )


def _place(row: str, column: str | None) -> Place:
    return Place(int(row) - 1, None if column is None else int(column) - 1)


def read_move(text: str) -> Move:
    lowered = text.strip().lower()
    for word in WORDS:
        if lowered == word:
            return word
    if lowered.startswith("lay") and (table := read_table(lowered[3:])):
        return Lay(table)
    found = re.fullmatch(rf"(?:(\*|[a-z][0-9]+)|{_PLACE})>(?:(new|rack)|{_PLACE})", "".join(lowered.split()))
    if not found or not (found[1] or found[3]):
        problem = _("{text} is not a rummy move. Write draw, pass, R5>new, 2.4>1, reset, end, or lay R3 R4 R5.")
        raise BadInput(problem(text=quoted(text)))
    source = read_tiles(found[1])[0] if found[1] else _place(found[2], found[3])
    if found[4]:
        return Shift(source, "new" if found[4] == "new" else "rack")
    return Shift(source, _place(found[5], found[6]))


def read_racks(position: str) -> tuple[Tiles, ...]:
    racks = position.partition(";")[0].split("/")
    if not MIN_PLAYERS <= len(racks) <= MAX_PLAYERS:
        problem = _("{text} is not a rummy position. Start with 2 to 4 racks, as in R6 K2 / B1; table R3 R4 R5.")
        raise BadInput(problem(text=quoted(position)))
    return tuple(map(read_tiles, racks))


def read_position(text: str, players: int, jokers: int, hands: int) -> State:
    racks, fields = read_racks(text), read_fields(text.partition(";")[2], FIELDS)
    check_seats(len(racks), players)
    table = read_valid_table(fields.get("table", ""))
    working = read_table(fields["working"]) if "working" in fields else table
    named = faces(*racks, *working)
    pool = faces(read_tiles(fields["pool"])) if "pool" in fields else faces(full_set(jokers)) - named
    check_copies(named + pool, jokers)
    opened = _numbers(fields, "opened", 0, players - 1, None, tuple(range(players)) if table else ())
    state = State(
        racks=racks,
        pool=tuple(sorted(pool.elements())),
        opened=tuple(seat in opened for seat in range(players)),
        totals=_numbers(fields, "scores", 0, 99_999, players, (0,) * players),
        table=table,
        working=working,
        seat=_numbers(fields, "seat", 0, players - 1, 1, (0,))[0],
        hand=_numbers(fields, "hand", 1, hands, 1, (1,))[0],
        passes=_numbers(fields, "passes", 0, players, 1, (0,))[0],
    )
    _check_possible(state)
    return state


def _check_possible(state: State) -> None:
    turn, mid_turn = state.turn, state.working != state.table
    for tile in faces(*state.table) - faces(*state.working):
        raise BadInput(_("The working table lacks the table's {tile}.", tile=tile))
    if state.working[: turn.locked] != state.table[: turn.locked]:
        raise BadInput(_("Before the opening, the working table must start with the table's sets, unchanged."))
    empty = [seat for seat, rack in enumerate(state.racks) if not rack and not (seat == state.seat and turn.played)]
    if len(empty) > (bool(state.table) and not mid_turn):
        raise BadInput(_("Only a player who has laid their last tile can have an empty rack."))
    if state.passes and (state.pool or (mid_turn and state.passes == len(state.racks))):
        raise BadInput(_("Players pass only when the pool is empty, and a full round of passes ends the hand."))


def _numbers(
    fields: dict[str, str], name: str, low: int, high: int, count: int | None, default: tuple[int, ...]
) -> tuple[int, ...]:
    if name not in fields:
        return default
    words = [] if _is_none(fields[name]) else fields[name].replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,5}", word) and low <= int(word) <= high for word in words):
        raise BadInput(_("{name} takes whole numbers from {low} to {high}.", name=name, low=low, high=high))
    if count is not None and len(words) != count:
        raise BadInput(_.plural("{name} takes one number.", "{name} takes {count} numbers.", count, name=name))
    return tuple(map(int, words))


def write_position(state: State, jokers: int) -> str:
    whole = sum(map(len, (*state.racks, *state.working, state.pool))) == len(full_set(jokers))
    opened = " ".join(str(seat) for seat, done in enumerate(state.opened) if done)
    fields = {
        "table": write_table(state.table),
        "working": write_table(state.working) if state.working != state.table else "",
        "opened": opened or ("none" if state.table else ""),
        "seat": str(state.seat),
        "pool": "" if whole else write_tiles(state.pool) or "none",
        "passes": str(state.passes or ""),
        "hand": str(state.hand) if state.hand > 1 else "",
        "scores": " ".join(map(str, state.totals)) if any(state.totals) else "",
    }
    racks = " / ".join(write_tiles(rack) or "none" for rack in state.racks)
    return "; ".join([racks, *(f"{name} {value}" for name, value in fields.items() if value)])
