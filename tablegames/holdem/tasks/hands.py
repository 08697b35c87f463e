"""Tasks on reading and comparing hands."""

from tablegames.core.tasks import PickTask, PlayTask, Question
from tablegames.core.text import Catalog, Message
from tablegames.holdem.cards import printed, read_cards
from tablegames.holdem.ranking import rank
from tablegames.holdem.tasks.builders import PRESS_CALL, among, best_five, dealt, one_hand, rising, who_wins, wins_hand

_ = Catalog("tablegames.holdem")
PAIR_RULE = _("A pair is two cards of the same rank: the same number or letter. Their suits do not matter.")
STRAIGHT_RULE = _("A straight is five ranks in a row. The ace can be its top or its bottom, but never its middle.")
FLUSH_RULE = _("A flush is five cards of one suit. The same colour is not enough: look at the shapes.")
FIVE_RULE = _("Your hand is the best five of the seven cards. You may use both of your own, one, or neither.")
KICKER_RULE = _("When the matching cards are equal, the highest of the other cards in the five decides.")
WHO_WINS = _("You both show your cards. Who wins?")
PICK_BEST = _("Pick the five cards that make your best hand.")


def pick_these(cards: str) -> Message:
    return _("Pick {cards}.", cards=printed(read_cards(cards)))


def pair_fault(picked: tuple[str, ...]) -> Message | None:
    if len(picked) != 2:
        return _("Pick exactly two cards.")
    return None if picked[0][0] == picked[1][0] else PAIR_RULE


def in_order(hands: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(hands, key=rank))


def swapped(hands: tuple[str, ...], place: int) -> tuple[str, ...]:
    """The right order, but for the neighbours at `place` and after it."""
    order = in_order(hands)
    return (*order[:place], order[place + 1], order[place], *order[place + 2 :])


MATCHING = ("4c4d4h9s2d", "AsQd9c6h3s", "JhJc8s8d3c", "KsKd7h5c2s")
PAIRS = (
    PlayTask(
        id="stay-in",
        rule=_(
            "The best **hand** of five cards wins the **pot**, the chips in the middle. **Call** to match a rival's "
            "chips, or **fold** to give up."
        ),
        prompt=_("You hold two aces, the highest cards. The middle five are shared. Press Call."),
        setup=one_hand("button 0 board Kd9c6h4s2d | 980 AsAh paid 20 | 960 KcJh paid 20 bet 20"),
        goal=wins_hand,
        miss=_("Fold gives up the pot. To see who has the better cards, call."),
        moves=1,
        replies=("call",),
        hints=(
            _("To call is to put in as many chips as your rival has."),
            _("The buttons are under the table."),
            PRESS_CALL,
        ),
        praise=_("Your two aces beat two kings, so the pot is yours. The five cards that count are lifted."),
        solution=("call",),
        mistake=("fold",),
    ),
    PickTask(
        id="pair",
        rule=_(
            "A card has a **rank** (from low to high: 2 to 10, J, Q, K, A) and a **suit** (♣ ♦ ♥ ♠). A **pair** is "
            "two cards of one rank."
        ),
        prompt=_("Tap the two cards that make a pair."),
        pieces=("Kh", "8s", "5h", "8d", "Qc"),
        fault=pair_fault,
        hints=(PAIR_RULE, _("One number appears twice."), pick_these("8s8d")),
        praise=_("A pair of eights: one rank, two suits."),
        solution=("8s", "8d"),
        mistake=("Kh", "5h"),
    ),
    PickTask(
        id="matching-order",
        rule=_(
            "From low to high: **high card** (nothing matches), a pair, **two pair**, and **three of a kind** (three "
            "of one rank)."
        ),
        prompt=_("Tap these four hands in order, from the lowest to the highest."),
        pieces=MATCHING,
        ordered=True,
        fault=rising(MATCHING),
        hints=(
            _("From low to high: high card, pair, two pair, three of a kind."),
            _("The kind of hand comes first. Three low cards alike beat two high pairs."),
            _("Tap the hand with the ace, then the kings, then the jacks and eights, then the fours."),
        ),
        praise=_("Even three fours beat any two pair."),
        solution=in_order(MATCHING),
        mistake=swapped(MATCHING, 2),
    ),
    Question(
        id="suits",
        rule=_("No suit is higher than another. Hands that are equal **split** the pot."),
        prompt=_("Each of you has a pair of queens. Who wins?"),
        pieces=dealt(you="QsQc9s6c3s", rival="QhQd9d6h3d"),
        answers=who_wins("QsQc9s6c3s", "QhQd9d6h3d"),
        hints=(
            _("No suit is higher than another."),
            _("Compare the ranks, card by card."),
            _("All five ranks are the same."),
        ),
        praise=_("Suits never break a tie. Equal hands share the pot."),
        solution=("split",),
        mistake=("you",),
    ),
)

