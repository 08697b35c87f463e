"""A learner at a game's puzzles: which comes next, and at what level. A reload or another tab finds the same one."""

from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import replace

from tablegames.core.games import game_type
from tablegames.core.puzzles import LEVELS, Puzzle, puzzles_of
from tablegames.core.tasks import PlayTask
from tablegames.core.text import Catalog, Message
from tablegames.learn import comebacks
from tablegames.learn.attempt_log import MOST_STARS, AttemptLog, LoggedAttempt, Outcome
from tablegames.learn.learners import Learner
from tablegames.learn.notes import PuzzleNote
from tablegames.learn.puzzles import as_task, of_the_day, shelf, theme_called
from tablegames.learn.task_screen import TaskScreen

_ = Catalog("tablegames.learn")
TO_GO_UP = 4
"""So many more puzzles solved unaided than missed lead to the next level."""
TOP = TO_GO_UP * len(LEVELS) - 1
COMEBACK_EVERY = 3


class Served(NamedTuple):
    item: str
    task: PlayTask
    about: Message
    level: int | None = None
    """Of one that counts toward the learner's level."""


class PuzzleScreen(TaskScreen):
    """A screen at a puzzle. Hints and wrong tries count for this serving only, and a refused move is a wrong try."""

    def __init__(self, game: str, served: Served, attempts: AttemptLog, serving: str) -> None:
        self._serving = serving
        super().__init__(game_type(game), served.task, attempts, item=served.item)

    def earlier(self) -> list[LoggedAttempt]:
        return [each for each in self._attempts.of(self._item) if (each.asked or {}).get("serving") == self._serving]

    def _note(self, outcome: Outcome, **facts: Any) -> LoggedAttempt:
        self._wrong += outcome in ("missed", "refused")
        return super()._note(outcome, **{**facts, "asked": {**self._asked(), "serving": self._serving}})


class Practising:
    def __init__(self, game: str, learner: Learner, first_seed: int) -> None:
        self.game, self._learner, self._key, self._first_seed = game, learner, f"{game}/puzzles", first_seed
        self.note = learner.notes.get(self._key, PuzzleNote) or PuzzleNote()

    @property
    def level(self) -> int:
        return 1 + min(self.note.standing, TOP) // TO_GO_UP

    @property
    def theme(self) -> str | None:
        return next((each.id for each in puzzles_of(self.game).themes if each.id == self.note.theme), None)

    def waiting(self) -> list[comebacks.Comeback]:
        return comebacks.waiting(self.game, self._learner.attempts.of(self.game))

    def has_solved_today(self) -> bool:
        today = self._learner.attempts.of(f"{self.game}/puzzle/daily")
        return any(each.stars and (each.asked or {}).get("serving") == str(date.today()) for each in today)

    def screen(self, served: Served) -> PuzzleScreen:
        return PuzzleScreen(self.game, served, self._learner.attempts, str(self.note.day or self.note.count))

    def served(self) -> Served:
        note = self.note
        if note.day:
            found = of_the_day(self.game, note.day)
            return Served(f"{self.game}/puzzle/daily", as_task(self.game, found), _("Puzzle of the day"))
        if note.again and (again := comebacks.task_for(self.game, comebacks.Comeback(*note.again), note.count)):
            return Served(note.again[0], again[1], again[0])
        puzzles = shelf(self.game, self.level, self.theme)
        return self._from_the_bank(puzzles[(self._first_seed + note.count) % len(puzzles)])

    def move_on(self, served: Served, *, to_a_mistake: bool = False, **changes: Any) -> None:
        """Leave a puzzle. Solved unaided it raises the level a step, and with a wrong try it lowers it.

        Now and then, or when asked, the next is the first waiting mistake that can still be set. `changes` go into the
        learner's note.
        """
        tries, note = self.screen(served).earlier(), self.note
        clean, slipped = bool(tries) and tries[0].stars == MOST_STARS, any(each.wrong for each in tries)
        standing = note.standing + (1 if clean else -slipped) * (served.level == self.level)
        note = replace(note, standing=max(0, min(standing, TOP)), count=note.count + 1, again=None, day=None)
        due = self.waiting() if to_a_mistake or (not changes and note.count % COMEBACK_EVERY == 0) else []
        again = next((each for each in due if comebacks.task_for(self.game, each, note.count)), None)
        self.note = replace(note, again=again and (again.item, again.cause), **changes)
        self._learner.notes.put(self._key, self.note)

    def _from_the_bank(self, found: Puzzle) -> Served:
        title = theme_called(self.game, found.theme).title
        about = _("Level {level} · {theme}", level=found.level, theme=title)
        return Served(f"{self.game}/puzzle/{found.theme}", as_task(self.game, found), about, found.level)
