"""Poker dice on paper: hands that are not equally likely, and what another throw adds."""

from fractions import Fraction

from tablegames.core.charts import Table
from tablegames.core.odds import throws
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice import exactly, odds
from tablegames.poker_dice.explorations.one_throw import Rarity
from tablegames.poker_dice.hands import DICE, FACES, Category, shown
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.poker_dice import faces
from tablegames_widgets.teaching.problems import (
    Kind,
    Picker,
    Plan,
    Problem,
    Sheet,
    blank_grid,
    forecast,
    in_a_row,
    inference,
    tried,
)

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("faces", "alike", "big-hands", "throws")],
    pooled=Rarity(),
    materials=_("Five dice for each pair. On ordinary dice, read 1 to 6 as 9, 10, J, Q, K and A."),
    misconception=_("“Each kind of hand is one outcome, so they are all as likely.” Or else: the lowest is commonest."),
    remedy=_(
        "Ask for the chance of the lowest hand, and note who says one in nine or more. The pooled result is far "
        "smaller. Then count orders: two different faces can fall in two ways, and a pair in only one."
    ),
)


def _held(dice: str) -> Scene:
    return in_a_row([Piece(faces.die(face, 60), 60, 60, faces.NAMES[face]) for face in dice])


def _one_throw(held: str, hand: Category) -> Fraction:
    return odds.best_chance(exactly(hand), 1, held)


def _completing(held: str, hand: Category) -> list[str]:
    return [shown(throw) for throw in throws(DICE - len(held), FACES) if odds.rank(held + throw).category is hand]


def _completion(held: str, hand: Category) -> Problem:
    reason: Message = _("Of the 6 faces, these will do: {ways}.")
    if len(held) < DICE - 1:
        reason = _("These will do: {ways}. Of the 36 throws, a pair comes in one way, and two different faces in two.")
    return Problem(
        id="complete",
        text=_("You hold {dice}, and throw the rest once. What is the chance that you end with exactly {name}?"),
        answer=_one_throw(held, hand),
        reason=reason,
        facts={"held": held, "dice": shown(held), "hand": hand, "name": hand.label, "ways": _completing(held, hand)},
        figure=blank_grid([shown(face) for face in FACES]) if len(held) < DICE - 1 else _held(held),
        standard="7.SP.C.8",
    )


def _counting(pick: Picker) -> list[Problem]:
    three = [("KKK", Category.FULL), ("QQQ", Category.FOUR), ("TJQ", Category.STRAIGHT), ("AA9", Category.FULL)]
    first = tried(_completion(*pick(three)), _("Throw two dice beside the three that you hold. Is it {name}?"))
    four = [("TJQK", Category.STRAIGHT), ("9TQK", Category.STRAIGHT), ("KKJJ", Category.FULL)]
    return [first, _completion(*pick([*four, ("999A", Category.FOUR), ("JJJJ", Category.FIVE)])), forecast(pick, first)]


