"""One open page of a pupil: what it tells the class, what it may do, and where it must go."""

from contextlib import suppress
from time import time

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.places import GONE
from tablegames.classroom.room import Place
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.classroom")
PAUSED = _("Your teacher has paused the screens.")
KEPT = _("Your teacher is keeping the class on other steps for now.")
LATECOMERS = 600
"""For so many seconds, a pupil who comes late follows the class to where it was sent."""


class Pupil:
    """A page's link to its class.

    A lesson goes on if the class cannot be told. The store of its progress names the cause.
    """

    def __init__(self, class_file: ClassFile, number: int, page: str = "") -> None:
        self.class_file, self.number, self.page = class_file, number, page
        self._key = class_file.places.key_of(number)
        sent_at = class_file.room.state().sent_at
        owed = sent_at > max(class_file.places.last_steered(number), time() - LATECOMERS)
        self._followed = 0.0 if owed else sent_at

    @property
    def is_in(self) -> bool:
        return self._key is not None and self.class_file.places.key_of(self.number) == self._key

    @property
    def limits(self) -> object:
        """A value that differs whenever the teacher has changed what a page should show."""
        return self.class_file.room.state().range, self._withheld()

    def check_may_act(self, step: str | None) -> None:
        room = self.class_file.room.state()
        if room.is_paused:
            raise BadInput(PAUSED)
        if not room.allows(self.page, step):
            raise BadInput(KEPT)

    def check_is_in(self) -> None:
        if not self.is_in:
            raise BadInput(GONE)

    def destination(self, step: str | None) -> tuple[Place, Message] | None:
        """Where a page that is at `step` must go, and why. A sending is followed once, on the page that it names."""
        room = self.class_file.room.state()
        if room.sent is None:
            return None
        if room.sent_at == self._followed:
            return None if room.allows(self.page, step) else (room.sent, KEPT)
        if room.sent.page == self.page:
            self._followed = room.sent_at
            self.class_file.places.note_steered(self.number, room.sent_at)
        return room.sent, _("Your teacher has brought the class here.")

    def solved(self, game: str, task: str) -> None:
        with suppress(BadInput):
            self.class_file.note_solved(self.number, game, task)

    def refused(self, game: str, rule: str) -> None:
        with suppress(BadInput):
            self.class_file.note_refusal(game, rule)

    def must_wait_for(self, game: str, exploration: str) -> bool:
        """Whether an exploration's answer is the teacher's to reveal."""
        asked = self.class_file.current()
        return asked is not None and not asked.revealed and (asked.game, asked.exploration.id) == (game, exploration)

    def is_tested_on(self, item: str) -> bool:
        """Whether a task or a kind of exercise is in a test whose answers have not been released."""
        return item in self._withheld()

    def is_tested_in(self, game: str) -> bool:
        """Whether such a test has any board of a game, which could be set up and put to the coach."""
        return any(item.startswith(f"{game}/") for item in self._withheld())

    def _withheld(self) -> set[str]:
        return set[str]().union(*(each.withheld() for each in self.class_file.work.all()))
