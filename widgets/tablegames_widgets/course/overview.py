"""What a learner has mastered and what to do next: in the whole course, in one unit, and on the home page."""

from tablegames.core.text import Catalog, Words
from tablegames.course.progress import HOW_TO_MASTER, CourseProgress, Mastery, NextUp, unit_steps
from tablegames.course.units import ALL_UNITS, NAME, Unit
from tablegames.learn.steps import Step
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.sheet import Showing
from tablegames_widgets.runtime.controls import note, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.course")
MASTERY = {
    Mastery.NEW: ("○", _("not yet solved")),
    Mastery.BEGUN: ("◐", _("solved")),
    Mastery.MASTERED: ("●", _("mastered")),
}
UNITS_STEP = Step("units", "units", _("The ten units"))
ALL_MASTERED = _("You have mastered every idea in the course.")


def mastery_sign(mastery: Mastery) -> Element:
    sign, label = MASTERY[mastery]
    return el(
        "span", sign, role="img", aria_label=label, title=label, class_="tg-mastery", data_mastery=mastery.name.lower()
    )


def mastered_words(progress: CourseProgress, *units: Unit) -> Words:
    return _(
        "{count} of {ideas} ideas mastered",
        count=progress.mastered(*units),
        ideas=sum(len(unit.kinds) for unit in units),
    )


def link_to(next_up: NextUp, folder: str, label: Words) -> Element:
    query = f"?exercise={next_up.kind.id}" if next_up.kind else ""
    address = f"{folder}{next_up.unit.page}.ipynb{query}#{next_up.step.anchor}"
    return el("a", label, href=address, class_="tg-button tg-primary", data_next_up=True)


def way_in(progress: CourseProgress, folder: str) -> Node:
    if (next_up := progress.next_up()) is None:
        return note("good", ALL_MASTERED)
    return link_to(
        next_up, folder, _("Next up. {title}", title=next_up.title) if progress.is_begun else _("Start the course")
    )


def course_card(host: Host, language: str) -> Element:
    progress, page = CourseProgress(host.learner), f"{language}/course.ipynb"
    picture = ALL_UNITS[1].build[2].picture
    words = [
        el("h2", NAME),
        el(
            "p",
            _(
                "Ten units, from a single die to testing a claim. Build the pictures, work out the answers, and get "
                "them marked."
            ),
        ),
        el("p", mastered_words(progress, *ALL_UNITS)) if progress.is_begun else None,
        row(
            way_in(progress, f"{language}/"),
            el("a", _("All the units"), href=f"{page}#{UNITS_STEP.anchor}", class_="tg-button"),
            el("a", _("Your own experiment"), href=f"{page}#odds-experiment", class_="tg-button"),
        ),
    ]
    drawn = el("div", diagram(picture, Showing(lit=picture.event)).svg(), aria_hidden=True)
    return el("section", drawn, el("div", words, class_="tg-stack"), class_="tg-card tg-course", data_key="course")


class _Following(Panel):
    """A panel that is drawn again whenever the learner's progress changes."""

    def __init__(self, host: Host, step: Step, language: str, summary: str) -> None:
        self.progress = CourseProgress(host.learner)
        super().__init__(host, step, language, summary)

    def catch_up(self) -> bool:
        before, self.progress = self.progress, CourseProgress(self.host.learner)
        return self.progress != before


class UnitsPanel(_Following):
    def __init__(self, host: Host, language: str) -> None:
        super().__init__(host, UNITS_STEP, language, "course units")

    def contents(self) -> list[Words]:
        return [unit.name for unit in ALL_UNITS]

    def body(self) -> Node:
        total = el("span", mastered_words(self.progress, *ALL_UNITS))
        units = el("ol", (el("li", self._card(unit)) for unit in ALL_UNITS), class_="tg-gallery")
        return el("div", row(way_in(self.progress, ""), total), units, class_="tg-stack")

    def _card(self, unit: Unit) -> Element:
        signs = el("p", [mastery_sign(self.progress.mastery(kind)) for kind in unit.kinds], aria_hidden=True)
        parts = [
            el("h2", unit.name),
            el("p", unit.about),
            el("p", unit.ages),
            signs,
            el("p", mastered_words(self.progress, unit)),
        ]
        return el("a", parts, href=f"{unit.page}.ipynb", class_="tg-card tg-unit", data_unit=unit.id)


class UnitEndPanel(_Following):
    def __init__(self, host: Host, unit: Unit, language: str) -> None:
        self.unit = unit
        super().__init__(host, unit_steps(unit).end, language, f"{unit.id} ending")

    def contents(self) -> list[Words]:
        return [kind.title for kind in self.unit.kinds]

    def body(self) -> Node:
        progress, unit = self.progress, self.unit
        ideas = [
            el(
                "li",
                mastery_sign(progress.mastery(kind)),
                " ",
                kind.title,
                el("span", " · ", MASTERY[progress.mastery(kind)][1], class_="tg-figure", aria_hidden=True),
            )
            for kind in unit.kinds
        ]
        left, later = progress.next_in(unit), ALL_UNITS[unit.number :][:1]
        here = left and el(
            "a", _("To do: {title}", title=left.step.title), href=f"#{left.step.anchor}", class_="tg-button tg-primary"
        )
        onward = [
            el("a", each.name, href=f"{each.page}.ipynb", class_="tg-button" if left else "tg-button tg-primary")
            for each in later
        ]
        return el(
            "div",
            el("p", mastered_words(progress, unit), class_="tg-prompt"),
            el("ul", ideas),
            el("p", HOW_TO_MASTER, class_="tg-figure"),
            row(
                here, onward, el("a", _("All the units"), href=f"course.ipynb#{UNITS_STEP.anchor}", class_="tg-button")
            ),
            class_="tg-card tg-stack",
        )
