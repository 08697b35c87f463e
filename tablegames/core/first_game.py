"""A guided first game, as data: how it is set up, and what the guide has to say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablegames.core.text import Message


class Seen(NamedTuple):
    """One event, through the learner's views. `seat` and `move` are None for a throw or a deal."""

    seat: int | None
    move: str | None
    before: Any
    after: Any


@dataclass(frozen=True)
class Moment:
    """Where the game waits for the learner, who has seat 0: their turn, a result, or the end."""

    view: Any
    legal: Sequence[str]
    """Empty unless it is their turn."""
    since: Sequence[Seen]
    """What has happened since the last moment, starting with their own move if they made one."""
    over: bool


@dataclass(frozen=True)
class Remark:
    """Something that the guide says once: at the first moment at which `when` holds and no earlier one is due."""

    stage: str
    """The id of the stage that teaches its rule."""
    text: Message
    when: Callable[[Moment], object]


@dataclass(frozen=True, kw_only=True)
class FirstGame:
    setup: Mapping[str, Any] = field(hash=False)
    """The keywords of `new_match`, with a seed."""
    remarks: tuple[Remark, ...]


def at_once(_moment: Moment) -> bool:
    return True


def at_the_end(moment: Moment) -> bool:
    return moment.over
