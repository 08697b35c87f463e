"""Chance as a step: the rules say what is thrown or dealt, and the match finds out how it fell."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")


class Chance(Protocol):
    """A throw or a deal. Outcomes are text in the game's notation, as `chance=[...]` scripts and saves record them."""

    def draw(self, rng: Random) -> str: ...

    def read(self, text: str) -> str:
        """The usual spelling of a scripted outcome. Raises `BadInput` if it cannot happen here."""


@dataclass(frozen=True)
class Dice:
    """A throw of fair dice, written one character a die: "11523"."""

    count: int
    faces: str = "123456"

    def draw(self, rng: Random) -> str:
        return "".join(rng.choices(self.faces, k=self.count))

    def read(self, text: str) -> str:
        throw = "".join(text.upper().replace(",", " ").replace("-", " ").split())
        if "T" in self.faces:
            throw = throw.replace("10", "T")
        for face in throw:
            if face not in self.faces:
                problem = _("No die shows {face}. The faces are {faces}.")
                raise BadInput(problem(face=quoted(face), faces=list(self.faces)))
        if len(throw) != self.count:
            problem = _.plural(
                "One die is thrown here, but {throw} has {given}.",
                "{count} dice are thrown here, but {throw} has {given}.",
                self.count,
            )
            raise BadInput(problem(throw=quoted(text), given=len(throw)))
        return throw


@dataclass(frozen=True)
class Deal:
    """Some cards or tiles from a pool of their names, written with a space between them."""

    pool: Sequence[str]
    count: int
    split: Callable[[str], Sequence[str]]
    """Reads text as a list of names, spelled as in the pool."""

    def draw(self, rng: Random) -> str:
        # Sorted, so that a seed deals the same in every process.
        return " ".join(rng.sample(sorted(self.pool), self.count))

    def read(self, text: str) -> str:
        names = self.split(text)
        if len(names) != self.count:
            problem = _("This deal takes {count}, but {deal} has {given}.")
            raise BadInput(problem(count=self.count, deal=quoted(text), given=len(names)))
        for name in Counter(names) - Counter(self.pool):
            raise BadInput(_("{name} cannot be dealt: there is none left to deal.", name=quoted(name)))
        return " ".join(names)
