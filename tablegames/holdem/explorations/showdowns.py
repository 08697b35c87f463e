"""Explorations whose trial is a deal that goes to the showdown."""

from dataclasses import dataclass

from tablegames.core.exploration import Exploration
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem.odds import Showdown
from tablegames.holdem.ranking import rank
from tablegames.holdem.words import why

_ = Catalog("tablegames.holdem")
POT_SHARE = _("Share of the pots")


def best_rival(deal: Showdown) -> int:
    """The place of the best hand after the first."""
    return max(range(1, len(deal.hands)), key=lambda place: rank(deal.board + deal.hands[place]))


@dataclass(frozen=True, kw_only=True)
class Showdowns(Exploration[Showdown]):
    """The share of the pots that the first hand wins."""

    whole_values = False

    @property
    def names(self) -> list[Message]:
        """What to call each hand."""
        raise NotImplementedError

    def value(self, outcome: Showdown) -> float:
        return outcome.shares[0]

    def tell(self, outcome: Showdown) -> Message:
        other, best = sorted(rank(outcome.board + outcome.hands[place]) for place in (best_rival(outcome), 0))
        winners = [name for name, share in zip(self.names, outcome.shares, strict=True) if share]
        told = _.plural("Winner: {names}.", "Split between: {names}.", len(winners), names=winners)
        return sentences(told, why(best, other))
