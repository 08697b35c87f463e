"""The form for one of the teacher's own questions."""

from msgspec.structs import replace

from tablegames.assignments.assignment import (
    MAX_PROMPT,
    MAX_TITLE,
    MAX_WORTH,
    ChoiceItem,
    Item,
    NumberItem,
    Own,
    WrittenItem,
)
from tablegames.assignments.checking import MAX_CHOICE, checked_item
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.runtime.controls import button, chosen, menu, number_field, row, text_area, text_field
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.assignments")
OWN_KINDS: dict[str, tuple[type[ChoiceItem | NumberItem | WrittenItem], Message]] = {
    "choice": (ChoiceItem, _("A choice")),
    "number": (NumberItem, _("A number")),
    "written": (WrittenItem, _("A written reason")),
}
TEXTS = ("prompt", "hint", "idea", "answer", "within")


class OwnQuestion(Part):
    prefix = "own:"

    def __init__(self, item: Own, index: int | None) -> None:
        """`index` is its place in the assignment, or None for a new one."""
        self.item, self.index, self._worth = item, index, str(item.worth)

    def enter_text(self, name: str, value: str) -> None:
        if name in TEXTS and hasattr(self.item, name):
            self.item = replace(self.item, **{name: value})

    def enter_worth(self, value: str) -> None:
        self._worth = value

    def enter_choices(self, value: str) -> None:
        if isinstance(item := self.item, ChoiceItem):
            choices = tuple(filter(None, map(str.strip, value.splitlines())))
            # The right one is known by its words, so that adding a line above it does not move the mark.
            right = None if item.right is None else item.choices[item.right]
            self.item = replace(item, choices=choices, right=choices.index(right) if right in choices else None)

    def enter_right(self, value: str) -> None:
        if isinstance(self.item, ChoiceItem):
            self.item = replace(self.item, right=chosen(_offers(self.item), value))

    def checked(self) -> Item:
        return checked_item(replace(self.item, worth=whole_number(self._worth, 1, MAX_WORTH)))

    def draw(self, *, with_hint: bool) -> Element:
        item = self.item
        title = next((label for kind, label in OWN_KINDS.values() if isinstance(item, kind)), _("A position"))
        more = [
            number_field("own:worth", _("Marks"), self._worth),
            text_field("own:text:idea", _("The idea, for the markbook (optional)"), item.idea, MAX_TITLE),
            text_field("own:text:hint", _("A hint (optional)"), item.hint, MAX_PROMPT) if with_hint else None,
        ]
        actions = row(button("edit:keep", _("Keep the question"), primary=True), button("edit:cancel", _("Cancel")))
        prompt = text_area("own:text:prompt", _("The question"), item.prompt, MAX_PROMPT, rows=3, prose=True)
        return el(
            "fieldset",
            el("legend", title),
            prompt,
            self._key(),
            el("div", more, class_="tg-fields"),
            actions,
            class_="tg-own",
            data_key="own",
        )

    def _key(self) -> Node:
        item = self.item
        if isinstance(item, ChoiceItem):
            listed = text_area(
                "own:choices", _("The choices, one on each line"), "\n".join(item.choices), rows=4, prose=True
            )
            return [listed, menu("own:right", _("The right one"), _offers(item), item.right)]
        if not isinstance(item, NumberItem):
            return None
        fields = [
            text_field("own:text:answer", _("The right answer"), item.answer, MAX_CHOICE),
            text_field("own:text:within", _("Accept anything within (optional)"), item.within, MAX_CHOICE),
        ]
        varied = _("To give pupils different numbers, write {range} in the question, and an answer such as {answer}.")
        return [
            el("div", fields, class_="tg-fields"),
            el("p", varied(range="{n: 2-6}", answer="1 - (5/6)^{n}"), class_="tg-figure"),
        ]


def _offers(item: ChoiceItem) -> dict[int | None, Words]:
    return {None: _("Choose…"), **{index: choice[:60] for index, choice in enumerate(item.choices[:20])}}
