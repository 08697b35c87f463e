"""Tasks on setting up, and on the opening throw."""

from tablegames.backgammon.state import BAR, START
from tablegames.backgammon.tasks.builders import PLAY_IT_ALL, one_turn
from tablegames.core.tasks import PickTask
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
STARTING_POINTS = tuple(str(point) for point in range(BAR - 1, 0, -1) if START[point])


def set_up_fault(picked: tuple[str, ...]) -> Message | None:
    for name in picked:
        if START[BAR - int(name)]:
            return _("Black starts on the {point} point. Yours is the one straight across from it.", point=name)
        if name not in STARTING_POINTS:
            return _("The {point} point starts empty. Each of your stacks faces a black one.", point=name)
    missing = len(STARTING_POINTS) - len(picked)
    return _.plural("One point is still missing.", "{count} points are still missing.", missing) if missing else None


SETTING_UP = (
    PickTask(
        id="set-up",
        rule=_(
            "Each side starts with fifteen checkers on four points, facing the rival's. Your rival counts from the "
            "other end: your 1 point is their 24."
        ),
        prompt=_("Black is ready. Tap the four points where your checkers start."),
        pieces=tuple(str(point) for point in range(1, BAR)),
        fault=set_up_fault,
        hints=(
            _("The two sides start as mirror images of each other."),
            _("Look straight across the board from each black stack."),
            _("Tap the points {points}.", points=STARTING_POINTS),
        ),
        praise=_("Two on the 24 point, five on the 13, three on the 8 and five on the 6."),
        solution=STARTING_POINTS,
        mistake=("1", "12", "17", "19"),
    ),
    one_turn(
        id="opening-throw",
        rule=_(
            "To start, each player throws one die, again if they tie. The higher goes first, and plays those two dice."
        ),
        prompt=_("Start the game. Roll until one die is higher than the other, and play the first turn."),
        setup={"cube": False, "chance": ["44", "61"]},
        miss=PLAY_IT_ALL,
        hints=(
            _("Each player throws one die, again if they tie. The higher starts, and plays those two dice."),
            _("Once your die is the higher, do not roll again."),
            _("Roll twice. Then move from 13 to 7, and from 8 to 7."),
        ),
        praise=_("The first turn uses one die from each player, so it is never a double."),
        solution=("roll", "roll", "13/7", "8/7"),
        mistake=("roll", "roll", "roll"),
    ),
)
