"""How far a learner has got with one lesson."""

from tablegames.core.tasks import Stage
from tablegames.learn.attempt_log import MOST_STARS, AttemptLog
from tablegames.registry import stages


class Progress:
    def __init__(self, game: str, attempts: AttemptLog) -> None:
        self._stages = stages(game)
        task_ids = [task.id for stage in self._stages for task in stage.tasks]
        self._earned = attempts.stars(game, task_ids)
        self.explored = attempts.explored(game)
        self.tasks = len(task_ids)
        self.solved = len(self._earned)
        self.stars = sum(self._earned.values())
        self.most_stars = MOST_STARS * self.tasks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Progress) and vars(self) == vars(other)

    def solved_in(self, stage: Stage) -> int:
        return sum(task.id in self._earned for task in stage.tasks)

    def next_stage(self) -> Stage | None:
        """The first that is unfinished."""
        return next((stage for stage in self._stages if self.solved_in(stage) < len(stage.tasks)), None)
