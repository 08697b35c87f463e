"""An assignment as a file or a link. `docs/formats.md` describes both."""

import re
from urllib.parse import unquote

from msgspec.structs import replace

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.checking import checked
from tablegames.core.documents import LONGEST_LINK, Document, packed, read_document, unpacked, write_document
from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE
from tablegames.core.text import Catalog

_ = Catalog("tablegames.assignments")
FORMAT, VERSION, MAX_BYTES = "tablegames-assignment", 1, MEGABYTE
FIELD = "homework"
CUT_SHORT = _("The homework in this link is damaged or cut short. Copy the whole link again.")


class AssignmentFile(Document, kw_only=True):
    assignment: Assignment
    has_answers: bool


def for_colleague(assignment: Assignment) -> str:
    draft = replace(assignment, state="draft")
    return write_document(AssignmentFile(format=FORMAT, version=VERSION, assignment=draft, has_answers=True), MAX_BYTES)


def for_pupils(assignment: Assignment) -> str:
    return write_document(_pupils_copy(assignment), MAX_BYTES)


def page_for_pupils(assignment: Assignment) -> str | None:
    """The link, from the folder of the lessons. None if the assignment is too long for one."""
    text = packed(_pupils_copy(assignment))
    return f"class.ipynb?{FIELD}={text}" if len(text) <= LONGEST_LINK else None


def read_as_teacher(data: str | bytes) -> Assignment:
    found = _read(data)
    if not found.has_answers:
        raise BadInput(_("This is the pupils' copy of a test, which has no answers. Load the teacher's file."))
    return checked(replace(found.assignment, state="draft"))


def read_as_pupil(data: str | bytes) -> Assignment:
    assignment = _read(data).assignment.for_home()
    return checked(assignment, keyed=not assignment.is_test)


def read_link(text: str) -> Assignment:
    """Read the assignment in a whole link, or in its field alone."""
    found = re.search(
        rf"(?:^(?!.*{FIELD}=)|{FIELD}=)([\w-]*)", "".join(unquote(text[: 3 * LONGEST_LINK]).split()), re.ASCII
    )
    return read_as_pupil(unpacked(found[1] if found else "", MAX_BYTES, CUT_SHORT))


def file_name(*words: str) -> str:
    """A JSON file's name, made from some words, that every system takes."""
    return "-".join(re.findall(r"\w+", " ".join(word[:40] for word in words))) + ".json"


def _pupils_copy(assignment: Assignment) -> AssignmentFile:
    copy = assignment.for_home()
    return AssignmentFile(format=FORMAT, version=VERSION, assignment=copy, has_answers=not assignment.is_test)


def _read(data: str | bytes) -> AssignmentFile:
    return read_document(data, FORMAT, {VERSION: AssignmentFile}, MAX_BYTES, _("This file is not an assignment."))
