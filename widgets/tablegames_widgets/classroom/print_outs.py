"""What the teacher prints for her pupils: their codes, and a page of marks for each."""

from collections.abc import Sequence

from tablegames.assignments.personal_code import spelt
from tablegames.classroom.markbook import Markbook
from tablegames.classroom.places import Person
from tablegames.core.text import Catalog, Words
from tablegames_widgets.assignments.asked import out_of
from tablegames_widgets.classroom.joining import breakable, qr_code
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.teaching.layout import document

_ = Catalog("tablegames_widgets.classroom")


def slips_page(pupils: Sequence[Person], join_address: str | None, language: str) -> str:
    """A page of slips with the pupils' codes. A slip's QR code signs its pupil in."""

    def slip(person: Person) -> Element:
        picture = el("figure", qr_code(f"{join_address}?code={person.code}")) if join_address else None
        words = [
            el("h2", person.label),
            el("p", spelt(person.code), class_="own-code"),
            el("p", el("code", breakable(join_address or ""))),
        ]
        return el("section", el("div", words, el("p", _("This is your code. Tell nobody."), class_="note")), picture)

    return document(_("Pupils' codes"), el("div", map(slip, pupils), class_="slips"), language)


def reports_page(book: Markbook, pupils: Sequence[Person], language: str) -> str:
    """A page of marks for each pupil. A test is left out until it is released."""
    return document(_("Marks"), (_report(book, each) for each in pupils), language)


def _report(book: Markbook, pupil: Person) -> Element:
    marks: list[list[Node]] = []
    for paper in book.papers[pupil.number]:
        if not paper.assignment.holds_back:
            comments = [
                el("p", f"{number}. {each.teachers.comment}")
                for number, each in enumerate(paper.standings, start=1)
                if each.teachers.comment
            ]
            waiting = (
                el("p", _.plural("One answer is not yet marked.", "{count} answers are not yet marked.", paper.waiting))
                if paper.waiting
                else None
            )
            mark = out_of(paper.mark, paper.assignment.worth) if paper.is_begun else _("Not done")
            marks.append([paper.assignment.title, mark, [comments, waiting]])
    scores = zip(book.ideas, book.by_idea(pupil.number, released_only=True), strict=True)
    ideas: list[list[Node]] = [
        [idea, out_of(*score)]
        for idea, score in sorted(
            (each for each in scores if each[1].out_of), key=lambda each: -each[1].mark / each[1].out_of
        )
    ]
    return el(
        "article",
        el("header", el("h1", pupil.label)),
        _table(_("Assignments"), [_("Assignment"), _("Mark"), _("Comments")], marks),
        _table(_("Ideas, the strongest first"), [_("Idea"), _("Mark")], ideas),
        class_="page",
    )


def _table(title: Words, headings: Sequence[Words], rows: Sequence[Sequence[Node]]) -> Node:
    head = el("thead", el("tr", (el("th", each, scope="col") for each in headings)))
    body = el("tbody", (el("tr", (el("td", cell) for cell in row)) for row in rows))
    return [el("h2", title), el("table", head, body)] if rows else None
