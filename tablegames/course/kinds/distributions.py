"""Unit 9: the binomial and geometric laws, and spread."""

from fractions import Fraction
from math import comb, factorial, isqrt, perm

from tablegames.core.text import Catalog
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.kinds.counting import falling
from tablegames.course.marking import Exercise, Measure, Mistake
from tablegames.course.pictures import (
    Distribution,
    Slots,
    over,
    tree_of_draws,
)
from tablegames.course.things import (
    COIN,
    DICE,
    DIE,
    DOUBLE,
    ROLL_EVENTS,
    ROLLS,
    Setting,
    hits,
    showing,
    waiting,
)

_ = Catalog("tablegames.course")

SUCCESSES = _("Successes")
SQUARE_SPREADS = [
    *(
        (Setting(None, COIN, COIN[:1].__contains__, story=_("tosses of a coin, you count the heads")), 4 * root**2)
        for root in range(2, 11)
    ),
    *(
        (Setting(None, DIE, showing(1, 5), story=_("throws of a die, you count the 1s and 5s")), 18 * root**2)
        for root in (1, 2, 3, 4)
    ),
    *(
        (Setting(None, ROLLS, DOUBLE.hit, story=_("rolls of two dice, you count the doubles")), 180 * root**2)
        for root in (1, 2)
    ),
]
"""Counts whose standard deviation is a whole number."""


def binomial(tries: int, chance: Fraction) -> dict[int, Fraction]:
    return {count: comb(tries, count) * chance**count * (1 - chance) ** (tries - count) for count in range(tries + 1)}


def waits(chance: Fraction, *event: int) -> Distribution:
    heights = {roll: (1 - chance) ** (roll - 1) * chance for roll in range(1, 13)}
    return Distribution(_("Roll with the first success"), heights, event=[str(each) for each in event])


@kind(_("Where the successes fall"), rolls=range(4, 10), count=(2, 3))
def success_orders(rolls: int, count: int) -> Exercise:
    factors = falling(rolls, count)
    return Exercise(
        question=_(
            "Exactly {count} of {rolls} rolls are doubles. In how many ways can they be placed among the rolls?"
        ),
        answer=comb(rolls, count),
        measure=Measure.COUNT,
        slips=[mistakes.ORDERED.gives(perm(rolls, count), ["orders"])],
        hint=_("Choose which rolls are the doubles. Does the order of choosing matter?"),
        steps=[_("That is a choice of {count} among {rolls}, in no order: C({rolls}, {count})."), mistakes.SO],
        picture=Slots(factors, comb(rolls, count), factorial(count), event=["total"]),
        pieces=DOUBLE.examples[:count],
    )


@kind(_("The binomial law"), roll=ROLL_EVENTS, rolls=range(3, 7), count=(1, 2, 3))
def exactly(roll: Setting, rolls: int, count: int) -> Exercise | None:
    hit, miss, orders = roll.chance**count, (1 - roll.chance) ** (rolls - count), comb(rolls, count)
    if count >= rolls:
        return None
    return Exercise(
        question=_("You roll two dice {rolls} times. What is the chance of {one} on exactly {count} of them?"),
        answer=orders * hit * miss,
        slips=[
            Mistake(
                "one-order", _("That is one order of successes and misses. Multiply by the number of orders.")
            ).gives(hit * miss, {"1": 1}),
            Mistake("misses-forgotten", _("The other rolls must miss, and that has a chance too.")).gives(
                orders * hit, {"3": 1}
            ),
            Mistake(
                "successes-only", _("The other rolls must miss, and the successes can come in several orders.")
            ).gives(hit, {"1": 1, "3": 1}),
        ],
        hint=_("Find the chance of one order. Then count the orders."),
        steps=[
            _("One roll succeeds with chance {p}, and misses with chance {q}."),
            _("One order has chance ({p})^{count} × ({q})^{misses}."),
            _("There are C({rolls}, {count}) = {orders} orders. The answer is {answer}."),
        ],
        picture=Slots(
            [orders, hit, miss],
            orders * hit * miss,
            captions=[_("orders"), _("successes"), _("misses")],
            event=["total"],
        ),
        pieces=roll.examples[:3],
        experiment=hits(ROLLS, rolls, roll.hit, [count]),
        facts={"p": roll.chance, "q": 1 - roll.chance, "misses": rolls - count, "orders": orders},
    )


@kind(_("Adding bars"), die=DICE, count=(3, 4, 5), short=(1, 2))
def at_least(die: Setting, count: int, short: int) -> Exercise | None:
    bars, least = binomial(count, die.chance), count - short
    wanted = range(least, count + 1)
    if least < 2:
        return None
    return Exercise(
        question=_("You throw {count} {dice}. What is the chance that at least {least} of them show {faces}?"),
        answer=sum((bars[number] for number in wanted), Fraction(0)),
        slips=[
            Mistake("exactly", _("That is one bar. “At least” takes in the ringed bars too.")).gives(
                bars[least], [str(each) for each in wanted[1:]]
            ),
            Mistake("more-than", _("“At least” takes in the ringed bar too.")).gives(
                sum(bars[each] for each in wanted[1:]), [str(least)]
            ),
        ],
        hint=_("Work out a bar for each number from {least} to {count}."),
        steps=[_("The binomial law gives the bars {bars}."), _("Add them."), mistakes.SO],
        picture=Distribution(
            SUCCESSES,
            {number: over(int(bar * 6**count), 6**count) for number, bar in bars.items()},
            event=[str(each) for each in wanted],
        ),
        pieces=die.examples,
        experiment=hits(die.pile, count, die.hit, wanted),
        facts={"least": least, "bars": [over(int(bars[number] * 6**count), 6**count) for number in wanted]},
    )


