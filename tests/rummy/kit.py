import re

from tablegames.core.advice import Level, strategy_for
from tablegames.rummy.state import result_of
from tablegames.rummy.tiles import faces, full_set, readings

OPTIONS = [{}, {"players": 4, "jokers": 4}, {"players": 3, "first": 2, "jokers": 0}, {"opening": 0, "hands": 2}]
PLAYOUTS = 1
SHORT_GAME = {"position": "R6 K7 B7 G7 * / K1 B2 G13; table R4 R5 R6 R7 R8"}
STRAY_MOVES = ["draw", "pass", "end", "reset", "R5>new", "*>1", "1.1>rack", "1.1>new", "40.1>1", "lay R1 K2 B3"]
BAD_POSITIONS = [
    ("R1 R2", "not a rummy position"),
    ("R14 / K1", "R14. is not a tile"),
    ("Y3 / K1", "Y3. is not a tile"),
    ("R1 R1 / R1", "two copies of R1"),
    ("R1 R1 / K1; pool R1", "two copies of R1"),
    ("* * / *", "Too many jokers"),
    ("R1 / K1; table R2 R3", "at least three tiles"),
    ("R1 / K1; table R2 R3 K4", "neither a run nor a group"),
    ("R1 / K1; table R2 R3 R4; working R2 R3", "lacks the table's R4"),
    ("R1 / K1; table R2 R3 R4; working R2 R3 R4 R5; opened 1", "Before the opening"),
    ("R1 / none", "empty rack"),
    ("R1 / K1; passes 1", "pool is empty"),
    ("R1 / K1; seat 2", "seat takes whole numbers from 0 to 1"),
    ("R1 / K1; hand 2", "hand takes whole numbers from 1 to 1"),
    ("R1 / K1; scores 5", "scores takes 2 numbers"),
    ("R1 / K1; colour red", "unknown or repeated"),
]


def check_pieces(game, before, after):
    assert faces(*after.racks, *after.working, after.pool) == faces(full_set(game.jokers))
    assert all(map(readings, after.table))
    assert faces(*after.table) <= faces(*after.working)
    assert before.hand != after.hand or faces(*before.table) <= faces(*after.table)


def reshuffled(game, state, seat, rng):
    if result_of(state):
        return state
    hidden = [*state.pool, *(tile for holder, rack in enumerate(state.racks) if holder != seat for tile in rack)]
    rng.shuffle(hidden)
    racks = tuple(
        rack if holder == seat else tuple(hidden.pop() for _ in rack) for holder, rack in enumerate(state.racks)
    )
    return state._replace(racks=racks, pool=tuple(sorted(hidden)))


PLANNED = {}
"""The next move in each state on the way through a lay, so that the lay is worked out once."""


def pick(match, rng):
    """Mostly follows a lay through, with stray shifts on the way."""
    state = match.state
    if rng.random() < 0.03:
        return rng.choice(match.legal_moves())
    if state.working == state.table and rng.random() < 0.15:
        return "draw" if state.pool else "pass"
    if (match.game, state) not in PLANNED:
        step = state
        for move in strategy_for(match.game).choose(match.view(match.seat), Level.STRONG, rng):
            PLANNED[match.game, step], step = move, match.game.apply(step, move)
    return PLANNED[match.game, state]


def may_be_unlisted(move):
    return bool(re.search(r">\d+\.\d+", move))
