"""The checkerboard and its pieces."""

from functools import cache

from tablegames.checkers.state import BLACK, CELL, CELLS, WHITE, Cell, State, squares_in
from tablegames.core.text import Catalog, Message
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.runtime.markup import Node, Trusted, el, write

_ = Catalog("tablegames_widgets.games.checkers")
SIDE, BORDER = 68, 16
SIZE = 8 * SIDE + 2 * BORDER
LIGHT, DARK = "#ecdcb9", "#8a5d3b"
CROWN = "M-14 7l-3-17 9.5 7.5L0-15l7.5 12.5 9.5-7.5-3 17z"
PIECE_NAMES = {
    (BLACK, False): _("black man"),
    (BLACK, True): _("black king"),
    (WHITE, False): _("white man"),
    (WHITE, True): _("white king"),
}


def box_of(cell: Cell, seat: int = BLACK) -> Box:
    """Where a square is drawn, with `seat` at the bottom."""
    row, column = (7 - cell.row, 7 - cell.column) if seat == BLACK else cell
    return Box(BORDER + column * SIDE, BORDER + row * SIDE, SIDE, SIDE)


@cache
def empty_board(seat: int) -> Node:
    """The board with `seat` at the bottom. It is the same in every frame and language, so it is written once."""
    boxes = {square: box_of(cell, seat) for square, cell in CELL.items()}
    parts = [
        art.frame(SIZE, SIZE),
        Box(BORDER, BORDER, 8 * SIDE, 8 * SIDE).rect(
            fill=LIGHT, stroke="#3d2513", stroke_width=4, paint_order="stroke"
        ),
        [box.rect(fill=DARK) for box in boxes.values()],
        [art.text(square, box.x + 2, box.y + 10, 16, "#fff", anchor="start") for square, box in boxes.items()],
    ]
    return Trusted(write(parts, "en"))


@cache
def piece_art(seat: int, king: bool) -> Node:
    crown = el("path", d=CROWN, fill=art.GOLD, stroke="#5c4200", stroke_width=1.5, stroke_linejoin="round")
    return Trusted(write([art.disc(25, dark=seat == BLACK), crown if king else None], "en"))


def occupant(state: State, cell: Cell) -> tuple[int, bool] | None:
    """The side of the piece on a square, and whether it is a king."""
    for seat in (BLACK, WHITE):
        if state.pieces(seat) & cell.bit:
            return seat, bool(state.kings & cell.bit)
    return None


def square_label(state: State, cell: Cell) -> Message:
    if cell.square is None:
        return _("Light square {name}", name=str(cell))
    piece = occupant(state, cell)
    return _("Square {number}: {piece}", number=cell.square, piece=PIECE_NAMES[piece] if piece else _("empty"))


def position_scene(state: State, seat: int = BLACK, prefix: str = "") -> Scene:
    """The board and its pieces, with no places yet. `prefix` is what their names will start with."""
    black, white = (squares_in(state.pieces(side)) or _("none") for side in (BLACK, WHITE))
    scene = Scene(SIZE, SIZE, _("Checkerboard. Black: {black}. White: {white}.", black=black, white=white))
    scene.back(empty_board(seat))
    for cell in CELLS:
        if piece := occupant(state, cell):
            x, y = box_of(cell, seat).centre
            scene.piece(f"side-{piece[0]}", x + 4, y + 4, piece_art(*piece), on=f"{prefix}{cell}")
    return scene


def picture() -> Scene:
    """A corner of a game: a black king among white men."""
    scene = Scene(6 * SIDE + 2 * BORDER, 4 * SIDE + 2 * BORDER, _("Black and white pieces on a checkerboard."))
    scene.back(art.frame(scene.width, scene.height))
    pieces = {(0, 1): WHITE, (0, 5): WHITE, (1, 2): WHITE, (1, 4): WHITE, (2, 3): BLACK, (3, 0): BLACK, (3, 4): BLACK}
    for row in range(4):
        for column in range(6):
            box = box_of(Cell(row, column), WHITE)
            scene.back(box.rect(fill=DARK if (row + column) % 2 else LIGHT))
            if (row, column) in pieces:
                scene.piece("piece", *box.centre, piece_art(pieces[row, column], row == 2))
    return scene
