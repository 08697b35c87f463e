"""Unit 5: drawing without putting back."""

from dataclasses import replace
from fractions import Fraction
from math import perm

from tablegames.core.text import Catalog, Message, verbatim
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Mistake
from tablegames.course.pictures import (
    Tree,
    over,
    tree_of_draws,
)
from tablegames.course.things import (
    CARDS,
    PILES,
    RUMMY_TILES,
    TILES,
    Setting,
    drawing,
    hits,
    one_of,
)
from tablegames.holdem.odds import chance_to_hit

_ = Catalog("tablegames.course")

ONE_FEWER = _("After each draw there is one piece fewer. Is there also one fewer of those that you want?")
NEEDS = [
    Setting(
        "holdem", CARDS[:47], story=_("In hold'em, 47 cards are unseen, and {outs} of them would complete your hand.")
    ),
    *(
        Setting(
            "rummy",
            RUMMY_TILES[:size],
            story=_("A rummy pool has {total} tiles, and {outs} of them would complete a set."),
        )
        for size in (30, 45)
    ),
    Setting(
        "dominoes", TILES[:21], story=_("In dominoes, 21 tiles are unseen, and {outs} of them would fit the line.")
    ),
]


def draws_tree(pile: Setting, *paths: str) -> Tree:
    return tree_of_draws(verbatim("{one}", **pile.facts), pile.wanted, pile.total, paths, put_back=False)


def same_every_time(question: Message, pile: Setting, step: str, count: int) -> Exercise:
    tree, ways = draws_tree(pile, path := step * count), pile.wanted if step == "y" else pile.total - pile.wanted
    later = {step * (gone + 1): gone for gone in range(1, count)}
    return Exercise(
        question=question,
        answer=tree.chance(path),
        slips=[
            mistakes.PUT_BACK.gives(Fraction(ways, pile.total) ** count, dict.fromkeys(later, over(ways, pile.total))),
            mistakes.KEPT_TOTAL.gives(
                Fraction(perm(ways, count), pile.total**count),
                {branch: over(ways - gone, pile.total) for branch, gone in later.items()},
            ),
            Mistake(
                "kept-count", _("You have kept the old numerator. The piece that you drew was one of those.")
            ).gives(
                Fraction(ways**count, perm(pile.total, count)),
                {branch: over(ways, pile.total - gone) for branch, gone in later.items()},
            ),
        ],
        hint=ONE_FEWER,
        steps=[
            _(
                "The first draw has chance {first}. Then both numbers go down by one with each draw.",
                first=tree.branches[step],
            ),
            mistakes.MULTIPLY(product=tree.along(path)),
            mistakes.SO,
        ],
        picture=tree,
        pieces=pile.examples,
        experiment=hits(pile.pile, count, pile.hit, [path.count("y")], put_back=False),
    )


@kind(_("What is left"), pile=PILES, gone=(1, 2))
def next_draw(pile: Setting, gone: int) -> Exercise:
    tree, left = draws_tree(pile, path := "y" * (gone + 1)), pile.wanted - gone
    return Exercise(
        question=_.plural(
            "{story} You have drawn {one}, and kept it. What is the chance that the next is {one} too?",
            "{story} You have drawn {count} {many}, and kept them. What is the chance that the next is {one} too?",
            gone,
        ),
        answer=Fraction(left, pile.total - gone),
        slips=[
            mistakes.KEPT_TOTAL.gives(Fraction(left, pile.total), {path: over(left, pile.total)}),
            mistakes.PUT_BACK.gives(pile.chance, {path: over(pile.wanted, pile.total)}),
        ],
        hint=ONE_FEWER,
        steps=[_("Pieces left: {among}. Of those, the ones that you want: {left}."), mistakes.SO],
        picture=replace(tree, ends={}, event=[path]),
        pieces=pile.examples[:gone],
        experiment=one_of(
            [each for each in pile.pile if not pile.hit(each)] + [*filter(pile.hit, pile.pile)][gone:], pile.hit
        ),
        facts={"left": left, "among": pile.total - gone},
    )


