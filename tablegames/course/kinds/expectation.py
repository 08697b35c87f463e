"""Unit 8: expected value, and decisions."""

from dataclasses import replace
from fractions import Fraction

from tablegames.backgammon.odds import take_value
from tablegames.core.text import Catalog, Message, sentences
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Measure, Mistake, Slip
from tablegames.course.pictures import (
    Values,
    over,
)
from tablegames.course.things import (
    CARDS,
    DIE,
    FACES,
    Experiment,
    Setting,
    Things,
    coloured,
    drawing,
    is_red,
    things,
)
from tablegames.five_thousand.odds import score

_ = Catalog("tablegames.course")

WEIGH = _("List what can happen. Multiply each value by its chance, and add.")
STAKES = [
    Setting(
        "holdem",
        CARDS[:46],
        story=_(
            "In hold'em the pot holds {pot} chips, and staying in costs you {cost}. You win if the last card is one "
            "of {outs} among 46."
        ),
    ),
    *(
        Setting(
            None,
            coloured("ball", size),
            story=_(
                "A bag has {total} balls, and {outs} are red. If you draw a red one you win {pot} points, and "
                "otherwise you lose {cost}."
            ),
        )
        for size in (20, 25)
    ),
]
WIN, LOSE = _("you win"), _("you lose")


def averaged(question: Message, table: Values, experiment: Experiment, pieces: Things, *slips: Slip) -> Exercise:
    return Exercise(
        question=question,
        answer=table.mean,
        measure=Measure.MEAN,
        slips=slips,
        hint=WEIGH,
        steps=[
            _("Each value times its chance: {products}.", products=table.products),
            _("The expected value is {answer}."),
        ],
        picture=replace(table, event=["mean"]),
        pieces=pieces,
        experiment=experiment,
    )


def chances(table: Values) -> dict[str, str]:
    """Every row's chance, as someone has it who takes them all for equal."""
    return {f"chance{row + 1}": over(1, len(table.rows)) for row in range(len(table.rows))}


@kind(
    _("Value times chance"),
    low=(0, 1, 2),
    middle=(3, 4, 5),
    high=(8, 10, 20),
    ways=[(3, 2, 1), (5, 2, 1), (4, 3, 1), (2, 5, 1), (6, 3, 1)],
)
def spinner_mean(low: int, middle: int, high: int, ways: tuple[int, ...]) -> Exercise:
    values, top = (low, middle, high), ways.index(max(ways))
    sectors = things("sector", (value for value, count in zip(values, ways, strict=True) for _each in range(count)))
    table = Values([(_("a {n}", n=value), value, count) for value, count in zip(values, ways, strict=True)])
    likeliest = Mistake("likeliest", _("That is the likeliest score. The mean takes in the others too."))
    return averaged(
        _(
            "A spinner's equal sectors score {scores}. What is the expected score of one spin?",
            scores=[each.name for each in sectors],
        ),
        table,
        drawing(sectors, 1, lambda drawn: drawn[0].total),
        sectors,
        likeliest.gives(values[top], {f"value{top + 1}": values[top]}),
        mistakes.PLAIN_AVERAGE.gives(Fraction(sum(values), 3), chances(table)),
    )


@kind(_("Counting the zeros"), face=(1, 2, 3), big=(60, 90, 100, 120, 150), other=(5, 6), small=(20, 30, 50))
def die_mean(face: int, big: int, other: int, small: int) -> Exercise:
    table = Values([(_("a {n}", n=face), big, 1), (_("a {n}", n=other), small, 1), (_("the rest"), 0, 4)])
    zeros = Mistake(
        "zeros-forgotten", _("That is the mean of the throws that score. The ringed throws count too, as 0.")
    )
    return averaged(
        _(
            "A die scores {big} for a {face}, {small} for a {other}, and nothing otherwise. What does it score on "
            "average?"
        ),
        table,
        drawing(DIE, 1, lambda drawn: {face: big, other: small}.get(drawn[0].total, 0)),
        things("die", (face, other)),
        zeros.gives(Fraction(big + small, 2), ["chance3"]),
        mistakes.PLAIN_AVERAGE.gives(Fraction(big + small, 3), chances(table)),
        Mistake("likeliest", _("That is the likeliest score. The mean takes in the others too.")).gives(
            0, {"value3": 0}
        ),
    )


@kind(_("What is at risk"), points=range(200, 1001, 50))
def throw_once(points: int) -> Exercise:
    one, five = score("1"), score("5")
    gain = Fraction(one + five, 6)
    return averaged(
        _(
            "In 5000 you have {points} points at risk, and one die. A 1 adds 100, a 5 adds 50, and anything else loses "
            "them all. You throw once, and then stop. How many points do you end with on average?"
        ),
        Values([(_("a {n}", n=1), points + one, 1), (_("a {n}", n=5), points + five, 1), (_("the rest"), 0, 4)]),
        drawing(DIE, 1, lambda drawn: (added := score(drawn[0].name)) and points + added),
        things("die", "15"),
        Mistake(
            "stake-forgotten", _("You have counted only what the die adds. When it scores, you keep the {points} too.")
        ).gives(gain, {"value1": one, "value2": five}),
        Mistake(
            "risk-forgotten", _("You have kept the {points} whatever happens. On the ringed throws they are lost.")
        ).gives(points + gain, {"value3": points}),
    )


