"""The pupil's page: their assignments, their tables, and the class's question to guess at and try."""

import secrets
from collections.abc import Callable

from tablegames.classroom.entries import MAX_TRIALS, ClassQuestion, Entry
from tablegames.classroom.room import TABLE, RoomState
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
from tablegames_widgets.classroom.projector import ProjectorPanel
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
from tablegames_widgets.runtime.watching import watch
from tablegames_widgets.tables.games import LIST, Games
from tablegames_widgets.tables.gathering import Gathering

_ = Catalog("tablegames_widgets.classroom")
BATCHES = (1, 10, 100)
TITLE = _("The class's question")


def pupil_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """Under `tablegames class`, the assignments and the question. Anywhere else, homework or a link's question."""
    host = host or own_host()
    if host.class_file and host.class_file.room.state().home_game and host.link.fields.get("screen") == "table":
        return ProjectorPanel(host, host.class_file, language)
    return PupilPanel(host, language)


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
        self.games = Games(self, host.pupil) if host.pupil else None
        self.question: ClassQuestion | None = None
        self.entry: Entry | None = None
        self.typed_guess = ""
        self._turn: tuple[str, int] | None = None
        """Who is answering which question."""
        self._read_class()
        super().__init__(host, "pupil", self.bar.first_language, "pupil's page")

    def parts(self) -> list[Part]:
        if self._table and not self._name_form():
            return [self.bar, *self._table.parts(), self]
        if self.work.view:
            return [self.bar, *self.work.parts(), self]
        rest = [*self.member.parts(), *([self.real] if self.question else []), *filter(None, [self.games])]
        return [self.bar, self.work, self.steps, *rest, self]

    @property
    def fields_act(self) -> bool:  # type: ignore[override]
        return self.work.view is None

    def greeted(self) -> bool:
        changed = self.bar.greeted() | self.work.greeted()
        if (games := self.games) is None:
            return changed
        watch(self, lambda: games.class_file.changes)
        return (not self.work.view and games.greeted()) or changed

    def has_news(self) -> bool:
        return self.games is not None and self.games.has_news()

    def place_in_page(self, step: str | None) -> str:
        """It is asked each time that the page is heard from."""
        if self._table:
            self._table.be_seen()
        return TABLE if self._table else self.work.step

    def go_to(self, step: str) -> None:
        assert self.games
        if step != self.work.step:
            self.work.go_to(step)
        self.games.go_to_own() if step == TABLE else self.games.press_open(LIST)
        self.notice = None

    def keep(self, *, tapped: bool) -> None:
        self.work.keep()
        if self.games:
            self.games.keep(tapped=tapped)

    def catch_up(self) -> bool:
        """Take in what the teacher, another player or another tab has done."""
        if asked := self._read_class() and not (self.work.view or self._table):
            self.notice = None
            self.say(self.question.exploration.question() if self.question else self.member.no_question)
        return self.bar.catch_up() | self.work.catch_up() | bool(self.games and self.games.catch_up()) | asked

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
        if form := self._name_form():
            return [
                self.bar.draw(),
                el("section", el("h1", _("Who is playing?")), form, self.notice, class_="tg-card tg-stack tg-paper"),
            ]
        if self._table and isinstance(self._table.view, Gathering):
            self._table.catch_up()  # the tap may have begun the game
        if self._table:
            return [self.bar.draw(self._table.way_out()), self._table.draw_open()]
        if self.work.view:
            return [self.bar.draw(), self.work.draw_open()]
        room = self.host.pupil.class_file.room.state() if self.host.pupil else RoomState()
        links = [el("a", _("Go to the lessons"), href=f"index.ipynb?lang={self.language}", class_="tg-button")]
        if room.home_game:
            links.append(
                el(
                    "a",
                    _("Show the common table"),
                    href=f"class.ipynb?screen=table&lang={self.language}",
                    class_="tg-button",
                )
            )
        title = (
            _("Play together")
            if room.home_game
            else _("Your class")
            if self.host.pupil
            else TITLE
            if self.question
            else _("From your teacher")
        )
        heading = el("header", el("h1", title), self.member.identity(links, self.language), class_="tg-hero")
        lists = [
            self.games.draw_list() if self.games else None,
            self.work.draw_list() if self.host.pupil or not self.question else None,
        ]
        if self.question is None:
            waiting = None if any(lists) and self.host.pupil else note("info", self.member.no_question)
            cards = [self.notice, lists, waiting]
        else:  # A question from an earlier day must not bury today's work.
            cards = [self._asking(self.question), lists][:: 1 if room.is_at_question else -1]
        return [self.bar.draw(), heading, el("div", cards, own_notebooks(self.host), class_="tg-stack")]

    @property
    def _table(self) -> Games | None:
        """The tables, if one is open."""
        return self.games if self.games and self.games.view else None

    def _name_form(self) -> Node:
        """At home everyone gives a name first. In a class, only someone who joins a table of their own accord does."""
        if self.games is None or not (
            self.games.class_file.room.state().home_game or isinstance(self.games.view, Gathering)
        ):
            return None
        return self.work.name_form()

    def _asking(self, question: ClassQuestion) -> Node:
        drawn = pictures(question.game, question.exploration)
        asked = steps.question_parts(question.exploration, drawn, narrow=self.narrow, editable=False)
        parts = [
            step(steps.GUESS, self._guessing(question), None if self.entry else self.notice),
            step(steps.TRY, self._trying(question), self.notice if self.entry else None),
            self._last_step(question),
        ]
        return el(
            "div", asked, el("ol", parts, class_="tg-steps"), class_="tg-card tg-exploration", data_turn=question.id
        )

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
