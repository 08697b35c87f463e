"""Where the tiles of the line lie.

Each arm grows outward from the lead, so a tile's place depends only on the tiles before it. The right arm snakes
down the table and the left arm up, so they never meet. Lengths are in half tiles until `arrange` scales them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tablegames.dominoes.state import ENDS, End, Line, Tile
from tablegames_widgets.board.scene import Box

HALF = 29
"""The side of half a tile, unless the line is too long for the table."""
PHONE_HALF = 24
"""The same on a phone, whose table is shallow."""
LARGE_HALF = 41
"""The same, while the line is still straight and short."""
DOWN = 1j


class Laid(NamedTuple):
    """A tile, and the centres of its first and second halves as points x + yj."""

    tile: Tile
    first: complex
    second: complex

    @property
    def centre(self) -> complex:
        return (self.first + self.second) / 2

    @property
    def box(self) -> Box:
        step = self.second - self.first
        return Box.around(self.centre.real, self.centre.imag, abs(step) + abs(step.real), abs(step) + abs(step.imag))

    def moved(self, scale: float, origin: complex) -> "Laid":
        return Laid(self.tile, self.first * scale + origin, self.second * scale + origin)


class Layout(NamedTuple):
    tiles: list[Laid]
    """In the order of the line."""
    spaces: dict[End, Laid]
    """Where the next tile would go, with its first half touching the line."""
    half: float


def _arm(lead: Tile, tiles: Sequence[Tile], reach: float) -> list[Laid]:
    """The right arm, turning before a half would lie beyond `reach`. Each tile's first half touches the one before."""
    head: complex = 0 if lead.double else 0.5
    heading: complex = 1
    along, after_double, laid = 1, lead.double, []
    for tile in tiles:
        if tile.double:
            head += heading
            laid.append(Laid(tile, head - heading * 0.5j, head + heading * 0.5j))
        else:
            step = heading
            if heading == DOWN:
                heading = along = -along
                step = heading * 1.5 if after_double else DOWN
            elif head.real * along + 2 > reach:
                heading = DOWN
                step = DOWN * (1.5 if after_double else 1)
            laid.append(Laid(tile, head + step, head + step + heading))
            head = laid[-1].second
        after_double = tile.double
    return laid


def arrange(line: Line, field: Box, usual: float = HALF) -> Layout:
    """The line within `field`. It slides, and then shrinks, only as much as it must to stay inside."""
    centre, any_tile = complex(*field.centre), Tile(1, 0)
    if not line.tiles:
        return Layout([], {"right": Laid(any_tile, -0.5j, 0.5j).moved(LARGE_HALF, centre)}, LARGE_HALF)
    lead, reach = line.tiles[line.led], field.width / usual / 2 - 2
    outward = [tile.turned for tile in reversed(line.tiles[: line.led])]
    *left, left_space = (each.moved(-1, 0) for each in _arm(lead, [*outward, any_tile], reach))
    *right, right_space = _arm(lead, [*line.tiles[line.led + 1 :], any_tile], reach)
    axis = 0.5j if lead.double else 0.5
    tiles = [Laid(each.tile.turned, each.second, each.first) for each in reversed(left)]
    tiles += [Laid(lead, -axis, axis), *right]
    boxes = [each.box for each in (*tiles, left_space, right_space)]
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    straight = not any(each.centre.imag for each in (*tiles, left_space, right_space))
    left_edge, right_edge = left_space.box.x, right_space.box.x + right_space.box.width
    if straight and (right_edge - left_edge) * LARGE_HALF <= field.width:
        half, centre = float(LARGE_HALF), centre - (left_edge + right_edge) / 2 * LARGE_HALF
    else:
        half = min(usual, field.height / (bottom - top))
    origin = complex(centre.real, min(max(centre.imag, field.y - top * half), field.y + field.height - bottom * half))
    spaces = {end: space.moved(half, origin) for end, space in zip(ENDS, (left_space, right_space), strict=True)}
    return Layout([each.moved(half, origin) for each in tiles], spaces, half)
