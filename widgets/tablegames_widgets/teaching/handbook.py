"""The handbook: every game's rules, disputes and charts, as pages that need no server and no script."""

from collections.abc import Iterator, Sequence

from tablegames.core.exploration import AnyExploration
from tablegames.core.games import game_type
from tablegames.core.odds import finish
from tablegames.core.text import LANGUAGES, Catalog, Message, verbatim
from tablegames.learn.steps import PARTS
from tablegames.registry import disputes, explorations
from tablegames_widgets.board.still import rule_set
from tablegames_widgets.charts.to_html import chart_figure
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.cards.drawing import DISPUTES, dispute_board, rules_sections, ruling
from tablegames_widgets.registry import board_type, pictures
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import PRODUCT
from tablegames_widgets.runtime.panel import bundled
from tablegames_widgets.teaching.layout import document, own_styles

_ = Catalog("tablegames_widgets.teaching")
TITLE = _("Rules and odds")


def handbook_pages(games: Sequence[str], languages: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each file's name and its HTML. `index.html` is in the first language."""

    def file(game: str | None, language: str) -> str:
        return "index.html" if (game, language) == (None, languages[0]) else f"{game or 'index'}-{language}.html"

    def page(game: str | None, language: str, title: Message, body: Node) -> tuple[str, str]:
        others = [_link(LANGUAGES[code], file(game, code), lang=code) for code in languages if code != language]
        bar = el("nav", _link(PRODUCT, file(None, language)), el("span", class_="tg-tally"), others, class_="tg-bar")
        content = el("div", bar, el("header", el("h1", title), class_="tg-hero"), body, class_="tg tg-stack")
        styles = bundled("styles.css") + own_styles("handbook.css")
        return file(game, language), document(
            verbatim("{title} · {all}", title=title, all=PRODUCT), content, language, styles
        )

    for language in languages:
        cards = (el("li", _card(game, file(game, language))) for game in games)
        yield page(None, language, TITLE, el("ul", cards, class_="tg-gallery"))
        for game in games:
            yield page(game, language, game_type(game).name, _chapter(game, language))


def _link(label: Node, address: str, **attributes: str) -> Element:
    return el("a", label, href=address, class_="tg-button", **attributes)


def _card(game: str, address: str) -> Element:
    board = board_type(game)
    parts = el("div", board.picture().svg(), aria_hidden=True), el("h2", game_type(game).name), el("p", board.tagline)
    return el("div", el("a", parts, href=address, class_="tg-game"), class_="tg-card tg-offer")


def _chapter(game: str, language: str) -> Node:
    board, rules = board_type(game), game_type(game)()
    rulings = (el("li", ruling(each, dispute_board(board, each))) for each in disputes(rules))
    sections = {
        "rules": (PARTS["rules"], [el("p", rule_set(board(rules))), rules_sections(board, rules, language)]),
        "disputes": (DISPUTES, el("div", el("ul", rulings), class_="tg-disputes")),
        "odds": (PARTS["odds"], [_answer(game, each, language) for each in explorations(game)]),
    }
    return [
        el("div", (_link(title, f"#{name}") for name, (title, _body) in sections.items()), class_="tg-row"),
        [
            el("section", el("h2", title), body, id=name, class_="tg-card tg-reference")
            for name, (title, body) in sections.items()
        ],
    ]


def _answer(game: str, exploration: AnyExploration, language: str) -> Element:
    reveal = finish(exploration.answer_work())
    words = [
        el("p", exploration.question()),
        steps.question_picture(exploration, pictures(game, exploration), narrow=True, editable=False),
        steps.result_line(exploration, reveal.answer, "answer"),
        el("p", reveal.reason),
        note("good", reveal.takeaway, title=steps.AT_THE_TABLE),
    ]
    charts = [chart_figure(each, language, narrow=True) for each in reveal.charts]
    return el("article", el("h3", exploration.title), steps.beside(words, charts), class_="tg-stack")
