"""The six faces. Each is drawn on a square of 100 around (0, 0), and carries its letter or number."""

from functools import cache

from tablegames.core.text import Catalog
from tablegames.poker_dice.hands import shown
from tablegames_widgets.board import art
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.poker_dice")
NAMES = {"9": _("nine"), "T": _("ten"), "J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}
COLOURS = {"9": art.INK, "T": art.RED, "J": "#1f4c8c", "Q": "#1f7046", "K": art.RED, "A": art.INK}
SKIN, HAIR, BEARD = "#f6dcb8", "#8a5426", "#d9d4c7"
SMALLEST_PICTURE = 40
"""A smaller die shows its letter alone."""
_SPADE = "M0 -10C3 -5 9 -2 9 3C9 8 3 8 1 5Q1 9 4 11H-4Q-1 9 -1 5C-3 8 -9 8 -9 3C-9 -2 -3 -5 0 -10z"
_DIAMOND = "M0 -10L7.5 0L0 10L-7.5 0z"


def _shape(path: str, fill: str = "none") -> Element:
    return el("path", d=path, fill=fill)


def _suit(path: str, x: float, y: float, scale: float) -> Element:
    return el("path", d=path, transform=f"translate({x} {y}) scale({scale})")


def _portrait(robe: str, behind: Node, *features: Node) -> Element:
    body = [_shape("M-29 41Q-28 22 -8 19H8Q28 22 29 41z", robe), _shape("M-11 19L0 34L11 19z", art.GOLD)]
    head = el("ellipse", cy=2, rx=15, ry=18, fill=SKIN)
    eyes = [el("circle", cx=x, cy=0, r=1.2, fill=art.INK) for x in (-6, 6)]
    seen = {"stroke": art.INK, "stroke_width": 1.5, "stroke_linejoin": "round", "stroke_linecap": "round"}
    return el("g", behind, body, head, eyes, features, transform="translate(12 2)", **seen)


def _king() -> Element:
    return _portrait(
        COLOURS["K"],
        _shape("M-16 -12Q-25 6 -19 16H19Q25 6 16 -12z", BEARD),
        _shape("M-15 5Q-15 24 0 31Q15 24 15 5Q9 11 0 7Q-9 11 -15 5z", BEARD),
        _shape("M-8 15Q0 10 8 15"),
        _shape("M-17 -10L-21 -35L-10 -24L0 -40L10 -24L21 -35L17 -10z", art.GOLD),
        _shape("M0 -24L4 -19L0 -14L-4 -19z", COLOURS["K"]),
    )


def _queen() -> Element:
    return _portrait(
        COLOURS["Q"],
        _shape("M0 -21C-28 -21 -17 8 -27 24Q0 34 27 24C17 8 28 -21 0 -21z", HAIR),
        _shape("M-16 -2Q-6 -6 0 -13Q6 -6 16 -2Q16 -19 0 -19Q-16 -19 -16 -2z", HAIR),
        el("path", d="M-4 10Q0 15 4 10z", fill=art.RED, stroke=art.RED),
        _shape("M-13 -17L-16 -29Q-7 -22 0 -34Q7 -22 16 -29L13 -17Q0 -21 -13 -17z", art.GOLD),
        [el("circle", cx=x, cy=y, r=2.8, fill=art.IVORY) for x, y in ((-16, -31), (0, -36), (16, -31))],
    )


def _jack() -> Element:
    return _portrait(
        COLOURS["J"],
        _shape("M-15 -10Q-23 4 -19 13H19Q23 4 15 -10z", art.GOLD),
        _shape("M-5 11Q0 14 5 10"),
        _shape("M4 -22Q8 -42 29 -41Q26 -25 4 -22z", art.RED),
        _shape("M-17 -7Q-30 -20 -8 -26Q22 -30 21 -15L17 -8Q0 -13 -17 -7z", COLOURS["J"]),
    )


def _picture(face: str) -> Node:
    if face in "KQJ":
        return {"K": _king, "Q": _queen, "J": _jack}[face]()
    if face == "A":
        return [_suit(_SPADE, 8, 5, 3.1), el("path", d=_DIAMOND, transform="translate(8 6) scale(.8)", fill=art.IVORY)]
    if face == "9":
        return [_suit(_SPADE, x, y, 0.9) for x in (-8, 12, 32) for y in (-16, 7, 30)]
    columns = {-10: (-4, 15, 34), 11: (-24, -5, 14, 33), 32: (-4, 15, 34)}
    return [_suit(_DIAMOND, x, y, 0.88) for x, heights in columns.items() for y in heights]


@cache
def die(face: str, size: float) -> Node:
    body, colour = art.slab(size, size, size * 0.17), COLOURS[face]
    if size < SMALLEST_PICTURE:
        return [body, art.text(shown(face), 0, 0, max(14, size * 0.62), colour, bold=True)]
    letter = art.text(shown(face), -43, -29, 30, colour, anchor="start", bold=True)
    return [body, el("g", _picture(face), letter, fill=colour, transform=f"scale({size / 100:g})")]


def in_a_row(dice: str, size: float, x: float = 0, y: float = 0) -> Node:
    """Dice side by side, around a point."""
    first = x - (len(dice) - 1) * (size + 2) / 2
    return [
        el("g", die(face, size), transform=f"translate({first + place * (size + 2):g} {y:g})")
        for place, face in enumerate(dice)
    ]
