"""What can be counted in a class's finished games, to set beside a figure of the lesson."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from tablegames.core.exploration import AnyExploration
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")


class Count(NamedTuple):
    """Something to count in finished games. Totals are stored under `id`."""

    id: str
    title: Message
    trials: Callable[[AnyMatch], Iterable[float]]
    """For each trial in a game, 1 if the thing happened and 0 if not."""
    figure: AnyExploration | None = None


def first_player(figure: AnyExploration | None = None, is_play: Callable[[Any], bool] = lambda move: True) -> Count:
    """Count the first player's wins. `is_play` tells the first move from what only decides who makes it."""

    def trials(match: AnyMatch) -> list[float]:
        first = next((event.seat for event in match.events if event.move is not None and is_play(event.move)), None)
        winners = match.winners or ()
        return [] if first is None else [first in winners and len(winners) < match.game.players]

    return Count("first", _("The first player won"), trials, figure)


def counts_for(game: AnyGame) -> Sequence[Count]:
    found: Sequence[Count] = import_module(f"tablegames.{game.id}.pooling").counts(game)
    return found
