"""The answers behind a mark, each as it was typed, with the teacher's own mark and comment."""

from typing import NamedTuple

from tablegames.assignments.paper import Paper
from tablegames.assignments.posing import PosedExercise, PosedTask
from tablegames.assignments.standing import Answer
from tablegames.classroom.markbook import MAX_COMMENT, override, paper_of
from tablegames.classroom.places import Person
from tablegames.classroom.room import Spotlight
from tablegames.classroom.set_work import DELETED
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words, render, verbatim
from tablegames_widgets.assignments.asked import out_of, outcome_sign, wording
from tablegames_widgets.classroom.desk import Desk, DeskPart, pupil_number
from tablegames_widgets.classroom.grid import draw_grid, draw_mistakes
from tablegames_widgets.runtime.controls import button, number_field, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
MOST_BUTTONS = 5


class Look(NamedTuple):
    """Some of the answers. What is None is not narrowed down."""

    assignment: str | None
    pupil: int | None
    item: int | None

    @classmethod
    def at(cls, text: str) -> "Look":
        assignment, pupil, item = (*text.split("/"), "", "")[:3]
        return cls(assignment or None, pupil_number(pupil) if pupil else None, whole_number(item) if item else None)


class Marking(DeskPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.looks: list[Look] = []
        """The way back, with the one on show last."""

    def press_look(self, where: str) -> None:
        self.looks.append(Look.at(where))

    def press_back(self) -> None:
        del self.looks[-1:]

    def press_project(self, what: str) -> None:
        assignment, item, slip = (*what.split("/", 2), "", "")[:3]
        self.class_file.room.change(
            spotlight=Spotlight(assignment, whole_number(item), slip) if what else None, projected_table=None
        )

    def enter_mark(self, where: str, value: str) -> None:
        override(*self._paper(where), mark=value)

    def press_mark(self, what: str) -> None:
        self.enter_mark(*what.rpartition("/")[::2])

    def enter_comment(self, where: str, value: str) -> None:
        override(*self._paper(where), comment=value)

    def overview(self, identifier: str | None) -> Node:
        if (assignment := self.class_file.work.find(identifier)) is None:
            return None
        book = self.desk.markbook(assignment)
        grid, mistakes = (
            draw_grid(book, served=self.desk.is_served),
            draw_mistakes(book, self.class_file.room.state().spotlight),
        )
        return el(
            "div", el("div", grid, class_="tg-stack"), el("div", mistakes) if mistakes else None, class_="tg-overview"
        )

    def draw(self, *actions: Node) -> Element:
        look = self.looks[-1]
        assignment = self.class_file.work.find(look.assignment)
        book = self.desk.markbook(assignment) if assignment else self.desk.markbook()
        rows = [(pupil, papers) for pupil, papers in book.rows() if look.pupil in (None, pupil.number)]
        names: list[Words | None] = [
            rows[0][0].label if look.pupil and rows else None,
            assignment.title if assignment else None,
        ]
        title = [[" · " * bool(at), name] for at, name in enumerate(filter(None, names))]
        if look.pupil is None and look.item is None:
            content = self.overview(look.assignment)
        else:
            content = [self._answers(look, pupil, paper) for pupil, papers in rows for paper in papers]
        top = el(
            "header", el("h2", title or _("Answers")), row(*actions, button("back", _("Back"))), class_="tg-paper-top"
        )
        return el("section", top, content, class_="tg-card tg-stack", data_key=f"look:{len(self.looks)}")

    def _answers(self, look: Look, pupil: Person, paper: Paper) -> Node:
        """Draw a pupil's answers on one paper. In a look at all their work, only what they have begun is set out."""
        heading = el(
            "h3",
            paper.assignment.title,
            " · ",
            out_of(paper.mark, paper.assignment.worth) if paper.is_begun else _("Not done"),
        )
        indexes = [
            at for at in range(len(paper.standings)) if look.item in (None, at) and (look.assignment or paper.is_begun)
        ]
        return [
            None if look.assignment else heading,
            (self._answer(pupil, paper, at, named=look.pupil is None) for at in indexes),
        ]

    def _answer(self, pupil: Person, paper: Paper, index: int, *, named: bool) -> Element:
        standing, posed, language = paper.standings[index], paper.posed(index), self.panel.language
        where, teachers = f"{paper.assignment.id}/{pupil.number}/{index}", standing.teachers
        asked = (standing.final or standing.log[-1]).asked if standing.log else posed.asked
        mended = asked != posed.asked
        prompt = asked if mended else wording(posed, posed.prompt, language)
        key = el("p", _("A right answer:"), " ", posed.key, class_="tg-figure") if posed.key and not mended else None
        is_written = standing.counted is not None and standing.counted.right is None
        quick = [
            button(
                f"mark:{where}/{mark}",
                mark,
                aria_pressed=str(teachers.mark == mark).lower(),
                aria_label=out_of(mark, standing.worth),
            )
            for mark in range(standing.worth + 1)
            if is_written and standing.worth <= MOST_BUTTONS
        ]
        label = (
            _("Mark, out of {worth}", worth=standing.worth)
            if is_written
            else _("Your mark, in place of {mark}", mark=out_of(standing.earned, standing.worth))
        )
        given = "" if teachers.mark is None else render(teachers.mark, language)
        fields = row(
            quick,
            number_field(f"mark:{where}", label, given, whole=False),
            text_field(f"comment:{where}", _("Comment for the pupil"), teachers.comment, MAX_COMMENT),
        )
        head = el(
            "p",
            outcome_sign(standing.outcome),
            " ",
            el("b", [pupil.label, " · "] if named else None, f"{index + 1}. "),
            prompt,
        )
        tries = (
            el("ol", (self._try(paper, index, each) for each in standing.log), class_="tg-tries")
            if standing.log
            else None
        )
        return el("article", head, key, tries, fields, class_="tg-answered", data_key=where)

    def _try(self, paper: Paper, index: int, answer: Answer) -> Element:
        home = _("at home") if answer.at_home else None
        if not answer.given:
            return el("li", _("Took a hint") if answer.right is None else _("Was shown the answer"), class_="tg-figure")
        posed, verdict = paper.posed(index, answer), paper.verdict(index, answer)
        sign = None if answer.right is None else [outcome_sign("right" if answer.right else "wrong"), " "]
        named = verdict.mistake if isinstance(posed, PosedExercise | PosedTask) else None
        remarks = el("span", (verbatim(" · {words}", words=each) for each in (named, home) if each), class_="tg-figure")
        return el("li", sign, el("b", posed.spelt(answer.given), class_="tg-typed", data_given=True), remarks)

    def _paper(self, where: str) -> tuple[Paper, int]:
        look = Look.at(where)
        if (assignment := self.class_file.work.find(look.assignment)) is None:
            raise BadInput(DELETED)
        pupil = self.class_file.places.person(look.pupil or 0).number
        return paper_of(self.class_file, pupil, assignment), whole_number(str(look.item), 0, len(assignment.items) - 1)
