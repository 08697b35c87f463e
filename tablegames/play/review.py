"""Looking back over a game from one seat: how its chances moved, why, and which of its decisions cost most."""

from dataclasses import dataclass
from typing import Any

from tablegames.core.advice import Advice, strategy_for
from tablegames.core.match import AnyMatch
from tablegames.core.odds import Work

DECISIONS_LISTED = 3
NEGLIGIBLE = 0.1
"""A share of `Strategy.costly` below which a choice is as good as the best, given how rough estimates are."""


@dataclass(frozen=True)
class Decision:
    event: int
    """The number of events before it."""
    number: int
    """Its place among the game's moves, from 1."""
    move: Any
    cost: float
    better: Advice[Any]


@dataclass(frozen=True)
class Review:
    """`chances` and `luck` have an entry for the start, and one after each move with the chance that followed it."""

    chances: list[float]
    luck: list[float]
    """How far throws and deals have moved the chances, in all, so far."""
    costliest: list[Decision]

    @property
    def skill(self) -> list[float]:
        """How far everybody's choices have moved them: all that is not luck."""
        start = self.chances[0] - self.luck[0]
        return [chance - start - luck for chance, luck in zip(self.chances, self.luck, strict=True)]


def review(match: AnyMatch, seat: int) -> Work[Review]:
    """Everything is judged from what the seat could see at the time."""
    game, strategy, events = match.game, strategy_for(match.game), list(match.events)
    view = game.view(match.state_at(0), seat)
    chances, luck, decisions = [strategy.chances(view, seat)], [0.0], []
    for index, event in enumerate(events):
        if event.move is not None:
            chances.append(chances[-1])
            luck.append(luck[-1])
        if event.seat == seat and len(game.legal_moves(event.before)) > 1:
            cost = strategy.cost(view, event.move)
            if cost > NEGLIGIBLE * strategy.costly:
                decisions.append(Decision(index, len(chances) - 1, event.move, cost, strategy.advice(view)[0]))
        view = game.view(event.after, seat)
        now = strategy.chances(view, seat)
        luck[-1] += now - chances[-1] if event.move is None else 0.0
        chances[-1] = now
        yield index / len(events)
    return Review(chances, luck, sorted(decisions, key=lambda each: -each.cost)[:DECISIONS_LISTED])


def cost_of(match: AnyMatch, move: str) -> float:
    """What a move gives up, over all its steps. The match stays as it is; an illegal move raises as `play` would."""
    tried, strategy = match.copy_at(len(match.events)), strategy_for(match.game)
    tried.play(move)
    steps = [event for event in tried.events[len(match.events) :] if event.move is not None]
    return sum(strategy.cost(match.game.view(event.before, event.seat), event.move) for event in steps)
