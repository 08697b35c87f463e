"""The board and its checkers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.state import BAR, BLACK, CHECKERS, HOME, OFF, POINTS, START, WHITE, Side, place_name
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.backgammon.layout import RAIL, STACK, WIDE, Layout
from tablegames_widgets.runtime.markup import Node, Trusted, el, write

_ = Catalog("tablegames_widgets.games.backgammon")
POINT_COLOURS = ("#b4644a", "#c2a36d")
TRACK, TRAY, HOME_RAIL = "#9cc3c0", "#3f2716", "#ecdcb9"
Sides = tuple[Side, Side]


@cache
def checker(seat: int, radius: float) -> Node:
    """A seat's checker. A dark one has a light rim, to stand out from the cloth."""
    rim = el("circle", cy=-radius * 0.065, r=radius - 0.5, fill="none", stroke="#cfc7bd", stroke_width=1.2)
    return Trusted(write([art.disc(radius, dark=seat == BLACK), rim if seat == BLACK else None], "en"))


@cache
def die(face: int, size: float, seat: int = WHITE) -> Node:
    """A die in the colour of the player who threw it. Face 0 is a die not yet thrown."""
    body, edge, ink = ("#33302f", "#b9b1a8", art.IVORY) if seat == BLACK else (art.IVORY, art.IVORY_EDGE, art.INK)
    mark = art.pips(face, size, colour=ink) if face else art.text("?", 0, 0, size * 0.6, ink, bold=True)
    return [art.slab(size, size, size * 0.18, body, edge), mark]


@cache
def empty_board(layout: Layout, near: bool) -> Node:
    """The board, with the numbers and the direction of the player at the bottom, or else of the one at the top."""
    parts: list[Node] = [art.frame(layout.width, layout.height)]
    for right in (False, True):
        parts.append(layout.half(right).rect(rx=3, fill=art.CLOTH, stroke="#3d2513", stroke_width=2))
    for point in POINTS:
        box, above = layout.box(point, near), layout.is_above(point, near)
        parts.append(_triangle(layout, point, near))
        x, y = box.centre[0], box.y - RAIL / 2 if above else box.y + box.height + RAIL / 2
        if point <= HOME:
            parts.append(Box.around(x, y, box.width - 2, RAIL - 5).rect(rx=4, fill=HOME_RAIL))
        parts.append(art.text(point, x, y, layout.type_size, art.INK if point <= HOME else art.ON_CLOTH, bold=True))
    return Trusted(write([parts, _track(layout, near)], "en"))


def _triangle(layout: Layout, point: int, near: bool) -> Node:
    box = layout.box(point, near)
    base, tip = (box.y, box.y + box.height) if layout.is_above(point, near) else (box.y + box.height, box.y)
    shape = f"M{box.x + 1:.1f} {base:.1f}h{box.width - 2:.1f}L{box.centre[0]:.1f} {tip:.1f}z"
    return el("path", d=shape, fill=POINT_COLOURS[(point + near) % 2])


def _track(layout: Layout, near: bool) -> Node:
    """The way round, from the 24 point to the 1."""
    reach = (layout.band / 2 - 5) * (1 if near else -1)
    left, right = layout.border + 5, layout.width - layout.border - 8
    start, end = layout.middle - reach, layout.middle + reach
    line = f"M{right} {start}H{left + 16}Q{left} {start} {left} {layout.middle}Q{left} {end} {left + 16} {end}H{right}"
    heads = [
        el("path", d=f"M{x:.0f} {y}l{-11 * way} -5.5v11z", fill=TRACK)
        for x, y, way in (
            *((layout.border + columns * layout.column, start, -1) for columns in (1, 4, 8, 11)),
            *((layout.border + columns * layout.column, end, 1) for columns in (2, 5, 9)),
            (right + 4, end, 1),
        )
    ]
    return [el("path", d=line, fill="none", stroke=TRACK, stroke_width=1.8), heads]


