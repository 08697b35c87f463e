from tablegames.backgammon.state import BAR, CHECKERS, OFF, Action

START = "-b----E-C---eE---c-e----B-"
OPTIONS = [{}, {"cube": False}, {"match_to": 3}, {"match_to": 2, "cube": False}]
SHORT_GAME = {"position": "XGID=-AAB-AA-A--------a-aba-aa-:0:0:1:00:0:0:0:0:10", "cube": False}
STRAY_MOVES = ["roll", "pass", "double", "take", "drop", "24/23", "6/5", "bar/24", "1/off", "8/13", "6/6", "off/3"]
BAD_POSITIONS = [
    (f"XGID={START}:0:0:1", "ten fields"),
    (f"XGID={START}-:0:0:1:00:0:0:0:0:10", "26 characters"),
    ("XGID=-b----F-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", "15 checkers at most.*16"),
    ("XGID=-b----?-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", "no count of checkers"),
    ("XGID=Ab----D-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", "wrong bar"),
    ("XGID=-b----------e----c-e------:0:0:1:00:0:0:0:0:10", "already over"),
    ("XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10", "shut out"),
    (f"XGID={START}:0:0:1:71:0:0:0:0:10", "71.*not a roll"),
    (f"XGID={START}:1:1:1:B:0:0:0:0:10", "beaver"),
    (f"XGID={START}:-1:0:1:00:0:0:0:0:10", "the cube must"),
    (f"XGID={START}:1:2:1:00:0:0:0:0:10", "owner"),
    (f"XGID={START}:0:0:2:00:0:0:0:0:10", "the turn"),
    (f"XGID={START}:0:0:0:31:0:0:0:0:10", "opening throw"),
    (f"XGID={START}:0:0:1:00:x:0:0:0:10", "a score"),
    (f"XGID={START}:0:0:1:00:5:0:0:5:10", "already won"),
    (f"XGID={START}:0:0:1:00:1:0:1:5:10", "Crawford game only"),
    (f"XGID={START}:0:0:1:00:0:0:0:500:10", "length of the match"),
    (f"XGID={START}:1:-1:1:D:0:0:0:0:10", "may not double"),
    (f"XGID={START}:0:0:1:31:0:0:0:0:10:L6", "dice left"),
]


def check_pieces(game, before, after):
    assert [sum(side) for side in after.sides] == [CHECKERS, CHECKERS]
    assert min(min(side) for side in after.sides) == 0
    assert not any(after.sides[0][point] and after.sides[1][BAR - point] for point in range(1, BAR))
    if before.result is None:
        assert after.sides[1 - before.turn][OFF] == before.sides[1 - before.turn][OFF]
        assert 0 <= before.pips[before.turn] - after.pips[before.turn] <= 6


def pick(match, rng):
    """Uniform play would double and drop within a turn or two, and never reach the bear-off."""
    moves = match.legal_moves()
    return rng.choices(moves, [{Action.DOUBLE: 0.04, Action.DROP: 0.3}.get(move, 1) for move in moves])[0]


def may_be_unlisted(move):
    """A hop of two pips or more may be made with several dice."""
    start, _, end = move.replace("bar", "25").replace("off", "0").partition("/")
    return bool(end) and int(start) - int(end) > 1
