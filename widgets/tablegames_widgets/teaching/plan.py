"""The teacher's plan: one or two periods of 50 minutes."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegames.core.charts import Table, plain
from tablegames.core.exploration import Reveal
from tablegames.core.games import game_type
from tablegames.core.odds import finish
from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.registry import stages
from tablegames_widgets.charts.to_html import table_element
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.teaching.layout import DEPTHS, document, figure, heading, worked
from tablegames_widgets.teaching.problems import Plan, Sheet
from tablegames_widgets.teaching.standards import COMMON_CORE, COVERS, SPAIN, SPAIN_HEADING

_ = Catalog("tablegames_widgets.teaching")


class Step(NamedTuple):
    minutes: int
    name: Message
    detail: Node


def _link(page: str, fields: str) -> Element:
    return el("code", f"{page}?{fields}")


def _learn(minutes: int, chosen: Sequence[Stage], page: str) -> Step:
    lines = [el("p", stage.title, " · ", _link(page, query(stage=stage.id))) for stage in chosen]
    return Step(minutes, _("Learn the rules"), lines)


def periods(game: str, plan: Plan, reveal: Reveal, language: str) -> list[list[Step]]:
    page, pooled = f"{language}/{game}.ipynb", plan.pooled
    by_id = {stage.id: stage for stage in stages(game)}
    *earlier, last = ([by_id[name] for name in names] for names in plan.stages)
    join = Step(3, _("Join"), _("Show the address and its QR code. Pupils open the lesson."))
    pairs, playing = _("Play in pairs"), _("Two pupils share a screen at the play table. They need not finish.")
    recap = _("Your page shows the rules that were refused most. Have a pupil explain each.")
    ask = _("Choose “{title}” on your page, and put it to the class. Everyone commits a guess.", title=pooled.title)
    trials = _(
        "Pupils run trials, each from a different seed. Compare single pupils' dots with the pooled result. "
        "End on the pooled result, never on one pupil's luck."
    )
    derive = _("Reveal the answer, and go through the reasoning below. Start the worksheet at the depth that suits.")
    rules_only = [
        [join, _learn(25, chosen, page), Step(17, pairs, playing), Step(5, _("Review"), recap)] for chosen in earlier
    ]
    odds = [
        join,
        _learn(12, last, page),
        Step(5, pairs, playing),
        Step(
            4,
            _("Guess"),
            [el("p", ask), el("p", el("i", pooled.question()), " ", _link(page, query(pooled, odds=pooled.id)))],
        ),
        Step(8, _("Try and pool"), trials),
        Step(10, _("Find the reason"), derive),
        Step(5, _("Use it"), [_("Back at the play table, pupils try this advice:"), " ", reveal.takeaway]),
        Step(3, _("Exit question"), _("Read out the question below. Each pupil hands in an answer and a reason.")),
    ]
    return [*rules_only, odds]


def timetable(steps: Sequence[Step]) -> Element:
    rows, start = [], 0
    for step in steps:
        clock = el("th", f"{start}–{start + step.minutes}", scope="row")
        rows.append(el("tr", clock, el("th", step.name, scope="row"), el("td", step.detail)))
        start += step.minutes
    head = el("tr", (el("th", label, scope="col") for label in (_("Minutes"), _("Step"), _("What happens"))))
    return el("table", el("thead", head), el("tbody", rows), class_="steps")


def _standards(sheet: Sheet) -> Node:
    used: dict[str, list[Message | str]] = {code: [] for code in COMMON_CORE}
    for letter, questions in zip(DEPTHS, sheet.depths, strict=True):
        for number, question in enumerate(questions, start=1):
            used[question.standard].append(f"{letter}{number}")
    used[sheet.exit.standard].append(_("exit"))
    rows: Table = [[code, COMMON_CORE[code], verbatim("{where}", where=where)] for code, where in used.items() if where]
    spain: Table = [list(SPAIN[each]) for each in ("frequency", "compound", "conditional")]
    tables = [
        table_element([["Common Core", COVERS, _("Questions")], *rows]),
        table_element([[SPAIN_HEADING, COVERS], *spain]),
    ]
    return [el("div", table, class_="codes") for table in tables]


def plan_page(game: str, plan: Plan, sheet: Sheet, seed: int, language: str) -> str:
    title, pooled = _("{game}: lesson plan", game=game_type(game).name), plan.pooled
    reveal = finish(pooled.answer_work())
    timed = periods(game, plan, reveal, language)
    left = [stage for stage in stages(game) if not any(stage.id in names for names in plan.stages)]
    later = [[" · " if place else " ", stage.title] for place, stage in enumerate(left)]
    before = _(
        "Run “tablegames class” on your computer, and open your private link. Print one page of the worksheet for "
        "each pupil: A, B or C. Its real trials and last questions make homework, or one more period."
    )
    body = [
        heading(title, seed, _.plural("One period of 50 minutes", "{count} periods of 50 minutes", len(timed))),
        el("p", before),
        el("p", el("b", _("For real trials:")), " ", plan.materials),
        el("h2", _("The misconception")),
        el("p", el("b", plan.misconception)),
        el("p", plan.remedy),
        [
            [el("h2", _("Period {number}", number=number) if timed[1:] else _("The period")), timetable(steps)]
            for number, steps in enumerate(timed, start=1)
        ],
        el("p", _("Stages for quick pupils, or for home:"), later, class_="note") if later else None,
        el("h2", _("Exit question")),
        worked(sheet.exit),
        el(
            "section",
            el("h2", _("The answer to the pooled question")),
            el(
                "p",
                el("b", pooled.amount(plain(reveal.answer)), ". "),
                pooled.standing(reveal.answer),
                " ",
                reveal.reason,
            ),
            [
                [figure(chart, language, narrow=False), el("p", chart.provenance(), class_="note")]
                for chart in reveal.charts[:1]
            ],
            class_="pooled",
        ),
        el("h2", _("Standards")),
        _standards(sheet),
    ]
    return document(title, body, language)
