"""What the tasks are built from. The learner has seat 0."""

from typing import Any

from tablegames.core.tasks import Goal, PlayTask, once_over, turn_is_over
from tablegames.core.text import Catalog, Message
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.tiles import faces

_ = Catalog("tablegames.rummy")
RIVAL = "K1 B2 G3 R13 G12"
POOL = "G1 R2 B13 K12 G2 K13"
MOST_SHIFTS = 30
LOST = _("That is a lot of moves, and the turn is still not over. Start again from a tidy table.")


def position(rack: str, table: str = "", *, opened: bool = True, rest: str = "") -> dict[str, Any]:
    """A small game: the rival and the pool hold just a few tiles."""
    seats = "0 1" if opened else "1" if table else "none"
    return {"position": f"{rack} / {RIVAL}; table {table}; opened {seats}; pool {POOL}; {rest}"}


def lays(count: int) -> Goal:
    """The turn has ended with at least so many tiles gone from the rack."""
    return lambda match: turn_is_over(match) and len(match.state_at(0).racks[0]) - len(match.state.racks[0]) >= count


def lays_tiles(tiles: str) -> Goal:
    wanted = faces(read_tiles(tiles))
    return lambda match: (
        turn_is_over(match) and wanted <= faces(match.state_at(0).racks[0]) - faces(match.state.racks[0])
    )


def turn_task(*, goal: Goal, miss: Message, solution: str, mistake: str, **fields: Any) -> PlayTask:
    """A task that is judged when the turn ends, however the tiles got there. Moves are parted by spaces."""
    return PlayTask(
        goal=goal,
        slip=once_over(miss),
        miss=LOST,
        moves=MOST_SHIFTS,
        solution=tuple(solution.split()),
        mistake=tuple(mistake.split()),
        **fields,
    )


DREW = _("You drew a tile, but you had tiles to lay.")
