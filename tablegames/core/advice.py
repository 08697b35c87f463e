"""One ranked advice serves the opponents, the hints and the review, so they never disagree."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tablegames.core.game import Game, M, V
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")
G = TypeVar("G")


class Level(StrEnum):
    GENTLE = "gentle"
    STEADY = "steady"
    STRONG = "strong"


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A choice: the steps that make it, what it is worth (higher is better), and why."""

    moves: tuple[M, ...]
    value: float
    reason: Message
    figure: Message
    """The value with its unit, such as "wins 52.6%"."""
    exact: bool = False

    def explain(self, language: str = "en") -> str:
        return self.reason.render(language)


class Loss(NamedTuple):
    """What a turn gave up."""

    size: float
    """It ranks the turns of one game."""
    words: Message


@dataclass(frozen=True)
class Strategy(ABC, Generic[G, M, V]):
    """Advises from views, never states.

    Its work is bounded by a count and not by the clock, so a seed repeats a game.
    """

    game: G

    costly: ClassVar[float]
    """A turn that costs this much is stopped by the coach, and listed in the review."""
    costs_are_chances: ClassVar[bool] = False
    """Whether a move lowers `chances` by just its `cost`."""

    @abstractmethod
    def advice(self, view: V) -> list[Advice[M]]:
        """The choices of the seat on turn, best first. The same view always gets the same advice."""

    @abstractmethod
    def lesser_choice(self, view: V, level: Level, rng: Random) -> tuple[M, ...]:
        """What the gentle or the steady opponent plays."""

    @abstractmethod
    def chances(self, view: V, seat: int) -> float:
        """The chance, from 0 to 1, that `seat` wins, judged from its own view. Anyone may be on turn."""

    def choose(self, view: V, level: Level, rng: Random) -> tuple[M, ...]:
        """One step or more for the seat on turn. Only the last of them may lead to chance."""
        return self.advice(view)[0].moves if level is Level.STRONG else self.lesser_choice(view, level, rng)

    def whole_moves(self, view: V) -> list[M] | None:
        """What a bot is offered, if the legal moves include steps that could go on for ever."""
        return None

    def cost(self, view: V, move: M) -> float:
        """How much value a legal step gives up. Override it where advice does not list every first step."""
        choices = self.advice(view)
        return choices[0].value - next(choice.value for choice in choices if choice.moves[0] == move)

    def loss(self, view: V, cost: float) -> Loss:
        """A cost as the review tells it. Override it where a cost is not in chances to win."""
        return Loss(cost, _("It lowered your chance to win by about {lost:.0%}.", lost=cost))


def strategy_for(game: Game[Any, M, V]) -> Strategy[Any, M, V]:
    """The `STRATEGY` of a game's package. It is imported on first use, since it may need NumPy or a stored table."""
    found: Strategy[Any, M, V] = import_module(f"tablegames.{game.id}.strategy").STRATEGY(game)
    return found
