"""Writing to a class's file, so that a failing disk is named."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext

from tablegames.core.errors import BadInput
from tablegames.core.sqlite_store import SqliteStore, cause_of, transaction
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")


@contextmanager
def writing(database: sqlite3.Connection) -> Iterator[None]:
    """A transaction, or part of the one that is open. Raises `BadInput` if the disk refuses it."""
    try:
        with nullcontext() if database.in_transaction else transaction(database):
            yield
    except sqlite3.Error as error:
        raise BadInput(_("The class's file could not store that. {cause}", cause=cause_of(error))) from error


class ClassRecords(SqliteStore):
    """The store in a class's file.

    A change has reached the disk when it returns, or else raises `BadInput`. It can be part of a larger one.
    """

    def _commit(self, entries: Mapping[str, str | None], unless: str | None) -> bool:
        with writing(self._db):
            return self._change(entries, unless)
