"""What one pupil hands in for one question, and the checks that it passes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import isfinite

from tablegames.core.errors import BadInput
from tablegames.core.exploration import MAX_GUESS, AnyExploration
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.classroom")
MAX_PUPILS = 200
MAX_TRIALS = 10_000
MAX_BATCHES = 50
SLACK = 1e-3
"""For totals that were rounded on their way."""
TOO_MANY_ENTRIES = _("A question may have {limit} entries at most.", limit=MAX_PUPILS)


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
    batches: tuple[Tally, ...] = ()
    """Trials with real dice or cards, as they were sent. A code or a row of a sheet is one batch."""
    serial: int = 0
    """Of two codes from one sender, the newer has the higher."""

    @property
    def kind(self) -> str:
        return self.who.partition(":")[0]

    @property
    def real(self) -> Tally:
        return pooled(self.batches)

    @property
    def tally(self) -> Tally:
        return pooled([self.simulated, *self.batches])

    @property
    def trials(self) -> int:
        return self.tally.trials

    @property
    def total(self) -> float:
        """The successes, or for an average the sum of the results."""
        return self.tally.total

    @property
    def label(self) -> Words:
        unnamed: dict[str, Message] = {"pupil": _("Pupil {key}"), "code": _("Code {key}"), "file": _("From a file")}
        return self.name or unnamed[self.kind](key=self.who.partition(":")[2])

    def is_older_than(self, other: "Entry") -> bool:
        return (self.serial, self.trials) < (other.serial, other.trials)

    def with_simulated(self, tally: Tally) -> "Entry":
        """The entry with these simulated trials, if they are more. So an older tab cannot undo a newer one's."""
        return replace(self, simulated=replace(tally)) if tally.trials > self.simulated.trials else self

    def with_batch(self, batch: Tally) -> "Entry":
        if len(self.batches) >= MAX_BATCHES:
            raise BadInput(_("One pupil may send {limit} batches at most.", limit=MAX_BATCHES))
        return replace(self, batches=(*self.batches, batch))

    def without_batch(self, index: int) -> "Entry":
        return replace(self, batches=self.batches[:index] + self.batches[index + 1 :])


@dataclass(frozen=True)
class Measure:
    """What one trial of a question can give."""

    average: bool
    low: float
    high: float
    whole: bool
    """Whether it is always a whole number. For a chance, that means that there are no ties."""

    @classmethod
    def of(cls, exploration: AnyExploration) -> "Measure":
        return cls(exploration.unit is not None, *exploration.bounds(), whole=exploration.whole_values)

    def check(self, entry: Entry) -> None:
        """Refuse a guess or totals that no run of trials could give."""
        if entry.guess is not None and not (abs(entry.guess) <= MAX_GUESS if self.average else 0 <= entry.guess <= 1):
            impossible = (
                _("A guess of {guess} is impossible.") if self.average else _("A guess of {guess:%} is impossible.")
            )
            raise BadInput(impossible(guess=entry.guess))
        for tally in (entry.simulated, *entry.batches, entry.tally):
            self._check_tally(tally)

    def _check_tally(self, tally: Tally) -> None:
        trials, total, squares, low, high = tally.trials, tally.total, tally.squares, self.low, self.high
        if not 0 <= trials <= MAX_TRIALS:
            too_many = _("One pupil may hand in {limit} trials at most, not {trials}.")
            raise BadInput(too_many(limit=MAX_TRIALS, trials=trials))
        if not self.average and not 0 <= total <= trials:
            raise BadInput(_("{trials} trials cannot give {total} successes.", trials=trials, total=total))
        if not (isfinite(squares) and low * trials - SLACK <= total <= high * trials + SLACK):
            impossible = _("Those results are impossible: each trial gives from {low} to {high}.")
            raise BadInput(impossible(low=low, high=high))
        least, most = total * total / max(trials, 1), (low + high) * total - trials * low * high
        if not least * (1 - SLACK) - 0.1 <= squares <= most * (1 + SLACK) + 0.1:
            raise BadInput(_("The sum of squares does not fit the total and the number of trials."))


def pooled(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole = Tally(whole.trials + tally.trials, whole.total + tally.total, whole.squares + tally.squares)
    return whole
