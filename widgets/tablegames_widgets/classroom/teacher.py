"""The teacher's page, made for a projector."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.class_notes import NotedClass
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.classroom.asking import CHOOSE, Asking
from tablegames_widgets.classroom.desk import Desk, section
from tablegames_widgets.classroom.hand_ins import HandIns
from tablegames_widgets.classroom.importing import Importing
from tablegames_widgets.classroom.joining import Linking, way_in
from tablegames_widgets.classroom.keeping import Keeping, PupilList
from tablegames_widgets.classroom.pooling import rules_progress
from tablegames_widgets.classroom.printing import Printing
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.page import PageBar
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
POLL_MS = 1000
OWN_CLASS = "codes"


def teacher_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """Under `tablegames class`, that class. Anywhere else, a class whose results come in as codes or as a file."""
    host = host or own_host()
    if not host.is_teacher:
        raise PermissionError("The teacher's page opens from the teacher's own link.")
    return TeacherPanel(host, language)


class TeacherPanel(Panel):
    whole_page = True

    def __init__(self, host: Host, language: str | None) -> None:
        self.host, self.served = host, host.site.join_address is not None
        self.problem: Message | None = None
        """Why the teacher's own class is not in its file."""
        class_file = host.class_file or self._own_class()
        self.noted = None if host.class_file else NotedClass(class_file)
        self.bar, self.desk = PageBar(self, language), Desk(self, class_file)
        self.asking, self.hand_ins, self.importing = Asking(self.desk), HandIns(self.desk), Importing(self.desk)
        self.linking, self.pupils, self.keeping = Linking(self.desk), PupilList(self.desk), Keeping(self.desk)
        self.printing = Printing(self.desk)
        super().__init__(host, "teacher", self.bar.first_language, "teacher's page")

    def parts(self) -> list[Part]:
        return [
            self.bar,
            self.printing,
            self.keeping,
            self.pupils,
            self.linking,
            self.importing,
            self.hand_ins,
            self.asking,
            self,
        ]

    def greeted(self) -> bool:
        return self.bar.greeted()

    def catch_up(self) -> bool:
        shown = self.desk.question
        if self.noted and self.host.greeted:
            self.noted.take_in(self.host.learner.notes, keep=self._needs_notes)
        self.desk.read()
        # A tap that was meant for one question must not reach another.
        return self.bar.catch_up() or (shown and shown.id) != (self.desk.question and self.desk.question.id)

    def keep(self, *, tapped: bool) -> None:
        if self.noted and self.host.greeted and self._needs_notes:
            self.noted.write(self.host.learner.notes)

    def contents(self) -> list[Words]:
        return [CHOOSE, *(game_type(game).name for game in self.host.games)]

    def refuse(self, kind: str, message: Message) -> None:
        if kind not in ("press", "enter"):
            self.desk.acting = self.importing if kind == "upload" else self.asking
        super().refuse(kind, message)

    def next_tick(self) -> int | None:
        return POLL_MS if self.served else None

    def body(self) -> Node:
        self.desk.read()
        self.asking.follow()
        self.importing.follow()
        question, choosing = self.desk.question, self.asking.form is not None
        sections = [
            note("bad", self.problem) if self.problem else None,
            way_in(self.desk, choosing=choosing),
            self.asking.draw(),
        ]
        if question and not choosing:
            inside = self.hand_ins.draw_codes(), self.importing.draw(question), self.hand_ins.draw_entries(question)
            sections.append(section(_("Entries, codes and files"), inside, folded=self.served))
        if self.served:
            sections += [section(_("Learning the rules"), rules_progress(self.desk.class_file)), self.pupils.draw()]
        return [
            self.bar.draw(),
            el("h1", _("Teacher's page"), class_="tg-unseen"),
            el(
                "div",
                sections,
                self.printing.draw(),
                self.linking.draw(),
                self.keeping.draw(),
                class_="tg-stack tg-projected",
            ),
        ]

    @property
    def _needs_notes(self) -> bool:
        return self.host.progress is None or self.problem is not None

    def _own_class(self) -> ClassFile:
        try:
            return ClassFile(StoredClasses(self.host.data_folder).path(OWN_CLASS))
        except BadInput as error:
            self.problem = _("{cause} For now, new entries are kept with your progress.", cause=error.message)
            return ClassFile(":memory:")
