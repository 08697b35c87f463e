"""The guided first game: three players, and a hand in each seat."""

from tablegames.core.first_game import FirstGame, Moment, Remark, at_once
from tablegames.core.text import Catalog
from tablegames.holdem.ranking import CATEGORIES, Category, rank
from tablegames.holdem.view import Street

_ = Catalog("tablegames.holdem")
CHIPS, HANDS, BLINDS = 300, 3, (5, 10)
STRAIGHT_OR_BETTER = CATEGORIES[CATEGORIES.index(Category.STRAIGHT) :]


def _to_act_on(moment: Moment, street: Street) -> bool:
    return bool(moment.legal) and moment.view.street is street


def _own_hand(moment: Moment) -> Category | None:
    view = moment.view
    return rank(view.board + view.seats[0].cards).category if moment.legal and view.board else None


def _players_left(moment: Moment) -> int:
    return sum(not seat.out for seat in moment.view.seats)


REMARKS = (
    Remark(
        "blinds",
        _(
            "Everyone starts with {chips} chips. Have the most after {hands} hands to win. You have posted the "
            "**small blind**: now call, raise or fold.",
            chips=CHIPS,
            hands=HANDS,
        ),
        at_once,
    ),
    Remark(
        "next-hand",
        _("You have the most chips, so you win. A full game goes on until one player has them all."),
        lambda moment: moment.view.winners == (0,),
    ),
    Remark(
        "next-hand",
        _("The game is over, and you tie for the most chips, so you share the win."),
        lambda moment: moment.over and 0 in moment.view.winners,
    ),
    Remark(
        "next-hand",
        _("The game is over, and a rival has more chips than you. Play again, and try Hint before you pay."),
        lambda moment: moment.over,
    ),
    Remark(
        "all-in",
        _("A player went all-in for less than the others put in. The rest made a **side pot**, with its own winner."),
        lambda moment: moment.view.result and len(moment.view.result.awards) > 1,
    ),
    Remark(
        "best-five",
        _("The **showdown**: each player still in counts their best five cards of seven. The winning ones are lifted."),
        lambda moment: moment.view.result and any(moment.view.result.hands),
    ),
    Remark(
        "raises",
        _("All but one have folded. The last player left takes the pot, and shows nothing."),
        lambda moment: moment.view.result and not any(moment.view.result.hands),
    ),
    Remark(
        "all-in",
        _("A rival is **all-in**. They stay to the showdown, and can win from you only as much as they put in."),
        lambda moment: moment.legal and any(seat.all_in for seat in moment.view.seats),
    ),
    Remark(
        "next-hand",
        _("The blinds have doubled. That took {hands} hands here; it usually takes longer.", hands=HANDS - 1),
        lambda moment: moment.view.blinds != BLINDS,
    ),
    Remark(
        "next-hand",
        _("A new hand: the **button** has moved one seat to the left, and the blinds with it."),
        lambda moment: _to_act_on(moment, Street.PREFLOP) and moment.view.hand > 1 and _players_left(moment) > 2,
    ),
    Remark(
        "next-hand",
        _("A player with no chips is **out**. With two players left, the button posts the small blind."),
        lambda moment: _players_left(moment) == 2,
    ),
    Remark(
        "rounds",
        _(
            "The **flop**: three cards that everyone shares. A new round starts, and checking is free until "
            "someone bets."
        ),
        lambda moment: _to_act_on(moment, Street.FLOP),
    ),
    Remark(
        "raises",
        _("There is a bet, so you cannot check. Call, fold, or **raise** by at least the last bet or raise."),
        lambda moment: moment.legal and moment.view.board and moment.view.to_call and moment.view.raise_range,
    ),
    Remark(
        "rounds",
        _("The **river** is the last shared card, and this is the last round of betting."),
        lambda moment: _to_act_on(moment, Street.RIVER),
    ),
    Remark(
        "ladder",
        _("Your best five make a straight or better: that beats any pair, two pair or three of a kind."),
        lambda moment: _own_hand(moment) in STRAIGHT_OR_BETTER,
    ),
    Remark(
        "pairs",
        _("Counting the shared cards, you have a **pair**. It beats high card, but not a higher pair or two pair."),
        lambda moment: _own_hand(moment) is Category.PAIR,
    ),
)
FIRST_GAME = FirstGame(
    setup={"players": 3, "stacks": CHIPS, "blinds": BLINDS, "hands": HANDS, "hands_per_level": HANDS - 1, "seed": 14},
    remarks=REMARKS,
)
