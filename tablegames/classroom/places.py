"""The pupils of a class. Each has a place, which their browser holds by a secret key."""

import secrets
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from time import time

from tablegames.classroom.database import writing
from tablegames.classroom.entries import MAX_NICKNAME, MAX_PUPILS, checked_name
from tablegames.core.errors import BadInput
from tablegames.core.sqlite_store import SqliteStore
from tablegames.core.store import Folder
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
GONE = _("You are no longer in this class: your teacher has deleted your place. You can join again.")
SEEN_EVERY = 60
UNUSED_LASTS = 3600
"""Both in seconds."""
UNUSED = """nickname = '' AND id NOT IN (SELECT pupil FROM solved) AND 'pupil:' || id NOT IN (SELECT who FROM entries)
    AND NOT EXISTS (
        SELECT * FROM records WHERE records.key BETWEEN 'pupils/' || id || '/' AND 'pupils/' || id || '0')"""


class PupilStore(SqliteStore):
    """One pupil's records. The file refuses them once the pupil is deleted, and this says why."""

    def __init__(self, database: sqlite3.Connection, places: "Places", pupil: int) -> None:
        super().__init__(database)
        self._places, self._pupil = places, pupil

    def _commit(self, entries: Mapping[str, str | None], unless: str | None) -> bool:
        added = super()._commit(entries, unless)
        if self.problem and not self._places.has(self._pupil):
            self.problem = GONE
        return added


class Places:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database

    def join(self, progress: Mapping[str, str] | None = None) -> str:
        """Add a pupil, and give their key. Places with nothing in them make way."""
        key, now = secrets.token_urlsafe(18), time()
        with writing(self._db):
            self._db.execute(f"DELETE FROM pupils WHERE max(joined, seen) < ? AND {UNUSED}", (now - UNUSED_LASTS,))
            if self.count() >= MAX_PUPILS:
                oldest = f"SELECT id FROM pupils WHERE seen < ? AND {UNUSED} ORDER BY id LIMIT 1"
                if not self._db.execute(f"DELETE FROM pupils WHERE id = ({oldest})", (now - 2 * SEEN_EVERY,)).rowcount:
                    full = _("This class is full: it has {limit} pupils. Your teacher can free a place.")
                    raise BadInput(full(limit=MAX_PUPILS))
            pupil = self._db.execute("INSERT INTO pupils (key, joined) VALUES (?, ?)", (key, now)).lastrowid
            records = [(f"pupils/{pupil}/{name}", text) for name, text in (progress or {}).items()]
            self._db.executemany("INSERT INTO records VALUES (?, ?)", records)
        return key

    def pupil_with(self, key: str) -> int | None:
        row = self._db.execute("SELECT id FROM pupils WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def has(self, pupil: int) -> bool:
        return self._db.execute("SELECT id FROM pupils WHERE id = ?", (pupil,)).fetchone() is not None

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM pupils").fetchone()[0])

    def nicknames(self) -> dict[int, str]:
        return dict(self._db.execute("SELECT id, nickname FROM pupils ORDER BY id").fetchall())

    def nickname(self, pupil: int) -> str:
        """Raises `BadInput` if the pupil has been deleted."""
        if (row := self._db.execute("SELECT nickname FROM pupils WHERE id = ?", (pupil,)).fetchone()) is None:
            raise BadInput(GONE)
        return str(row[0])

    def rename(self, pupil: int, nickname: str) -> None:
        nickname = checked_name(nickname, MAX_NICKNAME)
        with writing(self._db):
            self._db.execute("UPDATE pupils SET nickname = ? WHERE id = ?", (nickname, pupil))
            self._db.execute("UPDATE entries SET name = ? WHERE who = ?", (nickname, f"pupil:{pupil}"))

    def see(self, pupil: int) -> None:
        """Note that a pupil's page is open, so that their place is kept even if it is unused."""
        now = time()
        stale = self._db.execute("SELECT id FROM pupils WHERE id = ? AND seen < ?", (pupil, now - SEEN_EVERY))
        if stale.fetchall():
            with suppress(BadInput), writing(self._db):
                self._db.execute("UPDATE pupils SET seen = ? WHERE id = ?", (now, pupil))

    def free(self, pupil: int) -> None:
        """Delete a pupil with their nickname and progress. Their trials stay in the pools."""
        with writing(self._db):
            self.rename(pupil, "")
            self._db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
            self._db.execute("DELETE FROM solved WHERE pupil = ?", (pupil,))
            self._db.execute("DELETE FROM records WHERE key LIKE ?", (f"pupils/{pupil}/%",))
            # A removed entry still holds the nickname.
            self._db.execute("DELETE FROM records WHERE key LIKE 'undo/%' AND instr(value, ?)", (f'"pupil:{pupil}"',))

    def progress_of(self, pupil: int) -> Folder:
        """Where a pupil's stars and games are kept."""
        return Folder(PupilStore(self._db, self, pupil), f"pupils/{pupil}/")
