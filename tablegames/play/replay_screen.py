"""The costliest choice of a turn in a reviewed game, to make again."""

from collections.abc import Sequence

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Message, Words
from tablegames.play.costs import allowance, cost_of
from tablegames.play.review import Decision
from tablegames.play.screen import Screen

_ = Catalog("tablegames.play")


class ReplayScreen(Screen):
    """Takes only a clearly better move. It plays on a copy, so the game itself stays as it is."""

    def __init__(self, game: AnyMatch, names: Sequence[Words], decision: Decision, you: int | None) -> None:
        super().__init__(game.copy_at(decision.worst.start), names)
        assert self.match.seat is not None
        self.decision, self.seat, self._you = decision, self.match.seat, you

    @property
    def solved(self) -> bool:
        return self.match.has_chosen(self.decision.worst.start)

    @property
    def viewer(self) -> int:
        return self.seat

    @property
    def own_seats(self) -> Sequence[int]:
        return () if self.solved else (self.seat,)

    @property
    def you(self) -> int | None:
        return self._you

    def status(self) -> Message:
        return _("Find a better move than the one you played.")

    def _make(self, move: str) -> None:
        tried, worst, game = self.match.copy_at(len(self.match.events)), self.decision.worst, self.match.game
        tried.play(move)
        if cost_of(game, tried.events[worst.start :]) > allowance(game, worst.cost):
            raise BadInput(_("That is legal, but there is a clearly better move. Try another."))
        self.match.play(move)
