"""What the explorations share."""

from tablegames.core.text import Catalog
from tablegames.dominoes.state import Tile
from tablegames_widgets.board.game_board import lay_out
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.dominoes.drawing import loose

_ = Catalog("tablegames_widgets.games.dominoes")
PLAYERS, HAND_SIZE = _("Players"), _("Tiles in the hand")


def hand_scene(hand: list[Tile]) -> Scene:
    return lay_out([loose(tile) for tile in hand], narrow=True)
