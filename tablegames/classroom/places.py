"""The pupils of a class. Each has a place, which a browser holds by a secret key and gets by the pupil's code."""

import secrets
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from time import time
from typing import NamedTuple

from tablegames.assignments.personal_code import new_code
from tablegames.classroom.database import ClassRecords, writing
from tablegames.classroom.entries import MAX_PUPILS
from tablegames.core.errors import BadInput, quoted
from tablegames.core.sqlite_store import SqliteStore
from tablegames.core.store import Folder
from tablegames.core.text import Catalog, Words
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name

_ = Catalog("tablegames.classroom")
GONE = _("You are no longer in this class, or your teacher has given you a new code. You can join again.")
NO_SUCH_PUPIL = _("That pupil is no longer in the class.")
FULL = _("This class is full: it has {limit} pupils. The teacher can remove one.", limit=MAX_PUPILS)
WORK = "work"
SEEN_EVERY = 30
UNUSED_LASTS = 3600
"""Both in seconds."""
UNUSED = """nickname = '' AND id NOT IN (SELECT pupil FROM solved) AND 'pupil:' || id NOT IN (SELECT who FROM entries)
    AND NOT EXISTS (
        SELECT * FROM records WHERE records.key BETWEEN 'pupils/' || id || '/' AND 'pupils/' || id || '0')"""


