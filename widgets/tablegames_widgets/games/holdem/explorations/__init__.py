"""The explorations of hold'em, in the lesson's order."""

from tablegames_widgets.games.holdem.explorations.calculator import Calculator
from tablegames_widgets.games.holdem.explorations.draws import Outs, PotOdds
from tablegames_widgets.games.holdem.explorations.hands import Frequencies, StartingHands

EXPLORATIONS = (Frequencies(), StartingHands(), Outs(), PotOdds(), Calculator())
