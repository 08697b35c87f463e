"""The rules of backgammon."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablegames.backgammon import narration, notation, referee, refusals, xgid
from tablegames.backgammon.moves import after, can_move, is_hit, legal_steps, without
from tablegames.backgammon.state import (
    CHECKERS,
    OFF,
    SINGLE,
    Action,
    Ending,
    Move,
    Phase,
    Played,
    Resign,
    Result,
    State,
    Step,
    Turn,
    dice_to_play,
    loss,
    next_game,
)
from tablegames.core.chance import Dice
from tablegames.core.errors import BadInput
from tablegames.core.game import Game, Pause
from tablegames.core.options import switch, whole_or_none
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.backgammon")


@dataclass(frozen=True, kw_only=True)
class Backgammon(Game[State, Move, State]):
    id = "backgammon"
    name = _("Backgammon")
    rules = refusals.RULES

    cube: bool = switch(True, _("Doubling cube"))
    match_to: int | None = whole_or_none(_("Match to"), 1, xgid.MAX_MATCH, (3, 5, 7, 9, 11), _("one game"))

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        return {"match_to": xgid.match_length(position)}

    def start(self) -> State:
        return State()

    def read_position(self, text: str) -> State:
        state = xgid.read_xgid(text, self.match_to)
        if not self.cube and (state.cube > 1 or state.phase is Phase.DOUBLED):
            raise BadInput(_("This position uses the doubling cube, but the cube is switched off."))
        return state

    def write_position(self, state: State) -> str:
        return xgid.write_xgid(state, self.match_to)

    def read_moves(self, state: State, text: str) -> list[Move]:
        """Hops become steps of one die each. The list stops at an illegal one, for `check` to refuse."""
        moves: list[Move] = []
        for move in notation.read_moves(text):
            if not isinstance(move, Step):
                return [move]
            if moves and state.phase is not Phase.MOVE:
                raise refusals.NO_DIE_LEFT.broken("dice", step=move)
            steps = referee.route(state.board, state.dice_left, move)
            if steps is None:
                return [*moves, move]
            for step in steps:
                state = self.apply(state, step)
            moves += steps
        return moves

    def seat(self, state: State) -> int:
        return state.seat

    def candidates(self, state: State) -> Sequence[Move]:
        if state.phase is Phase.MOVE:
            return sorted(legal_steps(state.board, state.dice_left), reverse=True) or [Action.PASS]
        return (Action.TAKE, Action.DROP) if state.phase is Phase.DOUBLED else (Action.ROLL, Action.DOUBLE)

    def legal_moves(self, state: State) -> list[Move]:
        # Steps come from the generator that `check` would ask about each of them again.
        return list(self.candidates(state)) if state.phase is Phase.MOVE else super().legal_moves(state)

    def check(self, state: State, move: Move) -> None:
        if isinstance(move, Resign):
            return
        if move in (Action.TAKE, Action.DROP):
            if state.phase is not Phase.DOUBLED:
                raise refusals.NO_DOUBLE_OFFERED.broken("cube")
        elif state.phase is Phase.DOUBLED:
            raise refusals.ANSWER_THE_DOUBLE.broken("cube")
        elif move is Action.ROLL:
            if state.phase is Phase.MOVE:
                raise refusals.ALREADY_ROLLED.broken("dice")
        elif move is Action.DOUBLE:
            self._check_double(state)
        elif state.phase is not Phase.MOVE:
            raise (refusals.ROLL_FIRST if state.phase is Phase.ROLL else refusals.OPENING_THROW_FIRST).broken("dice")
        elif isinstance(move, Step):
            if move not in legal_steps(state.board, state.dice_left):
                raise referee.refusal(state.board, state.dice_left, move)
        elif can_move(state.board, state.dice_left):
            raise referee.with_a_legal_play(refusals.MUST_MOVE, state.board, state.dice_left)

    def apply(self, state: State, move: Move) -> State:
        if isinstance(move, Step):
            return self._step(state, move)
        if isinstance(move, Resign):
            loser = state.seat if move.seat is None else move.seat
            return self._won(next_game(state, self.match_to), 1 - loser, move.worth, Ending.RESIGNED)
        match move:
            case Action.ROLL:
                return state._replace(throwing=True)
            case Action.PASS:
                return _turn_ended(state)
            case Action.DOUBLE:
                return state._replace(phase=Phase.DOUBLED)
            case Action.TAKE:
                return state._replace(phase=Phase.ROLL, cube=2 * state.cube, cube_owner=state.seat)
            case Action.DROP:
                return self._won(state, state.turn, SINGLE, Ending.DROPPED)

    def chance(self, state: State) -> Dice | None:
        return Dice(2) if state.throwing else None

    def resolve(self, state: State, outcome: str) -> State:
        one, two = map(int, outcome)
        state = next_game(state, self.match_to)._replace(dice=(one, two), throwing=False)
        if state.phase is Phase.OPENING:
            if one == two:
                return state
            state = state._replace(turn=int(two > one))
        return state._replace(phase=Phase.MOVE, dice_left=dice_to_play(one, two))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def winners(self, state: State) -> tuple[int, ...] | None:
        return (state.result.winner,) if state.result and state.phase is Phase.OVER else None

    def view(self, state: State, seat: int | None) -> State:
        return state

    def starts_another_turn(self, previous: Move, state: State) -> bool:
        return state.phase is Phase.OPENING

    def pause(self, view: State) -> Pause:
        return Pause.UNLESS_OWN_MOVE if view.result and view.throwing else Pause.NONE

    def narrate(self, before: State, move: Move | None, after: State, names: Sequence[Words]) -> Message | None:
        return narration.narrate(before, move, after, names)

    def _check_double(self, state: State) -> None:
        if not self.cube:
            raise refusals.NO_CUBE.broken()
        if next_game(state, self.match_to).crawford:
            raise refusals.CRAWFORD_GAME.broken("cube")
        if state.phase is Phase.OPENING:
            raise refusals.OPENING_THROW_FIRST.broken("dice")
        if state.cube_owner == 1 - state.turn:
            raise refusals.CUBE_NOT_YOURS.broken("cube")
        if state.phase is Phase.MOVE:
            raise refusals.DOUBLE_BEFORE_ROLL.broken("dice", "cube")

    def _step(self, state: State, step: Step) -> State:
        die = legal_steps(state.board, state.dice_left)[step]
        mine, theirs = after(state.board, step)
        state = state._replace(
            sides=(theirs, mine) if state.turn else (mine, theirs),
            dice_left=without(state.dice_left, die),
            steps=(*state.steps, Played(step, die, is_hit(state.board, step.end))),
        )
        if mine[OFF] == CHECKERS:
            return self._won(state, state.turn, loss(theirs), Ending.BORNE_OFF)
        return state if can_move(state.board, state.dice_left) else _turn_ended(state)

    def _won(self, state: State, winner: int, worth: int, ending: Ending) -> State:
        points, (first, second) = worth * state.cube, state.scores
        scores = (first, second + points) if winner else (first + points, second)
        goes_on = self.match_to is not None and scores[winner] < self.match_to
        return (_turn_ended(state) if state.phase is Phase.MOVE else state)._replace(
            turn=0,
            phase=Phase.OPENING if goes_on else Phase.OVER,
            dice=(),
            scores=scores,
            result=Result(winner, worth, points, ending),
        )


def _turn_ended(state: State) -> State:
    last_turn = Turn(state.turn, state.dice, state.steps)
    return state._replace(turn=1 - state.turn, phase=Phase.ROLL, dice=(), dice_left=(), steps=(), last_turn=last_turn)


GAME = Backgammon
