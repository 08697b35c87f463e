"""How the engine's objects get a picture in a notebook, though the engine imports nothing that draws."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from typing import Any


@cache
def painter(name: str) -> Callable[[Any], str]:
    """The function that `pyproject.toml` registers under a name. It is imported when a notebook first asks."""
    found: Callable[[Any], str] = entry_points(group="tablegames.pictures")[name].load()
    return found