@kind(_("Branches that change"), pile=PILES, count=(2, 3))
def all_wanted(pile: Setting, count: int) -> Exercise:
    question = _("{story} You draw {count}, without putting any back. What is the chance that they are all {many}?")
    return same_every_time(question, pile, "y", count)


@kind(_("Drawing none"), pile=PILES, count=(2, 3))
def none_wanted(pile: Setting, count: int) -> Exercise:
    question = _("{story} You draw {count}, without putting any back. What is the chance that none is {one}?")
    return same_every_time(question, pile, "n", count)


@kind(_("One of each"), pile=PILES)
def one_of_each(pile: Setting) -> Exercise:
    tree, others = draws_tree(pile, "yn", "ny"), pile.total - pile.wanted
    return Exercise(
        question=_("{story} You draw two, without putting back. What is the chance that exactly one is {one}?"),
        answer=tree.chance("yn", "ny"),
        slips=[
            mistakes.ONE_PATH.gives(tree.chance("yn"), ["=ny"]),
            mistakes.KEPT_TOTAL.gives(
                2 * pile.chance * (1 - pile.chance),
                {"yn": over(others, pile.total), "ny": over(pile.wanted, pile.total)},
            ),
        ],
        hint=_("It can come first or second. There is a path for each."),
        steps=[_("The two paths have chances {first} and {second}."), _("Add them."), mistakes.SO],
        picture=tree,
        pieces=pile.examples,
        experiment=hits(pile.pile, 2, pile.hit, [1], put_back=False),
        facts={"first": tree.along("yn"), "second": tree.along("ny")},
    )


@kind(_("Two draws to find one"), need=NEEDS, outs=range(2, 10))
def two_chances(need: Setting, outs: int) -> Exercise:
    total, wanted = need.total, need.pile[13:][:outs] if need.game == "holdem" else need.pile[:outs]
    tree = tree_of_draws(_("one that you need"), outs, total, ["nn"], put_back=False)
    story = need.facts["story"](total=total, outs=outs)
    return Exercise(
        question=_("{story} Two are still to come. What is the chance that at least one of them helps?", story=story),
        answer=chance_to_hit(outs, 2, total),
        slips=[
            mistakes.ADDED_TRIES.gives(Fraction(2 * outs, total), ["y", "ny"]),
            mistakes.ADDED_TRIES.gives(Fraction(outs, total) + Fraction(outs, total - 1), ["y", "ny"]),
            mistakes.COMPLEMENT.gives(tree.chance("nn"), ["=nn"]),
            mistakes.PUT_BACK.gives(1 - Fraction(total - outs, total) ** 2, {"nn": over(total - outs, total)}),
        ],
        hint=_("Only one path has no success. Find its chance first."),
        steps=[_("Both miss with chance {product}.", product=tree.along("nn")), mistakes.FROM_ONE],
        picture=replace(tree, event=["=yy", "=yn", "=ny"]),
        pieces=wanted[:7],
        experiment=hits(need.pile, 2, wanted.__contains__, [1, 2], put_back=False),
    )


@kind(_("A draw that nobody saw"), pile=PILES)
def second_draw(pile: Setting) -> Exercise:
    tree = draws_tree(pile, "yy", "ny")
    assumed = Mistake(
        "first-assumed", _("That is right only on the ringed branch. You do not know which branch you are on.")
    )
    return Exercise(
        question=_("{story} A rival draws one, and hides it. Then you draw. What is the chance that yours is {one}?"),
        answer=pile.chance,
        slips=[assumed.gives(Fraction(str(tree.branches[path])), {path: tree.branches[path]}) for path in ("yy", "ny")],
        hint=_("Your rival's may be {one} or not. Follow both paths."),
        steps=[
            _("The two paths have chances {first} and {second}."),
            _("They add up to {answer}: the same as if you had drawn first."),
        ],
        picture=tree,
        pieces=pile.examples,
        experiment=drawing(pile.pile, 2, lambda drawn: pile.hit(drawn[1]), put_back=False),
        facts={"first": tree.along("yy"), "second": tree.along("ny")},
    )


KINDS = (next_draw, all_wanted, none_wanted, one_of_each, two_chances, second_draw)