@kind(_("Wins and losses"), wins=(5, 10, 15, 20, 25, 30, 35, 40, 45))
def take_the_double(wins: int) -> Exercise:
    chance, sectors = Fraction(wins, 100), coloured("sector", wins // 5, 20 - wins // 5)
    made = averaged(
        _(
            "In backgammon your rival doubles the stake. If you play on, you win 2 points with chance {wins}%, and "
            "otherwise lose 2. What is playing on worth, on average?"
        ),
        Values([(WIN, 2, wins), (LOSE, -2, 100 - wins)]),
        drawing(sectors, 1, lambda drawn: 2 if is_red(drawn[0]) else -2),
        things("die", "2"),
        mistakes.NO_LOSS.gives(2 * chance, ["part2"]),
        Mistake("stake-not-doubled", _("The game is now for 2 points, and not for 1.")).gives(
            2 * chance - 1, {"value1": 1, "value2": -1}
        ),
    )
    return replace(made, answer=take_value(chance), pieces=())


@kind(_("Is it worth the price?"), stake=STAKES, outs=(4, 6, 8, 9, 12), pot=range(60, 201, 20), cost=(10, 20, 30, 40))
def worth_the_price(stake: Setting, outs: int, pot: int, cost: int) -> Exercise:
    pile = stake.pile if stake.game else coloured("ball", outs, stake.total - outs)
    wanted, chance = pile[13:][:outs] if stake.game else pile[:outs], Fraction(outs, stake.total)
    story = stake.facts["story"](total=stake.total, outs=outs, pot=pot, cost=cost)
    return averaged(
        sentences(story, _("What do you gain on average? Write a loss with a minus sign.")),
        Values([(WIN, pot, outs), (LOSE, -cost, stake.total - outs)]),
        drawing(pile, 1, lambda drawn: pot if drawn[0] in wanted else -cost),
        wanted[:7],
        mistakes.NO_LOSS.gives(chance * pot, ["part2"]),
        Mistake("always-paid", _("You have lost the {cost} every time. You lose it only when you do not win.")).gives(
            chance * pot - cost, {"chance2": 1}
        ),
    )


@kind(_("A fair game"), faces=(1, 2, 4), cost=range(4, 41, 4))
def fair_prize(faces: int, cost: int) -> Exercise:
    prize = cost * (6 - faces) // faces
    return Exercise(
        question=_(
            "You lose {cost} points unless a die shows {winning:or}. How many points must you win when it does, for "
            "the "
            "game to be fair?"
        ),
        answer=prize,
        measure=Measure.NUMBER,
        slips=[
            Mistake("even-stakes", _("That would be fair if winning and losing were equally likely.")).gives(
                cost, {"chance1": "1/2", "chance2": "1/2"}
            ),
            Mistake(
                "always-paid", _("You have lost the {cost} every time. You lose it only when you do not win.")
            ).gives(cost * 6 // faces, {"chance2": 1}),
        ],
        hint=_("A game is fair when its expected value is 0. Think of six throws, one of each face."),
        steps=[
            _("In six such throws you lose {misses} × {cost} = {lost} points."),
            _("Winning throws: {faces}. They must pay that back."),
            mistakes.SO,
        ],
        picture=Values([(WIN, prize, faces), (LOSE, -cost, 6 - faces)], event=["value1"]),
        pieces=DIE[6 - faces :],
        facts={"winning": list(FACES[6 - faces :]), "misses": 6 - faces, "lost": cost * (6 - faces)},
    )


@kind(
    _("A decision and its result"),
    faces=(2, 3, 4),
    sure=(100, 150, 200, 300),
    prize=(360, 420, 480, 600, 900),
    lucky=(False, True),
)
def good_decision(faces: int, sure: int, prize: int, lucky: bool) -> Exercise | None:
    table = Values([(WIN, prize, faces), (LOSE, 0, 6 - faces)], event=["mean"])
    good = table.mean > sure
    by_result = Mistake(
        "by-the-result", _("One throw shows luck, not judgement. Compare the ringed mean with the sure {sure}.")
    )
    by_feel = Mistake("not-weighed", _("Work out the ringed mean, and compare it with the sure {sure}."))
    story = _("A player could keep {sure} points, or throw a die: {prize} for {winning:or}, and otherwise nothing.")
    result = _("They threw, and won.") if lucky else _("They threw, and lost.")
    winning = list(FACES[6 - faces :])
    if table.mean == sure:
        return None
    return Exercise(
        question=sentences(
            story(sure=sure, prize=prize, winning=winning),
            result,
            _("To score the most on average, was that the right choice?"),
        ),
        answer="throw" if good else "keep",
        measure=Measure.CHOICE,
        choices={"throw": _("Yes, throwing was right"), "keep": _("No, keeping was right")},
        slips=[(by_result if lucky != good else by_feel).gives("keep" if good else "throw", ["mean"])],
        hint=_("What would throwing bring on average, over many turns?"),
        steps=[
            _("Throwing is worth {products} = {mean}, and keeping is worth {sure}."),
            _("How it turned out changes nothing. Choose: {answer}."),
        ],
        picture=table,
        pieces=DIE[6 - faces :],
        facts={"products": table.products, "mean": table.mean},
    )


KINDS = (spinner_mean, die_mean, throw_once, take_the_double, worth_the_price, fair_prize, good_decision)
