"""Unit 4: one step after another, when no step changes the next."""

from dataclasses import replace
from fractions import Fraction

from tablegames.core.text import Catalog
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Measure, Mistake
from tablegames.course.pictures import (
    Tree,
    tree_of_draws,
)
from tablegames.course.things import (
    DICE,
    Setting,
    drawing,
    hits,
)

_ = Catalog("tablegames.course")


def throws_tree(die: Setting, *paths: str) -> Tree:
    return tree_of_draws(_("shows {faces}", faces=die.facts["faces"]), die.wanted, die.total, paths, put_back=True)


def later(path: str) -> list[str]:
    """A path's branches after the first."""
    return [path[:depth] for depth in range(2, len(path) + 1)]


@kind(_("Expected frequencies on a tree"), die=DICE, turns=(36, 72, 108, 180, 360))
def out_of_many(die: Setting, turns: int) -> Exercise:
    yes, no = die.chance, 1 - die.chance
    shares = {"y": yes, "n": no, "yy": yes * yes, "yn": yes * no, "ny": no * yes, "nn": no * no}
    tree = throws_tree(die, "yy")
    return Exercise(
        question=_(
            "You throw a {thrown} twice, and do that {turns} times. About how many times will both throws show {faces}?"
        ),
        answer=turns * yes * yes,
        measure=Measure.MEAN,
        slips=[
            Mistake("one-step", _("That is how often the first throw will do it. Only some of those go on.")).gives(
                turns * yes, {"y": turns * yes}
            ),
            mistakes.ADDED_ALONG.gives(2 * turns * yes, ["y", "yy"]),
        ],
        hint=_("How many of the {turns} get past the first throw? What part of those get past the second?"),
        steps=[
            _("The first throw does it in {wanted}/6 of {turns}, which is {first}."),
            _("The second does it in {wanted}/6 of those."),
            mistakes.SO,
        ],
        picture=Tree(tree.key, tree.heads, {path: turns * share for path, share in shares.items()}, event=["yy"]),
        pieces=die.examples,
        experiment=drawing(
            die.pile, 2 * turns, lambda drawn: sum(map(min, map(die.hit, drawn[::2]), map(die.hit, drawn[1::2])))
        ),
        facts={"first": turns * yes},
    )


@kind(_("Multiplying along a path"), die=DICE, count=(2, 3, 4))
def every_time(die: Setting, count: int) -> Exercise:
    tree = throws_tree(die, path := "y" * count)
    return Exercise(
        question=_("You throw {count} {dice}. What is the chance that every one shows {faces}?"),
        answer=tree.chance(path),
        slips=[
            mistakes.ADDED_ALONG.gives(count * die.chance, ["y", *later(path)]),
            mistakes.ONE_STEP.gives(die.chance, later(path)),
        ],
        hint=_("Think of the dice one after another. Each has the same chance, whatever the others did."),
        steps=[_("Each die does it with chance {wanted}/6."), mistakes.MULTIPLY(product=tree.along(path)), mistakes.SO],
        picture=tree,
        pieces=die.examples,
        experiment=hits(die.pile, count, die.hit, [count]),
    )


@kind(_("Missing every time"), die=DICE, count=(2, 3, 4))
def never(die: Setting, count: int) -> Exercise | None:
    tree = throws_tree(die, path := "n" * count)
    if count * die.chance > 1:
        return None
    return Exercise(
        question=_("You throw {count} {dice}. What is the chance that none of them shows {faces}?"),
        answer=tree.chance(path),
        slips=[
            mistakes.ADDED_ALONG.gives(count * (1 - die.chance), ["n", *later(path)]),
            mistakes.ONE_STEP.gives(1 - die.chance, later(path)),
            Mistake(
                "added", _("You have added the chances of success, which overlap. Multiply along the ringed path.")
            ).gives(1 - count * die.chance, ["n", *later(path)]),
            Mistake("not-all", _("That is the chance that not all of them do. Here every die must miss.")).gives(
                1 - die.chance**count, ["n", *later(path)]
            ),
        ],
        hint=_("What is the chance that one die misses? All of them must."),
        steps=[_("Each die misses with chance {others}/6."), mistakes.MULTIPLY(product=tree.along(path)), mistakes.SO],
        picture=tree,
        pieces=die.examples,
        experiment=hits(die.pile, count, die.hit, [0]),
    )


