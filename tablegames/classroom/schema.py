"""The tables of a class's file, and the way from each schema to the next. `docs/formats.md` describes them."""

import secrets
import sqlite3

from tablegames.classroom.codes import ALPHABET
from tablegames.core.errors import BadInput
from tablegames.core.sqlite_store import TABLE, pragma, transaction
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
}
SCHEMA_VERSION = max(MIGRATIONS)


def prepare(database: sqlite3.Connection, path: str) -> None:
    """Make an empty database a class, or bring an older class up to date."""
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
            for version in range(pragma(database, "user_version") + 1, SCHEMA_VERSION + 1):
                for statement in MIGRATIONS[version]:
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA secure_delete = ON")


def _create(database: sqlite3.Connection) -> None:
    for statement in FIRST_SCHEMA:
        database.execute(statement)
    token = "".join(secrets.choice(ALPHABET) for _letter in range(JOIN_TOKEN_LENGTH))
    database.execute("INSERT INTO tokens VALUES (?, ?)", (token, secrets.token_urlsafe(24)))
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute("PRAGMA user_version = 1")
