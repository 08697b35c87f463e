"""What the parts of the teacher's page share."""

from collections.abc import Sequence

from tablegames.assignments.assignment import Assignment
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.classroom.markbook import Markbook
from tablegames.core.numbers import whole_number
from tablegames.core.text import Words
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part


class Desk:
    question: ClassQuestion | None
    entries: list[Entry]

    def __init__(self, panel: Panel, class_file: ClassFile) -> None:
        self.panel, self.class_file = panel, class_file
        self.is_served = panel.host.site.join_address is not None
        self.acting: Part | None = None
        """The part that took the latest message. The page's notice is shown there."""
        self._books: dict[tuple[str, ...], Markbook] = {}
        self._books_from = class_file.changes
        self.read()

    def markbook(self, *only: Assignment) -> Markbook:
        """The markbook of all the work that has been set, or of some.

        It is read again only when the file has changed.
        """
        if (changes := self.class_file.changes) != self._books_from:
            self._books, self._books_from = {}, changes
        if (key := tuple(each.id for each in only)) not in self._books:
            self._books[key] = Markbook(self.class_file, only or None)
        return self._books[key]

    def read(self) -> None:
        self.question = self.class_file.current()
        self.entries = self.class_file.entries(self.question) if self.question else []


class DeskPart(Part):
    def __init__(self, desk: Desk) -> None:
        self.desk, self.panel, self.class_file = desk, desk.panel, desk.class_file

    @property
    def notice(self) -> Node:
        return self.panel.notice if self.desk.acting is self else None

    def _call_handler(self, kind: str, target: str, *given: object) -> bool:
        self.desk.acting = self
        return super()._call_handler(kind, target, *given)


class Tab(DeskPart):
    """One of the teacher's screens."""

    title: Words
    is_live = False
    """Whether it follows what pupils do, on a class's server."""

    def parts(self) -> Sequence[Part]:
        return [self]

    def draw(self) -> Node:
        raise NotImplementedError


def pupil_number(text: str) -> int:
    return whole_number(text, 1, 2**31)


def section(title: Words, *content: Node, folded: bool = False) -> Element:
    if folded:
        inside = el("div", *content, class_="tg-stack")
        return el("details", el("summary", el("b", title)), inside, class_="tg-card", data_key=str(title))
    return el("section", el("h2", title), *content, class_="tg-card tg-stack", data_key=str(title))
