"""A unit's exercises on paper: a different version for each pupil, and the key to them all."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice

from tablegames.core.text import Catalog, verbatim
from tablegames.course.marking import Exercise
from tablegames.course.units import Unit
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.layout import unworked
from tablegames_widgets.course.maths import maths
from tablegames_widgets.course.pieces import loose
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.teaching.layout import document, heading
from tablegames_widgets.teaching.worksheet import blanks

_ = Catalog("tablegames_widgets.course")
ON_THE_FRONT = 4
Sheets = Sequence[tuple[int, Sequence[Exercise]]]
"""Each has its version's number, and an exercise of each kind."""


def sheets_of(unit: Unit, first: int, copies: int, without: Collection[str]) -> Sheets:
    """Some different sheets. A version that repeats an earlier one is skipped, so a number always means one sheet."""

    def different() -> Iterator[tuple[int, list[Exercise]]]:
        seen = set()
        for seed in count(first):
            exercises = [kind.version(seed, without) for kind in unit.kinds]
            if (texts := tuple(each.text() for each in exercises)) not in seen:
                seen.add(texts)
                yield seed, exercises

    return list(islice(different(), copies))


def worksheet_page(unit: Unit, sheets: Sheets, language: str) -> str:
    """The worksheets, each on the two sides of one sheet."""
    sides = []
    for seed, exercises in sheets:
        questions = [_question(each, number, language) for number, each in enumerate(exercises, start=1)]
        front = [heading(unit.name, seed), blanks(_("Name:"), _("Date:")), questions[:ON_THE_FRONT]]
        sides += [
            el("article", side, class_="page unit")
            for side in (front, [heading(unit.name, seed), questions[ON_THE_FRONT:]])
        ]
    return document(_("{unit} · worksheets", unit=unit.name), sides, language)


def key_page(unit: Unit, sheets: Sheets, language: str) -> str:
    """The answers at a glance, and then each version's working."""
    title = _("{unit} · answer key", unit=unit.name)
    head = el(
        "tr",
        el("th", _("Version"), scope="col"),
        (el("th", number + 1, scope="col") for number in range(len(unit.kinds))),
    )
    rows = (
        el("tr", el("th", str(seed), scope="row"), (el("td", maths(each.answer_words, language)) for each in exercises))
        for seed, exercises in sheets
    )
    worked = (
        [
            el("h2", _("Version {seed}", seed=str(seed))),
            [solved(each, language, number) for number, each in enumerate(exercises, start=1)],
        ]
        for seed, exercises in sheets
    )
    accept = el(
        "p",
        _(
            "Accept any equal fraction, and a decimal or percentage rounded to two significant digits or more. Under "
            "each solution are wrong answers to expect, with the reply that they get on screen."
        ),
        class_="note",
    )
    return document(
        title,
        [
            el("header", el("h1", title)),
            accept,
            el("table", el("thead", head), el("tbody", rows), class_="steps"),
            worked,
        ],
        language,
    )


def solved(exercise: Exercise, language: str, number: int | None = None, mistakes: int = 2) -> Element:
    """An exercise with its solution, the wrong answers to expect, and what lies behind each."""
    steps = [[maths(step, language), " "] for step in exercise.steps]
    slips = [
        el(
            "p",
            el("b", maths(verbatim("✗ {value}: ", value=exercise.choices.get(str(slip.value), slip.value)), language)),
            maths(slip.words, language),
            class_="note",
        )
        for slip in exercise.slips[:mistakes]
    ]
    asked = el("p", el("b", f"{number}. ") if number else None, maths(exercise.question, language), class_="asked")
    return el("div", asked, el("p", steps), slips, class_="answer")


def _question(exercise: Exercise, number: int, language: str) -> Element:
    choices = [el("p", "☐ ", words) for words in exercise.choices.values()]
    pieces = el("figure", loose(exercise.pieces).svg(), class_="pieces") if exercise.pieces else None
    text: Node = [el("p", el("b", f"{number}. "), maths(exercise.question, language)), pieces]
    room = choices or el("div", blanks(_("Answer:")), class_="room")
    picture = el("figure", diagram(exercise.picture, unworked(exercise)).svg(), class_="scene")
    return el("section", el("div", el("div", text, room), picture, class_="beside"), class_="question")
