"""A page's address can open one part of a lesson, with options and a seed: `?odds=tree&depth=5&seed=3`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode

from tablegames.core.match import MAX_SEED
from tablegames.core.options import Configurable, read_whole

C = TypeVar("C", bound=Configurable)
RESERVED = {
    "lang",
    "game",
    "stage",
    "task",
    "odds",
    "play",
    "seed",
    "token",
    "progress",
    "exercise",
    "homework",
    "position",
}
OWN_FOLDER = "own"
"""Where a server shows the notebooks that its owner has named."""
NEAR_MISS = 0.75


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower())
    except (ValueError, RecursionError):
        return text


@dataclass(frozen=True)
class Link:
    fields: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, query: str) -> "Link":
        return cls(dict(parse_qsl(query, keep_blank_values=True)))

    @property
    def seed(self) -> int | None:
        return read_whole("seed", _value(self.fields["seed"]), -MAX_SEED, MAX_SEED) if "seed" in self.fields else None

    def configured(self, kind: type[C]) -> C:
        """A game or an exploration under the link's options. Raises `BadInput` for a wrong one."""
        # Mail programs, social networks and hubs add fields of their own. Only a near miss is taken for a slip.
        given = {
            name: text
            for name, text in self.fields.items()
            if name not in RESERVED and get_close_matches(name.lower(), kind.options(), cutoff=NEAR_MISS)
        }
        kind.check_names(given)
        usual = kind().settings()
        return kind(**{name: text if isinstance(usual[name], str) else _value(text) for name, text in given.items()})


def query(configured: Configurable | None = None, **fields: object) -> str:
    """The query that `Link` reads. Options with their usual values are left out."""
    if configured is not None:
        usual = type(configured)().settings()
        fields |= {
            name: value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
            for name, value in configured.settings().items()
            if value != usual[name]
        }
    return urlencode({name: value for name, value in fields.items() if value is not None})
