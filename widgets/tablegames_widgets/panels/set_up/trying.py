"""Trying moves in a position that has been set up: the ruling on each, and the coach's advice."""

from tablegames.core.game import Pause
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, sentences
from tablegames.play.free_screen import FreeScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.set_up.layout import tight_row
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.panels.table.layout import move_list, table_card
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels.set_up")
ALLOWED, ASK_THE_COACH, PLAY_ON, EDIT = _("Allowed."), _("Ask the coach"), _("Play on"), _("Edit the position")
DEALT = _("Unknown pieces are dealt at random from those left.")


class TrialScreen(FreeScreen):
    """Plays every seat. It opens on the position itself, even if that is a showdown or a count."""

    def __init__(self, match: AnyMatch, side: int) -> None:
        """`side` is at the bottom of a board that hides nothing."""
        super().__init__(match.copy_at(len(match.events)), None)
        self.shown, self._side = 0, side
        self.tried: int | None = None
        """How many events came before the latest move that was allowed."""

    @property
    def viewer(self) -> int:
        return super().viewer if self.match.game.hidden else self._side

    def _make(self, move: str) -> None:
        before = len(self.match.events)
        super()._make(move)
        self.tried = before

    def _pause(self) -> Pause:
        return Pause.UNTIL_ASKED if self.shown == 0 and not self.caught_up else super()._pause()


class Trying(Part):
    def __init__(self, panel: Panel, board_type: type[AnyBoard], match: AnyMatch, side: int, *, dealt: bool) -> None:
        """`dealt` says that some pieces were left unknown."""
        self.panel, self._board_type, self._start, self._side, self._dealt = panel, board_type, match, side, dealt
        self.press_back()

    def parts(self) -> list[Part]:
        return [self, self.hints, self.area]

    def press_back(self) -> None:
        self.screen, self._announced = TrialScreen(self._start, self._side), 0
        self.area = BoardArea(self.panel, self._board_type, self.screen, self._announce)
        self.hints = Hints(self.area)

    def draw(self) -> Node:
        screen = self.screen
        actions = tight_row(
            button("hint", ASK_THE_COACH, enabled=screen.active),
            button("back", _("Back to the position"), enabled=screen.shown > 0),
            button("edit", EDIT, data_autofocus=True),
        )
        onward = row(button("play", _("Play on from here"), enabled=screen.match.seat is not None))
        more = [onward, el("p", DEALT, class_="tg-figure") if self._dealt else None, move_list(screen)]
        reply = self.hints.draw() or (None if self.area.last_refusal else self._ruling())
        return table_card(self.hints, screen.status(), "trying", replies=[reply], actions=actions, more=more)

    def _ruling(self) -> Node:
        screen = self.screen
        if screen.tried is None:
            return note("info", _("Make a move, to see whether the rules allow it.")) if screen.active else None
        lines = [line for index, line in reversed(screen.log()) if index >= screen.tried]
        goes_on = None if screen.match.has_chosen(screen.tried) else _("The turn is not over yet.")
        return note("good", sentences(*lines, goes_on), title=ALLOWED, data_allowed=True)

    def _announce(self) -> None:
        if len(self.screen.match.moves) > self._announced:
            self._announced = len(self.screen.match.moves)
            self.panel.say(ALLOWED)
