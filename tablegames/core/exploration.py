"""What each game supplies for an exploration: a question, a trial of it, and its answer with the reason."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from tablegames.core.charts import LONGEST_FRACTION, Chart, Value, number_words
from tablegames.core.odds import Estimate, Tally, Work, cached_work, simulate_batches
from tablegames.core.options import Configurable
from tablegames.core.text import Catalog, Message, Words, verbatim

_ = Catalog("tablegames.core")
MAX_GUESS = 1e15
ONE_IN_BELOW = 0.3
T = TypeVar("T")


@dataclass(frozen=True)
class Reveal:
    answer: Value
    """An `Estimate` where no exact answer is within reach."""
    reason: Message
    charts: Sequence[Chart]
    takeaway: Message | None = None
    """What to do at the table."""


@dataclass(frozen=True, kw_only=True)
class Exploration(Configurable, ABC, Generic[T]):
    """A question to guess at and try. Its fields are its controls, declared as options. `T` is one trial's outcome."""

    id: ClassVar[str]
    title: ClassVar[Message]
    """Its heading in the notebook. It must not give the answer away."""
    unit: ClassVar[Message | None] = None
    """What the answer counts ("turns"). None if it is a chance."""
    whole_values: ClassVar[bool] = True
    """False if a trial can count for a fraction, as a tie does."""
    elementary: ClassVar[bool] = False
    """True if it is for learners who have not met intervals, and so must show none."""
    designed: ClassVar[bool] = False
    """True if its controls are the point of it. They are then on show, and it has `raw_row` and the plain `batch`."""

    @abstractmethod
    def question(self) -> Message:
        """Ask it, stating every setting that changes the answer: a class sees the question without its controls."""

    @abstractmethod
    def reveal(self) -> Reveal | Work[Reveal]:
        """Work out the answer, its reason and its charts: as a generator, if that takes over a fifth of a second."""

    def trial(self, rng: Random) -> T:
        """Do the thing once. A pure count leaves it out, with `value` and `tell`."""
        raise NotImplementedError

    def batch(self, rng: Random, most: int) -> Sequence[T]:
        """The next trials: at least one, and at most `most`. Override it where many at once are quicker."""
        return (self.trial(rng),)

    def value(self, outcome: T) -> float:
        """What a trial counts for: 1 or 0 (or a share, for a tie) toward a chance, or a number toward a mean."""
        raise NotImplementedError

    def tell(self, outcome: T) -> Message:
        """Say how a trial went, in a sentence or two."""
        raise NotImplementedError

    def raw_row(self, outcome: T) -> Sequence[tuple[Words, Words | int]]:
        """One trial for a spreadsheet: each column's heading, and its cell."""
        raise NotImplementedError

    def bounds(self) -> tuple[float, float]:
        """The least and the most that one trial can count for. A class refuses typed results outside them."""
        return 0, 1 if self.unit is None else 100_000

    @property
    def has_trials(self) -> bool:
        return type(self).trial is not Exploration.trial

    def estimate(self, tally: Tally) -> Estimate:
        if self.unit is None:
            return tally.chance()
        found, (least, most) = tally.mean(), self.bounds()
        return found if found.trials == 1 else replace(found, low=max(found.low, least), high=min(found.high, most))

    @cached_work
    def study(self, trials: int) -> Work[Estimate]:
        """Estimate the answer from many trials. They are seeded by the settings, so everyone gets the same result."""
        tally = yield from simulate_batches(
            lambda rng, most: map(self.value, self.batch(rng, most)), trials, repr(self)
        )
        return self.estimate(tally)

    @cached_work
    def answer_work(self) -> Work[Reveal]:
        """`reveal`, always as a long calculation. Moving a control back and forth does not repeat it."""
        found = self.reveal()
        if isinstance(found, Generator):
            return (yield from found)
        return found

    def amount(self, value: float | Fraction) -> Message:
        number = number_words(value, percent=self.unit is None)
        return number if self.unit is None else verbatim("{number} {unit}", number=number, unit=self.unit)

    def standing(self, value: Value, *, interval: bool = True) -> Message:
        """Say whether a number is exact or simulated, and give its other forms."""
        if isinstance(value, Estimate):
            if value.trials == 1:
                return _("Simulated: one trial, too few to say much.")
            if self.elementary or not interval:
                return _("Simulated: {trials} trials.", trials=value.trials)
            low, high = (number_words(each, percent=self.unit is None) for each in (value.low, value.high))
            words = _("Simulated: {trials} trials, with a 95% interval from {low} to {high}.")
            return words(trials=value.trials, low=low, high=high)
        fraction = value if isinstance(value, Fraction) and 1 < value.denominator < LONGEST_FRACTION else None
        # "1 in 1.3" helps nobody, and 1/6 says it already.
        if self.unit is None and 0 < value < ONE_IN_BELOW and not (fraction and fraction.numerator == 1):
            one_in = round(1 / float(value), 1 if value > 0.01 else None)
            if fraction:
                return _("Exact: {fraction}, or about 1 in {one_in}.", fraction=fraction, one_in=one_in)
            return _("Exact to the digits shown: about 1 in {one_in}.", one_in=one_in)
        if fraction:
            return _("Exact: {fraction}.", fraction=fraction)
        return _("Exact.") if value == int(value) else _("Exact to the digits shown.")


AnyExploration = Exploration[Any]
