"""The guide of a first game. What it says follows from the events alone, so undo and reload need no care."""

from functools import cache
from typing import Any, NamedTuple

from tablegames.core.errors import IllegalMove
from tablegames.core.first_game import Moment, Remark, Seen
from tablegames.core.game import Pause
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch, Event
from tablegames.core.tasks import PlayTask, Stage
from tablegames.learn.attempt import Attempt
from tablegames.registry import first_game, stages

LEARNER = 0


class Stop(NamedTuple):
    events: int
    last: Event[Any, Any] | None
    remark: Remark | None


class Guide:
    def __init__(self, match: AnyMatch) -> None:
        self.match, self._remarks = match, first_game(match.game.id).remarks
        self._stops: list[Stop] = []

    def remark_at(self, shown: int) -> Remark | None:
        """What stands on a screen that has shown so many events. It stays while the rival moves."""
        self._stops = [stop for stop in self._stops if stop.events <= shown and stop.last is self._last(stop.events)]
        for count in range(self._stops[-1].events + 1 if self._stops else 0, shown + 1):
            if moment := self._moment(count):
                made = [stop.remark for stop in self._stops]
                due = (remark for remark in self._remarks if remark not in made and remark.when(moment))
                self._stops.append(Stop(count, self._last(count), next(due, None)))
        return self._stops[-1].remark if self._stops else self._remarks[0]

    def _last(self, count: int) -> Event[Any, Any] | None:
        return self.match.events[count - 1] if count else None

    def _moment(self, count: int) -> Moment | None:
        game, events, state = self.match.game, self.match.events, self.match.state_at(count)
        over = game.winners(state) is not None
        own_turn = not over and game.chance(state) is None and game.seat(state) == LEARNER
        if not (over or own_turn or game.pause(game.view(state, None)) is Pause.UNTIL_ASKED):
            return None
        since = [
            Seen(
                event.seat,
                None if event.move is None else str(event.move),
                game.view(event.before, LEARNER),
                game.view(event.after, LEARNER),
            )
            for event in events[self._stops[-1].events if self._stops else 0 : count]
        ]
        legal = [str(move) for move in game.legal_moves(state)] if own_turn else []
        return Moment(game.view(state, LEARNER), legal, since, over)


@cache
def stages_by_rule(game: str) -> dict[str, Stage]:
    """For each rule that refuses some task's mistake, the first stage with such a task."""
    found: dict[str, Stage] = {}
    for stage in stages(game):
        for task in (each for each in stage.tasks if isinstance(each, PlayTask)):
            attempt = Attempt(game_type(game), task)
            try:
                for move in task.mistake:
                    attempt.play(move)
                    while attempt.rival_to_move:
                        attempt.reply()
            except IllegalMove as refusal:
                found.setdefault(refusal.rule, stage)
    return found