@kind(_("The geometric law"), roll=ROLL_EVENTS, number=(2, 3, 4))
def first_success(roll: Setting, number: int) -> Exercise:
    path, chance = "n" * (number - 1) + "y", roll.chance
    tree = tree_of_draws(roll.facts["one"], chance.numerator, chance.denominator, [path], put_back=True)
    before = [path[:depth] for depth in range(1, number)]
    return Exercise(
        question=_("You roll two dice until you get {one}. What is the chance that it first comes on roll {number}?"),
        answer=tree.chance(path),
        slips=[
            Mistake(
                "misses-forgotten", _("That is the chance on any one roll. The ringed rolls must miss first.")
            ).gives(chance, before),
            Mistake("all-successes", _("That is a success on every roll. The ringed rolls must be misses.")).gives(
                chance**number, dict.fromkeys(before, chance)
            ),
        ],
        hint=_("What must happen on the rolls before it?"),
        steps=[
            _("One roll succeeds with chance {p}, and misses with chance {q}."),
            mistakes.MULTIPLY(product=tree.along(path)),
            mistakes.SO,
        ],
        picture=tree,
        pieces=roll.examples[:3],
        experiment=waiting(ROLLS, roll.hit, lambda rolls: rolls == number),
        facts={"p": chance, "q": 1 - chance},
    )


@kind(_("A long wait"), roll=ROLL_EVENTS, rolls=range(2, 6))
def still_waiting(roll: Setting, rolls: int) -> Exercise | None:
    miss = 1 - roll.chance
    if rolls * roll.chance > 1:
        return None
    return Exercise(
        question=_(
            "You need {one} to open, and roll two dice each turn. What is the chance that it takes more than {rolls} "
            "turns?"
        ),
        answer=miss**rolls,
        slips=[
            mistakes.COMPLEMENT.gives(1 - miss**rolls, [str(each + 1) for each in range(rolls)]),
            Mistake("exactly", _("That is the ringed bar alone. Any longer wait counts too.")).gives(
                miss**rolls * roll.chance, [str(rolls + 1)]
            ),
            mistakes.ADDED_TRIES.gives(1 - rolls * roll.chance, [str(each + 1) for each in range(rolls)]),
        ],
        hint=_("What must happen on the first {rolls} turns?"),
        steps=[_("The first {rolls} turns must all miss: ({q})^{rolls}."), mistakes.SO],
        picture=waits(roll.chance, *range(rolls + 1, 13)),
        pieces=roll.examples[:3],
        experiment=waiting(ROLLS, roll.hit, lambda turns: turns > rolls),
        facts={"q": miss},
    )


@kind(_("The mean wait"), roll=ROLL_EVENTS)
def mean_wait(roll: Setting) -> Exercise:
    return Exercise(
        question=_(
            "You roll two dice until you get {one}. How many rolls does that take on average, with the last one?"
        ),
        answer=1 / roll.chance,
        measure=Measure.MEAN,
        slips=[
            Mistake("likeliest", _("The ringed bar is the tallest, but the long waits pull the mean far up.")).gives(
                1, ["1"]
            ),
            Mistake("last-forgotten", _("That counts only the misses. The roll that succeeds counts too.")).gives(
                1 / roll.chance - 1, ["1"]
            ),
        ],
        hint=_("How many successes do you expect in 36 rolls? So how many rolls go to each?"),
        steps=[_("In 36 rolls you expect {wanted} successes, so each takes 36 ÷ {wanted} rolls."), mistakes.SO],
        picture=waits(roll.chance),
        pieces=roll.examples[:3],
        experiment=waiting(ROLLS, roll.hit, float),
    )


@kind(_("Spread"), version=SQUARE_SPREADS)
def spread(version: tuple[Setting, int]) -> Exercise:
    counted, tries = version
    mean, variance = tries * counted.chance, tries * counted.chance * (1 - counted.chance)
    deviation, middle, p = isqrt(int(variance)), int(mean), float(counted.chance)
    near = range(middle - 3 * deviation, middle + 3 * deviation + 1)
    heights = {count: Fraction(comb(tries, count) * p**count * (1 - p) ** (tries - count)) for count in near}
    return Exercise(
        question=_("In {tries} {story}. What is the standard deviation of that count?"),
        answer=deviation,
        measure=Measure.NUMBER,
        slips=[
            Mistake(
                "variance", _("That is the variance. Its square root is the distance from the mean to a ringed bar.")
            ).gives(variance, [str(middle - deviation), str(middle + deviation)]),
            Mistake(
                "mean", _("That is the mean, at the ringed bar. The spread says how far from it a count usually falls.")
            ).gives(mean, [str(middle)]),
        ],
        hint=_("For n tries with chance p, the variance is n × p × (1 − p)."),
        steps=[_("The variance is {tries} × {p} × {q} = {variance}."), _("Take its square root."), mistakes.SO],
        picture=Distribution(
            SUCCESSES, heights, event=[str(each) for each in range(middle - deviation, middle + deviation + 1)]
        ),
        pieces=counted.examples[:3],
        facts={
            "tries": tries,
            "story": counted.facts["story"],
            "p": counted.chance,
            "q": 1 - counted.chance,
            "variance": variance,
        },
    )


KINDS = (success_orders, exactly, at_least, first_success, still_waiting, mean_wait, spread)
