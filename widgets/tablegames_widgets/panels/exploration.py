"""An exploration in a lesson: guess, try, and then see the answer."""

from tablegames.core.charts import Number, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import MAX_GUESS, AnyExploration, Reveal
from tablegames.core.files import damaged, entry
from tablegames.core.jobs import PIECE_SECONDS, Job
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.learn.trials import MAX_TRIALS, Trials
from tablegames_widgets.board.pictures import AnyPictures
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.steps import Steps, step
from tablegames_widgets.runtime import storage
from tablegames_widgets.runtime.controls import button, row, working
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.storage import KeptPanel, Record

_ = Catalog("tablegames_widgets.panels")
BATCHES = (1, 10, 100, 10_000)


class ExplorationPanel(KeptPanel):
    _work: Job[Reveal] | None

    def __init__(self, game: str, exploration: AnyExploration, pictures: AnyPictures, language: str) -> None:
        self.game, self.initial, self.pictures = game, exploration, pictures
        self.steps = Steps(self)
        self.seed: int | None = None
        self.resume(None)
        summary = f"{game} exploration {exploration.id}"
        super().__init__(f"odds-{exploration.id}", language, summary, storage.key(game, "odds", exploration.id))

    def resume(self, record: Record | None) -> None:
        exploration, guess, guessed, done = self.initial, None, False, False
        if record is not None:
            stored, guess = entry(record, "settings", dict), record.get("guess")
            exploration = type(exploration)(**{name: stored[name] for name in exploration.options() if name in stored})
            guessed, done = entry(record, "guessed", bool), entry(record, "done", bool)
            if guess is not None and not abs(entry(record, "guess", float)) <= MAX_GUESS:
                raise damaged("guess")
        self._ask(exploration)
        self.guess, self.guessed, self.done = guess, guessed, done
        self.wanted = False
        """Whether the answer has been asked for. Once it has, it follows the controls."""

    def follow(self, link: Link) -> None:
        self.seed = link.seed
        self._change(link.configured(type(self.initial)))
        self.trials = Trials(self.exploration, self.seed)

    def press(self, target: str) -> None:
        kind, _colon, count = target.partition(":")
        if target in ("guess", "skip"):
            self.guess = steps.read_guess(self.exploration, self.typed) if target == "guess" else None
            self.guessed = True
        elif kind == "try" and self.guessed and self.exploration.has_trials:
            self.trials.ask(whole_number(count, 1, max(BATCHES)))
            self._run_trials()
        elif target == "stop":
            self.trials.stop()
            self._work, self.wanted = None, self.reveal is not None
        elif target == "reveal" and self.guessed:
            self._start_answer()
        elif target == "afresh":
            self._ask(self.exploration)
            self.guessed = self.wanted = False
        else:
            self._change(steps.tapped(self.exploration, self.pictures, target, narrow=self.narrow))
        self._keep()

    def enter(self, name: str, value: str) -> None:
        if name == "guess":
            self.typed = value
        else:
            self._change(steps.edited(self.exploration, name, value))
            self._keep()

    def next_tick(self) -> int | None:
        return 0 if self.trials.running or self._work else None

    def tick(self) -> None:
        if self.trials.running:
            self._run_trials()
        else:
            self._work_on_answer()

    def body(self) -> Node:
        parts = [step(steps.GUESS, self._guessing())]
        if self.exploration.has_trials:
            enabled = self.guessed and self.trials.goal < MAX_TRIALS
            trying = self.steps.trying(self.trials, self.pictures, BATCHES, self._levels(), enabled=enabled)
            parts.append(step(steps.TRY, trying))
        parts.append(step(steps.ANSWER, self._answering()))
        return el(
            "div",
            steps.question_parts(self.exploration, self.pictures, narrow=self.narrow),
            el("div", self.notice, data_key="notice"),
            el("ol", parts, class_="tg-steps"),
            class_="tg-card tg-exploration",
        )

    def _guessing(self) -> Node:
        if not self.guessed:
            return steps.guess_form(self.exploration, self.typed)
        return row(el("span", steps.guess_words(self.exploration, self.guess)), button("afresh", _("Guess again")))

    def _answering(self) -> Node:
        if self.reveal:
            return self.steps.answer(self.exploration, self.reveal, self.guess)
        ask = button("reveal", _("Show the answer"), primary=self.guessed, enabled=self.guessed and not self._work)
        return row(ask, working(self._work.progress) if self._work else None)

    def _ask(self, exploration: AnyExploration) -> None:
        self.exploration = exploration
        self.trials = Trials(exploration, self.seed)
        self.typed, self.guess = "", None
        self.reveal: Reveal | None = None
        self._work = None

    def _change(self, exploration: AnyExploration) -> None:
        if exploration != self.exploration:
            self._ask(exploration)
            self.guessed = self.wanted
            self.say(exploration.question())
            if self.wanted:
                self._start_answer()

    def _keep(self) -> None:
        settings = self.exploration.settings()
        self.keep({"settings": settings, "guess": self.guess, "guessed": self.guessed, "done": self.done})

    def _run_trials(self) -> None:
        self.trials.run(PIECE_SECONDS)
        if not self.trials.running:
            self.say(self.trials.outcome())

    def _start_answer(self) -> None:
        if self.witness.withholds(self.game, self.exploration.id):
            raise BadInput(_("Your class is working on this question. Your teacher will reveal the answer."))
        self.wanted, self._work = True, Job(self.exploration.answer_work())
        self._work_on_answer()

    def _work_on_answer(self) -> None:
        # Taken off the panel first, so that work which raises is not asked for again.
        job, self._work = self._work, None
        assert job is not None
        if (reveal := job.advance()) is None:
            self._work = job
            return
        self.reveal, self.done = reveal, True
        self.say(steps.ANSWER, self.exploration.amount(plain(reveal.answer)), reveal.reason)
        self._keep()

    def _levels(self) -> list[tuple[Words, Number]]:
        answer = [(steps.ANSWER, plain(self.reveal.answer))] if self.reveal else []
        return [*answer, *([] if self.guess is None else [(_("Your guess"), self.guess)])]
