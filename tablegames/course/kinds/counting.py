"""Unit 6: arrangements and combinations."""

from collections import Counter
from fractions import Fraction
from math import comb, factorial, perm, prod

from tablegames.core.text import Catalog, Message
from tablegames.course import mistakes
from tablegames.course.kind import kind
from tablegames.course.marking import Exercise, Measure, Mistake, Slip
from tablegames.course.pictures import (
    Slots,
    over,
    times,
)
from tablegames.course.things import (
    CARDS,
    CHECKERS,
    COIN,
    DIE,
    PILES,
    POKER_DIE,
    RUMMY_TILES,
    TILES,
    Setting,
    Things,
    drawing,
    hits,
)

_ = Catalog("tablegames.course")

POKER = Setting("poker_dice", POKER_DIE, dice=_("poker dice"))
SIX_SIDED = [POKER, Setting(None, DIE, dice=_("dice"))]
DECK = Setting("holdem", CARDS, story=_("A deck has 52 cards."))
DEALT = [
    DECK,
    Setting("dominoes", TILES, story=_("A set of dominoes has 28 tiles.")),
    *(
        Setting("rummy", RUMMY_TILES[:size], story=_("A rummy pool has {n} different tiles.", n=size))
        for size in (10, 13, 20)
    ),
]
PATTERNS = {
    (2, 1): _("a pair and one other face"),
    (3, 1): _("three alike and one other face"),
    (2, 2): _("two different pairs"),
    (3, 2): _("a full house: three of one face, and two of another"),
    (4, 1): _("four alike and one other face"),
    (2, 2, 1): _("two different pairs and one other face"),
    (3, 1, 1): _("three alike and two other faces that differ"),
}
FILL = _("Fill the slots one at a time. How many choices are there for each?")
PRODUCT = _("Multiply the choices: {product}.")
REPEATED = Mistake(
    "repeated", _("Something that has filled one slot cannot fill another. Each slot has one choice fewer.")
)
ADDED = Mistake(
    "choices-added", _("You have added. Every choice for one slot goes with every choice for the next, so multiply.")
)


def falling(total: int, count: int) -> list[int]:
    return list(range(total, total - count, -1))


def in_order(question: Message, total: int, count: int, pieces: Things, *slips: Slip) -> Exercise:
    slots = Slots(factors := falling(total, count), perm(total, count), event=["total"])
    return Exercise(
        question=question,
        answer=perm(total, count),
        measure=Measure.COUNT,
        slips=[
            *slips,
            REPEATED.gives(total**count, dict.fromkeys(slots.places[1:], total)),
            ADDED.gives(sum(factors), {"total": sum(factors)}),
        ],
        hint=FILL,
        steps=[
            _("The first slot has {total} choices, and each later slot one fewer.", total=total),
            PRODUCT(product=times(factors)),
            mistakes.SO,
        ],
        picture=slots,
        pieces=pieces,
    )


def orders_of(groups: tuple[int, ...]) -> int:
    return factorial(sum(groups)) // prod(map(factorial, groups))


def a_throw_like(groups: tuple[int, ...], die: Setting, start: int = 0) -> Things:
    return tuple(die.pile[(start + 4 - index) % 6] for index, size in enumerate(groups) for _each in range(size))


@kind(_("The multiplication principle"), die=[*SIX_SIDED, Setting(None, COIN, dice=_("coins"))], count=range(2, 7))
def all_throws(die: Setting, count: int) -> Exercise:
    slots = Slots([die.total] * count, die.total**count, event=["total"])
    return Exercise(
        question=_(
            "You throw {count} {dice}, one after another. Each has {total} faces. How many different sequences can "
            "come up?"
        ),
        answer=die.total**count,
        measure=Measure.COUNT,
        slips=[
            ADDED.gives(die.total * count, {"total": die.total * count}),
            Mistake(
                "swapped", _("You have swapped the two numbers. There is a slot for each throw, with {total} choices.")
            ).gives(count**die.total, dict.fromkeys(slots.places, count)),
        ],
        hint=FILL,
        steps=[
            _("A face can come up again, so every slot has {total} choices."),
            PRODUCT(product=times(slots.factors)),
            mistakes.SO,
        ],
        picture=slots,
        pieces=die.pile,
    )


@kind(_("Arranging everything"), count=range(4, 8), start=range(7))
def arrangements(count: int, start: int) -> Exercise:
    question = _(
        "You have the rummy tiles from {low} to {high} in one colour. In how many orders can they stand on your rack?"
    )
    return in_order(question(low=start + 1, high=start + count), count, count, RUMMY_TILES[start:][:count])


@kind(_("Choosing in order"), players=range(5, 13), count=(2, 3, 4))
def podium(players: int, count: int) -> Exercise:
    unordered = Mistake("unordered", _("That counts the groups. Here it matters who comes first, so do not divide."))
    question = _(
        "A checkers tournament has {players} players, and no ties. In how many ways can the first {count} places be "
        "filled?"
    )
    return in_order(
        question, players, count, CHECKERS, unordered.gives(comb(players, count), {"total": comb(players, count)})
    )


