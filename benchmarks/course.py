"""How long it takes to make a version of an exercise, and to mark an answer, beside Python's own `Fraction`.

python -m benchmarks.course
"""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from statistics import median
from time import perf_counter

from tablegames import course

SEEDS = 200
HARD = ["9^9^9", "300!/299!", "(" * 99 + "1" + ")" * 99, "+".join(["1/7"] * 50), "√" * 199 + "2", "x" * 200]


def milliseconds(call: Callable[[], object]) -> float:
    start = perf_counter()
    with suppress(ValueError):
        call()
    return 1000 * (perf_counter() - start)


def main() -> None:
    kinds = [kind for unit in course.UNITS for kind in course.exercises(unit)]
    making = [milliseconds(partial(course.exercise, kind, seed)) for kind in kinds for seed in range(SEEDS)]
    made = [course.exercise(kind, seed) for kind in kinds for seed in range(SEEDS)]
    times = {
        "Making a version": making,
        "Marking its answer": [milliseconds(partial(each.mark, str(each.answer))) for each in made],
        "Marking absurd or very long text": [milliseconds(partial(made[0].mark, text)) for text in HARD],
        "Fraction reading the same answers": [milliseconds(partial(Fraction, str(each.answer))) for each in made],
    }
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.3f} ms, slowest {max(taken):.1f} ms, of {len(taken)}")


if __name__ == "__main__":
    main()
