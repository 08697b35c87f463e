"""The entries of the current question: adding codes, removing one, and undoing either or an import."""

from tablegames.classroom import codes
from tablegames.classroom.edits import Edits, Kind, Step
from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.core.text import Catalog, Message, sentences
from tablegames_widgets.classroom.desk import DeskPart
from tablegames_widgets.classroom.pooling import tally_words
from tablegames_widgets.runtime.controls import button, row, text_area
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
MAX_PASTED = 20_000
UNDO: dict[Kind, Message] = {
    "import": _("Undo the import"),
    "codes": _("Undo adding the codes"),
    "removal": _("Put {name} back"),
}


def entries_are_in(count: int) -> Message:
    return _.plural("One entry is in.", "{count} entries are in.", count)


class HandIns(DeskPart):
    pasted = ""

    def enter_codes(self, value: str) -> None:
        self.pasted = value[:MAX_PASTED]

    def press_codes(self) -> None:
        if question := self.desk.question:
            added, older = Edits(self.class_file, question).add_codes(codes.read_codes(question, self.pasted))
            passed = _.plural(
                "One code is left out: a newer one from the same pupil is in.",
                "{count} codes are left out: newer ones from the same pupils are in.",
                older,
            )
            self.pasted = ""
            told = sentences(entries_are_in(added) if added else None, passed if older else None)
            self.panel.notify("info" if older else "good", told)

    def press_remove(self, who: str) -> None:
        if self.desk.question:
            Edits(self.class_file, self.desk.question).make("removal", {who: None})

    def press_undo(self) -> None:
        if self.desk.question and not Edits(self.class_file, self.desk.question).undo():
            self.panel.notify("info", _("That pupil has started again since, so the new entry stays."))
        else:
            self.panel.notify("good", _("That is undone."))

    def draw_codes(self) -> Element:
        typed = text_area("codes", _("Result codes, one on each line"), self.pasted, MAX_PASTED)
        return row(typed, button("codes", _("Add the codes")))

    def draw_entries(self, question: ClassQuestion) -> Node:
        steps = Edits(self.class_file, question).steps()
        rows = [self._entry(question, entry) for entry in self.desk.entries]
        return [
            self.notice,
            row(self._undo(steps[-1])) if steps else None,
            el("ul", rows, class_="tg-entries") if rows else None,
        ]

    def _undo(self, step: Step) -> Element:
        removed = next((entry.label for entry in step.before.values() if entry), "")
        return button("undo", UNDO[step.kind](name=removed), data_autofocus=True)

    def _entry(self, question: ClassQuestion, entry: Entry) -> Element:
        return el(
            "li",
            el("span", el("b", entry.label), ": ", tally_words(question.exploration, entry.tally)),
            button(f"remove:{entry.who}", _("Remove"), aria_label=_("Remove {name}", name=entry.label)),
            data_key=entry.who,
        )
