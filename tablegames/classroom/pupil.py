"""What a pupil's lessons tell their class, and ask of it."""

from contextlib import suppress
from dataclasses import dataclass

from tablegames.classroom.class_file import ClassFile
from tablegames.core.errors import BadInput


@dataclass(frozen=True)
class Pupil:
    """A lesson goes on if the class cannot be told. The store of its progress names the cause."""

    class_file: ClassFile
    number: int

    def solved(self, game: str, task: str) -> None:
        with suppress(BadInput):
            self.class_file.note_solved(self.number, game, task)

    def refused(self, game: str, rule: str) -> None:
        with suppress(BadInput):
            if self.class_file.places.has(self.number):
                self.class_file.note_refusal(game, rule)

    def must_wait_for(self, game: str, exploration: str) -> bool:
        """Whether an exploration's answer is the teacher's to reveal."""
        asked = self.class_file.current()
        return asked is not None and not asked.revealed and (asked.game, asked.exploration.id) == (game, exploration)
