"""The list of games, and each one's rules by its id."""

from importlib import import_module

from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import AnyGame
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")

COURSE = "course"
"""Stands in a game's place for the probability course: in a learner's record, and in a class's question."""
# In the order of the home page.
GAMES = ("checkers", "five_thousand", "dominoes", "backgammon", "poker_dice", "holdem", "rummy")


def game_id(name: object) -> str:
    """The id that `name` spells, whatever its letter case."""
    found = name.strip().lower() if isinstance(name, str) else None
    if found is None or found not in GAMES:
        raise BadInput(_("There is no game called {name}. The games are {games}.", name=quoted(name), games=GAMES))
    return found


def game_type(game: object) -> type[AnyGame]:
    rules: type[AnyGame] = import_module(f"tablegames.{game_id(game)}.rules").GAME
    return rules
