OPTIONS = [
    {},
    {"rounds": 5, "busto": False, "passing_start": False},
    {"players": 3, "rounds": 3, "wild_aces": True},
    {"players": 6, "rounds": 2},
]
STRAY_MOVES = ["stand", "hold 9", "hold KK", "hold AAA", "hold TJQK", "hold 9TJQK"]
BAD_POSITIONS = [
    ("", "needs its scores"),
    ("hello", "unknown or repeated"),
    ("scores 0", "2 to 6 players"),
    ("scores 0 x", "takes numbers"),
    ("scores 2 0; round 2 of 3", "do not fit"),
    ("scores 0 0; round 2 of 3", "do not fit"),
    ("scores 2 1; round 4 of 3", "no round 4"),
    ("scores 0 0; first 2", "from 0 to 1"),
    ("scores 1 0; first 1; hands AAAAA 99999", "winners have scored"),
    ("scores 0 0; dice 9TJQ7", "No die shows “7”"),
    ("scores 0 0; dice 9TJQ", "has 4"),
    ("scores 0 0; hands 9TJQKA", "has 6"),
    ("scores 0 0; dice 9TJQK; throws 4", "from 1 to 3"),
    ("scores 0 0; throws 2", "needs its “dice”"),
    ("scores 0 0; dice 9TJQK; throws 2; held AA", "Held dice"),
    ("scores 0 0; dice 9TJQK; held K", "Held dice"),
    ("scores 1 0; hands AAAAA 99999; dice KKKKK", "more hands"),
    ("scores 0 1; hands AAAAA 99999", "winners have scored"),
]


def check_pieces(game, before, after):
    assert all(len(hand.dice) == 5 and 1 <= hand.throws <= 3 for hand in after.hands)
    assert len(after.turn.dice) == (5 if after.turn.throws else 0)
    mover = after.turn if (after.round, after.hands) == (before.round, before.hands) else after.last_hand
    assert mover.throws == before.turn.throws + before.throwing
    staying = before.turn.held if before.throwing else range(len(before.turn.dice))
    assert all(mover.dice[place] == before.turn.dice[place] for place in staying)
    winners = after.previous.winners if after.round > before.round or after.over else ()
    assert after.scores == tuple(score + (seat in winners) for seat, score in enumerate(before.scores))
