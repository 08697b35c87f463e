"""Rows of text from a CSV file, an XLSX file or pasted cells, and rows written so that a spreadsheet runs nothing."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE, decode, too_large
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.classroom")
MAX_BYTES = MEGABYTE // 5
MAX_UNPACKED = 5 * MEGABYTE
MAX_ROWS = 1000
MAX_COLUMNS = 120
DELIMITERS = ";\t,|"
LONGEST_HEADINGS = 1000
FORMULA_STARTS = ("=", "+", "-", "@")
ZIP_START, OLD_EXCEL_START = b"PK\3\4", b"\xd0\xcf\x11\xe0"
NOT_XLSX = _("This file is damaged, or is not CSV or XLSX. Save it as one of those, or paste its cells.")
TOO_MANY_CELLS = _("A sheet may have {rows} rows and {columns} columns at most.", rows=MAX_ROWS, columns=MAX_COLUMNS)
Cell = str | float | None


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def at_line(line: int, cause: Message) -> Message:
    return _("Line {line}: {cause}", line=line, cause=cause)


def words_of(text: str) -> list[str]:
    """A cell's words and numbers, in lower case and without accents or punctuation.

    >>> words_of("Nº de ÉXITOS_2")
    ['no', 'de', 'exitos', '2']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    letters = (each for each in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[^\W\d_]+|\d+", "".join(letters))


def read_sheets(data: bytes | str, is_heading: Callable[[str], bool]) -> dict[str, list[Row]]:
    """The rows that hold anything, by the name of their sheet. Text has one sheet, named "".

    `is_heading` finds the line that the delimiter is taken from, since titles and decimal commas would mislead.
    """
    if isinstance(data, bytes) and data.startswith(OLD_EXCEL_START):
        raise BadInput(NOT_XLSX)
    if isinstance(data, bytes) and data.startswith(ZIP_START):
        sheets = _read_workbook(data)
    else:
        text = decode(data, MAX_BYTES)
        sheets = {"": _read_csv(text, _delimiter(text, is_heading))}
    if any(len(rows) > MAX_ROWS or any(any(row.cells[MAX_COLUMNS:]) for row in rows) for rows in sheets.values()):
        raise BadInput(TOO_MANY_CELLS)
    if not any(sheets.values()):
        raise BadInput(_("The sheet is empty."))
    return {name: [Row(line, cells[:MAX_COLUMNS]) for line, cells in rows] for name, rows in sheets.items() if rows}


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Rows as CSV, in UTF-8 with a byte order mark, without which Excel misreads accents."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows([_csv_cell(cell) for cell in row] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    return write_workbook({"Sheet": rows})


def write_workbook(sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> bytes:
    """An XLSX file. The first row of each sheet is its headings."""
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        _fill(book.create_sheet(name), rows)
    book.save(file)
    return file.getvalue()


def _fill(sheet: Any, rows: Iterable[Sequence[Cell]]) -> None:
    for line, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(line, column, value)
            if isinstance(value, Share):
                cell.number_format = "0.0%"
            elif isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", value.startswith(FORMULA_STARTS)
                width = sheet.column_dimensions[cell.column_letter]
                width.width = max(width.width, min(len(value) + 2, 40))
    sheet.freeze_panes = "A2"


class Share(float):
    """A number that is written as a percentage."""


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return "'" * cell.startswith(FORMULA_STARTS) + cell
    return "" if cell is None else _number_text(cell * 100) + "%" if isinstance(cell, Share) else _number_text(cell)


def _number_text(number: float) -> str:
    """A number as text, never with three decimals, which could be taken for thousands."""
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{number:.14g}")


def _delimiter(text: str, is_heading: Callable[[str], bool]) -> str:
    lines = [re.sub(r"\(.*?\)", "", line[:LONGEST_HEADINGS]) for line in text.splitlines()[:MAX_ROWS]]
    split = {line: re.split(f"[{DELIMITERS}]", line) for line in lines if line.strip()}
    headings = max(split, key=lambda line: sum(map(is_heading, split[line])), default="")
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(headings, DELIMITERS).delimiter
    except csv.Error:  # a single column
        return DELIMITERS[0]


def _read_csv(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    numbered = re.compile(rf"(?m)[{delimiter}]\d+([{delimiter}]|$)")
    try:
        for cells in reader:
            # A quote that is never closed swallows the rows below it.
            if any("\n" in cell and numbered.search(cell) for cell in cells):
                raise BadInput(at_line(line, _("A quotation mark is not closed.")))
            rows.append(Row(line, [re.sub(r"^'(?=[=+@-])", "", cell.strip()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(at_line(line, _("This is not a CSV file."))) from error
    return [row for row in rows if any(row.cells)]


def _read_workbook(data: bytes) -> dict[str, list[Row]]:
    if len(data) > MAX_BYTES:
        raise BadInput(too_large(MAX_BYTES))
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise BadInput(TOO_MANY_CELLS)
        values, formulas = _workbook_cells(data, computed=True), _workbook_cells(data, computed=False)
    except BadInput:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise BadInput(NOT_XLSX) from error
    sheets = {}
    for name, rows in values.items():
        # A formula that was never worked out must not pass for an empty cell.
        texts = {
            line: [
                formula if value is None else value for value, formula in zip(row, formulas[name][line], strict=True)
            ]
            for line, row in rows.items()
        }
        width = max(map(len, texts.values()), default=0)
        padded = (Row(line, [cell or "" for cell in row] + [""] * (width - len(row))) for line, row in texts.items())
        sheets[name] = [row for row in padded if any(row.cells)]
    return sheets


def _workbook_cells(data: bytes, *, computed: bool) -> dict[str, dict[int, list[str | None]]]:
    from openpyxl import load_workbook

    sheets = {}
    with (
        warnings.catch_warnings(action="ignore"),  # of styles and extensions, which are not read
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=computed)) as book,
    ):
        sheet: Any
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            rows = {}
            for line, row in enumerate(islice(sheet.rows, 2**20), start=1):
                if len(row) > 10 * MAX_COLUMNS:
                    raise BadInput(TOO_MANY_CELLS)
                if row:
                    rows[line] = [_workbook_text(cell) for cell in row]
            if sheet.sheet_state == "visible":
                sheets[sheet.title] = rows
    return sheets


def _workbook_text(cell: Any) -> str | None:
    if type(cell.value) in (int, float):
        return _csv_cell(Share(cell.value) if "%" in cell.number_format else cell.value)
    if cell.value is None:
        return "" if cell.data_type == "str" else None  # a formula may give empty text
    return str(cell.value).strip()
