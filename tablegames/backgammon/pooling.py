"""What a class's finished games are counted for."""

from collections.abc import Iterator

from tablegames.backgammon.explorations.dice import Rolls
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import Step
from tablegames.core.match import AnyMatch
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")


def counts(game: Backgammon) -> list[Count]:
    doubles = Count("double", _("A roll was a double"), _doubles, Rolls(event="double"))
    return [first_player(is_play=lambda move: isinstance(move, Step)), doubles]


def _doubles(match: AnyMatch) -> Iterator[float]:
    return (len(set(event.outcome)) == 1 for event in match.events if event.outcome)
