"""A list of pupils' names, from a CSV or XLSX file or from pasted text."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablegames.classroom import roster_headings
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import MAX_PUPILS, Entry
from tablegames.classroom.headings import Role, vocabulary
from tablegames.classroom.places import Person
from tablegames.classroom.sheet_preview import SheetPreview, Verdict, first_doubt
from tablegames.classroom.sheets import Row, at_line, read_sheets, words_of
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name

_ = Catalog("tablegames.classroom")
NO_NAMES = vocabulary(
    "class list roster register year grade group teacher school term report total totals subtotal average count "
    "printed "
    "generated exported source note notes clase lista listado curso grupo docente profesor profesora tutor tutora "
    "colegio instituto informe recuento impreso generado exportado fuente nota notas"
)
"""Words of titles and footers."""
ALREADY = _("This pupil is on the roster already.")


class RosterReading(NamedTuple):
    verdicts: list[Verdict]
    names: list[str]
    obstacle: Message | None


class RosterPreview(SheetPreview):
    def __init__(self, data: bytes | str) -> None:
        self.offered = {Role.UNUSED: _("Not used"), Role.NAME: _("Name"), Role.SURNAME: _("Surname")}
        sheets = read_sheets(data, roster_headings.is_heading)
        self.sheets = {name: _one_to_a_row(rows) for name, rows in sheets.items()}
        self.likely_sheets = [name for name, rows in self.sheets.items() if self._find_headings(rows)] or list(sheets)
        # Text has one sheet, with no name. There, "García, Ana" is one name and keeps its comma.
        self._has_commas = "" in sheets and b", " in (
            data if isinstance(data, bytes) else data.encode(errors="replace")
        )
        self.use_sheet(self.likely_sheets[0])

    def read(self, present: Sequence[Person]) -> RosterReading:
        if not {Role.NAME, Role.SURNAME} & set(self.roles):
            missing = _("Which column holds the names? Choose it, or head it “name”.")
            return RosterReading([], [], at_line((self.headings or self.rows[0]).line, missing))
        listed, met = {each.name.casefold() for each in present if each.listed}, Counter[str]()
        starts = [words_of(self._name(row)[:MAX_FULL_NAME])[:1] for row in self.rows]
        verdicts = [self._verdict(row, listed, met, starts) for row in self.rows if row != self.headings]
        names = [each.entry.name for each in verdicts if each.entry and each.state == "counted"]
        obstacle = first_doubt(verdicts)
        if not met and not obstacle:
            obstacle = at_line(self.rows[-1].line, _("There are no names here."))
        elif len(names) + sum(bool(each.name) for each in present) > MAX_PUPILS:
            obstacle = _("A class may have {limit} pupils at most.", limit=MAX_PUPILS)
        return RosterReading(verdicts, names, obstacle)

    def _verdict(self, row: Row, listed: set[str], met: Counter[str], starts: list[list[str]]) -> Verdict:
        """Judge one row. `met` counts the names so far, and a second pupil with one name gets a number."""
        chosen = self.counted.get(row.line)
        try:
            name = checked_name(self._name(row), MAX_FULL_NAME)
        except BadInput as error:
            return Verdict(row, "left out" if chosen is False else "unreadable", error.message)
        if not re.search(r"\w", name):
            return Verdict(row, "left out", _("It has no name."))
        if (aside := self._set_aside(row, name, starts)) and chosen is None:
            return aside
        if chosen is False:
            return Verdict(row, "left out", None, Entry("", name))
        met[name.casefold()] += 1
        times = met[name.casefold()]
        entry = Entry("", f"{name} ({times})" if times > 1 else name)
        if entry.name.casefold() in listed:
            return Verdict(row, "left out", ALREADY)
        if times > 1 and chosen is None:
            return Verdict(
                row,
                "in doubt",
                _("{name} is listed twice. If they are two pupils, add an initial.", name=quoted(name)),
                entry,
            )
        return Verdict(row, "counted", None, entry)

    def _name(self, row: Row) -> str:
        parts = (
            row.cell(at) for role in (Role.NAME, Role.SURNAME) for at, each in enumerate(self.roles) if each == role
        )
        return (", " if self._has_commas and not self.headings else " ").join(filter(None, parts))

    def _set_aside(self, row: Row, name: str, starts: list[list[str]]) -> Verdict | None:
        """The verdict on a row that is no pupil, or may not be. `starts` has the first word of every row's name."""
        entry, words = Entry("", name), words_of(name)
        if self.headings and (row.line < self.headings.line or row.cells == self.headings.cells):
            return Verdict(row, "left out", _("It is a title or a heading."), entry)
        # In a list of Group 1, Group 2 and so on, those are the names.
        if NO_NAMES.intersection(words) and 2 * starts.count(words[:1]) <= len(starts):
            sure = words[0] in NO_NAMES and all(
                word in NO_NAMES or word in roster_headings.PUPILS or word.isdecimal() or len(word) < 3
                for word in words
            )
            return Verdict(row, "left out" if sure else "in doubt", _("It looks like a title or a total."), entry)
        if name[0].isdecimal() and 2 * sum(start[0].isdecimal() for start in starts if start) <= len(starts):
            return Verdict(row, "in doubt", _("It may not be a pupil's name."), entry)
        return None

    def _find_headings(self, rows: Sequence[Row]) -> Row | None:
        return roster_headings.find_headings(rows)

    def _guess_roles(self, headings: Row | None, rows: Sequence[Row]) -> list[Role]:
        return roster_headings.guess_roles(headings, rows)


def add_names(class_file: ClassFile, reading: RosterReading) -> list[Person]:
    """Add a roster's names to the class: all of them, or none."""
    if reading.obstacle:
        raise BadInput(reading.obstacle)
    with class_file.writing():
        return [class_file.places.person(class_file.places.add(name, listed=True)) for name in reading.names]


def _one_to_a_row(rows: list[Row]) -> list[Row]:
    """Turn a single line of three names or more into a row for each."""
    cells = [cell for cell in rows[0].cells if cell]
    if len(rows) == 1 and len(cells) > 2 and not roster_headings.names_a_column(rows[0]):
        return [Row(number, [cell]) for number, cell in enumerate(cells, start=1)]
    return rows
