"""A board for any position, as an ordinary ipywidget."""

from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets
import traitlets

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch, Match
from tablegames.core.text import Catalog, Words
from tablegames.play.free_screen import FreeScreen
from tablegames.registry import new_match
from tablegames_widgets.board.standalone import Svg
from tablegames_widgets.notebook.drawing import checked_seat, draw
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.notebook")
# A panel's width never follows its contents, so in a box it must be given one.
LAYOUT = {"width": "100%", "max_width": "32em", "min_width": "min(18em, 100%)"}


class Board(Panel):
    """Shows a match, follows it, and plays taps in it. Give it the match, or a game's id and `new_match`'s keywords.

    With `view_from`, only that seat is played from the board, and only its hand is shown.
    """

    position = traitlets.Unicode()
    """Setting it starts the match again from there."""
    moves = traitlets.Tuple(read_only=True)
    seat = traitlets.Int(None, allow_none=True, read_only=True)
    scores = traitlets.Tuple(read_only=True)
    winners = traitlets.Tuple(default_value=None, allow_none=True, read_only=True)
    refusal = traitlets.Unicode(None, allow_none=True, read_only=True)
    """The id of the rule that refused the latest move tried on the board."""

    def __init__(
        self,
        match: AnyMatch | str,
        language: str = "en",
        *,
        view_from: int | None = None,
        layout: ipywidgets.Layout | Mapping[str, str] | None = None,
        host: Host | None = None,
        **setup: Any,
    ) -> None:
        if isinstance(match, Match) and setup:
            raise BadInput(_("A match already has its {names}. Give them with a game's id instead.", names=list(setup)))
        self.match = match if isinstance(match, Match) else new_match(match, **setup)
        self._view_from = checked_seat("view_from", view_from, self.match)
        self._tapping = False
        self._open()
        super().__init__(host or own_host(), "board", language, f"{self.match.game.id} board")
        if isinstance(layout, ipywidgets.Layout):
            self.layout = layout
        else:
            for name, value in {**LAYOUT, **(layout or {})}.items():
                setattr(self.layout, name, value)
        self._publish()
        self.match.watchers.append(self._follow)

    def parts(self) -> list[Part]:
        return [self.area]

    def contents(self) -> list[Words]:
        return [self.picture().label]

    def picture(self) -> Svg:
        return draw(self.match, self.area.screen.viewer, self.language)

    def body(self) -> Node:
        status = el("p", self.area.screen.status(), class_="tg-status")
        return el("div", status, self.area.draw(), self.notice, self.area.refusal_note(), class_="tg-stack tg-alone")

    def receive(self, message: Mapping[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Handle a message. Observers hear of a tap once it is over, so that they may answer it with a move."""
        self._tapping = True
        try:
            super().receive(message, buffers)
        finally:
            self._tapping = False
        self._publish()

    def close(self) -> None:
        if "match" in vars(self) and self._follow in self.match.watchers:
            self.match.watchers.remove(self._follow)
        super().close()

    @traitlets.validate("position")
    def _restart(self, proposal: Any) -> str:
        if proposal.value != self.match.position:
            implied = self.match.game.options_in(proposal.value)
            if self._view_from is not None and self._view_from >= implied.get("players", self.match.game.players):
                raise BadInput(_("That position has no seat {seat}.", seat=self._view_from))
            self.match.restart(proposal.value)
        return self.match.position

    def _open(self) -> None:
        self.area = BoardArea(self, board_type(self.match.game.id), FreeScreen(self.match, self._view_from))

    def _follow(self) -> None:
        if self._tapping:
            return
        arranged = self.area.board.memory()
        self._open()
        self.area.board.recall(arranged)
        self.notice = None
        self.revision += 1
        self.say(*(line for _index, line in self.area.screen.log()[:1]), self.area.screen.status())
        self.redraw()
        self._publish()

    def _publish(self) -> None:
        match, refused = self.match, self.area.last_refusal
        now = {
            "position": match.position,
            "moves": tuple(map(str, match.moves)),
            "seat": match.seat,
            "scores": match.scores,
            "winners": match.winners,
            "refusal": refused and refused.rule,
        }
        # Held, so that an observer of one finds all the others changed too.
        with self.hold_trait_notifications():
            for name, value in now.items():
                self.set_trait(name, value)
