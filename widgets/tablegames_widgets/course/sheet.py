"""The paper that every picture of the course is drawn on, and the state that it is drawn in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tablegames.core.text import Catalog, Words, sentences, verbatim
from tablegames.course.pictures import Picture, Shown
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.course")
WIDTH = 400
PAPER, LINE, MUTED, ACCENT = "#fffdf7", "#857f70", "#4f585c", "#0f665e"
LIT, PICKED, RINGED, ASKED = "#bfe8cf", "#ffe39a", "#c42316", "#1f56d6"
PLACE = "place:"


@dataclass(frozen=True, kw_only=True)
class Showing:
    hidden: Collection[str] = ()
    lit: Collection[str] = ()
    marks: Mapping[str, Shown | None] = field(default_factory=dict)
    picked: Collection[str] = ()
    current: str | None = None
    """The place whose number is being asked for."""
    shrunk: bool = True
    """Whether what has been ruled out is shown so."""


class Sheet:
    """One picture's drawing. It keeps its own colours in both themes, as paper would."""

    def __init__(self, picture: Picture, showing: Showing, height: float, title: Words) -> None:
        self.showing, self._numbers, self._title = showing, picture.numbers(), title
        self.scene = Scene(WIDTH, height, title)
        self.scene.back(Box(1, 1, WIDTH - 2, height - 2).rect(rx=12, fill=PAPER, stroke="#ddd6c6", stroke_width=2))
        self._told: dict[str, Words] = {}

    def done(self) -> Scene:
        self.scene.label = sentences(self._title, *self._told.values())
        return self.scene

    def text(
        self, words: Node, x: float, y: float, size: float = 15, *, start: bool = False, bold: bool = False
    ) -> None:
        self.scene.front(
            art.text(words, x, y, size, art.INK if bold else MUTED, anchor="start" if start else "middle", bold=bold)
        )

    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str = LINE, width: float = 2, **look: object
    ) -> None:
        self.scene.back(el("line", x1=x, y1=y, x2=to_x, y2=to_y, stroke=colour, stroke_width=width, **look))

    def fill_of(self, place: str, usual: str = "#fff") -> str:
        return PICKED if place in self.showing.picked else LIT if place in self.showing.lit else usual

    def is_chosen(self, place: str) -> bool:
        return place in self.showing.picked or place in self.showing.lit

    def number_at(self, place: str) -> Shown | None:
        """What is written there now."""
        wrong = self.showing.marks.get(place)
        return wrong if wrong is not None else None if place in self.showing.hidden else self._numbers.get(place)

    def place(self, place: str, box: Box, label: Words, *, tap: bool = True, radius: float = 6) -> None:
        """Name a part of the picture, and ring it if it shows a mistake."""
        showing, number = self.showing, self.number_at(place)
        state = _("ringed") if place in showing.marks else _("counts") if place in showing.lit else None
        if place in showing.marks:
            ring = box.rect(rx=radius, fill="none", stroke=RINGED, stroke_width=3.5, data_mark=place)
            self.scene.front(ring)
        if place in self._numbers:
            label = verbatim("{label}: {number}", label=label, number=_("blank") if number is None else number)
        if state or place in self._numbers:
            self._told[place] = verbatim("{label}, {state}." if state else "{label}.", label=label, state=state)
        if tap:
            self.target(place, box, label)

    def target(self, place: str, box: Box, label: Words) -> None:
        chosen = verbatim("{label}, {state}", label=label, state=Cue.SELECTED.value)
        self.scene.place(PLACE + place, box, chosen if place in self.showing.picked else label)

    def cell(self, place: str, box: Box, label: Words, *, inset: float = 0, tap: bool = True) -> None:
        """A box for a number. `inset` leaves room on its left."""
        number, asked = self.number_at(place), place == self.showing.current
        edge = (
            {"stroke": ASKED, "stroke_width": 3}
            if asked
            else {"stroke": LINE, "stroke_width": 2.5 if self.is_chosen(place) else 1}
        )
        self.scene.back(
            box.rect(
                rx=6, fill=self.fill_of(place), stroke_dasharray="4 3" if number is None and not asked else None, **edge
            )
        )
        x, y = box.centre
        if number is not None or asked:
            wrong = self.showing.marks.get(place) is not None
            self.number(
                "?" if number is None else number,
                x + inset / 2,
                y,
                box.width - inset,
                RINGED if wrong else ASKED if asked else art.INK,
            )
        self.place(place, box, label, tap=tap)

    def number(self, number: Shown, x: float, y: float, room: float, colour: str = art.INK) -> None:
        """Write a number. A fraction stands on two lines."""
        top, _slash, bottom = str(number).replace("-", "−").partition("/")
        size = min(16 if bottom else 19, 1.45 * (room - 6) / max(len(top), len(bottom), 1))
        if not bottom:
            self.scene.front(art.text(verbatim("{number}", number=number), x, y, size, colour, bold=True))
            return
        half = 0.35 * size * max(len(top), len(bottom)) + 1
        self.scene.front(
            art.text(top, x, y - 10, size, colour, bold=True),
            el("line", x1=x - half, y1=y, x2=x + half, y2=y, stroke=colour, stroke_width=1.4),
            art.text(bottom, x, y + 10, size, colour, bold=True),
        )


def tick(x: float, y: float, *, yes: bool = True) -> Element:
    shape = "M-6 0L-2 5L6 -6" if yes else "M-5 -5L5 5M5 -5L-5 5"
    look = {"fill": "none", "stroke": ACCENT if yes else MUTED, "stroke_width": 2.6, "stroke_linecap": "round"}
    return el("path", d=shape, transform=f"translate({x:.0f} {y:.0f})", **look)
