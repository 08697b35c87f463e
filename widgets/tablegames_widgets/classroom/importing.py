"""Tallies from a file or from pasted cells."""

from tablegames.classroom.edits import Edits
from tablegames.classroom.entries import ClassQuestion, Measure
from tablegames.classroom.preview import Destination, Preview, Reading
from tablegames.classroom.sheet_preview import Verdict
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Words, verbatim
from tablegames_widgets.classroom.hand_ins import entries_are_in
from tablegames_widgets.classroom.pooling import pool_line, tally_words
from tablegames_widgets.classroom.sheet_import import SheetImport
from tablegames_widgets.runtime.controls import checkbox, chosen, menu
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.classroom")
NAMELESS: dict[bool | None, Words] = {None: _("Choose…"), True: _("Replace them"), False: _("Add to them")}


class Importing(SheetImport[Preview]):
    title = _("Check the tallies before they count")
    _question_id = 0
    _read: tuple[object, Reading] | None = None

    def follow(self) -> None:
        """Close a preview that was opened under another question."""
        if self.desk.question is None or self.desk.question.id != self._question_id:
            self.preview = None

    def upload_file(self, data: bytes | str) -> None:
        if question := self.desk.question:
            self.preview, self._question_id = Preview(data, Measure.of(question.exploration)), question.id
            self.panel.say(self.title)

    def enter_names(self, value: str) -> None:
        if self.preview:
            self.preview.adds_up_names = value == "true"

    def enter_nameless(self, value: str) -> None:
        if self.preview:
            self.preview.replaces_nameless = chosen(NAMELESS, value)

    def press_confirm(self) -> None:
        if self.preview and (question := self.desk.question):
            reading = self._reading(self.preview, question)
            if reading.obstacle:
                raise BadInput(reading.obstacle)
            Edits(self.class_file, question).make("import", reading.changes)
            self.preview, self.pasted = None, ""
            self.panel.notify("good", entries_are_in(len(reading.entries)))

    def draw(self) -> Node:
        preview, question = self.preview, self.desk.question
        if preview is None or question is None:
            return [self._draw_pasting(_("Cells pasted from a spreadsheet"), _("Read the cells")), self.notice]
        reading = self._reading(preview, question)
        after = {entry.who: entry for entry in self.desk.entries} | reading.changes
        pool = pool_line(question.exploration, [entry for entry in after.values() if entry], "preview")
        confirm = _.plural("Count this entry", "Count these {count} entries", len(reading.entries))
        return self._draw_preview(
            preview,
            reading.verdicts,
            reading.obstacle,
            _("Count the entries") if reading.obstacle else confirm,
            choices=self._choices(preview, reading),
            result=[el("p", _("The class's pool would then be:")), pool] if reading.entries and pool else None,
        )

    def _reading(self, preview: Preview, question: ClassQuestion) -> Reading:
        """The preview's reading. It is kept until something changes, since the page is drawn every second."""
        chosen_so = preview.sheet, preview.headings, [*preview.roles], {**preview.counted}
        state = preview, chosen_so, preview.adds_up_names, preview.replaces_nameless, self.desk.entries
        if self._read is None or self._read[0] != state:
            self._read = state, preview.read(Destination(question, self.desk.entries, self.class_file.tag))
        return self._read[1]

    def _choices(self, preview: Preview, reading: Reading) -> Node:
        senders = [each.entry.who for each in reading.verdicts if each.entry and each.state != "left out"]
        earlier = _("Rows without a name loaded before: {count}", count=len(reading.earlier_nameless))
        adding_up = checkbox("sheet:names", _("Add up rows with the same name"), preview.adds_up_names)
        return [
            menu("sheet:nameless", earlier, NAMELESS, preview.replaces_nameless) if reading.earlier_nameless else None,
            adding_up if len(set(senders)) < len(senders) else None,
        ]

    def _holds(self, verdict: Verdict) -> list[Words | None]:
        if not (entry := verdict.entry) or not self.desk.question:
            return []
        exploration = self.desk.question.exploration
        guess = None if entry.guess is None else _("Guess: {amount}.", amount=exploration.amount(entry.guess))
        return [verbatim("{words}.", words=tally_words(exploration, entry.tally)), guess]
