"""The steps of a lesson, how far a learner has got with each, and where they left off."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from tablegames.core.exploration import AnyExploration
from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog, Message, Words
from tablegames.learn.attempt_log import MOST_STARS
from tablegames.learn.learners import Learner
from tablegames.learn.notes import PlaceNote
from tablegames.registry import explorations, stages

_ = Catalog("tablegames.learn")
PartName = Literal["learn", "play", "odds", "rules", "discover", "practise", "units", "experiment"]
PARTS: dict[PartName, Message] = {
    "learn": _("Learn"),
    "practise": _("Practise"),
    "play": _("Play"),
    "odds": _("Odds"),
    "rules": _("Rules"),
}
"""Those of a game's lesson."""
ALL_PARTS: dict[PartName, Message] = {
    "discover": _("Discover"),
    "units": _("Units"),
    "experiment": _("Experiment"),
    **PARTS,
}


@dataclass(frozen=True)
class Step:
    anchor: str
    """Names it in a page's address."""
    part: PartName
    title: Words
    items: tuple[str, ...] = ()
    """What there is to do in it, as the log of attempts names them."""
    starred: bool = False


GOAL = Step("goal", "learn", _("The goal"))
PUZZLES = Step("puzzles", "practise", _("Puzzles"))
SET_UP = Step("set-up", "practise", _("Set up a position"))
PLAY = Step("play", "play", _("A whole game"))
ODDS_CARD = Step("odds-card", "rules", _("Odds card"))
RULES_CARD = Step("card", "rules", _("Rules and disputes"))
ENDING = Step("end", "rules", _("Variants and glossary"))


def stage_step(game: str, stage: Stage) -> Step:
    items = tuple(f"{game}/task/{task.key}" for task in stage.tasks)
    return Step(f"stage-{stage.id}", "learn", stage.title, items, starred=True)


def table_step(key: str | None, title: Words | None) -> Step:
    """A play table's step. `key` names a table that is apart from the lesson's own."""
    return Step(f"play-{key}" if key else PLAY.anchor, "play", title or PLAY.title)


def first_game_step(game: str) -> Step:
    return Step("first-game", "learn", _("Your first game"), (f"{game}/game/first",))


def odds_step(game: str, exploration: AnyExploration) -> Step:
    return Step(f"odds-{exploration.id}", "odds", exploration.title, (f"{game}/odds/{exploration.id}",))


def lesson_steps(game: str) -> list[Step]:
    """The steps of our own notebook, in order."""
    learning = [GOAL, *(stage_step(game, stage) for stage in stages(game)), first_game_step(game)]
    odds = [odds_step(game, each) for each in explorations(game)]
    return [*learning, PUZZLES, SET_UP, PLAY, *odds, RULES_CARD, ODDS_CARD, ENDING]


class Progress:
    """How far one learner has got with one lesson."""

    def __init__(self, lesson: str, learner: Learner, steps: Collection[Step]) -> None:
        """`lesson` is a game, or a unit as in "course/events"."""
        self.steps = list(steps)
        self._earned = learner.attempts.achieved(lesson.partition("/")[0])
        self.place = learner.notes.get(f"{lesson}/place", PlaceNote)
        tasks = [item for step in self.steps if step.starred for item in step.items]
        self.tasks, self.most_stars = len(tasks), MOST_STARS * len(tasks)
        self.solved = sum(item in self._earned for item in tasks)
        self.stars = sum(self._earned.get(item, 0) for item in tasks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Progress) and vars(self) == vars(other)

    def is_done(self, step: Step) -> bool:
        return bool(step.items) and all(item in self._earned for item in step.items)

    def stars_in(self, step: Step) -> int:
        return sum(self._earned.get(item, 0) for item in step.items)

    def in_part(self, part: PartName) -> Sequence[Step]:
        return [step for step in self.steps if step.part == part]

    def next_in(self, part: PartName) -> Step | None:
        """A part's first step that is still to be done."""
        return next((step for step in self.in_part(part) if step.items and not self.is_done(step)), None)

    def way_into(self, part: PartName) -> Step:
        return self.next_in(part) or self.in_part(part)[0]

    def opens_at(self) -> Step:
        """Where the learner left it, or else the first thing to learn."""
        left = (step for step in self.steps if self.place and step.anchor == self.place.step)
        return (
            next(left, None)
            or self.next_in("discover")
            or self.next_in("practise")
            or self.next_in("learn")
            or (self.in_part("play") or self.steps)[0]
        )


def leave_at(learner: Learner, lesson: str, step: Step) -> None:
    learner.notes.put(f"{lesson}/place", PlaceNote(step.anchor, time.time()))
