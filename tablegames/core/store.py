"""Where games and progress are kept: small JSON texts under keys that read like paths."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from tablegames.core.documents import from_json, to_json
from tablegames.core.errors import BadInput
from tablegames.core.text import Message

T = TypeVar("T")


class Store(ABC):
    """Texts under keys. Several processes may share one, so nothing that is read from it stays true."""

    writes = 0
    """Goes up with every change made through this object."""
    problem: Message | None = None
    """Why the latest changes will not outlast this process."""

    @abstractmethod
    def get(self, key: str) -> str | None: ...

    @abstractmethod
    def under(self, prefix: str) -> dict[str, str]:
        """The entries whose keys start so, in the order of their keys."""

    @abstractmethod
    def write(self, entries: Mapping[str, str | None]) -> None:
        """Store some entries. None deletes one."""

    def add(self, key: str, text: str) -> bool:
        """Write an entry unless someone else has. So a log is appended to only at the length expected."""
        if self.get(key) is not None:
            return False
        self.write({key: text})
        return True


class MemoryStore(Store):
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.entries.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        return dict(sorted(item for item in self.entries.items() if item[0].startswith(prefix)))

    def write(self, entries: Mapping[str, str | None]) -> None:
        self.writes += 1
        apply(entries, self.entries)


def apply(changes: Mapping[str, str | None], entries: dict[str, str]) -> None:
    for key, text in changes.items():
        if text is None:
            entries.pop(key, None)
        else:
            entries[key] = text


class Folder:
    """The part of a store under one prefix, read and written as typed values. A damaged value reads as missing."""

    def __init__(self, store: Store, prefix: str = "") -> None:
        self.store, self.prefix = store, prefix

    def __truediv__(self, name: str) -> "Folder":
        return Folder(self.store, f"{self.prefix}{name}/")

    def has(self, key: str) -> bool:
        return self.store.get(self.prefix + key) is not None

    def get(self, key: str, kind: type[T]) -> T | None:
        return _value(self.store.get(self.prefix + key), kind)

    def all(self, kind: type[T]) -> dict[str, T]:
        """Every value by its key, in order, with those of the folders inside."""
        values = {key: _value(text, kind) for key, text in self.texts().items()}
        return {key: value for key, value in values.items() if value is not None}

    def texts(self) -> dict[str, str]:
        return {key.removeprefix(self.prefix): text for key, text in self.store.under(self.prefix).items()}

    def put(self, key: str, value: object) -> None:
        """Store a value. None deletes the entry."""
        self.put_all({key: value})

    def put_all(self, values: Mapping[str, object]) -> None:
        texts = {self.prefix + key: None if value is None else to_json(value) for key, value in values.items()}
        if changed := {key: text for key, text in texts.items() if text != self.store.get(key)}:
            self.store.write(changed)

    def add(self, key: str, value: object) -> bool:
        return self.store.add(self.prefix + key, to_json(value))

    def erase(self) -> None:
        self.store.write(dict.fromkeys(self.store.under(self.prefix)))


def _value(text: str | None, kind: type[T]) -> T | None:
    try:
        return None if text is None else from_json(text, kind)
    except BadInput:
        return None
