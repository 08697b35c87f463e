"""The explorations of tile rummy, in the lesson's order."""

from tablegames_widgets.games.rummy.explorations.opening import DrawsToOpen, JokerBothWays, OpenAtOnce
from tablegames_widgets.games.rummy.explorations.tiles import Twins, WhichPair

EXPLORATIONS = (OpenAtOnce(), JokerBothWays(), WhichPair(), Twins(), DrawsToOpen())
