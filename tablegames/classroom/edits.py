"""The teacher's changes to a question's entries, each of which can be undone."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry

Kind = Literal["import", "codes", "removal"]
MOST_STEPS = 10


class Step(Struct):
    kind: Kind
    before: dict[str, Entry | None]
    after: dict[str, Entry | None]


class Edits:
    def __init__(self, class_file: ClassFile, question: ClassQuestion) -> None:
        self.class_file, self.question = class_file, question

    def steps(self) -> list[Step]:
        """The steps that can be undone, the latest last."""
        return self.class_file.undo_steps.get(str(self.question.id), list[Step]) or []

    def make(self, kind: Kind, changes: Mapping[str, Entry | None]) -> None:
        """Change some entries, as one step that can be undone. None removes an entry."""
        with self.class_file.writing():
            present = self._present()
            after = {who: entry for who, entry in changes.items() if entry != present.get(who)}
            self.class_file.put(self.question, after)
        if after:
            self._keep([*self.steps(), Step(kind, {who: present.get(who) for who in after}, after)][-MOST_STEPS:])

    def add_codes(self, entries: Iterable[Entry]) -> tuple[int, int]:
        """Keep each sender's newest code. Gives how many senders are in, and how many codes were older."""
        newest, senders, older = self._present(), set(), 0
        for entry in entries:
            if entry.who in newest and entry.is_older_than(newest[entry.who]):
                older += 1
            else:
                newest[entry.who] = entry
                senders.add(entry.who)
        self.make("codes", {who: entry for who, entry in newest.items() if who in senders})
        return len(senders), older

    def undo(self) -> bool:
        """Take back the latest step. False if a pupil has handed in afresh since, whose new entry then stays."""
        if not (steps := self.steps()):
            return True
        step = steps.pop()
        with self.class_file.writing():
            present = self._present()
            untouched = {who: entry for who, entry in step.before.items() if present.get(who) == step.after[who]}
            self.class_file.put(self.question, untouched)
        self._keep(steps)
        return len(untouched) == len(step.before)

    def _present(self) -> dict[str, Entry]:
        return {entry.who: entry for entry in self.class_file.entries(self.question)}

    def _keep(self, steps: list[Step]) -> None:
        self.class_file.undo_steps.put(str(self.question.id), steps or None)