def _conditional(pick: Picker) -> list[Problem]:
    held, hand = pick(
        [
            ("TJQK", Category.STRAIGHT),
            ("9JQK", Category.STRAIGHT),
            ("QQTT", Category.FULL),
            ("AAAA", Category.FIVE),
            ("TJKA", Category.STRAIGHT),
        ]
    )
    once = _one_throw(held, hand)
    twice = 1 - (1 - once) ** 2
    facts = {"held": held, "dice": shown(held), "hand": hand, "name": hand.label, "once": once, "miss": 1 - once}
    first = Problem(
        id="two-tries",
        text=_("You hold {dice}. You throw the fifth die, and once more if it misses. What is the chance of {name}?"),
        trial=_("Throw one die, and once more if it misses. Did you get {name}?"),
        answer=twice,
        reason=_("Succeed at once, or miss and then succeed: {once} + {miss} × {once}."),
        facts=facts,
        figure=_held(held),
        standard="HSS-CP.B.8",
    )
    second = Problem(
        id="first-try",
        text=_("A classmate played as in question 1, and got {name}. What is the chance that it took only one throw?"),
        answer=once / twice,
        reason=_("Divide the chance of success at once, {once}, by the chance of any success, {twice}."),
        facts={**facts, "twice": twice},
        standard="HSS-CP.A.3",
    )
    top = {hand: ways for hand, ways in odds.one_throw().items() if hand.level >= Category.THREE.level}
    least, wanted = pick([(low, high) for low in list(top)[:-1] for high in top if low.level <= high.level])
    given = sum(ways for hand, ways in top.items() if hand.level >= least.level)
    rows: Table = [[hand.heading, str(ways)] for hand, ways in top.items()]
    third = Problem(
        id="given-hand",
        text=_(
            "The table counts the top hands among the 7776 throws of five dice, from low to high. Your rival throws "
            "once, and gets {least} or better. What is the chance that it is {name}?"
        ),
        answer=Fraction(top[wanted], given),
        reason=_("Only {given} throws are still possible, and {ways} of them give that hand."),
        facts={"low": least, "hand": wanted, "least": least.label, "name": wanted.label}
        | {"given": given, "ways": top[wanted]},
        figure=[[_("Hand"), _("Throws")], *rows],
        standard="HSS-CP.B.6",
    )
    return [first, second, third]


def _expectation(pick: Picker) -> list[Problem]:
    points = {Category.FULL: pick((4, 5, 6)), Category.FOUR: pick(range(7, 12)), Category.FIVE: pick((20, 30))}
    chances = {hand: _one_throw("KKK", hand) for hand in points}
    first = Problem(
        id="mean-points",
        text=_(
            "You hold K-K-K, and throw two dice once. A full house scores {full}, four of a kind {four}, five of a "
            "kind {five}, and anything else 0. What is your mean score?"
        ),
        trial=_("Throw two dice beside three kings, and write down your score."),
        answer=sum(points[hand] * chances[hand] for hand in points),
        reason=_("Multiply each score by its chance, and add: {terms}."),
        facts=dict(zip(("full", "four", "five"), points.values(), strict=True))
        | {"terms": " + ".join(f"{points[hand]} × {chances[hand] * 36}/36" for hand in points)},
        kind=Kind.MEAN,
        standard="HSS-MD.A.2",
    )
    kept = pick((1, 2, 3))
    others = throws(DICE - kept, FACES)
    second = Problem(
        id="mean-aces",
        text=_("You hold {dice}, and throw the other {rest} dice once. How many aces do you end with on average?"),
        answer=kept + Fraction(sum(throw.count("A") * ways for throw, ways in others.items()), sum(others.values())),
        reason=_("Each die thrown adds 1/6 of an ace on average: {kept} + {rest} × 1/6."),
        facts={"kept": kept, "dice": shown("A" * kept), "rest": DICE - kept},
        kind=Kind.MEAN,
        standard="HSS-MD.A.2",
    )
    story, throw = _("A trial is one throw of five dice, and a success is exactly two pair."), odds.thrower()
    last = inference(pick, story, lambda rng: throw(rng).category is Category.TWO_PAIR, (11, 20, 25, 33))
    return [first, second, last]


def _exit(pick: Picker) -> Problem:
    one, two = pick([("K", "Q"), ("A", "J"), ("Q", "9"), ("J", "T"), ("A", "K")])
    pairs = throws(2, FACES)
    return Problem(
        id="two-faces",
        text=_(
            "A classmate says that on two dice {mixed} is as likely as {pair}. What is the chance of {mixed}, in "
            "any order?"
        ),
        answer=Fraction(pairs[two + one], sum(pairs.values())),
        reason=_("It comes in 2 of the 36 ways, so it is twice as likely as {pair}."),
        facts={"mixed": shown(one + two), "pair": shown(one * 2)},
        standard="7.SP.C.8",
    )


def sheet(pick: Picker) -> Sheet:
    return Sheet(
        rules=_(
            "There are five dice, with the faces 9, 10, J, Q, K and A (on ordinary dice, 1 to 6). A straight is five "
            "faces in a row, with the ace only at the top. A full house is three of one face and two of another."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_exit(pick),
    )
