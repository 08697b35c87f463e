"""An exploration in a lesson: guess, try, and then see the answer."""

from contextlib import suppress

from tablegames.classroom.sheets import write_csv, write_xlsx
from tablegames.core.charts import Number, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration, Reveal
from tablegames.core.games import COURSE
from tablegames.core.jobs import PIECE_SECONDS, Job
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.learn.attempt_log import Outcome
from tablegames.learn.learners import Learner
from tablegames.learn.notes import OddsNote
from tablegames.learn.steps import Step, odds_step
from tablegames.learn.trials import MAX_TRIALS, MOST_ROWS, Trials
from tablegames_widgets.board.pictures import AnyPictures
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.layout import way_on
from tablegames_widgets.panels.steps import Steps, step
from tablegames_widgets.runtime.controls import button, row, working
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
BATCHES = (1, 10, 100, 10_000)
SHEETS = {"csv": write_csv, "xlsx": write_xlsx}


class ExplorationPanel(Panel):
    guess: float | None
    _work: Job[Reveal] | None
    _kept: tuple[Learner, OddsNote | None]

    def __init__(
        self,
        host: Host,
        game: str,
        exploration: AnyExploration,
        pictures: AnyPictures,
        language: str,
        link: Link | None = None,
        step: Step | None = None,
    ) -> None:
        """`link` is an address that asks for this exploration."""
        self.host, self.game, self.initial, self.pictures, self.link = host, game, exploration, pictures, link
        self.steps = Steps(self)
        self.seed: int | None = None
        self._item = f"{game}/odds/{exploration.id}"
        self._resume()
        summary = f"{game} exploration {exploration.id}"
        super().__init__(host, step or odds_step(game, exploration), language, summary)

    def parts(self) -> list[Part]:
        return [self.steps, self]

    def greeted(self) -> bool:
        if self.link is None:
            return False
        self.catch_up()
        self.seed = self.link.seed
        self._change(self.link.configured(type(self.initial)))
        self.trials = Trials(self.exploration, self.seed)
        return True

    def catch_up(self) -> bool:
        if self._stored() == self._kept:
            return False
        self._resume()
        return True

    def keep(self, *, tapped: bool) -> None:
        learner, left = self._kept
        now = OddsNote(settings=self.exploration.settings(), guess=self.guess, guessed=self.guessed)
        if tapped and (left or self.guessed or self.exploration != self.initial):
            learner.notes.put(self._item, now)
            self._kept = self._stored()

    def press(self, target: str) -> bool:
        if not super().press(target):
            self._change(steps.tapped(self.exploration, self.pictures, target, narrow=self.narrow))
        return True

    def press_guess(self) -> None:
        self.guess, self.guessed = steps.read_guess(self.exploration, self.typed), True
        self._log("guessed")

    def press_skip(self) -> None:
        self.guess, self.guessed = None, True

    def press_try(self, count: str) -> None:
        if self.guessed and self.exploration.has_trials:
            self.trials.ask(whole_number(count, 1, max(BATCHES)))
            self._run_trials()

    def press_stop(self) -> None:
        self.trials.stop()
        self._work, self.wanted = None, self.reveal is not None

    def press_reveal(self) -> None:
        if self.guessed:
            self._start_answer()
            self._log("revealed")

    def press_afresh(self) -> None:
        self._ask(self.exploration)
        self.guessed = self.wanted = False

    def press_raw(self, kind: str) -> None:
        if self.exploration.designed and self.trials.tally.trials and kind in SHEETS:
            self.download(f"trials.{kind}", SHEETS[kind](self.trials.rows(self.language)))

    def enter_guess(self, value: str) -> None:
        self.typed = value

    def enter_option(self, name: str, value: str) -> None:
        self._change(steps.edited(self.exploration, f"option:{name}", value))

    def contents(self) -> list[Words]:
        return [self.initial.question(), *(option.label for option in self.initial.options().values())]

    def picture(self) -> Svg | None:
        scene = self.pictures.question(self.initial, False) or steps.example_scene(self.initial, self.pictures)
        return standalone(scene.svg(), self.language) if scene else None

    def next_tick(self) -> int | None:
        return self.trials.pause if self.trials.running else 0 if self._work else None

    def tick(self) -> None:
        if self.trials.running:
            self._run_trials()
        else:
            self._work_on_answer()

    def body(self) -> Node:
        exploration, parts = self.exploration, [step(steps.GUESS, self._guessing())]
        trial = steps.latest_trial(self.trials, self.pictures)
        if exploration.has_trials and self.guessed:
            more, latest = self.trials.goal < MAX_TRIALS, trial if self.narrow else None
            trying = self.steps.trying(self.trials, BATCHES, self._levels(), enabled=more, latest=latest)
            parts.append(step(steps.TRY, trying, self._raw_data()))
        answer = el("ol", step(steps.ANSWER, self._answering()), class_="tg-steps") if self.guessed else None
        return el(
            "div",
            el("p", exploration.question(), class_="tg-prompt"),
            steps.beside(self._pieces(None if self.narrow else trial), el("ol", parts, class_="tg-steps")),
            el("div", self.notice, data_key="notice"),
            answer,
            row(way_on(self.following, primary=self.game == COURSE)) if self._may_go_on else None,
            class_="tg-card tg-exploration",
        )

    @property
    def _may_go_on(self) -> bool:
        """In a unit, the next step works the answer out."""
        return bool(self.reveal or (self.game == COURSE and self.trials.tally.trials))

    def _pieces(self, trial: Node) -> Node:
        exploration = self.exploration
        asked = steps.question_picture(exploration, self.pictures, narrow=self.narrow, editable=True)
        fields = el("div", steps.question_fields(exploration), class_="tg-fields")
        changing = el("details", el("summary", _("Change the question")), fields, data_key="change")
        if exploration.designed:
            return [
                el("div", fields, class_="tg-form"),
                asked,
                trial or steps.example_trial(exploration, self.pictures),
            ]
        return [
            asked,
            trial or (None if asked else steps.example_trial(exploration, self.pictures)),
            changing if fields.children[0] else None,
        ]

    def _raw_data(self) -> Node:
        if not (self.exploration.designed and self.trials.tally.trials):
            return None
        many = self.trials.tally.trials > MOST_ROWS
        label = _("The first {count} trials as a file:", count=MOST_ROWS) if many else _("Every trial as a file:")
        return row(el("span", label), (button(f"raw:{kind}", kind.upper()) for kind in SHEETS))

    def _guessing(self) -> Node:
        if not self.guessed:
            return steps.guess_form(self.exploration, self.typed)
        return row(el("span", steps.guess_words(self.exploration, self.guess)), button("afresh", _("Guess again")))

    def _answering(self) -> Node:
        if self.reveal:
            return self.steps.answer(self.exploration, self.reveal, self.guess)
        ask = button(
            "reveal", _("Show the answer"), primary=not (self._may_go_on and self.following), enabled=not self._work
        )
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

    def _stored(self) -> tuple[Learner, OddsNote | None]:
        learner = self.host.learner
        return learner, learner.notes.get(self._item, OddsNote)

    def _resume(self) -> None:
        self._kept = _learner, left = self._stored()
        self._ask(self.initial)
        self.guessed = False
        self.wanted = False
        """Whether the answer has been asked for. Once it has, it follows the controls."""
        with suppress(BadInput):  # settings that this release does not offer
            if left:
                known = {name: left.settings[name] for name in self.initial.options() if name in left.settings}
                self._ask(type(self.initial)(**known))
                self.guess, self.guessed = left.guess, left.guessed

    def _log(self, outcome: Outcome) -> None:
        asked = {"prompt": str(self.exploration.question()), "settings": self.exploration.settings()}
        answered = () if self.guess is None else (str(self.guess),)
        self.host.learner.attempts.add(self._item, outcome, asked=asked, answered=answered)

    def _run_trials(self) -> None:
        try:
            self.trials.run(PIECE_SECONDS)
        except BadInput:  # someone's own trial
            self.trials.stop()
            raise
        if not self.trials.running:
            self.say(self.trials.outcome())

    def _start_answer(self) -> None:
        if self.host.pupil and self.host.pupil.must_wait_for(self.game, self.exploration.id):
            raise BadInput(steps.WITHHELD)
        self.wanted, self._work = True, Job(self.exploration.answer_work())
        self._work_on_answer()

    def _work_on_answer(self) -> None:
        # Taken off the panel first, so that work which raises is not asked for again.
        job, self._work = self._work, None
        assert job is not None
        if (reveal := job.advance()) is None:
            self._work = job
            return
        self.reveal = reveal
        self.say(steps.ANSWER, self.exploration.amount(plain(reveal.answer)), reveal.reason)

    def _levels(self) -> list[tuple[Words, Number]]:
        answer = [(steps.ANSWER, plain(self.reveal.answer))] if self.reveal else []
        return [*answer, *([] if self.guess is None else [(_("Your guess"), self.guess)])]
