"""The explorations of checkers, in the lesson's order."""

from tablegames.checkers.explorations.counting import GameTree, SampleSize
from tablegames.checkers.explorations.random_play import ExtraMan, FirstMove, PlayoutsLie

EXPLORATIONS = (GameTree(), FirstMove(), SampleSize(), ExtraMan(), PlayoutsLie())
