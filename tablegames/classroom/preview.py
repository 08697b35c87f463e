"""A sheet of tallies before it counts: what each column and row is taken for, and the pool that would result."""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tablegames.classroom.entries import MAX_PUPILS, TOO_MANY_ENTRIES, ClassQuestion, Entry, Measure, pooled
from tablegames.classroom.export import source_of
from tablegames.classroom.headings import (
    AVERAGE_ROLES,
    CHANCE_ROLES,
    COUNTED,
    Role,
    find_headings,
    guess_roles,
    is_heading,
    missing_role,
)
from tablegames.classroom.sheet_preview import SheetPreview, Verdict, first_doubt
from tablegames.classroom.sheets import Row, at_line, read_sheets
from tablegames.classroom.summary_rows import Summary, find_summaries
from tablegames.classroom.tally_rows import RowReader
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import LANGUAGES, Catalog, Message, render

_ = Catalog("tablegames.classroom")
NAMELESS = "file:#"


@dataclass(frozen=True)
class Destination:
    question: ClassQuestion
    entries: Sequence[Entry]
    class_tag: str


@dataclass(frozen=True)
class Reading:
    verdicts: list[Verdict]
    entries: list[Entry]
    earlier_nameless: list[Entry]
    """Rows without a name from other sheets, which this one may be correcting."""
    changes: dict[str, Entry | None]
    """What confirming would do. None removes an entry."""
    obstacle: Message | None
    """The first thing that holds up the import."""


