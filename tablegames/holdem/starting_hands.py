"""The 169 kinds of starting hand, and how each fares when everyone stays to the showdown.

The figures are simulated, and stored: `scripts/make_starting_hands.py` remakes them.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from tablegames.core.odds import Estimate
from tablegames.core.options import read_whole
from tablegames.holdem.cards import RANKS, Cards
from tablegames.holdem.state import MAX_PLAYERS

TABLE = "starting_hands.json"
MAX_RIVALS = MAX_PLAYERS - 1


def kind_of(hand: Cards) -> str:
    """A pair, or two ranks and whether they are suited or offsuit.

    >>> kind_of(("Kh", "Ah")), kind_of(("7c", "2d")), kind_of(("9s", "9d"))
    ('AKs', '72o', '99')
    """
    high, low = sorted(hand, key=lambda card: -RANKS.index(card[0]))
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


def example_of(kind: str) -> Cards:
    return kind[0] + "s", kind[1] + ("s" if kind.endswith("s") else "h")


GRID = tuple(
    tuple(
        kind_of((row + "s", column + ("s" if RANKS.index(row) > RANKS.index(column) else "h")))
        for column in reversed(RANKS)
    )
    for row in reversed(RANKS)
)
"""The usual map: aces first, pairs on the diagonal, and suited hands above it."""


def starting_hands(rivals: int = 1) -> Mapping[str, Estimate]:
    """Each kind's share of the pot against rivals with random cards."""
    return _all_estimates()[read_whole("rivals", rivals, 1, MAX_RIVALS) - 1]


@cache
def _all_estimates() -> list[dict[str, Estimate]]:
    table = json.loads(files("tablegames.holdem").joinpath(TABLE).read_text(encoding="utf-8"))
    return [
        {kind: Estimate.of_chance(pots[column], table["trials"]) for kind, pots in table["pots_won"].items()}
        for column in range(MAX_RIVALS)
    ]
