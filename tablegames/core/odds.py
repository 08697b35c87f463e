"""Exact odds are integers and fractions. An estimate is a type of its own, so that it cannot pass for one."""

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, wraps
from itertools import combinations_with_replacement
from math import factorial, prod, sqrt
from random import Random
from typing import ParamSpec, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")
Z_95 = 1.959964

Work = Generator[float, None, T]
"""A long calculation. It yields the share done (0 to 1) every few hundredths of a second, and returns its result."""


def finish(work: Work[T]) -> T:
    """Run a long calculation to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def cached_work(calculation: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Keep the latest results of a long calculation, which callers must not change.

    `lru_cache` would keep the generator, which runs only once.
    """
    results: LRUCache[Hashable, T] = LRUCache(maxsize=256)

    @wraps(calculation)
    def work(*args: P.args, **kwargs: P.kwargs) -> Work[T]:
        key = args, frozenset(kwargs.items())
        if key not in results:
            results[key] = yield from calculation(*args, **kwargs)
        return results[key]

    return work


@dataclass(frozen=True)
class Estimate:
    """A simulated number, with its 95% interval."""

    value: float
    trials: int
    low: float
    high: float

    @classmethod
    def of_chance(cls, successes: float, trials: int) -> "Estimate":
        """A share with Wilson's interval, which stays honest for few trials and for rare events."""
        share, spread = successes / trials, Z_95**2 / trials
        middle = (share + spread / 2) / (1 + spread)
        margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(share, trials, max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin)))

    @classmethod
    def of_mean(cls, total: float, squares: float, trials: int) -> "Estimate":
        """A mean with its normal interval. With one trial nothing is known of the spread, so it is unbounded."""
        mean = total / trials
        variance = max(0.0, squares - total * mean) / (trials - 1) if trials > 1 else float("inf")
        margin = Z_95 * sqrt(variance / trials)
        return cls(mean, trials, mean - margin, mean + margin)

    def covers(self, value: float | Fraction) -> bool:
        return self.low <= value <= self.high


@dataclass
class Tally:
    """Running totals of trials. A chance counts each as 1 or 0, or a share of 1 for a tie."""

    trials: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.trials += 1
        self.total += value
        self.squares += value * value

    def chance(self) -> Estimate:
        return Estimate.of_chance(self.total, self.trials)

    def mean(self) -> Estimate:
        return Estimate.of_mean(self.total, self.squares, self.trials)


def simulate(trial: Callable[[Random], float], trials: int, seed: int | str = 0) -> Work[Tally]:
    return simulate_batches(lambda rng, _most: (trial(rng),), trials, seed)


def simulate_batches(batch: Callable[[Random, int], Iterable[float]], trials: int, seed: int | str) -> Work[Tally]:
    """Tally so many trials. `batch` is told how many are still wanted, and gives from one to that many."""
    rng, tally = Random(seed), Tally()
    while (done := tally.trials) < trials:
        for value in batch(rng, trials - done):
            tally.add(value)
        yield done / trials
    return tally


def in_turn(works: Iterable[Work[T]]) -> Work[list[T]]:
    """Several long calculations as one, with one measure of progress."""
    queue = list(works)
    results: list[T] = []
    for index, work in enumerate(queue):
        try:
            while True:
                yield (index + next(work)) / len(queue)
        except StopIteration as done:
            results.append(done.value)
    return results


@cache
def throws(count: int, faces: str = "123456") -> Mapping[str, int]:
    """Every throw of some dice, in the order of `faces`, with the number of ways in which it can fall.

    >>> throws(2)["56"], throws(2)["66"]
    (2, 1)
    """
    return {
        "".join(throw): factorial(count) // prod(map(factorial, Counter(throw).values()))
        for throw in combinations_with_replacement(faces, count)
    }


def probability(event: Callable[[T], object], weights: Mapping[T, int]) -> Fraction:
    """The share of the weight on which `event` is true.

    >>> probability(lambda throw: "6" in throw, throws(2))
    Fraction(11, 36)
    """
    return Fraction(sum(weight for outcome, weight in weights.items() if event(outcome)), sum(weights.values()))
