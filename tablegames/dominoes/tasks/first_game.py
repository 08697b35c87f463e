"""The guided first game: one hand, in which the learner leads."""

from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog
from tablegames.dominoes.state import HAND_SIZES

_ = Catalog("tablegames.dominoes")


def _went_out(moment: Moment, seat: int) -> bool:
    return moment.over and not moment.view.sizes[seat]


def _rival_chose(moment: Moment, move: str) -> bool:
    return any((seen.seat, seen.move) == (1, move) for seen in moment.since)


def _can_lay(moment: Moment) -> bool:
    return bool(moment.legal and moment.view.line.fitting(moment.view.hand))


def _fits_both_ends(moment: Moment) -> bool:
    ends = set(moment.view.line.ends)
    return _can_lay(moment) and len(ends) > 1 and ends in map(set, moment.view.hand)


def _drew_in_vain(moment: Moment) -> bool:
    return any(seen.move is None and seen.after.drew == 0 and seen.after.seat != 0 for seen in moment.since)


REMARKS = (
    Remark(
        "lead",
        _(
            "You each have {size} tiles, and the first to lay them all wins. You hold the highest double, so you "
            "**lead**: tap it, then the middle of the table.",
            size=HAND_SIZES[2],
        ),
        at_once,
    ),
    Remark(
        "count",
        _("You have **gone out**, and won! Your rival writes down the pips left in their hand as **penalty points**."),
        lambda moment: _went_out(moment, 0),
    ),
    Remark(
        "count",
        _("Your rival has **gone out**, and wins. You write down the pips left in your hand as **penalty points**."),
        lambda moment: _went_out(moment, 1),
    ),
    Remark(
        "count",
        _("Nobody can play or draw, so the hand is **blocked**. The fewest pips win, and a tie is shared."),
        at_the_end,
    ),
    Remark(
        "stuck",
        _("None of your tiles fits. Tap the **stock** to draw one."),
        lambda moment: "draw" in moment.legal,
    ),
    Remark(
        "stuck",
        _("The tile that you drew fits, so lay it now."),
        lambda moment: _can_lay(moment) and moment.view.drew == 0,
    ),
    Remark(
        "stuck",
        _("None of your tiles fits, and the stock is empty. You must **pass**."),
        lambda moment: "pass" in moment.legal,
    ),
    Remark(
        "stuck",
        _("The tile that you drew did not fit, so you kept it and your turn ended. Now it is your turn again."),
        _drew_in_vain,
    ),
    Remark(
        "matching",
        _("Lay a tile at either **end** of the line, with equal numbers touching. If you can play, you must."),
        lambda moment: _can_lay(moment) and len(moment.view.line.tiles) <= 2,
    ),
    Remark(
        "count",
        _("Your last tile fits. Lay it to go out."),
        lambda moment: _can_lay(moment) and len(moment.view.hand) == 1,
    ),
    Remark(
        "doubles",
        _("One of your tiles fits both ends. The end that you choose decides which number stays open."),
        _fits_both_ends,
    ),
    Remark(
        "doubles",
        _("You can lay a **double**. It goes crosswise, and that end keeps its number."),
        lambda moment: _can_lay(moment) and any(tile.double for tile in moment.view.line.fitting(moment.view.hand)),
    ),
    Remark(
        "stuck",
        _("Your rival had to draw, so none of their tiles fitted. Try to leave them those numbers again."),
        lambda moment: _rival_chose(moment, "draw"),
    ),
)
FIRST_GAME = FirstGame(setup={"seed": 44}, remarks=REMARKS)
