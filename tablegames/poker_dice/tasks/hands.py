"""Tasks on the hands and their order."""

from itertools import pairwise

from tablegames.core.tasks import PickTask
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice.hands import FACES, Category, rank_of
from tablegames.poker_dice.tasks.builders import build, compare, name_it

_ = Catalog("tablegames.poker_dice")
FACES_RULE = _("From low to high, the faces are 9, 10, J, Q, K and A.")
STRAIGHT_RULE = _("A straight is five faces in a row. The ace comes only after the king.")
BUSTO_RULE = _("A busto is four faces in a row. The fifth die can be anything that does not make a straight.")
KICKER_RULE = _("Between hands of one kind, the higher combination wins. If that is equal, the highest kicker decides.")
WILD_RULE = _("A wild ace stands for any face, and a hand counts as the best thing that it can be.")
PURE_RULE = _("Between hands of one kind, a pure hand beats one that needs a wild ace, whatever the faces.")


def faces_fault(picked: tuple[str, ...]) -> Message | None:
    if picked[0] == "A":
        return _("The ace is the highest face, not the lowest.")
    if len(picked) < len(FACES):
        return _("Pick all six faces.")
    return None if "".join(picked) == FACES else _("The numbers come first, then the jack, the queen and the king.")


LADDER = ("KK9TA", "AAKK9", "9TJQA", "TTT9K", "9TJQK", "999JJ")


def ladder_fault(picked: tuple[str, ...]) -> Message | None:
    if len(picked) < len(LADDER):
        return _("Pick all six hands.")
    for lower, higher in pairwise(rank_of(hand, True, False) for hand in picked):
        if lower > higher:
            return _("You put {high} before {low}, but it is higher on the ladder.", high=lower.label, low=higher.label)
    return None


FACE_ORDER = PickTask(
    id="face-order",
    rule=_("From low to high, the **faces** of a die are 9, 10, jack (J), queen (Q), king (K) and ace (A)."),
    prompt=_("Pick the six faces in order, from the lowest to the highest."),
    pieces=tuple("QA9KJT"),
    ordered=True,
    fault=faces_fault,
    hints=(
        _("The faces rank as they do in a pack of cards."),
        _("Start with the 9, and end with the ace."),
        FACES_RULE,
    ),
    praise=_("The 9 is lowest, and the ace is always highest."),
    solution=tuple(FACES),
    mistake=tuple("A9TJQK"),
)

ALIKE = (
    build(
        "pair",
        "K9AKT9K",
        "KK9TA",
        "KK99A",
        _("Pick five dice that make one pair, and nothing better."),
        _("A pair is two dice alike. The other three all differ."),
        _("Take two kings, and three dice that match nothing."),
        _("Two alike and three odd dice: a pair."),
        rule=_(
            "Two dice alike are a **pair**. It beats five dice that make no combination, which are called **nothing**."
        ),
    ),
    build(
        "two-pair",
        "QTQ9TQA",
        "QQTTA",
        "QQQ9A",
        _("Pick five dice that make two pair."),
        _("Two pair is two dice of one face, two of another, and one odd die."),
        _("Use two queens and both 10s."),
        _("Two pairs and an odd die. It beats any single pair."),
        rule=_("**Two pair** is two dice of one face, two of another, and an odd die. It beats a pair."),
    ),
    build(
        "three",
        "J9JKJ9A",
        "JJJKA",
        "JJ99A",
        _("Pick five dice that make three of a kind, and nothing better."),
        _("Three of a kind is three dice alike, and two odd dice that differ."),
        _("Only one face shows three times."),
        _("Three alike beat two pair, though they use fewer dice."),
        rule=_("**Three of a kind** is three dice alike, and two others that do not match. It beats two pair."),
    ),
)

BIG_HANDS = (
    build(
        "full-house",
        "TKTAKT9",
        "TTTKK",
        "TTTKA",
        _("Pick five dice that make a full house."),
        _("A full house is three of one face and two of another."),
        _("Start with the three 10s."),
        _("Three and two: every die has a job."),
        rule=_("A **full house** is three dice of one face and two of another. It beats three of a kind."),
    ),
    build(
        "four",
        "9A9A9A9",
        "9999A",
        "AAA99",
        _("Pick five dice that make four of a kind."),
        _("Four of a kind is four dice alike, and any other die."),
        _("Count the 9s and the aces."),
        _("Even four 9s beat the best full house."),
        rule=_("**Four of a kind** is four dice alike. It beats a full house."),
    ),
    compare(
        "five",
        ("AAAAK", "99999", "AAAKK"),
        "AAAAK",
        _("The kind of hand counts first, and the faces only after that."),
        _("Look for the most dice alike."),
        _("Five of a kind is the best hand there is, even in 9s."),
        rule=_(
            "**Five of a kind** is five dice alike, and beats everything. A higher kind of hand always wins, "
            "whatever its faces."
        ),
    ),
)

