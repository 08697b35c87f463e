"""Draws each thing that the course uses. The games draw their own pieces."""

from functools import lru_cache
from math import cos, pi, sin

from tablegames.core.text import Catalog
from tablegames.course.things import Thing, Things
from tablegames.dominoes.notation import read_tile
from tablegames.rummy.notation import read_tiles
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.dominoes import drawing as dominoes
from tablegames_widgets.games.holdem import drawing as holdem
from tablegames_widgets.games.poker_dice import faces
from tablegames_widgets.games.rummy import drawing as rummy
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.course")
SIZE, MOST_IN_A_ROW, MOST_SHOWN = 48, 10, 30
PAINTS = {"red": "#b5322a", "blue": "#1f56b8", "green": "#1c6a3a"}
# So that the colours differ in shape too.
BADGES = {"red": "M0 -8L8 7H-8z", "blue": "M-7 -7H7V7H-7z", "green": "M-3 -9h6v6h6v6H3v6h-6V3h-6v-6h6z"}
SPANISH_SUITS = {
    "o": ("#9a6c00", "M0 -12A12 12 0 1 0 0 12A12 12 0 1 0 0 -12zM0 -5A5 5 0 1 1 0 5A5 5 0 1 1 0 -5z"),
    "c": ("#b5322a", "M-11 -12H11Q11 1 2 3V9H8V12H-8V9H-2V3Q-11 1 -11 -12z"),
    "e": ("#1f56b8", "M0 -16L3 -11V5H9V8H2V15H-2V8H-9V5H-3V-11z"),
    "b": ("#1c6a3a", "M-2 15L-7 -8Q-7 -15 0 -15Q7 -15 7 -8L2 15z"),
}


@lru_cache(maxsize=512)
def piece(thing: Thing) -> Piece:
    name = thing.name
    match thing.kind:
        case "die":
            return Piece(art.die(thing.total, SIZE), SIZE, SIZE, name)
        case "poker":
            return Piece(faces.die(name, SIZE), SIZE, SIZE, faces.NAMES[name])
        case "roll":
            dice = [at(art.die(face, 36), x, 0) for face, x in zip(thing.pips, (-19, 19), strict=True)]
            return Piece(dice, 84, 36, name)
        case "tile":
            return dominoes.loose(read_tile(name))
        case "card":
            return Piece(holdem.face(name), holdem.WIDTH, holdem.HEIGHT, holdem.card_name(name))
        case "rummy":
            return rummy.piece(read_tiles(name)[0])
        case "naipe":
            paint, shape = SPANISH_SUITS[name[-1]]
            suit = el("path", d=shape, fill=paint, fill_rule="evenodd", transform="translate(0 14)")
            return Piece(
                [art.slab(50, 76, 6), art.text(name[:-1], 0, -19, 24, paint, bold=True), suit], 50, 76, thing.words
            )
        case "checker":
            return Piece(art.disc(21, dark=name == "black"), 44, 44, _("a checker"))
        case "coin":
            return Piece(_coin(heads=name == "heads"), SIZE, SIZE, thing.words)
        case "ball":
            return Piece(
                [el("circle", r=21, fill=PAINTS[name], stroke="#fff", stroke_width=2), _badge(name)],
                44,
                44,
                thing.words,
            )
    wedge = el(
        "path", d="M0 26L-23 -16Q0 -30 23 -16z", fill=PAINTS.get(name, art.IVORY), stroke=art.IVORY_EDGE, stroke_width=2
    )
    return Piece([wedge, at(_badge(name), 0, -7)], SIZE, 52, thing.words)


def at(drawn: Node, x: float, y: float, scale: float = 1) -> Node:
    return el("g", drawn, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3f})")


def strip(things: Things) -> Scene:
    """A few things on a narrow table."""
    pieces = [piece(each) for each in things]
    step_x, step_y = max(each.width for each in pieces) + 8, max(each.height for each in pieces) + 8
    columns = min(len(pieces), 5 if step_x > 80 else MOST_IN_A_ROW)
    rows = -(-len(pieces) // columns)
    scene = Scene(
        columns * step_x + 36, rows * step_y + 34, _("Shown: {pieces}.", pieces=[each.label for each in pieces])
    )
    scene.back(art.table(scene.width, scene.height))
    for index, each in enumerate(pieces):
        row, column = divmod(index, columns)
        scene.piece(str(index), 18 + (column + 0.5) * step_x, 15 + (row + 0.5) * step_y, each.art, rolled=True)
    return scene


def spinner(sectors: Things) -> Scene:
    scene = Scene(240, 150, _("A spinner: {sectors}.", sectors=[each.words for each in sectors]))
    scene.back(art.table(scene.width, scene.height))

    def rim(turn: float, radius: float = 60) -> tuple[float, float]:
        angle = 2 * pi * turn / len(sectors)
        return 120 + radius * sin(angle), 75 - radius * cos(angle)

    for index, each in enumerate(sectors):
        (x, y), (to_x, to_y) = rim(index), rim(index + 1)
        shape, paint = f"M120 75L{x:.1f} {y:.1f}A60 60 0 0 1 {to_x:.1f} {to_y:.1f}z", PAINTS.get(each.name, art.IVORY)
        whole = el("circle", cx=120, cy=75, r=60, fill=paint)
        scene.back(el("path", d=shape, fill=paint, stroke=art.INK) if sectors[1:] else whole)
        scene.front(at(_badge(each.name), *rim(index + 0.5, 45), min(1, 10 / len(sectors))))
    scene.front(el("path", d="M114 80L128 44L126 83z", fill=art.GOLD, stroke=art.INK))
    return scene


def loose(things: Things) -> Scene:
    return spinner(things) if things[0].kind == "sector" else strip(things)


def _badge(name: str) -> Node:
    return el("path", d=BADGES[name], fill="#fff") if name in BADGES else art.text(name, 0, 0, 17, art.INK, bold=True)


def _coin(*, heads: bool) -> Node:
    face = "M0 -13A7 7 0 1 0 0 1A7 7 0 1 0 0 -13zM-12 13Q-10 3 0 3Q10 3 12 13z" if heads else BADGES["green"]
    metal = art.GOLD if heads else "#d5d9db"
    return [el("circle", r=23, fill=metal, stroke="#6d5a22", stroke_width=2), el("path", d=face, fill="#5a4815")]
