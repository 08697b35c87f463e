"""What a play table looks like, whether it holds a game, a decision to replay or a record."""

from tablegames.core.text import Catalog, Message
from tablegames.play.screen import Screen
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")


def table_card(hints: Hints, status: Message, phase: str, heading: Node, side: Node) -> Element:
    area = hints.area
    head = el("div", el("p", status, class_="tg-prompt", data_status=phase), heading, class_="tg-head")
    aside = el("div", area.panel.notice, area.refusal_note(), side, class_="tg-side")
    return el("div", head, area.draw(hints.move), aside, class_="tg-card tg-split")


def move_list(screen: Screen) -> Node:
    lines = [el("li", line, data_key=f"line:{index}") for index, line in screen.log()]
    return el("ol", lines, class_="tg-log", tabindex=0, aria_label=_("Moves, newest first")) if lines else None
