"""The teacher's question: choosing it, watching the pool grow, and revealing the answer."""

from tablegames.classroom.room import AT_QUESTION
from tablegames.core.text import Catalog
from tablegames_widgets.classroom.choosing import QuestionForm
from tablegames_widgets.classroom.desk import Desk, DeskPart, section
from tablegames_widgets.classroom.live_question import LiveQuestion
from tablegames_widgets.panels import steps
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element

_ = Catalog("tablegames_widgets.classroom")
CHOOSE = _("Choose a question")


class Asking(DeskPart):
    """The question's form, or its pool. It takes what no other part has, since a question may have its own controls."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.live = LiveQuestion(self.panel)
        self.form: QuestionForm | None = None

    def follow(self) -> None:
        if self.live.follow(self.desk.question):
            self.form = None
        if self.desk.question is None and self.form is None:
            self.press_another()

    def press(self, target: str) -> bool:
        if not super().press(target) and (form := self.form):
            drawn = pictures(form.game, form.exploration)
            form.exploration = steps.tapped(form.exploration, drawn, target, narrow=self.panel.narrow)
        return True

    def enter(self, name: str, value: str) -> bool:
        if not super().enter(name, value) and self.form:
            self.form.enter(name, value)
        return True

    def press_ask(self) -> None:
        if self.form:
            with self.class_file.writing():
                self.class_file.ask(self.form.game, self.form.exploration)
                self.class_file.room.send(AT_QUESTION)

    def press_another(self) -> None:
        self.form = QuestionForm(self.panel.host.games)

    def press_cancel(self) -> None:
        self.form = None

    def press_reveal(self) -> None:
        if self.desk.question:
            self.class_file.reveal(self.desk.question.id)

    def draw(self) -> Element:
        question = self.desk.question
        if self.form:
            return section(CHOOSE, self.form.draw(narrow=self.panel.narrow, may_cancel=bool(question)), self.notice)
        assert question
        actions = [
            button("reveal", _("Reveal the answer"), primary=True) if not question.revealed else None,
            button("another", _("Ask another question"), data_autofocus=True),
        ]
        return self.live.draw(self.desk.entries, actions, self.notice)
