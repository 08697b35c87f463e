OPTIONS = [{}, {"must_capture": False}, {"auto_draw": False}]
SHORT_GAME = {"position": "B:W21,23,28:B6,7,9,10,11,K19"}
STRAY_MOVES = ["11-15", "22-18", "10x19", "19x10", "1-32", "9-a4", "5-5"]
BAD_POSITIONS = [
    ("B:W21", "not a checkers position"),
    ("B:W21:W22", "not a checkers position"),
    ("B:W33:B1", "no square 33"),
    ("B:W9:B9", "9 holds two"),
    ("B:W9,9:B1", "9 holds two"),
    ("B:W20-32:B1", "12 pieces at most"),
    ("B:W21:B30", "crowned"),
    ("B:WQ21:B1", "not a piece"),
    ("B:W:B", "no pieces"),
    ("B:W21:B1:J1", "go on jumping"),
]


def check_pieces(game, before, after):
    mover, rival = before.seat, 1 - before.seat
    assert after.pieces(mover).bit_count() == before.pieces(mover).bit_count()
    assert (before.pieces(rival) ^ after.pieces(rival)).bit_count() <= 1
    assert not after.pieces(rival) & ~before.pieces(rival)
    assert not after.pieces(0) & after.pieces(1)
    assert not after.kings & ~(after.pieces(0) | after.pieces(1))
