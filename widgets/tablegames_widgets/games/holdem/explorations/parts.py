"""What the explorations share."""

from collections.abc import Sequence

from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.holdem.odds import Showdown
from tablegames.holdem.ranking import rank
from tablegames.holdem.words import why
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.holdem.drawing import BOARD_NAME, Group, groups_scene

_ = Catalog("tablegames_widgets.games.holdem")
POT_SHARE = _("Share of the pots")


def show_showdown(deal: Showdown, names: Sequence[Words]) -> tuple[Scene, Message]:
    """The board, the first hand, and the best of the others."""
    ranks = [rank(deal.board + hand) for hand in deal.hands]
    rival = max(range(1, len(ranks)), key=ranks.__getitem__)
    best, other = sorted((ranks[0], ranks[rival]), reverse=True)
    groups = [Group(names[0], deal.hands[0]), Group(names[rival], deal.hands[rival]), Group(BOARD_NAME, deal.board)]
    winners = [name for name, share in zip(names, deal.shares, strict=True) if share]
    told = _.plural("Winner: {names}.", "Split between: {names}.", len(winners), names=winners)
    return groups_scene(groups, narrow=True, counted=best.cards + other.cards * (best == other)), sentences(
        told, why(best, other)
    )
