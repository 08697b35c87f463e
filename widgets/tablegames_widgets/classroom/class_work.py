"""A pupil's assignments on the class's server."""

from tablegames.assignments.paper import Paper
from tablegames.classroom.markbook import paper_of
from tablegames.classroom.pupil import Pupil
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_FULL_NAME
from tablegames_widgets.assignments.work_list import WorkList
from tablegames_widgets.runtime.controls import button, row, text_field
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.classroom")


class ClassWork(WorkList):
    _name = ""

    def __init__(self, panel: Panel, pupil: Pupil) -> None:
        super().__init__(panel)
        self.pupil, self.class_file = pupil, pupil.class_file

    def papers(self, only: str | None = None) -> list[Paper]:
        given = self.class_file.work.given() if self.pupil.is_in else []
        return [
            paper_of(self.class_file, self.pupil.number, each) for each in reversed(given) if only in (None, each.id)
        ]

    def is_open(self, step: str) -> bool:
        return self.class_file.room.state().allows(self.pupil.page, step)

    def enter_name(self, value: str) -> None:
        self._name = value

    def press_name(self) -> None:
        if not self._name.strip():
            raise BadInput(_("Type your name first."))
        self.class_file.places.choose_name(self.pupil.number, self._name)

    def name_form(self) -> Node:
        if not self.pupil.is_in or self.class_file.places.person(self.pupil.number).name:
            return None
        field = text_field("work:name", _("Your name"), self._name, MAX_FULL_NAME, submit="work:name")
        by_code = el(
            "a",
            _("I have a code"),
            href=f"/{self.class_file.join_token}?sign=form&lang={self.panel.language}",
            class_="tg-button",
        )
        return row(field, button("work:name", _("Start"), primary=True), by_code)

    def draw_open(self, *actions: Node) -> Node:
        return super().draw_open(el("span", self.class_file.places.person(self.pupil.number).name, class_="tg-figure"))

    def draw_list(self) -> Node:
        listed = super().draw_list()
        return (
            el("section", el("h2", _("Your assignments")), listed, class_="tg-card tg-stack", data_key="work")
            if listed
            else None
        )
