"""A screen that only looks: one picture of a match, from one seat."""

from collections.abc import Sequence

from tablegames.core.game import Pause
from tablegames.core.match import AnyMatch
from tablegames.core.seats import player_name
from tablegames.core.text import Words
from tablegames.play.screen import Screen


class StillScreen(Screen):
    takes_moves = False

    def __init__(self, match: AnyMatch, seat: int | None, names: Sequence[Words] = ()) -> None:
        super().__init__(match, names or [player_name(number) for number in range(match.game.players)])
        self.seat = seat

    @property
    def viewer(self) -> int | None:
        return self.seat

    @property
    def own_seats(self) -> Sequence[int]:
        return ()

    def go_back_to_result(self) -> None:
        """Show the count or the showdown that the latest move led to, if the next deal has cleared it away."""
        for count in range(self.shown - 1, 0, -1):
            if self.match.events[count].move is not None:
                break
            if self._pause_at(count) is Pause.UNTIL_ASKED:
                self._jump_to(count)
                break
