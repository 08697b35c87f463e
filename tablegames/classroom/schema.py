"""The tables of a class's file, and the way from each schema to the next. `docs/formats.md` describes them."""

import os
import secrets
import shutil
import sqlite3
from contextlib import closing
from glob import escape
from pathlib import Path

from tablegames.assignments.personal_code import new_code
from tablegames.core.errors import BadInput
from tablegames.core.sqlite_store import TABLE, connect, pragma, transaction
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
APPLICATION_ID = int.from_bytes(b"tgcl")
JOIN_TOKEN_LENGTH = 8
FIRST_SCHEMA = (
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
MIGRATIONS = {
    2: (
        TABLE,
        # A lesson may still be open when its pupil is deleted.
        """CREATE TRIGGER records_have_a_pupil BEFORE INSERT ON records
            WHEN NEW.key LIKE 'pupils/%' AND CAST(substr(NEW.key, 8) AS INTEGER) NOT IN (SELECT id FROM pupils)
            BEGIN SELECT RAISE(ABORT, 'no such pupil'); END""",
        "ALTER TABLE pupils ADD COLUMN joined REAL NOT NULL DEFAULT 0",
        "ALTER TABLE pupils ADD COLUMN seen REAL NOT NULL DEFAULT 0",
        "ALTER TABLE entries ADD COLUMN batches TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE entries ADD COLUMN serial INTEGER NOT NULL DEFAULT 0",
    ),
    3: (
        "ALTER TABLE pupils ADD COLUMN code TEXT",
        "ALTER TABLE pupils ADD COLUMN listed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE pupils ADD COLUMN steered REAL NOT NULL DEFAULT 0",
        "CREATE UNIQUE INDEX one_pupil_to_a_code ON pupils (code)",
        "UPDATE pupils SET code = new_code()",
    ),
}
SCHEMA_VERSION = max(MIGRATIONS)


def prepare(database: sqlite3.Connection, path: str) -> None:
    """Make an empty database a class, or bring an older class up to date in one transaction."""
    database.create_function("new_code", 0, new_code)
    database.execute("PRAGMA synchronous = FULL")
    if not pragma(database, "schema_version"):
        database.execute("PRAGMA journal_mode = WAL")
        with transaction(database):
            if not pragma(database, "schema_version"):  # another process may have been quicker
                _create(database)
    if pragma(database, "application_id") != APPLICATION_ID:
        raise sqlite3.DatabaseError("another program's database")
    if pragma(database, "user_version") > SCHEMA_VERSION:
        raise BadInput(_("{path} is a class from a newer release.", path=path))
    if pragma(database, "user_version") < SCHEMA_VERSION:
        with transaction(database):
            if (found := pragma(database, "user_version")) < SCHEMA_VERSION:
                _keep_a_copy(path, found)
                _migrate(database, found)
    database.execute("PRAGMA secure_delete = ON")


def copies_of(path: Path | str) -> list[Path]:
    """The copies of a class's file that were kept before a migration."""
    return sorted(Path(path).parent.glob(f"{escape(Path(path).name)}.schema-*"))


def _keep_a_copy(path: str, version: int) -> None:
    """Copy a class's file before a migration. The copy gets its name only once it is whole."""
    part = Path(f"{path}.schema-{version}.part")
    part.unlink(missing_ok=True)
    with closing(connect(path)) as source:
        source.execute("VACUUM INTO ?", (str(part),))
    shutil.copymode(path, part)
    with part.open("rb+") as written:
        os.fsync(written.fileno())
    part.replace(part.with_suffix(".bak"))


def _migrate(database: sqlite3.Connection, found: int) -> None:
    for version in range(found + 1, SCHEMA_VERSION + 1):
        for statement in MIGRATIONS[version]:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def _create(database: sqlite3.Connection) -> None:
    for statement in FIRST_SCHEMA:
        database.execute(statement)
    database.execute("INSERT INTO tokens VALUES (?, ?)", (new_code(JOIN_TOKEN_LENGTH), secrets.token_urlsafe(24)))
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    _migrate(database, 1)
