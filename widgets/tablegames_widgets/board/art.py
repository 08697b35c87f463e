"""Drawing that several games share. Pieces and tables keep their own colours in both themes, as real ones would."""

from functools import cache
from typing import Literal, NamedTuple

from tablegames.core.text import Words
from tablegames_widgets.board.scene import Box
from tablegames_widgets.runtime.markup import Element, Node, el

INK = "#23282b"
IVORY = "#fbf6e9"
IVORY_EDGE = "#cfc5ab"
CLOTH = "#27565c"
CLOTH_DARK = "#1d454a"
ON_CLOTH = "#f3efe2"
WOOD = "#6b4428"
WOOD_LIGHT = "#8d5f3a"
GOLD = "#f2c14e"
RED = "#b5322a"

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    0: (),
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class Piece(NamedTuple):
    """One piece on its own, drawn around (0, 0)."""

    art: Node
    width: float
    height: float
    label: Words


def text(
    words: Node,
    x: float,
    y: float,
    size: float = 16,
    colour: str = ON_CLOTH,
    *,
    anchor: Literal["start", "middle", "end"] = "middle",
    bold: bool = False,
) -> Element:
    """Text whose middle is at height `y`."""
    weight = 700 if bold else None
    return el(
        "text", words, x=x, y=y + size * 0.35, font_size=size, fill=colour, text_anchor=anchor, font_weight=weight
    )


def frame(width: float, height: float) -> Node:
    """A wooden slab with a bevel."""
    bevel = Box(2, 2, width - 4, height - 4).rect(rx=12, fill="none", stroke=WOOD_LIGHT, stroke_width=2)
    return [Box(0, 0, width, height).rect(rx=14, fill=WOOD), bevel]


def table(width: float, height: float) -> Node:
    """Cloth in a wooden frame that is 10 units thick."""
    cloth = Box(10, 10, width - 20, height - 20).rect(rx=8, fill=CLOTH, stroke="#0005", stroke_width=2)
    return [frame(width, height), cloth]


def well(box: Box) -> Element:
    """A darker part of the cloth, for a hand or a tray."""
    return box.rect(rx=10, fill=CLOTH_DARK)


def slab(width: float, height: float, radius: float, colour: str = IVORY, edge: str = IVORY_EDGE) -> Node:
    """The body of a die, a tile or a card, with its thickness and its shadow."""
    depth = min(width, height) * 0.06
    return [
        Box.around(depth / 2, depth * 1.8, width, height).rect(rx=radius, fill="#0004"),
        Box.around(0, depth, width, height).rect(rx=radius, fill=edge),
        Box.around(0, 0, width, height).rect(rx=radius, fill=colour, stroke=edge, stroke_width=0.8),
    ]


def pips(count: int, size: float, x: float = 0, y: float = 0, colour: str = INK) -> Node:
    """The spots on a square face of side `size`."""
    spots = (el("circle", cx=x + a * size * 0.26, cy=y + b * size * 0.26, r=size * 0.09) for a, b in PIPS[count])
    return el("g", spots, fill=colour)


@cache
def die(face: int, size: float = 64) -> Node:
    return [slab(size, size, size * 0.18), pips(face, size)]


@cache
def disc(radius: float, *, dark: bool) -> Node:
    """A turned wooden checker. The two sides differ in lightness, not in hue."""
    top, side, groove = ("#33302f", "#141212", "#77706b") if dark else ("#f7efdc", "#b9a988", "#c4b391")
    depth = radius * 0.13
    return [
        el("circle", cx=depth / 3, cy=depth * 1.5, r=radius, fill="#0004"),
        el("circle", cy=depth / 2, r=radius, fill=side),
        el("circle", cy=-depth / 2, r=radius, fill=top, stroke=groove, stroke_width=1.2),
        [
            el("circle", cy=-depth / 2, r=radius * ring, fill="none", stroke=groove, stroke_width=1.2, opacity=0.7)
            for ring in (0.76, 0.54)
        ],
    ]


def nameplate(box: Box, name: Node, detail: Node = None, *, on_turn: bool = False) -> Node:
    """A seat's name and score, on two lines if the box is 40 high or more. The seat on turn has a rim and a pointer."""
    x, y = box.centre
    plate = box.rect(rx=8, fill=IVORY if on_turn else CLOTH_DARK, stroke=GOLD if on_turn else None, stroke_width=3)
    colour, title = (INK, ["▸ ", name]) if on_turn else (ON_CLOTH, [name])
    if detail is None or box.height < 40:
        return [plate, text([title, None if detail is None else [" · ", detail]], x, y, 15, colour, bold=True)]
    return [plate, text(title, x, y - 10, 14, colour), text(detail, x, y + 9, 17, colour, bold=True)]
