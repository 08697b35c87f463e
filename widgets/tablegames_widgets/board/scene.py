"""A drawing of a board: scenery, pieces that move, and named places that can be tapped."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import atan2, degrees, hypot
from typing import NamedTuple

from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.board")

Look = dict[str, object]
ARROW: Look = {"fill": "#ffb733", "stroke": "#4d2f00", "stroke_width": 1.5, "stroke_linejoin": "round", "opacity": 0.93}
LAST: Look = {"fill": "#f2c14e22", "stroke": "#f7dc94", "stroke_width": 3, "stroke_dasharray": "6 5"}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def rect(self, **attributes: object) -> Element:
        return el("rect", x=self.x, y=self.y, width=self.width, height=self.height, **attributes)


class Cue(Enum):
    """How a place is lit. Each has a shape of its own, and words for screen readers."""

    MOVABLE = _("can be played")
    SELECTED = _("selected")
    TARGET = _("you can move here")


CUES: dict[Cue, Look] = {
    Cue.MOVABLE: {"fill": "none", "stroke_width": 2},
    Cue.SELECTED: {"fill": "#f2c14e22", "stroke": "#ffd25e", "stroke_width": 5},
    Cue.TARGET: {"fill": "#b9f5d81c", "stroke_width": 2.5, "stroke_dasharray": "1 6", "stroke_linecap": "round"},
}


@dataclass(frozen=True)
class Place:
    name: str
    box: Box
    label: Words
    cue: Cue | None
    last: bool
    drag: bool
    tap: bool
    radius: float
    spot: tuple[float, float]


class Scene:
    """A board's drawing. Make it about 600 units wide (about 400 when `narrow`): cues and arrows are sized for that."""

    def __init__(self, width: float, height: float, label: Words) -> None:
        """`label` describes the whole position, for someone who cannot see it."""
        self.width, self.height, self.label = width, height, label
        self.places: dict[str, Place] = {}
        self._back: list[Node] = []
        self._pieces: list[Element] = []
        self._front: list[Node] = []
        self._keys: Counter[str] = Counter()

    def back(self, *scenery: Node) -> None:
        self._back += scenery

    def front(self, *labels: Node) -> None:
        self._front += labels

    def piece(
        self, kind: str, x: float, y: float, art: Node, *, on: str | None = None, turn: float = 0, rolled: bool = False
    ) -> None:
        """Add a piece, whose `art` is drawn around (0, 0). It glides from the nearest that left of the same `kind`.

        A drag from the place named `on` carries it. A `rolled` piece tumbles when there has been a new throw.
        """
        x, y = round(x, 1), round(y, 1)
        spot = f"{kind}@{x},{y},{turn}"
        self._keys[spot] += 1
        self._pieces.append(
            el(
                "g",
                el("g", art),
                transform=f"translate({x} {y}) rotate({turn})",
                data_key=f"{spot}#{self._keys[spot]}",
                data_kind=kind,
                data_at=f"{x} {y} {turn}",
                data_on=on,
                data_rolled=rolled,
            )
        )

    def place(
        self,
        name: str,
        box: Box,
        label: Words,
        *,
        cue: Cue | None = None,
        last: bool = False,
        drag: bool = False,
        tap: bool = True,
        radius: float = 6,
        spot: tuple[float, float] | None = None,
    ) -> None:
        """Name part of the board, so that it can be tapped, and so that refusals and arrows can point at it.

        `last` marks the latest move. `spot` is where arrows and dots go, if not at the centre. Later places lie on top.
        """
        self.places[name] = Place(name, box, label, cue, last, drag, tap, radius, spot or box.centre)

    def unlight(self) -> None:
        """Stop showing what can be played. A selected piece still shows where it can go."""
        for name, place in self.places.items():
            if place.cue is Cue.MOVABLE:
                self.places[name] = replace(place, cue=None)

    def svg(
        self,
        *,
        live: bool = False,
        marks: Collection[str] = (),
        paths: Sequence[Sequence[str]] = (),
        flags: Collection[str] = (),
        throws: int = 0,
    ) -> Element:
        """The scene as SVG.

        `live` makes the places tappable. `marks` are at fault, `paths` are taps to point out, `flags` are goals.
        """
        places = self.places.values()
        drawing = (
            el("g", self._back),
            el("g", (each.box.rect(rx=each.radius, class_="tg-last", **LAST) for each in places if each.last)),
            el("g", (_flag(each) for each in places if each.name in flags)),
            el("g", self._pieces, class_="tg-pieces"),
            el("g", (_cue(each) for each in places if each.cue)),
            el("g", self._front),
            el("g", (_fault(each, self.width) for each in places if each.name in marks)),
            el("g", (_guide([self.places.get(name) for name in path]) for path in paths)),
        )
        return el(
            "svg",
            el("g", drawing, aria_hidden=True, class_="tg-drawing"),
            el("g", (_target(each) for each in places if each.tap)) if live else None,
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            class_="tg-scene",
            style=f"--tg-shape:{self.width / self.height:.3f};--tg-units:{self.width:g}",
            role="group" if live else "img",
            aria_label=self.label,
            data_throws=throws,
        )


