"""Where a learner left each part of a lesson. `docs/formats.md` lists their keys."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablegames.core.exploration import MAX_GUESS
from tablegames.learn.attempt_log import LoggedAttempt

Guess = Annotated[float, Meta(ge=-MAX_GUESS, le=MAX_GUESS)]


class PlaceNote(Struct, frozen=True):
    step: str
    at: float
    """In seconds of Unix time."""


class StageNote(Struct, frozen=True):
    task: str


class OddsNote(Struct, frozen=True, kw_only=True):
    settings: dict[str, Any]
    guess: Guess | None = None
    guessed: bool
    """True for a guess that was skipped, too."""


class CodeNote(Struct, frozen=True):
    """What goes into a pupil's result code. Each tally is the trials, their total and their sum of squares."""

    sender: str
    guess: Guess | None
    simulated: tuple[int, float, float]
    real: tuple[int, float, float]
    batches: tuple[tuple[int, float, float], ...] = ()
    """What `real` is the sum of."""
    serial: Annotated[int, Meta(ge=0, le=10**8)] = 0


class VersionNote(Struct, frozen=True):
    """The version of an exercise that is open."""

    seed: Annotated[int, Meta(ge=0, le=2**62)]


class BuildNote(Struct, frozen=True):
    done: Annotated[int, Meta(ge=0)]
    """How many parts of a unit's picture."""


class PuzzleNote(Struct, frozen=True, kw_only=True, omit_defaults=True):
    count: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """How many puzzles have been left behind."""
    standing: Annotated[int, Meta(ge=0)] = 0
    """The level follows from it."""
    theme: str | None = None
    day: date | None = None
    """Set while that day's puzzle is open."""
    again: tuple[str, LoggedAttempt] | None = None
    """Set while a mistake has come back: its item, and the attempt that was the mistake."""