class Person(NamedTuple):
    number: int
    name: str
    code: str
    listed: bool
    """Whether the teacher has given the name. The pupil then cannot change it."""
    seen: float

    @property
    def label(self) -> Words:
        return self.name or _("Pupil {number}", number=self.number)

    @property
    def is_here(self) -> bool:
        return self.seen > time() - 2 * SEEN_EVERY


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
        """Add a pupil who has come by themselves, and give their key."""
        with writing(self._db):
            pupil = self.add("", listed=False)
            records = [(f"pupils/{pupil}/{name}", text) for name, text in (progress or {}).items()]
            self._db.executemany("INSERT INTO records VALUES (?, ?)", records)
            return str(self.key_of(pupil))

    def add(self, name: str, *, listed: bool) -> int:
        """Add a pupil, and give their number. Places with nothing in them make way."""
        now = time()
        with writing(self._db):
            self._db.execute(f"DELETE FROM pupils WHERE max(joined, seen) < ? AND {UNUSED}", (now - UNUSED_LASTS,))
            if self.count() >= MAX_PUPILS:
                oldest = f"SELECT id FROM pupils WHERE seen < ? AND {UNUSED} ORDER BY id LIMIT 1"
                if not self._db.execute(f"DELETE FROM pupils WHERE id = ({oldest})", (now - 2 * SEEN_EVERY,)).rowcount:
                    raise BadInput(FULL)
            values = (_new_key(), self._free_code(), name, listed, now)
            insert = "INSERT INTO pupils (key, code, nickname, listed, joined) VALUES (?, ?, ?, ?, ?)"
            return int(self._db.execute(insert, values).lastrowid or 0)

    def put_back(self, person: Person) -> None:
        """Restore a pupil from a copy of the class, under the same number and code."""
        with writing(self._db):
            insert = "INSERT INTO pupils (key, id, nickname, code, listed, seen) VALUES (?, ?, ?, ?, ?, ?)"
            self._db.execute(insert, (_new_key(), *person))

    def reissue(self, pupil: int) -> None:
        """Give a pupil a new code, and sign out every browser that had the old one."""
        with writing(self._db):
            self._db.execute("UPDATE pupils SET key = ?, code = ? WHERE id = ?", (_new_key(), self._free_code(), pupil))

    def pupil_with(self, key: str) -> int | None:
        row = self._db.execute("SELECT id FROM pupils WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def key_of(self, pupil: int) -> str | None:
        row = self._db.execute("SELECT key FROM pupils WHERE id = ?", (pupil,)).fetchone()
        return row[0] if row else None

    def key_for(self, code: str) -> str | None:
        row = self._db.execute("SELECT key FROM pupils WHERE code = ?", (code,)).fetchone()
        return row[0] if row else None

    def has(self, pupil: int) -> bool:
        return self._db.execute("SELECT id FROM pupils WHERE id = ?", (pupil,)).fetchone() is not None

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM pupils").fetchone()[0])

    def has_roster(self) -> bool:
        return self._db.execute("SELECT id FROM pupils WHERE listed").fetchone() is not None

    def everyone(self) -> list[Person]:
        """The pupils, in the order in which they were added."""
        return self._people("1")

    def person(self, pupil: int) -> Person:
        """A pupil by number. Raises `BadInput` if they have been deleted."""
        if not (found := self._people("id = ?", pupil)):
            raise BadInput(NO_SUCH_PUPIL)
        return found[0]

    def choose_name(self, pupil: int, name: str) -> None:
        """Name a pupil as they choose. Nobody may take a name that is in use, or change one that the teacher gave."""
        with writing(self._db):
            if self.person(pupil).listed:
                raise BadInput(_("Only your teacher can change your name."))
            self._name(pupil, name, self.everyone(), listed=False)

    def rename(self, pupil: int, name: str) -> None:
        """Name a pupil as the teacher chooses. With no name, the pupil may choose again."""
        with writing(self._db):
            self._name(pupil, name, self._people("listed"), listed=bool(name.strip()))

    def see(self, pupil: int) -> None:
        """Note that a pupil's page is open, so that their place is kept even if it is unused."""
        now = time()
        stale = self._db.execute("SELECT id FROM pupils WHERE id = ? AND seen < ?", (pupil, now - SEEN_EVERY))
        if stale.fetchall():
            with suppress(BadInput), writing(self._db):
                self._db.execute("UPDATE pupils SET seen = ? WHERE id = ?", (now, pupil))

    def joined(self, pupil: int) -> float:
        return float(self._db.execute("SELECT total(joined) FROM pupils WHERE id = ?", (pupil,)).fetchone()[0])

    def last_steered(self, pupil: int) -> float:
        """When the teacher sent the class to the last place that this pupil has followed it to."""
        return float(self._db.execute("SELECT total(steered) FROM pupils WHERE id = ?", (pupil,)).fetchone()[0])

    def note_steered(self, pupil: int, sent_at: float) -> None:
        with suppress(BadInput), writing(self._db):
            self._db.execute("UPDATE pupils SET steered = ? WHERE id = ?", (sent_at, pupil))

    def drop_if_unused(self, pupil: int) -> None:
        with writing(self._db):
            self._db.execute(f"DELETE FROM pupils WHERE id = ? AND {UNUSED}", (pupil,))

    def delete(self, pupil: int) -> None:
        """Delete a pupil, with all that the file holds of them."""
        with writing(self._db):
            self._db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
            self._db.execute("DELETE FROM entries WHERE who = ?", (f"pupil:{pupil}",))
            self._db.execute("DELETE FROM solved WHERE pupil = ?", (pupil,))
            self._db.execute("DELETE FROM records WHERE key LIKE ?", (f"pupils/{pupil}/%",))
            # A removed entry still holds the name.
            self._db.execute("DELETE FROM records WHERE key LIKE 'undo/%' AND instr(value, ?)", (f'"pupil:{pupil}"',))

    def progress_of(self, pupil: int) -> Folder:
        """Where a pupil's stars and games are kept."""
        return Folder(PupilStore(self._db, self, pupil), f"pupils/{pupil}/")

    def work_of(self, pupil: int) -> Folder:
        """Where their answers to assignments are. It is beside the learners' records, so no loaded file reaches it."""
        return Folder(ClassRecords(self._db), f"pupils/{pupil}/{WORK}/")

    def _people(self, condition: str, *values: object) -> list[Person]:
        chosen = f"SELECT id, nickname, code, listed, seen FROM pupils WHERE {condition} ORDER BY id"
        rows = self._db.execute(chosen, values).fetchall()
        return [Person(number, name, code, bool(listed), seen) for number, name, code, listed, seen in rows]

    def _name(self, pupil: int, typed: str, rivals: list[Person], *, listed: bool) -> None:
        name = checked_name(typed, MAX_FULL_NAME)
        if name and any(each.name.casefold() == name.casefold() and each.number != pupil for each in rivals):
            raise BadInput(_("There is already a pupil called {name}. Add an initial.", name=quoted(name)))
        self._db.execute("UPDATE pupils SET nickname = ?, listed = ? WHERE id = ?", (name, listed, pupil))
        self._db.execute("UPDATE entries SET name = ? WHERE who = ?", (name, f"pupil:{pupil}"))

    def _free_code(self) -> str:
        return next(code for code in iter(new_code, None) if self.key_for(code) is None)


def _new_key() -> str:
    return secrets.token_urlsafe(18)
