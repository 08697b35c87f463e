"""A screen's board with its buttons: it turns taps into moves, and refusals into marks."""

from collections.abc import Callable, Sequence
from typing import Any

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.records import one_line
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.play.screen import Screen
from tablegames_widgets.board.game_board import MOVE, AnyBoard, BoardView
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
BEAT = 900
"""Milliseconds for which a rival's step or a passing state stays in view."""
NAME_ON_BOARD = 12
YOU = _("You")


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


class BoardArea(Part):
    """It takes any target while its screen may move, so it comes last among a panel's parts."""

    def __init__(
        self, panel: Panel, board_type: type[AnyBoard], screen: Screen, after_change: Callable[[], None] = lambda: None
    ) -> None:
        """`after_change` is called once a move, a refusal or a pause has been announced."""
        self.panel, self.screen, self._after_change = panel, screen, after_change
        self.board = board_type(screen.match.game)
        self.refusal: IllegalMove | None = None

    def seen(self) -> BoardView[Any, Any]:
        screen, you = self.screen, self.screen.you
        mover, recent = screen.latest_steps()
        seats = list(enumerate(screen.names))
        return BoardView(
            view=screen.view(),
            seat=screen.viewer,
            names=[YOU if seat == you else _short(name) for seat, name in seats],
            full_names=[
                verbatim("{name} ({you})", name=name, you=YOU) if seat == you else name for seat, name in seats
            ],
            legal=screen.legal_moves(),
            recent=recent,
            refusal=self.refusal,
            narrow=self.panel.narrow,
            mover=mover,
        )

    def moved_on(self) -> None:
        """The screen shows something new. A selection or a refusal may name pieces that are now hidden."""
        self.refusal = None
        self.board.clear()
        self._announce()

    def press(self, target: str) -> bool:
        if target == "continue":
            self.screen.carry_on()
            self.moved_on()
        elif self._live:
            self.refusal = None
            if target == "cancel":
                self.board.clear()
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
            self.refusal = None
            try:
                self.screen.play(meaning)
            except IllegalMove as refusal:
                self.refusal = refusal
                self.panel.say(_("Not allowed."), refusal.message)
                if pupil := self.panel.host.pupil:
                    pupil.refused(self.board.game.id, refusal.rule)
            finally:
                self.board.clear()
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
    ) -> Element:
        """`pointed` is a move to point out, `lit` shows what can be played, and `flags` are places to head for."""
        screen, seen, live = self.screen, self.seen(), live and self.screen.takes_moves
        paths = [self.board.taps(seen, pointed)[: 1 if first_tap_only else None]] if pointed and screen.active else []
        scene = self.board.draw(seen)
        if not lit:
            scene.unlight()
        controls = [_pointed_at(each, paths[0] if paths else ()) for each in self.board.controls(seen)] if live else []
        if screen.asks_to_continue:
            controls = [button("continue", _("Continue"), primary=True, data_autofocus=True)]
        rules = el("p", caption or rule_set(self.board), class_="tg-rule-set")
        below = [row(controls) if controls else None, self.board.commentary(seen), rules]
        marks = self.refusal.marks if self.refusal else ()
        drawing = scene.svg(live=live, marks=marks, paths=paths, flags=flags, throws=screen.throws)
        # The browser lets no quick tap outlast the turn in which it was made.
        turn, unlit = screen.match.seat if screen.active else "", screen.active and not lit
        return el("div", drawing, below, class_="tg-board", data_key="board", data_turn=turn, data_unlit=unlit)

    def refusal_note(self) -> Node:
        if self.refusal is None:
            return None
        return note("bad", self.refusal.message, title=self.refusal.name, data_rule=self.refusal.rule)

    @property
    def _live(self) -> bool:
        return self.screen.active and self.screen.takes_moves

    def _announce(self) -> None:
        self.panel.say(*self.screen.news())
        self._after_change()


def _short(name: Words) -> Words:
    return one_line(name, NAME_ON_BOARD) if isinstance(name, str) else name


def _pointed_at(control: Element, path: Sequence[str]) -> Element:
    """A button is known by its target, and a field by its key."""
    fields = [tap.partition("=")[0] for tap in path if "=" in tap]
    if control.attributes.get("data_target") in path or control.attributes.get("data_key") in fields:
        return control._replace(attributes={**control.attributes, "data_pointed": True})
    return control
