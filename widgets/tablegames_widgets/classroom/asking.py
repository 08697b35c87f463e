"""The teacher's question: choosing it, watching the pool grow, and revealing the answer."""

from tablegames.classroom.entries import ClassQuestion
from tablegames.core.charts import plain
from tablegames.core.exploration import Reveal
from tablegames.core.jobs import Job
from tablegames.core.text import Catalog
from tablegames_widgets.classroom.choosing import QuestionForm
from tablegames_widgets.classroom.desk import Desk, DeskPart, section
from tablegames_widgets.classroom.pooling import class_charts, pool_line
from tablegames_widgets.panels import steps
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import button, progress_bar, row
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.classroom")
CHOOSE = _("Choose a question")


class Asking(DeskPart):
    """It takes every tap and field that no other part has, since a question may have a board and controls."""

    reveal: Reveal | None = None
    _work: Job[Reveal] | None = None
    _shown: ClassQuestion | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.steps = steps.Steps(self.panel, always_detailed=True)
        self.form: QuestionForm | None = None

    def follow(self) -> None:
        question = self.desk.question
        if question != self._shown:
            self._shown, self.reveal, self.form = question, None, None
            self._work = Job(question.exploration.answer_work()) if question and question.revealed else None
        if question is None and self.form is None:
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
            self.class_file.ask(self.form.game, self.form.exploration)

    def press_another(self) -> None:
        self.form = QuestionForm(self.panel.host.games)

    def press_cancel(self) -> None:
        self.form = None

    def press_reveal(self) -> None:
        if self.desk.question:
            self.class_file.reveal(self.desk.question.id)

    def next_tick(self) -> int | None:
        return 0 if self._work else None

    def tick(self) -> None:
        if self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.panel.say(steps.ANSWER, reveal.reason)

    def draw(self) -> Element:
        question = self.desk.question
        if self.form:
            return section(CHOOSE, self.form.draw(narrow=self.panel.narrow, may_cancel=bool(question)), self.notice)
        assert question
        exploration, entries = question.exploration, self.desk.entries
        charts = class_charts(exploration, entries, plain(self.reveal.answer) if self.reveal else None)
        guessed, tried = sum(each.guess is not None for each in entries), sum(each.trials > 0 for each in entries)
        counts = _("Guesses: {guessed}. Results: {tried}.", guessed=guessed, tried=tried)
        actions = row(
            button("reveal", _("Reveal the answer"), primary=True) if not question.revealed else None,
            progress_bar(self._work.progress, steps.ANSWER) if self._work else None,
            button("another", _("Ask another question"), data_autofocus=True),
            el("span", counts, data_counts=f"{guessed} {tried}"),
        )
        drawn = pictures(question.game, exploration)
        return el(
            "section",
            steps.question_parts(exploration, drawn, narrow=self.panel.narrow, editable=False),
            actions,
            self.notice,
            pool_line(exploration, entries, "pooled"),
            el("div", (self.steps.chart(slot, each, small=True) for slot, each in charts.items()), class_="tg-columns"),
            [el("h2", steps.ANSWER), self.steps.answer(exploration, self.reveal)] if self.reveal else None,
            class_="tg-card tg-exploration",
            data_key="live",
        )
