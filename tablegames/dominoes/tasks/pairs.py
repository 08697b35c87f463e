"""Tasks about the game in pairs. The learner's partner has seat 2, and every position holds the whole set."""

from typing import Any

from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Answer, PlayTask, Question, turn_is_over
from tablegames.core.text import Catalog
from tablegames.dominoes.state import PAIRS
from tablegames.dominoes.tasks.builders import CHOICE_RULE, LAY
from tablegames.dominoes.tasks.line import ENDS_ARE, PLAY_RULE

_ = Catalog("tablegames.dominoes")
PASS_RULE = _("Whoever passes has neither of the numbers at the ends.")
LAY_TWO = _("Lay the {first} against the open {one}. Then lay the {second} against the open {other}.")


def _in_pairs(hands: str, line: str) -> dict[str, Any]:
    return {"position": f"{hands}; line {line}", "partners": True}


def _pair_wins(match: AnyMatch) -> bool:
    return match.winners == PAIRS[0]


def _moves_of(match: AnyMatch, seat: int) -> list[Any]:
    return [event.move for event in match.events if event.seat == seat]


IN_PAIRS = (
    PlayTask(
        id="pairs-pass",
        rule=_(
            "Four can play in **pairs**. Your **partner** sits opposite. Everyone takes 7 tiles, so there is no stock."
        ),
        prompt=_("Find your partner: their tiles are hidden too. None of yours fits, so play your turn."),
        setup=_in_pairs(
            "4-1 4-2 2-1 5-3 2-2 1-1 4-3 / 3-1 6-5 6-2 6-1 2-0 4-4 / 0-0 5-5 3-3 5-4 1-0 5-0 / 5-1 3-0 5-2 6-0 3-2 6-3",
            "[6-6] 6-4 4-0*",
        ),
        goal=turn_is_over,
        miss=PLAY_RULE,
        hints=(_("With no tile that fits and no stock, you pass."), ENDS_ARE(left=6, right=0), _("Press Pass.")),
        praise=_("Nobody ever draws. Now the whole table knows that you have no 6 and no blank."),
        solution=("pass",),
        mistake=("4-1 right",),
    ),
    PlayTask(
        id="pairs-go-out",
        rule=_("When either partner goes out, the pair wins the hand, whatever the other still holds."),
        prompt=_("Your partner has more tiles than anyone. Win the hand for both of you."),
        setup=_in_pairs(
            "6-3 / 4-3 / 3-2 5-2 5-5 3-3 / 5-3 2-2",
            "6-2* 2-0 0-1 1-3 3-0 0-0 0-6 6-5 5-4 4-6 [6-6] 6-1 1-5 5-0 0-4 4-1 1-1 1-2 2-4 4-4",
        ),
        goal=_pair_wins,
        miss=PLAY_RULE,
        hints=(PLAY_RULE, ENDS_ARE(left=6, right=4), LAY(tile="6-3", number=6)),
        praise=_("Your partner's pips do not count. Only the losing pair writes anything down."),
        solution=("6-3",),
        mistake=("pass",),
    ),
    Question(
        id="pairs-count",
        rule=_("The losing pair adds up the pips in both its hands. Partners always have the same score."),
        prompt=_("A rival has gone out. You hold these tiles, and your partner holds the 5-3. What is your score?"),
        pieces=("6-4", "2-0"),
        answers={
            "8": Answer("8", _("Those are only your partner's pips.")),
            "12": Answer("12", _("Your partner's pips count against you too.")),
            "20": Answer("20"),
        },
        hints=(_("A pair has one score."), _("Add your partner's pips to your own."), _("Add 12 + 8.")),
        praise=_("You both show 20 penalty points."),
        solution=("20",),
        mistake=("12",),
    ),
    PlayTask(
        id="pairs-rival-passes",
        rule=_("A pass shows which numbers a player lacks. With no stock, they lack them for the rest of the hand."),
        prompt=_("Lay a tile, and see which ends make the next rival pass. On your next turn, make them pass again."),
        setup=_in_pairs(
            "4-4 5-4 4-0 2-0 4-1 / 1-0 5-3 3-2 2-1 / 4-3 3-3 6-3 5-2 / 2-2 1-1 3-1 0-0 3-0",
            "6-2 2-4 4-6 [6-6] 6-0 0-5 5-1 1-6 6-5 5-5*",
        ),
        replies=("pass", "4-3", "3-0", "pass"),
        goal=lambda match: _moves_of(match, 1) == ["pass", "pass"],
        miss=_("That rival passed on 4 and 6, but you opened a 2 for them."),
        hints=(
            PASS_RULE,
            _("After your first tile, that rival passes on 4 and 6."),
            LAY_TWO(first="5-4", one=5, second="4-0", other=0),
        ),
        praise=_("Leave your rivals the numbers on which they have passed."),
        solution=("5-4", "0-4"),
        mistake=("5-4", "0-2"),
    ),
    PlayTask(
        id="pairs-partner-passes",
        rule=_("Partners may not tell each other their tiles. Your partner's passes are your best clue."),
        prompt=_("Lay a tile, and see which ends make your partner pass. On your next turn, open a way for them."),
        setup=_in_pairs(
            "1-0 4-3 6-1 / 5-0 4-2 2-2 / 3-2 3-0 6-0 / 6-5 1-1 6-3",
            "0-4* 4-6 [6-6] 6-2 2-5 5-5 5-1 1-4 4-4 4-5 5-3 3-3 3-1 1-2 2-0 0-0",
        ),
        replies=("0-5", "pass", "5-6", "pass", "6-0"),
        goal=lambda match: any(move != "pass" for move in _moves_of(match, 2)),
        miss=_("Your partner passed on 1 and 5, and you left a 1 at both ends."),
        hints=(
            PASS_RULE,
            _("After your first tile, your partner passes on 1 and 5."),
            LAY_TWO(first="1-0", one=0, second="6-1", other=1),
        ),
        praise=_("Cover the numbers on which your partner has passed."),
        solution=("0-1", "1-6"),
        mistake=("0-1", "6-1"),
    ),
    PlayTask(
        id="pairs-block",
        rule=_("A blocked hand goes to the pair with fewer pips between them. On a tie, nobody writes any down."),
        prompt=_("Your rivals hold far more tiles than your pair, and you have the last blank. Block the hand."),
        setup=_in_pairs(
            "5-0 2-2 / 3-3 5-3 5-5 3-1 1-1 / 5-1 6-1 / 2-1 6-2",
            "0-0* 0-3 3-2 2-0 0-6 [6-6] 6-5 5-2 2-4 4-4 4-1 1-0 0-4 4-6 6-3 3-4 4-5",
        ),
        goal=_pair_wins,
        miss=_("Both ends show a 5, so your rival can play on."),
        hints=(CHOICE_RULE, _("Make both ends a number that nobody holds."), LAY(tile="5-0", number=5)),
        praise=_("Your partner has more pips than one rival, but it is the pairs' totals that count."),
        solution=("5-0",),
        mistake=("0-5",),
    ),
)
