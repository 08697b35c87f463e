"""The explorations of dominoes, in the lesson's order."""

from tablegames.dominoes.explorations.deals import Doubles, MissingNumber, TilesAgainstDice
from tablegames.dominoes.explorations.play import HeaviestFirst, Leading, RivalDraws

EXPLORATIONS = (TilesAgainstDice(), Doubles(), MissingNumber(), RivalDraws(), HeaviestFirst(), Leading())
