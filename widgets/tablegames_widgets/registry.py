"""Finds a game's screen parts by its id."""

import os
from importlib import import_module

from tablegames.core.errors import BadInput, quoted
from tablegames.core.exploration import AnyExploration
from tablegames.core.text import Catalog
from tablegames.registry import GAMES, game_id
from tablegames_widgets.board.game_board import AnyBoard

_ = Catalog("tablegames_widgets.lesson")
WITHOUT_VARIABLE = "TABLEGAMES_WITHOUT"


def offered_games() -> list[str]:
    """The games that this server has not been told to leave out."""
    return [game for game in GAMES if game not in os.environ.get(WITHOUT_VARIABLE, "").split(",")]


def board_type(game: str) -> type[AnyBoard]:
    found: type[AnyBoard] = import_module(f"tablegames_widgets.games.{game_id(game)}.board").BOARD
    return found


def explorations(game: str) -> list[AnyExploration]:
    """The explorations of a game's lesson, in order, with their controls as they start."""
    return list(import_module(f"tablegames_widgets.games.{game_id(game)}.explorations").EXPLORATIONS)


def exploration_type(game: str, name: str) -> type[AnyExploration]:
    found = {each.id: type(each) for each in explorations(game)}
    if name.lower() not in found:
        raise BadInput(
            _("This lesson has no part called {name}. It has {parts}.", name=quoted(name), parts=list(found))
        )
    return found[name.lower()]
