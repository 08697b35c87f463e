"""The log of a learner's attempts. Stars, and the hints that still count against a task, are worked out from it."""

import secrets
import time
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tablegames.core.store import Folder

MOST_STARS = 3
CLEAN_TO_MASTER = 2
"""So many solutions with all their stars master a kind of exercise."""
Count = Annotated[int, Meta(ge=0)]
Outcome = Literal["solved", "missed", "refused", "hinted", "guessed", "revealed", "carried"]
"""The last is a solution that is known only by its stars."""


class LoggedAttempt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    item: Annotated[str, Meta(pattern=r"^\w+/\w+/[^/]+$")]
    """The game, the kind of item and its id: "checkers/task/step"."""
    id: Annotated[str, Meta(pattern=r"^[\w.-]+$")]
    """Milliseconds of Unix time, and then a random part. An item's attempts sort by it."""
    outcome: Outcome
    asked: dict[str, Any] | None = None
    """The question itself, so that the attempt keeps its meaning when the item changes."""
    answered: tuple[str, ...] = ()
    hints: Count = 0
    wrong: Count = 0
    """Wrong answers to a question. Like `hints`, it counts from the last time that the item was solved."""
    slip: str | None = None
    """The rule that refused the move, or what was wrong with the answer."""

    @property
    def stars(self) -> int:
        return max(1, MOST_STARS - self.hints - self.wrong) if self.outcome in ("solved", "carried") else 0


def carried(item: str, stars: int) -> LoggedAttempt:
    """Stands for attempts of which only the result has come: a task's stars, or with none an exploration's answer."""
    if not stars:
        return LoggedAttempt(item=item, id="0", outcome="revealed")
    return LoggedAttempt(item=item, id=f"0-{stars}", outcome="carried", hints=MOST_STARS - stars)


class AttemptLog:
    """A learner's attempts.

    They are only added, each under its own key, so two logs merge without loss in any order.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def of(self, items: str = "") -> list[LoggedAttempt]:
        """The attempts at one item, or at all whose names start so, as with "checkers/task".

        Each item's oldest is first.
        """
        return list((self.folder / items if items else self.folder).all(LoggedAttempt).values())

    def add(self, item: str, outcome: Outcome, **facts: Any) -> LoggedAttempt:
        # A clock that has been put back must not reorder them.
        latest = max((each.id.partition("-")[0] for each in self.of(item)), default="")
        stamp = max(time.time_ns() // 1_000_000, int(latest) + 1 if latest.isdecimal() else 0)
        attempt = LoggedAttempt(item=item, id=f"{stamp:013}-{secrets.token_hex(2)}", outcome=outcome, **facts)
        self.merge([attempt])
        return attempt

    def merge(self, attempts: Iterable[LoggedAttempt]) -> None:
        self.folder.put_all({f"{each.item}/{each.id}": each for each in attempts})

    def stars(self, game: str, tasks: Iterable[str]) -> dict[str, int]:
        """The best stars for each of these tasks that has been solved."""
        best = {task: max((each.stars for each in self.of(f"{game}/task/{task}")), default=0) for task in tasks}
        return {task: stars for task, stars in best.items() if stars}

    def since_solved(self, item: str) -> Sequence[LoggedAttempt]:
        """The attempts since an item was last solved, newest first."""
        return list(takewhile(lambda each: not each.stars, reversed(self.of(item))))

    def achieved(self, game: str) -> dict[str, int]:
        """The items that have been solved, or whose answer has been seen, each with its best stars."""
        done = (each for each in self.of(game) if each.stars or each.outcome == "revealed")
        return {each.item: each.stars for each in sorted(done, key=lambda each: each.stars)}
