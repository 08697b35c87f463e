"""The pupil's page: their assignments, and the class's question to guess at and try."""

import secrets
from collections.abc import Callable

from tablegames.classroom.entries import MAX_TRIALS, ClassQuestion, Entry
from tablegames.core.charts import Number, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Reveal
from tablegames.core.jobs import PIECE_SECONDS, Job
from tablegames.core.numbers import whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Words
from tablegames.learn.trials import Trials
from tablegames_widgets.assignments.at_home import AtHome
from tablegames_widgets.classroom.class_work import ClassWork
from tablegames_widgets.classroom.membership import Alone, InClass
from tablegames_widgets.classroom.real_trials import RealTrials
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.steps import Steps, step
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import note, progress_bar
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.page import PageBar, own_notebooks
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
BATCHES = (1, 10, 100)
TITLE = _("The class's question")


def pupil_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """Under `tablegames class`, the assignments and the question. Anywhere else, homework or a link's question."""
    return PupilPanel(host or own_host(), language)


class PupilPanel(Panel):
    whole_page = True
    trials: Trials
    real: RealTrials
    _work: Job[Reveal] | None = None
    reveal: Reveal | None = None

    def __init__(self, host: Host, language: str | None) -> None:
        self.host = host
        self.bar, self.steps = PageBar(self, language), Steps(self)
        self.member = InClass(host.pupil) if host.pupil else Alone(self)
        self.work = ClassWork(self, host.pupil) if host.pupil else AtHome(self)
        self.question: ClassQuestion | None = None
        self.entry: Entry | None = None
        self.typed_guess = ""
        self._turn: tuple[str, int] | None = None
        """Who is answering which question."""
        self._read_class()
        super().__init__(host, "pupil", self.bar.first_language, "pupil's page")

    def parts(self) -> list[Part]:
        if self.work.view:
            return [self.bar, *self.work.parts(), self]
        return [self.bar, self.work, self.steps, *self.member.parts(), *([self.real] if self.question else []), self]

    @property
    def fields_act(self) -> bool:  # type: ignore[override]
        return self.work.view is None

    def greeted(self) -> bool:
        return self.bar.greeted() | self.work.greeted()

    def place_in_page(self, step: str | None) -> str:
        return self.work.step

    def go_to(self, step: str) -> None:
        if step != self.work.step:
            self.work.go_to(step)
            self.notice, self.revision = None, self.revision + 1

    def keep(self, *, tapped: bool) -> None:
        self.work.keep()

    def catch_up(self) -> bool:
        """Take in what the teacher, or another tab, has done."""
        if asked := self._read_class() and not self.work.view:
            self.notice = None
            self.say(self.question.exploration.question() if self.question else self.member.no_question)
        return self.bar.catch_up() | self.work.catch_up() | asked

    def press_guess(self) -> None:
        if question := self.question:
            self._commit(None if question.revealed else steps.read_guess(question.exploration, self.typed_guess))

    def press_skip(self) -> None:
        self._commit(None)

    def press_try(self, count: str) -> None:
        if self.question and self.entry:
            self.trials.ask(min(whole_number(count, 1, max(BATCHES)), self._room()))
            self._run_trials()

    def press_stop(self) -> None:
        if self.question:
            self.trials.stop()

    def enter_guess(self, value: str) -> None:
        self.typed_guess = value

    def next_tick(self) -> int | None:
        if self.question and self.trials.running:
            return self.trials.pause
        return 0 if self._work else self.member.poll

    def tick(self) -> None:
        if self.question and self.trials.running:
            self._run_trials()
        elif self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.say(steps.ANSWER, reveal.reason)

    def contents(self) -> list[Words]:
        return [TITLE, self.member.no_question]

    def body(self) -> Node:
        self._read_class()
        if self.work.view:
            return [self.bar.draw(), self.work.draw_open()]
        lessons = el("a", _("Go to the lessons"), href=f"index.ipynb?lang={self.language}", class_="tg-button")
        title = _("Your class") if self.host.pupil else TITLE if self.question else _("From your teacher")
        heading = el("header", el("h1", title), self.member.identity(lessons, self.language), class_="tg-hero")
        work = self.work.draw_list() if self.host.pupil or not self.question else None
        if self.question is None:
            waiting = None if work and self.host.pupil else note("info", self.member.no_question)
            rest = [self.notice, work, waiting, own_notebooks(self.host)]
            return [self.bar.draw(), heading, el("div", rest, class_="tg-stack")]
        drawn = pictures(self.question.game, self.question.exploration)
        question = steps.question_parts(self.question.exploration, drawn, narrow=self.narrow, editable=False)
        parts = [
            step(steps.GUESS, self._guessing(self.question), None if self.entry else self.notice),
            step(steps.TRY, self._trying(self.question), self.notice if self.entry else None),
            self._last_step(self.question),
        ]
        card = el(
            "div",
            question,
            el("ol", parts, class_="tg-steps"),
            class_="tg-card tg-exploration",
            data_turn=self.question.id,
        )
        # A question from an earlier day must not bury today's work.
        cards = (
            [card, work]
            if not self.host.pupil or self.host.pupil.class_file.room.state().is_at_question
            else [work, card]
        )
        return [self.bar.draw(), heading, el("div", cards, own_notebooks(self.host), class_="tg-stack")]

    def _read_class(self) -> bool:
        """True if the question has changed, or who answers it."""
        self.question = question = self.member.question()
        turn = (self.member.who, question.id) if question else None
        if changed := turn != self._turn:
            self._turn, self.typed_guess, self.reveal, self._work = turn, "", None, None
        if question is None:
            return changed
        if changed:
            self.real = RealTrials(self, question, self._hand_in)
        self.entry = self.member.entry(question)
        done = self.entry.simulated if self.entry else Tally()
        if changed or (done != self.trials.tally and not (self.entry and self.trials.running)):
            # Every run has a seed of its own: with a shared one the class would pool copies of one sample.
            self.trials = Trials(question.exploration, secrets.randbits(64), done)
        if question.revealed and not self.reveal and not self._work:
            self._work = Job(question.exploration.answer_work())
        return changed

    def _commit(self, guess: float | None) -> None:
        if self.question:
            self.member.commit_guess(self.question, guess)

    def _hand_in(self, change: Callable[[Entry], Entry]) -> None:
        if self.question:
            self.member.hand_in(self.question, change)

    def _last_step(self, question: ClassQuestion) -> Node:
        if self.reveal:
            guess = self.entry.guess if self.entry else None
            return step(steps.ANSWER, self.steps.answer(question.exploration, self.reveal, guess))
        if self._work:
            return step(steps.ANSWER, progress_bar(self._work.progress, steps.ANSWER))
        return self.member.last_step(question, self.entry)

    def _guessing(self, question: ClassQuestion) -> Node:
        if self.entry is None:
            return steps.guess_form(question.exploration, self.typed_guess)
        return el("p", steps.guess_words(question.exploration, self.entry.guess))

    def _trying(self, question: ClassQuestion) -> Node:
        levels: list[tuple[Words, Number]] = [(steps.ANSWER, plain(self.reveal.answer))] if self.reveal else []
        drawn, enabled = pictures(question.game, question.exploration), self.entry is not None and self._room() > 0
        trying = self.steps.trying(self.trials, BATCHES, levels, enabled=enabled)
        simulated = steps.beside(
            steps.latest_trial(self.trials, drawn) or steps.example_trial(question.exploration, drawn), trying
        )
        if self.entry is None:
            return simulated
        full = (
            note("info", _("You have reached the limit of {limit} trials.", limit=MAX_TRIALS))
            if not self._room()
            else None
        )
        return [simulated, full, self.real.draw(self.entry)]

    def _room(self) -> int:
        return MAX_TRIALS - self.trials.goal - (self.entry.real.trials if self.entry else 0)

    def _run_trials(self) -> None:
        self.trials.run(PIECE_SECONDS)
        try:
            self._hand_in(lambda entry: entry.with_simulated(self.trials.tally))
        except BadInput:
            self.trials.stop()
            raise
        if self.trials.tally.trials and not self.trials.running:
            self.say(self.trials.outcome())
