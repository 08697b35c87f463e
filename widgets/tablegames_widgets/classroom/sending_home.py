"""The link and the file that take an assignment home."""

import re

from tablegames.assignments import files
from tablegames.assignments.assignment import Assignment
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.classroom.desk import DeskPart
from tablegames_widgets.classroom.returning import NOT_INVIGILATED
from tablegames_widgets.runtime.controls import button, copy_field, row, text_field
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.site import binder_link

_ = Catalog("tablegames_widgets.classroom")
LONGEST_ADDRESS = 500


class SendingHome(DeskPart):
    prefix = "home:"

    def enter_binder(self, value: str) -> None:
        launch = re.fullmatch(r"(https?://[!-~]+?/v2/[^?#\s]+)\S*", value.strip()[:LONGEST_ADDRESS])
        if value.strip() and not launch:
            raise BadInput(_("That is not a Binder link. “tablegames link” prints yours."))
        self.class_file.room.change(binder=launch[1] if launch else "")

    def press_link(self) -> None:
        self.panel.say(_("The link is copied."))

    def press_file(self, identifier: str) -> None:
        if assignment := self.class_file.work.find(identifier):
            self.panel.download(files.file_name(assignment.title, "homework"), files.for_pupils(assignment))

    def draw(self, assignment: Assignment) -> Node:
        site, binder = self.panel.host.site, self.class_file.room.state().binder
        is_public = not self.desk.is_served and bool(site.launch or site.hub)
        link = None
        if page := files.page_for_pupils(assignment):
            page += f"&lang={self.panel.language}"
            link = site.link_to(page) if is_public else binder_link(binder, page) if binder else None
        how = _(
            "Give pupils the link or the file. They open the file under Homework, on their home page, and hand in a "
            "file of their own."
        )
        return [
            el("h3", _("As homework")),
            el("p", how, " ", NOT_INVIGILATED, class_="tg-figure"),
            None
            if is_public
            else row(text_field("home:binder", _("Your Binder link, to make a link from"), binder, LONGEST_ADDRESS)),
            copy_field("home:link", _("The link"), link) if link else None,
            None if page else el("p", _("This assignment is too long for a link.")),
            row(button(f"home:file:{assignment.id}", _("Save the pupils' file"))),
        ]
