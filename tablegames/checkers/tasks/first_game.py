"""The guided first game. The learner is Black."""

from tablegames.checkers.moves import turns
from tablegames.checkers.state import BLACK, FAR_ROW, WHITE, State
from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")
FEW = 3


def _has_lost(state: State, seat: int) -> bool:
    return not state.pieces(seat) or (state.seat == seat and not turns(state.position, True))


def _captures(moment: Moment) -> int:
    return sum("x" in move for move in moment.legal)


def _can_jump_twice(moment: Moment) -> bool:
    return any(path[1:] for path, _end in turns(moment.view.position, True, moment.view.jumping))


def _can_crown(moment: Moment) -> bool:
    state = moment.view
    firsts = [path[0] for path, _end in turns(state.position, True, state.jumping)]
    return any(end & FAR_ROW[BLACK] and not start & state.kings for start, end, _taken in firsts)


def _has_a_king(moment: Moment, seat: int) -> bool:
    return bool(moment.view.kings & moment.view.pieces(seat))


def _white_captured(moment: Moment) -> bool:
    return any(seen.seat == WHITE and "x" in str(seen.move) for seen in moment.since)


REMARKS = (
    Remark(
        "set-up",
        _(
            "Twelve men each, and you start, as Black. Win by taking or blocking all of White's. Step a front man"
            " diagonally forward."
        ),
        at_once,
    ),
    Remark(
        "endings",
        _(
            "White has no piece left that can move, so you win. In checkers a win counts the same, however many "
            "pieces you keep."
        ),
        lambda moment: _has_lost(moment.view, WHITE),
    ),
    Remark(
        "endings",
        _("You have no piece left that can move, so White wins. Play again, and ask for a hint when in doubt."),
        lambda moment: _has_lost(moment.view, BLACK),
    ),
    Remark(
        "endings",
        _("A draw: the position kept coming back, or only kings stepped for too long. Nobody wins."),
        at_the_end,
    ),
    Remark(
        "jumps",
        _("You can **capture**, so you must. Jump over the white piece, to the empty square behind it."),
        _captures,
    ),
    Remark(
        "compulsory",
        _("One of your pieces can capture more than once in this move. Once it starts, it must jump on while it can."),
        _can_jump_twice,
    ),
    Remark(
        "compulsory",
        _("You have more than one capture. You must make one, but the choice is yours."),
        lambda moment: _captures(moment) > 1,
    ),
    Remark(
        "kings",
        _("One of your men can reach the far row now. There it is **crowned**, and the move ends."),
        _can_crown,
    ),
    Remark(
        "kings",
        _("You have a **king**. It steps and captures backward as well as forward, one square or one jump at a time."),
        lambda moment: _has_a_king(moment, BLACK),
    ),
    Remark(
        "kings",
        _("White has a king, which can capture backward too. Any of your pieces may still capture it."),
        lambda moment: _has_a_king(moment, WHITE),
    ),
    Remark(
        "jumps",
        _("White has captured. A piece can be jumped only if the square behind it is empty, so keep yours together."),
        _white_captured,
    ),
    Remark(
        "endings",
        _("White is running out of pieces. Capture what is left, or leave White with no move: either wins."),
        lambda moment: moment.view.pieces(WHITE).bit_count() <= FEW,
    ),
    Remark(
        "steps",
        _("You take turns, one move each. A man never goes back, so look at what White could jump before you step."),
        lambda moment: moment.legal and not _captures(moment),
    ),
)
FIRST_GAME = FirstGame(setup={"seed": 3}, remarks=REMARKS)
