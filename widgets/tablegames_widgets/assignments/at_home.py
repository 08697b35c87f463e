"""Homework with no shared server: it comes as a link or a file, and goes back as a file."""

from tablegames.assignments import files
from tablegames.assignments.homework import Homework
from tablegames.assignments.paper import Paper
from tablegames.assignments.personal_code import spelt
from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_FULL_NAME
from tablegames_widgets.assignments.work_list import TAB_KEY, WorkList
from tablegames_widgets.runtime.controls import button, confirmation, file_button, row, text_field
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.assignments")
HOMEWORK = _("Homework")
LONGEST_PASTED = 20_000


class AtHome(WorkList):
    _typed: dict[str, str] | None = None
    """What is in the form for a name and a code, while that is being changed."""
    _link = ""
    _removing: str | None = None

    @property
    def homework(self) -> Homework:
        return Homework(self.panel.host.learner)

    def papers(self, only: str | None = None) -> list[Paper]:
        return [each for each in self.homework.papers() if only in (None, each.assignment.id)]

    def greeted(self) -> bool:
        if text := self.panel.host.link.fields.get(files.FIELD):
            self.homework.open(assignment := files.read_link(text))
            if not (self.panel.host.tab.get(TAB_KEY) or "").startswith(assignment.id):
                self.go_to(assignment.id)
                return True
        return super().greeted()

    def enter_link(self, value: str) -> None:
        self._link = value

    def press_link(self) -> None:
        self.homework.open(assignment := files.read_link(self._link))
        self._link = ""
        self.go_to(assignment.id)

    def upload_file(self, data: bytes) -> None:
        self.go_to(self.homework.load(data))

    def enter_sign(self, part: str, value: str) -> None:
        self._typed = {**(self._typed or {}), part: value}

    def press_sign(self) -> None:
        typed = self._typed or {}
        self.homework.sign(typed.get("name", ""), typed.get("code", ""))
        self._typed = None

    def press_resign(self) -> None:
        sender = self.homework.sender
        self._typed = {"name": sender.name, "code": sender.code and spelt(sender.code)}

    def press_save(self, identifier: str) -> None:
        for paper in self.papers(identifier):
            name, text = self.homework.hand_in(paper)
            self.panel.download(name, text)
            self.panel.notify("good", _("Give your teacher the file {name}. If you do more, save it again.", name=name))

    def press_remove(self, identifier: str) -> None:
        self._removing = identifier

    def press_erase(self) -> None:
        for paper in self.papers(self._removing or ""):
            self.homework.remove(paper.assignment)

    def name_form(self) -> Node:
        if self.homework.sender.name and self._typed is None:
            return None
        typed = self._typed or {}
        fields = [
            text_field("work:sign:name", _("Your full name"), typed.get("name", ""), MAX_FULL_NAME, submit="work:sign"),
            text_field(
                "work:sign:code", _("Your code from class, if you have one"), typed.get("code", ""), submit="work:sign"
            ),
        ]
        return [
            el("p", _("Your name goes on the file that you hand in.")),
            el("div", fields, class_="tg-fields"),
            row(button("work:sign", _("Start"), primary=True)),
        ]

    def draw_open(self, *actions: Node) -> Node:
        assert self.view
        paper = self.view.paper
        save = button(
            f"work:save:{paper.assignment.id}",
            _("Save the file to hand in"),
            primary=paper.done == len(paper.standings),
            enabled=paper.is_begun,
        )
        signed = row(
            el("span", _("Signed: {name}.", name=self.homework.sender.name), class_="tg-figure"),
            button("work:resign", _("Change the name or code")),
        )
        return [super().draw_open(save), None if self.name_form() else el("div", signed, class_="tg-signed")]

    def draw_list(self) -> Node:
        opening = row(
            text_field("work:link", _("Paste your teacher's link"), self._link, LONGEST_PASTED, submit="work:link"),
            button("work:link", _("Open the link")),
            file_button("work:file", _("Open a file"), files.MAX_BYTES),
        )
        return el(
            "section", el("h2", HOMEWORK), super().draw_list(), opening, class_="tg-card tg-stack", data_key="work"
        )

    def _more(self, paper: Paper) -> Node:
        if paper.assignment.id != self._removing:
            return button(f"work:remove:{paper.assignment.id}", _("Remove…"))
        return confirmation(
            _("This erases your answers to it."), ("work:remove:", _("Keep it")), ("work:erase", _("Erase it"))
        )
