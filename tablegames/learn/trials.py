"""A learner's run of trials, and the charts of them piling up and settling."""

import secrets
from collections import Counter
from dataclasses import replace
from itertools import count
from math import floor
from random import Random
from time import perf_counter
from typing import Any

from tablegames.core.charts import Lines, Number, Pile, Series
from tablegames.core.exploration import AnyExploration
from tablegames.core.odds import Estimate, Tally
from tablegames.core.text import Catalog, Message, Words, render, sentences, verbatim

_ = Catalog("tablegames.learn")
MAX_TRIALS, MOST_ROWS = 1_000_000, 20_000
POINT_SPACING = 1.12
FEW, BETWEEN_FEW = 10, 450
"""So many trials or fewer happen one by one, with so many milliseconds between them."""
MOST_STACKS = 10


class Trials:
    def __init__(self, exploration: AnyExploration, seed: int | None = None, done: Tally | None = None) -> None:
        self.exploration = exploration
        self.tally = replace(done) if done else Tally()
        self.goal = self.tally.trials
        """The number of trials asked for so far."""
        self.latest: tuple[Any] | None = None
        self._seed = secrets.randbits(64) if seed is None else seed
        self._rng = Random(self._seed)
        self._history: list[Estimate] = []
        self._values: Counter[float] = Counter()
        if exploration.unit is None and exploration.whole_values:
            self._values.update({1: round(self.tally.total), 0: self.tally.trials - round(self.tally.total)})
        self._singly = False

    @property
    def running(self) -> bool:
        return self.tally.trials < self.goal

    @property
    def estimate(self) -> Estimate:
        return self.exploration.estimate(self.tally)

    @property
    def pause(self) -> int:
        """Milliseconds to wait before running more."""
        return BETWEEN_FEW if self._singly else 0

    def ask(self, more: int) -> None:
        self._singly = more <= FEW and (self._singly or not self.running)
        self.goal = min(self.goal + more, MAX_TRIALS)

    def stop(self) -> None:
        self.goal = self.tally.trials

    def run(self, seconds: float) -> None:
        """Do some of the trials asked for. The clock decides where to pause, never what is drawn."""
        deadline = perf_counter() + seconds
        while self.running and perf_counter() < deadline:
            for outcome in self.exploration.batch(self._rng, 1 if self._singly else self.goal - self.tally.trials):
                self._count(outcome)
            if self._singly:
                break

    def _count(self, outcome: Any) -> None:
        self.latest = (outcome,)
        self.tally.add(value := float(self.exploration.value(outcome)))
        self._values[round(value, 3)] += 1
        if not self._history or self.tally.trials >= self._history[-1].trials * POINT_SPACING:
            self._history.append(self.estimate)

    def outcome(self) -> Message:
        return sentences(self.exploration.amount(self.estimate.value), self.exploration.standing(self.estimate))

    def rows(self, language: str) -> list[list[str | int]]:
        """The first trials again, from their seed, under a row of headings."""
        rng, exploration = Random(self._seed), self.exploration
        trials = [exploration.raw_row(exploration.trial(rng)) for _trial in range(min(self.tally.trials, MOST_ROWS))]
        headings = [_("Trial"), *(heading for heading, _cell in trials[0])]
        cells = (
            [cell if isinstance(cell, int) else render(cell, language) for _heading, cell in row] for row in trials
        )
        return [
            [render(each, language) for each in headings],
            *([number, *row] for number, row in enumerate(cells, start=1)),
        ]

    def pile(self) -> Pile:
        """How many trials came out each way."""
        unit, values = self.exploration.unit, self._values
        stacks: list[tuple[Words, int]] = _stacks(values) if unit else [(_("Yes"), values[1]), (_("No"), values[0])]
        if not unit and (shared := values.total() - values[1] - values[0]):
            stacks.insert(1, (_("A tie"), shared))
        return Pile(
            title=self._so_far(),
            x_label=unit or _("Did it happen?"),
            y_label=_("Trials"),
            percent=False,
            categories=[name for name, _height in stacks],
            series=[Series(_("Trials"), [height for _name, height in stacks])],
            basis=_.plural("The pile holds one trial.", "The pile holds {count} trials.", values.total()),
        )

    def _so_far(self) -> Message:
        so_far = _.plural(
            "One trial gives {value}.", "After {count} trials the result stands at {value}.", self.tally.trials
        )
        return so_far(value=self.exploration.amount(self.estimate.value))

    def chart(self, levels: list[tuple[Words, Number]]) -> Lines:
        points = [*(point for point in self._history if point.trials < self.tally.trials), self.estimate]
        exploration = self.exploration
        name = _("Share of trials so far") if exploration.unit is None else _("Average so far")
        return Lines(
            title=self._so_far(),
            x_label=_("Trials"),
            y_label=name,
            percent=exploration.unit is None,
            x=[point.trials for point in points],
            series=[Series(name, [point.value for point in points] if exploration.elementary else points)],
            levels=levels,
            log_x=not exploration.elementary,
            basis=_("Simulated values.") if exploration.elementary else None,
        )


def _stacks(values: Counter[float]) -> list[tuple[Words, int]]:
    """Ranges of one round width, each with the number of values in it."""
    low, high = min(values, default=0), max(values, default=0)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if floor(high / each) - floor(low / each) < MOST_STACKS)
    heights = Counter(floor(value / width) for value in values.elements())
    exact = width == 1 and all(value.is_integer() for value in values)
    name = verbatim("{least}") if exact else verbatim("{least}+")
    return [(name(least=at * width), heights[at]) for at in range(floor(low / width), floor(high / width) + 1)]
