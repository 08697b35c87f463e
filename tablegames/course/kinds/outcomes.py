"""Unit 2: sample spaces, events and Laplace's rule."""

from fractions import Fraction

from tablegames.core.text import Catalog, Message
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Measure, Mistake, Slip
from tablegames.course.pictures import (
    Pieces,
)
from tablegames.course.things import (
    FACES,
    PILES,
    ROLLS,
    TILES,
    Setting,
    Test,
    Thing,
    Things,
    adding_to,
    one_of,
    reaching,
)

_ = Catalog("tablegames.course")


def counted(
    question: Message, pile: Things, event: Test, *slips: Slip, hint: Message = mistakes.USE_THE_GRID
) -> Exercise:
    """A question that Laplace's rule answers."""
    picture = Pieces.of(pile, event)
    return Exercise(
        question=question,
        answer=Fraction(len(picture.event), len(pile)),
        slips=slips,
        hint=hint,
        steps=[mistakes.FAVOURABLE, mistakes.LAPLACE],
        picture=picture,
        experiment=one_of(pile, event),
        facts={"count": len(picture.event), "total": len(pile)},
    )


def order_slips(event: Test) -> list[Slip]:
    """What comes of taking 6-5 and 5-6 for one roll."""
    rolls = [roll for roll in ROLLS if event(roll)]
    turned = [roll.name for roll in rolls if roll.pips[0] < roll.pips[1]]
    pairs = len(rolls) - len(turned)
    return [
        mistakes.ONE_ORDER.gives(Fraction(pairs, 36), turned),
        mistakes.PAIRS_ALIKE.gives(Fraction(pairs, 21), [roll.name for roll in rolls]),
    ]


@kind(_("Laplace's rule"), pile=PILES)
def one_draw(pile: Setting) -> Exercise:
    wanted = Pieces(pile.pile).where(pile.hit)
    two_ways = _("It happens or it does not, but those two are not equally likely. Count the ringed ones.")
    return counted(
        _("{story} You draw one without looking. What is the chance that it is {one}?"),
        pile.pile,
        pile.hit,
        mistakes.AGAINST_THE_REST.gives(Fraction(pile.wanted, pile.total - pile.wanted), wanted),
        Mistake("fifty-fifty", two_ways).gives(Fraction(1, 2), wanted),
        Mistake("one-only", _("That is the chance of one particular piece. Any of the ringed ones will do.")).gives(
            Fraction(1, pile.total), wanted
        ),
        hint=_("Every piece is as likely as any other. How many of them will do, and how many are there?"),
    )


@kind(_("The sample space"), rows=range(2, 6), columns=range(3, 7))
def sample_space(rows: int, columns: int) -> Exercise:
    grid = Pieces.of(
        tuple(roll for roll in ROLLS if roll.pips[0] <= rows and roll.pips[1] <= columns), lambda _roll: True
    )
    added = _("You have added. Every number on the first spinner starts a whole row of outcomes, like the ringed one.")
    totals = _(
        "That is how many totals there are. The ringed outcomes have the same total, but are different outcomes."
    )
    return Exercise(
        question=_(
            "One spinner has the numbers 1 to {rows}, and another 1 to {columns}. You spin both. How many outcomes has "
            "the sample space?"
        ),
        answer=rows * columns,
        measure=Measure.COUNT,
        slips=[
            Mistake("choices-added", added).gives(rows + columns, grid.where(lambda roll: roll.pips[0] == 1)),
            Mistake("totals-counted", totals).gives(rows + columns - 1, ["1-2", "2-1"]),
        ],
        hint=_("An outcome says what each spinner shows. The grid has a cell for each."),
        steps=[_("The grid has {rows} rows of {columns} cells."), mistakes.SO],
        picture=grid,
    )


@kind(_("Either way round"), high=FACES, low=FACES)
def one_roll(high: int, low: int) -> Exercise | None:
    def event(roll: Thing) -> bool:
        return set(roll.pips) == {high, low}

    question = _("In backgammon you roll two dice. What is the chance of a {high} and a {low}?")
    return counted(question, ROLLS, event, *order_slips(event)) if high > low else None


