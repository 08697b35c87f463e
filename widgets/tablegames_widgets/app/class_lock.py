"""Keeps a class from being deleted, or served a second time, while it is being served."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog

_ = Catalog("tablegames_widgets.app")


@contextmanager
def sole_use(class_path: Path) -> Iterator[None]:
    """Hold a lock on an empty file beside the class. Raises `BadInput` if another process holds it.

    SQLite's locks work on every system, and end with their process, however that ends.
    """
    path = Path(f"{class_path.resolve()}-lock")
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=0, isolation_level=None)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # Any other error is the disk's, and opening the class will name it.
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                busy = _("This class is being served from another window. Stop it there first, with Ctrl-C.")
                raise BadInput(busy) from error
        try:
            yield
        finally:
            held.close()  # Windows deletes no open file
            with suppress(OSError):
                path.unlink()
