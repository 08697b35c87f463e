"""An exploration in a lesson: guess, try, and then see the answer."""

from tablegames.classroom.sheets import write_csv, write_xlsx
from tablegames.core.charts import Number, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration, Reveal
from tablegames.core.jobs import PIECE_SECONDS
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.learn.exploring import Exploring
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
        self._seed: int | None = None
        self._resume()
        summary = f"{game} exploration {exploration.id}"
        super().__init__(host, step or odds_step(game, exploration), language, summary)

    @property
    def exploration(self) -> AnyExploration:
        return self.exploring.exploration

    @property
    def trials(self) -> Trials:
        return self.exploring.trials

    @property
    def reveal(self) -> Reveal | None:
        return self.exploring.reveal

    def parts(self) -> list[Part]:
        return [self.steps, self]

    def greeted(self) -> bool:
        if self.link is None:
            return False
        self._seed = self.link.seed
        self._resume()
        self._change(self.link.configured(type(self.initial)))
        return True

    def catch_up(self) -> bool:
        if stale := self.exploring.is_stale(self.host.learner):
            self._resume()
        return stale

    def keep(self, *, tapped: bool) -> None:
        if tapped:
            self.exploring.keep()

    def press(self, target: str) -> bool:
        if not super().press(target):
            self._change(steps.tapped(self.exploration, self.pictures, target, narrow=self.narrow))
        return True

    def press_guess(self) -> None:
        self.exploring.commit(steps.read_guess(self.exploration, self.typed))

    def press_skip(self) -> None:
        self.exploring.commit(None)

    def press_try(self, count: str) -> None:
        if self.exploring.guessed and self.exploration.has_trials:
            self.trials.ask(whole_number(count, 1, max(BATCHES)))
            self._run_trials()

    def press_stop(self) -> None:
        self.exploring.stop()

    def press_reveal(self) -> None:
        if self.exploring.guessed:
            self._start_answer()
            self.exploring.note_revealed()

    def press_afresh(self) -> None:
        self.exploring.start_again()
        self.typed = ""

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
        return self.trials.pause if self.trials.running else 0 if self.exploring.work else None

    def tick(self) -> None:
        if self.trials.running:
            self._run_trials()
        else:
            self._work_on_answer()

    def body(self) -> Node:
        exploration, parts = self.exploration, [step(steps.GUESS, self._guessing())]
        trial = steps.latest_trial(self.trials, self.pictures)
        if exploration.has_trials and self.exploring.guessed:
            more, latest = self.trials.goal < MAX_TRIALS, trial if self.narrow else None
            trying = self.steps.trying(self.trials, BATCHES, self._levels(), enabled=more, latest=latest)
            parts.append(step(steps.TRY, trying, self._raw_data()))
        answer = el("ol", step(steps.ANSWER, self._answering()), class_="tg-steps") if self.exploring.guessed else None
        return el(
            "div",
            el("p", exploration.question(), class_="tg-prompt"),
            steps.beside(self._pieces(None if self.narrow else trial), el("ol", parts, class_="tg-steps")),
            el("div", self.notice, data_key="notice"),
            answer,
            row(way_on(self.following, primary=self._opens_a_unit)) if self._may_go_on else None,
            class_="tg-card tg-exploration",
        )

    @property
    def _opens_a_unit(self) -> bool:
        """Whether the next step works the answer out, so that trials are enough here."""
        return self.step is not None and self.step.part == "discover"

    @property
    def _may_go_on(self) -> bool:
        return bool(self.reveal or (self._opens_a_unit and self.trials.tally.trials))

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
        if not self.exploring.guessed:
            return steps.guess_form(self.exploration, self.typed)
        return row(
            el("span", steps.guess_words(self.exploration, self.exploring.guess)), button("afresh", _("Guess again"))
        )

    def _answering(self) -> Node:
        if self.reveal:
            return self.steps.answer(self.exploration, self.reveal, self.exploring.guess)
        work = self.exploring.work
        ask = button("reveal", _("Show the answer"), primary=not (self._may_go_on and self.following), enabled=not work)
        return row(ask, working(work.progress) if work else None)

    def _resume(self) -> None:
        self.exploring, self.typed = Exploring(self.game, self.initial, self.host.learner, self._seed), ""

    def _change(self, exploration: AnyExploration) -> None:
        if exploration != self.exploration:
            self.exploring.change(exploration)
            self.typed = ""
            self.say(exploration.question())
            if self.exploring.wants_answer:
                self._start_answer()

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
        self.exploring.start_answer()
        self._work_on_answer()

    def _work_on_answer(self) -> None:
        if reveal := self.exploring.work_on_answer():
            self.say(steps.ANSWER, self.exploration.amount(plain(reveal.answer)), reveal.reason)

    def _levels(self) -> list[tuple[Words, Number]]:
        answer = [(steps.ANSWER, plain(self.reveal.answer))] if self.reveal else []
        guess = self.exploring.guess
        return [*answer, *([] if guess is None else [(_("Your guess"), guess)])]
