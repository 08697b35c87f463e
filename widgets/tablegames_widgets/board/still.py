"""From a screen to what its board may know, and to a drawing that takes no taps."""

from typing import Any

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.records import one_line
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.play.screen import Screen
from tablegames_widgets.board.game_board import AnyBoard, BoardView
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.runtime.markup import Node

_ = Catalog("tablegames_widgets.board")
NAME_ON_BOARD = 12
YOU = _("You")


def seen_on(screen: Screen, *, narrow: bool, refusal: IllegalMove | None = None) -> BoardView[Any, Any]:
    mover, recent = screen.latest_steps()
    seats, you = list(enumerate(screen.names)), screen.you
    return BoardView(
        view=screen.view(),
        seat=screen.viewer,
        names=[YOU if seat == you else _short(name) for seat, name in seats],
        full_names=[verbatim("{name} ({you})", name=name, you=YOU) if seat == you else name for seat, name in seats],
        legal=screen.legal_moves(),
        recent=recent,
        refusal=refusal,
        narrow=narrow,
        mover=mover,
    )


def _short(name: Words) -> Words:
    return one_line(name, NAME_ON_BOARD) if isinstance(name, str) else name


def still(board: AnyBoard, screen: Screen, move: str | None = None, refusal: IllegalMove | None = None) -> Node:
    """A small drawing that points out a move and marks why it is refused, with the board's own comments."""
    seen = seen_on(screen, narrow=True, refusal=refusal)
    paths = [board.taps(seen, move)] if move else []
    return [board.draw(seen).svg(marks=refusal.marks if refusal else (), paths=paths), board.commentary(seen)]


def picture_of(board_type: type[AnyBoard], screen: Screen, language: str) -> Svg:
    return standalone(board_type(screen.match.game).draw(seen_on(screen, narrow=False)).svg(), language)


def rule_set(board: AnyBoard) -> Message:
    """The rules' name, and every option that differs from them."""
    game: AnyGame = board.game
    usual = type(game)().settings()
    text = board.rule_set
    for name, option in game.options().items():
        if (value := getattr(game, name)) != usual[name] and name != "players":
            shown = option.offers.get(value, value)
            text = verbatim("{text} · {label}: {value}", text=text, label=option.label, value=shown)
    return text
