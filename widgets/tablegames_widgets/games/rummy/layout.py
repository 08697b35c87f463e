"""Where sets lie. They flow across the cloth like words on a page, in the largest tiles that fit."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tablegames_widgets.board.scene import Box
from tablegames_widgets.games.rummy.drawing import TALL

SMALLEST = 30
"""The narrowest place that a finger can still hit on a phone."""
EASY = 34
"""The narrowest tile that is easy to hit there."""
LEGIBLE = 18
"""The narrowest tile that can be read, for a table that takes no more taps."""
FEWEST_LINES, MOST_PAGES = 3, 8
NEW_SET_WIDTH = 104


class Flow(NamedTuple):
    sets: list[list[Box]]
    """For each set: its number tab, its tiles, and the free place at its end."""
    new: Box
    bottom: float


class Shelves(NamedTuple):
    """The grid of a rack."""

    rows: int
    columns: int
    step: float
    pitch: float


def shelves(places: int, width: float, *, narrow: bool, small: bool) -> Shelves:
    """The grid for a rack. Tiles shrink before it takes another row, and a whole game on a phone has small ones."""
    largest = (42 if small else EASY) if narrow else (46 if small else 42)
    most = int(width // (EASY if narrow else SMALLEST))
    rows = max(1 if small else 2, ceil(places / most))
    columns = max(int(width // largest), ceil(places / rows))
    step = min(largest, width / columns)
    return Shelves(rows, columns, step, largest * TALL + 6)


def tile_height(step: float) -> float:
    return (step - 2) * TALL + 4


def flow(lengths: Sequence[int], area: Box, step: float) -> Flow:
    height, margin = tile_height(step), min(SMALLEST, step)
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
        widths = [margin, *[step] * length, margin]
        room_for(sum(widths))
        sets.append([take(width) for width in widths])
    new = take(NEW_SET_WIDTH)
    return Flow(sets, new, y + height)


def best_flow(lengths: Sequence[int], area: Box, largest: int, smallest: int) -> Flow:
    """The flow with the largest tiles that fit. If even the smallest do not, it runs past the bottom of the area."""
    flows = (flow(lengths, area, step) for step in range(largest, smallest, -4))
    return next((each for each in flows if each.bottom <= area.y + area.height), None) or flow(lengths, area, smallest)


def paged(lengths: Sequence[int], area: Box) -> tuple[list[range], float]:
    """The sets of each page, in tiles that are easy to hit, and a page's height, which may exceed the area's."""
    gap = EASY / 5
    pitch = tile_height(EASY) + gap
    height = max(area.height, FEWEST_LINES * pitch - gap)
    while True:
        starts = [0]
        for row in range(len(lengths)):
            last = flow(lengths[starts[-1] : row + 1], area, EASY).sets[-1][-1]
            if last.y + last.height > area.y + height + 1:
                starts.append(row)
        if len(starts) <= MOST_PAGES:
            return [range(*ends) for ends in pairwise([*starts, len(lengths)])], height
        height += pitch


def around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, bottom - top)
