"""What the printed pages share: the document, figures, and the way an answer is written."""

from fractions import Fraction
from importlib.resources import files

from tablegames.core.charts import Chart, Table, exact_words
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.charts.to_html import table_element
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el, write
from tablegames_widgets.teaching.problems import Kind, Problem

_ = Catalog("tablegames_widgets.teaching")
DEPTHS = {
    "A": _("Counting, ages 12 to 13"),
    "B": _("Conditional chance, ages 14 to 16"),
    "C": _("Expectation and inference, ages 16 to 18"),
}


def own_styles(name: str) -> str:
    return files("tablegames_widgets.teaching").joinpath(name).read_text(encoding="utf-8")


def document(title: Message, body: Node, language: str, styles: str | None = None) -> str:
    """A page that needs no other file. It is styled for paper, unless it is given `styles`."""
    styles = styles or own_styles("print.css")
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", title),
        el("style", Trusted(styles)),
    )
    return f"<!doctype html>\n{write(el('html', head, el('body', el('main', body)), lang=language), language)}\n"


def heading(title: Words, seed: int, detail: Words | None = None) -> Element:
    version = _("Version {seed}", seed=str(seed))
    return el("header", el("h1", title), el("p", [detail, " · "] if detail else None, version))


def chart_drawing(chart: Chart, language: str, *, narrow: bool) -> Element:
    from tablegames_widgets.charts.to_svg import chart_svg

    return el("div", Trusted(chart_svg(chart, language, narrow=narrow)), role="img", aria_label=chart.title)


def figure(shown: Scene | Chart | Table | None, language: str, *, narrow: bool = True) -> Node:
    if shown is None:
        return None
    if isinstance(shown, Scene):
        return el("figure", shown.svg(), class_="scene")
    if isinstance(shown, Chart):
        return el(
            "figure", el("figcaption", shown.title), chart_drawing(shown, language, narrow=narrow), class_="chart"
        )
    return el("figure", table_element(shown))


def answer_words(question: Problem) -> Message:
    value = question.answer
    if question.kind is Kind.MARGIN:
        return verbatim("±{value:.1%}", value=value)
    return exact_words(Fraction(value), percent=question.kind is Kind.CHANCE)


def worked(question: Problem, number: str = "") -> Element:
    """A question with its answer and the reasoning."""
    return el(
        "div",
        el("p", el("b", number, " ") if number else None, question.filled(question.text), class_="asked"),
        el("p", el("b", answer_words(question), ". "), question.filled(question.reason)),
        class_="answer",
    )
