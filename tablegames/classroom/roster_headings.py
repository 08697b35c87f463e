"""Which columns of a roster hold the names, from headings in English or Spanish."""

import re
from collections.abc import Sequence
from typing import Literal

from tablegames.classroom.headings import Role, vocabulary
from tablegames.classroom.sheets import Row, words_of

NAMES = vocabulary("name names nombre nombres")
FIRST = vocabulary("first given forename forenames firstname")
LAST = vocabulary("last family surname surnames lastname apellido apellidos")
FULL = vocabulary("full fullname completo")
PUPILS = vocabulary(
    "pupil pupils student students learner learners alumno alumna alumnos alumnas alumnado estudiante estudiantes"
)
JOINING = vocabulary("legal and of the s a as y de del la primer segundo er o")
OTHERS = vocabulary("id no n number email class group form year gender date clase grupo curso correo sexo fecha numero")
HEADINGS_WITHIN = 20
Part = Literal["full", "name", "first", "last", "pupil"]


def is_heading(cell: str) -> bool:
    words = words_of(cell[:200])
    return _part(cell) is not None or (not OTHERS.isdisjoint(words) and not any(map(str.isdecimal, words)))


def names_a_column(row: Row) -> bool:
    return any(map(_part, row.cells))


def find_headings(rows: Sequence[Row]) -> Row | None:
    """The row that names most columns. Of a title such as "Pupils" and "Name" below it, the second."""
    headed = filter(names_a_column, rows[:HEADINGS_WITHIN])
    return max(headed, key=lambda row: (sum(map(is_heading, row.cells)), _part(row.cells[0]) != "pupil"), default=None)


def guess_roles(headings: Row | None, rows: Sequence[Row]) -> list[Role]:
    """A role for each column. With no headings, one or two columns of words are a name, and more are left to choose."""
    columns = range(max(len(row.cells) for row in rows))
    parts = [_part(headings.cell(column)) if headings else None for column in columns]
    if not any(parts):
        below = [row for row in rows if headings is None or row.line > headings.line]
        worded = [at for at in columns if len(columns) == 1 or _holds_names([row.cell(at) for row in below])]
        return [Role.NAME if at in worded and len(worded) <= 2 else Role.UNUSED for at in columns]
    liked: list[Part] = ["full", "first", "name"] if "last" in parts else ["full", "name", "pupil", "first"]
    chosen = next((parts.index(part) for part in liked if part in parts), None)
    surnames = [at for at in columns if parts[at] == "last" and "full" not in parts]
    return [Role.NAME if at == chosen else Role.SURNAME if at in surnames else Role.UNUSED for at in columns]


def _part(heading: str) -> Part | None:
    """The part of a name that a heading stands for. Every word must be known, so "Parent's name" stands for none."""
    words = set(words_of(re.sub(r"\(.*?\)", "", heading[:200])))
    if words & LAST:
        words -= {"1", "2"}
    if not words <= NAMES | FIRST | LAST | FULL | PUPILS | JOINING:
        return None
    if words & FULL or (words & LAST and words & (FIRST | {"and", "nombre", "nombres"})):
        return "full"
    parts: dict[Part, frozenset[str]] = {"last": LAST, "first": FIRST, "name": NAMES, "pupil": PUPILS}
    return next((part for part, known in parts.items() if words & known), None)


def _holds_names(cells: Sequence[str]) -> bool:
    """Whether cells hold names, and not addresses, numbers, or one class's name over and over."""
    names = [cell for cell in cells if re.fullmatch(r"[^\W\d][^\d@]+", cell)]
    return bool(names) and 2 * len(set(names)) > len(names)
