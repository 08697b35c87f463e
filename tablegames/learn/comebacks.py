"""The rules that a learner has broken, and their costliest turns. Each comes back until it is got right unaided."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from tablegames.core.arguments import own_key
from tablegames.core.errors import BadInput, IllegalMove
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import played, puzzles_of
from tablegames.core.tasks import PlayTask
from tablegames.core.text import Catalog, Message, sentences
from tablegames.learn.attempt_log import MOST_STARS, LoggedAttempt
from tablegames.learn.choice_task import any_of, choice_task
from tablegames.learn.learners import Learner
from tablegames.learn.puzzles import as_task, shelf
from tablegames.play.costs import allowance, best_line, cost_of
from tablegames.play.review import Decision
from tablegames.registry import new_match, tasks

_ = Catalog("tablegames.learn")
FROM_ONE_GAME = 3


class Comeback(NamedTuple):
    item: str
    """As the log of attempts names it: "checkers/rule/must-capture", or "checkers/costly/" and a digest."""
    cause: LoggedAttempt


def note_broken(learner: Learner, match: AnyMatch, move: str, rule: str) -> None:
    """Log a move that was refused in a game."""
    learner.attempts.add(
        f"{match.game.id}/rule/{rule}", "refused", asked={"setup": _setup(match)}, answered=(move,), slip=rule
    )


def note_costly(learner: Learner, match: AnyMatch, decisions: Sequence[Decision]) -> None:
    """Log the worst turns of a game. Reviewing it again adds nothing."""
    for worst in (each.worst for each in decisions[:FROM_ONE_GAME]):
        setup = _setup(match.copy_at(worst.start))
        if not learner.attempts.of(item := f"{match.game.id}/costly/{own_key(setup['position'])}"):
            moves = tuple(str(each.move) for each in match.events[worst.start : worst.end])
            learner.attempts.add(item, "missed", asked={"setup": setup}, answered=moves)


def waiting(game: str, attempts: Sequence[LoggedAttempt]) -> list[Comeback]:
    """The mistakes that are to come back, the longest waiting first. A try that fails puts one at the back."""
    causes: dict[str, LoggedAttempt] = {}
    for each in sorted(attempts, key=lambda each: each.id):
        if each.stars == MOST_STARS:
            causes.pop(each.item, None)
        elif each.item in causes:
            causes[each.item] = causes.pop(each.item)
        elif each.outcome == "missed" and each.item.startswith(f"{game}/costly/"):
            causes[each.item] = each
        if each.outcome == "refused" and each.asked:
            causes.setdefault(f"{game}/rule/{each.slip}", each)
    return [Comeback(*each) for each in causes.items()]


def task_for(game: str, comeback: Comeback, seed: int) -> tuple[Message, PlayTask] | None:
    """Why it has come back, and the task. None if it can no longer be set, since a loaded file may hold anything."""
    with suppress(BadInput, IllegalMove, KeyError, TypeError, StopIteration):
        if "/costly/" in comeback.item:
            return _("You had this position in a game, and chose badly."), _better_move(game, comeback.cause)
        rule = next(each for each in game_type(game).rules if each.id == comeback.cause.slip)
        return _("You broke a rule before: “{rule}”.", rule=rule.name), _same_rule(game, comeback.cause, seed)
    return None


def _setup(match: AnyMatch) -> dict[str, Any]:
    return {"position": match.position, **match.game.settings()}


def _own_position(game: str, cause: LoggedAttempt) -> tuple[dict[str, Any], AnyMatch]:
    """A mistake's set-up and its match. It has dice of its own, so it tells nothing of a game that is still in play."""
    setup = {**(cause.asked or {}).get("setup", {}), "seed": 0}
    match = new_match(game, **setup)
    if match.seat is None:
        raise BadInput(_("The game is over."))
    return setup, match


def _same_rule(game: str, cause: LoggedAttempt, seed: int) -> PlayTask:
    """A new puzzle on the rule if there are any, and otherwise the place where it was broken."""
    if theme := next((each for each in puzzles_of(game).themes if cause.slip in each.rules), None):
        found = shelf(game, 1, theme.id)
        return as_task(game, found[crc32(str(seed).encode()) % len(found)])
    if task := next((each for each in tasks(game) if cause.item == f"{game}/task/{each.id}"), None):
        if not isinstance(task, PlayTask):
            raise TypeError(task)
        return task
    setup, match = _own_position(game, cause)
    solution = [str(each.move) for each in best_line(match)[1] if each.move is not None]
    return choice_task(
        "rule", _("Make a legal move."), setup, solution, lambda _match: True, praise=_("That keeps the rules.")
    )


def _better_move(game: str, cause: LoggedAttempt) -> PlayTask:
    setup, match = _own_position(game, cause)
    line, events = best_line(match)
    solution = [str(each.move) for each in events if each.move is not None]
    allowed = allowance(match.game, cost_of(match.game, played(match, cause.answered).events))

    def accepts(tried: AnyMatch) -> bool:
        return any_of([solution])(tried) or cost_of(tried.game, tried.events) <= allowed

    praise = sentences(_("The coach's reason for its own choice:"), *(each.reason for each in line))
    return choice_task(
        "costly", _("Find a better move than the one you played."), setup, solution, accepts, praise=praise
    )
