"""Explorations whose trial is one turn, played for a goal."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from tablegames.core.exploration import Exploration
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice import odds
from tablegames.poker_dice.goals import Goal
from tablegames.poker_dice.odds import Turn
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")
BUSTO_OPTION, WILD_OPTION = (PokerDice.options()[name].label for name in ("busto", "wild_aces"))
HAND, THROWS_LEFT, DICE_HELD = _("Hand"), _("Throws left"), _("Dice held")
STATED = {
    "busto": {True: _("Four faces in a row make a busto."), False: _("There is no busto in this game.")},
    "wild_aces": {True: _("Aces are wild."), False: _("Aces are not wild.")},
}


@dataclass(frozen=True, kw_only=True)
class Aiming(Exploration[Turn]):
    def aim(self) -> tuple[Goal, int, str]:
        """The goal, the throws to make, and the dice that sit out the first of them."""
        raise NotImplementedError

    @property
    def rules(self) -> dict[str, Any]:
        """Those of the controls that are options of the game."""
        return {name: value for name, value in self.settings().items() if name in PokerDice.options()}

    def stated_rules(self) -> list[Message]:
        """A sentence for each option of the game that the controls can change."""
        return [STATED[name][value] for name, value in self.settings().items() if name in STATED]

    @cached_property
    def game(self) -> PokerDice:
        return PokerDice.create(self.rules)

    @cached_property
    def _goal(self) -> Goal:
        return self.aim()[0]

    @cached_property
    def _play(self) -> Callable[[Random], Turn]:
        return odds.goal_turns(*self.aim(), **self.rules)

    def chance(self) -> Fraction:
        return odds.best_chance(*self.aim(), **self.rules)

    def trial(self, rng: Random) -> Turn:
        return self._play(rng)

    def value(self, outcome: Turn) -> float:
        return self._goal.met(self.game, outcome[-1].dice)

    def tell(self, outcome: Turn) -> Message:
        told = _("You got {hand}. That counts.") if self.value(outcome) else _("You got {hand}. That does not count.")
        return told(hand=self.game.rank(outcome[-1].dice).label)
