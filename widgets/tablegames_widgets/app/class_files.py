"""The sheets that `tablegames class` reads and writes."""

from pathlib import Path

from tablegames.assignments.personal_code import spelt
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.export import result_rows
from tablegames.classroom.mark_sheets import marks_file
from tablegames.classroom.markbook import Markbook
from tablegames.classroom.roster import RosterPreview, add_names
from tablegames.classroom.sheets import MAX_BYTES, at_line, write_csv, write_xlsx
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog
from tablegames_widgets.app.terminal import Settings

_ = Catalog("tablegames_widgets.app")


def read_roster(path: Path) -> RosterPreview:
    """Raises `BadInput` if the teacher would have to be asked, before any class is made."""
    with path.open("rb") as file:
        preview = RosterPreview(file.read(MAX_BYTES + 1))
    if preview.likely_sheets[1:]:
        raise BadInput(
            _("The sheets {names} all hold names. Keep one.", names=list(map(quoted, preview.likely_sheets)))
        )
    if obstacle := preview.read([]).obstacle:
        raise BadInput(obstacle)
    return preview


def add_roster(settings: Settings, class_file: ClassFile, preview: RosterPreview) -> None:
    reading = preview.read(class_file.places.everyone())
    for person in add_names(class_file, reading):
        print(f"{person.name}\t{spelt(person.code)}")
    for each in reading.verdicts:
        if each.reason:
            settings.tell(at_line(each.row.line, each.reason))
    added = _.plural("One pupil is added.", "{count} pupils are added.", len(reading.names))
    settings.tell(
        _("{added} Print their codes from Pupils, on your page.", added=added)
        if reading.names
        else _("Nobody is added.")
    )


def write_sheet(settings: Settings, class_file: ClassFile, path: Path, *, marks: bool) -> None:
    """The marks, or else the pooled results. No file is overwritten."""
    workbook = path.suffix.lower() == ".xlsx"
    if marks:
        data = marks_file(Markbook(class_file), settings.language, workbook=workbook)
    else:
        data = (write_xlsx if workbook else write_csv)(result_rows(class_file, settings.language))
    with path.open("xb") as sheet:
        sheet.write(data)
