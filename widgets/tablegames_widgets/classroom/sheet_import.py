"""A file or pasted cells, shown as they are read before they count. Tallies and rosters both come in this way."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Generic, TypeVar

from tablegames.classroom.sheet_preview import SheetPreview, Verdict
from tablegames.classroom.sheets import MAX_BYTES
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames_widgets.classroom.desk import DeskPart
from tablegames_widgets.runtime.controls import button, chosen, file_button, menu, note, row, text_area
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
P = TypeVar("P", bound=SheetPreview)
HEADINGS_WITHIN = 20
SHOWN_LETTERS = 40
STATES = {
    "counted": _("Counted:"),
    "left out": _("Left out:"),
    "in doubt": _("Your choice:"),
    "unreadable": _("Cannot be read:"),
}


def column_letter(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def _shortened(text: str) -> str:
    return text if len(text) <= SHOWN_LETTERS else text[:SHOWN_LETTERS] + "…"


class SheetImport(DeskPart, Generic[P]):
    """Takes a sheet, and shows how it is read. A subclass gives `upload_file` and `press_confirm`."""

    prefix = "sheet:"
    title: Message
    pasted = ""
    preview: P | None = None

    def upload_file(self, data: bytes | str) -> None:
        raise NotImplementedError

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
            line = chosen(_heading_lines(preview), value)
            preview.use_headings(next((each for each in preview.rows if each.line == line), None))

    def enter_column(self, column: str, value: str) -> None:
        if preview := self.preview:
            preview.roles[whole_number(column, 0, len(preview.roles) - 1)] = chosen(preview.offered, value)

    def press_count(self, line: str) -> None:
        if self.preview:
            self.preview.counted[whole_number(line)] = True

    def press_leave(self, line: str) -> None:
        if self.preview:
            self.preview.counted[whole_number(line)] = False

    def press_cancel(self) -> None:
        self.preview = None

    def _draw_pasting(self, label: Words, read: Words) -> Element:
        return row(
            text_area("sheet:cells", label, self.pasted),
            button("sheet:paste", read),
            file_button("sheet:file", _("Load a CSV or XLSX file"), MAX_BYTES),
        )

    def _draw_preview(
        self,
        preview: P,
        verdicts: Sequence[Verdict],
        obstacle: Message | None,
        confirm: Words,
        *,
        choices: Node = None,
        result: Node = None,
    ) -> Element:
        columns = [column for column in range(len(preview.roles)) if any(each.cell(column) for each in preview.rows)]
        sheets, line = {name: name for name in preview.sheets}, preview.headings.line if preview.headings else 0
        menus = [
            menu("sheet:page", _("Sheet"), sheets, preview.sheet) if len(sheets) > 1 else None,
            menu("sheet:headings", _("Headings"), _heading_lines(preview), line),
        ]
        return el(
            "div",
            el("p", el("b", self.title), tabindex=-1, data_takes_focus=True),
            el("div", _column_menus(preview, columns), class_="tg-fields"),
            el("div", menus, choices, class_="tg-fields"),
            self._table(preview, verdicts, columns),
            note("hint", obstacle, data_obstacle=True) if obstacle else None,
            result,
            self.notice,
            row(
                button("sheet:confirm", confirm, primary=not obstacle, enabled=not obstacle),
                button("sheet:cancel", _("Cancel")),
            ),
            class_="tg-stack tg-preview",
            data_key="preview",
        )

    def _holds(self, verdict: Verdict) -> list[Words | None]:
        """What a row that counts has in it."""
        raise NotImplementedError

    def _table(self, preview: P, verdicts: Sequence[Verdict], columns: list[int]) -> Element:
        by_line = {each.row.line: each for each in verdicts}
        head: list[Words] = [_("Line"), *map(column_letter, columns), _("How it is read")]
        rows = []
        for each in preview.rows:
            cells = [el("td", _shortened(each.cell(at)), data_role=preview.roles[at].value) for at in columns]
            verdict = by_line.get(each.line)
            told = self._verdict(verdict) if verdict else _("Headings") if each == preview.headings else None
            line = el("th", each.line, scope="row")
            state = verdict.state if verdict else "unread"
            rows.append(el("tr", line, cells, el("td", el("div", told)), data_state=state, data_key=each.line))
        table = el("table", el("thead", el("tr", (el("th", each, scope="col") for each in head))), el("tbody", rows))
        return el("div", table, class_="tg-sheet", tabindex=0, role="group", aria_label=_("How it is read"))

    def _verdict(self, verdict: Verdict) -> Node:
        line, held = verdict.row.line, self._holds(verdict) if verdict.state == "counted" else []
        count = button(f"sheet:count:{line}", _("Count it"), aria_label=_("Count it: line {line}", line=line))
        leave = button(f"sheet:leave:{line}", _("Leave it out"), aria_label=_("Leave it out: line {line}", line=line))
        return [
            el("span", el("b", STATES[verdict.state]), " ", sentences(*held, verdict.reason)),
            count if verdict.entry and verdict.state != "counted" else None,
            leave if verdict.state != "left out" else None,
        ]


def _heading_lines(preview: SheetPreview) -> dict[int, Words]:
    rows = [*preview.rows[:HEADINGS_WITHIN], *([preview.headings] if preview.headings else [])]
    return {0: _("There are none"), **{each.line: _("Line {line}", line=each.line) for each in rows}}


def _column_menus(preview: SheetPreview, columns: list[int]) -> list[Element]:
    menus = []
    for column in columns:
        heading, letter = _shortened(preview.headings.cell(column) if preview.headings else ""), column_letter(column)
        label = (
            verbatim("{letter}: {text}", letter=letter, text=heading)
            if heading
            else _("Column {letter}", letter=letter)
        )
        menus.append(menu(f"sheet:column:{column}", label, preview.offered, preview.roles[column]))
    return menus
