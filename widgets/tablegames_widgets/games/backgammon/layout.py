"""Where things are on the board. Points are numbered as for the player at the bottom, whose home is on the right."""

from dataclasses import dataclass

from tablegames.backgammon.state import BAR, HOME, OFF
from tablegames_widgets.board.scene import Box

STACK = 5
"""The most checkers drawn on a point. A taller stack shows its number."""
RAIL, STRIP, EDGE = 22, 48, 6
"""The heights of a row of numbers and of a player's strip, and the frame round a strip."""


@dataclass(frozen=True)
class Layout:
    width: float
    border: float
    radius: float
    step: float
    """From one checker of a stack to the next."""
    band: float
    """The space between the two rows of points."""
    type_size: float

    @property
    def column(self) -> float:
        """The width of a point. Twelve of them and the bar share the board."""
        return (self.width - 2 * self.border) / 13

    @property
    def length(self) -> float:
        return (STACK - 1) * self.step + 2 * self.radius + 4

    @property
    def height(self) -> float:
        return 2 * (STRIP + RAIL + self.length) + self.band

    @property
    def middle(self) -> float:
        return self.height / 2

    def half(self, right: bool) -> Box:
        left = self.border + 7 * self.column * right
        return Box(left, STRIP + RAIL, HOME * self.column, 2 * self.length + self.band)

    def box(self, place: int, near: bool = True) -> Box:
        """A place in one player's numbering. `near` is for the player at the bottom."""
        if place == OFF:
            strip, half = self._strip(near), self.half(right=True)
            return Box(half.x + 6, strip.y, half.width - 6, strip.height)
        column = 6 if place == BAR else self._column_of(place)
        top = STRIP + RAIL if self.is_above(place, near) else self.middle + self.band / 2
        return Box(self.border + column * self.column, top, self.column, self.length)

    def is_above(self, place: int, near: bool) -> bool:
        return (place > 12) == near

    def spot(self, place: int, near: bool, index: int) -> tuple[float, float]:
        """The centre of a stack's checker, counted from 0. On the bar, stacks grow from the middle."""
        box = self.box(place, near)
        if place == OFF:
            return box.centre
        depth = self.radius + 2 + min(index, STACK - 1) * self.step
        downward = self.is_above(place, near) != (place == BAR)
        return box.centre[0], box.y + depth if downward else box.y + box.height - depth

    def plate(self, near: bool) -> Box:
        strip = self._strip(near)
        return Box(self.border, strip.y, HOME * self.column - 6, strip.height)

    def cube(self, near: bool | None) -> Box:
        """Where the cube lies: by its owner's name, or in the middle of the bar."""
        side = min(self.column, 34)
        return Box.around(self.width / 2, self.middle if near is None else self._strip(near).centre[1], side, side)

    def dice(self) -> Box:
        half = self.half(right=False)
        return Box.around(half.centre[0] + 6, self.middle, min(half.width - 20, 204), self.band - 16)

    def _strip(self, near: bool) -> Box:
        return Box(0, self.height - STRIP if near else EDGE, self.width, STRIP - EDGE)

    def _column_of(self, point: int) -> int:
        from_left = point - 13 if point > 12 else 12 - point
        return from_left + (from_left >= HOME)


WIDE = Layout(width=624, border=13, radius=20, step=34, band=68, type_size=15)
NARROW = Layout(width=400, border=6, radius=14, step=22, band=60, type_size=14)


def layout_for(narrow: bool) -> Layout:
    return NARROW if narrow else WIDE
