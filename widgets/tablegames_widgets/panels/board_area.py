"""A screen's board with its buttons: it turns taps into moves, and refusals into marks."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from tablegames.core.errors import IllegalMove
from tablegames.core.text import Catalog, Message
from tablegames.learn.comebacks import note_broken
from tablegames.play.screen import Screen
from tablegames_widgets.board.game_board import MOVE, AnyBoard, BoardView
from tablegames_widgets.board.still import rule_set, seen_on
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
BEAT = 900
"""Milliseconds for which a rival's step or a passing state stays in view."""


class BoardArea(Part):
    """Plays taps on a board. It takes any target while its screen may move, so it comes last among a panel's parts."""

    def __init__(
        self, panel: Panel, board_type: type[AnyBoard], screen: Screen, after_change: Callable[[], None] = lambda: None
    ) -> None:
        """`after_change` is called once a move, a refusal or a pause has been announced."""
        self.panel, self.screen, self._after_change = panel, screen, after_change
        self.board = board_type(screen.match.game)
        self.refusal: IllegalMove | None = None
        """Marked on the board until the next tap."""
        self.last_refusal: IllegalMove | None = None
        """Told until the next move is tried, so that nothing shifts under a finger that is halfway through it."""
        self._filled_in: tuple[object, Sequence[str]] = None, ()
        """The hint and the taps whose values have been put in the fields."""

    def seen(self) -> BoardView[Any, Any]:
        return seen_on(self.screen, narrow=self.panel.narrow, refusal=self.refusal)

    def moved_on(self) -> None:
        """Announce what the screen now shows.

        Drop the selection and the refusal, which may name pieces that are hidden.
        """
        self.refusal = self.last_refusal = None
        self._clear()
        self._announce()

    def press(self, target: str) -> bool:
        if target == "continue":
            self.screen.carry_on()
            self.moved_on()
        elif self._live:
            self.refusal = None
            if target == "cancel":
                self._clear()
            elif target.startswith(MOVE):
                self.try_move(target.removeprefix(MOVE))
            else:
                self.try_move(self.board.tap(self.seen(), target))
        return True

    def lift(self, target: str) -> bool:
        if self._live:
            self.refusal = None
            self.board.lift(self.seen(), target)
        return True

    def drop(self, target: str, onto: str) -> bool:
        if self._live:
            self.try_move(self.board.drop(self.seen(), target, onto))
        return True

    def enter(self, name: str, value: str) -> bool:
        if self._live:
            self.board.enter(self.seen(), name, value)
        return True

    def next_tick(self) -> int | None:
        return BEAT if self.screen.runs_on else None

    def tick(self) -> None:
        self.screen.beat()
        self._announce()

    def try_move(self, meaning: str | Message | None) -> None:
        if isinstance(meaning, Message):
            self.panel.notify("info", meaning)
        elif meaning is not None:
            self.refusal = self.last_refusal = None
            try:
                self.screen.play(meaning)
            except IllegalMove as refusal:
                self.refusal = self.last_refusal = refusal
                self.panel.say(_("Not allowed."), refusal.message)
                if pupil := self.panel.host.pupil:
                    pupil.refused(self.board.game.id, refusal.rule)
                if (seat := self.screen.match.seat) is not None and self.screen.is_learners(seat):
                    note_broken(self.panel.host.learner, self.screen.match, meaning, refusal.rule)
            finally:
                self._clear()
            self._announce()

    def draw(
        self,
        pointed: str | None = None,
        *,
        live: bool = True,
        first_tap_only: bool = False,
        lit: bool = True,
        flags: Sequence[str] = (),
        caption: Message | None = None,
        untaught: Collection[str] = (),
    ) -> Element:
        """Draw the board with its buttons.

        `pointed` is a move to point out, `lit` shows what can be played, and `flags` are places to head for.
        """
        screen, seen, live = self.screen, self.seen(), live and self.screen.takes_moves
        paths = [self.board.taps(seen, pointed)[: 1 if first_tap_only else None]] if pointed and screen.active else []
        self._fill_in(seen, paths[0] if paths and not first_tap_only else ())
        scene = self.board.draw(seen)
        if not lit:
            scene.unlight()
        taught = [each for each in self.board.controls(seen) if _name(each) not in untaught] if live else []
        controls = [_pointed_at(each, paths[0] if paths else ()) for each in taught]
        if screen.asks_to_continue:
            controls = [button("continue", _("Continue"), primary=True, data_autofocus=True)]
        rules = el("p", caption or rule_set(self.board), class_="tg-rule-set")
        below = [row(controls) if controls else None, self.board.commentary(seen), rules]
        marks = self.refusal.marks if self.refusal else ()
        drawing = scene.svg(live=live, marks=marks, paths=paths, flags=flags, throws=screen.throws)
        # The browser lets no quick tap outlast the turn in which it was made.
        turn, unlit = screen.match.seat if screen.active else "", screen.active and not lit
        return el("div", drawing, below, class_="tg-board", data_key="board", data_turn=turn, data_unlit=unlit)

    def refusal_note(self, *more: Node) -> Node:
        if (refusal := self.last_refusal) is None:
            return None
        return note("bad", refusal.message, *more, title=refusal.name, data_rule=refusal.rule)

    @property
    def _live(self) -> bool:
        return self.screen.active and self.screen.takes_moves

    def _clear(self) -> None:
        self.board.clear()
        self._filled_in = None, ()

    def _fill_in(self, seen: BoardView[Any, Any], path: Sequence[str]) -> None:
        """Type the values that a hint points out: once each time that it is given, so that they can be changed."""
        hint, filled = self._filled_in
        if hint is not self.screen.hint or filled != path:
            self._filled_in = self.screen.hint, path
            for name, value in _fields(path).items():
                self.board.enter(seen, name, value)

    def _announce(self) -> None:
        self.panel.say(*self.screen.news())
        self._after_change()


def _name(control: Element) -> str | None:
    return control.attributes.get("data_key") or control.attributes.get("data_target")


def _fields(path: Sequence[str]) -> dict[str, str]:
    return dict(tap.split("=", 1) for tap in path if "=" in tap)


def _pointed_at(control: Element, path: Sequence[str]) -> Element:
    """A control, marked if a hint points at it. A button is known by its target, and a field by its key."""
    if control.attributes.get("data_target") in path or control.attributes.get("data_key") in _fields(path):
        return control._replace(attributes={**control.attributes, "data_pointed": True})
    return control
