"""The kernel's copy of one of the browser's two storages."""

from collections.abc import Mapping

from tablegames.core.store import MemoryStore, apply


class BrowserStore(MemoryStore):
    """The browser reports what it holds. What is written here goes to it with the next answer."""

    def __init__(self) -> None:
        super().__init__()
        self._unsent: dict[str, str | None] = {}

    def write(self, entries: Mapping[str, str | None]) -> None:
        super().write(entries)
        self._unsent |= entries

    def hear(self, entries: Mapping[str, str | None], *, whole: bool) -> None:
        if whole:
            self.entries.clear()
        apply({**entries, **self._unsent}, self.entries)

    def unsent(self) -> dict[str, str | None]:
        """The changes since this was last asked."""
        changes, self._unsent = self._unsent, {}
        return changes
