"""What the tasks are built from. The learner is White, in seat 0, and every point is in White's numbering."""

from collections.abc import Mapping
from typing import Any

from tablegames.backgammon.state import BAR, OFF, Phase, Side, State, dice_to_play, side_of
from tablegames.backgammon.xgid import write_xgid
from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Goal, PlayTask
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
Checkers = Mapping[int, int]

OUT_OF_THE_WAY = {24: 2}
USE = _("Start with a checker on the {point} point.")
MOVE = _("Move from {start} to {end}.")


def position(white: Checkers, black: Checkers, roll: str = "", match_to: int | None = None, **state: Any) -> str:
    """White is on turn, and has rolled `roll` if there is one. `state` overrides any field of the `State`."""
    sides = side_of(white), side_of({BAR - point: count for point, count in black.items()})
    dice = tuple(map(int, roll))
    usual = State(sides, 0, Phase.MOVE, dice, dice_to_play(*dice)) if dice else State(sides, 0, Phase.ROLL)
    return write_xgid(usual._replace(**state), match_to)


def plain_board(white: Checkers, black: Checkers, roll: str = "", **state: Any) -> dict[str, Any]:
    """A set-up with no doubling cube, which the lesson brings in last."""
    return {"position": position(white, black, roll, **state), "cube": False}


def mine(match: AnyMatch) -> Side:
    side: Side = match.state.sides[0]
    return side


def has_played(match: AnyMatch) -> bool:
    """Whether White's turn has been played out. Resigning does not count."""
    return match.state.last_turn is not None and match.state.result is None


def stands_on(points: Checkers) -> Goal:
    return lambda match: all(mine(match)[point] >= count for point, count in points.items())


def gets_to(point: int) -> Goal:
    """Some checker is on this point, or beyond it."""
    return lambda match: any(mine(match)[OFF + 1 : point + 1])


def hits(count: int) -> Goal:
    return lambda match: bool(match.state.sides[1][BAR] == count)


def two_moves(first: int, first_end: int, second: int, second_end: int) -> Message:
    return _("Move from {a} to {b}, and then from {c} to {d}.", a=first, b=first_end, c=second, d=second_end)


def one_turn(*, miss: Message, goal: Goal = has_played, **fields: Any) -> PlayTask:
    """A task that is missed when White's turn ends short of the goal, however many steps that took."""
    most_steps = 6  # two opening throws and a double's four moves

    def slip(match: AnyMatch) -> Message | None:
        return miss if match.state.last_turn else None

    return PlayTask(goal=goal, miss=miss, slip=slip, moves=most_steps, **fields)


ENTER_RULE = _("A checker on the bar enters first: on the 24 point with a 1, on the 23 with a 2, and so on.")
PLAY_IT_ALL = _("Play the whole turn, without resigning.")


def points(count: int) -> Message:
    return _.plural("{count} point", "{count} points", count)
