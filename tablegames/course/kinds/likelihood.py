"""Unit 1: the scale from 0 to 1, relative frequency, and the law of large numbers."""

from fractions import Fraction
from itertools import permutations
from random import Random

from tablegames.core.text import Catalog, verbatim
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Measure, Mistake
from tablegames.course.pictures import (
    Distribution,
    Pieces,
    Samples,
    Scale,
)
from tablegames.course.things import (
    COIN,
    DICE,
    DIE,
    FACES,
    Setting,
    Things,
    coloured,
    drawing,
    is_red,
    one_of,
    showing,
    things,
)

_ = Catalog("tablegames.course")

SCORES = showing(1, 5)
FEW_THROWS = Mistake(
    "few-throws", _("A few throws can land far from the chance. The more throws, the better the estimate.")
)


def thrown(count: int, deal: int) -> Things:
    rng = Random(deal)
    return tuple(DIE[int(rng.random() * 6)] for _throw in range(count))


@kind(_("The scale from 0 to 1"), steps=(4, 5, 6, 8, 10), at=range(1, 10))
def on_the_scale(steps: int, at: int) -> Exercise | None:
    if at >= steps:
        return None
    counted_marks = _("You have counted the marks. Count the steps between them: the mark at 0 is no step.")
    return Exercise(
        question=_.plural(
            "The scale from 0 to 1 is cut into {steps} equal steps. A spinner's chance of red is one step short of "
            "certain. What is that chance?",
            "The scale from 0 to 1 is cut into {steps} equal steps. A spinner's chance of red is {count} steps short "
            "of certain. What is that chance?",
            steps - at,
        ),
        answer=Fraction(at, steps),
        slips=[
            Mistake(
                "wrong-end", _("That is its distance from 1. A chance is measured from 0, which is impossible.")
            ).gives(Fraction(steps - at, steps), [str(steps - at)]),
            Mistake("marks-counted", counted_marks).gives(Fraction(at + 1, steps + 1), ["0"]),
        ],
        hint=_("Count the steps from 0 to the pointer. What part of the whole scale is that?"),
        steps=[_("Each step is 1/{steps}. Steps from 0 to the pointer: {at}."), mistakes.SO],
        picture=Scale(steps, {at: _("red")}, event=[str(at)]),
        experiment=one_of(coloured("sector", at, steps - at), is_red),
        facts={"count": steps - at},
    )


@kind(_("Relative frequency"), total=(10, 12, 15, 16, 20), deal=range(1000))
def scoring_share(total: int, deal: int) -> Exercise | None:
    throws = thrown(total, deal)
    picture, ones = Pieces.of(throws, SCORES), Pieces(throws).where(showing(1))
    count = len(picture.event)
    if not 0 < len(ones) < count < total:
        return None
    return Exercise(
        question=_(
            "In 5000, a single die scores if it shows 1 or 5. These were {total} throws: {throws}. What is the "
            "relative "
            "frequency of scoring?"
        ),
        answer=Fraction(count, total),
        slips=[
            mistakes.AGAINST_THE_REST.gives(Fraction(count, total - count), picture.event),
            Mistake("part-of-event", _("The ringed dice score too.")).gives(
                Fraction(len(ones), total), picture.where(showing(5))
            ),
        ],
        hint=_("Relative frequency is the number of times that it happened, divided by the number of throws."),
        steps=[_("It happened {count} times in {total} throws."), mistakes.SO],
        picture=picture,
        experiment=one_of(throws, SCORES),
        facts={"count": count, "throws": " ".join(die.name for die in throws)},
    )


@kind(_("Reading a table of results"), total=(40, 50, 60, 80, 100), face=FACES, deal=range(1000))
def from_results(total: int, face: int, deal: int) -> Exercise | None:
    throws = thrown(total, deal)
    counts = {each: throws.count(DIE[each - 1]) for each in FACES}
    if (count := counts[face]) < 2:
        return None
    picture = Distribution(_("Face"), counts, event=[str(face)])
    assumed = _("That is what a fair die should give in the long run. The question asks what these throws gave.")
    return Exercise(
        question=_(
            "A die was thrown many times. Its faces, in order, came up {counts} times. What is the relative frequency "
            "of the {face}?"
        ),
        answer=Fraction(count, total),
        slips=[
            Mistake("results-ignored", assumed).gives(Fraction(1, 6), picture.event),
            mistakes.AGAINST_THE_REST.gives(Fraction(count, total - count), picture.event),
        ],
        hint=_("First add up the bars, to find how many throws there were."),
        steps=[_("The bars add up to {total} throws."), _("It happened {count} times in {total} throws."), mistakes.SO],
        picture=picture,
        given=picture.numbers(),
        pieces=(DIE[face - 1],),
        experiment=one_of(throws, showing(face)),
        facts={"count": count, "counts": list(counts.values())},
    )


