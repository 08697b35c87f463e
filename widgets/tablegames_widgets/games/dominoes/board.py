"""Dominoes: tap a tile and then an end of the line."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tablegames.core.text import Catalog, Message, Words
from tablegames.dominoes.narration import pairs_count
from tablegames.dominoes.notation import read_move, read_tile
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import ENDS, TILES, End, Lay, Line, Move, Tile, View
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import MOVE, GameBoard, move_button
from tablegames_widgets.board.scene import Cue, Scene
from tablegames_widgets.games.dominoes import drawing
from tablegames_widgets.games.dominoes.table import SIDE, DominoesBoardView, TableDrawing
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.dominoes")
DRAW, PASS = _("Draw a tile"), _("Pass")
EITHER_WAY = {str(way): way for tile in TILES for way in (tile, tile.turned)}


def _fitting_ends(line: Line, tile: Tile) -> list[End]:
    return [end for end, number in zip(ENDS, line.ends, strict=False) if number in tile]


def _lay_at(line: Line, tile: Tile, end: End) -> str:
    """The move, naming its end only where the tile would otherwise go elsewhere."""
    lay = line.lay_at(tile, end)
    plain = Lay(lay.tile)
    return str(plain if not line.tiles or line.end_for(plain) == end else lay)


def _lay_on(line: Line, tile: Tile, touched: Tile) -> str:
    """A tile put on a tile of the line. The outermost ones stand for their ends."""
    outer = [end for end, laid in zip(ENDS, (line.tiles[0], line.tiles[-1]), strict=True) if laid.upright == touched]
    fitting = [end for end in outer if end in _fitting_ends(line, tile)]
    if fitting:
        return _lay_at(line, tile, fitting[-1])
    if outer and (len(outer) == len(ENDS) or not set(tile) & set(touched)):
        return _lay_at(line, tile, outer[-1])
    return str(Lay(tile, beside=touched))


class DominoesBoard(GameBoard[Dominoes, Move, View]):
    game_type = Dominoes
    tagline = _("Match the ends, shed your tiles, and work out what your rivals hide.")
    introduced: ClassVar[Mapping[str, str]] = {MOVE + "draw": "draw", MOVE + "pass": "draw"}

    @property
    def rule_set(self) -> Message:  # type: ignore[override]
        return _("Dominoes with no stock, double-six set") if self.game.partners else _("Draw dominoes, double-six set")

    def draw(self, seen: DominoesBoardView) -> Scene:
        return TableDrawing(seen, self._cues(seen), totals=self.game.target is not None).scene

    def controls(self, seen: DominoesBoardView) -> list[Element]:
        passing = move_button(seen, "pass", PASS)
        return [passing] if self.game.partners else [move_button(seen, "draw", DRAW), passing]

    def commentary(self, seen: DominoesBoardView) -> Node:
        count = pairs_count(seen.view, seen.full_names)
        return note("info", el("p", count), data_key="commentary") if count else None

    def tap(self, seen: DominoesBoardView, target: str) -> str | Message | None:
        line = seen.view.line
        if target == "stock":
            return "draw"
        if target in map(str, seen.view.hand):
            self.selected = [] if target in self.selected else [target]
            return None
        if not self.selected:
            return _("Tap one of your tiles first, and then an end of the line.")
        tile = read_tile(self.selected[0])
        for end in ENDS:
            if target == end:
                return _lay_at(line, tile, end)
        if (touched := EITHER_WAY.get(target.rpartition(":")[2])) is None:
            return None
        if target.startswith(SIDE) or not line.tiles:
            return str(Lay(tile, beside=touched))
        return _lay_on(line, tile, touched)

    def drop(self, seen: DominoesBoardView, target: str, onto: str) -> str | Message | None:
        if onto == "stock":
            self.clear()
            return _("Tiles never go back to the stock.")
        return super().drop(seen, target, onto)

    def taps(self, seen: DominoesBoardView, move: str) -> list[str]:
        step, line = read_move(move), seen.view.line
        if not isinstance(step, Lay):
            return ["stock" if step == "draw" else MOVE + step]
        if step.beside:
            sides = (name for name in self.draw(seen).places if name.endswith(f":{step.beside}"))
            return [str(step.tile.upright), next(sides, str(step.beside))]
        return [str(step.tile.upright), step.end or (line.end_for(step) if line.tiles else None) or "right"]

    def spell(self, view: View, moves: Sequence[Move]) -> Words:
        move = moves[0]
        if not isinstance(move, Lay):
            return DRAW if move == "draw" else PASS
        if not view.line.tiles:
            return str(move.tile)
        return _("{tile} against the {number}", tile=move.tile.upright, number=move.tile.first)

    def piece(self, name: str) -> Piece:
        return drawing.loose(None if name == "back" else read_tile(name))

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def _cues(self, seen: DominoesBoardView) -> dict[str, Cue]:
        cues = {str(move.tile.upright): Cue.MOVABLE for move in seen.legal if isinstance(move, Lay)}
        if self.selected:
            chosen, line = self.selected[0], seen.view.line
            ends = (_fitting_ends(line, read_tile(chosen)) or ["right"]) if chosen in cues else []
            cues = {chosen: Cue.SELECTED, **dict.fromkeys(ends, Cue.TARGET)}
        return {**cues, "stock": Cue.MOVABLE} if seen.allows("draw") else cues


BOARD = DominoesBoard
