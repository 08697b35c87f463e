"""One decision of a reviewed game, set as a task."""

from collections.abc import Sequence

from tablegames.core.advice import strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Message, Words
from tablegames.play.review import NEGLIGIBLE, Decision, cost_of
from tablegames.play.screen import Screen

_ = Catalog("tablegames.play")
CLOSE_ENOUGH = 0.25
"""A decision is solved by any move that gives up less than this share of what the first one did."""


class ReplayScreen(Screen):
    """Plays on a copy, so the game itself stays as it is."""

    def __init__(self, game: AnyMatch, names: Sequence[Words], decision: Decision, you: int | None) -> None:
        super().__init__(game.copy_at(decision.event), names)
        assert self.match.seat is not None
        self.decision, self.seat, self._you = decision, self.match.seat, you
        self.asked = self.view()
        """What the seat saw when it had to decide."""
        self.solved = False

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
        allowed = max(CLOSE_ENOUGH * self.decision.cost, NEGLIGIBLE * strategy_for(self.match.game).costly)
        if cost_of(self.match, move) > allowed:
            raise BadInput(_("That is legal, but there is a clearly better move. Try another."))
        self.match.play(move)
        self.solved = True