@kind(_("Choosing a hand"), pile=DEALT, count=range(2, 6))
def hands(pile: Setting, count: int) -> Exercise:
    factors, orders, ordered = falling(pile.total, count), factorial(count), perm(pile.total, count)
    divided = Mistake(
        "divided-by-size", _("A hand of {count} has more than {count} orders. Fill {count} slots to count them.")
    )
    return Exercise(
        question=_("{story} How many different hands of {count} are there? The order in a hand does not matter."),
        answer=comb(pile.total, count),
        measure=Measure.COUNT,
        slips=[
            mistakes.ORDERED.gives(ordered, ["orders"]),
            *[divided.gives(ordered // count, {"orders": count})] * (count > 2),
            REPEATED.gives(pile.total**count, dict.fromkeys(map(str, range(2, count + 1)), pile.total)),
        ],
        hint=_("Count the deals in order first. How many of them give the same hand?"),
        steps=[
            _("In order there are {product} deals."),
            _("Each hand comes in {count}! = {orders} orders, so divide by that."),
            mistakes.SO,
        ],
        picture=Slots(factors, comb(pile.total, count), orders, event=["total"]),
        pieces=pile.pile[::2][:count],
        facts={"product": times(factors), "orders": orders},
    )


@kind(_("Orders with repeats"), die=SIX_SIDED, groups=list(PATTERNS), start=range(6))
def repeats(die: Setting, groups: tuple[int, ...], start: int) -> Exercise:
    count, throw, swaps = sum(groups), a_throw_like(groups, die, start), prod(map(factorial, groups))
    return Exercise(
        question=_("A throw of {count} {dice} shows {throw}. In how many different orders can those faces come up?"),
        answer=orders_of(groups),
        measure=Measure.COUNT,
        slips=[
            Mistake(
                "ordered", _("Swapping two equal faces changes nothing, so you have counted each order many times.")
            ).gives(factorial(count), ["orders"])
        ],
        hint=_("Count the orders as if all the faces differed. Then divide by the ways to swap equal faces."),
        steps=[
            _("With all faces different there would be {count}! = {every} orders."),
            _("Equal faces can swap in {swaps} ways, so divide by that."),
            mistakes.SO,
        ],
        picture=Slots(falling(count, count), orders_of(groups), swaps, event=["total"]),
        pieces=throw,
        facts={
            "count": count,
            "throw": "-".join(each.name for each in throw).replace("T", "10"),
            "swaps": swaps,
            "every": factorial(count),
        },
    )


@kind(_("The chance of a pattern"), die=SIX_SIDED, groups=list(PATTERNS))
def pattern(die: Setting, groups: tuple[int, ...]) -> Exercise:
    count, orders = sum(groups), orders_of(groups)
    faces = perm(6, len(groups)) // prod(map(factorial, Counter(groups).values()))
    throws = 6**count
    return Exercise(
        question=_("You throw {count} {dice} once. What is the chance of {name}?"),
        answer=Fraction(faces * orders, throws),
        slips=[
            Mistake("one-order", _("You have counted the faces in one order only. They can come up in several.")).gives(
                Fraction(faces, throws), {"2": 1}
            ),
            Mistake("one-set-of-faces", _("That is for one choice of faces. Any faces will do.")).gives(
                Fraction(orders, throws), {"1": 1}
            ),
        ],
        hint=_("Count the ways to choose the faces, and then the orders in which they can come up."),
        steps=[
            _("The faces can be chosen in {faces} ways."),
            _("Each choice can come up in {orders} orders."),
            _("That makes {ways} of the {throws} equally likely throws. The answer is {answer}."),
        ],
        picture=Slots(
            [faces, orders],
            over(faces * orders, throws),
            throws,
            [_("faces"), _("orders"), _("throws")],
            event=["total"],
        ),
        pieces=a_throw_like(groups, die),
        experiment=drawing(die.pile, count, lambda drawn: sorted(Counter(drawn).values()) == sorted(groups)),
        facts={
            "count": count,
            "name": PATTERNS[groups],
            "faces": faces,
            "orders": orders,
            "ways": faces * orders,
            "throws": throws,
        },
    )


@kind(_("Counting for a chance"), pile=PILES, count=(3, 4), got=(1, 2))
def hand_with(pile: Setting, count: int, got: int) -> Exercise | None:
    others, every = pile.total - pile.wanted, comb(pile.total, count)
    ways, rest = comb(pile.wanted, got), comb(others, count - got)
    mixed = _("You have counted one part in order, and the other not. Use combinations above and below.")
    if rest == 1:
        return None
    return Exercise(
        question=_(
            "{story} You take a hand of {count}. What is the chance that the number of {many} in it is exactly {got}?"
        ),
        answer=Fraction(ways * rest, every),
        slips=[
            Mistake("rest-forgotten", _("The rest of the hand must be chosen too, from the other {others}.")).gives(
                Fraction(ways, every), {"2": 1}
            ),
            Mistake("ordered", mixed).gives(
                Fraction(ways * rest, perm(pile.total, count)), {"orders": perm(pile.total, count)}
            ),
        ],
        hint=_("Choose the {many}, and then the rest of the hand. Compare that with all the hands."),
        steps=[
            _("Favourable hands: C({wanted}, {got}) × C({others}, {more}) = {ways} × {rest}."),
            _("All hands: C({total}, {count}) = {every}."),
            mistakes.SO,
        ],
        picture=Slots(
            [ways, rest], over(ways * rest, every), every, [_("wanted"), _("the rest"), _("hands")], event=["total"]
        ),
        pieces=pile.examples,
        experiment=hits(pile.pile, count, pile.hit, [got], put_back=False),
        facts={"ways": ways, "rest": rest, "every": every, "more": count - got},
    )


KINDS = (all_throws, arrangements, podium, hands, repeats, pattern, hand_with)
