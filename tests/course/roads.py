"""Every kind of exercise worked out again from its facts: by listing every case, or with icepool or SciPy."""

from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product
from math import sqrt

import icepool
from scipy import stats

FACES = range(1, 7)
ROLLS = list(product(FACES, repeat=2))
TILES = [(high, low) for high in range(7) for low in range(high + 1)]
hypergeometric, geometric = cache(stats.hypergeom), cache(stats.geom)


def share(cases, event, given=lambda case: True):
    cases = [case for case in cases if given(case)]
    return Fraction(sum(map(event, cases)), len(cases))


def trial(f):
    """One try as an icepool die: 1 for a success."""
    return icepool.Die({1: f.wanted, 0: f.total - f.wanted})


def successes(f, tries):
    return tries @ trial(f)


def drawn(f, size, wanted=None):
    return hypergeometric(f.total, f.wanted if wanted is None else wanted, size)


def bag(f):
    return [True] * f.wanted + [False] * (f.total - f.wanted)


def club(f):
    return [(1, 1)] * f.both + [(1, 0)] * f.only_a + [(0, 1)] * f.only_b + [(0, 0)] * f.rest


def wait(f):
    return geometric(f.wanted / f.total)


def interval(wins, games):
    """The textbook's, with 2 for 1.96."""
    deviation = stats.binom.std(games, wins / games) / games
    return wins / games - 2 * deviation, wins / games + 2 * deviation


def grid_event(f):
    measure = {"higher": max, "lower": min, "gap": lambda roll: abs(roll[0] - roll[1])}[f.way]
    return share(ROLLS, lambda roll: measure(roll) == f.number)


def likelier_total(f):
    first, second = map((2 @ icepool.d6).probability, (f.first, f.second))
    return "same" if first == second else "first" if first > second else "second"


def tile_fits(f):
    lacking = [tile for tile in TILES if f.left in tile and f.right not in tile][: f.gone]
    return share(TILES, lambda tile: f.left in tile or f.right in tile, lambda tile: tile not in lacking)


def long_run(f):
    def winning(tosses):
        low, high = (45, 55) if f.near else (f.percent, 100)
        return sum(
            stats.binom.pmf([k for k in range(tosses + 1) if low * tosses <= 100 * k <= high * tosses], tosses, 0.5)
        )

    return "few" if winning(f.few) > winning(f.many) else "many"


@cache
def pattern(groups):
    throws = product(FACES, repeat=sum(groups))
    return share(throws, lambda throw: sorted(map(throw.count, set(throw))) == sorted(groups))


