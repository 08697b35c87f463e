"""What a class's finished games are counted for."""

from collections.abc import Iterator

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog
from tablegames.rummy.explorations.opening import OpenAtOnce
from tablegames.rummy.openings import points_up_to
from tablegames.rummy.rules import Rummy

_ = Catalog("tablegames.rummy")


def counts(game: Rummy) -> list[Count]:
    def can_open(match: AnyMatch) -> Iterator[float]:
        dealt = (event.after for event in match.events if event.before.phase == "deal" and event.after.phase == "play")
        return (
            points_up_to(rack, max(1, game.opening)) >= max(1, game.opening) for state in dealt for rack in state.racks
        )

    try:
        figure = OpenAtOnce(opening=game.opening, jokers=game.jokers)
    except BadInput:  # the lesson offers fewer settings than the game
        figure = None
    return [first_player(), Count("opens", _("A rack could open at once"), can_open, figure)]
