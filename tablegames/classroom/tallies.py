"""Tallies from a file, for a program, which has no teacher to ask."""

from os import PathLike
from pathlib import Path

from tablegames.classroom.entries import Entry, Measure
from tablegames.classroom.preview import Preview
from tablegames.classroom.sheets import MAX_BYTES, at_line
from tablegames.classroom.tally_rows import RowReader
from tablegames.core.errors import BadInput, quoted
from tablegames.core.exploration import MAX_GUESS
from tablegames.core.text import Catalog, Message
from tablegames.registry import exploration_type

_ = Catalog("tablegames.classroom")


class Tallies(list[Entry]):
    notes: list[Message]
    """For each row that was left out, its line and the reason."""


def read_tallies(path: str | PathLike[str], average: bool = False) -> Tallies:
    """The entries of a CSV or XLSX file, each with a `name`, `guess`, `trials` and `total`.

    The file holds trials and successes, or with `average` each trial's result. If it can be read in more than one way,
    a `ValueError` names the line and the cause.
    """
    with Path(path).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    preview = Preview(
        data, Measure(True, -MAX_GUESS, MAX_GUESS, whole=False) if average else Measure(False, 0, 1, True)
    )
    if len(preview.likely_sheets) > 1:
        raise BadInput(
            _("The sheets {names} all hold tallies. Keep one.", names=list(map(quoted, preview.likely_sheets)))
        )
    _follow_export(preview)
    reading = preview.read()
    if reading.obstacle:
        raise BadInput(reading.obstacle)
    tallies = Tallies(reading.entries)
    tallies.notes = [at_line(each.row.line, each.reason) for each in reading.verdicts if each.reason]
    return tallies


def _follow_export(preview: Preview) -> None:
    """If the sheet is our own export, take what a trial can give from the question that it names."""
    reader, last = RowReader(preview.roles, preview.headings, preview.measure), preview.rows[-1]
    try:
        measure = Measure.of(exploration_type(reader.exported(last, "game"), reader.exported(last, "exploration"))())
    except BadInput:
        return
    if measure.average != preview.measure.average:
        problem = (
            _("These are the results of an average.") if measure.average else _("These are the results of a chance.")
        )
        raise BadInput(at_line(last.line, problem))
    if not measure.average:  # an average's bounds may depend on its settings
        preview.measure = measure
