"""A screen at a match that a program holds, and may change at any time."""

from collections.abc import Sequence

from tablegames.core.match import AnyMatch
from tablegames.core.seats import player_name
from tablegames.play.screen import Screen


class FreeScreen(Screen):
    def __init__(self, match: AnyMatch, seat: int | None) -> None:
        """With no `seat` it plays them all, and shows a hidden hand to whoever is on turn."""
        super().__init__(match, [player_name(number) for number in range(match.game.players)])
        self.seat = seat

    @property
    def viewer(self) -> int:
        if self.seat is not None:
            return self.seat
        state = self.match.state_at(self.shown)
        return self.match.game.seat(state) if self.match.game.hidden and self.match.game.winners(state) is None else 0

    @property
    def listener(self) -> int | None:
        return self.seat

    @property
    def own_seats(self) -> Sequence[int]:
        return range(self.match.game.players) if self.seat is None else (self.seat,)
