"""What a class's finished games are counted for."""

from collections.abc import Iterator

from tablegames.core.match import AnyMatch
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog
from tablegames.holdem.explorations.hands import Frequencies
from tablegames.holdem.ranking import Category, rank
from tablegames.holdem.rules import Holdem

_ = Catalog("tablegames.holdem")


def counts(game: Holdem) -> list[Count]:
    figure = Frequencies(category=Category.PAIR.value, cards=5)
    return [first_player(), Count("pair", _("A player's cards and the flop made just a pair"), _pairs, figure)]


def _pairs(match: AnyMatch) -> Iterator[float]:
    """For each hand at each flop, whether it is one pair. Folded hands count too, so who stayed in matters less."""
    flops = (event.after for event in match.events if event.after.board and not event.before.board)
    return (
        rank((*each.cards, *state.board)).category is Category.PAIR
        for state in flops
        for each in state.players
        if each.cards
    )
