"""The stored solutions of the two-player game, which `scripts/solve_five_thousand.py` makes.

A file holds the mover's chance to win at the start of a turn, for 100 × 100 pairs of scores from 0 to 4950, as
little-endian 32-bit fractions of 1. The goal is 5000, a score of 0 must open with 750, and there is no last round.
"""

import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import STEP

GOAL = FiveThousand().goal
SIZE = GOAL // STEP
_FORMAT = f"<{SIZE * SIZE}I"
_ONE = 2**32 - 1


def file_name(big_sets: bool, exact: bool) -> str:
    return f"{'big' if big_sets else 'plain'}_sets{'_exact' if exact else ''}.bin"


def encode(chances: Sequence[float]) -> bytes:
    return struct.pack(_FORMAT, *(round(chance * _ONE) for chance in chances))


def covers(game: FiveThousand) -> bool:
    """Whether a table solves this very game."""
    return game == FiveThousand(big_sets=game.big_sets, exact=game.exact)


@cache
def wins(big_sets: bool, exact: bool) -> list[list[float]]:
    """The mover's chance to win, by their score and then the rival's, in steps of 50."""
    stored = files("tablegames.five_thousand").joinpath("tables", file_name(big_sets, exact)).read_bytes()
    chances = [number / _ONE for number in struct.unpack(_FORMAT, stored)]
    return [chances[row * SIZE : (row + 1) * SIZE] for row in range(SIZE)]
