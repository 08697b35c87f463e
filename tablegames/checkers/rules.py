"""The rules of English draughts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tablegames.checkers import narration, notation, refusals
from tablegames.checkers.moves import Hop, after, hops, jumps
from tablegames.checkers.state import BLACK, SQUARE, START, WHITE, Move, State
from tablegames.core.errors import IllegalMove
from tablegames.core.game import Game
from tablegames.core.options import switch
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.checkers")
REPETITIONS = 3
QUIET_MOVES_EACH = 40


def hop_of(move: Move) -> Hop:
    return move.start.bit, move.end.bit, move.over.bit if move.over else 0


@dataclass(frozen=True, kw_only=True)
class Checkers(Game[State, Move, State]):
    id = "checkers"
    name = _("Checkers")
    rules = refusals.RULES

    must_capture: bool = switch(True, _("Capturing is compulsory"))
    auto_draw: bool = switch(True, _("Draw by repetition, or after 40 quiet moves each"))

    def start(self) -> State:
        return State(START)

    def read_position(self, text: str) -> State:
        return notation.read_position(text)

    def write_position(self, state: State) -> str:
        return notation.write_position(state)

    def read_moves(self, state: State, text: str) -> list[Move]:
        moves = notation.read_moves(text)
        # A chain is one turn: it must not run on into a move for the rival.
        for move, following in pairwise(moves):
            if not self.allows(state, move):
                break
            state = self.apply(state, move)
            if not state.jumping:
                raise refusals.MOVE_HAS_ENDED.broken(following.start, square=following.start)
        return moves

    def seat(self, state: State) -> int:
        return state.seat

    def candidates(self, state: State) -> list[Move]:
        return [notation.move_of(hop) for hop in sorted(self._hops(state))]

    def check(self, state: State, move: Move) -> None:
        if hop_of(move) not in self._hops(state):
            raise self._refusal(state, move)

    def apply(self, state: State, move: Move) -> State:
        position, jumping = after(state.position, hop_of(move))
        reversible = not move.over and move.start.bit & state.kings
        return State(position, jumping, (*state.earlier, state.position) if reversible and self.auto_draw else ())

    def scores(self, state: State) -> tuple[int, ...]:
        """1 for a win, and otherwise 0."""
        return tuple(int(self.winners(state) == (seat,)) for seat in (BLACK, WHITE))

    def winners(self, state: State) -> tuple[int, ...] | None:
        if not state.pieces(1 - state.seat):
            return (state.seat,)
        if not self._hops(state):
            return (1 - state.seat,)
        return (BLACK, WHITE) if self._draw(state) else None

    def view(self, state: State, seat: int | None) -> State:
        return state

    def narrate(self, before: State, move: Move | None, after: State, names: Sequence[Words]) -> Message | None:
        assert move is not None
        return narration.narrate(before, move, after, names, self._ending(after))

    def _hops(self, state: State) -> list[Hop]:
        return hops(state.position, self.must_capture, state.jumping)

    def _draw(self, state: State) -> Message | None:
        if state.earlier.count(state.position) + 1 >= REPETITIONS:
            return _("The same position has come up three times: a draw.")
        if len(state.earlier) >= 2 * QUIET_MOVES_EACH:
            return _("Forty moves each with no capture and no move by a man: a draw.")
        return None

    def _ending(self, state: State) -> Message | None:
        if self._hops(state):
            return self._draw(state)
        return _("{name} cannot move.") if state.pieces(state.seat) else _("{name} has no pieces left.")

    def _refusal(self, state: State, move: Move) -> IllegalMove:
        """Why the generator does not list a move."""
        mine, theirs, kings, seat = state.position
        start, end, over = move.start, move.end, move.over
        if state.jumping:
            return refusals.FINISH_THE_JUMP.broken(SQUARE[state.jumping], square=SQUARE[state.jumping])
        if start.bit & theirs:
            return refusals.NOT_YOUR_PIECE.broken(start, square=start)
        if not start.bit or not end.bit:
            return refusals.DARK_SQUARES_ONLY.broken(end if start.bit else start)
        if not start.bit & mine:
            return refusals.NO_PIECE_THERE.broken(start, square=start)
        if end.bit & (mine | theirs):
            return refusals.SQUARE_OCCUPIED.broken(end, square=end)
        rows_forward = (end.row - start.row) * (1 if seat == BLACK else -1)
        if rows_forward <= 0 and not start.bit & kings:
            return refusals.MEN_MOVE_FORWARD.broken(end)
        if over and over.bit & mine:
            return refusals.CANNOT_JUMP_OWN.broken(over, square=over)
        if not abs(rows_forward) == abs(end.column - start.column) == 1:
            return refusals.ONE_SQUARE.broken(end)
        captures = jumps(state.position, mine)
        jumpers = sorted({SQUARE[hop[0]] for hop in captures})
        return refusals.MUST_CAPTURE.broken(*jumpers, *(SQUARE[hop[2]] for hop in captures), squares=jumpers)


GAME = Checkers
