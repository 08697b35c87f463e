"""The bar of a lesson: its parts, and the map of its steps with their stars."""

from itertools import groupby
from typing import NamedTuple

from tablegames.core.games import GAMES
from tablegames.core.text import LANGUAGES, Catalog, Message, Words
from tablegames.learn.attempt_log import MOST_STARS
from tablegames.learn.steps import ALL_PARTS, PARTS, PartName, Progress, Step, leave_at
from tablegames_widgets.lesson.carry_on import CARRY_ON
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import home_button, icon, theme_button
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.lesson")


class Subject(NamedTuple):
    """What a page teaches."""

    key: str
    """Names it in a learner's record."""
    name: Words
    page: str


class BarPanel(Panel):
    """The page's address says which step is on show. The browser tells this panel, as the field "step"."""

    def __init__(
        self, host: Host, subject: Subject, language: str, linked: str | None, bad_link: Message | None = None
    ) -> None:
        """`linked` is the anchor that the address's query asks for, and `bad_link` what is wrong with that query."""
        self.subject = subject
        self._linked, self._bad_link = linked, bad_link
        self.current: Step | None = None
        self._left_at: dict[PartName, Step] = {}
        self.learner, self.progress = host.learner, Progress(subject.key, host.learner, ())
        super().__init__(host, "bar", language, f"{subject.key} lesson bar")

    def catch_up(self) -> bool:
        before, self.learner = (self.learner, self.progress), self.host.learner
        self.progress = Progress(self.subject.key, self.learner, self.host.steps.values())
        return (self.learner, self.progress) != before

    def enter_step(self, anchor: str) -> None:
        if step := self.host.steps.get(anchor):
            if self.current:
                self._bad_link = None
            self.current = self._left_at[step.part] = step
            if not self.host.is_own_page:
                leave_at(self.learner, self.subject.key, step)

    def contents(self) -> list[Words]:
        return list(PARTS.values()) if self.subject.key in GAMES else [self.subject.name]

    def body(self) -> Node:
        progress, current = self.progress, self.current
        opens_at = self._linked or (self._opens_at().anchor if progress.steps else None)
        parts = el("div", map(self._part, dict.fromkeys(step.part for step in progress.steps)), class_="tg-parts")
        asked = el("a", _("Class"), href=f"../class.ipynb?lang={self.language}", class_="tg-button")
        name = el("b", self.subject.name, class_="tg-lesson-name tg-roomy")
        home = home_button(self.language, "../", named=False)
        places = [home, name, parts, self._contents(), asked if self.host.pupil else None]
        items: Node = [places, self._tally(), self._languages(), theme_button()]
        beside = progress.in_part(current.part) if current else ()
        steps = el("nav", el("ol", map(self._entry, beside)), class_="tg-map", aria_label=_("Steps"))
        bar = el("nav", items, class_="tg-bar", aria_label=_("Lesson"), data_opens_at=opens_at)
        return [
            bar,
            steps if beside[1:] else None,
            note("info", self._bad_link, data_notice="info") if self._bad_link else None,
        ]

    def _opens_at(self) -> Step:
        """Someone's own lesson is taken in the order that they wrote it."""
        to_do = (step for step in self.progress.steps if not self.progress.is_done(step))
        return next(to_do, self.progress.steps[0]) if self.host.is_own_page else self.progress.opens_at()

    def _part(self, part: PartName) -> Element:
        ways = (self._left_at.get(part), self.progress.way_into(part), *self.progress.in_part(part))
        step = next((each for each in ways if each and self._is_open(each)), None)
        here = self.current is not None and self.current.part == part
        return el("a", ALL_PARTS[part], **self._link(step), aria_current="page" if here else None)

    def _is_open(self, step: Step) -> bool:
        """False while the teacher keeps the class on other steps."""
        pupil = self.host.pupil
        return pupil is None or pupil.class_file.room.state().allows(pupil.page, step.anchor)

    def _link(self, step: Step | None) -> dict[str, object]:
        return {"href": f"#{step.anchor}"} if step and self._is_open(step) else {"role": "link", "aria_disabled": True}

    def _contents(self) -> Element:
        entries = [
            [el("li", ALL_PARTS[part], class_="tg-section"), *map(self._entry, steps)]
            for part, steps in groupby(self.progress.steps, lambda step: step.part)
        ]
        if self.host.carry_on:
            later = el("a", CARRY_ON, href=f"../index.ipynb?lang={self.language}")
            entries.append([el("li", later, class_="tg-section")])
        # On a phone the name of the step stands for the word.
        here = el("span", self.current.title, class_="tg-here") if self.current else None
        summary = el(
            "summary", icon("contents"), el("span", _("Contents"), class_=here and "tg-roomy"), here, class_="tg-button"
        )
        return el("details", summary, el("ol", entries), class_="tg-menu")

    def _entry(self, step: Step) -> Element:
        done = self.progress.is_done(step)
        stars = _stars(self.progress.stars_in(step), MOST_STARS * len(step.items)) if step.starred else None
        tick = el("span", "✓", role="img", aria_label=_("done"), class_="tg-done") if done else None
        here = "step" if step == self.current else None
        link = el("a", el("span", step.title), el("span", tick, stars), **self._link(step), aria_current=here)
        return el("li", link)

    def _tally(self) -> Element:
        name = el("b", self.learner.label, class_="tg-learner tg-roomy") if self.host.learners.all()[1:] else None
        stars = _stars(self.progress.stars, self.progress.most_stars) if self.progress.tasks else None
        return el("span", name, stars, class_="tg-tally")

    def _languages(self) -> list[Element]:
        return [
            el(
                "a",
                el("span", name, class_="tg-roomy"),
                el("span", code.upper(), class_="tg-cramped", aria_hidden=True),
                href=f"../{code}/{self.subject.page}.ipynb",
                lang=code,
                class_="tg-button",
                data_page="language",
            )
            for code, name in LANGUAGES.items()
            if code != self.language and not self.host.is_own_page
        ]


def _stars(earned: int, most: int) -> Element:
    label = _("{earned} of {most} stars", earned=earned, most=most)
    return el("span", el("span", "★", class_="tg-stars"), f" {earned}/{most}", role="img", aria_label=label)
