"""The class's assignments: making one, setting it, closing it and releasing its answers."""

from msgspec.structs import replace

from tablegames.assignments import files
from tablegames.assignments.assignment import MAX_TITLE, Assignment, State
from tablegames.assignments.checking import check_ready
from tablegames.classroom.room import CLASS_PAGE, Place, work_step
from tablegames.classroom.set_work import DELETED
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.assignments.editor import Editor, item_entry
from tablegames_widgets.assignments.work_list import KINDS
from tablegames_widgets.classroom.desk import Desk, Tab, section
from tablegames_widgets.classroom.previewing import Previewing
from tablegames_widgets.classroom.returning import Returning
from tablegames_widgets.classroom.sending_home import SendingHome
from tablegames_widgets.runtime.controls import button, confirmation, file_button, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
STATES: dict[State, Message] = {
    "draft": _("Draft"),
    "open": _("Taking answers"),
    "closed": _("Closed"),
    "released": _("Answers released"),
}


def moves_of(assignment: Assignment) -> dict[State, Message]:
    """The states that it can go to, each with its button's words."""
    if assignment.state == "draft":
        return {"open": _("Set it")}
    moves: dict[State, Message] = (
        {"closed": _("Close it")} if assignment.state == "open" else {"open": _("Open it again")}
    )
    return {"released": _("Close it and release the answers"), **moves} if assignment.holds_back else moves


def about(assignment: Assignment) -> Element:
    count = _.plural("One question", "{count} questions", len(assignment.items))
    return el(
        "span",
        KINDS[assignment.is_test],
        " · ",
        count,
        " · ",
        STATES[assignment.state],
        class_="tg-figure",
        data_state=assignment.state,
    )


class AssignmentsTab(Tab):
    prefix = "set:"
    title = _("Assignments")
    editor: Editor | None = None
    preview: Previewing | None = None
    _id: str | None = None
    _deleting = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work, self.returning, self.home = self.class_file.work, Returning(desk), SendingHome(desk)

    def parts(self) -> list[Part]:
        if self.preview:
            return [self, self.preview, *self.preview.view.parts()]
        return [self, self.returning, self.home, *(self.editor.parts() if self.editor else [])]

    def press_new(self) -> None:
        self.press_open(self.work.add(Assignment(without=tuple(sorted(self.panel.host.left_out)))).id)

    def upload_load(self, data: bytes) -> None:
        loaded = files.read_as_teacher(data)
        same = self.work.find(loaded.id)
        if same and replace(same, state="draft") == loaded:
            self.panel.notify("info", _("The class has this assignment already."))
        else:
            same = self.work.add(loaded)
        self.press_open(same.id)

    def press_open(self, identifier: str) -> None:
        """Open an assignment, or with no id the list. A draft that was left blank is not kept."""
        if (left := self.work.find(self._id)) and not (left.title or left.items):
            self.work.delete(left.id)
        self._id, self._deleting = identifier, False
        self.editor = Editor(self.panel, self.work, identifier) if identifier else None

    def press_copy(self) -> None:
        original = self._assignment()
        title = _("{title} (copy)", title=original.title[: MAX_TITLE - 10]).render(self.panel.language)
        self.press_open(self.work.add(replace(original, title=title)).id)

    def press_save(self) -> None:
        check_ready(assignment := self._assignment())
        self.panel.download(files.file_name(assignment.title, "teacher"), files.for_colleague(assignment))

    def press_preview(self) -> None:
        check_ready(replace(assignment := self._assignment(), title="…"))
        self.preview = Previewing(self.panel, assignment)

    def press_stop(self) -> None:
        self.preview = None

    def press_move(self, state: str) -> None:
        check_ready(assignment := self._assignment())
        for offered in moves_of(assignment):
            if offered == state:
                self.work.move_to(assignment.id, offered)
                self.panel.say(STATES[offered])

    def press_send(self) -> None:
        if (assignment := self._assignment()).state != "draft":
            self.class_file.room.send(Place(CLASS_PAGE, work_step(assignment.id, 0)))
            self.panel.notify("good", _("Everyone is on their way. Watch them under Room."))

    def press_delete(self, answer: str) -> None:
        if answer == "yes" and self._deleting:
            self.work.delete(self._assignment().id)
        self._deleting = answer == "ask"

    def draw(self) -> Node:
        if self.preview:
            return self.preview.draw()
        if assignment := self.work.find(self._id):
            return self._draw_one(assignment)
        entries = [
            el(
                "li",
                el("span", el("b", _titled(each)), el("br"), about(each)),
                button(f"set:open:{each.id}", _("Edit") if each.state == "draft" else _("Manage")),
                data_key=each.id,
            )
            for each in reversed(self.work.all())
        ]
        making = row(
            button("set:new", _("New assignment"), primary=True),
            file_button("set:load", _("Load a colleague's file"), files.MAX_BYTES),
        )
        return [
            section(self.title, making, el("ul", entries, class_="tg-entries tg-items") if entries else None),
            self.returning.draw(),
        ]

    def _draw_one(self, assignment: Assignment) -> Element:
        if assignment.state == "draft" and self.editor:
            content = [self.editor.draw(assignment), None if self.editor.own else self._actions(assignment)]
        else:
            items = el(
                "ol",
                (item_entry(assignment, index) for index in range(len(assignment.items))),
                class_="tg-entries tg-items",
            )
            content = [self._actions(assignment), self.home.draw(assignment), el("h3", _("Questions")), items]
        top = el(
            "header",
            el("div", el("h2", _titled(assignment)), about(assignment)),
            button("set:open:", _("All assignments")),
            class_="tg-paper-top",
        )
        return el("section", top, content, class_="tg-card tg-stack", data_key=assignment.id)

    def _actions(self, assignment: Assignment) -> Node:
        if self._deleting:
            return confirmation(
                _("This deletes the assignment, with every answer and mark for it."),
                ("set:delete:no", _("Keep it")),
                ("set:delete:yes", _("Delete it")),
            )
        is_draft, sendable = assignment.state == "draft", self.desk.is_served and assignment.state == "open"
        steps = [
            button("set:send", _("Send everyone to it"), primary=True) if sendable else None,
            (button(f"set:move:{state}", label, primary=is_draft) for state, label in moves_of(assignment).items()),
            button("set:preview", _("Preview it as a pupil")),
        ]
        keeping = [
            button("set:save", _("Save it for a colleague")),
            button("set:copy", _("Make a copy")),
            button("set:delete:ask", _("Delete…")),
        ]
        frozen = (
            el("p", _("Once it is set, pupils see it and it cannot be changed."), class_="tg-figure")
            if is_draft
            else None
        )
        return el("div", row(steps, keeping), frozen, class_="tg-stack tg-actions", data_turn=assignment.state)

    def _assignment(self) -> Assignment:
        if (assignment := self.work.find(self._id)) is None:
            raise BadInput(DELETED)
        return assignment


def _titled(assignment: Assignment) -> Words:
    return assignment.title or _("No title yet")