@kind(_("Pooling results"), lucky=(1, 5, 6, 7), many=(40, 90, 140, 190), deal=range(1000))
def pooling(lucky: int, many: int, deal: int) -> Exercise:
    throws = thrown(many, deal)
    scored = sum(map(SCORES, throws))
    averaged = _("You have given the 10 throws as much weight as the {many}. Put all the throws together instead.")
    return Exercise(
        question=_(
            "A die scored in {lucky} of your 10 throws, and in {scored} of a friend's {many}. Use all the throws to "
            "estimate its chance of scoring."
        ),
        answer=Fraction(lucky + scored, 10 + many),
        slips=[
            Mistake("shares-averaged", averaged).gives((Fraction(lucky, 10) + Fraction(scored, many)) / 2, ["1", "2"]),
            FEW_THROWS.gives(Fraction(lucky, 10), ["1"]),
        ],
        hint=_("Add up the successes, and add up the throws."),
        steps=[_("Together it scored {count} times in {total} throws."), mistakes.SO],
        picture=Samples(
            [(lucky, 10), (scored, many), (lucky + scored, 10 + many)], intervals=False, asked=["3"], event=["3"]
        ),
        given=["1", "2"],
        pieces=things("die", "15"),
        experiment=one_of((*throws, *things("die", "1" * lucky + "2" * (10 - lucky))), SCORES),
        facts={"scored": scored, "count": lucky + scored, "total": 10 + many},
    )


@kind(_("Predicting a frequency"), die=DICE, throws=range(30, 151, 6))
def about_how_many(die: Setting, throws: int) -> Exercise:
    steps = 6
    return Exercise(
        question=_(
            "In the long run a {thrown} shows {faces} in {wanted} of every 6 throws. About how many times will it do "
            "so in "
            "{throws} throws?"
        ),
        answer=throws * die.chance,
        measure=Measure.MEAN,
        slips=[
            Mistake("the-others", _("That is how often it will show something else.")).gives(
                throws * (1 - die.chance), [str(steps - die.wanted)]
            ),
            Mistake("not-scaled", _("That is for 6 throws. How many lots of 6 are there in {throws}?")).gives(
                die.wanted, [str(die.wanted)]
            ),
        ],
        hint=_("Multiply the number of throws by the chance."),
        steps=[
            _("The chance is {wanted}/6, so expect {throws} × {wanted}/6."),
            _("That is {answer}. A real count will be near it."),
        ],
        picture=Scale(steps, {die.wanted: verbatim("{faces}", **die.facts)}, event=[str(die.wanted)]),
        pieces=die.examples,
        experiment=drawing(die.pile, throws, lambda drawn: sum(map(die.hit, drawn))),
    )


@kind(_("Which estimate to trust"), order=list(permutations(range(3))), most=(300, 500, 1000), deal=range(1000))
def whom_to_trust(order: tuple[int, ...], most: int, deal: int) -> Exercise:
    sizes = [(10, 40, most)[each] for each in order]
    samples = [(sum(map(SCORES, thrown(size, deal + size))), size) for size in sizes]
    record = _("{count} in {size} throws")
    return Exercise(
        question=_("Three groups count how often a die scores. Whose result gives the best estimate of the chance?"),
        answer="abc"[sizes.index(most)],
        measure=Measure.CHOICE,
        choices={key: record(count=count, size=size) for key, (count, size) in zip("abc", samples, strict=True)},
        slips=[FEW_THROWS.gives("abc"[at], [str(at + 1)]) for at, size in enumerate(sizes) if size != most],
        hint=_("Which result would change least if one more throw were added?"),
        steps=[
            _("A relative frequency settles near the chance as the throws mount up."),
            _("So trust the {most} throws."),
        ],
        picture=Samples(samples, intervals=False, event=[str(sizes.index(most) + 1)]),
        given=["1", "2", "3"],
        pieces=things("die", "15"),
        facts={"sizes": sizes},
    )


@kind(_("The law of large numbers"), few=(10, 20), many=(100, 200, 500), percent=(70, 80), near=(False, True))
def long_run(few: int, many: int, percent: int, near: bool) -> Exercise:
    coin, wrong = Random(few + many + percent), "few" if near else "many"
    tosses = [coin.random() < 0.5 for _toss in range(many)]
    settles = _("The number of tosses matters. With more of them, the share of heads stays nearer to a half.")
    wanted = _("between {low}% and {high}% heads", low=45, high=55) if near else _("{low}% heads or more", low=percent)
    return Exercise(
        question=_("You win if a fair coin gives {wanted}. Would you rather toss it {few} times or {many}?"),
        answer="many" if near else "few",
        measure=Measure.CHOICE,
        choices={"few": _("{n} times", n=few), "many": _("{n} times", n=many), "same": _("It makes no difference")},
        slips=[
            Mistake("size-ignored", settles).gives("same", ["1", "2"]),
            Mistake("size-reversed", settles).gives(wrong, ["2"]),
        ],
        hint=_("Do you need a result near the chance, or far from it?"),
        steps=[
            _("A relative frequency settles near the chance as the throws mount up."),
            _("Many tosses help you to land near a half, and few help you to land far from it. Choose: {answer}."),
        ],
        picture=Samples([(sum(tosses[:few]), few), (sum(tosses), many)], Fraction(1, 2), intervals=False),
        given=["1", "2"],
        pieces=COIN,
        facts={"wanted": wanted},
    )


KINDS = (on_the_scale, scoring_share, from_results, pooling, about_how_many, whom_to_trust, long_run)
