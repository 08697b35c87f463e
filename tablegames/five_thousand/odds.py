"""The odds of one throw and of one turn. Keywords are the game's options; `habits` has whole games.

A function named `..._trial` gives one trial, ready for `core.odds.simulate`.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from random import Random
from typing import Any

from tablegames.core.errors import BadInput
from tablegames.core.game import checked_text
from tablegames.core.odds import probability, throws
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.five_thousand import scoring
from tablegames.five_thousand.notation import read_dice
from tablegames.five_thousand.plan import Plan, reaching
from tablegames.five_thousand.rules import MAX_GOAL, FiveThousand
from tablegames.five_thousand.scoring import DICE, FIVE_ONES, STEP, WHOLE_THROWS, Offer, keeps, offers

_ = Catalog("tablegames.five_thousand")
JACKPOT = WHOLE_THROWS[FIVE_ONES]
ALWAYS_BANK = 5000
"""Even five dice lose points on average well below this turn total, as `bank_from` shows."""
MAX_TURNS = 200
Policy = Callable[[int, Offer], tuple[int, int]]
"""From a turn total and a throw's offer: the new total, and the dice to throw next, which are none to end the turn."""


def score(dice: str, **options: Any) -> int:
    """The points for dice set aside from one throw, or 0 if any of them adds nothing.

    >>> score("1115"), score("1113"), score("2222"), score("2222", big_sets=False)
    (1050, 0, 400, 0)
    """
    return scoring.points(read_dice(checked_text(dice, _("The dice"))), FiveThousand.create(options).big_sets)


def bust_chance(dice: int, **options: Any) -> Fraction:
    """The chance that a throw of 1 to 5 dice scores nothing.

    >>> bust_chance(3)
    Fraction(5, 18)
    """
    big_sets = FiveThousand.create(options).big_sets
    return probability(lambda throw: not keeps(throw, big_sets), throws(read_whole("dice", dice, 1, DICE)))


def bust_trial(dice: int, **options: Any) -> Callable[[Random], bool]:
    cup = cups(FiveThousand.create(options).big_sets)[read_whole("dice", dice, 1, DICE)]
    return lambda rng: rng.choice(cup) == ()


def throw_mean(points: int, dice: int, **options: Any) -> Fraction:
    """The mean that a turn ends with, if the player throws now and then plays for the best mean.

    The player has opened and has no goal, and five 1s count as 5000 points. Banking instead is worth `points`.
    """
    return _mean_plan(FiveThousand.create(options).big_sets).throw(*checked_turn(points, dice))


def best_mean(**options: Any) -> Fraction:
    """The most points that a turn can bring on average."""
    return throw_mean(0, DICE, **options)


def bank_from(**options: Any) -> tuple[int, ...]:
    """For 1 to 5 dice to throw, the lowest turn total at which banking is at least as good as throwing."""
    plan = _mean_plan(FiveThousand.create(options).big_sets)
    totals = range(STEP, ALWAYS_BANK + STEP, STEP)
    return tuple(next(total for total in totals if plan.best(total, dice) == total) for dice in range(1, DICE + 1))


def opening_chance(**options: Any) -> Fraction:
    """The best chance to open in one turn. Five 1s count as opening."""
    return _opening_plan(FiveThousand.create(options)).throw(0, DICE)


def turns_to_open(turns: int, **options: Any) -> list[Fraction]:
    """The chance to open in the first turn, in the second, and so on. The mean is 1 / `opening_chance`."""
    chance = opening_chance(**options)
    return [(1 - chance) ** failed * chance for failed in range(read_whole("turns", turns, 1, MAX_TURNS))]


def checked_turn(points: int, dice: int) -> tuple[int, int]:
    if read_whole("points", points, 0, MAX_GOAL) % STEP:
        raise BadInput(_("points must be a multiple of 50, not {points}.", points=points))
    return points, read_whole("dice", dice, 1, DICE)


@cache
def cups(big_sets: bool) -> dict[int, list[Offer | None]]:
    """For each number of dice, the offer of every equally likely throw. None is five 1s."""
    found: dict[int, list[Offer | None]] = {
        dice: [offer for offer, ways in offers(dice, big_sets).items() for _way in range(ways)]
        for dice in range(1, DICE + 1)
    }
    found[DICE].append(None)
    return found


@cache
def _mean_plan(big_sets: bool) -> Plan[Fraction]:
    def five_ones(points: int) -> Fraction:
        return plan.best(points + JACKPOT, DICE)

    plan: Plan[Fraction] = Plan(big_sets, Fraction, Fraction(0), five_ones, STEP, ALWAYS_BANK)
    return plan


@lru_cache(maxsize=32)
def _opening_plan(game: FiveThousand) -> Plan[Fraction]:
    least = game.least_bank(0)
    if not game.exact:
        return reaching(least, game.big_sets, False, Fraction(1))
    return Plan(
        game.big_sets, lambda _points: Fraction(1), Fraction(0), lambda _points: Fraction(1), least, game.goal, True
    )


def mean_policy(**options: Any) -> Policy:
    """The play that `throw_mean` supposes."""
    return _policy(_mean_plan(FiveThousand.create(options).big_sets))


def opening_policy(**options: Any) -> Policy:
    """The play that `opening_chance` supposes."""
    return _policy(_opening_plan(FiveThousand.create(options)))


def _policy(plan: Plan[Fraction]) -> Policy:
    @cache
    def choose(points: int, offer: Offer) -> tuple[int, int]:
        reached = [(points + gain, left) for gain, left in offer if not plan.exact or points + gain <= plan.ceiling]
        if not reached:
            return 0, 0
        total, left = max(reached, key=lambda each: plan.best(*each))
        return total, 0 if total >= plan.least and plan.best(total, left) == plan.bank(total) else left

    return choose
