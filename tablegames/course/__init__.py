"""The probability course: its units, and exercises that mark typed answers.

>>> asked = exercise("either-die", seed=3)
>>> asked.mark(str(asked.answer)).right, asked.mark(str(1 - asked.answer)).slip
(True, 'complement')
"""

import secrets
from collections.abc import Sequence

from tablegames.core.arguments import listed
from tablegames.core.games import game_id
from tablegames.core.match import MAX_SEED
from tablegames.core.options import read_whole
from tablegames.course.marking import Exercise, Mark
from tablegames.course.units import ALL_UNITS, kind_called, unit_called

__all__ = ["UNITS", "Exercise", "Mark", "exercise", "exercises"]
UNITS = tuple(unit.id for unit in ALL_UNITS)


def exercises(unit: str) -> list[str]:
    """The ids of a unit's kinds of exercise, in teaching order."""
    return [kind.id for kind in unit_called(unit).kinds]


def exercise(kind: str, seed: int | None = None, *, without: Sequence[str] = ()) -> Exercise:
    """One version of a kind of exercise. `without` names games to leave out, where other settings will do."""
    seed = secrets.randbits(32) if seed is None else read_whole("seed", seed, -MAX_SEED, MAX_SEED)
    return kind_called(kind).version(seed, [game_id(game) for game in listed("without", without)])
