"""The explorations of checkers, in the lesson's order."""

from tablegames_widgets.games.checkers.explorations.counting import GameTree, SampleSize
from tablegames_widgets.games.checkers.explorations.random_play import ExtraMan, FirstMove, PlayoutsLie

EXPLORATIONS = (GameTree(), FirstMove(), SampleSize(), ExtraMan(), PlayoutsLie())
