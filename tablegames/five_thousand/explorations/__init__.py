"""The explorations of 5000, in the lesson's order."""

from tablegames.five_thousand.explorations.habits import CautiousOrBold, DueForLuck
from tablegames.five_thousand.explorations.throws import BustChance, ThrowOrBank, TurnsToOpen

EXPLORATIONS = (BustChance(), ThrowOrBank(), TurnsToOpen(), CautiousOrBold(), DueForLuck())
