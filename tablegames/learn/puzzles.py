"""The puzzles of the banks, as tasks."""

import secrets
from collections.abc import Sequence
from datetime import date
from functools import cache, partial

from tablegames.core.errors import BadInput, quoted
from tablegames.core.games import game_id
from tablegames.core.match import MAX_SEED
from tablegames.core.options import read_whole
from tablegames.core.puzzles import LEVELS, Puzzle, Theme, bank, played, puzzles_of
from tablegames.core.tasks import PlayTask
from tablegames.core.text import Catalog
from tablegames.learn.choice_task import choice_task
from tablegames.registry import new_match

_ = Catalog("tablegames.learn")
DAILY_LEVEL = 2


def puzzle(game: str, seed: int | None = None, level: int = 1, *, theme: str | None = None) -> PlayTask:
    """A position in which one choice is clearly best, as a task whose id is its theme. Levels go from 1 to 3.

    Seeds in a row give different puzzles, until those of the level run out. A `theme` that the level lacks is taken
    from the nearest level.
    """
    seed = secrets.randbits(32) if seed is None else read_whole("seed", seed, -MAX_SEED, MAX_SEED)
    game, level = game_id(game), read_whole("level", level, min(LEVELS), max(LEVELS))
    found = shelf(game, level, None if theme is None else theme_called(game, theme).id)
    return as_task(game, found[seed % len(found)])


def theme_called(game: str, name: object) -> Theme:
    themes = puzzles_of(game).themes
    if found := next((each for each in themes if each.id == name), None):
        return found
    raise BadInput(
        _("There is no theme {name}. The themes are {known}.", name=quoted(name), known=[each.id for each in themes])
    )


@cache
def shelf(game: str, level: int | None, theme: str | None = None) -> Sequence[Puzzle]:
    """The puzzles of a theme and a level, or of the nearest level that has any. None stands for all."""
    themed = [each for each in bank(game) if theme in (None, each.theme)]
    if level is None:
        return themed
    nearest = min({each.level for each in themed}, key=lambda other: (abs(other - level), other))
    return [each for each in themed if each.level == nearest]


def of_the_day(game: str, day: date) -> Puzzle:
    """A day's puzzle, which is the same for everyone."""
    found = shelf(game, DAILY_LEVEL)
    return found[-day.toordinal() % len(found)]


def as_task(game: str, found: Puzzle) -> PlayTask:
    puzzles, theme = puzzles_of(game), theme_called(game, found.theme)
    setup = {"position": found.position, **puzzles.options, "seed": 0}
    reason = puzzles.reason(found, played(new_match(game, **setup), found.answers[0]))
    prompt, accepts = theme.prompt(**found.facts), partial(puzzles.accepts, found)
    return choice_task(
        theme.id,
        prompt,
        setup,
        found.answers[0],
        accepts,
        hint=theme.hint(**found.facts),
        praise=reason,
        steps=theme.steps,
    )
