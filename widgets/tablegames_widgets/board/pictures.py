"""What a game supplies to draw one of its explorations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tablegames.core.exploration import AnyExploration
from tablegames_widgets.board.scene import Scene

E = TypeVar("E", bound=AnyExploration)
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Pictures(Generic[E, T]):
    """Functions of an exploration `E`, whose trials have outcomes `T`. Each may be left out."""

    trial: Callable[[E, T], Scene | None] = lambda _exploration, _outcome: None
    """Draw one outcome, for a column as narrow as a phone."""
    question: Callable[[E, bool], Scene | None] = lambda _exploration, _narrow: None
    """Draw the question, for a narrow screen or a wide one."""
    tap: Callable[[E, str], E] = lambda exploration, _place: exploration
    """Give the question after a tap on a place of that drawing, or raise `BadInput`."""


AnyPictures = Pictures[Any, Any]
PicturesByType = Mapping[type[AnyExploration], AnyPictures]
