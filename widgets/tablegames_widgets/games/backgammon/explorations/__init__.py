"""The explorations of backgammon, in the lesson's order."""

from tablegames_widgets.games.backgammon.explorations.dice import Entering, Rolls, Streaks, Taking
from tablegames_widgets.games.backgammon.explorations.races import BearOff, Race
from tablegames_widgets.games.backgammon.explorations.shots import Shots

EXPLORATIONS = (Rolls(), Shots(), Entering(), Race(), BearOff(), Taking(), Streaks())
