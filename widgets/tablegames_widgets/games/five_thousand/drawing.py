"""The dice, the cup and the score sheet of 5000."""

from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.five_thousand.scoring import points
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.five_thousand")
FADED = "#b9cfcd"
TILTS = (-7, 5, -3, 8, -5)
"""Thrown dice never land in a neat row."""
KEY = (("1", "5", "111", "222", "666"), ("12345", "23456"))


def number(value: int) -> Message:
    return verbatim("{value}", value=value)


def die(face: str, size: float, *, dim: bool = False) -> Node:
    return el("g", art.die(int(face), size), opacity=0.55 if dim else None)


def placed(node: Node, x: float, y: float, turn: float = 0, scale: float = 1) -> Node:
    return el("g", node, transform=f"translate({x:g} {y:g}) rotate({turn}) scale({scale})")


def cup() -> Node:
    """A stitched leather cup, 64 wide and 80 high."""
    stitches = {"fill": "none", "stroke": "#e2c08d", "stroke_width": 1.3, "stroke_dasharray": "3 3"}
    return [
        el("ellipse", cx=3, cy=35, rx=28, ry=8, fill="#0004"),
        el("path", d="M-32 -30L-24 31Q0 44 24 31L32 -30z", fill="#8a4b26"),
        el("path", d="M14 -30L11 36Q18 34 24 31L32 -30z", fill="#0002"),
        el("path", d="M-30 -17Q0 -2 30 -17M-25 23Q0 36 25 23", **stitches),
        el("ellipse", cy=-30, rx=32, ry=10, fill="#2c170c", stroke="#b9773f", stroke_width=3),
    ]


def meter(box: Box, share: float) -> Node:
    filled = box._replace(width=box.width * min(1.0, share))
    return [box.rect(rx=box.height / 2, fill="#0006"), filled.rect(rx=box.height / 2, fill=art.GOLD)]


def score_plate(box: Box, name: Words, score: Words, share: float, *, on_turn: bool) -> Node:
    """A nameplate over a bar that fills on the way to the goal."""
    plate = art.nameplate(box._replace(height=box.height - 10), name, score, on_turn=on_turn)
    return [plate, meter(Box(box.x + 4, box.y + box.height - 6, box.width - 8, 5), share)]


def score_key(box: Box) -> Node:
    """A reminder of the scores, on two lines."""
    parts: list[Node] = []
    for line, groups in enumerate(KEY):
        labels = [points(group, True) for group in groups]
        widths = [16 * len(group) + 8 * len(str(label)) + 3 for group, label in zip(groups, labels, strict=True)]
        gap = min(28.0, (box.width - sum(widths)) / (len(groups) - 1))
        x, y = box.centre[0] - (sum(widths) + gap * (len(groups) - 1)) / 2, box.y + 11 + 23 * line
        for group, label, width in zip(groups, labels, widths, strict=True):
            parts += [placed(die(face, 14), x + 7 + 16 * place, y) for place, face in enumerate(group)]
            parts.append(art.text(label, x + 16 * len(group) + 2, y, 14, FADED, anchor="start"))
            x += width + gap
    return parts


def picture() -> Scene:
    scene = Scene(420, 280, _("A dice cup and five dice: three 1s, a 5 and a 3."))
    scene.back(art.table(scene.width, scene.height), placed(cup(), 92, 104, 112, 1.45))
    for face, x, y, turn in (("3", 205, 84, 24), ("5", 322, 92, -14), ("1", 142, 208, -12), ("1", 232, 186, 9)):
        scene.piece(face, x, y, die(face, 68), turn=turn)
    scene.piece("1", 326, 202, die("1", 68), turn=-22)
    return scene


def set_up(players: int) -> Scene:
    label = _("Five dice, a cup, and a score sheet with a line for each of {count} players.", count=players)
    scene = Scene(400, 200, label)
    scene.back(art.table(scene.width, scene.height), placed(cup(), 62, 68, scale=0.9))
    for face, x, y, turn in zip("15346", (134, 186, 56, 116, 176), (58, 84, 150, 136, 148), TILTS, strict=True):
        scene.piece(face, x, y, die(face, 40), turn=turn)
    sheet = Box.around(300, 100, 150, 24 * players + 16)
    scene.back(sheet.rect(rx=4, fill=art.IVORY))
    for seat in range(players):
        line = sheet.y + 20 + 24 * seat
        scene.back(art.text(player_name(seat), sheet.x + 12, line, 16, art.INK, anchor="start"))
        scene.back(art.text("0", sheet.x + sheet.width - 12, line, 16, art.INK, anchor="end", bold=True))
    return scene
