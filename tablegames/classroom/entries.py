"""A question put to the class, and what one pupil hands in for it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import isfinite

from tablegames.core.errors import BadInput
from tablegames.core.exploration import MAX_GUESS, AnyExploration
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.classroom")
MAX_PUPILS = 200
MAX_TRIALS = 10_000
MAX_NICKNAME = 24
SLACK = 1e-3
"""For totals that were rounded on their way."""


@dataclass(frozen=True)
class ClassQuestion:
    id: int
    game: str
    exploration: AnyExploration
    revealed: bool = False


@dataclass(frozen=True)
class Entry:
    who: str
    """"pupil:7" for someone who joined; "code:…" or "file:…" for what the teacher brought in."""
    name: str = ""
    guess: float | None = None
    simulated: Tally = field(default_factory=Tally)
    real: Tally = field(default_factory=Tally)
    """Trials with real dice or cards, or handed in by a code or a file."""

    @property
    def tally(self) -> Tally:
        return pooled([self.simulated, self.real])

    @property
    def label(self) -> Words:
        kind, _colon, key = self.who.partition(":")
        unnamed: dict[str, Message] = {"pupil": _("Pupil {key}"), "code": _("Code {key}"), "file": _("From a file")}
        return self.name or unnamed[kind](key=key)


def pooled(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole = Tally(whole.trials + tally.trials, whole.total + tally.total, whole.squares + tally.squares)
    return whole


def checked_nickname(text: str) -> str:
    letters = unicodedata.normalize("NFC", text[:200])
    nickname = " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())
    if len(nickname) > MAX_NICKNAME or len(text) > 200:
        raise BadInput(_("A nickname may have {limit} characters at most.", limit=MAX_NICKNAME))
    return nickname


def check_guess(exploration: AnyExploration, guess: float | None) -> None:
    low, high = (0, 1) if exploration.unit is None else (-MAX_GUESS, MAX_GUESS)
    if guess is not None and not low <= guess <= high:
        raise BadInput(_("A guess of {guess} is impossible.", guess=exploration.amount(guess)))


def check_tally(exploration: AnyExploration, tally: Tally) -> None:
    """Refuse totals that no run of trials could give."""
    trials, total, squares = tally.trials, tally.total, tally.squares
    if not 0 <= trials <= MAX_TRIALS:
        raise BadInput(
            _("One pupil may hand in {limit} trials at most, not {trials}.", limit=MAX_TRIALS, trials=trials)
        )
    low, high = exploration.bounds()
    if exploration.unit is None and not 0 <= total <= trials:
        raise BadInput(_("{trials} trials cannot give {total} successes.", trials=trials, total=total))
    if not (isfinite(squares) and low * trials - SLACK <= total <= high * trials + SLACK):
        raise BadInput(_("Those results are impossible: each trial gives from {low} to {high}.", low=low, high=high))
    least, most = total * total / max(trials, 1), (low + high) * total - trials * low * high
    if not least * (1 - SLACK) - 0.1 <= squares <= most * (1 + SLACK) + 0.1:
        raise BadInput(_("The sum of squares does not fit the total and the number of trials."))
