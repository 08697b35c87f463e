"""What the explorations share."""

from tablegames.core.text import Catalog
from tablegames.rummy.tiles import Tile

_ = Catalog("tablegames_widgets.games.rummy")
Rack = list[Tile]
NEEDED, JOKERS = _("Points needed to open"), _("Jokers in the game")
