"""A pupil's assignments: the list, and the one that is open."""

from abc import ABC, abstractmethod

from tablegames.assignments.paper import Paper
from tablegames.classroom.room import QUESTION, work_step
from tablegames.core.text import Catalog, Message, sentences
from tablegames_widgets.assignments.asked import out_of
from tablegames_widgets.assignments.paper_view import PaperView
from tablegames_widgets.runtime.controls import button, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.assignments")
TAB_KEY = "tablegames-tab/work"
KINDS = {False: _("Practice"), True: _("Test")}


class WorkList(Part, ABC):
    prefix = "work:"
    view: PaperView | None = None

    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    @abstractmethod
    def papers(self, only: str | None = None) -> list[Paper]:
        """The pupil's papers, the latest first: all, or the one with an id."""

    @abstractmethod
    def name_form(self) -> Node:
        """The form that asks whose work this is, or None if that is known."""

    def is_open(self, step: str) -> bool:
        return True

    @property
    def step(self) -> str:
        return work_step(self.view.paper.assignment.id, self.view.index) if self.view else QUESTION

    def parts(self) -> list[Part]:
        return [self, *self.view.parts()] if self.view and not self.name_form() else [self]

    def greeted(self) -> bool:
        self.go_to(self.panel.host.tab.get(TAB_KEY) or QUESTION)
        return self.view is not None

    def catch_up(self) -> bool:
        if self.view is None:
            return False
        if (paper := next(iter(self.papers(self.view.paper.assignment.id)), None)) is None:
            self.view = None
        return paper is None or (self.view is not None and self.view.follow(paper))

    def keep(self) -> None:
        """Note in the tab which question is open, so that a reload comes back to it."""
        tab = self.panel.host.tab
        if self.panel.host.greeted and self.step != (tab.get(TAB_KEY) or QUESTION):
            tab.write({TAB_KEY: self.step})

    def go_to(self, step: str) -> None:
        """Open an assignment, with or without a question's number. Any other step opens the list."""
        identifier, _slash, number = step.partition("/")
        if self.view:
            self.view.keep_draft()
        self.view = None
        for paper in self.papers(identifier):
            index = min(int(number), len(paper.standings) - 1) if number.isdecimal() else None
            self.view = PaperView(self.panel, paper, index, lambda at: self.is_open(work_step(identifier, at)))

    def press_open(self, step: str) -> None:
        if self.is_open(step):
            self.go_to(step)

    def draw_open(self, *actions: Node) -> Node:
        assert self.view
        back = button(f"work:open:{QUESTION}", _("All my work")) if self.is_open(QUESTION) else None
        if form := self.name_form():
            return el(
                "section",
                el("h1", self.view.paper.assignment.title),
                form,
                self.panel.notice,
                row(back),
                class_="tg-card tg-stack tg-paper",
            )
        return self.view.draw(*actions, back)

    def draw_list(self) -> Node:
        return el("ul", map(self._entry, papers), class_="tg-entries") if (papers := self.papers()) else None

    def _entry(self, paper: Paper) -> Element:
        assignment = paper.assignment
        to_do = assignment.state == "open" and paper.done < len(paper.standings)
        label = (_("Carry on") if paper.is_begun else _("Start")) if to_do else _("Look back")
        about = el(
            "span",
            el("b", assignment.title),
            el("br"),
            el("span", KINDS[assignment.is_test], " · ", _standing(paper), class_="tg-figure"),
        )
        return el(
            "li",
            about,
            button(f"work:open:{assignment.id}", label, primary=to_do),
            self._more(paper),
            data_key=assignment.id,
        )

    def _more(self, paper: Paper) -> Node:
        return None


def _standing(paper: Paper) -> Message:
    assignment = paper.assignment
    done = _("Answered: {done} of {count}.", done=paper.done, count=len(paper.standings))
    mark = (
        _("Mark: {mark}.", mark=out_of(paper.mark, assignment.worth))
        if paper.is_begun and not assignment.holds_back
        else None
    )
    return sentences(done, mark, None if assignment.state == "open" else _("Closed."))
