"""Finds a game's screen parts by its id."""

from importlib import import_module

from tablegames.core.exploration import AnyExploration
from tablegames.core.games import COURSE, game_id
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.pictures import AnyPictures, Pictures, PicturesByType


def board_type(game: str) -> type[AnyBoard]:
    found: type[AnyBoard] = import_module(f"tablegames_widgets.games.{game_id(game)}.board").BOARD
    return found


def pictures(game: str, exploration: AnyExploration) -> AnyPictures:
    """How one of a game's explorations is drawn. One that the game does not list is told in words alone."""
    package = COURSE if game == COURSE else f"games.{game_id(game)}"
    found: PicturesByType = import_module(f"tablegames_widgets.{package}.pictures").PICTURES
    return found.get(type(exploration), Pictures())
