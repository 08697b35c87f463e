"""Playing cards, alone and in named groups. Each suit has an outline of its own, so that colour is never needed."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.holdem.cards import Cards, sign_of
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.holdem")
WIDTH, HEIGHT = 56, 78
LIFT = 8
BOARD_NAME = _("Board")
YOUR_CARDS = _("Your cards")
SUIT_RED = "#9e1b14"  # dark enough to be read through the veil on a card that does not count
FAINT = "#a9c8ca"
# Each is 20 units across, around (0, 0).
SUIT_PATHS = {
    "c": "M-2.6 -1.6A4.7 4.7 0 1 1 2.6 -1.6A4.7 4.7 0 1 1 1 4.4Q1.4 8 4 10H-4Q-1.4 8 -1 4.4A4.7 4.7 0 1 1 -2.6 -1.6z",
    "d": "M0 -10.5Q3.4 -4.6 8 0Q3.4 4.6 0 10.5Q-3.4 4.6 -8 0Q-3.4 -4.6 0 -10.5z",
    "h": "M0 10C-3 5 -9.6 1 -9.6 -4.2C-9.6 -10.4 -1.8 -11 0 -4.8C1.8 -11 9.6 -10.4 9.6 -4.2C9.6 1 3 5 0 10z",
    "s": "M0 -10.5C3 -5.5 9 -2.4 9 2.2C9 7 3 7.6 1 4Q1.4 8 4 10H-4Q-1.4 8 -1 4C-3 7.6 -9 7 -9 2.2C-9 -2.4 -3 -5.5 0 -10.5z",  # noqa: E501
}
SUIT_NAMES = {"c": _("clubs"), "d": _("diamonds"), "h": _("hearts"), "s": _("spades")}
_LETTERED = {"J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}


def card_name(card: str) -> Message:
    return _("{rank} of {suit}", rank=_LETTERED.get(card[0], sign_of(card[0])), suit=SUIT_NAMES[card[1]])


def card_names(cards: Sequence[str]) -> list[Message]:
    return [card_name(card) for card in cards]


def ink(card: str) -> str:
    return SUIT_RED if card[1] in "dh" else art.INK


def suit_mark(card: str, x: float, y: float, size: float) -> Element:
    return el("path", d=SUIT_PATHS[card[1]], fill=ink(card), transform=f"translate({x:g} {y:g}) scale({size / 20:g})")


def rank_mark(card: str, x: float, y: float, size: float) -> Element:
    sign = sign_of(card[0])
    return el("g", art.text(sign, x, y, size, ink(card), bold=True), letter_spacing=-2 if len(sign) > 1 else None)


def outline(scale: float = 1) -> Box:
    return Box.around(0, 0, WIDTH * scale, HEIGHT * scale)


@cache
def face(card: str, scale: float = 1, *, lifted: bool = False, faded: bool = False, covered: bool = False) -> Node:
    """A card face up. A `covered` one shows only its left edge, so its suit goes there."""
    suits = [suit_mark(card, -11, 6, 23)] if covered else [suit_mark(card, -14, -2, 14), suit_mark(card, 9, 19, 28)]
    marks = [rank_mark(card, -12 if covered else -13, -23, 23), suits]
    rim = outline().rect(rx=6, fill="none", stroke=art.GOLD, stroke_width=4) if lifted else None
    veil = outline().rect(rx=6, fill=art.CLOTH_DARK, opacity=0.24) if faded else None
    return el("g", art.slab(WIDTH, HEIGHT, 6), marks, rim, veil, transform=f"scale({scale:g})")


@cache
def back(scale: float = 1) -> Node:
    panel = Box.around(0, 0, WIDTH - 9, HEIGHT - 9).rect(rx=3, fill="#46618f")
    waves = "".join(f"M-18 {y}q4.5 -6 9 0t9 0t9 0t9 0" for y in range(-25, 26, 10))
    pattern = el("path", d=waves, fill="none", stroke="#c3d1ea", stroke_width=1.5)
    return el("g", art.slab(WIDTH, HEIGHT, 6), panel, pattern, transform=f"scale({scale:g})")


def gap(x: float, y: float, scale: float = 1) -> Element:
    """Where a card has yet to come."""
    box = Box.around(x, y, WIDTH * scale, HEIGHT * scale)
    return box.rect(rx=6, fill=art.CLOTH_DARK, stroke=FAINT, stroke_width=1.2, stroke_dasharray="4 4")


def put_card(scene: Scene, card: str, x: float, y: float, scale: float = 1, counted: Collection[str] = ()) -> None:
    """Put a card on the scene. When some cards are `counted`, they are lifted and the others fade."""
    lifted = card in counted
    scene.piece(card, x, y - LIFT * lifted, face(card, scale, lifted=lifted, faded=bool(counted) and not lifted))


def fan(cards: Cards) -> Piece:
    """A hand as one piece."""
    scale, step = 0.78, 27
    faces = [
        el("g", face(card, scale, covered=True), transform=f"translate({(index - (len(cards) - 1) / 2) * step:g} 0)")
        for index, card in enumerate(cards)
    ]
    label = verbatim("{cards}", cards=card_names(cards))
    return Piece(faces, WIDTH * scale + step * (len(cards) - 1), HEIGHT * scale, label)


class Group(NamedTuple):
    name: Words
    cards: Cards
    room: int = 0
    """How many cards it holds when full, if it may have gaps."""

    @property
    def size(self) -> int:
        return max(self.room, len(self.cards))

    @property
    def label(self) -> Message:
        return verbatim("{name}: {cards}.", name=self.name, cards=card_names(self.cards) or _("no cards"))


class Spread:
    """Groups of cards in centred rows, each under its name. `boxes` holds the room for each group's cards."""

    def __init__(self, groups: Sequence[Group], width: float, scale: float = 1) -> None:
        self.groups, self.width, self.scale = groups, width, scale
        step, between, row_height = WIDTH * scale + 8, 18, HEIGHT * scale + 47
        rows: list[list[Group]] = [[]]
        for group in groups:
            if rows[-1] and sum(each.size * step + between for each in (*rows[-1], group)) > width - 16:
                rows.append([])
            rows[-1].append(group)
        self.boxes: list[list[Box]] = []
        for number, row in enumerate(rows):
            x = (width + between - sum(group.size * step + between for group in row)) / 2
            for group in row:
                y = 50 + number * row_height
                self.boxes.append([Box(x + step * at, y, step, HEIGHT * scale + 8) for at in range(group.size)])
                x += group.size * step + between
        self.height = len(rows) * row_height + 32

    def cards(self) -> Iterator[tuple[str, Box]]:
        for group, boxes in zip(self.groups, self.boxes, strict=True):
            yield from zip(group.cards, boxes, strict=False)

    def scene(self, counted: Collection[str] = (), *, fade: bool = True, below: float = 0) -> Scene:
        """The groups, drawn. `below` leaves room under the cards."""
        scene = Scene(self.width, self.height + below, sentences(*(group.label for group in self.groups)))
        scene.back(art.table(scene.width, scene.height))
        for group, boxes in zip(self.groups, self.boxes, strict=True):
            middle = (boxes[0].centre[0] + boxes[-1].centre[0]) / 2
            scene.back(art.text(group.name, middle, boxes[0].y - 21, 15, bold=True))
            scene.back([gap(*box.centre, self.scale) for box in boxes[len(group.cards) :]])
        for card, box in self.cards():
            put_card(scene, card, *box.centre, self.scale, counted if fade or card in counted else ())
        return scene


def groups_scene(groups: Sequence[Group], narrow: bool, counted: Collection[str] = ()) -> Scene:
    return Spread(groups, 400 if narrow else 600, 0.72 if narrow else 0.9).scene(counted)


def picture() -> Scene:
    scene = Scene(480, 320, _("Two private cards and five shared ones. Five of the seven are lifted: a straight."))
    scene.back(art.table(scene.width, scene.height))
    counted = ("9h", "Ts", "Jd", "Qc", "Kh")
    for index, card in enumerate(("9h", "4c", "Ts", "Jd", "2s")):
        put_card(scene, card, 76 + 82 * index, 98, 1.28, counted)
    for card, x, turn in (("Qc", 202, -7), ("Kh", 278, 7)):
        scene.piece(card, x, 230, face(card, 1.4, lifted=True), turn=turn)
    for x, side in ((76, -1), (404, 1)):
        for offset in (-12, 12):
            scene.piece("back", x + offset, 238, back(0.9), turn=offset * 0.7 - side * 14)
    return scene
