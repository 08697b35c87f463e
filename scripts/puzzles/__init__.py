"""For each game, `find` gives the puzzles that a position makes. It may skip any kind that is not `needed`."""

from collections.abc import Collection, Mapping

Needed = Collection[tuple[str, int]]
"""Themes, each with a level."""
Answers = tuple[tuple[str, ...], ...]
TIE = 1e-9


def clearly_best(values: Mapping[tuple[str, ...], float], lead: float) -> tuple[Answers, dict[str, float]] | None:
    """The choices that share the best value, if the next is at least `lead` behind; and those two values."""
    best = max(values.values())
    second = max((value for value in values.values() if value < best - TIE), default=None)
    if second is None or best - second < lead:
        return None
    return tuple(choice for choice, value in values.items() if value >= best - TIE), {
        "best": round(best, 4),
        "second": round(second, 4),
    }
