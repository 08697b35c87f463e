"""Tallies from a file or from pasted cells, shown as they are read before they count."""

from string import ascii_uppercase

from tablegames.classroom.edits import Edits
from tablegames.classroom.entries import ClassQuestion, Measure
from tablegames.classroom.headings import AVERAGE_ROLES, CHANCE_ROLES, Role
from tablegames.classroom.preview import Destination, Preview, Reading, Verdict
from tablegames.classroom.sheets import MAX_BYTES
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames_widgets.classroom.desk import DeskPart
from tablegames_widgets.classroom.hand_ins import entries_are_in
from tablegames_widgets.classroom.pooling import pool_line, tally_words
from tablegames_widgets.runtime.controls import button, checkbox, chosen, field, file_button, menu, note, row
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
HEADINGS_WITHIN = 20
SHOWN_LETTERS = 40
STATES = {
    "counted": _("Counted:"),
    "left out": _("Left out:"),
    "in doubt": _("Your choice:"),
    "unreadable": _("Cannot be read:"),
}
NAMELESS: dict[bool | None, Words] = {None: _("Choose…"), True: _("Replace them"), False: _("Add to them")}


def column_letter(column: int) -> str:
    """As a spreadsheet names it."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def _shortened(text: str) -> str:
    return text if len(text) <= SHOWN_LETTERS else text[:SHOWN_LETTERS] + "…"


class Importing(DeskPart):
    prefix = "sheet:"
    pasted = ""
    preview: Preview | None = None
    _question_id = 0
    _read: tuple[object, Reading] | None = None

    def follow(self) -> None:
        """A preview belongs to the question that it was opened under."""
        if self.desk.question is None or self.desk.question.id != self._question_id:
            self.preview = None

    def upload_file(self, data: bytes | str) -> None:
        if question := self.desk.question:
            self.preview, self._question_id = Preview(data, Measure.of(question.exploration)), question.id
            self.panel.say(_("Check the tallies before they count"))

    def enter_cells(self, value: str) -> None:
        self.pasted = value[: MAX_BYTES + 1]

    def press_paste(self) -> None:
        if not self.pasted.strip():
            raise BadInput(_("Copy some cells in your spreadsheet, and paste them here first."))
        self.upload_file(self.pasted)

    def enter_page(self, value: str) -> None:
        if self.preview:
            self.preview.use_sheet(chosen({name: name for name in self.preview.sheets}, value))

    def enter_headings(self, value: str) -> None:
        if preview := self.preview:
            line = chosen(self._heading_lines(preview), value)
            preview.use_headings(next((each for each in preview.rows if each.line == line), None))

    def enter_column(self, column: str, value: str) -> None:
        if preview := self.preview:
            preview.roles[whole_number(column, 0, len(preview.roles) - 1)] = chosen(self._roles(preview), value)

    def enter_names(self, value: str) -> None:
        if self.preview:
            self.preview.adds_up_names = value == "true"

    def enter_nameless(self, value: str) -> None:
        if self.preview:
            self.preview.replaces_nameless = chosen(NAMELESS, value)

    def press_count(self, line: str) -> None:
        if self.preview:
            self.preview.counted[whole_number(line)] = True

    def press_leave(self, line: str) -> None:
        if self.preview:
            self.preview.counted[whole_number(line)] = False

    def press_cancel(self) -> None:
        self.preview = None

    def press_confirm(self) -> None:
        if self.preview and (question := self.desk.question):
            reading = self._reading(self.preview, question)
            if reading.obstacle:
                raise BadInput(reading.obstacle)
            Edits(self.class_file, question).make("import", reading.changes)
            self.preview, self.pasted = None, ""
            self.panel.notify("good", entries_are_in(len(reading.entries)))

    def draw(self, question: ClassQuestion) -> Node:
        if self.preview:
            return self._draw_preview(self.preview, question)
        box = el("textarea", self.pasted, name="sheet:cells", rows=2, spellcheck="false")
        pasting = row(
            field(_("Cells pasted from a spreadsheet"), box, name="sheet:cells", wide=True),
            button("sheet:paste", _("Read the cells")),
            file_button("sheet:file", _("Load a CSV or XLSX file"), MAX_BYTES),
        )
        return [pasting, self.notice]

    def _reading(self, preview: Preview, question: ClassQuestion) -> Reading:
        """The page is drawn every second, and mostly nothing has changed."""
        chosen_so = preview.sheet, preview.headings, [*preview.roles], {**preview.counted}
        state = preview, chosen_so, preview.adds_up_names, preview.replaces_nameless, self.desk.entries
        if self._read is None or self._read[0] != state:
            self._read = state, preview.read(Destination(question, self.desk.entries, self.class_file.tag))
        return self._read[1]

    def _draw_preview(self, preview: Preview, question: ClassQuestion) -> Element:
        reading = self._reading(preview, question)
        columns = [column for column in range(len(preview.roles)) if any(each.cell(column) for each in preview.rows)]
        after = {entry.who: entry for entry in self.desk.entries} | reading.changes
        pool = pool_line(question.exploration, [entry for entry in after.values() if entry], "preview")
        confirm = _.plural("Count this entry", "Count these {count} entries", len(reading.entries))
        ready = reading.obstacle is None
        return el(
            "div",
            el("p", el("b", _("Check the tallies before they count")), tabindex=-1, data_takes_focus=True),
            el("div", self._column_menus(preview, columns), class_="tg-fields"),
            el("div", self._choices(preview, reading), class_="tg-fields"),
            self._table(preview, reading, columns, question),
            note("hint", reading.obstacle, data_obstacle=True) if reading.obstacle else None,
            [el("p", _("The class's pool would then be:")), pool] if reading.entries and pool else None,
            self.notice,
            row(
                button("sheet:confirm", confirm if ready else _("Count the entries"), primary=ready, enabled=ready),
                button("sheet:cancel", _("Cancel")),
            ),
            class_="tg-stack tg-preview",
            data_key="preview",
        )

    def _roles(self, preview: Preview) -> dict[Role, Message]:
        return AVERAGE_ROLES if preview.measure.average else CHANCE_ROLES

    def _heading_lines(self, preview: Preview) -> dict[int, Words]:
        rows = [*preview.rows[:HEADINGS_WITHIN], *([preview.headings] if preview.headings else [])]
        return {0: _("There are none"), **{each.line: _("Line {line}", line=each.line) for each in rows}}

    def _column_menus(self, preview: Preview, columns: list[int]) -> list[Element]:
        menus = []
        for column in columns:
            heading = _shortened(preview.headings.cell(column) if preview.headings else "")
            letter = column_letter(column)
            label = (
                verbatim("{letter}: {text}", letter=letter, text=heading)
                if heading
                else _("Column {letter}", letter=letter)
            )
            menus.append(menu(f"sheet:column:{column}", label, self._roles(preview), preview.roles[column]))
        return menus

    def _choices(self, preview: Preview, reading: Reading) -> Node:
        sheets, line = {name: name for name in preview.sheets}, preview.headings.line if preview.headings else 0
        senders = [each.entry.who for each in reading.verdicts if each.entry and each.state != "left out"]
        earlier = _("Rows without a name loaded before: {count}", count=len(reading.earlier_nameless))
        adding_up = checkbox("sheet:names", _("Add up rows with the same name"), preview.adds_up_names)
        return [
            menu("sheet:page", _("Sheet"), sheets, preview.sheet) if len(sheets) > 1 else None,
            menu("sheet:headings", _("Headings"), self._heading_lines(preview), line),
            menu("sheet:nameless", earlier, NAMELESS, preview.replaces_nameless) if reading.earlier_nameless else None,
            adding_up if len(set(senders)) < len(senders) else None,
        ]

    def _table(self, preview: Preview, reading: Reading, columns: list[int], question: ClassQuestion) -> Element:
        verdicts = {each.row.line: each for each in reading.verdicts}
        head: list[Words] = [_("Line"), *map(column_letter, columns), _("How it is read")]
        rows = []
        for each in preview.rows:
            cells = [el("td", _shortened(each.cell(at)), data_role=preview.roles[at].value) for at in columns]
            verdict = verdicts.get(each.line)
            told = self._verdict(verdict, question) if verdict else _("Headings") if each == preview.headings else None
            line = el("th", each.line, scope="row")
            state = verdict.state if verdict else "unread"
            rows.append(el("tr", line, cells, el("td", el("div", told)), data_state=state, data_key=each.line))
        table = el("table", el("thead", el("tr", (el("th", each, scope="col") for each in head))), el("tbody", rows))
        return el("div", table, class_="tg-sheet", tabindex=0, role="group", aria_label=_("How it is read"))

    def _verdict(self, verdict: Verdict, question: ClassQuestion) -> Node:
        entry, line, exploration = verdict.entry, verdict.row.line, question.exploration
        read: list[Words | None] = [verdict.reason]
        if entry and verdict.state == "counted":
            guess = None if entry.guess is None else _("Guess: {amount}.", amount=exploration.amount(entry.guess))
            read = [verbatim("{words}.", words=tally_words(exploration, entry.tally)), guess, verdict.reason]
        count = button(f"sheet:count:{line}", _("Count it"), aria_label=_("Count it: line {line}", line=line))
        leave = button(f"sheet:leave:{line}", _("Leave it out"), aria_label=_("Leave it out: line {line}", line=line))
        return [
            el("span", el("b", STATES[verdict.state]), " ", sentences(*read)),
            count if entry and verdict.state != "counted" else None,
            leave if verdict.state != "left out" else None,
        ]
