"""A pupil's part in the class's question: their guess, their trials, and the answer once it is revealed."""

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
from tablegames_widgets.classroom.membership import Alone, InClass
from tablegames_widgets.classroom.real_trials import RealTrials
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.steps import Steps, step
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import note, progress_bar
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
BATCHES = (1, 10, 100)


class TakingPart(Part):
    trials: Trials
    real: RealTrials
    _work: Job[Reveal] | None = None
    reveal: Reveal | None = None

    def __init__(self, panel: Panel, member: InClass | Alone) -> None:
        self.panel, self.member, self.steps = panel, member, Steps(panel)
        self.question: ClassQuestion | None = None
        self.entry: Entry | None = None
        self.typed_guess = ""
        self._turn: tuple[str, int] | None = None
        """Who is answering which question."""
        self.catch_up()

    def parts(self) -> list[Part]:
        return [self.steps, self.real, self] if self.question else []

    def catch_up(self) -> bool:
        """Read the question and the pupil's entry. True if the question has changed, or who answers it."""
        self.question = question = self.member.question()
        turn = (self.member.who, question.id) if question else None
        if changed := turn != self._turn:
            self._turn, self.typed_guess, self.reveal, self._work = turn, "", None, None
        if question is None:
            return changed
        if changed:
            self.real = RealTrials(self.panel, question, self._hand_in)
        self.entry = self.member.entry(question)
        done = self.entry.simulated if self.entry else Tally()
        if changed or (done != self.trials.tally and not (self.entry and self.trials.running)):
            # Every run has a seed of its own: with a shared one the class would pool copies of one sample.
            self.trials = Trials(question.exploration, secrets.randbits(64), done)
        if question.revealed and not self.reveal and not self._work:
            self._work = Job(question.exploration.answer_work())
        return changed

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
        return 0 if self._work else None

    def tick(self) -> None:
        if self.question and self.trials.running:
            self._run_trials()
        elif self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.panel.say(steps.ANSWER, reveal.reason)

    def draw(self) -> Node:
        question, notice = self.question, self.panel.notice
        assert question
        drawn = pictures(question.game, question.exploration)
        asked = steps.question_parts(question.exploration, drawn, narrow=self.panel.narrow, editable=False)
        parts = [
            step(steps.GUESS, self._guessing(question), None if self.entry else notice),
            step(steps.TRY, self._trying(question), notice if self.entry else None),
            self._last_step(question),
        ]
        listed = el("ol", parts, class_="tg-steps", data_revealed=question.revealed or None)
        return el("div", asked, listed, class_="tg-card tg-exploration", data_turn=question.id)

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
            self.panel.say(self.trials.outcome())
