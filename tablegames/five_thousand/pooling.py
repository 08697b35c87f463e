"""What a class's finished games are counted for."""

from collections.abc import Iterator
from functools import partial

from tablegames.core.match import AnyMatch
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog
from tablegames.five_thousand.explorations.throws import BustChance
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, keeps

_ = Catalog("tablegames.five_thousand")


def counts(game: FiveThousand) -> list[Count]:
    busts = [
        Count(
            f"bust-{dice}",
            _.plural("One die bust", "{count} dice bust", dice),
            partial(_busts, dice),
            BustChance(dice=dice),
        )
        for dice in range(1, DICE + 1)
    ]
    return [first_player(), *busts]


def _busts(dice: int, match: AnyMatch) -> Iterator[float]:
    return (not keeps(event.outcome, True) for event in match.events if event.outcome and len(event.outcome) == dice)
