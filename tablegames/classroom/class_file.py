"""A class's SQLite file, to which every visitor's kernel writes directly. `docs/formats.md` describes it."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import astuple
from pathlib import Path

from tablegames.classroom import schema
from tablegames.classroom.database import ClassRecords, writing
from tablegames.classroom.entries import MAX_PUPILS, TOO_MANY_ENTRIES, ClassQuestion, Entry, Measure
from tablegames.classroom.places import Places
from tablegames.classroom.room import Room
from tablegames.classroom.set_work import SetWork
from tablegames.classroom.tables import Tables
from tablegames.core.documents import from_json, to_json
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration
from tablegames.core.odds import Tally
from tablegames.core.sqlite_store import NOT_WRITABLE, SqliteStore, cause_of, connect, pragma
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.registry import exploration_type

_ = Catalog("tablegames.classroom")
ENTRY_COLUMNS = "name, guess, trials, total, squares, real_trials, real_total, real_squares, batches, serial"


class ClassFile:
    """An open class.

    A change has reached the disk when its method returns, or else raises `BadInput` with the cause.
    """

    def __init__(self, path: Path | str) -> None:
        """Opens a class, or starts one where there is no file."""
        self.path = path
        try:
            self._db = connect(path)
            schema.prepare(self._db, str(path))
            self.join_token, self.teacher_token = self._db.execute("SELECT * FROM tokens").fetchone()
        except (sqlite3.Error, OSError) as error:
            cause = cause_of(error) if isinstance(error, sqlite3.Error) else NOT_WRITABLE
            problem = _("{path} cannot be opened as a class. {cause}", path=str(path), cause=cause)
            raise BadInput(problem) from error
        self.tag = hashlib.sha256(f"tag {self.teacher_token}".encode()).hexdigest()[:8]
        """Tells this class from others, and is no secret."""
        self.places, self.room, self.work = Places(self._db), Room(self._db), SetWork(self._db)
        self.tables = Tables(self._db)
        self.records = Folder(ClassRecords(self._db))
        self.undo_steps = Folder(SqliteStore(self._db), "undo/")

    def close(self) -> None:
        self._db.close()

    @property
    def changes(self) -> tuple[int, int]:
        """A value that differs whenever this or another process has written to the file."""
        return pragma(self._db, "data_version"), self._db.total_changes

    def writing(self) -> AbstractContextManager[None]:
        """Makes several changes one."""
        return writing(self._db)

    def ask(self, game: str, exploration: AnyExploration) -> None:
        with self.writing():
            self._db.execute(
                "INSERT INTO questions (game, exploration, settings, turn) "
                "SELECT ?, ?, ?, ifnull(max(turn), 0) + 1 FROM questions",
                (game, exploration.id, json.dumps(exploration.settings())),
            )

    def return_to(self, question: int) -> None:
        with self.writing():
            latest = "UPDATE questions SET turn = (SELECT max(turn) + 1 FROM questions) WHERE id = ?"
            self._db.execute(latest, (question,))

    def reveal(self, question: int) -> None:
        with self.writing():
            self._db.execute("UPDATE questions SET revealed = 1 WHERE id = ?", (question,))

    def questions(self, most: int = -1) -> list[ClassQuestion]:
        """The questions that have been asked, the current one first."""
        latest = "SELECT id, game, exploration, settings, revealed FROM questions ORDER BY turn DESC LIMIT ?"
        return [
            ClassQuestion(number, game, exploration_type(game, name)(**json.loads(settings)), bool(revealed))
            for number, game, name, settings, revealed in self._db.execute(latest, (most,)).fetchall()
        ]

    def current(self) -> ClassQuestion | None:
        return next(iter(self.questions(1)), None)

    def entries(self, question: ClassQuestion, who: str | None = None) -> list[Entry]:
        """A question's entries in order of arrival: everybody's, or one pupil's."""
        chosen = f"SELECT who, {ENTRY_COLUMNS} FROM entries WHERE question = ? AND who = ifnull(?, who) ORDER BY rowid"
        entries = []
        for sender, name, guess, *totals, batches, serial in self._db.execute(chosen, (question.id, who)).fetchall():
            real = Tally(*totals[3:])  # schema 1 has only this sum
            sent = from_json(batches, tuple[Tally, ...]) or ((real,) if real.trials else ())
            entries.append(Entry(sender, name, guess, Tally(*totals[:3]), sent, serial))
        return entries

    def commit_guess(self, question: ClassQuestion, pupil: int, guess: float | None) -> None:
        """Store a pupil's guess, unless they have made one. None is a skipped one."""
        with self.writing():
            entry = Entry(f"pupil:{pupil}", self.places.person(pupil).name, guess)
            if not self.entries(question, entry.who):
                self.put(question, {entry.who: entry})

    def hand_in(self, question: ClassQuestion, pupil: int, change: Callable[[Entry], Entry]) -> None:
        """Change the entry of a pupil who has guessed."""
        with self.writing():
            self.places.person(pupil)
            self.put(question, {entry.who: change(entry) for entry in self.entries(question, f"pupil:{pupil}")})

    def put(self, question: ClassQuestion, changes: Mapping[str, Entry | None]) -> None:
        """Add, replace or (with None) remove entries: all of them, or none."""
        marks = ", ".join("?" * 10)
        upsert = (
            f"INSERT INTO entries (question, who, {ENTRY_COLUMNS}) VALUES (?, ?, {marks}) "
            f"ON CONFLICT (question, who) DO UPDATE SET ({ENTRY_COLUMNS}) = ({marks})"
        )
        with self.writing():
            if not self._db.execute("SELECT id FROM questions WHERE id = ?", (question.id,)).fetchall():
                raise BadInput(_("That question has been deleted."))
            for who, entry in changes.items():
                if entry is None:
                    self._db.execute("DELETE FROM entries WHERE question = ? AND who = ?", (question.id, who))
                    continue
                Measure.of(question.exploration).check(entry)
                totals = (*astuple(entry.simulated), *astuple(entry.real))
                values = (entry.name, entry.guess, *totals, to_json(entry.batches), entry.serial)
                self._db.execute(upsert, (question.id, who, *values, *values))
            count = self._db.execute("SELECT count(*) FROM entries WHERE question = ?", (question.id,)).fetchone()
            if count[0] > MAX_PUPILS:
                raise BadInput(TOO_MANY_ENTRIES)

    def note_solved(self, pupil: int, game: str, task: str) -> None:
        with self.writing():
            self._db.execute(
                "INSERT OR IGNORE INTO solved SELECT id, ?, ? FROM pupils WHERE id = ?", (game, task, pupil)
            )

    def note_refusal(self, game: str, rule: str) -> None:
        with self.writing():
            self._db.execute(
                "INSERT INTO refusals VALUES (?, ?, 1) ON CONFLICT (game, rule) DO UPDATE SET times = times + 1",
                (game, rule),
            )

    def solved(self) -> dict[str, dict[int, set[str]]]:
        """By game and pupil, the ids of the tasks solved."""
        found: dict[str, dict[int, set[str]]] = {}
        for pupil, game, task in self._db.execute("SELECT * FROM solved").fetchall():
            found.setdefault(game, {}).setdefault(pupil, set()).add(task)
        return found

    def refusals(self, most: int) -> list[tuple[str, str, int]]:
        """The game, the rule and how often, for the rules refused most."""
        return self._db.execute("SELECT * FROM refusals ORDER BY times DESC, rule LIMIT ?", (most,)).fetchall()

    def erase(self) -> None:
        """Forget every pupil and result, and keep the links."""
        with self.writing():
            for table in ("entries", "questions", "solved", "refusals", "pupils", "records"):
                self._db.execute(f"DELETE FROM {table}")
        self._leave_no_trace()

    def erase_pupil(self, pupil: int) -> None:
        with self.writing():
            self.tables.pass_chairs(pupil, None)
            self.places.delete(pupil)
        self._leave_no_trace()

    def _leave_no_trace(self) -> None:
        """Empty the write-ahead log and delete the copies from before a migration, which still hold what was erased."""
        with suppress(sqlite3.Error):  # the next checkpoint does it
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for copy in schema.copies_of(self.path):
            copy.unlink(missing_ok=True)
