"""Tells apart the files that a learner may bring, so that one button can take them all."""

from contextlib import suppress
from typing import Literal, NamedTuple

from tablegames.core import saves
from tablegames.core.errors import BadInput
from tablegames.learn import progress_file
from tablegames.records.formats import detect


class FileKind(NamedTuple):
    name: Literal["progress", "save", "record", "unknown"]
    game: str | None = None


def kind_of(text: str) -> FileKind:
    """What kind of file some text is. Raises `BadInput` for a saved game that is damaged."""
    if f'"{progress_file.FORMAT}"' in text:
        return FileKind("progress")
    if f'"{saves.FORMAT}"' in text:
        return FileKind("save", saves.read(text).game)
    with suppress(BadInput):
        return FileKind("record", detect(text).game)
    return FileKind("unknown")
