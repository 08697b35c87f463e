"""The parts of a rules card, for the lesson and for the handbook."""

from tablegames.core.game import AnyGame
from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog
from tablegames.learn.rulings import settle
from tablegames.registry import rules_card
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.still import still
from tablegames_widgets.runtime.controls import terms
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")
SOURCES = {"box": _("From the box"), "added": _("Added: the box does not say")}
DISPUTES = _("Disputes")


def rules_sections(board_type: type[AnyBoard], game: AnyGame, language: str) -> Element:
    card = rules_card(game)
    parts = [
        (_("Set-up"), board_type(game).set_up_picture().svg(), card.set_up),
        (_("On your turn"), None, card.turn),
        (_("Scoring"), None, card.scoring),
    ]
    sections = [
        el("section", el("h3", title), picture, el("ul", (el("li", terms(line, language)) for line in lines if line)))
        for title, picture, lines in parts
    ]
    return el("div", sections, class_="tg-rules")


def ruling(dispute: Dispute, board: Node) -> Node:
    return [
        el("h4", dispute.question),
        el("p", dispute.ruling, " ", el("small", SOURCES[dispute.source], data_source=dispute.source)),
        el("div", board, class_="tg-board tg-screen-only"),
    ]


def dispute_board(board_type: type[AnyBoard], dispute: Dispute) -> Node:
    screen, refusal, after = settle(board_type.game_type.id, dispute)
    board = board_type(after.game)
    if dispute.tried is None:
        return still(board, screen)
    moves = after.game.read_moves(screen.match.state, dispute.tried) if refusal is None else ()
    if refusal:
        verdict = el("p", "✗ ", refusal.name, class_="tg-verdict tg-bad", data_refused=refusal.rule)
    else:
        verdict = el(
            "p", "✓ ", _("Allowed: {move}", move=board.spell(screen.view(), moves)), class_="tg-verdict tg-good"
        )
    return [still(board, screen, dispute.tried, refusal), verdict]
