"""Unit 10: intervals and tests."""

from fractions import Fraction
from functools import cache
from math import comb, isqrt
from random import Random
from typing import Any

from tablegames.core.text import Catalog, sentences
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.kinds.distributions import binomial
from tablegames.course.marking import Exercise, Measure, Mistake
from tablegames.course.pictures import (
    Distribution,
    Samples,
    margin,
)
from tablegames.course.things import (
    CHECKERS,
    COIN,
    DIE,
    hits,
)

_ = Catalog("tablegames.course")

SQUARE_SHARES = [(percent, root) for percent in (10, 20, 36, 50, 64, 80) for root in (10, 20, 30, 40, 50)]
"""Percentages and roots of sample sizes whose margin is a fraction."""
SAMPLE = _("Black won {wins} of {games} games of checkers from one position.")
FORMULA = _("The 95% margin is 2 × √(p × (1 − p) ÷ n), for a share p of n trials.")
MARGIN = _("Here p = {share:%}, so the margin is 2 × √({share:.2f} × {rest:.2f} ÷ {games}) = {margin:.2%}.")
NO_TWO = Mistake("one-deviation", _("That uses one standard deviation. A 95% interval reaches twice as far."))


def sample_facts(percent: int, root: int) -> dict[str, Any]:
    share = Fraction(percent, 100)
    spread = Fraction(2 * isqrt(percent * (100 - percent)), 100 * root)
    return {"wins": int(share * root**2), "games": root**2, "share": share, "rest": 1 - share, "margin": spread}


@kind(_("The margin of error"), sample=SQUARE_SHARES)
def margin_of_error(sample: tuple[int, int]) -> Exercise:
    facts = sample_facts(*sample)
    return Exercise(
        question=sentences(SAMPLE(**facts), _("What is the 95% margin of that share? Take 2 for 1.96.")),
        answer=facts["margin"],
        measure=Measure.SHARE,
        slips=[
            NO_TWO.gives(facts["margin"] / 2, {"1": facts["margin"] / 2}),
            Mistake("no-root", _("You have left out the square root.")).gives(
                facts["margin"] ** 2 / 2, {"1": facts["margin"] ** 2 / 2}
            ),
            Mistake("whole-width", _("That is the whole width. The margin runs from the middle to one end.")).gives(
                2 * facts["margin"], {"1": 2 * facts["margin"]}
            ),
        ],
        hint=FORMULA,
        steps=[FORMULA, MARGIN],
        picture=Samples([(facts["wins"], facts["games"])]),
        pieces=CHECKERS,
        facts=facts,
    )


@kind(_("A confidence interval"), sample=SQUARE_SHARES, side=(-1, 1))
def interval_end(sample: tuple[int, int], side: int) -> Exercise:
    facts = sample_facts(*sample)
    asked = (
        _("Where does its 95% interval end? Take 2 for 1.96.")
        if side > 0
        else _("Where does its 95% interval start? Take 2 for 1.96.")
    )
    return Exercise(
        question=sentences(SAMPLE(**facts), asked),
        answer=facts["share"] + side * facts["margin"],
        measure=Measure.SHARE,
        slips=[
            Mistake(
                "margin-only", _("That is the margin. The interval reaches that far on each side of the share.")
            ).gives(facts["margin"], ["1"]),
            NO_TWO.gives(facts["share"] + side * facts["margin"] / 2, {"1": facts["margin"] / 2}),
            Mistake("other-end", _("That is the other end.")).gives(facts["share"] - side * facts["margin"], ["1"]),
        ],
        hint=FORMULA,
        steps=[MARGIN, _("The interval is {share:%} ± {margin:.2%}."), mistakes.SO],
        picture=Samples([(facts["wins"], facts["games"])]),
        pieces=CHECKERS,
        facts=facts,
    )


