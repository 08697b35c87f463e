"""The explorations of hold'em, in the lesson's order."""

from tablegames.holdem.explorations.calculator import Calculator
from tablegames.holdem.explorations.draws import Outs, PotOdds
from tablegames.holdem.explorations.hands import Frequencies, StartingHands

EXPLORATIONS = (Frequencies(), StartingHands(), Outs(), PotOdds(), Calculator())
