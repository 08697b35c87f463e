"""The guided first game of 5000."""

from collections import Counter

from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, FACES, in_order, points
from tablegames.five_thousand.state import Ending

_ = Catalog("tablegames.five_thousand")
GOAL, OPENING = 2000, FiveThousand().opening


def fresh_throw(moment: Moment) -> str:
    """The dice from which the learner must now choose, if any."""
    return in_order(moment.view.table) if moment.legal and moment.view.must_keep else ""


def most_alike(moment: Moment) -> int:
    return max(Counter(fresh_throw(moment)).values(), default=0)


def may_bank(moment: Moment) -> bool:
    return "bank" in moment.legal


def has_points(moment: Moment) -> bool:
    """The learner has set dice aside, and is to throw or bank."""
    return "roll" in moment.legal and moment.view.points > 0


def came_too_late(moment: Moment) -> bool:
    """New dice would make a triple, or add to one, if they could join those set aside."""
    thrown, aside = fresh_throw(moment), "".join(moment.view.aside)
    return any(0 < thrown.count(face) < 3 <= (thrown + aside).count(face) for face in FACES)


def saw_a_bust(moment: Moment) -> bool:
    ended = (seen.after.previous for seen in moment.since if seen.after.seat != seen.before.seat)
    return any(turn.ending is Ending.BUST for turn in ended)


REMARKS = (
    Remark(
        "turns",
        _("Five dice, and no points yet. In this short game, the first to bank {goal} wins. Press Throw.", goal=GOAL),
        at_once,
    ),
    Remark(
        "big-sets",
        _("Five 1s! That throw wins on the spot, whatever the scores."),
        lambda moment: moment.view.five_ones,
    ),
    Remark(
        "finish",
        _(
            "You were the first to bank {goal} or more, so you win. A full game is the same, with a higher goal.",
            goal=GOAL,
        ),
        lambda moment: moment.view.scores[0] >= GOAL,
    ),
    Remark(
        "finish",
        _("Your rival was the first to bank {goal} or more, and wins. Only banked points count.", goal=GOAL),
        at_the_end,
    ),
    Remark(
        "finish",
        _("This turn's points take you to {goal} or more. Press Bank to win.", goal=GOAL),
        lambda moment: may_bank(moment) and moment.view.banked + moment.view.points >= GOAL,
    ),
    Remark(
        "singles",
        _(
            "Each 1 scores {one} and each 5 scores {five}. Tap all the dice that you want, and then press Set aside: "
            "you choose only once.",
            one=points("1", True),
            five=points("5", True),
        ),
        fresh_throw,
    ),
    Remark(
        "opening",
        _("You have the {opening} that you need to **open**. Bank makes those points safe.", opening=OPENING),
        lambda moment: may_bank(moment) and not moment.view.banked,
    ),
    Remark(
        "opening",
        _("You cannot bank yet: your first bank needs {opening} in one turn. Throw again.", opening=OPENING),
        lambda moment: has_points(moment) and not may_bank(moment),
    ),
    Remark(
        "combinations",
        _("A **straight**! Set aside all five dice for {points}.", points=points("12345", True)),
        lambda moment: fresh_throw(moment) in ("12345", "23456"),
    ),
    Remark(
        "big-sets",
        _("Four alike score twice their triple, and five alike score more still. Take them together."),
        lambda moment: most_alike(moment) > 3,
    ),
    Remark(
        "combinations",
        _(
            "Three alike: a **triple**. Set aside together, they score {times} times their face, or {ones} if they "
            "are 1s.",
            times=points("222", True) // 2,
            ones=points("111", True),
        ),
        lambda moment: most_alike(moment) == 3,
    ),
    Remark(
        "more-dice",
        _("All five dice have scored, so you may throw all five again. The turn's points stay at risk."),
        lambda moment: has_points(moment) and moment.view.dice_to_throw == DICE,
    ),
    Remark(
        "one-throw",
        _("The new dice cannot join the matching ones that you set aside. Each throw scores by itself."),
        came_too_late,
    ),
    Remark(
        "turns",
        _(
            "A turn has ended in a **bust**: nothing scored, so its points were lost. Banked points are safe. Now "
            "throw."
        ),
        saw_a_bust,
    ),
    Remark(
        "turns",
        _("You have opened, so you may bank any amount. Or throw on: the fewer the dice, the greater the risk."),
        lambda moment: may_bank(moment) and moment.view.banked,
    ),
)
FIRST_GAME = FirstGame(setup={"goal": GOAL, "seed": 0}, remarks=REMARKS)
