"""The two ways to take part in a class's question: on the class's server, or alone with a code to hand in."""

from contextlib import suppress
from dataclasses import astuple

from tablegames.classroom import codes
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import MAX_NICKNAME, ClassQuestion, Entry
from tablegames.classroom.pupil import Pupil
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Words
from tablegames.learn.notes import CodeNote
from tablegames.registry import exploration_type
from tablegames_widgets.panels import steps
from tablegames_widgets.runtime.controls import text_field
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
POLL_MS = 1500


class InClass(Part):
    poll: int | None = POLL_MS
    no_question: Words = _("You have joined. A question will appear here when your teacher asks one.")

    def __init__(self, pupil: Pupil) -> None:
        self.class_file, self.pupil = pupil.class_file, pupil.number

    def enter_nickname(self, value: str) -> None:
        self.class_file.rename(self.pupil, value)

    def catch_up(self) -> None:
        """The class's file is always up to date."""

    def keep(self, entry: Entry) -> None:
        """It has the entry already."""

    def identity(self) -> Node:
        return text_field("nickname", _("A nickname, if you like"), self.class_file.nickname(self.pupil), MAX_NICKNAME)

    def last_step(self, question: ClassQuestion, entry: Entry | None) -> Node:
        trials = entry.tally.trials if entry else 0
        counted = _.plural("The class has your one trial.", "The class has your {count} trials.", trials)
        waiting = _("Your teacher will reveal the answer.")
        return steps.step(steps.ANSWER, el("p", [counted, " "] if trials else None, waiting, data_counted=trials))


class Alone(Part):
    """A class of one in memory, with the question in the page's address. Its entry is kept in the learner's record."""

    class_file: ClassFile
    pupil: int
    sender: str
    _asked: ClassQuestion | None
    poll: int | None = None
    no_question: Words = _("Open the link that your teacher gives you, and the question will appear here.")

    def __init__(self, host: Host) -> None:
        self.host = host
        self._start()

    def catch_up(self) -> None:
        if self.host.learner.id != self._learner:
            self._start()
        if self._asked is None or (kept := self.host.learner.notes.get(self._key(self._asked), CodeNote)) is None:
            return
        with suppress(BadInput):  # what is impossible is not handed in
            self.class_file.commit_guess(self._asked, self.pupil, kept.guess)
            self.class_file.hand_in(self._asked, self.pupil, Tally(*kept.simulated), real=False)
            self.class_file.hand_in(self._asked, self.pupil, Tally(*kept.real), real=True)
        if len(kept.sender) == len(self.sender) and set(kept.sender) <= set(codes.ALPHABET):
            self.sender = kept.sender

    def keep(self, entry: Entry) -> None:
        assert self._asked
        kept = CodeNote(self.sender, entry.guess, astuple(entry.simulated), astuple(entry.real))
        self.host.learner.notes.put(self._key(self._asked), kept)

    def identity(self) -> Node:
        return None

    def last_step(self, question: ClassQuestion, entry: Entry | None) -> Node:
        if entry is None or not entry.tally.trials:
            return steps.step(_("Hand it in"), el("p", _("Your code will appear here once you have a result.")))
        code = el("p", codes.write_code(question, self.sender, entry), class_="tg-code", data_code=True)
        advice = el("p", _("Give this code to your teacher. A newer code replaces your older one."))
        return steps.step(_("Hand it in"), code, advice)

    def _start(self) -> None:
        self._learner, link = self.host.learner.id, self.host.link
        self.class_file, self.sender = ClassFile(":memory:"), codes.new_sender()
        self.pupil = self.class_file.pupil_with(self.class_file.join()) or 0
        try:
            if "odds" in link.fields:
                game = link.fields.get("game", "")
                exploration = link.configured(exploration_type(game, link.fields["odds"]))
                if not exploration.has_trials:
                    raise BadInput(_("This exploration has no trials to pool."))
                self.class_file.ask(game.strip().lower(), exploration)
        except BadInput as error:
            self.no_question = error.message
        self._asked = self.class_file.current()

    @staticmethod
    def _key(question: ClassQuestion) -> str:
        return f"{question.game}/code/{question.exploration.id}/{codes.fingerprint(question)}"