AROUND_THE_ACE = read_cards("Qd Kc Ah 2s 3d 4c 5h")
RED_CARDS = read_cards("Ad Jh 9h Kd 7h 4h 2h")
HIGH_HANDS = ("KhJh8h6h2h", "5c5d5h5s9d", "AcKdQsJdTc", "3c3d3s7h7c")
ALL_HANDS = (
    *("9c9d9hKs2c", "AsKsQsJsTs", "QcQd7s5h3c", "6c6d6h2s2d", "AhJd8c5s3h"),
    *("8d7d6d5d4d", "Tc9s8h7c6s", "4c4d4h4sJc", "KcKh3s3dTd", "QhTh7h5h2h"),
)
LADDER = (
    PickTask(
        id="straight",
        rule=_(
            "A **straight** is five ranks in a row, and beats three of a kind. The ace can be its top or its bottom."
        ),
        prompt=_("Pick five cards that make a straight."),
        pieces=AROUND_THE_ACE,
        fault=best_five(AROUND_THE_ACE, STRAIGHT_RULE),
        hints=(STRAIGHT_RULE, _("Let the ace count as a one."), pick_these("Ah2s3d4c5h")),
        praise=_("A-2-3-4-5 is the lowest straight. Q-K-A-2-3 is no straight at all."),
        solution=AROUND_THE_ACE[2:],
        mistake=AROUND_THE_ACE[:5],
    ),
    PickTask(
        id="flush",
        rule=_("A **flush** is five cards of one suit, and beats a straight."),
        prompt=_("Pick five cards that make a flush."),
        pieces=RED_CARDS,
        fault=best_five(RED_CARDS, FLUSH_RULE),
        hints=(FLUSH_RULE, _("Count the hearts, and then the diamonds."), pick_these("Jh9h7h4h2h")),
        praise=_("Five hearts make a flush, whatever their ranks."),
        solution=among(RED_CARDS, "Jh9h7h4h2h"),
        mistake=RED_CARDS[:5],
    ),
    PickTask(
        id="high-order",
        rule=_(
            "A **full house** (three of a kind and a pair) beats a flush. **Four of a kind** (all four cards of one "
            "rank) beats a full house."
        ),
        prompt=_("Tap these four hands in order, from the lowest to the highest."),
        pieces=HIGH_HANDS,
        ordered=True,
        fault=rising(HIGH_HANDS),
        hints=(
            _("From low to high: straight, flush, full house, four of a kind."),
            _("The hand with the highest cards is only a straight."),
            _("Tap the hand with the ace, then the hearts, then the threes and sevens, then the fives."),
        ),
        praise=_("The harder five cards are to get, the higher they stand."),
        solution=in_order(HIGH_HANDS),
        mistake=swapped(HIGH_HANDS, 0),
    ),
    PickTask(
        id="whole-ladder",
        rule=_(
            "A **straight flush** is a straight in one suit, and beats four of a kind. The one from 10 to ace, the "
            "**royal flush**, beats everything."
        ),
        prompt=_("Now the whole ladder. Tap all ten hands, from the lowest to the highest."),
        pieces=ALL_HANDS,
        ordered=True,
        fault=rising(ALL_HANDS),
        hints=(
            _("Name each hand first. The four kinds from the first stage are the lowest."),
            _("After them come straight, flush, full house and four of a kind. Two hands are higher still."),
            _(
                "By the first card of each hand: {cards}.",
                cards=printed(hand[:2] for hand in in_order(ALL_HANDS)),
            ),
        ),
        praise=_("That is every kind of hand, from high card to royal flush."),
        solution=in_order(ALL_HANDS),
        mistake=swapped(ALL_HANDS, 5),
    ),
)

ONE_OF_MINE = dealt(board="5c6d7sKh8h", you="9dKs")
NONE_OF_MINE = dealt(board="Kc9c7c4c2c", you="AhAd")
BEST_FIVE = (
    PickTask(
        id="one-card",
        rule=_(
            "The five shared cards are the **board**. With your own two that makes seven, and your best five count."
        ),
        prompt=PICK_BEST,
        pieces=ONE_OF_MINE,
        fault=best_five(ONE_OF_MINE, FIVE_RULE),
        hints=(FIVE_RULE, _("The kings make a pair, but look at the numbers."), pick_these("5c6d7s8h9d")),
        praise=_("A straight, with just one card of your own. The kings count for nothing."),
        solution=among(ONE_OF_MINE, "5c6d7s8h9d"),
        mistake=among(ONE_OF_MINE, "9dKsKh8h7s"),
    ),
    PickTask(
        id="no-card",
        rule=_("Your best five may use both of your own cards, one, or neither."),
        prompt=_("You hold two aces. Pick the five cards that make your best hand."),
        pieces=NONE_OF_MINE,
        fault=best_five(NONE_OF_MINE, FIVE_RULE),
        hints=(FIVE_RULE, _("Look at the suits on the board."), pick_these("Kc9c7c4c2c")),
        praise=_("The board alone is a flush. Everyone still in the hand has at least that."),
        solution=NONE_OF_MINE[:5],
        mistake=among(NONE_OF_MINE, "AhAdKc9c7c"),
    ),
    Question(
        id="kicker",
        rule=_(
            "Between hands of one kind, the higher ranks win: first the cards that match, then the others, called "
            "**kickers**."
        ),
        prompt=WHO_WINS,
        pieces=dealt(rival="AdQc", you="AsTh", board="Ah9c7d4s2c"),
        answers=who_wins("AsTh", "AdQc", "Ah9c7d4s2c"),
        hints=(
            KICKER_RULE,
            _("You both have a pair of aces. Find each player's next highest card."),
            _("A queen beats a ten."),
        ),
        praise=_("The pairs are equal, so the queen decides. It is the kicker."),
        solution=("rival",),
        mistake=("split",),
    ),
    Question(
        id="sixth-card",
        rule=_("A card that is not among your best five never breaks a tie."),
        prompt=WHO_WINS,
        pieces=dealt(rival="Ad3c", you="As8h", board="AhKcQd9s2c"),
        answers=who_wins("As8h", "Ad3c", "AhKcQd9s2c"),
        hints=(
            _("Only five cards count. A sixth never breaks a tie."),
            _("Find each player's best five. Is your eight among them?"),
            _("You both play A, A, K, Q and 9."),
        ),
        praise=_("Your eight is higher than the three, but neither is among the best five."),
        solution=("split",),
        mistake=("you",),
    ),
)
