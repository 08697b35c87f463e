"""Things that a pupil can ask about: each can list its outcomes exactly, and can be tried once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, product, repeat
from math import comb, fsum, sqrt, ulp
from random import Random
from typing import Any

from tablegames.core.text import Catalog, Message
from tablegames.five_thousand.odds import JACKPOT
from tablegames.five_thousand.scoring import DICE, FACES, FIVE_ONES, STEP, keeps, offers

_ = Catalog("tablegames_widgets.teaching")
MOST_OUTCOMES = 3_000_000
"""Enough for every hand of five cards."""
Weighted = Iterable[tuple[Any, int | Fraction]]


@dataclass(frozen=True, repr=False)
class Experiment:
    name: str
    outcomes: Callable[[], Weighted] | None
    """Every outcome with its weight. None if there are too many."""
    trial: Callable[[Random], Any]

    def __repr__(self) -> str:
        return self.name


def mean(outcomes: Weighted, measure: Callable[[Any], float | Fraction]) -> float | Fraction:
    """The mean over every outcome: a `Fraction` if each value is known exactly, and otherwise a float."""
    weights: defaultdict[float | Fraction, int | Fraction] = defaultdict(int)
    for outcome, weight in outcomes:
        weights[measure(outcome)] += weight
    total, whole = Fraction(0), sum(weights.values())
    for value, weight in weights.items():
        exact = _fraction_meant(value) if isinstance(value, float) else value
        if exact is None:
            return fsum(each * share for each, share in weights.items()) / whole
        total += exact * weight
    return total / whole


def _fraction_meant(value: float) -> Fraction | None:
    """The fraction that a float stands for, such as 1/10 or 10/3. None if it is near no simple one."""
    if float(short := f"{value:.11g}") == value:
        return Fraction(short)
    # Few enough denominators that a number such as √2 lands this close to one about once in a million.
    denominators = int(min(1e6, sqrt(1e-7 / ulp(value))))
    nearest = Fraction(value).limit_denominator(max(1, denominators))
    return nearest if denominators and abs(nearest - value) <= 4 * ulp(value) else None


def _equally_likely(count: int, listing: Callable[[], Iterable[Any]]) -> Callable[[], Weighted] | None:
    return (lambda: zip(listing(), repeat(1))) if count <= MOST_OUTCOMES else None


def rolling(count: int, faces: Sequence[Any], language: str) -> Experiment:
    name: Message = _.plural("A roll of one die", "A roll of {count} dice", count)
    outcomes = _equally_likely(len(faces) ** count, lambda: product(faces, repeat=count))
    return Experiment(name.render(language), outcomes, lambda rng: tuple(rng.choices(faces, k=count)))


def drawing(count: int, pile: Sequence[Any], language: str) -> Experiment:
    def trial(rng: Random) -> tuple[Any, ...]:
        # In the pile's order, as the exact count lists them.
        return tuple(pile[place] for place in sorted(rng.sample(range(len(pile)), count)))

    name = _("A draw of {count} from {total}", count=count, total=len(pile))
    outcomes = _equally_likely(comb(len(pile), count), lambda: combinations(pile, count))
    return Experiment(name.render(language), outcomes, trial)


def turn_of_5000(strategy: Callable[[int, int], bool], language: str) -> Experiment:
    """The points that a turn banks. It always ends on reaching 5000, and five 1s count as a turn of 5000."""
    # Asked once for each situation, so that the count and the trials follow the same decisions.
    banks = cache(lambda points, dice: points >= JACKPOT or strategy(points, dice))

    def outcomes() -> Weighted:
        ends: defaultdict[int, Fraction] = defaultdict(Fraction)
        throwing = defaultdict(Fraction, {(0, DICE): Fraction(1)})
        # Points only rise, so each situation is complete by the time that it is reached.
        for points, dice in product(range(0, JACKPOT, STEP), range(1, DICE + 1)):
            if not (each := throwing[points, dice] / len(FACES) ** dice):
                continue
            if dice == DICE:
                ends[JACKPOT] += each
            for offer, ways in offers(dice, True).items():
                if not offer:
                    ends[0] += each * ways
                elif banks(total := points + offer[0][0], offer[0][1]):
                    ends[total] += each * ways
                else:
                    throwing[total, offer[0][1]] += each * ways
        return ends.items()

    def trial(rng: Random) -> int:
        points, dice = 0, DICE
        while (throw := "".join(rng.choices(FACES, k=dice))) != FIVE_ONES:
            if not (choices := keeps(throw, True)):
                return 0
            points, dice = points + choices[0].points, choices[0].next_dice
            if banks(points, dice):
                return points
        return JACKPOT

    return Experiment(_("A turn of 5000").render(language), outcomes, trial)
