"""The assignments of a class, from a draft to the release of its answers."""

import sqlite3
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from tablegames.assignments.assignment import Assignment, State, new_identifier
from tablegames.classroom.database import ClassRecords, writing
from tablegames.classroom.room import Room
from tablegames.core.documents import from_json
from tablegames.core.errors import BadInput
from tablegames.core.store import Folder
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
MAX_ASSIGNMENTS = 100
DELETED = _("That assignment has been deleted.")


@lru_cache(maxsize=2 * MAX_ASSIGNMENTS)
def _read(text: str) -> Assignment:
    """Decode a stored assignment. It is cached, since every pupil's page asks for them all each second."""
    return from_json(text, Assignment)


class SetWork:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db, self._folder = database, Folder(ClassRecords(database), "assignments/")

    def all(self) -> list[Assignment]:
        """Every assignment, the oldest first."""
        return list(self._by_key().values())

    def given(self) -> list[Assignment]:
        """The assignments that are drafts no longer."""
        return [each for each in self.all() if each.state != "draft"]

    def find(self, identifier: str | None) -> Assignment | None:
        return next((each for each in self.all() if each.id == identifier), None)

    def add(self, assignment: Assignment) -> Assignment:
        """Store an assignment as a draft. It keeps its id unless the class has that already."""
        with writing(self._db):
            if len(kept := self._by_key()) >= MAX_ASSIGNMENTS:
                raise BadInput(_("A class may have {limit} assignments at most.", limit=MAX_ASSIGNMENTS))
            added = replace(
                assignment, state="draft", id=new_identifier() if self.find(assignment.id) else assignment.id
            )
            self._folder.put(f"{int(max(kept, default=0)) + 1:06}", added)
        return added

    def edit(self, identifier: str, change: Callable[[Assignment], Assignment]) -> None:
        with writing(self._db):
            key, assignment = self._stored(identifier)
            if assignment.state != "draft":
                raise BadInput(_("This assignment has been set, so it cannot be changed. Make a copy."))
            self._folder.put(key, change(assignment))

    def move_to(self, identifier: str, state: State) -> None:
        with writing(self._db):
            key, assignment = self._stored(identifier)
            self._folder.put(key, replace(assignment, state=state))

    def delete(self, identifier: str) -> None:
        """Delete an assignment, with every answer and mark for it."""
        with writing(self._db):
            self._folder.put(self._stored(identifier)[0], None)
            room = Room(self._db)
            if (sent := room.state().sent) and sent.step.startswith(identifier):
                room.change(sent=None, kept_to=())
            self._db.execute("DELETE FROM records WHERE key LIKE ?", (f"pupils/%/work/%/{identifier}/%",))

    def _by_key(self) -> dict[str, Assignment]:
        return {key: _read(text) for key, text in self._folder.texts().items()}

    def _stored(self, identifier: str) -> tuple[str, Assignment]:
        if found := next((item for item in self._by_key().items() if item[1].id == identifier), None):
            return found
        raise BadInput(DELETED)
