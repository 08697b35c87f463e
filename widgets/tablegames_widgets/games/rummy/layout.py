"""Where sets lie. They flow across the cloth like words on a page, in the largest tiles that fit."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegames_widgets.board.scene import Box
from tablegames_widgets.games.rummy.drawing import TALL

SMALLEST = 30
"""The narrowest place that a finger can still hit on a phone."""
NEW_SET_WIDTH = 104


class Flow(NamedTuple):
    sets: list[list[Box]]
    """For each set: its number tab, its tiles, and the free place at its end."""
    new: Box
    bottom: float


def flow(lengths: Sequence[int], area: Box, step: float) -> Flow:
    height = (step - 2) * TALL + 4
    x, y = area.x, area.y

    def room_for(width: float) -> None:
        nonlocal x, y
        if x > area.x and x + width > area.x + area.width:
            x, y = area.x, y + height + step / 5

    def take(width: float) -> Box:
        nonlocal x
        room_for(width)
        x += width
        return Box(x - width, y, width, height)

    sets = []
    for length in lengths:
        # Only a set that is longer than a whole line is ever broken.
        widths = [SMALLEST, *[step] * length, SMALLEST]
        room_for(sum(widths))
        sets.append([take(width) for width in widths])
    new = take(NEW_SET_WIDTH)
    return Flow(sets, new, y + height)


def best_flow(lengths: Sequence[int], area: Box, largest: int) -> Flow:
    """If even the smallest tiles do not fit, the flow runs past the bottom of the area."""
    flows = (flow(lengths, area, step) for step in range(largest, SMALLEST, -4))
    return next((each for each in flows if each.bottom <= area.y + area.height), None) or flow(lengths, area, SMALLEST)


def around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, bottom - top)
