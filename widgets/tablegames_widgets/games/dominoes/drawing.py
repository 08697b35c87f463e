"""Tiles, alone and in a line."""

from cmath import phase
from functools import lru_cache
from math import degrees

from tablegames.core.text import Catalog, Message
from tablegames.dominoes.notation import read_line
from tablegames.dominoes.state import Tile
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.dominoes.layout import Laid, Layout, arrange
from tablegames_widgets.runtime.markup import Node, Trusted, el, write

_ = Catalog("tablegames_widgets.games.dominoes")
BRASS, BACK, BACK_EDGE = "#b08a3c", "#d9cdb0", "#a2946f"
RIM = "#6f6650"
"""Dark, so that tiles which touch do not run together."""
LOOSE_HALF = 36


@lru_cache(maxsize=512)
def tile_art(tile: Tile | None, half: float) -> Node:
    """A standing tile with its first number on top, or the back of one. It is the same in every language."""
    width, height = half * 0.96, half * 1.96
    if tile is None:
        inlay = Box.around(0, 0, half * 0.62, half * 1.6).rect(rx=half * 0.08, fill="none", stroke=BACK_EDGE)
        diamond = el("path", d="M0 -.34L.2 0 0 .34-.2 0z", transform=f"scale({half:.1f})", fill=BACK_EDGE)
        return Trusted(write([art.slab(width, height, half * 0.14, BACK, BACK_EDGE), inlay, diamond], "en"))
    parts = [
        art.slab(width, height, half * 0.14, edge=RIM),
        Box.around(0, 0, half * 0.78, half * 0.05).rect(fill="#7d745f"),
        el("circle", r=half * 0.06, fill=BRASS),
        art.pips(tile.first, half * 0.96, y=-half / 2),
        art.pips(tile.second, half * 0.96, y=half / 2),
    ]
    return Trusted(write(parts, "en"))


def tile_name(tile: Tile | None) -> Message:
    return _("Face-down tile") if tile is None else _("Tile {tile}", tile=tile)


def loose(tile: Tile | None) -> Piece:
    return Piece(tile_art(tile, LOOSE_HALF), LOOSE_HALF, 2 * LOOSE_HALF, tile_name(tile))


def draw_line(scene: Scene, layout: Layout) -> None:
    for laid in layout.tiles:
        # Always the same face, turned, so that a tile swings into place from the hand.
        tile = laid.tile.upright
        axis = laid.second - laid.first if tile == laid.tile else laid.first - laid.second
        face = tile_art(tile, round(layout.half, 1))
        scene.piece(str(tile), laid.centre.real, laid.centre.imag, face, turn=round(degrees(phase(axis / 1j))))


def draw_space(scene: Scene, space: Laid, number: int | None) -> None:
    """An open end: the outline of the next tile, and the number that it needs."""
    x, y, width, height = space.box
    outline = Box(x + 2, y + 2, width - 4, height - 4)
    scene.back(outline.rect(rx=5, fill=art.CLOTH_DARK, stroke=art.ON_CLOTH, stroke_width=1.2, stroke_dasharray="4 3"))
    if number is not None:
        scene.back(art.text(number, space.first.real, space.first.imag, 18, art.GOLD, bold=True))


def picture() -> Scene:
    scene = Scene(390, 260, _("A line of dominoes that turns two corners, with its doubles crosswise."))
    scene.back(art.table(scene.width, scene.height))
    line = read_line("0-4 4-4 4-1 1-3 3-2 2-6 [6-6] 6-5 5-4 4-2 2-5 5-5 5-3 3-0")
    draw_line(scene, arrange(line, Box(6, 20, 378, 220)))
    return scene
