"""For pupils who code: state an event or a strategy, and get its exact and simulated odds with a chart."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from tablegames.core.arguments import check_function, number, truth
from tablegames.core.charts import Findings, Lines, Series, number_words
from tablegames.core.errors import BadInput, quoted
from tablegames.core.match import MAX_SEED
from tablegames.core.odds import Estimate, Tally
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog, Message, language_code, verbatim
from tablegames_widgets.teaching import experiments
from tablegames_widgets.teaching.experiments import MOST_OUTCOMES, Experiment

_ = Catalog("tablegames_widgets.teaching")
FEWEST_TRIALS, USUAL_TRIALS, MOST_TRIALS = 10, 10_000, 1_000_000
MOST_DICE, MOST_ITEMS = 100, 1000
CHECKPOINTS = {step * 10**power for power in range(1, 7) for step in (1, 2, 5)}


@dataclass(frozen=True, repr=False)
class Result(Findings):
    """Shows itself in a notebook as two lines and a chart."""

    exact: Fraction | None
    """None if there are too many outcomes to count, or if the values are rounded, as square roots are."""
    simulated: Estimate
    values: list[Any]
    """What the function gave in each trial, in order."""
    language: str
    _counted: float | Fraction | None
    _chart: Lines
    _experiment: Experiment
    _seed: int

    @cached_property
    def outcomes(self) -> list[Any]:
        """Each trial's dice, hand or points. They are drawn again from the seed, since a million would fill memory."""
        rng = Random(self._seed)
        return [self._experiment.trial(rng) for _value in self.values]

    def charts(self) -> list[Lines]:
        return [self._chart]

    def lines(self) -> list[Message]:
        def number(value: float | Fraction) -> Message:
            return number_words(value, percent=self._chart.percent)

        if self._counted is None:
            exact = _("No exact answer: there are more than {most} outcomes to count.", most=MOST_OUTCOMES)
        elif self.exact is None:
            exact = _("Counted over every outcome, from rounded values: {value}", value=number(self._counted))
        elif 1 < self.exact.denominator < 10**9:
            exact = _("Exact: {fraction} ({value})", fraction=self.exact, value=number(self.exact))
        else:
            exact = _("Exact, to the digits shown: {value}", value=number(self.exact))
        found, words = self.simulated, _("Simulated: {value} in {trials} trials (95% interval: {low} to {high})")
        return [
            exact,
            words(value=number(found.value), trials=found.trials, low=number(found.low), high=number(found.high)),
        ]


class Lab:
    """Make an experiment with `roll`, `draw` or `turn_of_5000`, and ask about it with `chance` or `average`.

    With a `seed`, each question gives the same trials every time.

    >>> lab = Lab("en")
    >>> lab.chance(lab.roll(2), lambda dice: 6 in dice).exact
    Fraction(11, 36)
    """

    def __init__(self, language: str = "en", *, seed: int | None = None) -> None:
        self._language = language_code(language)
        with self._speaking():
            self._seed = None if seed is None else read_whole("seed", seed, -MAX_SEED, MAX_SEED)

    def __repr__(self) -> str:
        return f"Lab({self._language!r}, seed={self._seed})"

    def roll(self, count: int, faces: Collection[Any] = (1, 2, 3, 4, 5, 6)) -> Experiment:
        """Roll some dice. An outcome is a tuple with one face for each die."""
        with self._speaking():
            count = read_whole("count", count, 1, MOST_DICE)
            return experiments.rolling(count, _items("faces", faces), self._language)

    def draw(self, count: int, pile: Collection[Any]) -> Experiment:
        """Take things from a pile, putting none back. An outcome is a tuple of them, in the pile's own order."""
        with self._speaking():
            items = _items("pile", pile)
            return experiments.drawing(read_whole("count", count, 1, len(items)), items, self._language)

    def turn_of_5000(self, strategy: Callable[[int, int], bool]) -> Experiment:
        """Play a turn, once opened, always setting aside the most points. An outcome is the points banked.

        `strategy(points, dice)` gets the turn's points and the dice left to throw. It returns True to bank.
        """
        with self._speaking():
            check_function(strategy, "lambda points, dice: points >= 300", 2)
        return experiments.turn_of_5000(lambda *state: truth(strategy(*state), state), self._language)

    def chance(self, experiment: Experiment, event: Callable[[Any], bool], *, trials: int = USUAL_TRIALS) -> Result:
        """How often `event(outcome)` is True."""
        with self._speaking():
            _check_experiment(experiment)
            check_function(event, "lambda dice: 6 in dice", 1)
            return self._study(experiment, lambda outcome: truth(event(outcome), outcome), trials, percent=True)

    def average(
        self, experiment: Experiment, value: Callable[[Any], float] | None = None, *, trials: int = USUAL_TRIALS
    ) -> Result:
        """The mean of `value(outcome)`, or of the outcome itself if that is a number."""
        with self._speaking():
            _check_experiment(experiment)
            worth = (lambda outcome: outcome) if value is None else value
            check_function(worth, "lambda dice: sum(dice)", 1)
            return self._study(experiment, lambda outcome: number(worth(outcome), outcome), trials, percent=False)

    def _study(self, experiment: Experiment, measure: Callable[[Any], Any], trials: int, *, percent: bool) -> Result:
        trials = read_whole("trials", trials, FEWEST_TRIALS, MOST_TRIALS)
        seed = secrets.randbits(64) if self._seed is None else self._seed
        rng, tally, so_far, values = Random(seed), Tally(), list[Estimate](), []
        for done in range(1, trials + 1):
            values.append(measure(experiment.trial(rng)))
            tally.add(float(values[-1]))
            if done in CHECKPOINTS or done == trials:
                so_far.append(tally.chance() if percent else tally.mean())
        counted = experiments.mean(experiment.outcomes(), measure) if experiment.outcomes else None
        exact = counted if isinstance(counted, Fraction) else None
        label = _("Share of trials") if percent else _("Mean so far")
        title = _("{experiment}: after {trials} trials, the estimate is {value}.")
        chart = Lines(
            title=title(
                experiment=experiment.name, trials=trials, value=number_words(so_far[-1].value, percent=percent)
            ),
            x_label=_("Trials"),
            y_label=label,
            x=[estimate.trials for estimate in so_far],
            series=[Series(label, so_far)],
            levels=[] if counted is None else [(_("Counted") if exact is None else _("Exact"), counted)],
            log_x=True,
            percent=percent,
        )
        return Result(exact, so_far[-1], values, self._language, counted, chart, experiment, seed)

    @contextmanager
    def _speaking(self) -> Iterator[None]:
        """Put any error in the pupil's language, since a notebook prints it as it stands."""
        try:
            yield
        except BadInput as error:
            raise BadInput(verbatim("{cause}", cause=error.explain(self._language))) from None


def _items(name: str, given: object) -> tuple[Any, ...]:
    if not isinstance(given, Collection) or not 1 <= len(given) <= MOST_ITEMS:
        problem = _("{name} must be a list of 1 to {most} things, such as [1, 2, 3], not {value}.")
        raise BadInput(problem(name=name, most=MOST_ITEMS, value=quoted(given)))
    # A set's order differs between runs, which would defeat the seed.
    return tuple(sorted(given, key=repr) if isinstance(given, set | frozenset) else given)


def _check_experiment(given: object) -> None:
    if not isinstance(given, Experiment):
        raise BadInput(_("Give the experiment first, such as lab.roll(2), not {value}.", value=quoted(given)))
