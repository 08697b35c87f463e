"""The markbook: pupils by assignment or by idea."""

from functools import lru_cache

from tablegames.assignments.paper import Paper
from tablegames.classroom.mark_sheets import marks_file
from tablegames.classroom.markbook import Markbook, Score
from tablegames.core.text import Catalog, verbatim
from tablegames_widgets.assignments.asked import out_of, outcome_sign
from tablegames_widgets.classroom.desk import Desk, Tab, section
from tablegames_widgets.classroom.grid import look, marks_table
from tablegames_widgets.classroom.marking import Marking
from tablegames_widgets.classroom.print_outs import reports_page
from tablegames_widgets.runtime.controls import button, choice_buttons, note, row
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el, write
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
VIEWS = {"assignment": _("By assignment"), "idea": _("By idea")}
WEAK, STRONG = 0.5, 0.8


class MarkbookTab(Tab):
    prefix = "book:"
    title = _("Markbook")
    _view = "assignment"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.marking = Marking(desk)

    def parts(self) -> list[Part]:
        return [self, self.marking]

    def press_by(self, view: str) -> None:
        self._view = view

    def press_export(self, kind: str) -> None:
        data = marks_file(self.desk.markbook(), self.panel.language, workbook=kind == "xlsx")
        self.panel.download("marks.xlsx" if kind == "xlsx" else "marks.csv", data)

    def press_print(self, which: str) -> None:
        book = self.desk.markbook()
        pupils = [each for each in book.pupils if which in ("all", str(each.number))]
        self.panel.preview("marks.html", reports_page(book, pupils, self.panel.language))

    def draw(self) -> Node:
        if self.marking.looks:
            pupil = self.marking.looks[-1].pupil
            return self.marking.draw(button(f"book:print:{pupil}", _("Print their page")) if pupil else None)
        book = self.desk.markbook()
        if not (book.assignments and book.pupils):
            return section(
                self.title, el("p", _("Marks appear here once the class has pupils and you have set an assignment."))
            )
        actions = row(
            choice_buttons("book:by", VIEWS, self._view, None),
            button("book:export:xlsx", _("Export as XLSX")),
            button("book:export:csv", _("Export as CSV")),
            button("book:print:all", _("Print a page for each pupil")),
        )
        return section(
            self.title,
            actions,
            _to_mark(book),
            _by_idea(book, self.panel.language) if self._view == "idea" else _by_assignment(book),
        )


def _to_mark(book: Markbook) -> Node:
    waiting = []
    for column, assignment in enumerate(book.assignments):
        papers = [papers[column] for _pupil, papers in book.rows() if papers[column].waiting]
        for index in range(len(assignment.items)):
            if count := sum(each.standings[index].outcome == "waiting" for each in papers):
                label = _("{title}, question {number} ({count})", title=assignment.title, number=index + 1, count=count)
                waiting.append(button(f"look:{assignment.id}//{index}", label))
    return note("hint", row(waiting), title=_("Written answers to mark")) if waiting else None


@lru_cache(maxsize=4096)
def _score_cell(score: Score, language: str) -> Trusted:
    """One score as a table's cell. It is cached, since a full class has ten thousand, most of them alike."""
    cell = el("td", out_of(*score), data_outcome=_band(score.mark / score.out_of)) if score.out_of else el("td")
    return Trusted(write(cell, language))


def _band(share: float) -> str:
    return "right" if share >= STRONG else "helped" if share >= WEAK else "wrong"


def _by_assignment(book: Markbook) -> Element:
    def cell(pupil: int, paper: Paper) -> Element:
        identifier, worth = paper.assignment.id, paper.assignment.worth
        if not paper.is_begun:
            return el("td", look(outcome_sign("new"), identifier, pupil))
        mark, waiting = paper.mark, paper.waiting
        label = [verbatim("{mark}", mark=mark), [" ", outcome_sign("waiting")] if waiting else None]
        return el("td", look(label, identifier, pupil), data_outcome="waiting" if waiting else _band(mark / worth))

    headings = [
        look([each.title, el("br"), el("span", _("out of {worth}", worth=each.worth), class_="tg-figure")], each.id)
        for each in book.assignments
    ]
    rows = [
        el(
            "tr",
            el("th", look(pupil.label, pupil=pupil.number), scope="row"),
            (cell(pupil.number, each) for each in papers),
        )
        for pupil, papers in book.rows()
    ]
    return marks_table(VIEWS["assignment"], headings, rows)


def _by_idea(book: Markbook, language: str) -> Node:
    def cells(scores: list[Score]) -> Node:
        return [_score_cell(each, language) for each in scores]

    scores = {pupil: book.by_idea(pupil.number) for pupil in book.pupils}
    totals = [
        Score(sum(each.mark for each in column), sum(each.out_of for each in column))
        for column in zip(*scores.values(), strict=True)
    ]
    rows = [
        el("tr", el("th", look(pupil.label, pupil=pupil.number), scope="row"), cells(own))
        for pupil, own in scores.items()
    ]
    everyone = el("tr", el("th", el("b", _("The whole class")), scope="row"), cells(totals))
    method = el("p", _("Each is out of the questions that the pupil has tried."), class_="tg-figure")
    return [marks_table(VIEWS["idea"], book.ideas, [everyone, *rows]), method]
