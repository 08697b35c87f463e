"""A small neural network that judges positions. `scripts/train_backgammon.py` trains it by self-play.

It sees a board just after a play, with the rival about to roll, and gives five chances for the side that played:
to win, to win a gammon or more, to win a backgammon, to lose a gammon or more, to lose a backgammon.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("network.npz")
PLACES = 26  # borne off, 24 points and the bar
LEVELS = 5  # an input for each of a place's first four checkers, and one shared by the rest
STACKED = 0.25  # what each of the rest adds to that last input
INPUTS, HIDDEN, OUTPUTS = 2 * PLACES * LEVELS, 256, 5


@cache
def _layers() -> tuple[Floats, Floats]:
    """The stored weights. Each layer's last row (first layer) or column (second) is its bias."""
    with np.load(WEIGHTS) as stored:
        return stored["first"].astype(np.float32), stored["second"].astype(np.float32)


@cache
def _inputs_by_count() -> Floats:
    own = [[count > level for level in range(LEVELS - 1)] for count in range(16)]
    rest = [max(0, count - LEVELS + 1) * STACKED for count in range(16)]
    return np.column_stack([own, rest]).astype(np.float32)


def estimate(boards: NDArray[np.int8]) -> Floats:
    """Five chances for each of many boards, given as (board, side, place) with the side that has played first."""
    first, second = _layers()
    hidden = np.maximum(_inputs_by_count()[boards].reshape(-1, INPUTS) @ first[:-1] + first[-1], 0)
    chances: Floats = 0.5 + 0.5 * np.tanh((hidden @ second[:, :-1].T + second[:, -1]) / 2)
    return chances
