"""What a quiet position is worth, by rules of thumb."""

from tablegames.checkers.state import ALL, BIT, CELL, FAR_ROW, Position, mask

MAN, KING = 100, 135
CENTRE = mask([10, 11, 14, 15, 18, 19, 22, 23])
EDGES = mask([4, 5, 12, 13, 20, 21, 28, 29])
FAR_HALF = (mask(range(17, 33)), mask(range(1, 17)))
DOUBLE_CORNERS = mask([1, 5, 28, 32])
ENDGAME_PIECES = 12
_ROW = {BIT[square]: cell.row for square, cell in CELL.items()}
_DISTANCE = {
    BIT[here]: {BIT[there]: max(2, abs(a.row - b.row), abs(a.column - b.column)) for there, b in CELL.items()}
    for here, a in CELL.items()
}


def evaluate(position: Position) -> int:
    """For the mover, in hundredths of a man."""
    mine, theirs, kings, seat = position
    count = (mine | theirs).bit_count()
    extra = mine.bit_count() - theirs.bit_count()
    # An extra piece counts for more as the board empties, so the side that has it trades down.
    score = MAN * extra + int(400 * extra / count)
    score += (KING - MAN) * ((mine & kings).bit_count() - (theirs & kings).bit_count())
    if count > ENDGAME_PIECES:
        return score + _formation(mine, kings, seat) - _formation(theirs, kings, 1 - seat)
    score += _advance(mine & ~kings, seat) - _advance(theirs & ~kings, 1 - seat)
    if extra:
        return score + (_hunt(mine, theirs, kings) if extra > 0 else -_hunt(theirs, mine, kings))
    return score + 5 * ((mine & CENTRE).bit_count() - (theirs & CENTRE).bit_count())


def _formation(pieces: int, kings: int, seat: int) -> int:
    men = pieces & ~kings
    backed = (men & men << 4).bit_count() + (men & men << 5).bit_count()
    placed = 4 * (pieces & CENTRE).bit_count() - 2 * (pieces & EDGES).bit_count()
    return placed + backed + 9 * (men & FAR_ROW[1 - seat]).bit_count() + 2 * (men & FAR_HALF[seat]).bit_count()


def _bits(pieces: int) -> list[int]:
    found = []
    while pieces:
        found.append(pieces & -pieces)
        pieces &= pieces - 1
    return found


def _advance(men: int, seat: int) -> int:
    return 3 * sum(7 - _ROW[man] if seat else _ROW[man] for man in _bits(men))


def _hunt(hunters: int, prey: int, kings: int) -> int:
    """A score for the side that is ahead: for closing in on one piece, hemming it in, and clearing double corners."""
    chasers, empty, fleeing = _bits(hunters & kings), ALL ^ hunters ^ prey, prey & kings
    gap = min((sum(_DISTANCE[target][each] - 7 for each in chasers) for target in _bits(fleeing or prey)), default=0)
    room = ((fleeing << 4 | fleeing << 5 | fleeing >> 4 | fleeing >> 5) & empty).bit_count()
    return -4 * gap - 2 * room - 6 * (fleeing & DOUBLE_CORNERS).bit_count()
