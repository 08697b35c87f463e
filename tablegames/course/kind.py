"""A kind of exercise: a function from some facts to a question, and the values that those facts may take."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tablegames.core.text import Message
from tablegames.course.marking import Exercise
from tablegames.course.things import Setting

Maker = Callable[..., Exercise | None]
"""It gives None for facts that make a poor question."""


@dataclass(frozen=True)
class Kind:
    """A kind of exercise. Progress is stored under `id`, so an id never changes."""

    id: str
    title: Message
    """The idea that it practises."""
    make: Maker
    options: Mapping[str, Sequence[Any]]

    def version(self, seed: int, without: Collection[str] = ()) -> Exercise:
        """A seed's version, in which no known mistake gives the right answer. `without` names games to leave out."""
        rng = Random(f"{self.id}/{seed}")
        options = {
            name: [each for each in values if not (isinstance(each, Setting) and each.game in without)] or values
            for name, values in self.options.items()
        }
        while True:
            # Only `random` is the same in every Python.
            made = self._made({name: values[int(rng.random() * len(values))] for name, values in options.items()})
            if made and all(slip.value != made.answer for slip in made.slips):
                return replace(made, seed=seed)

    def about(self, **facts: Any) -> Exercise:
        """The version with these facts."""
        made = self._made(facts)
        assert made, facts
        return made

    def _made(self, facts: Mapping[str, Any]) -> Exercise | None:
        words = {key: fact for each in facts.values() if isinstance(each, Setting) for key, fact in each.facts.items()}
        made = self.make(**facts)
        return made and replace(made, kind=self.id).filled(**{**words, **facts})


def kind(title: Message, **options: Sequence[Any]) -> Callable[[Maker], Kind]:
    """Makes a kind of a function, whose name is its id."""
    return lambda make: Kind(make.__name__.replace("_", "-"), title, make, options)
