"""Each unit's plan for a period of 50 minutes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tablegames.core.charts import Table, plain
from tablegames.core.odds import finish
from tablegames.core.text import Catalog, Message
from tablegames.course.explorations import OPENERS
from tablegames.course.units import Unit
from tablegames_widgets.charts.to_html import table_element
from tablegames_widgets.course.maths import maths
from tablegames_widgets.course.worksheets import solved
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.teaching.layout import document
from tablegames_widgets.teaching.plan import Step, timetable
from tablegames_widgets.teaching.standards import COMMON_CORE, COVERS, SPAIN, SPAIN_HEADING

_ = Catalog("tablegames_widgets.course")


class UnitPlan(NamedTuple):
    common_core: Sequence[str]
    spain: str
    materials: Message
    misconception: Message
    remedy: Message


DICE, DOMINOES = _("Two dice of different colours for each pair."), _("A set of dominoes for each group.")
PLANS = {
    "likelihood": UnitPlan(
        ["7.SP.C.5", "7.SP.C.6"],
        "frequency",
        DICE,
        _("“It scored in 6 of my 10 throws, so the chance is 60%.”"),
        _("Stop everyone after 10 trials, and ask for the highest and the lowest result. Then pool the class."),
    ),
    "outcomes": UnitPlan(
        ["7.SP.C.7", "7.SP.C.8"],
        "frequency",
        DICE,
        _("“There are 11 totals, so each has chance 1/11.”"),
        _("Have pupils lay out every way to make 7 with dice of two colours, and then every way to make 12."),
    ),
    "events": UnitPlan(
        ["HSS-CP.A.1", "HSS-CP.A.4", "HSS-CP.B.7"],
        "compound",
        DOMINOES,
        _("“Seven tiles have a 6 and seven have a 3, so 14 fit.”"),
        _("Ask one pupil to collect the 6s and another the 3s. They will both reach for the same tile."),
    ),
    "independence": UnitPlan(
        ["7.SP.C.8", "HSS-CP.A.2", "HSS-CP.A.5"],
        "compound",
        DICE,
        _("“Each die scores a third of the time, so three dice always score.”"),
        _("Throw three dice until none scores. Then count 36 imagined turns down the tree, before using any fraction."),
    ),
    "drawing": UnitPlan(
        ["HSS-CP.A.3", "HSS-CP.B.8"],
        "compound",
        DOMINOES,
        _("“The second tile is a double with chance 7/28 too.”"),
        _("Put one double in your pocket, and have the class count what is left on the table."),
    ),
    "counting": UnitPlan(
        ["HSS-CP.B.9"],
        "counting",
        DOMINOES,
        _("“There are 28 × 27 × 26 hands of three tiles.”"),
        _("Give a pupil three tiles in every order, and ask each time whether the hand is a new one."),
    ),
    "conditional": UnitPlan(
        ["HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.B.6"],
        "conditional",
        DICE,
        _("“Most racks with a joker can open, so most racks that can open have a joker.”"),
        _("Before any division, have pupils say which cases they are among, and ring those on the picture."),
    ),
    "expectation": UnitPlan(
        ["HSS-MD.A.2", "HSS-MD.B.5"],
        "distributions",
        DICE,
        _("“I threw and won, so throwing was right.”"),
        _("Have half of the class always throw, and half always stop, for ten turns. Compare the two totals."),
    ),
    "distributions": UnitPlan(
        ["HSS-MD.A.1", "HSS-MD.A.3"],
        "distributions",
        DICE,
        _("“One double in three rolls has chance 1/6 × 5/6 × 5/6.”"),
        _("Show that the bars then add up to less than 1, and ask which runs are missing."),
    ),
    "inference": UnitPlan(
        ["HSS-IC.A.2", "HSS-IC.B.4"],
        "inference",
        _("A coin for each pupil."),
        _("“Winning 70% of the games shows that I am better.”"),
        _("Have everyone toss a coin 20 times. In a class of 30, somebody usually gets 14 heads or more."),
    ),
}


def _period(unit: Unit, without: Collection[str], language: str) -> list[Step]:
    opener, move = OPENERS[unit.id], unit.closing(without).task
    asking = _(
        "On your page choose the course and this unit, and put its question to the class. Everyone commits a guess."
    )
    return [
        Step(3, _("Join"), [_("Show the address and its QR code."), " ", el("code", f"{language}/{unit.page}.ipynb")]),
        Step(4, _("Guess"), [el("p", asking), el("p", el("i", opener.question()))]),
        Step(
            6,
            _("Try and pool"),
            _("Pupils run trials, or use real pieces. End on the pooled result, and keep the answer back."),
        ),
        Step(
            10,
            _("Build the picture"),
            _("Pupils open the unit, and build its picture. Then reveal the answer that they have found."),
        ),
        Step(4, _("The idea"), _("Read it together, and have pupils copy the terms in bold.")),
        Step(
            16,
            _("Exercises"),
            _("Everyone has different numbers. Aim for the first four kinds, and leave the rest for home."),
        ),
        Step(4, _("Your move"), [el("p", move.prompt), el("p", el("i", maths(move.praise, language)))]),
        Step(3, _("Exit question"), _("Read out the question below. Each pupil hands in an answer and a reason.")),
    ]


def _standards(plan: UnitPlan) -> Node:
    core: Table = [["Common Core", COVERS]]
    core += [[code, COMMON_CORE[code]] for code in plan.common_core]
    spain: Table = [[SPAIN_HEADING, COVERS], list(SPAIN[plan.spain])]
    return [el("div", table_element(table), class_="codes") for table in (core, spain)]


def plan_page(unit: Unit, seed: int, without: Collection[str], language: str) -> str:
    plan, title = PLANS[unit.id], _("{unit} · lesson plan", unit=unit.name)
    answer = OPENERS[unit.id].amount(plain(finish(OPENERS[unit.id].answer_work()).answer))
    kinds = [el("li", kind.title) for kind in unit.kinds]
    body = [
        el("header", el("h1", title), el("p", unit.about, " · ", unit.ages)),
        el("p", el("b", _("For real trials:")), " ", plan.materials),
        el("h2", _("The misconception")),
        el("p", el("b", maths(plan.misconception, language))),
        el("p", plan.remedy),
        el("h2", _("The period")),
        timetable(_period(unit, without, language)),
        el("p", _("The answer to the opening question is {answer}.", answer=answer)),
        el("h2", _("Exit question")),
        solved(unit.kinds[3].version(-seed - 1, without), language, mistakes=0),
        el("h2", _("The kinds of exercise")),
        el("ol", kinds, class_="columns"),
        el("h2", _("Standards")),
        _standards(plan),
    ]
    return document(title, body, language)
