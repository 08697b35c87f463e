"""One assignment at a glance: pupils by questions, and the commonest mistakes."""

from collections.abc import Sequence
from typing import Any

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.paper import Paper
from tablegames.assignments.posing import idea_of
from tablegames.classroom.markbook import CommonMistake, Markbook, common_mistakes
from tablegames.classroom.places import Person
from tablegames.classroom.room import Spotlight
from tablegames.core.text import Catalog, Words
from tablegames_widgets.assignments.asked import OUTCOMES, out_of, outcome_sign
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
MISTAKES_LISTED = 5


def look(label: Node, assignment: str = "", pupil: int | str = "", item: int | str = "", **attributes: Any) -> Element:
    """A cell that leads to the answers behind it."""
    return button(f"look:{assignment}/{pupil}/{item}", label, class_="tg-cell-button", **attributes)


def marks_table(label: Words, headings: Sequence[Node], rows: Sequence[Node]) -> Element:
    head = el("thead", el("tr", el("th", _("Pupil"), scope="col"), (el("th", each, scope="col") for each in headings)))
    return el(
        "div", el("table", head, el("tbody", rows)), class_="tg-marks", tabindex=0, role="group", aria_label=label
    )


def draw_grid(book: Markbook, *, served: bool) -> Node:
    (assignment,) = book.assignments
    if not book.pupils:
        return el("p", _("Nobody has started yet."))
    numbers = [
        look(index + 1, assignment.id, item=index, title=idea_of(item)) for index, item in enumerate(assignment.items)
    ]
    rows = [_row(pupil, paper, served=served) for pupil, (paper,) in book.rows()]
    stuck = [pupil.label for pupil, (paper,) in book.rows() if any(each.outcome == "stuck" for each in paper.standings)]
    key = el(
        "p",
        ([el("span", outcome_sign(outcome), " ", label), " "] for outcome, (_sign, label) in OUTCOMES.items()),
        class_="tg-figure tg-key",
    )
    return [
        note("hint", _("Stuck: {names}.", names=stuck), data_stuck=True)
        if stuck and assignment.state == "open"
        else None,
        marks_table(assignment.title, [*numbers, _("Mark")], rows),
        key,
    ]


def draw_mistakes(book: Markbook, spotlight: Spotlight | None) -> Node:
    (assignment,) = book.assignments
    found = common_mistakes((paper for _pupil, (paper,) in book.rows()), MISTAKES_LISTED)
    entries = [_mistake(assignment, each, spotlight) for each in found]
    return [el("h3", _("The commonest mistakes")), el("ul", entries, class_="tg-entries")] if entries else None


def _mistake(assignment: Assignment, mistake: CommonMistake, spotlight: Spotlight | None) -> Element:
    target = f"{assignment.id}/{mistake.item}/{mistake.slip}"
    is_up = spotlight == Spotlight(assignment.id, mistake.item, mistake.slip)
    action = (
        button("project:", _("Take it down")) if is_up else button(f"project:{target}", _("Put it on the projector"))
    )
    told = el("span", _("Question {number}:", number=mistake.item + 1), " ", el("b", mistake.words, data_mistake=True))
    return el("li", told, row(action), data_key=f"{mistake.item}/{mistake.slip[:40]}")


def _row(pupil: Person, paper: Paper, *, served: bool) -> Element:
    identifier = paper.assignment.id
    cells = [
        el("td", look(outcome_sign(each.outcome), identifier, pupil.number, index), data_outcome=each.outcome)
        for index, each in enumerate(paper.standings)
    ]
    here = (
        el("span", " ●", role="img", aria_label=_("here now"), title=_("here now"), class_="tg-done")
        if served and pupil.is_here
        else None
    )
    mark = out_of(paper.mark, paper.assignment.worth) if paper.is_begun else None
    return el(
        "tr",
        el("th", look([pupil.label, here], identifier, pupil.number), scope="row"),
        cells,
        el("td", mark),
        data_key=pupil.number,
    )
