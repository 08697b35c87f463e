"""A store in a SQLite file, which every kernel of a server opens for itself."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tablegames.core.errors import BadInput
from tablegames.core.store import Store, apply
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")
APPLICATION_ID = int.from_bytes(b"tgpr")
SCHEMA_VERSION = 1
TABLE = "CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"
LAST_CHARACTER = "\U0010ffff"
NOT_WRITABLE = _("The file or its folder cannot be written to.")
CAUSES = {
    sqlite3.SQLITE_FULL: _("The disk is full."),
    sqlite3.SQLITE_IOERR: _("The disk has failed, or is full."),
    sqlite3.SQLITE_READONLY: NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: NOT_WRITABLE,
    sqlite3.SQLITE_BUSY: _("Another program has locked the file."),
}


def cause_of(error: sqlite3.Error) -> Message:
    # The low byte of an extended code is its kind.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return CAUSES.get(code, _("The file is damaged, or is of another kind."))


def connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=20, isolation_level=None, check_same_thread=False)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


class SqliteStore(Store):
    """A store in a table of a database.

    What the disk refuses is kept in memory and offered again with each later change, so a lesson goes on.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        """The database has the table that `TABLE` makes."""
        self._db = database
        self._unsaved: dict[str, str | None] = {}

    @classmethod
    def open(cls, path: Path) -> "SqliteStore":
        """Open a file, or make it if there is none. Raises `BadInput`, and leaves the file alone, if it is no use."""
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            database = connect(path)
            if not pragma(database, "schema_version"):
                with transaction(database):
                    database.execute(TABLE)
                    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            if pragma(database, "application_id") != APPLICATION_ID:
                raise sqlite3.DatabaseError
            if pragma(database, "user_version") > SCHEMA_VERSION:
                raise BadInput(_("The file comes from a newer release."))
            _use_a_write_ahead_log(database)
        except sqlite3.Error as error:
            raise BadInput(cause_of(error)) from error
        except OSError as error:
            raise BadInput(NOT_WRITABLE) from error
        return cls(database)

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        row = self._db.execute("SELECT value FROM records WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def under(self, prefix: str) -> dict[str, str]:
        between = "SELECT * FROM records WHERE key >= ? AND key < ?"
        found = dict(self._db.execute(between, (prefix, prefix + LAST_CHARACTER)).fetchall())
        apply({key: text for key, text in self._unsaved.items() if key.startswith(prefix)}, found)
        return dict(sorted(found.items()))

    def write(self, entries: Mapping[str, str | None]) -> None:
        self._commit(entries, unless=None)

    def add(self, key: str, text: str) -> bool:
        return self._commit({key: text}, unless=key)

    def _commit(self, entries: Mapping[str, str | None], unless: str | None) -> bool:
        changes = {**self._unsaved, **entries}
        try:
            with transaction(self._db):
                if not self._change(changes, unless):
                    return False
        except sqlite3.Error as error:
            self._unsaved, self.problem = changes, cause_of(error)
        else:
            self._unsaved, self.problem = {}, None
        self.writes += 1
        return True

    def _change(self, entries: Mapping[str, str | None], unless: str | None) -> bool:
        if unless is not None and self.get(unless) is not None:
            return False
        self._db.executemany("DELETE FROM records WHERE key = ?", [(key,) for key in entries])
        self._db.executemany(
            "INSERT INTO records VALUES (?, ?)", [item for item in entries.items() if item[1] is not None]
        )
        return True


def _use_a_write_ahead_log(database: sqlite3.Connection) -> None:
    """Turn on the write-ahead log. A move then waits for no disk, and still survives a killed process."""
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
    except sqlite3.OperationalError as error:
        # This change does not wait its turn. A kernel that started at the same moment is making it.
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
