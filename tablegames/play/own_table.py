"""How a play table starts its games: in the usual way, or as someone's notebook says."""

from collections.abc import Mapping
from typing import Any

from tablegames.core.advice import Level
from tablegames.core.arguments import own_key
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.seats import Seat
from tablegames.core.text import Catalog
from tablegames.play.bots import bot_seat, named_rivals
from tablegames.registry import new_match

_ = Catalog("tablegames.play")


class TableSetup:
    def __init__(self, game: str, keywords: Mapping[str, Any] | None = None, rivals: object = ()) -> None:
        """`keywords` are those of `new_match`. Seats that `rivals` leaves empty go to the gentle computer."""
        self.game, self._keywords = game, dict(keywords or {})
        self._rivals = named_rivals("rivals", rivals)
        self.bots = {name: rival for name, rival in self._rivals.items() if not isinstance(rival, Level)}
        self.key = own_key(sorted(self._keywords.items()), list(self._rivals)) if keywords or self._rivals else None
        """What its games are stored under, if they are apart from the lesson's own."""
        if len(self._rivals) > 1 and "position" not in self._keywords:
            self._keywords.setdefault("players", len(self._rivals) + 1)
        if len(self._rivals) >= (players := self.new_match().game.players):
            problem = _("A table for {players} has no room for you and {count} rivals.")
            raise BadInput(problem(players=players, count=len(self._rivals)))

    def new_match(self, seed: int | None = None) -> AnyMatch:
        """A match as the table starts it. `seed` serves if the notebook gives none."""
        return new_match(self.game, **{"seed": seed, **self._keywords})

    def seats(self, match: AnyMatch, name: str) -> list[Seat]:
        """Who sits where. The learner is on turn in a position that was given, and otherwise has the first seat."""
        # Away from its notebook, a bot's seat is the steady computer's.
        seats = [Seat(each.value) if isinstance(each, Level) else bot_seat(key) for key, each in self._rivals.items()]
        seats += [Seat("gentle")] * (match.game.players - 1 - len(seats))
        seats.insert((match.seat or 0) if match.started_at else 0, Seat(name="" if name in self.bots else name))
        return seats
