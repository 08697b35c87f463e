"""The Hint button at a play table, and how its advice looks."""

from tablegames.core.text import Catalog, Message, parts_of, sentences
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.runtime.controls import button, note
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
CHOICES_SHOWN = 3


class Hints(Part):
    def __init__(self, area: BoardArea) -> None:
        self.area = area

    @property
    def move(self) -> str | None:
        """The step to point out on the board."""
        advice = self.area.screen.hint
        return str(advice[0].moves[0]) if advice else None

    def press_hint(self) -> None:
        self.area.screen.ask_hint()
        self.area.last_refusal = None
        self.area.panel.say(*(choice.reason for choice in self.area.screen.hint[:1]))

    def button(self) -> Element:
        return button("hint", _("Hint"), enabled=self.area.screen.active)

    def draw(self) -> Node:
        if not (advice := self.area.screen.hint):
            return None
        choices = [
            el(
                "li",
                el("b", self.area.board.spell(self.area.screen.view(), choice.moves)),
                el("span", choice.figure, " · ", _("exact") if choice.exact else _("estimate"), class_="tg-figure"),
                _without_repeats(choice.reason, advice[index - 1].reason) if index else choice.reason,
            )
            for index, choice in enumerate(advice[:CHOICES_SHOWN])
        ]
        best, *others = choices
        if self.area.panel.narrow and others:
            rest = el("details", el("summary", _("Other choices")), el("ol", others, class_="tg-choices"))
            return note("hint", el("ol", best, class_="tg-choices"), rest, data_hint=True)
        return note("hint", el("ol", choices, class_="tg-choices"), data_hint=True)


def _without_repeats(reason: Message, above: Message) -> Message:
    return sentences(*(part for part in parts_of(reason) if part not in parts_of(above)))
