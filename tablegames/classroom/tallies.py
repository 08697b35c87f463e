"""Tallies as CSV: written so that a spreadsheet runs nothing, and read as spreadsheets really save them."""

import csv
import io
import json
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence

from tablegames.classroom.entries import (
    MAX_PUPILS,
    ClassQuestion,
    Entry,
    check_guess,
    check_tally,
    checked_nickname,
    pooled,
)
from tablegames.core.errors import BadInput, quoted
from tablegames.core.files import MEGABYTE, decode
from tablegames.core.numbers import read_number, whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.classroom")
MAX_BYTES = MEGABYTE // 5
DELIMITERS = ";\t,|"
LONGEST_HEADINGS = 1000
FORMULA_STARTS = ("=", "+", "-", "@")
HEADINGS = {
    "name": {
        "name",
        "nickname",
        "pupil",
        "student",
        "group",
        "nombre",
        "apodo",
        "alumno",
        "alumna",
        "estudiante",
        "grupo",
    },
    "trials": {
        "trials",
        "tries",
        "throws",
        "rolls",
        "games",
        "deals",
        "pruebas",
        "intentos",
        "tiradas",
        "partidas",
        "repartos",
    },
    "total": {"successes", "hits", "wins", "total", "sum", "exitos", "aciertos", "victorias", "suma"},
    "squares": {"squares", "sum of squares", "cuadrados", "suma de cuadrados"},
    "results": {"results", "result", "values", "resultados", "resultado", "valores"},
    "guess": {"guess", "prediction", "prediccion"},
    "question": {"question", "pregunta"},
}
TOTAL_ROWS = {"total", "totals", "sum", "suma", "totales"}
Row = tuple[int, list[str]]


