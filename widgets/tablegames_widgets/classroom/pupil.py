"""The pupil's page: commit a guess, run trials or type in real ones, and wait for the teacher to reveal the answer."""

import secrets
from collections.abc import Mapping
from dataclasses import astuple

from tablegames.classroom import codes
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import MAX_NICKNAME, MAX_TRIALS, ClassQuestion, Entry
from tablegames.classroom.tallies import read_results
from tablegames.core.charts import Number, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Reveal
from tablegames.core.files import entry as stored_entry
from tablegames.core.jobs import PIECE_SECONDS, Job
from tablegames.core.numbers import whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Words
from tablegames.learn.trials import Trials
from tablegames.registry import exploration_type
from tablegames_widgets.classroom import setting
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.steps import Steps, step
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime import storage
from tablegames_widgets.runtime.controls import button, note, number_field, progress_bar, row, text_field
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.page import PagePanel
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.classroom")
BATCHES = (1, 10, 100)
POLL_MS = 1500
CODE_PREFIX = "tablegames-code/"


def pupil_page(language: str | None = None) -> Panel:
    """Under `tablegames class`, the teacher's current question. Anywhere else, the question in the page's address."""
    class_file, pupil = setting.served_class(), setting.pupil_number()
    if class_file is None or pupil is None:
        return LonePupilPanel(Link.of_page(), language)
    return PupilPanel(class_file, pupil, language)


class PupilPanel(PagePanel):
    trials: Trials
    _work: Job[Reveal] | None = None
    reveal: Reveal | None = None

    def __init__(self, class_file: ClassFile, pupil: int, language: str | None, watched: tuple[str, ...] = ()) -> None:
        self.class_file, self.pupil = class_file, pupil
        self.steps = Steps(self)
        self.question: ClassQuestion | None = None
        self.entry: Entry | None = None
        self.typed: dict[str, str] = {}
        self.catch_up()
        super().__init__("pupil", language, "pupil's page", watched)

    def catch_up(self) -> bool:
        """Take in what the teacher, or another tab, has done. True if the question has changed."""
        question = self.class_file.current()
        changed = (question and question.id) != (self.question and self.question.id)
        self.question = question
        if changed:
            self.typed, self.reveal, self._work = {}, None, None
        if question is None:
            return changed
        self.entry = next(iter(self.class_file.entries(question, f"pupil:{self.pupil}")), None)
        done = self.entry.simulated if self.entry else Tally()
        if changed or (done != self.trials.tally and not self.trials.running):
            # Every run has a seed of its own: with a shared one the class would pool copies of one sample.
            self.trials = Trials(question.exploration, secrets.randbits(64), done)
        if question.revealed and not self.reveal and not self._work:
            self._work = Job(question.exploration.answer_work())
        return changed

    def press(self, target: str) -> None:
        kind, _colon, count = target.partition(":")
        if kind == "language":
            super().press(target)
        if self.catch_up() or self.question is None:
            return
        question, exploration = self.question, self.question.exploration
        if target in ("guess", "skip"):
            late = target == "skip" or question.revealed
            guess = None if late else steps.read_guess(exploration, self.typed.get("guess", ""))
            self.class_file.commit_guess(question, self.pupil, guess)
        elif kind == "try" and self.entry:
            self.trials.ask(min(whole_number(count, 1, max(BATCHES)), self._room()))
            self._run_trials(question)
        elif target == "stop":
            self.trials.stop()
        elif target == "real" and self.entry:
            self.class_file.hand_in(question, self.pupil, self._typed_tally(question), real=True)
            self.notify("good", _("Your results are in. To correct them, send them again."))
        self.catch_up()

    def enter(self, name: str, value: str) -> None:
        if name == "nickname":
            self.class_file.rename(self.pupil, value)
        elif name in ("guess", "trials", "successes", "results"):
            self.typed[name] = value

    def next_tick(self) -> int | None:
        return 0 if self._work or (self.question and self.trials.running) else POLL_MS

    def tick(self) -> None:
        if self.catch_up():
            self.revision += 1
            self.notice = None
            self.say(self.question.exploration.question() if self.question else None)
        elif self.question and self.trials.running:
            self._run_trials(self.question)
        elif self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.say(steps.ANSWER, reveal.reason)

    def body(self) -> Node:
        lessons = el("a", _("Go to the lessons"), href=f"index.ipynb?lang={self.language}", class_="tg-button")
        heading = el("header", el("h1", _("The class's question")), row(self.identity(), lessons), class_="tg-hero")
        if self.question is None:
            return [self.bar(), heading, el("div", self.notice, note("info", self.no_question()), class_="tg-stack")]
        drawn = pictures(self.question.game, self.question.exploration)
        question = steps.question_parts(self.question.exploration, drawn, narrow=self.narrow, editable=False)
        parts = [
            step(steps.GUESS, self._guessing(self.question)),
            step(steps.TRY, self._trying(self.question), self.notice),
            self.last_step(self.question),
        ]
        return [
            self.bar(),
            heading,
            el("div", question, el("ol", parts, class_="tg-steps"), class_="tg-card tg-exploration"),
        ]

    def identity(self) -> Node:
        return text_field("nickname", _("A nickname, if you like"), self.class_file.nickname(self.pupil), MAX_NICKNAME)

    def no_question(self) -> Words:
        return _("You have joined. A question will appear here when your teacher asks one.")

    def last_step(self, question: ClassQuestion) -> Node:
        if self.reveal:
            guess = self.entry.guess if self.entry else None
            return step(steps.ANSWER, self.steps.answer(question.exploration, self.reveal, guess))
        if self._work:
            return step(steps.ANSWER, progress_bar(self._work.progress, steps.ANSWER))
        trials = self.entry.tally.trials if self.entry else 0
        counted = _.plural("The class has your one trial.", "The class has your {count} trials.", trials)
        waiting = _("Your teacher will reveal the answer.")
        return step(steps.ANSWER, el("p", [counted, " "] if trials else None, waiting, data_counted=trials))

    def _guessing(self, question: ClassQuestion) -> Node:
        if self.entry is None:
            return steps.guess_form(question.exploration, self.typed.get("guess", ""))
        return el("p", steps.guess_words(question.exploration, self.entry.guess))

    def _trying(self, question: ClassQuestion) -> Node:
        levels: list[tuple[Words, Number]] = [(steps.ANSWER, plain(self.reveal.answer))] if self.reveal else []
        drawn, enabled = pictures(question.game, question.exploration), self.entry is not None and self._room() > 0
        simulated = self.steps.trying(self.trials, drawn, BATCHES, levels, enabled=enabled)
        if self.entry is None:
            return simulated
        if question.exploration.unit is None:
            fields = [
                number_field("trials", _("Trials"), self.typed.get("trials", "")),
                number_field("successes", _("Times it happened"), self.typed.get("successes", "")),
            ]
        else:
            fields = [text_field("results", _("Each result, with spaces between"), self.typed.get("results", ""))]
        form = row(fields, button("real", _("Send my results")))
        full = (
            note("info", _("You have reached the limit of {limit} trials.", limit=MAX_TRIALS))
            if not self._room()
            else None
        )
        return [simulated, full, el("details", el("summary", _("I used real dice, cards or tiles")), form)]

    def _room(self) -> int:
        return MAX_TRIALS - self.trials.goal - (self.entry.real.trials if self.entry else 0)

    def _typed_tally(self, question: ClassQuestion) -> Tally:
        if question.exploration.unit is not None:
            return read_results(self.typed.get("results", ""), question.exploration.bounds())
        trials, successes = (whole_number(self.typed.get(name, "")) for name in ("trials", "successes"))
        return Tally(trials, successes, successes)

    def _run_trials(self, question: ClassQuestion) -> None:
        self.trials.run(PIECE_SECONDS)
        self.class_file.hand_in(question, self.pupil, self.trials.tally, real=False)
        self.catch_up()
        if self.trials.tally.trials and not self.trials.running:
            self.say(self.trials.outcome())


