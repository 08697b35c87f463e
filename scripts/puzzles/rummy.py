"""Tile rummy: the solver finds the lay of most tiles, and what stops it shows the theme."""

from collections.abc import Iterator

from scripts.puzzles import Needed
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle
from tablegames.rummy.shifts import shifts_to
from tablegames.rummy.solver import best_table
from tablegames.rummy.state import Turn
from tablegames.rummy.tiles import Table, faces

WANTED = {
    ("open", 1): 350,
    ("new-set", 1): 250,
    ("add-on", 1): 400,
    ("borrow", 2): 650,
    ("joker-swap", 2): 100,
    ("joker-swap", 3): 100,
    ("rebuild", 3): 400,
}
MOST_GAMES = 150
MOST_ON_THE_TABLE, MOST_IN_THE_RACK, MOST_SHIFTS = 36, 18, 14
"""So that a puzzle fits a phone, and a sitting."""


def size(table: Table) -> int:
    return sum(map(len, table))


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    turn: Turn = match.state.turn
    if (
        size(turn.table) > MOST_ON_THE_TABLE
        or len(turn.rack) > MOST_IN_THE_RACK
        or not (turn.opened or ("open", 1) in needed)
    ):
        return

    def best(table: Table, *, rearrange: bool) -> Table:
        return best_table(turn.rack, table, turn.opened, match.game.settings()["opening"], rearrange)

    most = best(turn.table, rearrange=True)
    if not (tiles := size(most) - size(turn.table)):
        return
    plain = best(turn.table, rearrange=False)
    end = plain if size(plain) == size(most) else most
    if len(shifts := tuple(map(str, shifts_to(turn, end)))) > MOST_SHIFTS:
        return
    broken = [old for old in turn.table if not any(faces(old) <= faces(row) for row in end)]
    jokerless = tuple(row for row in turn.table if not any(tile.joker for tile in row))
    if not turn.opened:
        kind = "open", 1
    elif end is plain:
        kind = "new-set" if len(end) > len(turn.table) else "add-on", 1
    elif _frees_a_joker(turn, end) and size(best(jokerless, rearrange=True)) - size(jokerless) < tiles:
        kind = "joker-swap", 2 if len(broken) <= 1 else 3
    else:
        kind = ("borrow", 2) if len(broken) <= 1 else ("rebuild", 3)
    yield Puzzle(*kind, match.position, ((*shifts, "end"),), {"tiles": tiles} if turn.opened else {})


def _frees_a_joker(turn: Turn, end: Table) -> bool:
    """Whether a set that had a joker now has the same tiles beside another."""
    with_jokers = [
        faces(tile for tile in row if not tile.joker) for row in turn.table if any(tile.joker for tile in row)
    ]
    return any(plain <= faces(row) and not any(tile.joker for tile in row) for plain in with_jokers for row in end)
