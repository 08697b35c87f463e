"""A sheet before it counts: which page, line of headings, columns and rows it is read by."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tablegames.classroom.entries import Entry
from tablegames.classroom.headings import Role
from tablegames.classroom.sheets import Row, at_line
from tablegames.core.text import Message


@dataclass(frozen=True)
class Verdict:
    row: Row
    state: Literal["counted", "left out", "in doubt", "unreadable"]
    """The last two hold up the import."""
    reason: Message | None = None
    entry: Entry | None = None
    """What the row holds, if it can be counted."""


class SheetPreview(ABC):
    """How a sheet is read. It starts from a guess at everything, and its attributes are the teacher's to change."""

    sheets: dict[str, list[Row]]
    offered: Mapping[Role, Message]
    """What a column may be taken for."""
    headings: Row | None
    roles: list[Role]
    counted: dict[int, bool]
    """By line, the rows that the teacher has decided."""

    def use_sheet(self, name: str) -> None:
        self.sheet, self.rows = name, self.sheets[name]
        self.use_headings(self._find_headings(self.rows))

    def use_headings(self, headings: Row | None) -> None:
        self.headings, self.counted = headings, {}
        self.roles = self._guess_roles(headings, self.rows)

    @abstractmethod
    def _find_headings(self, rows: Sequence[Row]) -> Row | None: ...

    @abstractmethod
    def _guess_roles(self, headings: Row | None, rows: Sequence[Row]) -> list[Role]: ...


def first_doubt(verdicts: Sequence[Verdict]) -> Message | None:
    stuck = (each for each in verdicts if each.state in ("in doubt", "unreadable"))
    return next((at_line(each.row.line, each.reason) for each in stuck if each.reason), None)