@cache
def pair_given_one(total):
    hands = combinations([card // 4 for card in range(total)], 2)
    return share(hands, lambda hand: hand[0] == hand[1], lambda hand: 0 in hand)


@cache
def listed(arrange, total, size):
    return sum(1 for _ in arrange(range(total), size))


def two_bags(f):
    bags = icepool.Die({1: f.red, 0: f.blue}), icepool.Die({1: f.red_b, 0: f.blue_b})
    return icepool.d6.map(lambda face: bags[face > f.faces]).mean()


def trick_die(f):
    faces = product(range(f.dice), FACES)
    return share(faces, lambda case: case[0] == 0, lambda case: case[1] > (6 - f.sixes if case[0] == 0 else 5))


def fair_prize(f):
    return next(prize for prize in count() if sum(prize if face in f.winning else -f.cost for face in FACES) == 0)


def sample_size(f):
    wanted = (interval(f.games / 2, f.games)[1] - 0.5) / f.factor
    return round((2 * sqrt(0.25) / wanted) ** 2)


def stronger_evidence(f):
    first, second = (stats.binomtest(*sample, alternative="greater").pvalue for sample in f.samples)
    return "a" if first < second else "b"


def rigged_die(f):
    return "fits" if stats.binomtest(f.sixes, f.throws, 1 / 6).pvalue > 0.05 else "against"


ROADS = {
    "on-the-scale": lambda f: 1 - Fraction(f.count, f.steps),
    "scoring-share": lambda f: share(f.throws.split(), lambda face: face in "15"),
    "from-results": lambda f: Fraction(f.counts[f.face - 1], sum(f.counts)),
    "pooling": lambda f: icepool.Die({1: f.lucky + f.scored, 0: 10 - f.lucky + f.many - f.scored}).mean(),
    "about-how-many": lambda f: stats.binom.mean(f.throws, f.wanted / 6),
    "whom-to-trust": lambda f: min("abc", key=lambda key: stats.binom.std(n := f.sizes["abc".index(key)], 1 / 3) / n),
    "long-run": long_run,
    "one-draw": lambda f: drawn(f, 1).pmf(1),
    "sample-space": lambda f: len(list(product(range(f.rows), range(f.columns)))),
    "one-roll": lambda f: icepool.d6.pool(2).expand().probability((f.low, f.high)),
    "dice-total": lambda f: (2 @ icepool.d6).probability(f.points),
    "tile-total": lambda f: share(TILES, lambda tile: sum(tile) >= f.points if f.or_more else sum(tile) == f.points),
    "grid-event": grid_event,
    "likelier-total": likelier_total,
    "opposite": lambda f: trial(f).probability(0),
    "both-at-once": lambda f: share(TILES, lambda tile: f.face in tile and sum(tile) >= f.points),
    "either-die": lambda f: 1 - Fraction(6 - len(f.faces), 6) ** 2,
    "tile-fits": tile_fits,
    "entering": lambda f: 1 - Fraction(len(f.closed), 6) ** 2,
    "neither": lambda f: share(club(f), lambda pupil: not any(pupil)),
    "find-the-overlap": lambda f: Fraction(f.first + f.second + f.rest - f.total, f.total),
    "out-of-many": lambda f: f.turns * successes(f, 2).probability(2),
    "every-time": lambda f: successes(f, f.count).probability(f.count),
    "never": lambda f: successes(f, f.count).probability(0),
    "at-least-once": lambda f: successes(f, f.count).probability(">=", 1),
    "exactly-once": lambda f: successes(f, f.count).probability(1),
    "not-due": lambda f: share(
        product(bag(f), repeat=f.misses + 1), lambda run: run[-1], lambda run: not any(run[:-1])
    ),
    "next-draw": lambda f: drawn(f, f.gone + 1).pmf(f.gone + 1) / drawn(f, f.gone).pmf(f.gone),
    "all-wanted": lambda f: drawn(f, f.count).pmf(f.count),
    "none-wanted": lambda f: drawn(f, f.count).pmf(0),
    "one-of-each": lambda f: drawn(f, 2).pmf(1),
    "two-chances": lambda f: drawn(f, 2, f.outs).sf(0),
    "second-draw": lambda f: share(permutations(bag(f), 2), lambda two: two[1]),
    "all-throws": lambda f: (f.count @ icepool.d(f.total)).denominator(),
    "arrangements": lambda f: listed(permutations, f.count, f.count),
    "podium": lambda f: listed(permutations, f.players, f.count),
    "hands": lambda f: listed(combinations, f.total, f.count),
    "repeats": lambda f: len(set(permutations(f.throw.split("-")))),
    "pattern": lambda f: pattern(f.groups),
    "hand-with": lambda f: drawn(f, f.count).pmf(f.got),
    "given-a-face": lambda f: Fraction(1 if f.face == f.other else 2, 36 - 25),
    "given-the-total": lambda f: share(ROLLS, lambda roll: f.face in roll, lambda roll: sum(roll) >= f.points),
    "rival-passed": lambda f: share(TILES, lambda tile: f.face in tile, lambda tile: not {f.left, f.right} & set(tile)),
    "joker-and-opening": lambda f: Fraction(f.stated[3], f.stated[1 if f.of_jokers else 2]),
    "pair-given-one": lambda f: pair_given_one(f.total),
    "two-bags": two_bags,
    "trick-die": trick_die,
    "spinner-mean": lambda f: icepool.Die(f.stated).mean(),
    "die-mean": lambda f: icepool.d6.map(lambda face: {f.face: f.big, f.other: f.small}.get(face, 0)).mean(),
    "throw-once": lambda f: icepool.Die([f.points + 100, 0, 0, 0, f.points + 50, 0]).mean(),
    "take-the-double": lambda f: icepool.Die({2: f.wins, -2: 100 - f.wins}).mean(),
    "worth-the-price": lambda f: icepool.Die({f.pot: f.outs, -f.cost: f.total - f.outs}).mean(),
    "fair-prize": fair_prize,
    "good-decision": lambda f: "throw" if f.prize * len(f.stated[2:]) > 6 * f.sure else "keep",
    "success-orders": lambda f: sum(sum(run) == f.count for run in product((0, 1), repeat=f.rolls)),
    "exactly": lambda f: successes(f, f.rolls).probability(f.count),
    "at-least": lambda f: successes(f, f.count).probability(">=", f.least),
    "first-success": lambda f: wait(f).pmf(f.number),
    "still-waiting": lambda f: wait(f).sf(f.rolls),
    "mean-wait": lambda f: wait(f).mean(),
    "spread": lambda f: stats.binom.std(f.tries, float(f.p)),
    "margin-of-error": lambda f: interval(f.wins, f.games)[1] - f.wins / f.games,
    "interval-end": lambda f: interval(f.wins, f.games)[f.side > 0],
    "sample-size": sample_size,
    "intervals-that-miss": lambda f: stats.binom.mean(f.groups, 0.05 if f.missing else 0.95),
    "as-good-or-better": lambda f: stats.binom.sf(f.wins - 1, f.games, 0.5),
    "stronger-evidence": stronger_evidence,
    "rigged-die": rigged_die,
}
