"""Adding a record from elsewhere to a learner's own. Nothing that either holds is lost."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tablegames.core.match import AnyMatch
from tablegames.core.seats import Seat
from tablegames.learn.attempt_log import LoggedAttempt
from tablegames.learn.learners import Learner
from tablegames.play.saved_games import Arrival


class ArrivingGame(NamedTuple):
    match: AnyMatch
    seats: Sequence[Seat]
    arrangement: str
    on_the_table: bool
    coached: bool
    apart: str | None = None


@dataclass
class Arrivals:
    """A record that has been read and checked."""

    name: str = ""
    attempts: list[LoggedAttempt] = field(default_factory=list)
    notes: dict[str, object] = field(default_factory=dict)
    games: list[ArrivingGame] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)


def merge(arrivals: Arrivals, learner: Learner) -> list[Arrival]:
    """Add a record to a learner's, and say what became of each game. Where both have a note, the learner's stands."""
    learner.attempts.merge(arrivals.attempts)
    learner.notes.put_all({key: note for key, note in arrivals.notes.items() if not learner.notes.has(key)})
    learner.unread.put_all(arrivals.unread)
    outcomes: list[Arrival] = []
    games_at = cache(learner.games)  # so that no stored game is replayed twice
    # Earlier games are listed latest first, so they are put aside in the opposite order.
    earlier = [game for game in reversed(arrivals.games) if not game.on_the_table]
    for game in [*(game for game in arrivals.games if game.on_the_table), *earlier]:
        saved = games_at(game.match.game.id, game.apart)
        outcomes.append(saved.take_in(game.match, game.seats, game.arrangement, on_the_table=game.on_the_table))
        if outcomes[-1] == "on the table":
            saved.coached = game.coached
    return outcomes
