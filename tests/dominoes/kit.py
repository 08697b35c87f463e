from tablegames.dominoes.state import TILES

OPTIONS = [
    {},
    {"players": 3, "draw_until_playable": True},
    {"players": 4},
    {"players": 6, "target": 25},
    {"target": 30},
    {"partners": True},
    {"partners": True, "target": 40},
]
STRAY_MOVES = ["draw", "pass", "6-6", "0-0", "6-3", "4-1", "5-2"]
BAD_POSITIONS = [
    ("6-6 6-5", "not a dominoes position"),
    ("6-7 / 1-0", "not a tile"),
    ("6-5 / 5-6", "only one 6-5"),
    ("6-5 / 1-0; line 0-1", "only one 1-0"),
    ("6-5 / 1-0; stock 6-5", "only one 6-5"),
    ("6-5 / 1-0; line 2-3 4-3", "2-3 and 4-3 do not match"),
    ("6-5 / 1-0; line [2-3] [3-4]", "one tile can have led"),
    ("6-5 / 1-0; line 2-3 3-4* 4-4", "at an end"),
    ("6-5 / none", "empty hand"),
    ("none / none; line 6-6", "empty hand"),
    ("6-5 / 1-1; seat 0", "seat 1 must lead"),
    ("6-5 / 1-0; line 6-6; seat 2", "seat takes one number from 0 to 1"),
    ("6-5 / 1-0; scores 4", "scores takes 2 numbers"),
    ("6-5 / 1-0; colour red", "unknown or repeated"),
]


def all_tiles(state):
    return sorted([*state.stock, *sum(state.hands, ()), *(tile.upright for tile in state.line.tiles)])


def check_pieces(game, before, after):
    assert all_tiles(after) == sorted(TILES)
    assert [tile.second for tile in after.line.tiles[:-1]] == [tile.first for tile in after.line.tiles[1:]]


def reshuffled(game, state, seat, rng):
    if state.hand_over:
        return state
    hidden = sorted(state.stock.union(*(hand for holder, hand in enumerate(state.hands) if holder != seat)))
    rng.shuffle(hidden)
    hands = tuple(
        hand if holder == seat else tuple(hidden.pop() for _ in hand) for holder, hand in enumerate(state.hands)
    )
    return state._replace(hands=hands, stock=frozenset(hidden))