def write_sheet(results: Iterable[tuple[ClassQuestion, Sequence[Entry]]], language: str) -> str:
    """With a byte order mark, without which Excel misreads accents."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["question", "game", "exploration", "settings", "name", "guess", "trials", "total", "squares"])
    for question, entries in results:
        asked = [question.id, question.game, question.exploration.id, json.dumps(question.exploration.settings())]
        for entry in entries:
            name = entry.label if isinstance(entry.label, str) else entry.label.render(language)
            guess = "" if entry.guess is None else f"{entry.guess:.12g}"
            if entry.guess is not None and question.exploration.unit is None:
                guess = f"{entry.guess * 100:.10g}%"
            totals = [entry.tally.trials, f"{entry.tally.total:.15g}", f"{entry.tally.squares:.15g}"]
            writer.writerow([*asked, "'" * name.startswith(FORMULA_STARTS) + name, guess, *totals])
    return "\ufeff" + sheet.getvalue()


def read_results(text: str, bounds: tuple[float, float]) -> Tally:
    """One number a trial, with spaces between them."""
    tally = Tally()
    for word in re.split(r"[\s;]+|,\s+", text.strip(" ,;")):
        tally.add(read_number(word, *bounds))
    return tally


def read_sheet(question: ClassQuestion, data: bytes) -> list[Entry]:
    """Every row as an entry; or `BadInput`, naming the line."""
    text = decode(data, MAX_BYTES)
    chance = question.exploration.unit is None
    headings, rows = _table(text, chance)
    source = f"{zlib.crc32(repr([cells for _line, cells in rows]).encode()):x}"
    entries: dict[str, Entry] = {}
    questions = set()
    for index, (line, cells) in enumerate(rows):
        try:
            row = _named(headings, cells)
            if _plain(row.get("name", "")) in TOTAL_ROWS and index == len(rows) - 1:
                _check_total_row(question, row, entries.values())
                continue
            questions.add(row.get("question"))
            if len(questions) > 1:
                raise BadInput(_("The file holds more than one question. Keep the rows of one."))
            entry = _entry(question, row, f"{source}-{index}")
            if entry.who in entries:
                raise BadInput(
                    _("{name} is there twice. Add the rows up, or use different names.", name=quoted(entry.name))
                )
            entries[entry.who] = entry
            if len(entries) > MAX_PUPILS:
                raise BadInput(_("A question may have {limit} entries at most.", limit=MAX_PUPILS))
        except BadInput as error:
            raise _at(line, error.message) from error
    if not entries:
        raise BadInput(_("The file has headings, but no results under them."))
    return list(entries.values())


def _at(line: int, cause: Message) -> BadInput:
    return BadInput(_("Line {line}: {cause} Nothing was imported.", line=line, cause=cause))


def _plain(text: str) -> str:
    """Lower case, with no accents, punctuation or note in brackets."""
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", text).casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall("[a-z]+", letters))


def _meaning(heading: str) -> str | None:
    return next((meaning for meaning, names in HEADINGS.items() if _plain(heading) in names), None)


def _delimiter(text: str) -> str:
    """Sniffed from the line with the most headings, since titles and decimal commas would mislead."""
    lines = (re.sub(r"\(.*?\)", "", line[:LONGEST_HEADINGS]) for line in reversed(text.splitlines()))
    headings = max(lines, key=lambda line: sum(bool(_meaning(cell)) for cell in re.split(f"[{DELIMITERS}]", line)))
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(headings, DELIMITERS).delimiter
    except csv.Error:  # a single column
        return DELIMITERS[0]


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise _at(reader.line_num, _("This is not a CSV file.")) from error


def _table(text: str, chance: bool) -> tuple[list[str | None], list[Row]]:
    """Find the row of headings, under any title and with any delimiter."""
    enough = [{"trials", "total"}] if chance else [{"results"}, {"trials", "total", "squares"}]
    rows = list(_rows(text, _delimiter(text)))
    for index, (line, cells) in enumerate(rows):
        headings = list(map(_meaning, cells))
        if any(needed <= set(headings) for needed in enough):
            if twins := [cell for cell in cells if (name := _meaning(cell)) and headings.count(name) > 1]:
                raise _at(line, _("The columns {columns} mean the same. Keep one.", columns=list(map(quoted, twins))))
            return headings, [row for row in rows[index + 1 :] if row[1] != cells]
    if chance:
        raise BadInput(_("No line has the headings “trials” and “successes”. Nothing was imported."))
    raise BadInput(_("No line has the heading “results”, for each trial's number. Nothing was imported."))


def _named(headings: list[str | None], cells: list[str]) -> dict[str, str]:
    if any(cells[len(headings) :]):
        raise BadInput(_("It has more cells than there are headings. Is there a comma in a name or a number?"))
    return {heading: cell for heading, cell in zip(headings, cells, strict=False) if heading and cell}


def _tally(question: ClassQuestion, row: dict[str, str]) -> Tally:
    exploration = question.exploration
    if exploration.unit is not None and "results" in row:
        return read_results(row["results"], exploration.bounds())
    if not {"trials", "total"} <= set(row) or (exploration.unit is not None and "squares" not in row):
        raise BadInput(_("A number is missing."))
    total = read_number(row["total"])
    return Tally(whole_number(row["trials"]), total, total if exploration.unit is None else read_number(row["squares"]))


def _entry(question: ClassQuestion, row: dict[str, str], unnamed: str) -> Entry:
    name = checked_nickname(re.sub(r"^'(?=[=+@-])", "", row.get("name", "")))
    guess = read_number(row["guess"].removesuffix("%")) if "guess" in row else None
    if guess is not None and question.exploration.unit is None:
        if 0 < guess <= 1 and "%" not in row["guess"]:
            raise BadInput(
                _("The guess {text} could be a share or a percentage. Write it with %.", text=quoted(row["guess"]))
            )
        guess /= 100
    check_guess(question.exploration, guess)
    check_tally(question.exploration, tally := _tally(question, row))
    return Entry(f"file:{name.casefold() or unnamed}", name, guess, real=tally)


def _check_total_row(question: ClassQuestion, row: dict[str, str], entries: Iterable[Entry]) -> None:
    given, summed = _tally(question, row), pooled(entry.tally for entry in entries)
    if given.trials != summed.trials or abs(given.total - summed.total) > 0.01:
        raise BadInput(_("It looks like a row of totals, but it is not the sum of the rows above."))
