"""A game in play on the board: its cover, its coach, and its buttons for a turn."""

from tablegames.core.jobs import Job
from tablegames.core.text import Catalog
from tablegames.play.table_screen import TableScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.still import YOU
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.panels.table.layout import move_list, table_card
from tablegames_widgets.panels.table.review import ReviewPart
from tablegames_widgets.panels.table.seating import offered, seat_offers
from tablegames_widgets.runtime.controls import button, note, progress_bar, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
ARE_YOU_SURE, BETTER_MOVE = _("Are you sure?"), _("The coach sees a clearly better move.")


class Playing(Part):
    def __init__(self, panel: Panel, board_type: type[AnyBoard], screen: TableScreen) -> None:
        self.panel, self.screen = panel, screen
        self.area = BoardArea(panel, board_type, screen, self._announce)
        self.hints = Hints(self.area)
        self.review = ReviewPart(panel, board_type, screen)
        self._skipping: Job[bool] | None = None
        self._arrangement = ""
        self._take_up_arrangement()

    def parts(self) -> list[Part]:
        return self.review.parts_while_replaying() or [self, self.review, self.hints, self.area]

    def catch_up(self) -> bool:
        if moved := self.screen.catch_up():
            self.panel.notice = None
            self.area.moved_on()
        return self._take_up_arrangement() or moved

    def keep_arrangement(self) -> None:
        if self.screen.caught_up and (arrangement := self.area.board.memory()) != self._arrangement:
            self.screen.table.arrangement = self._arrangement = arrangement

    def press(self, target: str) -> bool:
        """Take a tap. Any tap answers the coach, if it is holding a move back."""
        stopped = self.screen.withdraw()
        if target == "anyway":
            self.area.try_move(stopped)
        return target in ("anyway", "think") or super().press(target)

    def press_uncover(self) -> None:
        self.screen.uncover()
        self.area.moved_on()

    def press_undo(self) -> None:
        self.screen.undo()
        self.area.moved_on()

    def press_skip(self) -> None:
        self._skipping = Job(self.screen.skipping())

    def press_stop_skipping(self) -> None:
        self._skipping = None

    def next_tick(self) -> int | None:
        return 0 if self._skipping else None

    def tick(self) -> None:
        if self._skipping and self._skipping.advance():
            self._skipping = None
            self.panel.revision += 1
            self.area.moved_on()

    def draw(self, dialog: Node, extras: Node) -> Node:
        """Draw the game.

        A `dialog` stands in place of the buttons, and `extras` are what is needed only now and then.
        """
        if replay := self.review.draw_replay():
            return replay
        screen, over = self.screen, self.screen.phase == "over"
        if dialog:
            return table_card(self.hints, screen.status(), screen.phase, more=dialog)
        again = button("again", _("Play again"), primary=True) if over else None
        actions = row(
            again, self.review.buttons(), self.turn_buttons(), button("new", _("New game…"), data_autofocus=True)
        )
        replies = [*self.questions(), self.hints.draw()]
        more = [self._company(), move_list(screen), el("div", extras, class_="tg-extras")]
        card = table_card(self.hints, screen.status(), screen.phase, replies=replies, actions=actions, more=more)
        return [card, self.review.decisions(), self.review.charts()]

    def turn_buttons(self) -> Node:
        hint = None if self.screen.phase == "over" else self.hints.button()
        return [hint, button("undo", _("Undo"), enabled=self.screen.may_undo)]

    def questions(self) -> list[Node]:
        """What must be answered before the game can go on."""
        return [self._bot_error(), self._warning(), self._cover(), self._skip()]

    def _take_up_arrangement(self) -> bool:
        if not self.screen.caught_up or (stored := self.screen.table.arrangement) == self._arrangement:
            return False
        self._arrangement = stored
        self.area.board.recall(stored)
        return True

    def _announce(self) -> None:
        self.review.drop_if_out_of_date()
        if self.screen.stopped:
            self.panel.say(ARE_YOU_SURE, BETTER_MOVE)
        elif self.area.refusal is None and not self.screen.runs_on:
            self.panel.say(self.screen.status())

    def _company(self) -> Element:
        screen, offers = self.screen, seat_offers(self.screen.table.bots)
        seats = [
            el("li", el("b", name), " ", YOU if list(screen.own_seats) == [number] else offers[offered(seat, offers)])
            for number, (name, seat) in enumerate(zip(screen.names, screen.table.seats, strict=True))
        ]
        return el("ul", seats, class_="tg-company")

    def _bot_error(self) -> Node:
        if (error := self.screen.bot_error) is None:
            return None
        repeat = el("details", el("summary", _("How to repeat it (this shows every hand)")), el("pre", error.repeat))
        return note("bad", error.summary, repeat, data_bot_error=True)

    def _cover(self) -> Node:
        if not self.screen.covered or (seat := self.screen.match.seat) is None:
            return None
        uncover = button("uncover", _("Show my hand"), primary=True, data_takes_focus=True)
        asking = _("The hands are covered. Pass the screen to {name}.", name=self.screen.names[seat])
        return note("info", asking, row(uncover))

    def _warning(self) -> Node:
        if self.screen.stopped is None:
            return None
        choices = row(
            button("think", _("Think again"), primary=True, data_takes_focus=True),
            button("hint", _("See the hint")) if self.screen.has_hints else None,
            button("anyway", _("Play it anyway")),
        )
        return note("hint", BETTER_MOVE, choices, title=ARE_YOU_SURE, data_coach=True)

    def _skip(self) -> Node:
        if self._skipping:
            return row(progress_bar(self._skipping.progress, _("Skip to the end")), button("stop-skipping", _("Stop")))
        return row(button("skip", _("Skip to the end"), primary=True)) if self.screen.knocked_out else None
