"""Shares out the versions of a question, so that neighbours get different numbers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice
from zlib import crc32

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.posing import pose

IN_A_ROW = 48
"""So many pupils in a row differ, where a question has that many versions."""
REPEATS = 40
"""After so many repeats in a row, a question is taken to have no more versions."""


@lru_cache(maxsize=1024)
def own_seed(assignment: Assignment, index: int, place: int) -> int:
    """The seed of the pupil in a `place`. An item that stands twice in the assignment is not asked twice alike."""
    item, turn = assignment.items[index], place % IN_A_ROW
    seeds = list(islice(_different(assignment, index), turn + 1))
    spare = crc32(f"{assignment.id}/{index}/{place}".encode())
    offered = [seeds[turn if turn < len(seeds) else spare % len(seeds)], *range(spare, spare + REPEATS)]
    twins = [earlier for earlier in range(index) if assignment.items[earlier] == item]
    had = {_text(assignment, twin, own_seed(assignment, twin, place)) for twin in twins}
    return next((seed for seed in offered if _text(assignment, index, seed) not in had), offered[0])


def _different(assignment: Assignment, index: int) -> Iterator[int]:
    seen, repeats = set(), 0
    for seed in count(crc32(f"{assignment.id}/{index}".encode())):
        text = _text(assignment, index, seed)
        repeats = repeats + 1 if text in seen else 0
        if repeats > REPEATS:
            return
        if not repeats:
            seen.add(text)
            yield seed


def _text(assignment: Assignment, index: int, seed: int) -> str:
    return pose(assignment.items[index], seed, assignment.without).asked
