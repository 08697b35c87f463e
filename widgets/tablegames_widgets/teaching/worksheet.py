"""The pupils' worksheet, a page for each depth, and its answer key."""

from tablegames.core.text import Catalog, Message
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.teaching.layout import DEPTHS, document, figure, heading, worked
from tablegames_widgets.teaching.problems import Kind, Problem, Sheet

_ = Catalog("tablegames_widgets.teaching")
TALLIED, AVERAGED = 20, 10
"""How many real trials a pupil makes for a chance, and for a mean."""


def blanks(*labels: Message) -> Element:
    return el("p", (el("span", label) for label in labels), class_="blanks")


def _boxes(*labels: Message, wide: int = 0) -> Element:
    """An empty box under each label. The first `wide` have room for tally marks."""
    head = (el("th", label, scope="col", class_="wide" if place < wide else None) for place, label in enumerate(labels))
    return el("table", el("thead", el("tr", head)), el("tbody", el("tr", [el("td")] * len(labels))), class_="tally")


def _experiment(question: Problem) -> Node:
    if question.trial is None:
        return None
    if question.kind is Kind.CHANCE:
        trials = TALLIED
        boxes = [_boxes(_("Tally of yes"), _("Tally of no"), _("My share of yes"), _("The class's share"), wide=2)]
    else:
        trials = AVERAGED
        results = el("table", el("tbody", el("tr", [el("td")] * AVERAGED)), class_="tally")
        boxes = [results, _boxes(_("My total"), _("My mean"), _("The class's mean"))]
    return [
        blanks(_("First, my guess:")),
        el("p", el("b", _("Try it {trials} times.", trials=trials)), " ", question.filled(question.trial)),
        boxes,
        el("p", _("Now work out the exact answer."), class_="note"),
    ]


def _question(question: Problem, number: int, language: str) -> Element:
    text = el("p", el("b", f"{number}. "), question.filled(question.text))
    room = el("div", blanks(_("Answer:")), class_="room")
    # A tally fills the space beside the figure, so the working goes under both.
    beside, below = (_experiment(question), room) if question.trial else (room, None)
    row = el("div", el("div", text, beside), figure(question.figure, language), class_="beside")
    return el("section", row, below, class_="question")


def worksheet_page(name: Message, sheet: Sheet, seed: int, language: str) -> str:
    pages = (
        el(
            "article",
            heading(_("{game}: worksheet {letter}", game=name, letter=letter), seed, depth),
            blanks(_("Name:"), _("Date:")),
            el("p", sheet.rules, class_="rules"),
            (_question(question, number, language) for number, question in enumerate(questions, start=1)),
            class_="page",
        )
        for (letter, depth), questions in zip(DEPTHS.items(), sheet.depths, strict=True)
    )
    return document(_("{game}: worksheets", game=name), pages, language)


def key_page(name: Message, sheet: Sheet, seed: int, language: str) -> str:
    title = _("{game}: answer key", game=name)
    note = _(
        "Accept any equal fraction, decimal or percentage. Guesses and tallies have no right answer: they will "
        "scatter around the answer to question 1, and the class's result will usually be closer than one pupil's."
    )
    depths = (
        [
            el("h2", f"{letter}. ", depth),
            [worked(question, f"{letter}{number}.") for number, question in enumerate(questions, start=1)],
        ]
        for (letter, depth), questions in zip(DEPTHS.items(), sheet.depths, strict=True)
    )
    return document(title, [heading(title, seed), el("p", note, class_="note"), depths], language)
