"""A class's SQLite file, to which every visitor's kernel writes directly. `docs/formats.md` describes it."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path

from tablegames.classroom.codes import ALPHABET
from tablegames.classroom.entries import (
    MAX_PUPILS,
    ClassQuestion,
    Entry,
    check_guess,
    check_tally,
    checked_nickname,
    pooled,
)
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration
from tablegames.core.odds import Tally
from tablegames.core.sqlite_store import TABLE, SqliteStore, cause_of, connect, pragma, transaction
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.registry import exploration_type

_ = Catalog("tablegames.classroom")
APPLICATION_ID = int.from_bytes(b"tgcl")
SCHEMA_VERSION = 2
JOIN_TOKEN_LENGTH = 8
SCHEMA = (
    "CREATE TABLE tokens (join_token TEXT NOT NULL, teacher_token TEXT NOT NULL)",
    """CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, nickname TEXT NOT NULL DEFAULT '')""",
    """CREATE TABLE questions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, exploration TEXT NOT NULL, settings TEXT NOT NULL,
        turn INTEGER NOT NULL, revealed INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE entries (
        question INTEGER NOT NULL REFERENCES questions, who TEXT NOT NULL, name TEXT NOT NULL, guess REAL,
        trials INTEGER NOT NULL DEFAULT 0, total REAL NOT NULL DEFAULT 0, squares REAL NOT NULL DEFAULT 0,
        real_trials INTEGER NOT NULL DEFAULT 0, real_total REAL NOT NULL DEFAULT 0,
        real_squares REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (question, who))""",
    "CREATE TABLE solved (pupil INTEGER, game TEXT, task TEXT, PRIMARY KEY (pupil, game, task))",
    "CREATE TABLE refusals (game TEXT, rule TEXT, times INTEGER NOT NULL, PRIMARY KEY (game, rule))",
)


class ClassFile:
    """A method has reached the disk when it returns. Tallies are stored as totals, so a repeated send counts once."""

    def __init__(self, path: Path | str) -> None:
        """Opens a class, or starts one where there is no file."""
        self.path = path
        try:
            self._db = connect(path)
            self._prepare()
            self.join_token, self.teacher_token = self._db.execute("SELECT * FROM tokens").fetchone()
        except sqlite3.Error as error:
            problem = _("{path} cannot be opened as a class. {cause}", path=str(path), cause=cause_of(error))
            raise BadInput(problem) from error
        self._store = SqliteStore(self._db)

    def close(self) -> None:
        self._db.close()

    def _prepare(self) -> None:
        if not pragma(self._db, "schema_version"):
            self._db.execute("PRAGMA journal_mode = WAL")
            with transaction(self._db):
                for statement in SCHEMA if not pragma(self._db, "schema_version") else ():
                    self._db.execute(statement)
                token = "".join(secrets.choice(ALPHABET) for _letter in range(JOIN_TOKEN_LENGTH))
                first = "INSERT INTO tokens SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM tokens)"
                self._db.execute(first, (token, secrets.token_urlsafe(24)))
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute("PRAGMA user_version = 1")
        if pragma(self._db, "application_id") != APPLICATION_ID:
            raise sqlite3.DatabaseError("another program's database")
        if pragma(self._db, "user_version") > SCHEMA_VERSION:
            raise BadInput(_("{path} is a class from a newer release.", path=str(self.path)))
        if pragma(self._db, "user_version") < SCHEMA_VERSION:
            with transaction(self._db):
                self._db.execute(TABLE)
                self._db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA secure_delete = ON")

    def join(self, progress: Mapping[str, str] | None = None) -> str:
        """Add a pupil, and give the secret key by which their browser is known."""
        key = secrets.token_urlsafe(18)
        with transaction(self._db):
            if self.pupil_count() >= MAX_PUPILS:
                raise BadInput(_("This class is full: it has {limit} pupils.", limit=MAX_PUPILS))
            pupil = self._db.execute("INSERT INTO pupils (key) VALUES (?)", (key,)).lastrowid
        if progress and pupil:
            self._store.write({self.progress_of(pupil).prefix + name: text for name, text in progress.items()})
        return key

    def pupil_with(self, key: str) -> int | None:
        row = self._db.execute("SELECT id FROM pupils WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def progress_of(self, pupil: int) -> Folder:
        """Where a pupil's stars and games are kept."""
        return Folder(self._store, f"pupils/{pupil}/")

    def pupil_count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM pupils").fetchone()[0])

    def nickname(self, pupil: int) -> str:
        return str((self._db.execute("SELECT nickname FROM pupils WHERE id = ?", (pupil,)).fetchone() or [""])[0])

    def rename(self, pupil: int, nickname: str) -> None:
        nickname = checked_nickname(nickname)
        with transaction(self._db):
            self._db.execute("UPDATE pupils SET nickname = ? WHERE id = ?", (nickname, pupil))
            self._db.execute("UPDATE entries SET name = ? WHERE who = ?", (nickname, f"pupil:{pupil}"))

    def ask(self, game: str, exploration: AnyExploration) -> None:
        self._db.execute(
            "INSERT INTO questions (game, exploration, settings, turn) "
            "SELECT ?, ?, ?, ifnull(max(turn), 0) + 1 FROM questions",
            (game, exploration.id, json.dumps(exploration.settings())),
        )

    def return_to(self, question: int) -> None:
        self._db.execute("UPDATE questions SET turn = (SELECT max(turn) + 1 FROM questions) WHERE id = ?", (question,))

    def reveal(self, question: int) -> None:
        self._db.execute("UPDATE questions SET revealed = 1 WHERE id = ?", (question,))

    def questions(self, most: int = -1) -> list[ClassQuestion]:
        """The current one first."""
        latest = "SELECT id, game, exploration, settings, revealed FROM questions ORDER BY turn DESC LIMIT ?"
        return [
            ClassQuestion(number, game, exploration_type(game, name)(**json.loads(settings)), bool(revealed))
            for number, game, name, settings, revealed in self._db.execute(latest, (most,)).fetchall()
        ]

    def current(self) -> ClassQuestion | None:
        return next(iter(self.questions(1)), None)

    def entries(self, question: ClassQuestion, who: str | None = None) -> list[Entry]:
        """In order of arrival: everybody's, or one pupil's."""
        chosen = "SELECT * FROM entries WHERE question = ? AND who = ifnull(?, who) ORDER BY rowid"
        rows = self._db.execute(chosen, (question.id, who)).fetchall()
        return [Entry(row[1], row[2], row[3], Tally(*row[4:7]), Tally(*row[7:])) for row in rows]

    def commit_guess(self, question: ClassQuestion, pupil: int, guess: float | None) -> None:
        """The first guess stands. None is a skipped one."""
        check_guess(question.exploration, guess)
        first = "INSERT OR IGNORE INTO entries (question, who, name, guess) VALUES (?, ?, ?, ?)"
        self._db.execute(first, (question.id, f"pupil:{pupil}", self.nickname(pupil), guess))

    def hand_in(self, question: ClassQuestion, pupil: int, tally: Tally, *, real: bool) -> None:
        """Typed results can be corrected. Simulated ones only grow, so an older tab cannot undo a newer one's."""
        who = f"pupil:{pupil}"
        with transaction(self._db):
            for entry in self.entries(question, who):
                check_tally(question.exploration, tally)
                check_tally(question.exploration, pooled([tally, entry.simulated if real else entry.real]))
                if real or tally.trials > entry.simulated.trials:
                    columns = "real_trials, real_total, real_squares" if real else "trials, total, squares"
                    update = f"UPDATE entries SET ({columns}) = (?, ?, ?) WHERE question = ? AND who = ?"
                    self._db.execute(update, (tally.trials, tally.total, tally.squares, question.id, who))

    def bring_in(self, question: ClassQuestion, entries: Iterable[Entry]) -> None:
        """Entries from codes or a file: all of them, or none. Each replaces an earlier one from the same source."""
        with transaction(self._db):
            for entry in entries:
                check_guess(question.exploration, entry.guess)
                check_tally(question.exploration, tally := entry.tally)
                values = (
                    entry.who,
                    checked_nickname(entry.name),
                    entry.guess,
                    tally.trials,
                    tally.total,
                    tally.squares,
                )
                self._db.execute("REPLACE INTO entries VALUES (?, ?, ?, ?, 0, 0, 0, ?, ?, ?)", (question.id, *values))
            if len(self.entries(question)) > MAX_PUPILS:
                raise BadInput(_("A question may have {limit} entries at most.", limit=MAX_PUPILS))

    def remove(self, question: ClassQuestion, who: str) -> None:
        """The nickname goes too, since it may be the reason."""
        with transaction(self._db):
            self._db.execute("DELETE FROM entries WHERE question = ? AND who = ?", (question.id, who))
            self._db.execute("UPDATE entries SET name = '' WHERE who = ? AND who LIKE 'pupil:%'", (who,))
            self._db.execute("UPDATE pupils SET nickname = '' WHERE 'pupil:' || id = ?", (who,))

    def note_solved(self, pupil: int, game: str, tasks: Iterable[str]) -> None:
        with transaction(self._db):
            self._db.executemany(
                "INSERT OR IGNORE INTO solved VALUES (?, ?, ?)", [(pupil, game, task) for task in tasks]
            )

    def note_refusal(self, game: str, rule: str) -> None:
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
        with transaction(self._db):
            for table in ("entries", "questions", "solved", "refusals", "pupils", "records"):
                self._db.execute(f"DELETE FROM {table}")
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
