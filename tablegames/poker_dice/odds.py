"""Exact odds of hands and of holds. Keywords are the game's options.

`throws` counts the throws still to be made, the coming one included. A function named `..._trial` gives one trial,
ready for `core.odds.simulate`.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, combinations
from random import Random
from typing import Any, NamedTuple

from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import checked_text
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.poker_dice.goals import Goal
from tablegames.poker_dice.hands import DICE, THROWS, Category, Rank, in_order, parts
from tablegames.poker_dice.notation import read_dice, read_hand
from tablegames.poker_dice.plan import Plan, reachable
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")


class Hold(NamedTuple):
    dice: str
    """All five to stand, and none to throw them all."""
    chance: Fraction


class Throw(NamedTuple):
    held: str
    dice: str
    """All five, after the throw."""


Turn = tuple[Throw, ...]


def rank(dice: str, **options: Any) -> Rank:
    """
    >>> rank("9TJQQ").category == "busto", rank("9TJQQ") > rank("KKAAQ")
    (True, True)
    """
    return PokerDice.create(options).rank(read_hand(checked_text(dice, _("A hand"))))


def one_throw(**options: Any) -> dict[Category, int]:
    """How many of the 7776 throws make each hand, from the foot of the ladder up."""
    game, counts = PokerDice.create(options), dict.fromkeys(Category, 0)
    for hand, ways in reachable("").items():
        counts[game.rank(hand).category] += ways
    return counts


def orders(category: Category, **options: Any) -> dict[int, int]:
    """Why a hand has its count: for each number of orders in which five faces can fall, how many sets of faces.

    >>> orders(Category.FULL)
    {10: 30}
    """
    game = PokerDice.create(options)
    found = Counter(ways for hand, ways in reachable("").items() if game.rank(hand).category == category)
    return dict(sorted(found.items(), reverse=True))


def out_of_order(**options: Any) -> list[tuple[Category, Category]]:
    """The pairs of hands, the lower first, in which the lower is the rarer in one throw."""
    counts = one_throw(**options)
    return [(low, high) for low, high in combinations(counts, 2) if 0 < counts[low] < counts[high]]


def best_chance(goal: Goal, throws: int = THROWS, held: str = "", **options: Any) -> Fraction:
    """The chance to meet a goal by throwing all but the `held` dice, and then playing only for it.

    >>> from tablegames.poker_dice import exactly
    >>> [str(best_chance(exactly("straight"), 1, held)) for held in ("TJQK", "9TQK")]
    ['1/3', '1/6']
    """
    return _plan(goal, options).value(*_start(held, throws))


def holds(dice: str, goal: Goal, throws: int = THROWS - 1, **options: Any) -> list[Hold]:
    """Every different hold of five dice with its chance to meet a goal, best first."""
    plan, hand = _plan(goal, options), read_hand(checked_text(dice, _("A hand")))
    throws = read_whole("throws", throws, 1, THROWS - 1)
    return sorted((Hold(held, plan.value(held, throws)) for held in parts(hand)), key=lambda hold: -hold.chance)


def endings(goal: Goal, throws: int = THROWS, held: str = "", **options: Any) -> dict[Category, Fraction]:
    """The chance to end with each hand, playing as `best_chance` supposes."""
    game, chances = PokerDice.create(options), dict.fromkeys(Category, Fraction(0))
    for hand, chance in _plan(goal, options).endings(*_start(held, throws)).items():
        chances[game.rank(hand).category] += chance
    return chances


def thrower(held: str = "", **options: Any) -> Callable[[Random], Rank]:
    """Gives the hand that one throw of the other dice makes, for tallying a whole ladder."""
    rank_of, kept = cache(PokerDice.create(options).rank), _start(held, 1)[0]
    return lambda rng: rank_of(_throw(rng, kept))


def goal_turns(goal: Goal, throws: int = THROWS, held: str = "", **options: Any) -> Callable[[Random], Turn]:
    """Plays one turn as `best_chance` supposes. With all five dice held, its one step throws none."""
    best_hold = cache(_plan(goal, options).best_hold)
    first, throws = _start(held, throws)

    def play(rng: Random) -> Turn:
        turn, kept = [], first
        for left in reversed(range(throws)):
            turn.append(Throw(kept, _throw(rng, kept)))
            if len(kept := best_hold(turn[-1].dice, left)) == DICE:
                break
        return tuple(turn)

    return play


def _start(held: str, throws: int) -> tuple[str, int]:
    return in_order(read_dice(checked_text(held, _("A hand")))), read_whole("throws", throws, 1, THROWS)


def _plan(goal: object, options: Mapping[str, Any]) -> Plan:
    if not isinstance(goal, Goal):
        raise BadInput(
            _("A goal comes from exactly(), at_least() or beating(), and {goal} does not.", goal=quoted(goal))
        )
    return _solved(goal, PokerDice.create(options))


@lru_cache(maxsize=64)
def _solved(goal: Goal, game: PokerDice) -> Plan:
    return Plan(lambda hand: goal.met(game, hand))


def _throw(rng: Random, held: str) -> str:
    hands, totals = _cup(held)
    return rng.choices(hands, cum_weights=totals)[0]


@cache
def _cup(held: str) -> tuple[list[str], list[int]]:
    return list(reachable(held)), list(accumulate(reachable(held).values()))