def _cue(place: Place) -> Node:
    assert place.cue
    outline = place.box.rect(
        rx=place.radius, class_=f"tg-cue-{place.cue.name.lower()}", **{"stroke": "#b9f5d8", **CUES[place.cue]}
    )
    dot = el("circle", cx=place.spot[0], cy=place.spot[1], r=9, fill="#b9f5d8", stroke="#12382b", stroke_width=2)
    return [outline, dot if place.cue is Cue.TARGET else None]


def _flag(place: Place) -> Node:
    x, y = place.spot
    return el(
        "path", d=f"M{x - 11:.0f} {y + 17:.0f}v-34h4l22 9-22 9v16z", class_="tg-flag", **{**ARROW, "fill": "#ffd25e"}
    )


def _fault(place: Place, scene_width: float) -> Node:
    # The badge hangs off the frame, to leave readable what is at fault.
    x, y = min(place.box.x + place.box.width + 3, scene_width - 12), max(place.box.y + 4, 12)
    badge = [
        el("circle", cx=x, cy=y, r=11, fill="#c42316", stroke="#fff", stroke_width=2),
        el("text", "!", x=x, y=y + 6, fill="#fff", font_size=17, font_weight=800, text_anchor="middle"),
    ]
    frames = [
        place.box.rect(rx=place.radius, fill="none", stroke=colour, stroke_width=width)
        for colour, width in (("#fff", 7), ("#d92b1c", 4))
    ]
    return el("g", frames, badge, class_="tg-fault", data_mark=place.name)


def arrow(start: Place, end: Place) -> Element:
    (x, y), (to_x, to_y) = start.spot, end.spot
    tip = max(hypot(to_x - x, to_y - y), 30.0)
    tail = min(26.0, max(4.0, tip - 60))  # clear of the piece's face, where the arrow is long enough
    shape = f"M{tail:.0f} -6H{tip - 24:.0f}V-16L{tip:.0f} 0L{tip - 24:.0f} 16V6H{tail:.0f}z"
    turn = degrees(atan2(to_y - y, to_x - x))
    return el("path", d=shape, transform=f"translate({x:.0f} {y:.0f}) rotate({turn:.0f})", class_="tg-arrow", **ARROW)


def _guide(taps: Sequence[Place | None]) -> Node:
    """An arrow for a move that one drag makes; otherwise a pointer at each place. None is a button off the board."""
    path = [place for place in taps if place]
    if len(taps) == len(path) == 2 and path[0].drag:
        return arrow(*path)
    return [
        el(
            "path",
            d=f"M{each.spot[0]:.0f} {max(each.box.y + 8, 30):.0f}l-14 -16h8v-13h12v13h8z",
            class_="tg-arrow",
            **ARROW,
        )
        for each in path
    ]


def _target(place: Place) -> Element:
    label: Message = verbatim("{label}", label=place.label)
    for detail in (place.cue.value if place.cue else None, _("last move") if place.last else None):
        if detail:
            label = verbatim("{label}, {detail}", label=label, detail=detail)
    return place.box.rect(
        rx=place.radius,
        class_="tg-target",
        role="button",
        tabindex=-1,
        aria_label=label,
        data_target=place.name,
        data_drag=place.drag,
        data_cue=place.cue.name.lower() if place.cue else None,
    )
