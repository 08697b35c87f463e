"""What a player may be throwing for."""

from dataclasses import dataclass
from typing import Literal

from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import checked_text
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice.hands import Category, shown
from tablegames.poker_dice.notation import read_hand
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")


@dataclass(frozen=True)
class Goal:
    kind: Literal["exactly", "at least", "beating"]
    target: str
    """A category, or the five dice to beat."""

    def met(self, game: PokerDice, dice: str) -> bool:
        rank = game.rank(dice)
        if self.kind == "beating":
            return rank > game.rank(self.target)
        return rank.category == self.target if self.kind == "exactly" else rank.level >= Category(self.target).level

    @property
    def label(self) -> Message:
        if self.kind == "beating":
            return _("a hand that beats {dice}", dice=shown(self.target))
        told = _("exactly {hand}") if self.kind == "exactly" else _("{hand} or better")
        return told(hand=Category(self.target).label)


def exactly(category: str) -> Goal:
    return Goal("exactly", _read_category(category))


def at_least(category: str) -> Goal:
    return Goal("at least", _read_category(category))


def beating(dice: str) -> Goal:
    """The goal of a better hand than this one. An equal hand does not count."""
    return Goal("beating", read_hand(checked_text(dice, _("A hand"))))


def _read_category(text: str) -> Category:
    try:
        return Category(" ".join(checked_text(text, _("A hand")).lower().split()))
    except ValueError:
        problem = _("There is no hand called {text}. The hands are {hands}.")
        raise BadInput(problem(text=quoted(text), hands=list(Category))) from None
