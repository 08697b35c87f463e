"""The guided first game. The learner is White."""

from tablegames.backgammon.moves import is_closed, is_hit, legal_steps
from tablegames.backgammon.state import BAR, BLACK, OFF, POINTS, SINGLE, WHITE, Action, Ending, Phase, Step
from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")


def _steps(moment: Moment) -> dict[Step, int]:
    """Each legal step, with its die."""
    return legal_steps(moment.view.board, moment.view.dice_left) if moment.view.phase is Phase.MOVE else {}


def _won(moment: Moment) -> bool:
    return moment.over and moment.view.result.winner == WHITE


def _is_blocked(moment: Moment) -> bool:
    board, dice = moment.view.board, moment.view.dice_left
    ends = (point - die for point in POINTS if board[0][point] for die in dice if point > die)
    return not board[0][BAR] and any(is_closed(board, end) for end in ends)


REMARKS = (
    Remark(
        "set-up",
        _(
            "Both sides are set up, and you are White. Bring all your checkers home and bear them off first. "
            "Press Roll: the higher die starts."
        ),
        at_once,
    ),
    Remark(
        "cube",
        _(
            "The double was dropped, so the game ends here. Whoever doubled scores what the game was worth "
            "before the offer."
        ),
        lambda moment: moment.over and moment.view.result.ending is Ending.DROPPED,
    ),
    Remark(
        "scoring",
        _(
            "You win! Black has borne off checkers too, so it is a **single game**: 1 point, times the number"
            " on the cube."
        ),
        lambda moment: _won(moment) and moment.view.result.worth == SINGLE,
    ),
    Remark(
        "scoring",
        _(
            "You win, and Black has nothing off: a **gammon**, worth 2, or 3 if Black is still on the bar or "
            "in your home. The cube multiplies that."
        ),
        _won,
    ),
    Remark(
        "scoring",
        _("Black wins. A single game scores 1, a gammon 2 and a backgammon 3, times the number on the cube."),
        at_the_end,
    ),
    Remark(
        "cube",
        _(
            "Black doubles. **Drop** to lose the present stake now, or **take** to play on for twice as much "
            "and own the cube."
        ),
        lambda moment: Action.TAKE in moment.legal,
    ),
    Remark(
        "moving",
        _(
            "Your die is the higher, so you start, with both these dice. Each is one move toward your home: "
            "tap a checker, then a point."
        ),
        lambda moment: _steps(moment) and moment.view.last_turn is None,
    ),
    Remark(
        "hitting",
        _("You have been hit. Your checker on the bar must **enter** in Black's home before any other moves."),
        lambda moment: moment.view.sides[WHITE][BAR],
    ),
    Remark(
        "whole-roll",
        _("Neither die can be played, so press Pass. That is the only time when you may."),
        lambda moment: Action.PASS in moment.legal,
    ),
    Remark(
        "hitting",
        _("You can **hit**: land on a black checker that stands alone, and it goes to the bar to start again."),
        lambda moment: any(is_hit(moment.view.board, step.end) for step in _steps(moment)),
    ),
    Remark(
        "moving",
        _("A **double**! Play that number four times, with any checkers."),
        lambda moment: _steps(moment) and len(moment.view.dice_left) == 4,
    ),
    Remark(
        "bearing-off",
        _(
            "All your checkers are home, so you can **bear off**. Tap a checker that a die takes off, and "
            "then your tray."
        ),
        lambda moment: any(step.end == OFF for step in _steps(moment)),
    ),
    Remark(
        "bearing-off",
        _("You have a die that is higher than all your checkers. It bears off the highest one."),
        lambda moment: any(die > step.start for step, die in _steps(moment).items()),
    ),
    Remark(
        "closed-points",
        _("One of your moves would land on a point that Black has **closed**. Tap a checker to see where it may go."),
        lambda moment: _steps(moment) and _is_blocked(moment),
    ),
    Remark(
        "cube",
        _("Black took your double, and owns the cube. The stake has doubled, and only Black may double next."),
        lambda moment: moment.view.cube_owner == BLACK,
    ),
    Remark(
        "cube",
        _(
            "Each turn starts with Roll. Before that you may **double** the stake, but save it for when you "
            "are well ahead."
        ),
        lambda moment: Action.DOUBLE in moment.legal,
    ),
)
FIRST_GAME = FirstGame(setup={"seed": 39}, remarks=REMARKS)
