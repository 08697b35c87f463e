"""A match on a board: what stages and play tables have in common."""

from collections.abc import Sequence
from typing import Any

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.board.game_board import MOVE, AnyBoard, BoardView, Pause
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.storage import KeptPanel

_ = Catalog("tablegames_widgets.panels")
BEAT = 900
"""Milliseconds for which a rival's step or a passing state stays in view."""


def player_name(seat: int) -> Message:
    return _("Player {number}", number=seat + 1)


def rule_set(board: AnyBoard) -> Message:
    """The rules' name, and every option that differs from them."""
    game: AnyGame = board.game
    usual = type(game)().settings()
    text = board.rule_set
    for name, option in game.options().items():
        if (value := getattr(game, name)) != usual[name] and name != "players":
            shown = option.offers.get(value, value)
            text = verbatim("{text} · {label}: {value}", text=text, label=option.label, value=shown)
    return text


class BoardPanel(KeptPanel):
    """Turns taps into moves and refusals into marks, and shows a match's events one pause at a time."""

    board_type: type[AnyBoard]

    def show(self, match: AnyMatch) -> None:
        """Put a match on the board, as it stands now."""
        self.match = match
        self.board = self.board_type(match.game)
        self.shown = len(match.events)
        """How many of the match's events the learner has seen."""
        self.refusal: IllegalMove | None = None

    def viewer(self) -> int | None:
        raise NotImplementedError

    def may_move(self) -> bool:
        """Whether the seat on turn is someone at this screen."""
        raise NotImplementedError

    def rival_to_move(self) -> bool:
        raise NotImplementedError

    def make(self, move: str) -> None:
        raise NotImplementedError

    def make_rival_move(self) -> None:
        raise NotImplementedError

    def seat_names(self) -> list[Words]:
        """Names as the board shows them. Narration always uses `player_name`, in the third person."""
        raise NotImplementedError

    def after_change(self) -> None:
        """Called once a move or a pause has been shown."""

    @property
    def caught_up(self) -> bool:
        return self.shown == len(self.match.events)

    @property
    def active(self) -> bool:
        return self.caught_up and self.may_move()

    def view_at(self, event_count: int, seat: int | None) -> Any:
        return self.match.game.view(self.match.state_at(event_count), seat)

    def look(self) -> BoardView[Any, Any]:
        recent: list[Any] = []
        mover = None
        for event in reversed(self.match.events[max(0, self.shown - 40) : self.shown]):
            if event.move is not None:
                if mover not in (None, event.seat):
                    break
                mover = event.seat
                recent.insert(0, event.move)
        legal = self.match.legal_moves() if self.active else []
        view = self.view_at(self.shown, self.viewer())
        return BoardView(view, self.viewer(), self.seat_names(), legal, recent, self.refusal, self.narrow, mover)

    def narration(self, index: int, seat: int | None) -> Message | None:
        game = self.match.game
        names = [player_name(each) for each in range(game.players)]
        return game.narrate(
            self.view_at(index, seat), self.match.events[index].move, self.view_at(index + 1, seat), names
        )

    def listener(self) -> int | None:
        """Whose view the narration is told from."""
        return self.viewer()

    def press(self, target: str) -> None:
        if target == "continue":
            self._show_more()
        elif self.active:
            self.refusal = None
            if target == "cancel":
                self.board.clear()
            elif target.startswith(MOVE):
                self.try_move(target.removeprefix(MOVE))
            else:
                self.try_move(self.board.tap(self.look(), target))

    def lift(self, target: str) -> None:
        if self.active:
            self.refusal = None
            self.board.lift(self.look(), target)

    def drop(self, target: str, onto: str) -> None:
        if self.active:
            self.try_move(self.board.drop(self.look(), target, onto))

    def enter(self, name: str, value: str) -> None:
        if self.active:
            self.board.enter(self.look(), name, value)

    def next_tick(self) -> int | None:
        return BEAT if (self.rival_to_move() or not self.caught_up) and not self.asks_to_continue() else None

    def asks_to_continue(self) -> bool:
        return not self.caught_up and self._pause() is Pause.UNTIL_ASKED

    def caption(self) -> Message:
        return rule_set(self.board)

    def lit(self) -> bool:
        """Whether to show which pieces and buttons can be played."""
        return True

    def flags(self) -> Sequence[str]:
        """The places to head for."""
        return ()

    def tick(self) -> None:
        if self.caught_up:
            self.make_rival_move()
        self._show_more()

    def board_area(self, pointed: Sequence[str] = (), *, live: bool = True, first_tap_only: bool = False) -> Element:
        """The board with its buttons, pointing out how to make the moves in `pointed`."""
        look = self.look()
        paths = [self.board.taps(look, move)[: 1 if first_tap_only else None] for move in pointed if self.active]
        marks = self.refusal.marks if self.refusal else ()
        throws = self.match.events[self.shown - 1].chance_count if self.shown else 0
        scene = self.board.draw(look)
        if not self.lit():
            scene.unlight()
        controls = [_pointed_at(each, paths[0] if paths else ()) for each in self.board.controls(look)] if live else []
        if self.asks_to_continue():
            controls = [button("continue", _("Continue"), primary=True, data_autofocus=True)]
        caption = el("p", self.caption(), class_="tg-rule-set")
        below = [row(controls) if controls else None, self.board.commentary(look), caption]
        drawing = scene.svg(live=live, marks=marks, paths=paths, flags=self.flags(), throws=throws)
        # The browser lets no quick tap outlast the turn in which it was made.
        turn, unlit = self.match.seat if self.active else "", self.active and not self.lit()
        return el("div", drawing, below, class_="tg-board", data_key="board", data_turn=turn, data_unlit=unlit)

    def refusal_note(self) -> Node:
        if self.refusal is None:
            return None
        return note("bad", self.refusal.message, title=self.refusal.name, data_rule=self.refusal.rule)

    def _pause(self) -> Pause:
        return self.board.pause(self.view_at(self.shown, self.viewer()))

    def try_move(self, meaning: str | Message | None) -> None:
        if isinstance(meaning, Message):
            self.notify("info", meaning)
        elif meaning is not None:
            try:
                self.make(meaning)
            except IllegalMove as refusal:
                self.refusal = refusal
                self.witness.refused(self.match.game.id, refusal.rule)
                self.say(_("Not allowed."), refusal.message)
            finally:
                self.board.clear()
            self._show_more()

    def _show_more(self) -> None:
        while not self.caught_up:
            self.say(self.narration(self.shown, self.listener()))
            self.shown += 1
            if not self.caught_up and self._pause() is not Pause.NONE:
                break
        self.after_change()


def _pointed_at(control: Element, path: Sequence[str]) -> Element:
    """A button is known by its target, and a field by its key."""
    fields = [tap.partition("=")[0] for tap in path if "=" in tap]
    if control.attributes.get("data_target") in path or control.attributes.get("data_key") in fields:
        return control._replace(attributes={**control.attributes, "data_pointed": True})
    return control
