"""The explorations of dominoes, in the lesson's order."""

from tablegames_widgets.games.dominoes.explorations.deals import Doubles, MissingNumber, TilesAgainstDice
from tablegames_widgets.games.dominoes.explorations.play import HeaviestFirst, Leading, RivalDraws

EXPLORATIONS = (TilesAgainstDice(), Doubles(), MissingNumber(), RivalDraws(), HeaviestFirst(), Leading())
