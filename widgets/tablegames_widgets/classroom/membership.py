"""The two ways to take part in a class's question: on the class's server, or alone with a code to hand in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple

from tablegames.assignments.personal_code import spelt
from tablegames.classroom import codes
from tablegames.classroom.entries import ClassQuestion, Entry, Measure
from tablegames.classroom.places import GONE
from tablegames.classroom.pupil import Pupil
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Words
from tablegames.core.typed_text import MAX_FULL_NAME
from tablegames.learn.notes import CodeNote
from tablegames.registry import exploration_type
from tablegames_widgets.panels import steps
from tablegames_widgets.panels.learners import LearnerSwitch
from tablegames_widgets.runtime.controls import button, note, row, text_field
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
POLL_MS = 1500
SOMEONE_ELSE = _("I am someone else…")


class InClass(Part):
    poll: int | None = POLL_MS

    def __init__(self, pupil: Pupil) -> None:
        self.class_file, self.pupil, self._page = pupil.class_file, pupil.number, pupil
        self._leaving = False

    @property
    def who(self) -> str:
        return f"pupil:{self.pupil}"

    @property
    def no_question(self) -> Words:
        return _("You have joined. A question will appear here when your teacher asks one.") if self._is_in() else GONE

    def parts(self) -> list[Part]:
        return [self]

    def enter_nickname(self, value: str) -> None:
        self.class_file.places.choose_name(self.pupil, value)

    def press_leave(self) -> None:
        self._leaving = True

    def press_stay(self) -> None:
        self._leaving = False

    def question(self) -> ClassQuestion | None:
        return self.class_file.current() if self._is_in() else None

    def entry(self, question: ClassQuestion) -> Entry | None:
        return next(iter(self.class_file.entries(question, self.who)), None)

    def commit_guess(self, question: ClassQuestion, guess: float | None) -> None:
        self.class_file.commit_guess(question, self.pupil, guess)

    def hand_in(self, question: ClassQuestion, change: Callable[[Entry], Entry]) -> None:
        self.class_file.hand_in(question, self.pupil, change)

    def identity(self, lessons: Node, language: str) -> Node:
        def way_in(label: Words, **fields: object) -> Node:
            return el(
                "a",
                label,
                href=f"/{self.class_file.join_token}?{query(None, **fields, lang=language)}",
                class_="tg-button",
            )

        if not self._is_in():
            return way_in(_("Join again"))
        person = self.class_file.places.person(self.pupil)
        code = el("b", spelt(person.code), data_own_code=True)
        if self._leaving:
            told = _("Your work stays with the class, and your code brings you back to it.")
            fresh = way_in(_("Start as a new pupil"), new=1) if self.class_file.room.state().door_open else None
            cancel = button("stay", _("Cancel"), data_takes_focus=True)
            return note("info", told, row(cancel, way_in(_("Sign out"), sign="out"), fresh))
        name = (
            el("b", person.name)
            if person.listed
            else text_field("nickname", _("Your name, if you like"), person.name, MAX_FULL_NAME)
        )
        keep = _("Write it down, and tell nobody. With it you are the same pupil on any device.")
        own_code = el("details", el("summary", _("My code")), el("p", code, " ", keep), data_key="code")
        by_code = None if person.name else way_in(_("I have a code"), sign="form")
        return [row(name, by_code, button("leave", SOMEONE_ELSE), lessons), own_code]

    def last_step(self, question: ClassQuestion, entry: Entry | None) -> Node:
        trials = entry.trials if entry else 0
        counted = _.plural("The class has your one trial.", "The class has your {count} trials.", trials)
        waiting = _("Your teacher will reveal the answer.")
        return steps.step(steps.ANSWER, el("p", [counted, " "] if trials else None, waiting, data_counted=trials))

    def _is_in(self) -> bool:
        return self._page.is_in


class Alone:
    """Takes part with no server: the question is in the page's address, and the entry is in the learner's notes."""

    poll: int | None = None
    no_question: Words = _("Open the link that your teacher gives you, and the question will appear here.")

    def __init__(self, panel: Panel) -> None:
        self.host, self.switch = panel.host, LearnerSwitch(panel)
        self._asked: ClassQuestion | None = None
        link = self.host.link
        try:
            if "odds" in link.fields:
                game = link.fields.get("game", "")
                exploration = link.configured(exploration_type(game, link.fields["odds"]))
                if not exploration.has_trials:
                    raise BadInput(_("This exploration has no trials to pool."))
                self._asked = ClassQuestion(1, game.strip().lower(), exploration)
        except BadInput as error:
            self.no_question = error.message

    @property
    def who(self) -> str:
        return self.host.learner.id

    def parts(self) -> list[Part]:
        return [self.switch]

    def question(self) -> ClassQuestion | None:
        return self._asked

    def entry(self, question: ClassQuestion) -> Entry | None:
        kept = self.host.learner.notes.get(self._key(question), CodeNote)
        if kept and codes.is_sender(kept.sender):
            batches = tuple(Tally(*each) for each in kept.batches or [kept.real] if each[0])
            entry = Entry(f"code:{kept.sender}", "", kept.guess, Tally(*kept.simulated), batches, kept.serial)
            with suppress(BadInput):  # what is impossible is not handed in
                Measure.of(question.exploration).check(entry)
                return entry
        return None

    def commit_guess(self, question: ClassQuestion, guess: float | None) -> None:
        if self.entry(question) is None:
            self._keep(question, Entry(f"code:{codes.new_sender()}", guess=guess), 0)

    def hand_in(self, question: ClassQuestion, change: Callable[[Entry], Entry]) -> None:
        if (entry := self.entry(question)) and (changed := change(entry)) != entry:
            self._keep(question, changed, entry.serial + 1)

    def identity(self, lessons: Node, language: str) -> Node:
        newcomer = self.switch.newcomer_form() or row(button("learner:new", SOMEONE_ELSE), lessons)
        return [self.switch.chooser(), newcomer]

    def last_step(self, question: ClassQuestion, entry: Entry | None) -> Node:
        if entry is None or not entry.trials:
            return steps.step(_("Hand it in"), el("p", _("Your code will appear here once you have a result.")))
        code = codes.write_code(question, entry.who.removeprefix("code:"), entry)
        advice = el("p", _("Give this code to your teacher. A newer code replaces your older one."))
        return steps.step(_("Hand it in"), el("p", code, class_="tg-code", data_code=True), advice)

    def _keep(self, question: ClassQuestion, entry: Entry, serial: int) -> None:
        Measure.of(question.exploration).check(entry)
        sender, batches = entry.who.removeprefix("code:"), tuple(map(astuple, entry.batches))
        kept = CodeNote(sender, entry.guess, astuple(entry.simulated), astuple(entry.real), batches, serial)
        self.host.learner.notes.put(self._key(question), kept)

    @staticmethod
    def _key(question: ClassQuestion) -> str:
        return f"{question.game}/code/{question.exploration.id}/{codes.fingerprint(question)}"
