"""Backgammon: tap a checker and then a point, one die at a time or several at once."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import ClassVar

from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.notation import read_moves, spell_play
from tablegames.backgammon.referee import is_ambiguous, route
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import (
    BAR,
    BLACK,
    OFF,
    POINTS,
    START,
    WHITE,
    Action,
    Move,
    Phase,
    Resign,
    State,
    Step,
    place_name,
    side_of,
)
from tablegames.core.match import Event
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.board.game_board import MOVE, PICK, BoardView, GameBoard, move_button
from tablegames_widgets.board.scene import Cue, Scene
from tablegames_widgets.games.backgammon import drawing, fittings
from tablegames_widgets.games.backgammon.drawing import Picture
from tablegames_widgets.games.backgammon.layout import layout_for
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element

_ = Catalog("tablegames_widgets.games.backgammon")
BackgammonBoardView = BoardView[Move, State]
RESIGN, NEXT_GAME = "resign", "next-game"
PLACES = {place_name(place): place for place in range(OFF, BAR + 1)}
ACTIONS = {
    Action.ROLL: _("Roll"),
    Action.PASS: _("Pass"),
    Action.DOUBLE: _("Double"),
    Action.TAKE: _("Take"),
    Action.DROP: _("Drop"),
}


class BackgammonBoard(GameBoard[Backgammon, Move, State]):
    game_type = Backgammon
    tagline = _("Race, block and hit. Two dice, 36 rolls, and a decision in every one.")
    rule_set = _("Standard backgammon")
    introduced: ClassVar = {MOVE + Action.PASS: "doubles", MOVE + Action.ROLL: "shut-out", RESIGN: "resign"}

    def draw(self, seen: BackgammonBoardView) -> Scene:
        state, bottom = seen.view, seen.seat or WHITE
        # The board never turns round, but friends at one screen each get their own numbers.
        picture = Picture(state.sides, layout_for(seen.narrow), bottom, state.seat if seen.legal else bottom)
        scene, cues = picture.scene(), self._cues(seen)
        fittings.draw_players(scene, picture, state, self.game, seen.names)
        last = fittings.mark_last_steps(scene, picture, state)
        for name, place in PLACES.items():
            count, cue = picture.count(place), cues.get(place)
            spot = picture.spot(place, count if cue is Cue.TARGET else count - 1)
            drag = bool(seen.legal and count and place != OFF)
            box, label = picture.box(place), picture.label(place)
            scene.place(name, box, label, cue=cue, last=place in last, drag=drag, radius=5, spot=spot)
        fittings.draw_dice(scene, picture, state, may_roll=Action.ROLL in seen.legal)
        if self.game.cube:
            fittings.draw_cube(scene, picture, state)
        fittings.draw_result(scene, picture, state)
        if seen.refusal:
            fittings.draw_play(scene, picture, seen.refusal.facts.get("steps", ()))
        return scene

    def controls(self, seen: BackgammonBoardView) -> list[Element]:
        live = bool(seen.legal)
        if self.selected == [RESIGN]:
            kinds = [button(f"{MOVE}{Resign(worth)}", kind) for worth, kind in enumerate(fittings.KINDS, start=1)]
            return [*kinds, button("cancel", _("Play on"), primary=True, data_autofocus=True)]
        if seen.view.result and live:
            return [button(NEXT_GAME, _("Roll for the next game"), primary=True, data_autofocus=True)]
        answering = seen.view.phase is Phase.DOUBLED and live
        actions = (Action.TAKE, Action.DROP) if answering else (Action.ROLL, Action.PASS)
        buttons = [move_button(seen, action, ACTIONS[action]) for action in actions]
        if self.game.cube:
            # Never bright: it is legal on most turns, and wise on few.
            buttons.append(button(MOVE + Action.DOUBLE, ACTIONS[Action.DOUBLE], enabled=live))
        return [*buttons, button(RESIGN, _("Resign…"), enabled=live)]

    def tap(self, seen: BackgammonBoardView, target: str) -> str | Message | None:
        state, chosen = seen.view, self._chosen()
        if target == RESIGN:
            self.selected = [RESIGN]
            return _("To give up this game, choose what your rival wins. The cube multiplies it, if there is one.")
        if target in ("dice", NEXT_GAME):
            return str(Action.ROLL)
        if target == "cube":
            return _("The cube shows what the game is worth. To offer twice that, press Double before you roll.")
        if target not in PLACES:
            return None
        place = PLACES[target]
        own = place != OFF and state.board[0][place] > 0
        if state.phase is not Phase.MOVE:
            return str(Step(place, place))  # for the rules to say what comes first
        if place == chosen:
            self.selected = []
        elif own and (chosen is None or chosen - place not in _distances(state.dice_left)):
            self.selected = [target]
        elif chosen is None:
            return _("Tap one of your checkers first, and then where it should go.")
        else:
            return _hop(state, Step(chosen, place))
        return None

    def drop(self, seen: BackgammonBoardView, target: str, onto: str) -> str | Message | None:
        if target == onto or not {target, onto} <= PLACES.keys():
            return None
        return _hop(seen.view, Step(PLACES[target], PLACES[onto]))

    def taps(self, seen: BackgammonBoardView, move: str) -> list[str]:
        first = read_moves(move)[0]
        if isinstance(first, Step):
            return [place_name(place) for place in first]
        if first is Action.ROLL and seen.view.result:
            return [NEXT_GAME]
        return [RESIGN, f"{MOVE}{first}"] if isinstance(first, Resign) else [f"{MOVE}{first}"]

    def spell(self, view: State, moves: Sequence[Move]) -> Words:
        if isinstance(moves[0], Action):
            return ACTIONS[moves[0]]
        if isinstance(moves[0], Resign):
            return _("Resign")
        return spell_play(move for move in moves if isinstance(move, Step))

    def spell_choice(self, events: Sequence[Event[State, Move]]) -> Words:
        state, moves = events[0].before, [each.move for each in events if each.move]
        spelt = [self.spell(state, list(alike)) for _kind, alike in groupby(moves, key=type)]
        dice = "-".join(map(str, state.dice))
        return (
            _("{moves}, with {dice}", moves=spelt, dice=dice) if state.dice_left else verbatim("{moves}", moves=spelt)
        )

    def draw_pieces(self, names: Sequence[str], picked: Sequence[str], *, ordered: bool, narrow: bool) -> Scene:
        """A board with Black set up, on which picking a free point puts a white checker."""
        free = [point for point in POINTS if str(point) in picked and not START[BAR - point]]
        picture = Picture((side_of(dict.fromkeys(free, 1)), START), layout_for(narrow))
        scene = picture.scene(trays=False)
        scene.back([picture.plate(seat, COLOURS[seat], None) for seat in (WHITE, BLACK)])
        for name in names:
            box, label = picture.box(int(name)), picture.label(int(name))
            scene.place(PICK + name, box, label, cue=Cue.SELECTED if name in picked else None, radius=5)
        return scene

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def _chosen(self) -> int | None:
        return PLACES.get(self.selected[0]) if self.selected else None

    def _cues(self, seen: BackgammonBoardView) -> dict[int, Cue]:
        state, chosen = seen.view, self._chosen()
        if chosen is None or not seen.legal:
            return {move.start: Cue.MOVABLE for move in seen.legal if isinstance(move, Step)}
        ends = {max(chosen - distance, OFF) for distance in _distances(state.dice_left)}
        cues = {end: Cue.TARGET for end in ends if route(state.board, state.dice_left, Step(chosen, end))}
        return {**cues, chosen: Cue.SELECTED}


def _hop(state: State, hop: Step) -> str | Message:
    if is_ambiguous(state.board, state.dice_left, hop):
        return _("Each way there hits a different blot. Play one die at a time, to choose which.")
    return str(hop)


def _distances(dice: tuple[int, ...]) -> set[int]:
    """How far one checker could go on an open board."""
    return {*dice, *accumulate(dice)}


BOARD = BackgammonBoard
