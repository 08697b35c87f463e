"""What the parts of the teacher's page share."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.core.text import Words
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part


class Desk:
    question: ClassQuestion | None
    entries: list[Entry]

    def __init__(self, panel: Panel, class_file: ClassFile) -> None:
        self.panel, self.class_file = panel, class_file
        self.acting: Part | None = None
        """The part that took the latest message. The page's notice is shown there."""
        self.read()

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


def section(title: Words, *content: Node, folded: bool = False) -> Element:
    if folded:
        inside = el("div", *content, class_="tg-stack")
        return el("details", el("summary", el("b", title)), inside, class_="tg-card", data_key=str(title))
    return el("section", el("h2", title), *content, class_="tg-card tg-stack", data_key=str(title))
