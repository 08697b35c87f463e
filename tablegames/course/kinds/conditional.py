"""Unit 7: conditional chance, total probability and Bayes' rule."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Mistake, Slip
from tablegames.course.pictures import (
    Pieces,
    Tree,
    Venn,
    having,
)
from tablegames.course.things import (
    CARDS,
    DIE,
    FACES,
    NAIPES,
    ROLLS,
    RUMMY_TILES,
    TILES,
    Experiment,
    Setting,
    Test,
    Thing,
    Things,
    coloured,
    drawing,
    is_red,
    one_of,
    reaching,
    showing,
    things,
)
from tablegames.rummy.odds import can_open, random_rack

_ = Catalog("tablegames.course")

RACKS = 100
FOUR_OF_EACH = [
    Setting("holdem", CARDS, story=_("You get two cards from a deck with four of each of 13 ranks.")),
    Setting(None, NAIPES, story=_("You get two cards from a Spanish deck, which has four of each of 10 numbers.")),
    *(
        Setting(
            "rummy",
            tuple(tile for tile in RUMMY_TILES if int(tile.name[1:]) <= most),
            story=_("You get two rummy tiles from a pool with four of each number from 1 to {n}.", n=most),
        )
        for most in (6, 9, 13)
    ),
]
SHRINK = _("Cross out what cannot have happened. What is left is your new sample space.")
AMONG = _("What you know leaves {known} equally likely cases. Favourable ones: {count}.")


def shrunk(question: Message, pile: Things, event: Test, given: Test, *slips: Slip) -> Exercise | None:
    picture = Pieces.of(pile, event, given)
    count, known, every = len(picture.event), sum(map(given, pile)), sum(map(event, pile))
    out = picture.where(lambda thing: not given(thing))
    if not 0 < count < known:
        return None
    return Exercise(
        question=question,
        answer=Fraction(count, known),
        slips=[
            *slips,
            mistakes.NOT_SHRUNK.gives(Fraction(count, len(pile)), out),
            mistakes.REVERSED.gives(Fraction(count, every), picture.where(event)),
            mistakes.IGNORED.gives(Fraction(every, len(pile)), out),
        ],
        hint=SHRINK,
        steps=[AMONG, mistakes.SO],
        picture=picture,
        experiment=one_of(pile, event, given),
        facts={"count": count, "known": known},
    )


def rank(thing: Thing) -> str:
    return thing.name[1:] if thing.kind == "rummy" else thing.name[:-1]


def two_steps(key: list[Words], first: Fraction, if_yes: Fraction, if_no: Fraction, *event: str) -> Tree:
    branches = {"y": first, "n": 1 - first, "yy": if_yes, "yn": 1 - if_yes, "ny": if_no, "nn": 1 - if_no}
    ends = {path: branches[path[0]] * branches[path] for path in ("yy", "yn", "ny", "nn")}
    return Tree(key, [_("First"), _("Then")], branches, ends, event=event)


@cache
def dealt_racks(deal: int) -> Counter[tuple[bool, bool]]:
    """How many racks have a joker or not, and can open or not."""
    rng = Random(deal)
    racks = (random_rack(rng) for _rack in range(RACKS))
    return Counter((any(tile.joker for tile in rack), can_open(rack)) for rack in racks)


@kind(_("A sample space that shrinks"), face=FACES, other=FACES)
def given_a_face(face: int, other: int) -> Exercise | None:
    told = _("You have taken one particular die to be the {face}. It could be either, so all the ringed rolls remain.")
    return shrunk(
        _(
            "Two dice are rolled out of sight. You learn that at least one is a {face}. What is the chance that the "
            "roll is {face}-{other}, in either order?"
        ),
        ROLLS,
        lambda roll: sorted(roll.pips) == sorted((face, other)),
        showing(face),
        Mistake("which-die", told).gives(Fraction(1, 6), Pieces(ROLLS).where(showing(face))),
    )


@kind(_("Given the total"), points=range(6, 12), face=range(3, 7))
def given_the_total(points: int, face: int) -> Exercise | None:
    question = _("Two dice add up to {points} or more. What is the chance that at least one is a {face}?")
    return shrunk(question, ROLLS, showing(face), reaching(points))


@kind(_("A rival who passed"), left=range(7), right=range(7), face=range(7))
def rival_passed(left: int, right: int, face: int) -> Exercise | None:
    question = _(
        "Your rival holds one of the 28 dominoes, and has passed, so it has no {left} and no {right}. What is the "
        "chance "
        "that it has a {face}?"
    )
    fits = showing(left, right)
    return shrunk(question, TILES, showing(face), lambda tile: not fits(tile)) if left > right else None


@kind(_("Which way round?"), deal=range(200), of_jokers=(False, True))
def joker_and_opening(deal: int, of_jokers: bool) -> Exercise:
    racks = dealt_racks(deal)
    counts = racks[True, True], racks[True, False], racks[False, True], racks[False, False]
    both, jokers, opening = counts[0], counts[0] + counts[1], counts[0] + counts[2]
    of_jokers = of_jokers and both < jokers
    known, other = (jokers, opening) if of_jokers else (opening, jokers)
    asked = (
        _("One of those with a joker is picked. What is the chance that it can open?")
        if of_jokers
        else _("One of those that can open is picked. What is the chance that it has a joker?")
    )
    story = _("Of 100 rummy racks, {jokers} have a joker, {opening} can open the game, and {both} do both.")
    picture = Venn((_("joker"), _("no joker")), (_("opens"), _("cannot")), *counts, circles=False, event=["ab"])
    return Exercise(
        question=sentences(story(jokers=jokers, opening=opening, both=both), asked),
        answer=Fraction(both, known),
        slips=[
            mistakes.REVERSED.gives(Fraction(both, other), ["B" if of_jokers else "A"]),
            mistakes.NOT_SHRUNK.gives(Fraction(both, RACKS), ["not-A" if of_jokers else "not-B"]),
        ],
        hint=_("Which racks is it picked from? Their number goes below the line."),
        steps=[AMONG, mistakes.SO],
        picture=picture,
        given=picture.numbers(),
        pieces=things("rummy", ["R7", "*", "R9"]),
        experiment=one_of(coloured("ball", both, known - both), is_red),
        facts={"known": known, "count": both, "of_jokers": of_jokers},
    )


@kind(_("Given at least one"), pile=FOUR_OF_EACH, at=range(6))
def pair_given_one(pile: Setting, at: int) -> Exercise:
    name = rank(pile.pile[at])
    four, every, pairs = (
        tuple(each for each in pile.pile if rank(each) == name),
        comb(pile.total, 2),
        pile.total // 4 * 6,
    )
    known = every - comb(pile.total - 4, 2)
    first_one = _("That would be right if you knew which of the two it was. Count all the ringed hands instead.")
    return Exercise(
        question=_("{story} At least one of them shows {name}. What is the chance that they are a pair?"),
        answer=Fraction(6, known),
        slips=[
            mistakes.REVERSED.gives(Fraction(6, pairs), ["B"]),
            Mistake("which-one", first_one).gives(Fraction(3, pile.total - 1), ["A"]),
            mistakes.NOT_SHRUNK.gives(Fraction(6, every), ["not-A"]),
        ],
        hint=_("Count the hands with at least one {name}: all the hands, less those with none."),
        steps=[
            _("Hands with at least one: C({total}, 2) − C({rest}, 2) = {known}."),
            _("Pairs among them: C(4, 2) = 6."),
            mistakes.SO,
        ],
        picture=Venn(
            having(name),
            (_("pair"), _("no pair")),
            6,
            known - 6,
            pairs - 6,
            every - known - pairs + 6,
            circles=False,
            event=["ab"],
        ),
        pieces=four,
        experiment=drawing(
            pile.pile,
            2,
            lambda hand: rank(hand[0]) == rank(hand[1]),
            put_back=False,
            given=lambda hand: any(each in four for each in hand),
        ),
        facts={"name": name, "known": known, "rest": pile.total - 4},
    )


@kind(_("Total probability"), faces=(2, 4), red=range(1, 5), blue=range(1, 5), red_b=range(1, 7), blue_b=range(1, 7))
def two_bags(faces: int, red: int, blue: int, red_b: int, blue_b: int) -> Exercise:
    bags = coloured("ball", red, blue), coloured("ball", red_b, blue_b)
    in_a, in_b = Fraction(red, red + blue), Fraction(red_b, red_b + blue_b)
    tree = two_steps([_("bag A"), _("a red ball")], Fraction(faces, 6), in_a, in_b, "=yy", "=ny")
    unweighted = _("The bags are not picked equally often. Weigh each by its ringed chance.")

    def run(rng: Random) -> Things:
        die = rng.choice(DIE)
        return die, rng.choice(bags[die.total > faces])

    return Exercise(
        question=_(
            "Bag A has {red} red and {blue} blue balls, and bag B has {red_b} red and {blue_b} blue. If a die shows "
            "{faces} or less you draw from A, and otherwise from B. What is the chance of red?"
        ),
        answer=tree.chance("yy", "ny"),
        slips=[
            mistakes.ONE_PATH.gives(tree.chance("yy"), ["=ny"]),
            Mistake("unweighted", unweighted).gives((in_a + in_b) / 2, ["y", "n"]),
            Mistake("unweighted", unweighted).gives(in_a + in_b, ["y", "n"]),
            Mistake("bags-mixed", _("You have tipped both bags together. The die chooses a bag first.")).gives(
                Fraction(red + red_b, len(bags[0] + bags[1])), ["y", "n"]
            ),
        ],
        hint=_("Two paths end in red. Multiply along each."),
        steps=[_("The two paths have chances {first} and {second}."), _("Add them."), mistakes.SO],
        picture=tree,
        pieces=bags[0],
        experiment=Experiment(run, lambda drawn: is_red(drawn[1])),
        facts={"first": tree.along("yy"), "second": tree.along("ny")},
    )


@kind(_("Bayes: turning a tree round"), dice=range(2, 11), sixes=range(2, 6))
def trick_die(dice: int, sixes: int) -> Exercise:
    tree = two_steps([_("the trick die"), _("shows 6")], Fraction(1, dice), Fraction(sixes, 6), Fraction(1, 6), "=yy")
    trick = (*DIE[: 6 - sixes], *[DIE[5]] * sixes)

    def run(rng: Random) -> Things:
        """Pick and throw dice until one shows 6. A red ball stands for the trick die."""
        while (face := rng.choice(trick if is_red(ball := rng.choice(coloured("ball", 1, dice - 1))) else DIE)) != DIE[
            5
        ]:
            pass
        return ball, face

    return Exercise(
        question=_(
            "A cup holds {dice} dice. One is a trick die, with a 6 on {sixes} faces. You take one without looking, and "
            "throw a 6. What is the chance that it is the trick die?"
        ),
        answer=tree.chance("yy") / tree.chance("yy", "ny"),
        slips=[
            Mistake(
                "reversed", _("That is the chance of a 6, given the trick die. The question runs the other way.")
            ).gives(Fraction(sixes, 6), ["yy"]),
            Mistake("condition-ignored", _("That was the chance before the throw. The 6 is evidence.")).gives(
                Fraction(1, dice), ["y"]
            ),
            mistakes.NOT_SHRUNK.gives(tree.chance("yy"), ["=yn", "=nn"]),
        ],
        hint=_("Two paths end in a 6. What part of their total comes from the trick die?"),
        steps=[
            _("The trick die and a 6: {first} = {trick}. A fair die and a 6: {second} = {fair}."),
            _("A 6 has chance {six} in all. Divide {trick} by that."),
            mistakes.SO,
        ],
        picture=tree,
        pieces=trick,
        experiment=Experiment(run, lambda drawn: is_red(drawn[0])),
        facts={
            "first": tree.along("yy"),
            "second": tree.along("ny"),
            "trick": tree.chance("yy"),
            "fair": tree.chance("ny"),
            "six": tree.chance("yy", "ny"),
        },
    )


KINDS = (given_a_face, given_the_total, rival_passed, joker_and_opening, pair_given_one, two_bags, trick_die)
