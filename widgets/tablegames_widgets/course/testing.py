"""Puts an answer to the test: its value, beside trials of the question."""

from fractions import Fraction

from tablegames.core.charts import Number
from tablegames.core.jobs import PIECE_SECONDS
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.course.explorations import trials_of
from tablegames.course.practice import Practice
from tablegames.course.units import Unit
from tablegames.learn.trials import MAX_TRIALS, Trials
from tablegames_widgets.course.pictures import TRIALS
from tablegames_widgets.panels.steps import Steps, latest_trial
from tablegames_widgets.runtime.markup import Element, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.course")
BATCHES, AT_FIRST, FURTHEST = (1, 100, 1000, 10_000), 1000, 10**9


class Testing(Part):
    def __init__(self, panel: Panel, practice: Practice, unit: Unit) -> None:
        self._panel, self._steps, exercise = panel, Steps(panel, small=True), practice.exercise
        self.trials = Trials(trials_of(exercise, exercise.kind, practice.kind.title, unit.number))
        own = [(_("Your answer"), Fraction(practice.latest[1].value))] if practice.latest else []
        known = [(_("The answer"), Fraction(exercise.answer))] * (practice.is_over and not practice.stars)
        self._levels: list[tuple[Words, Number]] = [
            (name, value) for name, value in own + known if abs(value) < FURTHEST
        ]
        self.press_try(str(AT_FIRST))

    def press(self, target: str) -> bool:
        return super().press(target) or self._steps.press(target)

    def press_try(self, count: str) -> None:
        self.trials.ask(whole_number(count, 1, max(BATCHES)))
        self.tick()

    def press_stop(self) -> None:
        self.trials.stop()

    def next_tick(self) -> int | None:
        return self.trials.pause if self.trials.running else None

    def tick(self) -> None:
        self.trials.run(PIECE_SECONDS)
        if not self.trials.running:
            self._panel.say(self.trials.outcome())

    def draw(self) -> Element:
        amount = self.trials.exploration.amount
        claims = [el("p", name, ": ", el("b", amount(value))) for name, value in self._levels]
        more, latest = self.trials.goal < MAX_TRIALS, latest_trial(self.trials, TRIALS)
        return el(
            "div",
            claims,
            self._steps.trying(self.trials, BATCHES, self._levels, enabled=more, latest=latest),
            data_tests=True,
        )
