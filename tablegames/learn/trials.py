"""A learner's run of trials, and the chart of it settling."""

from dataclasses import replace
from random import Random
from time import perf_counter
from typing import Any

from tablegames.core.charts import Lines, Number, Series
from tablegames.core.exploration import AnyExploration
from tablegames.core.odds import Estimate, Tally
from tablegames.core.text import Catalog, Message, Words, sentences

_ = Catalog("tablegames.learn")
MAX_TRIALS = 1_000_000
POINT_SPACING = 1.12


class Trials:
    def __init__(self, exploration: AnyExploration, seed: int | None = None, done: Tally | None = None) -> None:
        self.exploration = exploration
        self.tally = replace(done) if done else Tally()
        self.goal = self.tally.trials
        """The number of trials asked for so far."""
        self.latest: tuple[Any] | None = None
        self._rng = Random(seed)
        self._history: list[Estimate] = []

    @property
    def running(self) -> bool:
        return self.tally.trials < self.goal

    @property
    def estimate(self) -> Estimate:
        return self.exploration.estimate(self.tally)

    def ask(self, count: int) -> None:
        self.goal = min(self.goal + count, MAX_TRIALS)

    def stop(self) -> None:
        self.goal = self.tally.trials

    def run(self, seconds: float) -> None:
        """Do some of the trials asked for. The clock decides where to pause, never what is drawn."""
        deadline = perf_counter() + seconds
        while self.running and perf_counter() < deadline:
            self.latest = (self.exploration.trial(self._rng),)
            self.tally.add(float(self.exploration.value(*self.latest)))
            if not self._history or self.tally.trials >= self._history[-1].trials * POINT_SPACING:
                self._history.append(self.estimate)

    def outcome(self) -> Message:
        return sentences(self.exploration.amount(self.estimate.value), self.exploration.standing(self.estimate))

    def chart(self, levels: list[tuple[Words, Number]]) -> Lines:
        points = [*(point for point in self._history if point.trials < self.tally.trials), self.estimate]
        exploration = self.exploration
        name = _("Share of trials so far") if exploration.unit is None else _("Average so far")
        so_far = _.plural(
            "One trial gives {value}.", "After {count} trials the result stands at {value}.", self.tally.trials
        )
        return Lines(
            title=so_far(value=exploration.amount(self.estimate.value)),
            x_label=_("Trials"),
            y_label=name,
            percent=exploration.unit is None,
            x=[point.trials for point in points],
            series=[Series(name, points)],
            levels=levels,
            log_x=True,
        )
