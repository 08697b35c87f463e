"""Reads one row of a sheet of tallies, once its columns have their roles."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tablegames.classroom.entries import MAX_TRIALS, Entry, Measure
from tablegames.classroom.headings import COUNTED, Role, is_heading, vocabulary
from tablegames.classroom.sheets import Row, words_of
from tablegames.classroom.summary_rows import Figures
from tablegames.classroom.typed_results import read_result, read_results, tally_of
from tablegames.core.errors import BadInput, quoted
from tablegames.core.numbers import read_number, whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name

_ = Catalog("tablegames.classroom")
NO_RESULT = re.compile(r"(?i)[-–—.]*|#?n/?[ad]|null|none|nan|abs\.?|absent|away|ill|sick|ausente|falt[aó]|no vino|np")
UNITS = vocabulary("unit units unidad unidades count number n no text texto numero times veces")


class RowReader:
    def __init__(self, roles: Sequence[Role], headings: Row | None, measure: Measure) -> None:
        self.roles, self.headings, self.measure = roles, headings, measure
        # The results say more than a sum beside them does.
        ignored = {Role.TOTAL, Role.SQUARES} if Role.RESULTS in roles else set()
        self._counted = [column for column, role in enumerate(roles) if role in COUNTED - ignored]

    def is_exported(self) -> bool:
        return self.headings is not None and "exploration" in self.headings.cells

    def exported(self, row: Row, heading: str) -> str:
        """A cell that only our own export has."""
        cells = self.headings.cells if self.headings else []
        return row.cell(cells.index(heading)) if heading in cells else ""

    def name(self, row: Row) -> str:
        return " ".join(self._cells(row, Role.NAME))

    def has_result(self, row: Row) -> bool:
        return not all(NO_RESULT.fullmatch(row.cell(column)) for column in self._counted)

    def has_guess(self, row: Row) -> bool:
        return bool(self._cells(row, Role.GUESS))

    def is_units(self, row: Row) -> bool:
        """Whether it only says more about the headings."""
        if any(re.search(r"\d", row.cell(column)) for column in self._counted) or not self.has_result(row):
            return False
        name = self.name(row)
        return (
            not name or name[0] in "([" or set(words_of(name)) <= UNITS or all(map(is_heading, filter(None, row.cells)))
        )

    def overflows(self, row: Row) -> bool:
        """Whether a comma in a name or a number may have pushed its cells along."""
        if self.headings is None:
            return False
        headed = max(column for column, cell in enumerate(self.headings.cells) if cell) + 1
        spare = {column: cell for column, cell in enumerate(row.cells) if self.roles[column] == Role.UNUSED}
        return spare.get(headed, "").isdecimal() or any(
            cell for column, cell in spare.items() if column >= len(self.headings.cells)
        )

    def figures(self, row: Row) -> Figures:
        values = {}
        for column in self._counted:
            if cell := row.cell(column):
                with suppress(BadInput):
                    values[column] = sum(read_results(cell, self.measure)) if self.roles[column] == Role.RESULTS else 0
                with suppress(BadInput):
                    values[column] = values.get(column) or read_number(cell)
        leading = (cell for cell in row.cells[: min(self._counted)] if len(cell.split()) <= 2)
        name = self.name(row)
        return Figures(row.line, name, " ".join([name, *(leading if name else row.cells)]), values)

    def entry(self, row: Row, who: str) -> Entry:
        """The entry in a row. Raises `BadInput` if it cannot be read in just one way."""
        tally = self._tally(row) if self.has_result(row) else Tally()
        entry = Entry(who, checked_name(self.name(row), MAX_FULL_NAME), self._guess(row), batches=(tally,))
        self.measure.check(entry)
        return entry

    def _cells(self, row: Row, role: Role) -> list[str]:
        cells = (row.cell(column) for column, each in enumerate(self.roles) if each == role)
        return [cell for cell in cells if cell and (role == Role.NAME or not NO_RESULT.fullmatch(cell))]

    def _needed(self, row: Row, role: Role) -> str:
        if not (cells := self._cells(row, role)):
            raise BadInput(_("A number is missing."))
        return cells[0]

    def _trials(self, row: Row) -> int:
        return whole_number(self._needed(row, Role.TRIALS))

    def _tally(self, row: Row) -> Tally:
        if not self.measure.average:
            tally = self._chance(row)
        elif Role.RESULTS not in self.roles:
            total, squares = (read_number(self._needed(row, role)) for role in (Role.TOTAL, Role.SQUARES))
            tally = Tally(self._trials(row), total, squares)
        elif self.roles.count(Role.RESULTS) == 1:
            tally = tally_of(read_results(self._needed(row, Role.RESULTS), self.measure))
        else:
            tally = tally_of([read_result(cell, self.measure) for cell in self._cells(row, Role.RESULTS)])
        if self._cells(row, Role.TRIALS) and (stated := self._trials(row)) != tally.trials:
            problem = _("It states {stated} trials, but its results are of {found}.")
            raise BadInput(problem(stated=stated, found=tally.trials))
        return tally

    def _chance(self, row: Row) -> Tally:
        successes = self._count(self._needed(row, Role.SUCCESSES))
        if Role.TRIALS in self.roles and not self._cells(row, Role.FAILURES):
            return Tally(self._trials(row), successes, successes)
        return Tally(round(successes + self._count(self._needed(row, Role.FAILURES))), successes, successes)

    def _count(self, text: str) -> float:
        """Read a count.

        It is whole unless the question has ties, which are a half by hand and any share in our export.
        """
        with suppress(BadInput):
            return whole_number(text)
        number = read_number(text, 0, MAX_TRIALS)
        if self.measure.whole or not (self.is_exported() or (2 * number).is_integer()):
            raise BadInput(_("{text} is not a whole number: successes are a count, not a share.", text=quoted(text)))
        return number

    def _guess(self, row: Row) -> float | None:
        if not self.has_guess(row):
            return None
        text = self._needed(row, Role.GUESS)
        if self.measure.average:
            return read_number(text)
        percent = read_number(text.removesuffix("%"))
        heading = self.headings.cell(self.roles.index(Role.GUESS)) if self.headings else ""
        if 0 < percent <= 1 and "%" not in text + heading:
            raise BadInput(_("The guess {text} could be a share or a percentage. Write it with %.", text=quoted(text)))
        return percent / 100
