"""What a play table looks like, whether it holds a game, a decision to replay or a record."""

from collections.abc import Sequence
from itertools import groupby

from tablegames.core.text import Catalog, Message
from tablegames.play.screen import Screen
from tablegames_widgets.panels.layout import board_card
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")


def table_card(
    hints: Hints,
    status: Message,
    phase: str,
    *,
    lead: Node = None,
    replies: Sequence[Node] = (),
    actions: Node = None,
    more: Node = None,
    after_refusal: Node = None,
) -> Element:
    """Lay a table's card out. `lead` stands over the status, and a notice or a refusal before the other `replies`."""
    area = hints.area
    head = [lead, el("p", status, class_="tg-prompt", data_status=phase)]
    told = [area.panel.notice, area.refusal_note(after_refusal), *replies]
    return board_card(head, area.draw(hints.move), told, actions, more)


def move_list(screen: Screen) -> Node:
    """A line for each turn, under the number that the review gives it."""
    turns = groupby(screen.log(), key=lambda entry: screen.match.events[entry[0]].turn)
    lines = [
        el(
            "li",
            el("b", f"{turn}. ") if turn else None,
            ([line, " "] for _index, line in reversed(list(told))),
            data_key=f"turn:{turn}",
        )
        for turn, told in turns
    ]
    return el("ol", lines, class_="tg-log", tabindex=0, aria_label=_("Moves, newest first")) if lines else None