@dataclass(frozen=True)
class Picture:
    """A position as it is shown. Places are named in the numbering of the seat `counter`."""

    sides: Sides
    layout: Layout
    bottom: int = WHITE
    counter: int = WHITE
    carrier: Callable[[int, int], str] | None = None
    """Names the place from which a seat's checker is dragged, where both sides can be."""

    def box(self, place: int, seat: int | None = None) -> Box:
        """Where a place is drawn. It is in the numbering of `seat`, if that is not the counter."""
        return self.layout.box(place, self._near(seat))

    def spot(self, place: int, index: int, seat: int | None = None) -> tuple[float, float]:
        return self.layout.spot(place, self._near(seat), max(index, 0))

    def count(self, place: int) -> int:
        """The counter's checkers on a place."""
        return self.sides[self.counter][place]

    def label(self, place: int, seat: int | None = None) -> Message:
        seat = self.counter if seat is None else seat
        if place in (OFF, BAR):
            words = _("Borne off: {checkers}") if place == OFF else _("Bar: {checkers}")
            return words(checkers=_checkers(seat, self.sides[seat][place]))
        mine, theirs = self.sides[seat][place], self.sides[1 - seat][BAR - place]
        held = _checkers(seat, mine) if mine else _checkers(1 - seat, theirs) if theirs else _("empty")
        return _("Point {number}: {checkers}", number=place, checkers=held)

    def scene(self, *, trays: bool = True) -> Scene:
        """The board and its checkers, with no places yet."""
        layout = self.layout
        held = [self.label(point) for point in POINTS if self.count(point) or self.sides[1 - self.counter][BAR - point]]
        held += [self.label(BAR, seat) for seat in (WHITE, BLACK) if self.sides[seat][BAR]]
        words = _("Backgammon board, numbered for {colour}. {places}.", colour=COLOURS[self.counter], places=held)
        scene = Scene(layout.width, layout.height, words)
        near = self._near(None)
        home = layout.half(right=True).centre[0], layout.middle + (layout.band / 2 - 19) * (1 if near else -1)
        sign = [_("Home"), " ▾" if near else " ▴"]
        scene.back(empty_board(layout, near), art.text(sign, *home, layout.type_size, art.ON_CLOTH, bold=True))
        for seat in (WHITE, BLACK):
            if trays:
                self._tray(scene, seat)
            for place in (*POINTS, BAR):
                self._stack(scene, seat, place)
        return scene

    def plate(self, seat: int, name: Node, detail: Node, *, on_turn: bool = False) -> Node:
        """A seat's nameplate, with a checker to show its colour."""
        box = self.layout.plate(self._near(seat))
        icon = el("g", checker(seat, 9), transform=f"translate({box.x + 16:.0f} {box.y + box.height - 12:.0f})")
        return [art.nameplate(box, name, detail, on_turn=on_turn), icon]

    def _near(self, seat: int | None) -> bool:
        return (self.counter if seat is None else seat) == self.bottom

    def _stack(self, scene: Scene, seat: int, place: int) -> None:
        count, radius = self.sides[seat][place], self.layout.radius
        for index in range(min(count, STACK)):
            top = index == min(count, STACK) - 1
            ink = art.IVORY if seat == BLACK else art.INK
            number = art.text(count, 0, -1, radius * 0.6 + 7, ink, bold=True) if top and count > STACK else None
            held = place_name(place) if top and seat == self.counter else None
            held = self.carrier(seat, place) if top and self.carrier else held
            scene.piece(f"side-{seat}", *self.spot(place, index, seat), [checker(seat, radius), number], on=held)

    def _tray(self, scene: Scene, seat: int) -> None:
        """Draw the checkers that are borne off, lying on their edges."""
        box, count = self.box(OFF, seat), self.sides[seat][OFF]
        scene.back(box.rect(rx=8, fill=TRAY, stroke="#0005"))
        scene.back(
            art.text(_("Off: {count}", count=count), box.x + 7, box.centre[1], self.layout.type_size, anchor="start")
        )
        pitch = (box.width - 84) / CHECKERS
        body, edge = ("#1d1b1a", "#a39b94") if seat == BLACK else ("#f7efdc", "#a39470")
        for index in range(count):
            rim = Box.around(0, 0, pitch - 1.2, box.height - 12).rect(rx=2, fill=body, stroke=edge, stroke_width=0.8)
            scene.piece(f"side-{seat}", box.x + box.width - 6 - (index + 0.5) * pitch, box.centre[1], rim)


def _checkers(seat: int, count: int) -> Words:
    if seat == WHITE:
        return _.plural("{count} white checker", "{count} white checkers", count)
    return _.plural("{count} black checker", "{count} black checkers", count)


def picture() -> Scene:
    """The starting position, without the players' strips."""
    layout, trim = WIDE, 50
    scene = Scene(layout.width, layout.height - 2 * trim - 24, _("A backgammon board, set up for a game."))
    scene.back(art.frame(scene.width, scene.height))
    lift, parts = -trim - 12, list[Node]()
    parts += [layout.half(right).rect(rx=3, fill=art.CLOTH) for right in (False, True)]
    parts += [_triangle(layout, point, True) for point in POINTS]
    scene.back(el("g", parts, transform=f"translate(0 {lift})"))
    for seat in (WHITE, BLACK):
        for point in POINTS:
            for index in range(START[point]):
                x, y = layout.spot(point, seat == WHITE, index)
                scene.piece("checker", x, y + lift, checker(seat, layout.radius))
    x, y = layout.half(right=True).centre
    scene.piece("die", x - 10, y + lift, die(6, 50), turn=-12)
    scene.piece("die", x + 58, y + lift + 4, die(5, 50), turn=14)
    return scene
