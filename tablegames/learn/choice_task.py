"""A task that asks for one choice, and is judged only once the whole choice is made."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import played, puzzles_of
from tablegames.core.tasks import USUAL_HINTS, PlayTask
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.learn")
MOST_STEPS = 500
NOT_BEST = _("That is legal, but it is not the answer.")


def choice_task(
    name: str,
    prompt: Message,
    setup: Mapping[str, Any],
    solution: Sequence[str],
    accepts: Callable[[AnyMatch], bool],
    *,
    hint: Words | None = None,
    praise: Words = PlayTask.praise,
    steps: int | None = None,
) -> PlayTask:
    """Make such a task. With `steps`, it is judged after so many moves instead."""

    def is_made(match: AnyMatch) -> bool:
        return match.has_chosen() or len(match.moves) == steps

    return PlayTask(
        id=name,
        prompt=prompt,
        setup=setup,
        solution=tuple(solution),
        goal=lambda match: is_made(match) and accepts(match),
        slip=lambda match: NOT_BEST if is_made(match) else None,
        miss=NOT_BEST,
        moves=MOST_STEPS,
        hints=(hint or USUAL_HINTS[0], *USUAL_HINTS[1:]),
        praise=praise,
    )


def any_of(solutions: Sequence[Sequence[str]]) -> Callable[[AnyMatch], bool]:
    """A test that accepts every way to where one of the solutions leads."""

    def accepts(match: AnyMatch) -> bool:
        outcome = puzzles_of(match.game.id).outcome
        return any(outcome(match) == outcome(played(match, each)) for each in solutions)

    return accepts
