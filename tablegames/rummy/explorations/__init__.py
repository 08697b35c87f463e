"""The explorations of tile rummy, in the lesson's order."""

from tablegames.rummy.explorations.opening import DrawsToOpen, JokerBothWays, OpenAtOnce
from tablegames.rummy.explorations.tiles import Twins, WhichPair

EXPLORATIONS = (OpenAtOnce(), JokerBothWays(), WhichPair(), Twins(), DrawsToOpen())