RUNS = (
    build(
        "low-straight",
        "QA9KJT",
        "9TJQK",
        "A9TJQ",
        _("Pick the lower of the two straights."),
        STRAIGHT_RULE,
        _("Start from the 9."),
        _("9-10-J-Q-K is the low straight."),
        top="K",
        rule=_("Five faces in a row are a **straight**. The ace comes only after the king, never before the 9."),
    ),
    build(
        "high-straight",
        "K9TAKQJ",
        "TJQKA",
        "JQKA9",
        _("Now pick the higher straight."),
        STRAIGHT_RULE,
        _("Work down from the ace."),
        _("10-J-Q-K-A is the high straight. There are no others."),
        top="A",
    ),
    build(
        "busto",
        "9QAKJ9",
        "JQKA9",
        "99JQK",
        _("There is no 10, so no straight. Pick five dice that make a busto."),
        BUSTO_RULE,
        _("Four in a row must start at the jack here."),
        _("J-Q-K-A is four in a row. The row does not go on from the ace to the 9."),
        rule=_("Four faces in a row, with any spare die, are a **busto**."),
    ),
    name_it(
        "busto-with-pair",
        "J9QTJ",
        {
            Category.PAIR: _("There is a pair, but these dice make something higher too."),
            Category.STRAIGHT: _("A straight needs five different faces."),
        },
        BUSTO_RULE,
        _("Leave one jack out, and put the rest in order."),
        _("9-10-J-Q is a busto, and a hand always counts as the best thing that it can be."),
        rule=_("Dice that make more than one kind of hand count as the highest. A busto is higher than a pair."),
    ),
    PickTask(
        id="ladder",
        rule=_(
            "From low to high: nothing, pair, two pair, busto, three of a kind, straight, full house, four of a "
            "kind, five of a kind."
        ),
        prompt=_("Pick these six hands in order, from the lowest to the highest."),
        pieces=tuple(LADDER[place] for place in (3, 5, 0, 4, 2, 1)),
        ordered=True,
        fault=ladder_fault,
        hints=(
            _("Name each hand first. Its kind sets its place, whatever its faces."),
            _("The busto goes between two pair and three of a kind."),
            _("Pair, two pair, busto, three of a kind, straight, full house."),
        ),
        praise=_("That is the ladder. Only four and five of a kind stand higher."),
        solution=LADDER,
        mistake=tuple(LADDER[place] for place in (0, 1, 3, 2, 4, 5)),
    ),
)

COMPARISONS = (
    compare(
        "higher-pair",
        ("JJAK9", "QQ9TK"),
        "JJAK9",
        KICKER_RULE,
        _("Compare the pairs before you look at the other dice."),
        _("Queens beat jacks. The ace beside the jacks never gets a say."),
        rule=_(
            "Between hands of the same kind, the combination with the higher faces wins. With two pair, compare "
            "the higher pair first."
        ),
    ),
    compare(
        "kicker",
        ("KKTTQ", "KKTTA", "QQJJA"),
        "KKTTQ",
        KICKER_RULE,
        _("Two hands have the same pairs. Look at their fifth dice."),
        _("The pairs were equal, so the ace won it as a kicker."),
        rule=_("If the combinations are equal, compare the leftover dice, called **kickers**, from the highest down."),
    ),
    compare(
        "full-houses",
        ("TTTAA", "JJJ99"),
        "TTTAA",
        _("Full houses are compared by their three alike first, and only then by their pair."),
        _("Compare the 10s with the jacks."),
        _("Three jacks beat three 10s, whatever the pairs."),
        rule=_("Between full houses, the three alike count first. The pair only breaks a tie."),
    ),
    compare(
        "bustos",
        ("9TJQA", "TJQKT"),
        "9TJQA",
        _("Bustos are compared by the top of their row, and then by the spare die."),
        _("One row ends at the queen, and the other at the king."),
        _("The row up to the king wins. The spare ace is not part of a row."),
        rule=_("Between bustos, the row that reaches higher wins. The spare die only breaks a tie."),
    ),
    compare(
        "equal",
        ("QKQ9Q", "QQQJT", "9QQKQ"),
        "QKQ9Q",
        KICKER_RULE,
        _("The order in which the dice lie does not matter."),
        _("The same five faces make the same hand, so those two share the round."),
        rule=_("Hands with the same five faces are equal, and share the win."),
    ),
)

WILD_HANDS = (
    name_it(
        "wild-ace",
        "KAKQQ",
        {
            Category.TWO_PAIR: _("That is the hand without wild aces. Let the ace stand for a king."),
            Category.THREE: _("The ace makes three kings, and the two queens count too."),
        },
        WILD_RULE,
        _("Try the ace as a king."),
        _("The ace stands for a king: three kings and two queens."),
        wild_aces=True,
        rule=_("Some tables agree that aces are **wild**: each ace stands for whichever face makes the best hand."),
    ),
    compare(
        "pure",
        ("KKA9Q", "999JK"),
        "KKA9Q",
        PURE_RULE,
        _("Both are three of a kind. Which one needs an ace?"),
        _("Three real 9s beat three kings made with a wild ace."),
        wild_aces=True,
        rule=_(
            "A hand is **pure** if no ace stands for another face. It beats any hand of the same kind that needs "
            "a wild ace."
        ),
    ),
    compare(
        "wild-higher",
        ("KKKQQ", "999AT"),
        "KKKQQ",
        _("Being pure only helps against a hand of the same kind."),
        _("With the ace as a 9, how many 9s are there?"),
        _("Four of a kind beats a full house, wild ace or not."),
        wild_aces=True,
        rule=_("A higher kind of hand wins even if it needs a wild ace and the lower one is pure."),
    ),
)
