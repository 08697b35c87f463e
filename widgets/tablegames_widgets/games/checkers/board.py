"""Checkers: tap a piece and then a square."""

from collections.abc import Sequence

from tablegames.checkers.moves import turns
from tablegames.checkers.notation import SIDE_NAMES, move_of, read_cell, read_moves
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BLACK, CELLS, SQUARE, Move, State
from tablegames.core.match import Event
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board.game_board import PICK, BoardView, GameBoard
from tablegames_widgets.board.scene import Cue, Scene
from tablegames_widgets.games.checkers import drawing
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.games.checkers")
CheckersBoardView = BoardView[Move, State]
PLACES = {str(cell): cell for cell in CELLS}


class CheckersBoard(GameBoard[Checkers, Move, State]):
    game_type = Checkers
    tagline = _("Jump, crown and trap. No dice at all, and more games than you can count.")
    rule_set = _("English draughts (American checkers)")

    def draw(self, seen: CheckersBoardView) -> Scene:
        state, seat, chosen = seen.view, seen.seat or BLACK, self._chosen(seen)
        scene = drawing.position_scene(state, seat)
        if chosen:
            cues = {str(route[-1].end): Cue.TARGET for route in self._routes(seen, chosen)}
            cues[chosen] = Cue.SELECTED
        else:
            cues = {str(move.start): Cue.MOVABLE for move in seen.legal}
        last = {cell for move in seen.recent for cell in move}
        for cell in CELLS:
            box, label = drawing.box_of(cell, seat), drawing.square_label(state, cell)
            drag = bool(seen.legal and drawing.occupant(state, cell))
            scene.place(str(cell), box, label, cue=cues.get(str(cell)), last=cell in last, drag=drag, radius=3)
        return scene

    def controls(self, seen: CheckersBoardView) -> list[Element]:
        sides = [
            _("{side} ({name}): {count}", side=side, name=name, count=seen.view.pieces(seat).bit_count())
            for seat, (side, name) in enumerate(zip(SIDE_NAMES, seen.names, strict=True))
        ]
        return [el("span", side, class_="tg-caption") for side in sides]

    def tap(self, seen: CheckersBoardView, target: str) -> str | Message | None:
        if target not in PLACES:
            return None
        state, chosen, cell = seen.view, self._chosen(seen), PLACES[target]
        if target == chosen:
            self.selected = []
        elif cell.bit & state.pieces(state.seat) or (chosen is None and drawing.occupant(state, cell)):
            self.selected = [target]
        elif chosen is None:
            return _("Tap one of your pieces first, and then where it should go.")
        else:
            return self._move(seen, chosen, target)
        return None

    def drop(self, seen: CheckersBoardView, target: str, onto: str) -> str | Message | None:
        if not {target, onto} <= PLACES.keys():
            return None
        self.lift(seen, target)
        return self._move(seen, target, onto)

    def taps(self, seen: CheckersBoardView, move: str) -> list[str]:
        return [str(cell) for cell in read_moves(move)[0]]

    def spell(self, view: State, moves: Sequence[Move]) -> Words:
        return "x".join([str(moves[0]), *(str(move.end) for move in moves[1:])])

    def spell_choice(self, events: Sequence[Event[State, Move]]) -> Words:
        return self.spell(events[0].before, [each.move for each in events if each.move])

    def draw_pieces(self, names: Sequence[str], picked: Sequence[str], *, ordered: bool, narrow: bool) -> Scene:
        """An empty board, on which picking a square puts a black man."""
        empty = State((0, 0, 0, BLACK))
        scene = drawing.position_scene(empty)
        for name in names:
            cell = read_cell(name)
            box = drawing.box_of(cell)
            if name in picked:
                scene.piece("man", *box.centre, drawing.piece_art(BLACK, False))
            label = drawing.square_label(empty, cell) if cell.square is None else _("Square {number}", number=name)
            scene.place(PICK + name, box, label, cue=Cue.SELECTED if name in picked else None, radius=3)
        return scene

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def _routes(self, seen: CheckersBoardView, start: str) -> set[tuple[Move, ...]]:
        """The legal ways from a square to each square that its piece can land on in this turn."""
        whole = turns(seen.view.position, self.game.must_capture, seen.view.jumping) if seen.legal else []
        paths = [tuple(map(move_of, path)) for path, _end in whole]
        return {path[: last + 1] for path in paths if str(path[0].start) == start for last in range(len(path))}

    def _move(self, seen: CheckersBoardView, start: str, end: str) -> str | Message:
        """The move between two squares.

        One that is several jumps away stands for them all, if only one way leads there.
        """
        routes = [route for route in self._routes(seen, start) if str(route[-1].end) == end]
        if not routes or min(map(len, routes)) == 1:
            return f"{start}-{end}"
        if routes[1:]:
            return _("There is more than one way to jump to {square}. Tap each landing square in turn.", square=end)
        return str(self.spell(seen.view, routes[0]))

    def _chosen(self, seen: CheckersBoardView) -> str | None:
        """The square in hand. A piece part-way through its jumps stays in hand, unless another is tapped."""
        if self.selected:
            return self.selected[0]
        return str(SQUARE[seen.view.jumping]) if seen.view.jumping and seen.legal else None


BOARD = CheckersBoard
