"""Moves such as 11-15 and 10x19x28, and positions in PDN's FEN."""

import re
from itertools import pairwise

from tablegames.checkers.moves import Hop, jumps
from tablegames.checkers.state import BIT, BLACK, CELL, FAR_ROW, SQUARE, WHITE, Cell, Move, State, squares_in
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")
SIDE_NAMES = (_("Black"), _("White"))
SIDE_LETTERS = "BW"
MAX_PIECES = 12
_CELL = r"(?:[0-9]{1,3}|[a-h][1-8])"


def move_of(hop: Hop) -> Move:
    return Move(CELL[SQUARE[hop[0]]], CELL[SQUARE[hop[1]]])


def read_cell(text: str) -> Cell:
    if text[0].isalpha():
        return Cell(8 - int(text[1]), "abcdefgh".index(text[0]))
    if int(text) not in CELL:
        raise BadInput(_("There is no square {square}. The squares are numbered 1 to 32.", square=text))
    return CELL[int(text)]


def read_moves(text: str) -> list[Move]:
    spelled = re.sub(r"\s*([-x×:–])\s*", "-", text.lower())
    if not re.fullmatch(rf"{_CELL}(?:-{_CELL})+", spelled):
        raise BadInput(
            _("{text} is not a checkers move. Write a step as 11-15 and a jump as 10x19.", text=quoted(text))
        )
    return [Move(start, end) for start, end in pairwise(map(read_cell, spelled.split("-")))]


def write_position(state: State) -> str:
    """The position as FEN. Part-way through a jump, a fourth field such as J19 names the piece that must go on."""

    def side(seat: int) -> str:
        pieces = (f"{'K' if BIT[square] & state.kings else ''}{square}" for square in squares_in(state.pieces(seat)))
        return SIDE_LETTERS[seat] + ",".join(pieces)

    jumping = f":J{SQUARE[state.jumping]}" if state.jumping else ""
    return f"{SIDE_LETTERS[state.seat]}:{side(WHITE)}:{side(BLACK)}{jumping}"


def read_position(text: str) -> State:
    spelled = "".join(text.upper().split()).strip('".')
    found = re.fullmatch(r"([BW]):([BW])([^:]*):([BW])([^:]*)(?::J([0-9]{1,2}))?(?::H[0-9]+)?(?::F[0-9]+)?", spelled)
    if not found or found[2] == found[4]:
        raise BadInput(_("{text} is not a checkers position. Write one as B:W21,K22:B9,10.", text=quoted(text)))
    lists = {found[2]: found[3], found[4]: found[5]}
    (black, black_kings), (white, white_kings) = (
        _read_side(lists[SIDE_LETTERS[seat]], seat) for seat in (BLACK, WHITE)
    )
    if black & white:
        raise _twice(squares_in(black & white)[0])
    if not black | white:
        raise BadInput(_("The position has no pieces."))
    seat = SIDE_LETTERS.index(found[1])
    mine, theirs = (black, white) if seat == BLACK else (white, black)
    position = (mine, theirs, black_kings | white_kings, seat)
    jumping = read_cell(found[6]).bit if found[6] else 0
    if jumping and not jumps(position, jumping & mine):
        raise BadInput(_("The side to move has no piece on {square} that can go on jumping.", square=found[6]))
    return State(position, jumping)


def _read_side(text: str, seat: int) -> tuple[int, int]:
    pieces = kings = 0
    for item in filter(None, text.split(",")):
        found = re.fullmatch(r"(K?)([0-9]{1,3})(?:-([0-9]{1,3}))?", item)
        if not found or int(found[3] or found[2]) < int(found[2]):
            raise BadInput(_("{text} is not a piece. Write a man as 9 and a king as K9.", text=quoted(item)))
        for square in range(int(found[2]), int(found[3] or found[2]) + 1):
            bit = read_cell(str(square)).bit
            if pieces & bit:
                raise _twice(square)
            if bit & FAR_ROW[seat] and not found[1]:
                raise BadInput(_("A man on {square} would have been crowned. Write it as K{square}.", square=square))
            pieces |= bit
            kings |= bit if found[1] else 0
    if pieces.bit_count() > MAX_PIECES:
        problem = _("A side has {limit} pieces at most, and this position gives one {count}.")
        raise BadInput(problem(limit=MAX_PIECES, count=pieces.bit_count()))
    return pieces, kings


def _twice(square: int) -> BadInput:
    return BadInput(_("Square {square} holds two pieces.", square=square))
