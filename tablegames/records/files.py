"""From a file, or pasted text, to its games."""

import os
import re
from collections.abc import Callable, Generator
from pathlib import Path

from tablegames.core.errors import BadInput
from tablegames.core.files import decode, too_large
from tablegames.core.records import MAX_BYTES, MAX_GAMES, Entry
from tablegames.core.text import Catalog
from tablegames.records.formats import detect

_ = Catalog("tablegames.records")
Progress = Callable[[float], object]
# Joined files carry a byte order mark in the middle, DOS ends a file with Ctrl-Z, and web pages have hard spaces.
_SPACING = {"\r\n": "\n", "\r": "\n", "\ufeff": "", "\x1a": "", "\xa0": " "}
# A record copied from a forum or a chat may bring the fences of its code block.
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def read_games(path: str | os.PathLike[str], progress: Progress | None = None) -> list[Entry]:
    """Every game in a PDN, MAT or PHH file, in order. `progress` is told the share that has been read."""
    return read_text(read_file(path), progress)


def read_file(path: str | os.PathLike[str]) -> bytes:
    with Path(path).open("rb") as source:
        if os.fstat(source.fileno()).st_size > MAX_BYTES:
            raise BadInput(too_large(MAX_BYTES))
        # A pipe has no size, so it is read to just past the limit.
        return source.read(MAX_BYTES + 1)


def read_text(data: str | bytes, progress: Progress | None = None) -> list[Entry]:
    """Every game in a file's contents, as `read_games` gives them."""
    work = reading(data)
    while True:
        try:
            done = next(work)
        except StopIteration as finished:
            entries: list[Entry] = finished.value
            return entries
        if progress:
            progress(done)


def reading(data: str | bytes, game: str | None = None) -> Generator[float, None, list[Entry]]:
    """Read a game at a time, yielding the share done. With `game`, records of any other are refused."""
    text = decode(data, MAX_BYTES)
    for odd, plain in _SPACING.items():
        text = text.replace(odd, plain)
    text = _FENCE.sub("", text)
    found = detect(text)
    if game not in (None, found.game):
        raise BadInput(_("This is a {format} record, which belongs to another game's lesson.", format=found.name))
    entries: list[Entry] = []
    for entry, done in found.read(text):
        if len(entries) == MAX_GAMES:
            raise BadInput(_("A file may hold {limit} games at most.", limit=MAX_GAMES))
        entries.append(entry)
        yield done
    if not entries:
        raise BadInput(_("This {format} file holds no game. It may be cut off.", format=found.name))
    return entries
