"""Long work, done a piece at a time as the browser asks, so that a click on Stop gets through."""

from time import perf_counter
from typing import Generic, TypeVar

from tablegames.core.odds import Work

T = TypeVar("T")
PIECE_SECONDS = 0.25


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0

    def advance(self) -> T | None:
        """Do one piece. The result, once there is one."""
        deadline = perf_counter() + PIECE_SECONDS
        try:
            while perf_counter() < deadline:
                self.progress = next(self._work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        return None
