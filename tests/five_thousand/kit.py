from tablegames.five_thousand.scoring import points
from tablegames.five_thousand.state import BANK, Ending

OPTIONS = [
    {},
    {"goal": 2000, "opening": 0, "big_sets": False},
    {"goal": 1500, "players": 3, "last_round": True},
    {"goal": 1000, "opening": 350, "exact": True},
    {"goal": 1000, "players": 6, "exact": True, "last_round": True},
]
SHORT_GAME = {"goal": 1500}
STRAY_MOVES = ["roll", "bank", "keep", "keep 1", "keep 5", "keep 15", "keep 2", "keep 222", "keep 2345", "keep 12345"]
BAD_POSITIONS = [
    ("", "needs its scores"),
    ("hello", "unknown or repeated"),
    ("scores 0 0; scores 0 0", "unknown or repeated"),
    ("scores 0", "2 to 6 players"),
    ("scores 0 0 0 0 0 0 0", "2 to 6 players"),
    ("scores 0 125", "multiples of 50"),
    ("scores 0 -50", "multiples of 50"),
    ("scores 0 0; player 3", "from 1 to 2"),
    ("scores 0 0; thrown 12347", "No die shows “7”"),
    ("scores 0 0; thrown 123456", "only five dice"),
    ("scores 0 0; aside 1; thrown 155", "this position has 4"),
    ("scores 0 0; aside 111 555", "this position has 6"),
    ("scores 0 0; aside 12", "cannot have been set aside"),
    ("scores 0 0; aside 111; points 300", "worth 1000"),
    ("scores 0 0; left 12345", "only after others"),
    ("scores 0 0; thrown 22346", "would be over"),
    ("scores 5000 5000", "only one player"),
]


def pick(match, rng):
    """Banks more often than not, so that games stay short."""
    moves = match.legal_moves()
    return BANK if BANK in moves and rng.random() < 0.5 else rng.choice(moves)


def check_pieces(game, before, after):
    gained = sum(after.scores) - sum(before.scores)
    if after.seat != before.seat:
        past = after.previous
        assert len(past.table + "".join(past.aside)) == 5
        assert gained == after.scores[before.seat] - before.banked == (past.ending is Ending.BANKED) * before.points
        assert (after.points, after.aside, after.table) == (0, (), "")
        return
    assert after.scores == before.scores
    in_the_air = after.dice_to_throw if after.throwing else 0
    assert len(after.table + "".join(after.aside)) + in_the_air == 5
    assert after.points - before.points == (points(after.aside[-1], game.big_sets) if before.must_keep else 0)
