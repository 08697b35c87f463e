"""An assignment as a pupil sees it. Nothing that is answered here is kept."""

from msgspec.structs import replace

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.paper import Paper
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.text import Catalog
from tablegames_widgets.assignments.paper_view import PaperView
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Node
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")


class Previewing(Part):
    prefix = "preview:"

    def __init__(self, panel: Panel, assignment: Assignment) -> None:
        self._panel, self._assignment = panel, replace(assignment, state="open", title=assignment.title or "…")
        self._start(0, 0)

    def press_other(self) -> None:
        self._start(self.view.paper.place + 1, self.view.index)

    def press_release(self) -> None:
        self.view.follow(Paper(replace(self._assignment, state="released"), self._work, self.view.paper.place))

    def draw(self) -> Node:
        return self.view.draw(
            button("preview:other", _("As another pupil")),
            button("preview:release", _("As if released")) if self.view.paper.assignment.holds_back else None,
            button("set:stop", _("End the preview"), primary=True),
        )

    def _start(self, place: int, index: int) -> None:
        self._work = Folder(MemoryStore())
        self.view = PaperView(self._panel, Paper(self._assignment, self._work, place), index)
