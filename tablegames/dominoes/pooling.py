"""What a class's finished games are counted for."""

from collections.abc import Iterator

from tablegames.core.match import AnyMatch, Match
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog
from tablegames.dominoes.explorations.deals import Doubles
from tablegames.dominoes.explorations.play import Leading
from tablegames.dominoes.notation import read_tiles
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import HAND_SIZES

_ = Catalog("tablegames.dominoes")


def counts(game: Dominoes) -> list[Count]:
    """Who wins, and how many doubles are dealt. The leader's figure is for one hand, with no pairs."""
    plain = game == Dominoes(players=game.players, draw_until_playable=game.draw_until_playable)
    leading = Leading(players=game.players, draw_until_playable=game.draw_until_playable) if plain else None
    size = max(map(len, Match(game, seed=0).state.hands))
    doubles = Doubles(least=2, players=next(players for players, dealt in HAND_SIZES.items() if dealt == size))
    return [first_player(leading), Count("doubles", _("A hand was dealt several doubles"), _several_doubles, doubles)]


def _several_doubles(match: AnyMatch) -> Iterator[float]:
    dealt = (read_tiles(event.outcome) for event in match.events if event.outcome and not event.before.drawing)
    return (sum(tile.double for tile in hand) >= 2 for hand in dealt)