@kind(_("How many trials?"), root=(5, 10, 20, 25, 50), factor=(2, 4, 5, 10))
def sample_size(root: int, factor: int) -> Exercise:
    games = 4 * root**2
    return Exercise(
        question=_(
            "With {games} games, a share near a half has a margin of {margin:%}. How many games make that margin "
            "{factor} times smaller?"
        ),
        answer=games * factor**2,
        measure=Measure.COUNT,
        slips=[
            Mistake(
                "no-root", _("The margin shrinks with the square root of the number of games, so you need many more.")
            ).gives(games * factor, {"2": Fraction(margin(games * factor // 2, games * factor))})
        ],
        hint=FORMULA,
        steps=[_("The root of n must grow {factor} times, so n must grow {factor} × {factor} times."), mistakes.SO],
        picture=Samples([(games // 2, games), (games * factor**2 // 2, games * factor**2)], asked=["2"], event=["2"]),
        given=["1"],
        pieces=CHECKERS,
        facts={"games": games, "margin": Fraction(1, 2 * root)},
    )


@kind(_("What 95% means"), groups=range(40, 401, 20), missing=(False, True))
def intervals_that_miss(groups: int, missing: bool) -> Exercise:
    story = _("Each of {groups} classes tosses a fair coin 100 times, and works out a 95% interval.", groups=groups)
    asked = (
        _("About how many intervals should miss 50%?") if missing else _("About how many intervals should hold 50%?")
    )
    picture, answer = coin_samples(), groups * (1 if missing else 19) // 20
    return Exercise(
        question=sentences(story, asked),
        answer=answer,
        measure=Measure.COUNT,
        slips=[
            Mistake(
                "never-misses", _("Even with a fair coin and no mistake, some intervals miss, as the ringed one does.")
            ).gives(0 if missing else groups, picture.event),
            Mistake(
                "the-others", _("That is the number of the others. Most intervals hold the truth, and a few miss.")
            ).gives(groups - answer, picture.event),
        ],
        hint=_("The 95% says how often the method works."),
        steps=[_("About 95% of the intervals hold the true chance, and 5% miss it."), mistakes.SO],
        picture=picture,
        given=picture.numbers(),
        pieces=COIN,
    )


@kind(
    _("How surprising is it?"),
    record=[*((games, games - lost) for games in range(6, 13) for lost in (1, 2)), (20, 14), (20, 17)],
)
def as_good_or_better(record: tuple[int, int]) -> Exercise:
    games, wins = record
    bars, wanted = binomial(games, Fraction(1, 2)), range(wins, games + 1)
    return Exercise(
        question=_(
            "A friend wins {wins} of {games} games, and claims to be better than you. If every game were really an "
            "even "
            "chance, what would be the chance of {wins} wins or more?"
        ),
        answer=sum((bars[count] for count in wanted), Fraction(0)),
        slips=[
            Mistake("exactly", _("That is one bar. “At least” takes in the ringed bars too.")).gives(
                bars[wins], [str(each) for each in wanted[1:]]
            ),
            Mistake(
                "share-for-chance",
                _("That is the share that was won. The question is how often luck gives the ringed bars."),
            ).gives(Fraction(wins, games), [str(each) for each in wanted]),
        ],
        hint=_("All 2^{games} sequences of wins and losses are equally likely. Count those with enough wins."),
        steps=[_("Sequences with enough wins: {terms} = {ways}."), _("Divide by 2^{games} = {every}."), mistakes.SO],
        picture=Distribution(_("Wins"), bars, event=[str(each) for each in wanted]),
        pieces=CHECKERS,
        experiment=hits(COIN, games, COIN[:1].__contains__, wanted),
        facts={
            "games": games,
            "wins": wins,
            "terms": " + ".join(f"C({games}, {each})" for each in wanted),
            "ways": sum(comb(games, each) for each in wanted),
            "every": 2**games,
        },
    )


@kind(
    _("A share needs its sample size"), games=(10, 20, 30), tenths=(6, 7, 8), factor=(5, 10, 20), swapped=(False, True)
)
def stronger_evidence(games: int, tenths: int, factor: int, swapped: bool) -> Exercise:
    samples = [(size * tenths // 10, size) for size in (games, games * factor)][:: -1 if swapped else 1]
    large, small = ("a", "b") if swapped else ("b", "a")
    size_matters = _("The shares are equal, but luck can give that share far more easily in a few games than in many.")
    return Exercise(
        question=_(
            "Two players each claim to win more than half of their games. Whose record is the stronger evidence?"
        ),
        answer=large,
        measure=Measure.CHOICE,
        choices={
            **{
                key: _("{wins} wins in {games}", wins=wins, games=size)
                for key, (wins, size) in zip("ab", samples, strict=True)
            },
            "same": _("They are equally strong"),
        },
        slips=[
            Mistake("size-ignored", size_matters).gives("same", ["1", "2"]),
            Mistake("size-reversed", size_matters).gives(small, [str("ab".index(small) + 1)]),
        ],
        hint=_("Which share has the smaller margin?"),
        steps=[
            _("The larger sample has the narrower interval, so luck explains it less well."),
            _("Choose: {answer}."),
        ],
        picture=Samples(samples, Fraction(1, 2), event=[str("ab".index(large) + 1)]),
        pieces=CHECKERS,
        facts={"samples": samples},
    )


@kind(_("Testing a claim"), throws=(120, 300, 600, 1200), percent=(10, 15, 20, 25, 30))
def rigged_die(throws: int, percent: int) -> Exercise | None:
    sixes, fair = throws * percent // 100, Fraction(1, 6)
    spread, gap = margin(sixes, throws), abs(Fraction(percent, 100) - fair)
    fits = gap <= spread
    misread = Mistake("interval-misread", _("Work out the ringed interval, and see whether 1/6 lies inside it."))
    if 0.8 < gap / spread < 1.25:
        return None
    return Exercise(
        question=_(
            "A die shows {sixes} sixes in {throws} throws. By a 95% interval, what can you say of the claim that it "
            "is fair?"
        ),
        answer="fits" if fits else "against",
        measure=Measure.CHOICE,
        choices={
            "fits": _("The data fit it"),
            "against": _("The data are against it"),
            "proved": _("The data prove it"),
        },
        slips=[
            misread.gives("against" if fits else "fits", ["1"]),
            Mistake(
                "proved", _("Trials never prove a chance. Every value inside the ringed interval fits them.")
            ).gives("proved", ["1"]),
        ],
        hint=FORMULA,
        steps=[_("The interval is {share:%} ± {margin:.2%}."), _("A fair die has 1/6 ≈ {fair:%}. Choose: {answer}.")],
        picture=Samples([(sixes, throws)], fair),
        pieces=DIE[5:],
        facts={"sixes": sixes, "share": Fraction(percent, 100), "margin": spread, "fair": fair},
    )


@cache
def coin_samples() -> Samples:
    """The first ten samples of 100 tosses among which exactly one interval clearly misses."""
    rng = Random(0)
    while True:
        heads = [sum(rng.random() < 0.5 for _toss in range(100)) for _sample in range(10)]
        far = [str(row + 1) for row, count in enumerate(heads) if abs(count - 50) >= 9]
        if len(far) == 1 and abs(heads[int(far[0]) - 1] - 50) >= 12:
            return Samples([(count, 100) for count in heads], Fraction(1, 2), event=far)


KINDS = (
    margin_of_error,
    interval_end,
    sample_size,
    intervals_that_miss,
    as_good_or_better,
    stronger_evidence,
    rigged_die,
)
