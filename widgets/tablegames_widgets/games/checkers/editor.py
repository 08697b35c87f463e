"""Setting up checkers: choose a piece, and tap squares."""

from collections.abc import Callable

from tablegames.checkers.draft import PIECES, CheckersDraft
from tablegames.checkers.notation import SIDE_NAMES
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import CELLS
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Words
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import AT, ERASE, ERASER, FLIP, TO_PLAY, Editor, Field, Group, Key
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.checkers import drawing

_ = Catalog("tablegames_widgets.games.checkers")


def _square(place: str) -> int:
    if not place.isdecimal():
        raise BadInput(_("Pieces stand on the dark squares only."))
    return int(place)


class CheckersEditor(Editor[Checkers, CheckersDraft]):
    draft_type = CheckersDraft
    how = _("Choose a piece, then tap dark squares. Tap again to take it off, or drag it.")
    brush = "b"

    def keys(self, narrow: bool) -> list[list[Key]]:
        pieces: dict[str, Piece] = {
            name: Piece(drawing.piece_art(*kind), 50, 52, drawing.PIECE_NAMES[kind]) for name, kind in PIECES.items()
        }
        return [[Key(name, piece, name == self.brush) for name, piece in {**pieces, ERASE: ERASER}.items()]]

    def pick(self, key: str) -> None:
        self.brush = key

    def draw(self, narrow: bool) -> Scene:
        state = self.draft.state
        scene = drawing.position_scene(state, self.side, AT)
        for cell in CELLS:
            box, label = drawing.box_of(cell, self.side), drawing.square_label(state, cell)
            scene.place(f"{AT}{cell}", box, label, drag=cell.square in self.draft.pieces, radius=3)
        return scene

    def tap(self, place: str) -> None:
        was = self.draft.pieces.pop(_square(place), None)
        for piece in PIECES:
            if was != piece == self.brush:
                self.draft.pieces[_square(place)] = piece

    def drag(self, place: str, onto: str) -> None:
        if piece := self.draft.pieces.pop(_square(place), None):
            self.draft.pieces[_square(onto)] = piece

    def seats(self) -> dict[int, Words]:
        return dict(enumerate(SIDE_NAMES))

    def tools(self) -> dict[Words, Callable[[], None]]:
        return {FLIP: self.flip}

    def fields(self) -> list[Group]:
        draft = self.draft
        squares: dict[int | None, Words] = {None: _("no")}
        squares |= {each: _("Square {number}", number=each) for each in draft.squares(draft.seat)}
        turn = Field(draft, "seat", TO_PLAY, self.seats())
        return [Group(None, [turn, Field(draft, "jumping", _("In mid-jump"), squares)])]


EDITOR = CheckersEditor