class LonePupilPanel(PupilPanel):
    """A pupil who shares no server: a class of one in memory, kept in the browser, and a code to hand in."""

    def __init__(self, link: Link, language: str | None) -> None:
        class_file = ClassFile(":memory:")
        self.sender = codes.new_sender()
        self.problem: Words = _("Open the link that your teacher gives you, and the question will appear here.")
        try:
            if "odds" in link.fields:
                game = link.fields.get("game", "")
                exploration = link.configured(exploration_type(game, link.fields["odds"]))
                if not exploration.has_trials:
                    raise BadInput(_("This exploration has no trials to pool."))
                class_file.ask(game.strip().lower(), exploration)
        except BadInput as error:
            self.problem = error.message
        asked = class_file.current()
        self.key = CODE_PREFIX + (f"{asked.game}/{asked.exploration.id}/{codes.fingerprint(asked)}" if asked else "")
        super().__init__(class_file, class_file.pupil_with(class_file.join()) or 0, language, (self.key,))

    def restore(self, entries: Mapping[str, str]) -> None:
        super().restore(entries)
        if self.question and self.key in entries:
            try:
                record = storage.parse(entries[self.key])
                self.class_file.commit_guess(self.question, self.pupil, record["guess"])
                for name in ("simulated", "real"):
                    self.class_file.hand_in(self.question, self.pupil, Tally(*record[name]), real=name == "real")
                sender = stored_entry(record, "sender", str)
                self.sender = (
                    sender if len(sender) == len(self.sender) and set(sender) <= set(codes.ALPHABET) else self.sender
                )
            except (BadInput, KeyError, TypeError):
                self.store({storage.SET_ASIDE_PREFIX + self.key: entries[self.key], self.key: None})
            self.catch_up()

    def press(self, target: str) -> None:
        super().press(target)
        self._keep()

    def tick(self) -> None:
        super().tick()
        self._keep()

    def next_tick(self) -> int | None:
        return 0 if self.question and self.trials.running else None

    def identity(self) -> Node:
        return None

    def no_question(self) -> Words:
        return self.problem

    def last_step(self, question: ClassQuestion) -> Node:
        if self.entry is None or not self.entry.tally.trials:
            return step(_("Hand it in"), el("p", _("Your code will appear here once you have a result.")))
        code = el("p", codes.write_code(question, self.sender, self.entry), class_="tg-code", data_code=True)
        return step(
            _("Hand it in"), code, el("p", _("Give this code to your teacher. A newer code replaces your older one."))
        )

    def _keep(self) -> None:
        if entry := self.entry:
            tallies = {"simulated": astuple(entry.simulated), "real": astuple(entry.real)}
            self.store({self.key: storage.dump({"sender": self.sender, "guess": entry.guess, **tallies})})
