"""The explorations of backgammon, in the lesson's order."""

from tablegames.backgammon.explorations.dice import Entering, Rolls, Streaks, Taking
from tablegames.backgammon.explorations.races import BearOff, Race
from tablegames.backgammon.explorations.shots import Shots

EXPLORATIONS = (Rolls(), Shots(), Entering(), Race(), BearOff(), Taking(), Streaks())
