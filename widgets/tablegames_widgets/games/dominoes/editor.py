"""Setting up dominoes: choose a hand or an end of the line, and tap tiles."""

from collections.abc import Callable
from functools import partial

from tablegames.core.text import Catalog, Words, verbatim
from tablegames.dominoes.draft import DominoesDraft
from tablegames.dominoes.notation import read_tile
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import ENDS, TILES, End, Line, Tile, partner_of
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import AT, TO_PLAY, Field, Group, Key
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.board.trays import FACE_DOWN, Tray, TrayEditor, face_down, inner_width, marked, opening, taking
from tablegames_widgets.games.dominoes.drawing import draw_line, tile_art, tile_name
from tablegames_widgets.games.dominoes.layout import LARGE_HALF, arrange
from tablegames_widgets.runtime.markup import el

_ = Catalog("tablegames_widgets.games.dominoes")
LINE, LINE_NAME = "line", _("The line")
END_NAMES = {"left": _("Left end"), "right": _("Right end")}
IN_HAND, ON_KEY = 29, 25


def _standing(tile: Tile) -> Piece:
    return Piece(tile_art(tile, IN_HAND), IN_HAND, 2 * IN_HAND, tile_name(tile))


def _lying(tile: Tile) -> Piece:
    return Piece(el("g", tile_art(tile, ON_KEY), transform="rotate(-90)"), 2 * ON_KEY, ON_KEY, tile_name(tile))


def _depth(line: Line, width: float) -> float:
    """The height in which a line keeps its full size."""
    layout = arrange(line, Box(0, 0, width, 10 * width))
    boxes = [each.box for each in (*layout.tiles, *layout.spaces.values())]
    return max(2 * LARGE_HALF, max(box.y + box.height for box in boxes) - min(box.y for box in boxes))


class DominoesEditor(TrayEditor[Dominoes, DominoesDraft]):
    draft_type = DominoesDraft
    how = _("Tap a + to choose a hand or an end, then tap tiles to add. Tap a tile on the table to take it off.")
    slot = (39, 66)
    chosen = LINE
    end: End = "right"

    def keys(self, narrow: bool) -> list[list[Key]]:
        placed, columns = self.draft.placed(), 7 if narrow else 10
        keys = [Key(str(tile), _lying(tile), spent=str(tile) in placed) for tile in sorted(TILES, reverse=True)]
        return [keys[first : first + columns] for first in range(0, len(keys), columns)]

    def trays(self, narrow: bool) -> list[Tray]:
        draft = self.draft
        title = verbatim("{line} · {stock}", line=LINE_NAME, stock=_("Stock: {count}", count=draft.stock(self.game)))
        laid, depth = list(map(_standing, draft.line.tiles)), _depth(draft.line, inner_width(narrow))
        trays = [Tray(LINE, title, laid, len(TILES) + 1, painter=self._line, depth=depth)]
        for (seat, name), player in zip(self.seats().items(), draft.players, strict=True):
            pieces = [_standing(read_tile(each)) for each in player.tiles]
            if player.unknown:
                pieces.append(face_down(tile_art(None, IN_HAND), IN_HAND, 2 * IN_HAND, player.unknown))
            trays.append(Tray(f"hand-{seat}", marked(name, seat == draft.seat), pieces, len(TILES) + 1, 0.5))
        return trays

    def put(self, tray: str, key: str) -> None:
        if tray == LINE:
            self.draft.lay(read_tile(key), self.end)
        else:
            player = self.draft.players[int(tray[-1])]
            was_there = key in player.tiles
            self.draft.remove(key)
            player.tiles += [key] * (not was_there)

    def take(self, tray: str, piece: str) -> None:
        if tray != LINE:
            player = self.draft.players[int(tray[-1])]
            if int(piece) < len(player.tiles):
                del player.tiles[int(piece)]
            else:
                player.unknown -= 1
        elif piece in ENDS:
            self.end = "left" if piece == "left" else "right"
        else:
            self.draft.remove(piece)

    def tools(self) -> dict[Words, Callable[[], None]]:
        boxed = self.draft.boxed
        return {_("Return the unused tiles to the stock ({count})", count=len(boxed)): boxed.clear} if boxed else {}

    def fields(self) -> list[Group]:
        draft = self.draft
        stock = [] if self.game.partners else [Field(draft, "no_stock", _("The stock is empty"))]
        groups = [Group(None, [Field(draft, "seat", TO_PLAY, self.seats()), *stock])]
        for (seat, name), player in zip(self.seats().items(), draft.players, strict=True):
            points = Field(player, "score", _("Penalty points"), then=partial(self._share_score, seat))
            score = [points] if self.game.target or player.score else []
            groups.append(Group(name, [Field(player, "unknown", FACE_DOWN, most=len(TILES)), *score]))
        return groups

    def _share_score(self, seat: int) -> None:
        if self.game.partners:
            self.draft.players[partner_of(seat)].score = self.draft.players[seat].score

    def _line(self, scene: Scene, box: Box) -> None:
        line, filling = self.draft.line, self.filling()
        layout, is_chosen = arrange(line, box), filling is not None and filling.name == LINE
        draw_line(scene, layout)
        for laid in layout.tiles:
            scene.place(f"{AT}{LINE}:{laid.tile}", laid.box, taking(LINE_NAME, _standing(laid.tile)))
        for end, space in layout.spaces.items():
            lit = is_chosen and (end == self.end or not line.tiles)
            opening(scene, f"{LINE}:{end}", space.box if line.tiles else box, END_NAMES[end], lit=lit)


EDITOR = DominoesEditor
