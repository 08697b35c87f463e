"""The explorations of poker dice, in the lesson's order."""

from tablegames.poker_dice.explorations.best_hold import BestHold
from tablegames.poker_dice.explorations.more_throws import MoreThrows, StraightDraw
from tablegames.poker_dice.explorations.one_throw import Rarity, WildAces

EXPLORATIONS = (Rarity(), MoreThrows(), StraightDraw(), WildAces(), BestHold())
