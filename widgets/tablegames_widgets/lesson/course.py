"""The course and each of its units hand their notebook one panel at a time, as a lesson does."""

from dataclasses import replace

from tablegames.core.games import COURSE
from tablegames.core.text import language_code
from tablegames.course.experiment import OwnExperiment
from tablegames.course.explorations import OPENERS
from tablegames.course.progress import unit_steps
from tablegames.course.units import NAME, unit_called
from tablegames.learn.steps import odds_step
from tablegames_widgets.course.building import BuildPanel, IdeaPanel
from tablegames_widgets.course.closing import ClosingPanel
from tablegames_widgets.course.exercises import ExercisesPanel
from tablegames_widgets.course.overview import UnitEndPanel, UnitsPanel
from tablegames_widgets.lesson.bar import BarPanel, Subject
from tablegames_widgets.panels.exploration import ExplorationPanel
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.panel import Panel


class Course:
    """The list of the units, and an experiment of one's own."""

    def __init__(self, language: str = "en", *, host: Host | None = None) -> None:
        self.language, self.host = language_code(language), host or own_host()
        self._step = replace(odds_step(COURSE, OwnExperiment()), part="experiment")
        self._is_linked = self.host.link.fields.get("odds") == OwnExperiment.id

    def __repr__(self) -> str:
        return f"Course({self.language!r})"

    def bar(self) -> Panel:
        return BarPanel(
            self.host, Subject(COURSE, NAME, COURSE), self.language, self._step.anchor if self._is_linked else None
        )

    def units(self) -> Panel:
        return UnitsPanel(self.host, self.language)

    def experiment(self) -> Panel:
        asked, link = OwnExperiment(), self.host.link if self._is_linked else None
        return ExplorationPanel(self.host, COURSE, asked, pictures(COURSE, asked), self.language, link, self._step)


class Unit:
    """One unit, by its id or its number. Each method gives a widget to display."""

    def __init__(self, unit: str | int, language: str = "en", *, host: Host | None = None) -> None:
        self.unit, self.language, self.host = unit_called(unit), language_code(language), host or own_host()
        self._steps = unit_steps(self.unit)

    def __repr__(self) -> str:
        return f"Unit({self.unit.id!r}, {self.language!r})"

    def bar(self) -> Panel:
        subject = Subject(f"{COURSE}/{self.unit.id}", self.unit.name, self.unit.page)
        return BarPanel(
            self.host,
            subject,
            self.language,
            self._steps.exercises.anchor if "exercise" in self.host.link.fields else None,
        )

    def question(self) -> Panel:
        """A chance from a game, to guess at and try."""
        asked = OPENERS[self.unit.id]
        return ExplorationPanel(
            self.host, COURSE, asked, pictures(COURSE, asked), self.language, step=self._steps.question
        )

    def build(self) -> Panel:
        return BuildPanel(self.host, self.unit, self.language)

    def idea(self) -> Panel:
        """The finished picture."""
        return IdeaPanel(self.host, self.unit, self.language)

    def exercises(self) -> Panel:
        return ExercisesPanel(self.host, self.unit, self.language)

    def move(self) -> Panel:
        """A move at a board that the idea decides."""
        return ClosingPanel(self.host, self.unit, self.language)

    def ending(self) -> Panel:
        """The ideas that are mastered, and the way on."""
        return UnitEndPanel(self.host, self.unit, self.language)
