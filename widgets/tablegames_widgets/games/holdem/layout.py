"""Where the seats, the pot and the shared cards go, for two to nine players."""

from dataclasses import dataclass

from tablegames_widgets.board.scene import Box

SEAT_HEIGHT = 130
SEAT_WIDTH = 126
TOP = 36
# For each number of players: the seats across the top, the pairs at the sides, and the pairs beside the viewer.
_WIDE = {2: (1, 0, 0), 3: (2, 0, 0), 4: (1, 1, 0), 5: (2, 1, 0), 6: (3, 1, 0), 7: (2, 1, 1), 8: (3, 1, 1), 9: (4, 1, 1)}
_NARROW = {**_WIDE, 4: (3, 0, 0), 5: (2, 0, 1), 6: (3, 0, 1)}


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    seats: tuple[Box, ...]
    """By seat number. Play runs clockwise, which is to each player's left."""
    pot: tuple[float, float]
    board_y: float


def layout(players: int, viewer: int, narrow: bool) -> Layout:
    """Where the seats, the cards and the pot go, with the viewer at the bottom."""
    across, sides, beside = (_NARROW if narrow else _WIDE)[players]
    width = 400 if narrow else 620
    # A phone has no room beside the shared cards, so there the side seats flank the pot.
    middle = SEAT_HEIGHT + (92 if narrow and sides else 0)
    side_y, bottom_y = TOP + SEAT_HEIGHT, TOP + SEAT_HEIGHT + middle
    centre, edge = width / 2, width / 2 - 11 - SEAT_WIDTH / 2 - (0 if narrow else 6)
    step = min((width - 20) / across, 190)

    def seat(x: float, y: float, room: float = SEAT_WIDTH) -> Box:
        return Box(x - room / 2, y, room, SEAT_HEIGHT)

    top = [seat(centre + (at - (across - 1) / 2) * step, TOP, min(step, SEAT_WIDTH)) for at in range(across)]
    flanks = [(min(edge, 170), bottom_y)] * beside + [(edge, side_y)] * sides
    left = [seat(centre - offset, y) for offset, y in flanks]
    right = [seat(centre + offset, y) for offset, y in reversed(flanks)]
    clockwise = [seat(centre, bottom_y), *left, *top, *right]
    seats = tuple(clockwise[(number - viewer) % players] for number in range(players))
    pot_y = side_y + (80 if narrow and sides else 20)
    return Layout(width, bottom_y + SEAT_HEIGHT + 14, seats, (centre, pot_y), bottom_y - 44)
