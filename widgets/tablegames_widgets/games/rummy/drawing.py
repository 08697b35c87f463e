"""Rummy tiles. Each colour has a shape of its own under the number, so that nobody needs to see the colour."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.rummy.notation import read_table, read_tiles
from tablegames.rummy.state import View
from tablegames.rummy.tiles import Tile, spoken, spoken_row
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.rummy")
INKS = {"R": "#bf2a20", "K": art.INK, "B": "#1657b8", "G": "#17733a"}
SHAPES = {
    "R": "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0z",
    "K": "M-4.5 -4.5h9v9h-9z",
    "B": "M0 -5.5L6 5H-6z",
    "G": "M-1.8 -5.5h3.6v3.7h3.7v3.6h-3.7v3.7h-3.6v-3.7h-3.7v-3.6h3.7z",
}
TALL = 1.36
"""A tile's height over its width."""


def _joker_face() -> Node:
    rays = [
        el("path", d="M-3 -11L0 -17.5L3 -11z", fill="#c9801a", transform=f"rotate({turn})")
        for turn in range(0, 360, 45)
    ]
    return [
        rays,
        el("circle", r=11.5, fill=art.GOLD, stroke=art.INK, stroke_width=1.4),
        [el("circle", cx=x, cy=-3, r=1.6, fill=art.INK) for x in (-4, 4)],
        el("path", d="M-6 2.5q6 7 12 0", fill="none", stroke=art.INK, stroke_width=1.6, stroke_linecap="round"),
    ]


@cache
def tile_art(tile: Tile, width: float) -> Node:
    if tile.joker:
        face = _joker_face()
    else:
        shape = el("path", d=SHAPES[tile.colour], fill=INKS[tile.colour], transform="translate(0 15) scale(1.25)")
        face = [art.text(tile.number, 0, -9, 26, INKS[tile.colour], bold=True), shape]
    return [art.slab(width, width * TALL, width * 0.14), el("g", face, transform=f"scale({width / 40:.3f})")]


def piece(tile: Tile, width: float = 46) -> Piece:
    return Piece(tile_art(tile, width), width, width * TALL, spoken(tile))


def rack_art(box: Box, rows: int) -> Node:
    """A wooden stand with a ledge under each row."""
    pitch = (box.height - 8) / rows
    ledges = [
        Box(box.x + 3, box.y + (row + 1) * pitch - 1, box.width - 6, 6).rect(rx=3, fill="#b98a57")
        for row in range(rows)
    ]
    return [box.rect(rx=8, fill="#553520", stroke=art.WOOD_LIGHT, stroke_width=2), ledges]


def rack_scene(tiles: Sequence[Tile], narrow: bool, ringed: Sequence[int] = ()) -> Scene:
    """A rack on its own. The tiles at the indexes in `ringed` stand out."""
    width, step = (384, 44) if narrow else (600, 40)
    rows = ceil(len(tiles) / ((width - 24) // step))
    columns, pitch = ceil(len(tiles) / rows), step * TALL + 12
    scene = Scene(width, rows * pitch + 12, _("A rack: {tiles}.", tiles=spoken_row(tiles)))
    scene.back(rack_art(Box(2, 2, width - 4, scene.height - 4), rows))
    for index, tile in enumerate(tiles):
        row, column = divmod(index, columns)
        x = width / 2 + (column - (columns - 1) / 2) * step
        y = (row + 0.5) * pitch + (1 if index in ringed else 7)
        if index in ringed:
            scene.back(Box.around(x, y + 1, step + 1, (step - 6) * TALL + 10).rect(rx=7, fill=art.GOLD))
        scene.piece(str(tile), x, y, tile_art(tile, step - 6))
    return scene


def set_up(dealt: View) -> Scene:
    """A rack for each player, one of them seen from the front, and the pool."""
    players, size, pitch = len(dealt.sizes), len(dealt.rack), 64
    words = _("{players} racks of {size} tiles, and {pool} tiles face down in the pool.")
    scene = Scene(400, players * pitch + 104, words(players=players, size=size, pool=dealt.pool))
    back = art.slab(23, 23 * TALL, 3, art.IVORY_EDGE, "#a2946f")
    scene.back(art.table(scene.width, scene.height))
    for seat in range(players):
        top = 18 + seat * pitch
        label = _("{name}: {size} tiles", name=player_name(seat), size=size)
        scene.back(art.text(label, 20, top + 8, 14, anchor="start"), rack_art(Box(18, top + 18, 364, 43), 1))
        for column, tile in enumerate(dealt.rack):
            scene.piece("dealt", 37.5 + column * 25, top + 37, back if seat else tile_art(tile, 23))
    top = 20 + players * pitch
    scene.back(art.text(_("Pool: {count} tiles, face down", count=dealt.pool), 20, top + 8, 14, anchor="start"))
    for index in range(dealt.pool):
        layer, column = divmod(index, 20)
        scene.piece("pool", 36 + column * 16.5 + layer * 4, top + 38 + layer * 4, back, turn=index * 37 % 31 - 15)
    return scene


def picture() -> Scene:
    scene = Scene(480, 320, _("Runs and groups of numbered tiles on a table, and a rack with a joker."))
    scene.back(art.table(480, 320), rack_art(Box(28, 214, 424, 84), 1))
    corners = ((62, 66), (316, 66), (84, 150), (270, 150))
    for (x, y), row in zip(corners, read_table("R3 R4 R5 R6, K9 B9 G9, G11 * G13, R1 K1 B1 G1"), strict=True):
        for column, tile in enumerate(row):
            scene.piece(str(tile), x + column * 48, y, tile_art(tile, 46))
    for column, tile in enumerate(read_tiles("R7 K4 K5 B2 B12 G6 G8 *")):
        scene.piece(str(tile), 65 + column * 50, 256, tile_art(tile, 46))
    return scene
