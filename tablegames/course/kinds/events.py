"""Unit 3: not, and, or."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from tablegames.backgammon.odds import entering_rolls, share
from tablegames.core.text import Catalog, Message, sentences
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Mistake
from tablegames.course.pictures import (
    Pieces,
    Venn,
)
from tablegames.course.things import (
    FACES,
    ROLL_EVENTS,
    ROLLS,
    TILES,
    Experiment,
    Setting,
    Test,
    Thing,
    Things,
    coloured,
    is_red,
    one_of,
    showing,
)

_ = Catalog("tablegames.course")

EITHER = _("One event has {first} outcomes, and the other {second}. In both: {both}.")
ADDITION = _("So {first} + {second} − {both} = {count} of the {total} are favourable.")
CLUB = _("Of {total} pupils, {first} play dominoes and {second} play checkers.")
PLAYERS = (_("dominoes"), _("no dominoes")), (_("checkers"), _("no checkers"))


def either(question: Message, pile: Things, one: Test, other: Test) -> Exercise:
    """A question that the addition rule answers."""
    picture, total = Pieces.of(pile, lambda thing: one(thing) or other(thing)), len(pile)
    overlap, count = picture.where(lambda thing: one(thing) and other(thing)), len(picture.event)
    return Exercise(
        question=question,
        answer=Fraction(count, total),
        slips=[
            mistakes.OVERLAP.gives(Fraction(count + len(overlap), total), overlap),
            mistakes.NOT_BOTH.gives(Fraction(count - len(overlap), total), overlap),
            mistakes.COMPLEMENT.gives(Fraction(total - count, total), set(picture.places) - set(picture.event)),
        ],
        hint=_("Count each event. Then look for what is in both: it must count only once."),
        steps=[EITHER, ADDITION, mistakes.SO],
        picture=picture,
        experiment=one_of(pile, lambda thing: one(thing) or other(thing)),
        facts={
            "first": sum(map(one, pile)),
            "second": sum(map(other, pile)),
            "both": len(overlap),
            "count": count,
            "total": total,
        },
    )


def on_either_die(question: Message, faces: tuple[int, ...]) -> Exercise:
    return either(question, ROLLS, lambda roll: roll.pips[0] in faces, lambda roll: roll.pips[1] in faces)


def pupils(picture: Venn, wanted: str) -> Experiment:
    """A ball for each pupil, red for those in one region."""
    counts = picture.numbers()
    return one_of(coloured("ball", counts[wanted], counts["all"] - counts[wanted]), is_red)


@kind(_("Not: the opposite event"), roll=ROLL_EVENTS)
def opposite(roll: Setting) -> Exercise:
    happens = Pieces(ROLLS).where(roll.hit)
    return Exercise(
        question=_("You roll two dice. What is the chance that you do not get {one}?"),
        answer=1 - roll.chance,
        slips=[
            Mistake("complement", _("That is the chance of the ringed rolls. You want all the others.")).gives(
                roll.chance, happens
            )
        ],
        hint=_("It is quicker to count the rolls where it does happen."),
        steps=[_("It happens in {wanted} of the 36 rolls, so its chance is {wanted}/36."), mistakes.FROM_ONE],
        picture=Pieces.of(ROLLS, lambda each: not roll.hit(each)),
        experiment=one_of(ROLLS, lambda each: not roll.hit(each)),
    )


@kind(_("And: both at once"), face=range(1, 7), points=range(5, 11))
def both_at_once(face: int, points: int) -> Exercise | None:
    def event(tile: Thing) -> bool:
        return face in tile.pips and tile.total >= points

    picture = Pieces.of(TILES, event)
    light = picture.where(lambda tile: face in tile.pips and not event(tile))
    half = picture.where(lambda tile: (face in tile.pips) != (tile.total >= points))
    if not picture.event:
        return None
    one_only = _("The ringed tiles meet only one of the two conditions. “And” needs both.")
    return Exercise(
        question=_(
            "You draw one of the 28 dominoes. What is the chance that it has a {face} and at least {points} pips in "
            "all?"
        ),
        answer=Fraction(len(picture.event), 28),
        slips=[
            Mistake("or-for-and", one_only).gives(Fraction(len(picture.event) + len(half), 28), half),
            Mistake("one-condition", one_only).gives(Fraction(7, 28), light),
        ],
        hint=_("Find the tiles with a {face}. Keep only those that are heavy enough."),
        steps=[mistakes.FAVOURABLE, mistakes.LAPLACE],
        picture=picture,
        experiment=one_of(TILES, event),
        facts={"count": len(picture.event), "total": 28},
    )


@kind(_("Or: at least one"), faces=[each for size in (1, 2) for each in combinations(FACES, size)])
def either_die(faces: tuple[int, ...]) -> Exercise:
    return on_either_die(_("You roll two dice. What is the chance that at least one shows {faces:or}?"), faces)


@kind(_("Or: a tile that fits"), left=range(7), right=range(7), gone=range(4))
def tile_fits(left: int, right: int, gone: int) -> Exercise | None:
    if left <= right:
        return None
    out = [tile for tile in TILES if left in tile.pips and right not in tile.pips][:gone]
    question = (
        _("You draw a domino from a set that lacks {out}. What is the chance that it has a {left} or a {right}?")
        if out
        else _("You draw one of the 28 dominoes. What is the chance that it has a {left} or a {right}?")
    )
    pile = tuple(tile for tile in TILES if tile not in out)
    return either(question(out=[tile.name for tile in out]), pile, showing(left), showing(right))


@kind(_("Entering from the bar"), closed=[each for size in (2, 3, 4, 5) for each in combinations(FACES, size)])
def entering(closed: tuple[int, ...]) -> Exercise:
    question = _(
        "In backgammon, a checker that has been hit comes back if either die shows an open point. Of the six points, "
        "these are closed: {closed}. What is the chance that it comes back?"
    )
    made = on_either_die(question, tuple(face for face in FACES if face not in closed))
    return replace(made, answer=share(entering_rolls(closed)))


@kind(_("Neither one nor the other"), both=range(2, 8), only_a=range(3, 10), only_b=range(3, 10), rest=range(8, 14))
def neither(both: int, only_a: int, only_b: int, rest: int) -> Exercise:
    picture, total = Venn(*PLAYERS, both, only_a, only_b, rest, event=["none"]), both + only_a + only_b + rest
    return Exercise(
        question=sentences(
            CLUB(total=total, first=both + only_a, second=both + only_b),
            _(
                "Those numbers include {both} who play both. What is the chance that a pupil picked at random plays "
                "neither?",
                both=both,
            ),
        ),
        answer=Fraction(rest, total),
        slips=[
            mistakes.OVERLAP.gives(Fraction(rest - both, total), ["ab"]),
            mistakes.COMPLEMENT.gives(Fraction(total - rest, total), ["a", "ab", "b"]),
        ],
        hint=_("Fill in the middle of the diagram first, and then the rest of each circle."),
        steps=[
            _("The circles hold {only_a} + {both} + {only_b} = {inside} pupils."),
            _("That leaves {rest} of the {total} outside."),
            mistakes.SO,
        ],
        picture=picture,
        given=["ab", "A", "B", "all"],
        experiment=pupils(picture, "none"),
        facts={"total": total, "inside": total - rest},
    )


@kind(_("Finding the overlap"), both=range(2, 8), only_a=range(3, 10), only_b=range(3, 10), rest=range(2, 9))
def find_the_overlap(both: int, only_a: int, only_b: int, rest: int) -> Exercise | None:
    picture, total = Venn(*PLAYERS, both, only_a, only_b, rest, event=["ab"]), both + only_a + only_b + rest
    first, second = both + only_a, both + only_b
    if rest >= both:
        return None
    return Exercise(
        question=sentences(
            CLUB(total=total, first=first, second=second),
            _(
                "Those who play neither number {rest}. What is the chance that a pupil picked at random plays both?",
                rest=rest,
            ),
        ),
        answer=Fraction(both, total),
        slips=[
            Mistake("outside-forgotten", _("You have forgotten the ringed pupils, who are in neither circle.")).gives(
                Fraction(both - rest, total), ["none"]
            ),
            Mistake("or-for-and", _("That is everyone who plays at least one. The ringed pupils play only one.")).gives(
                Fraction(total - rest, total), ["a", "b"]
            ),
        ],
        hint=_("How many are inside the circles? Adding the two games gives more than that. Why?"),
        steps=[
            _("Inside the circles are {total} − {rest} = {inside} pupils."),
            _("{first} + {second} counts the overlap twice, so it holds {first} + {second} − {inside} = {both}."),
            mistakes.SO,
        ],
        picture=picture,
        given=["none", "A", "B", "all"],
        experiment=pupils(picture, "ab"),
        facts={"total": total, "inside": total - rest, "first": first, "second": second},
    )


KINDS = (opposite, both_at_once, either_die, tile_fits, entering, neither, find_the_overlap)