class Preview(SheetPreview):
    def __init__(self, data: bytes | str, measure: Measure) -> None:
        self.measure, self.sheets = measure, read_sheets(data, is_heading)
        self.offered = AVERAGE_ROLES if measure.average else CHANCE_ROLES
        self.adds_up_names = False
        self.replaces_nameless: bool | None = None
        self.likely_sheets = [name for name, rows in self.sheets.items() if self._has_tallies(rows)]
        self.use_sheet((self.likely_sheets or list(self.sheets))[0])

    def read(self, into: Destination | None = None) -> Reading:
        if missing := missing_role(self.roles, average=self.measure.average):
            return Reading([], [], [], {}, at_line((self.headings or self.rows[0]).line, missing))
        verdicts, entries = self._gathered(self._verdicts(into))
        changes: dict[str, Entry | None] = dict(entries)
        present = into.entries if into else []
        nameless = [each for each in present if each.who.startswith(NAMELESS) and each.who not in entries]
        earlier = nameless if any(who.startswith(NAMELESS) for who in entries) else []
        changes |= dict.fromkeys(each.who for each in earlier if self.replaces_nameless)
        after = {each.who: each for each in present} | changes
        obstacle = None
        if doubt := first_doubt(verdicts):
            obstacle = doubt
        elif not entries:
            last = verdicts[-1] if verdicts else Verdict(self.rows[0], "left out")
            obstacle = at_line(last.row.line, last.reason or _("There are headings, but no results under them."))
        elif sum(each is not None for each in after.values()) > MAX_PUPILS:
            obstacle = TOO_MANY_ENTRIES
        elif earlier and self.replaces_nameless is None:
            obstacle = _("Rows without a name were loaded before. Say whether these replace them or add to them.")
        return Reading(verdicts, list(entries.values()), earlier, changes, obstacle)

    def _find_headings(self, rows: Sequence[Row]) -> Row | None:
        return find_headings(rows, average=self.measure.average)

    def _guess_roles(self, headings: Row | None, rows: Sequence[Row]) -> list[Role]:
        return guess_roles(headings, rows, average=self.measure.average)

    def _has_tallies(self, rows: Sequence[Row]) -> bool:
        return bool(COUNTED & set(self._guess_roles(self._find_headings(rows), rows)))

    def _verdicts(self, into: Destination | None) -> list[Verdict]:
        reader, top = RowReader(self.roles, self.headings, self.measure), self.headings.line if self.headings else 0
        rows = [row for row in self.rows if row.line != top]
        aside = {row.line: reason for row in rows if (reason := self._set_aside(row, reader, into))}
        tallies = [
            row for row in rows if self.counted.get(row.line, row.line not in aside or not aside[row.line].certain)
        ]
        if not reader.is_exported():
            judged = [row for row in rows if row.line not in aside or row in tallies]
            aside = find_summaries([reader.figures(row) for row in judged if row.line > top]) | aside
        digest = f"{zlib.crc32(repr([row.cells for row in tallies]).encode(errors='replace')):x}"
        verdicts = []
        for place, row in enumerate(rows):
            source, name = reader.exported(row, "source"), " ".join(reader.name(row).casefold().split())
            nameless = f"{NAMELESS}{digest}-{place}"
            who = source if re.fullmatch("(code|file):.{1,200}", source) else f"file:{name}" if name else nameless
            verdicts.append(self._verdict(row, reader, who, aside.get(row.line), into))
        return verdicts

    def _set_aside(self, row: Row, reader: RowReader, into: Destination | None) -> Summary | None:
        """Why a row is no pupil's result, whatever the other rows hold."""
        if headings := self.headings:
            if row.line < headings.line:
                full = sum(map(bool, row.cells)) == sum(map(bool, headings.cells)) > 2
                return Summary(_("It is above the headings."), not (full and len(reader.figures(row).values) > 1))
            first = self.rows[self.rows.index(headings) + 1]
            if row.cells == headings.cells or (row == first and reader.is_units(row)):
                return Summary(_("It belongs to the headings."), True)
        if other := self._other_question(row, reader, into):
            return other
        if not reader.has_result(row) and not reader.has_guess(row):
            name = reader.name(row)
            return Summary(_("{name} has no result.", name=quoted(name)) if name else _("It has no result."), True)
        if reader.overflows(row):
            return Summary(
                _("It has more cells than there are headings. Is there a comma in a name or a number?"), False
            )
        return None

    def _other_question(self, row: Row, reader: RowReader, into: Destination | None) -> Summary | None:
        if into and reader.is_exported():
            asked = into.question
            given = [re.sub(r"\s", "", reader.exported(row, each)) for each in ("game", "exploration", "settings")]
            wanted = [asked.game, asked.exploration.id, json.dumps(asked.exploration.settings()).replace(" ", "")]
            other = _("It answers another question, or the same one with other settings.")
            return Summary(other, True) if given != wanted else None
        if headings := self.headings:
            for column, heading in enumerate(headings.cells):
                if heading.casefold() in ("question", "pregunta", "exploration", "settings"):
                    first = next((each for each in self.rows if each.line > headings.line and each.cell(column)), row)
                    if row.cell(column) not in ("", first.cell(column)):
                        return Summary(_("The sheet holds more than one question. Keep the rows of one."), False)
        return None

    def _verdict(
        self, row: Row, reader: RowReader, who: str, aside: Summary | None, into: Destination | None
    ) -> Verdict:
        entry, fault = None, None
        try:
            entry = reader.entry(row, who)
        except BadInput as error:
            fault = error.message
        if entry and not entry.trials and entry.guess is None:
            entry, aside = None, aside or Summary(_("It has no result."), True)
        aside = aside or (_already_in(entry, reader.is_exported(), into) if entry and into else None)
        decided = self.counted.get(row.line)
        if decided is False:
            return Verdict(row, "left out", aside.reason if aside else fault or _("You left it out."), entry)
        if aside and not (decided and entry):
            state: Literal["left out", "in doubt"] = "left out" if aside.certain else "in doubt"
            return Verdict(row, state, aside.reason, entry)
        if entry is None:
            return Verdict(row, "unreadable", fault)
        earlier = next((each for each in into.entries if each.who == who), None) if into else None
        return Verdict(row, "counted", _("It replaces an earlier entry.") if earlier else None, entry)

    def _gathered(self, verdicts: list[Verdict]) -> tuple[list[Verdict], dict[str, Entry]]:
        """Gather the counted rows into entries. Rows with the same name are one, if the teacher says so."""
        entries: dict[str, Entry] = {}
        for index, verdict in enumerate(verdicts):
            if verdict.state != "counted" or not (entry := verdict.entry):
                continue
            try:
                if same := entries.get(entry.who):
                    if not (self.adds_up_names or self.counted.get(verdict.row.line)):
                        raise BadInput(
                            _("{name} is there twice. Add the rows up, or leave one out.", name=quoted(entry.name))
                        )
                    guess = entry.guess if same.guess is None else same.guess
                    entry = replace(same, guess=guess, batches=(pooled([same.tally, entry.tally]),))
                    self.measure.check(entry)
                entries[entry.who] = entry
            except BadInput as error:
                verdicts[index] = replace(verdict, state="in doubt", reason=error.message)
        return verdicts, entries


def _already_in(entry: Entry, exported: bool, into: Destination) -> Summary | None:
    """Why an entry seems to be in the class already, if it does. It then counts only if the teacher says so."""
    for other in into.entries:
        if other.kind == "file":
            continue
        if source_of(other, into.question, into.class_tag) == entry.who:
            return Summary(_("The class has this entry already."), True)
        labels = {render(other.label, language).casefold() for language in LANGUAGES}
        if other.trials and entry.who.removeprefix("file:") in labels:
            if exported and other.trials == entry.trials:
                return Summary(_("The class has this entry already."), True)
            return Summary(_("{name} has handed in results already. Are these more?", name=quoted(entry.name)), False)
    return None