@kind(_("The total of two dice"), points=range(3, 12))
def dice_total(points: int) -> Exercise:
    return counted(
        _("You roll two dice. What is the chance that they add up to {points}?"),
        ROLLS,
        adding_to(points),
        mistakes.TOTALS_ALIKE.gives(Fraction(1, 11), ["1-1", "6-6"]),
        *order_slips(adding_to(points)),
    )


@kind(_("Tiles are not dice"), points=range(2, 11), or_more=(False, True))
def tile_total(points: int, or_more: bool) -> Exercise:
    event = reaching(points) if or_more else adding_to(points)
    tiles = [tile for tile in TILES if event(tile)]
    mixed = [tile.name for tile in tiles if not tile.is_double]
    both_ways = Mistake(
        "both-orders", _("A tile is one piece, whichever way round it lies. Each ringed tile counts once.")
    )
    return counted(
        _("You draw one of the 28 dominoes. What is the chance that it has {points} pips or more?")
        if or_more
        else _("You draw one of the 28 dominoes. What is the chance that it has {points} pips in all?"),
        TILES,
        event,
        both_ways.gives(Fraction(len(tiles) + len(mixed), 28), mixed),
        both_ways.gives(Fraction(len(tiles) + len(mixed), 49), mixed),
        mistakes.TOTALS_ALIKE.gives(Fraction(len({tile.total for tile in tiles}), 13), ["0-0", "6-6"]),
        hint=_("All 28 tiles are equally likely. Count those that fit."),
    )


@kind(_("Events on the grid"), number=range(1, 7), way=("higher", "lower", "gap"))
def grid_event(number: int, way: str) -> Exercise | None:
    def event(roll: Thing) -> bool:
        high, low = max(roll.pips), min(roll.pips)
        return {"higher": high, "lower": low, "gap": high - low}[way] == number

    questions = {
        "higher": _("You roll two dice. What is the chance that the highest number showing is {number}?"),
        "lower": _("You roll two dice. What is the chance that the lowest number showing is {number}?"),
        "gap": _("You roll two dice. What is the chance that their numbers differ by {number}?"),
    }
    if not (rolls := Pieces(ROLLS).where(event)):
        return None
    alike = _("There are six possible results, but they are not equally likely. Count the ringed rolls.")
    six_results = Mistake("results-equally-likely", alike).gives(Fraction(1, 6), rolls)
    return counted(questions[way], ROLLS, event, six_results, *order_slips(event))


@kind(_("Comparing two events"), first=range(2, 13), second=range(2, 13))
def likelier_total(first: int, second: int) -> Exercise | None:
    grid = Pieces(ROLLS)
    one, other = grid.where(adding_to(first)), grid.where(adding_to(second))
    answer = "same" if len(one) == len(other) else "first" if len(one) > len(other) else "second"
    count_them = _("Count the ringed rolls for each total. The total with more rolls is the likelier.")
    choices = {
        "first": _("a total of {n}", n=first),
        "second": _("a total of {n}", n=second),
        "same": _("They are equally likely"),
    }
    if first >= second:
        return None
    return Exercise(
        question=_("You roll two dice. Which is more likely: a total of {first}, or a total of {second}?"),
        answer=answer,
        measure=Measure.CHOICE,
        choices=choices,
        slips=[
            Mistake("totals-equally-likely" if key == "same" else "not-counted", count_them).gives(key, one + other)
            for key in choices
            if key != answer
        ],
        hint=mistakes.USE_THE_GRID,
        steps=[_("Rolls that give {first}: {ways}. Rolls that give {second}: {other_ways}."), _("Choose: {answer}.")],
        picture=Pieces(ROLLS, event=one + other),
        facts={"ways": len(one), "other_ways": len(other)},
    )


KINDS = (one_draw, sample_space, one_roll, dice_total, tile_total, grid_event, likelier_total)
