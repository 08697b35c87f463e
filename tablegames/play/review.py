"""Looking back over a game from one seat: how its chances moved, why, and which of its turns cost most."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tablegames.core.advice import Loss, strategy_for
from tablegames.core.match import AnyMatch
from tablegames.core.odds import Work
from tablegames.play.costs import cost_of


class Choice(NamedTuple):
    """Moves in a row, with no chance between them."""

    start: int
    end: int
    """Both count the events before."""
    cost: float


@dataclass(frozen=True)
class Decision:
    """A costly turn."""

    turn: int
    loss: Loss
    worst: Choice
    """A turn with several throws has a choice after each."""


@dataclass(frozen=True)
class Review:
    """What a review has found. `chances` and `luck` have an entry for the start, and one after each turn."""

    chances: list[float]
    luck: list[float]
    """How far throws and deals have moved the chances, in all, so far."""
    costliest: list[Decision]
    """Every turn at which the coach would have stopped the seat, the worst first."""

    @property
    def skill(self) -> list[float]:
        """How far everybody's choices have moved them: all that is not luck."""
        start = self.chances[0] - self.luck[0]
        return [chance - start - luck for chance, luck in zip(self.chances, self.luck, strict=True)]


def review(match: AnyMatch, seat: int) -> Work[Review]:
    """Review a game for one seat. Everything is judged from what that seat could see at the time."""
    game, strategy, events = match.game, strategy_for(match.game), list(match.events)
    chances, luck, costs = [strategy.chances(game.view(match.state_at(0), seat), seat)], [0.0], {}
    for index, event in enumerate(events):
        if event.turn == len(chances):
            chances.append(chances[-1])
            luck.append(luck[-1])
        if event.seat == seat:
            costs[index] = cost_of(game, [event])
        if event.seat == seat and strategy.costs_are_chances and game.winners(event.after) is None:
            now = max(0.0, chances[-1] - costs[index])
        else:
            now = strategy.chances(game.view(event.after, seat), seat)
        luck[-1] += now - chances[-1] if event.move is None else 0.0
        chances[-1] = now
        yield index / len(events)
    decisions = []
    for turn, own in groupby(costs, key=lambda index: events[index].turn):
        choices = _choices({index: costs[index] for index in own})
        if (cost := sum(each.cost for each in choices)) >= strategy.costly:
            worst = max(choices, key=lambda each: each.cost)
            decisions.append(Decision(turn, strategy.loss(game.view(events[worst.start].before, seat), cost), worst))
    return Review(chances, luck, sorted(decisions, key=lambda each: -each.loss.size))


def _choices(costs: dict[int, float]) -> list[Choice]:
    choices: list[Choice] = []
    for index, cost in costs.items():
        begun = choices.pop() if choices and choices[-1].end == index else Choice(index, index, 0.0)
        choices.append(Choice(begun.start, index + 1, begun.cost + cost))
    return choices