@kind(_("At least once"), die=DICE, count=(2, 3, 4))
def at_least_once(die: Setting, count: int) -> Exercise:
    tree = throws_tree(die, path := "n" * count)
    successes = ["n" * misses + "y" for misses in range(count)]
    return Exercise(
        question=_("You throw {count} {dice}. What is the chance that at least one shows {faces}?"),
        answer=1 - tree.chance(path),
        slips=[
            mistakes.ADDED_TRIES.gives(count * die.chance, successes),
            mistakes.COMPLEMENT.gives(tree.chance(path), [f"={path}"]),
        ],
        hint=_("Only one path has no success. Find its chance first."),
        steps=[_("All of them miss with chance {product} = {none}."), mistakes.FROM_ONE],
        picture=replace(tree, event=successes),
        pieces=die.examples,
        experiment=hits(die.pile, count, die.hit, range(1, count + 1)),
        facts={"product": tree.along(path), "none": tree.chance(path)},
    )


@kind(_("Adding paths"), die=DICE, count=(2, 3))
def exactly_once(die: Setting, count: int) -> Exercise:
    paths = ["n" * at + "y" + "n" * (count - at - 1) for at in range(count)]
    tree = throws_tree(die, *paths)
    return Exercise(
        question=_("You throw {count} {dice}. What is the chance that exactly one shows {faces}?"),
        answer=tree.chance(*paths),
        slips=[
            mistakes.ONE_PATH.gives(tree.chance(paths[0]), [f"={path}" for path in paths[1:]]),
            Mistake("at-least-one", _("That takes in the ringed branch, where it happens a second time.")).gives(
                1 - (1 - die.chance) ** count, ["yy"]
            ),
        ],
        hint=_("Which die is the one? There is a path for each."),
        steps=[
            _("One such path has chance {product}."),
            _("There are {count} such paths, all as likely. Add them."),
            mistakes.SO,
        ],
        picture=tree,
        pieces=die.examples,
        experiment=hits(die.pile, count, die.hit, [1]),
        facts={"product": tree.along(paths[0])},
    )


@kind(_("Dice have no memory"), die=DICE, misses=(2, 3))
def not_due(die: Setting, misses: int) -> Exercise:
    tree = throws_tree(die, path := "n" * misses + "y")
    past = ["n", *later(path[:-1])]
    due = _("Nothing is due. The ringed throws are over, and the die does not remember them.")
    return Exercise(
        question=_(
            "A fair {thrown} has failed to show {faces} for {misses} throws running. What is the chance that it does "
            "so "
            "next time?"
        ),
        answer=die.chance,
        slips=[
            Mistake("due", due).gives(1 - (1 - die.chance) ** (misses + 1), past),
            Mistake("due", due).gives(die.chance * (misses + 1), past),
            Mistake("due", due).gives(Fraction(die.wanted, 6 - misses), past),
            Mistake(
                "whole-run", _("That was the chance of the whole run, before it began. The ringed throws are over.")
            ).gives(tree.chance(path), past),
        ],
        hint=_("Has anything about the die changed?"),
        steps=[
            _("The throws are independent: the die still has 6 faces, and those that count are still {wanted}."),
            mistakes.SO,
        ],
        picture=replace(tree, ends={}, event=[path]),
        pieces=tuple(face for face in die.pile if not die.hit(face))[:1] * misses,
        experiment=drawing(
            die.pile,
            misses + 1,
            lambda drawn: die.hit(drawn[-1]),
            given=lambda drawn: not any(map(die.hit, drawn[:-1])),
        ),
    )


KINDS = (out_of_many, every_time, never, at_least_once, exactly_once, not_due)
