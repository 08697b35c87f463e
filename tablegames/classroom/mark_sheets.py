"""The markbook as the sheets of a file. `docs/formats.md` describes them."""

from collections.abc import Iterator

from tablegames.classroom.markbook import Markbook
from tablegames.classroom.sheets import Cell, Share, write_csv, write_workbook
from tablegames.core.text import Catalog, render

_ = Catalog("tablegames.classroom")
NAME = _("Name")


def marks_file(book: Markbook, language: str, *, workbook: bool) -> bytes:
    """The markbook as an XLSX `workbook`, or else its first sheet as CSV."""
    if not workbook:
        return write_csv(_marks(book, language))
    sheets = {_("Marks"): _marks, _("Ideas"): _ideas, _("Answers"): _answers}
    return write_workbook({name.render(language): rows(book, language) for name, rows in sheets.items()})


def _marks(book: Markbook, language: str) -> Iterator[list[Cell]]:
    titles = [_("{title} (out of {worth})", title=each.title, worth=each.worth) for each in book.assignments]
    yield [each.render(language) for each in (NAME, *titles)]
    for pupil, papers in book.rows():
        yield [render(pupil.label, language), *(each.mark if each.is_begun else None for each in papers)]


def _ideas(book: Markbook, language: str) -> Iterator[list[Cell]]:
    yield [render(each, language) for each in (NAME, *book.ideas)]
    for pupil in book.pupils:
        shares = (Share(each.mark / each.out_of) if each.out_of else None for each in book.by_idea(pupil.number))
        yield [render(pupil.label, language), *shares]


def _answers(book: Markbook, language: str) -> Iterator[list[Cell]]:
    headings = (
        NAME,
        _("Assignment"),
        _("Number"),
        _("Question"),
        _("Answers"),
        _("Hints"),
        _("Mark"),
        _("Out of"),
        _("Comment"),
    )
    yield [each.render(language) for each in headings]
    for pupil, papers in book.rows():
        for paper in papers:
            for index, standing in enumerate(paper.standings):
                if standing.outcome != "new":
                    posed = paper.posed(index)
                    typed = "\n".join(render(posed.spelt(each.given), language) for each in standing.answers)
                    mark = None if standing.outcome == "waiting" else standing.mark
                    asked: list[Cell] = [
                        render(pupil.label, language),
                        paper.assignment.title,
                        index + 1,
                        render(posed.prompt, language),
                    ]
                    yield [*asked, typed, standing.hints, mark, standing.worth, standing.teachers.comment]
