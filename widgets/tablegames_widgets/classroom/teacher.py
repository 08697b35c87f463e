"""The teacher's own page, which is private, and the way to the projector's."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.class_notes import NotedClass
from tablegames.classroom.markbook_copy import CopiedMarkbook
from tablegames.classroom.stored_classes import OWN_CLASS, StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.classroom.asking import CHOOSE
from tablegames_widgets.classroom.assignments_tab import AssignmentsTab
from tablegames_widgets.classroom.desk import Desk, Tab
from tablegames_widgets.classroom.lesson_tab import LessonTab
from tablegames_widgets.classroom.markbook_tab import MarkbookTab
from tablegames_widgets.classroom.projector import POLL_MS, ProjectorPanel
from tablegames_widgets.classroom.pupils_tab import PupilsTab
from tablegames_widgets.classroom.room_tab import RoomTab
from tablegames_widgets.classroom.tables_tab import TablesTab
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import PageBar
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
TAB_KEY = "tablegames-tab/teacher"


def teacher_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """The teacher's page.

    Under `tablegames class`, that class. Anywhere else, a class whose results come in as codes or as files.
    """
    host = host or own_host()
    if not host.is_teacher:
        raise PermissionError("The teacher's page opens from the teacher's own link.")
    class_file, problem = _class_of(host)
    if host.link.fields.get("screen") == "projector":
        return ProjectorPanel(host, class_file, language)
    return TeacherPanel(host, class_file, problem, language)


def _class_of(host: Host) -> tuple[ClassFile, Message | None]:
    """The class to show, with the reason if the teacher's own cannot be in its file."""
    try:
        return host.class_file or ClassFile(StoredClasses(host.data_folder).path(OWN_CLASS)), None
    except BadInput as error:
        return ClassFile(":memory:"), _(
            "{cause} For now, new entries are kept with your progress.", cause=error.message
        )


class Tabs(Part):
    """The row of the teacher's screens, with the buttons that she needs on all of them."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._room = desk, desk.class_file.room
        self.lesson = LessonTab(desk)
        self._tabs: dict[str, Tab] = {
            "lesson": self.lesson,
            "assignments": AssignmentsTab(desk),
            **({"room": RoomTab(desk), "tables": TablesTab(desk)} if desk.is_served else {}),
            "markbook": MarkbookTab(desk),
            "pupils": PupilsTab(desk),
        }

    @property
    def current(self) -> Tab:
        return self._tabs.get(self._desk.panel.host.tab.get(TAB_KEY) or "", self.lesson)

    def press_tab(self, name: str) -> None:
        self._desk.panel.host.tab.write({TAB_KEY: name})

    def press_pause(self, paused: str) -> None:
        self._room.pause(paused == "on")

    def draw(self) -> Element:
        panel, paused = self._desk.panel, self._room.state().is_paused
        tabs = [
            button(f"tab:{name}", tab.title, class_="tg-tab", aria_current="page" if tab is self.current else None)
            for name, tab in self._tabs.items()
        ]
        pause = (
            button("pause:off", _("Unpause the screens"), primary=True)
            if paused
            else button("pause:on", _("Pause all screens"))
        )
        address = f"teacher.ipynb?screen=projector&lang={panel.language}"
        projector = el("a", _("Projector's page"), href=address, target="projector", class_="tg-button")
        tools = row(pause if self._desk.is_served else None, projector if panel.host.dashboard else None)
        return el("div", el("nav", tabs, aria_label=_("Teacher's page")), tools, class_="tg-tabs")


class TeacherPanel(Panel):
    whole_page = True

    def __init__(self, host: Host, class_file: ClassFile, problem: Message | None, language: str | None) -> None:
        self.host, self.problem = host, problem
        self.noted = None if host.class_file else NotedClass(class_file)
        self.copy = CopiedMarkbook(class_file, host.learners.folder) if self.noted and self._needs_notes else None
        self.bar, self.desk = PageBar(self, language), Desk(self, class_file)
        self.tabs = Tabs(self.desk)
        super().__init__(host, "teacher", self.bar.first_language, "teacher's page")

    def parts(self) -> list[Part]:
        return [self.bar, self.tabs, *self.tabs.current.parts(), self]

    def greeted(self) -> bool:
        return self.bar.greeted()

    def catch_up(self) -> bool:
        shown = self.desk.question
        if self.noted and self.host.greeted:
            self.noted.take_in(self.host.learner.notes, keep=self._needs_notes)
        if self.copy and self.host.greeted:
            try:
                self.copy.take_in()
            except BadInput as error:
                self.problem = error.message
        self.desk.read()
        # A tap that was meant for one question must not reach another.
        return self.bar.catch_up() or (shown and shown.id) != (self.desk.question and self.desk.question.id)

    def keep(self, *, tapped: bool) -> None:
        if self.noted and self.copy and self.host.greeted:
            self.noted.write(self.host.learner.notes)
            self.copy.write()

    def contents(self) -> list[Words]:
        return [CHOOSE, *(game_type(game).name for game in self.host.games)]

    def refuse(self, kind: str, message: Message) -> None:
        if kind not in ("press", "enter"):
            self.desk.acting = self.tabs.lesson.importing if kind == "upload" else self.tabs.lesson.asking
        super().refuse(kind, message)

    def next_tick(self) -> int | None:
        return POLL_MS if self.desk.is_served and self.tabs.current.is_live else None

    def body(self) -> Node:
        self.desk.read()
        tab = self.tabs.current
        # The first screen's parts each show their own notices, and so does a preview. Others stay in view at the foot.
        elsewhere = tab is self.tabs.lesson or (isinstance(tab, AssignmentsTab) and tab.preview)
        notice = el("div", self.notice, class_="tg-foot") if self.notice and not elsewhere else None
        problem = note("bad", self.problem) if self.problem else None
        content = el("div", problem, tab.draw(), notice, class_="tg-stack tg-desk", data_key=str(tab.title))
        return [self.bar.draw(), el("h1", _("Teacher's page"), class_="tg-unseen"), self.tabs.draw(), content]

    @property
    def _needs_notes(self) -> bool:
        return self.host.progress is None or self.problem is not None
