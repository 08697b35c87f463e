"""How advice looks on a play table."""

from collections.abc import Sequence
from typing import Any

from tablegames.core.advice import Advice
from tablegames.core.text import Catalog, Message, parts_of, sentences
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.panels")
CHOICES_SHOWN = 3


def hint_note(board: AnyBoard, view: Any, advice: Sequence[Advice[Any]]) -> Element:
    choices = [
        el(
            "li",
            el("b", board.spell(view, choice.moves)),
            el("span", choice.figure, " · ", _("exact") if choice.exact else _("estimate"), class_="tg-figure"),
            _without_repeats(choice.reason, advice[index - 1].reason) if index else choice.reason,
        )
        for index, choice in enumerate(advice[:CHOICES_SHOWN])
    ]
    return note("hint", el("ol", choices, class_="tg-choices"), data_hint=True)


def _without_repeats(reason: Message, above: Message) -> Message:
    return sentences(*(part for part in parts_of(reason) if part not in parts_of(above)))
