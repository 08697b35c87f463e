"""What the browser keeps for a learner: one small versioned JSON record a key. `docs/formats.md` lists them."""

import json
from collections.abc import Mapping
from typing import Any

from tablegames.core.errors import BadInput
from tablegames.core.files import damaged, entry
from tablegames.core.text import Catalog
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.runtime")
VERSION = 1
PREFIX = "tablegames/"
SET_ASIDE_PREFIX = "tablegames-set-aside/"
MOST_STARS = 3
Record = dict[str, Any]


def key(game: str, *parts: str) -> str:
    return PREFIX + "/".join((game, *parts))


def dump(record: Record) -> str:
    return json.dumps({**record, "version": VERSION}, sort_keys=True)


def parse(text: str) -> Record:
    try:
        record: Record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise damaged("version") from error
    if not 1 <= entry(record, "version", int) <= VERSION:
        raise damaged("version")
    return record


def parse_or_empty(text: str | None) -> Record:
    """For summaries. The panel that owns a damaged record is the one to set it aside."""
    try:
        return parse(text or "")
    except BadInput:
        return {}


def stars_in(record: Record) -> dict[str, int]:
    earned = entry(record, "stars", dict)
    if not all(type(count) is int and 1 <= count <= MOST_STARS for count in earned.values()):
        raise damaged("stars")
    return earned


class KeptPanel(Panel):
    """A panel that owns one record."""

    link: Link | None = None
    """An address that opens this panel. It is followed once the stored record has been taken up."""

    def __init__(self, anchor: str, language: str, summary: str, storage_key: str) -> None:
        self.storage_key = storage_key
        self._kept: str | None = None
        super().__init__(anchor, language, summary, [storage_key])

    def resume(self, record: Record | None) -> None:
        """Take up a record, or start afresh. For a damaged one, raise `BadInput` and change nothing."""
        raise NotImplementedError

    def follow(self, link: Link) -> None:
        raise NotImplementedError

    def asks_storage(self) -> bool:
        return self.link is not None or self._kept is not None

    def keep(self, record: Record) -> None:
        if (text := dump(record)) != self._kept:
            self._kept = text
            self.store({self.storage_key: text})

    def restore(self, entries: Mapping[str, str]) -> None:
        if (text := entries.get(self.storage_key)) != self._kept:
            self._take_up(text)
        if link := self.link:
            self.link, self.linked = None, True
            self.revision += 1
            self.follow(link)

    def _take_up(self, text: str | None) -> None:
        self.revision += 1
        try:
            self.resume(None if text is None else parse(text))
        except BadInput:
            self.store({SET_ASIDE_PREFIX + self.storage_key: text, self.storage_key: self._kept})
            self.notify("info", _("What this browser had stored here could not be read, so it has been set aside."))
        else:
            self._kept = text
