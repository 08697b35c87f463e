"""Putting a draft together. Each change is stored as it is made."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tablegames.assignments.assignment import MAX_ITEMS, MAX_TITLE, Assignment, Item, Own, worth_of
from tablegames.assignments.checking import TOO_MANY_ITEMS
from tablegames.assignments.posing import idea_of, pose
from tablegames.classroom.set_work import SetWork
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.core.typed_text import checked_name
from tablegames_widgets.assignments.offers import offers, subjects
from tablegames_widgets.assignments.own_question import OWN_KINDS, OwnQuestion
from tablegames_widgets.runtime.controls import button, chosen, menu, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.assignments")
MODES: dict[bool, Words] = {False: _("Practice: hints and retries"), True: _("Test: one try, answers held back")}


def item_entry(assignment: Assignment, index: int, *actions: Node) -> Element:
    item = assignment.items[index]
    prompt = item.prompt if isinstance(item, Own) else pose(item, 0, assignment.without).prompt
    about = el(
        "span", idea_of(item), " · ", _.plural("One mark.", "{count} marks.", worth_of(item)), class_="tg-figure"
    )
    return el(
        "li",
        el("span", el("b", f"{index + 1}. "), el("span", prompt, class_="tg-typed"), el("br"), about),
        row(*actions) if actions else None,
    )


class Editor(Part):
    prefix = "edit:"
    own: OwnQuestion | None = None

    def __init__(self, panel: Panel, work: SetWork, identifier: str) -> None:
        self._games, self._work, self._id = panel.host.games, work, identifier
        self._subjects = subjects(self._games)
        self.enter_subject("0")

    def parts(self) -> list[Part]:
        return [self.own, self] if self.own else [self]

    def enter_title(self, value: str) -> None:
        self._change(title=checked_name(value, MAX_TITLE))

    def enter_mode(self, value: str) -> None:
        self._change(is_test=chosen(MODES, value))

    def enter_subject(self, value: str) -> None:
        self._subject = chosen(self._subjects, value)
        self._offers = offers(self._subject, self._games)
        self._offer = next(iter(self._offers))

    def enter_offer(self, value: str) -> None:
        self._offer = chosen(self._offers, value)

    def press_add(self) -> None:
        self._rearrange(lambda items: items.extend(self._offer))

    def press_new(self, kind: str) -> None:
        if kind in OWN_KINDS:
            self.own = OwnQuestion(OWN_KINDS[kind][0](), None)

    def press_change(self, number: str) -> None:
        items = assignment.items if (assignment := self._work.find(self._id)) else ()
        if isinstance(item := items[index := _index(number, items)], Own):
            self.own = OwnQuestion(item, index)

    def press_keep(self) -> None:
        if own := self.own:
            item, place = (
                own.checked(),
                slice(MAX_ITEMS, None) if own.index is None else slice(own.index, own.index + 1),
            )
            self._rearrange(lambda items: items.__setitem__(place, [item]))
            self.own = None

    def press_cancel(self) -> None:
        self.own = None

    def press_remove(self, number: str) -> None:
        self._rearrange(lambda items: items.pop(_index(number, items)))

    def press_raise(self, number: str) -> None:
        self._rearrange(lambda items: items.insert(max(0, (index := _index(number, items)) - 1), items.pop(index)))

    def draw(self, assignment: Assignment) -> Node:
        fields = [
            text_field("edit:title", _("Title"), assignment.title, MAX_TITLE),
            menu("edit:mode", _("Kind"), MODES, assignment.is_test),
        ]
        entries = [
            item_entry(assignment, index, *self._item_actions(item, index))
            for index, item in enumerate(assignment.items)
        ]
        ours = row(
            menu("edit:subject", _("Unit or game"), self._subjects, self._subject),
            menu("edit:offer", _("Exercise, stage or puzzle"), self._offers, self._offer),
            button("edit:add", _("Add")),
        )
        own = row(
            el("span", _("Add a question of your own:")),
            (button(f"edit:new:{kind}", label) for kind, (_type, label) in OWN_KINDS.items()),
        )
        return [
            el("div", fields, class_="tg-fields"),
            el("ol", entries, class_="tg-entries tg-items", data_turn=len(entries)) if entries else None,
            self.own.draw(with_hint=not assignment.is_test) if self.own else [ours, own],
        ]

    def _item_actions(self, item: Item, index: int) -> list[Node]:
        if self.own:
            return []
        number = index + 1
        return [
            button(f"edit:change:{index}", _("Edit"), aria_label=_("Edit question {number}", number=number))
            if isinstance(item, Own)
            else None,
            button(
                f"edit:raise:{index}", "↑", enabled=index > 0, aria_label=_("Move question {number} up", number=number)
            ),
            button(f"edit:remove:{index}", "✕", aria_label=_("Remove question {number}", number=number)),
        ]

    def _change(self, **changes: Any) -> None:
        self._work.edit(self._id, lambda assignment: replace(assignment, **changes))

    def _rearrange(self, change: Callable[[list[Item]], object]) -> None:
        def changed(assignment: Assignment) -> Assignment:
            change(items := list(assignment.items))
            if len(items) > MAX_ITEMS:
                raise BadInput(TOO_MANY_ITEMS)
            return replace(assignment, items=tuple(items))

        self._work.edit(self._id, changed)


def _index(number: str, items: Sequence[Item]) -> int:
    return whole_number(number, 0, len(items) - 1)
