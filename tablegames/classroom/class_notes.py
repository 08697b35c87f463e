"""A copy of the teacher's own class in her notes, from which it is rebuilt on a server that has never seen it."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from typing import Any

from msgspec import Struct

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.codes import MAX_SERIAL
from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration
from tablegames.core.store import Folder
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name
from tablegames.registry import exploration_type


class QuestionNote(Struct):
    game: str
    exploration: str
    settings: dict[str, Any]
    revealed: bool
    number: int
    turn: int


class EntryNote(Struct):
    entry: Entry | None
    """None for one that was removed, so that an older copy of the notes cannot bring it back."""
    place: int = 0


class NotedClass:
    """Keeps a class and the notes in step, for one page."""

    def __init__(self, class_file: ClassFile) -> None:
        self.class_file = class_file
        self._known: dict[str, str] = {}

    def take_in(self, notes: Folder, *, keep: bool) -> None:
        """Add what the notes hold to the class. Unless told to `keep` them, they are then erased."""
        folder = notes / "class"
        if (texts := folder.texts()) != self._known:
            with suppress(BadInput):  # the disk may refuse, and the notes then wait
                _read_notes(self.class_file, folder)
                self._known = texts
                if not keep:
                    folder.erase()

    def write(self, notes: Folder) -> None:
        folder = notes / "class"
        if folder.texts() == self._known:  # or else they hold something that the class has not taken in
            _write_notes(self.class_file, folder)
            self._known = folder.texts()


def _write_notes(class_file: ClassFile, notes: Folder) -> None:
    """Write a note for each question and each entry, since notes are merged one by one. A newer code is a new note."""
    questions = _by_key(class_file)
    if not questions and notes.texts():
        notes.erase()
    turns = [question.id for question in reversed(class_file.questions())]
    for key, question in questions.items():
        asked, turn = question.exploration, turns.index(question.id)
        entries = notes / "entries" / key
        written = {
            _digest(f"{entry.who} {entry.serial}"): EntryNote(entry, place)
            for place, entry in enumerate(class_file.entries(question))
        }
        entries.put_all(dict.fromkeys(entries.texts(), EntryNote(None)) | written)
        (notes / "questions").put(
            key, QuestionNote(question.game, asked.id, asked.settings(), question.revealed, question.id, turn)
        )


def _read_notes(class_file: ClassFile, notes: Folder) -> None:
    """Add to the class what the notes have and it lacks. A note that makes no sense is passed over."""
    current = class_file.current()
    noted = (notes / "questions").all(QuestionNote)
    for key, note in sorted(noted.items(), key=lambda item: item[1].number):
        try:
            kind = exploration_type(note.game, note.exploration)
            kind.check_names(note.settings)
            exploration = kind(**note.settings)
        except BadInput:
            continue
        if not (exploration.has_trials and key.startswith(_asked(note.game, exploration))):
            continue
        with class_file.writing():
            if (question := _by_key(class_file).get(key)) is None:
                class_file.ask(note.game, exploration)
                question = class_file.questions(1)[0]
            if note.revealed:
                class_file.reveal(question.id)
            _read_entries(class_file, question, notes / "entries" / key)
    questions = _by_key(class_file)
    if latest := current or questions.get(max(noted, key=lambda key: noted[key].turn, default="")):
        class_file.return_to(latest.id)


def _read_entries(class_file: ClassFile, question: ClassQuestion, notes: Folder) -> None:
    present = {entry.who: entry for entry in class_file.entries(question)}
    for note in sorted(notes.all(EntryNote).values(), key=lambda note: note.place):
        if (entry := note.entry) is None or entry.kind not in ("code", "file") or not 0 <= entry.serial <= MAX_SERIAL:
            continue
        if entry.who not in present or present[entry.who].serial < entry.serial:
            with suppress(BadInput):
                checked_name(entry.name, MAX_FULL_NAME)
                class_file.put(question, {entry.who: entry})
                present[entry.who] = entry


def _by_key(class_file: ClassFile) -> dict[str, ClassQuestion]:
    """The questions, by keys that say what was asked and for which time, and so are the same on every server."""
    times: Counter[str] = Counter()
    questions = {}
    for question in sorted(class_file.questions(), key=lambda each: each.id):
        asked = _asked(question.game, question.exploration)
        times[asked] += 1
        questions[f"{asked}-{times[asked]:03}"] = question
    return questions


def _asked(game: str, exploration: AnyExploration) -> str:
    return _digest(json.dumps([game, exploration.id, exploration.settings()], sort_keys=True))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]
