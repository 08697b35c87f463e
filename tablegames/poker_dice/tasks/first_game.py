"""The guided first game of poker dice."""

from collections.abc import Callable

from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog
from tablegames.poker_dice.hands import THROWS, Category
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")
GAME = PokerDice(rounds=3)


def has(*categories: Category) -> Callable[[Moment], bool]:
    """The learner may still throw or stand, with one of these hands."""
    return lambda moment: bool(dice := moment.view.turn.dice) and GAME.rank(dice).category in categories


def kinds_compared(moment: Moment) -> int:
    """How many kinds of hand the round that has just ended had, if it had one winner."""
    ended = moment.view.ended_round
    return len({GAME.rank(hand.dice).category for hand in ended.hands}) if ended and len(ended.winners) == 1 else 0


def lead(moment: Moment) -> int:
    mine, theirs = moment.view.scores
    return int(mine - theirs)


REMARKS = (
    Remark(
        "faces",
        _(
            "Five dice, and {rounds} rounds. In each, the better hand wins a star. You start: press Throw.",
            rounds=GAME.rounds,
        ),
        at_once,
    ),
    Remark(
        "compare",
        _("That was the last round. Each round gave a star for the better hand, and you have more stars: you win."),
        lambda moment: moment.over and lead(moment) > 0,
    ),
    Remark(
        "compare",
        _("That was the last round. Each round gave a star for the better hand, and your rival wins with more stars."),
        lambda moment: moment.over and lead(moment) < 0,
    ),
    Remark(
        "compare", _("That was the last round. You have as many stars as your rival, so you share the win."), at_the_end
    ),
    Remark(
        "throws",
        _("Tap the dice that you want to **hold**, and press Throw for the others. Or press Stand to keep this hand."),
        lambda moment: moment.view.turn.throws == 1,
    ),
    Remark(
        "throws",
        _("One throw is left, and it is final. You may hold more dice, or tap a held die to let it go."),
        lambda moment: moment.view.turn.throws == THROWS - 1,
    ),
    Remark(
        "runs",
        _("Five faces in a row: a **straight**. You need not use all your throws, so you may stand on it."),
        has(Category.STRAIGHT),
    ),
    Remark(
        "runs",
        _("Four faces in a row: a **busto**. It beats two pair, and is one die short of a straight."),
        has(Category.BUSTO),
    ),
    Remark(
        "big-hands",
        _("A big hand! A **full house** beats a straight, four of a kind beats that, and five of a kind beats all."),
        has(Category.FULL, Category.FOUR, Category.FIVE),
    ),
    Remark(
        "alike",
        _("You have dice that match. The ladder shows how high they are: hold them, and you can throw for more."),
        has(Category.PAIR, Category.TWO_PAIR, Category.THREE),
    ),
    Remark(
        "compare",
        _(
            "Both hands were of the same kind. Then the higher combination wins, and after that the **kickers**. "
            "Throw for the next round."
        ),
        lambda moment: kinds_compared(moment) == 1,
    ),
    Remark(
        "runs",
        _("The hand that is higher on the **ladder** won that round, whatever its faces. Throw for the next one."),
        lambda moment: kinds_compared(moment) > 1,
    ),
    Remark(
        "compare",
        _("The hands were equal, so you each get a star. Throw for the next round."),
        lambda moment: (ended := moment.view.ended_round) and len(ended.winners) > 1,
    ),
    Remark(
        "last",
        _("You take turns to start a round. This time you play last, so you know the hand to beat. Press Throw."),
        lambda moment: moment.view.hands and not moment.view.turn.dice,
    ),
)
FIRST_GAME = FirstGame(setup={"rounds": GAME.rounds, "seed": 12}, remarks=REMARKS)
