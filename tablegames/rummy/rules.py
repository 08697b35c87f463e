"""The rules of tile rummy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tablegames.core.chance import Deal
from tablegames.core.game import Game, Pause
from tablegames.core.options import custom, read_whole, seats, whole
from tablegames.core.text import Catalog, Message, Words
from tablegames.rummy import dealing, narration, notation, refusals, turns
from tablegames.rummy.state import MAX_PLAYERS, MIN_PLAYERS, Lay, Move, Place, Shift, State, Turn, View, result_of
from tablegames.rummy.tiles import RACK_SIZE, Tile, full_set

_ = Catalog("tablegames.rummy")
USUAL_JOKERS, MOST_JOKERS = 2, 4
HIGHEST_OPENING = 100
_FIRST_OFFERS: dict[int | None, Words] = {
    None: _("whoever draws the highest tile"),
    **{seat: _("player {number}", number=seat + 1) for seat in range(MIN_PLAYERS)},
}
"""A form offers the seats that every game has."""


def _read_first(name: str, value: Any) -> int | None:
    return None if value is None else read_whole(name, value, 0, MAX_PLAYERS - 1)


@dataclass(frozen=True, kw_only=True)
class Rummy(Game[State, Move, View]):
    id = "rummy"
    name = _("Tile rummy")
    rules = refusals.RULES
    hidden = True

    players: int = seats(MIN_PLAYERS, MAX_PLAYERS)
    jokers: int = whole(USUAL_JOKERS, _("Jokers"), 0, MOST_JOKERS)
    first: int | None = custom(None, _("Who starts"), _read_first, _FIRST_OFFERS)
    opening: int = whole(25, _("Points needed to open"), 0, HIGHEST_OPENING, (0, 15, 20, 25, 30, 40, 50))
    hands: int = whole(1, _("Hands to play"), 1, 20, (1, 2, 3, 4, 6))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.first is not None:
            read_whole("first", self.first, 0, self.players - 1)

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        return {"players": len(notation.read_racks(position))}

    def start(self) -> State:
        return self._undealt(1, (0,) * self.players)

    def read_position(self, text: str) -> State:
        return notation.read_position(text, self.players, self.jokers, self.hands)

    def write_position(self, state: State) -> str:
        return notation.write_position(state, self.jokers)

    def read_moves(self, state: State, text: str) -> list[Move]:
        return [notation.read_move(part) for part in text.split(";")]

    def seat(self, state: State) -> int:
        return state.seat

    def candidates(self, state: State) -> Iterator[Move]:
        """The moves to check.

        Shifts are listed by the set that they join; those that name a place in it are legal too.
        """
        yield from notation.WORDS
        turn = state.turn
        rows = range(turn.locked, len(turn.working))
        places = [Place(row, column) for row in rows for column in range(len(turn.working[row]))]
        sources: list[Tile | Place] = [*dict.fromkeys(turn.rack), *places]
        for source in sources:
            yield Shift(source, "new")
            yield from (Shift(source, Place(row)) for row in rows if not isinstance(source, Place) or row != source.row)
        played = turn.played
        yield from (Shift(at, "rack") for at in places if played[turn.working[at.row][at.column or 0].face])

    def check(self, state: State, move: Move) -> None:
        turn = state.turn
        if isinstance(move, Shift):
            turns.check_shift(turn, move)
        elif isinstance(move, Lay):
            turns.finished(turns.laid(turn, move.table), self.opening)
        elif move == "end":
            turns.finished(turn, self.opening)
        elif move == "reset":
            if turn.working == turn.table:
                raise refusals.NOTHING_TO_PUT_BACK.broken()
        elif turn.played:
            raise refusals.LAY_OR_DRAW.broken(*self.view(state, None).fresh)
        elif move == "pass" and state.pool:
            raise refusals.MUST_DRAW.broken("pool")
        elif move == "draw" and not state.pool:
            raise refusals.POOL_EMPTY.broken("pool")

    def apply(self, state: State, move: Move) -> State:
        turn = state.turn
        if isinstance(move, Shift):
            return _with(state, turns.shifted(turn, move))
        if isinstance(move, Lay) or move == "end":
            turn = turns.laid(turn, move.table) if isinstance(move, Lay) else turn
            table = turns.finished(turn, self.opening)
            return self._passed_on(_with(state, Turn(turn.rack, table, table, opened=True)))._replace(passes=0)
        state = _with(state, turn.put_back())
        if move == "pass":
            return self._passed_on(state)._replace(passes=state.passes + 1)
        return state._replace(phase="draw") if move == "draw" else state

    def chance(self, state: State) -> Deal | None:
        state = self._rolled_over(state)
        if state.phase == "first":
            return dealing.next_to_draw(state)
        return (
            None if state.phase == "play" else dealing.deal_from(state.pool, 1 if state.phase == "draw" else RACK_SIZE)
        )

    def resolve(self, state: State, outcome: str) -> State:
        state, tiles = self._rolled_over(state), notation.read_tiles(outcome)
        if state.phase == "first":
            return dealing.after_first_draw(state, tiles)
        if state.phase == "deal":
            return dealing.after_deal(state, tiles)
        return self._passed_on(dealing.taken(state, state.seat, tiles))._replace(phase="play", drew=state.seat)

    def scores(self, state: State) -> tuple[int, ...]:
        result = result_of(state)
        return tuple(map(sum, zip(state.totals, result.gains, strict=True))) if result else state.totals

    def winners(self, state: State) -> tuple[int, ...] | None:
        if state.hand < self.hands or result_of(state) is None:
            return None
        scores = self.scores(state)
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def view(self, state: State, seat: int | None) -> View:
        result = result_of(state)
        return View(
            viewer=seat,
            seat=state.seat,
            racks=tuple(rack if result or holder == seat else None for holder, rack in enumerate(state.racks)),
            sizes=tuple(map(len, state.racks)),
            pool=len(state.pool),
            table=state.table,
            working=state.working,
            opened=state.opened,
            scores=self.scores(state),
            hand=state.hand,
            passes=state.passes,
            result=result,
            first_draw=state.first_draw,
            drew=state.drew,
        )

    def starts_another_turn(self, previous: Move, state: State) -> bool:
        return not isinstance(previous, Shift) and previous != "reset"

    def pause(self, view: View) -> Pause:
        return Pause.UNTIL_ASKED if view.result else Pause.NONE

    def drawer(self, view: View) -> int | None:
        return view.drew

    def narrate(self, before: View, move: Move | None, after: View, names: Sequence[Words]) -> Message | None:
        return narration.narrate(before, move, after, names)

    def _undealt(self, hand: int, totals: tuple[int, ...]) -> State:
        """A hand before any tile is taken. Where `first` names a seat, the start moves left with each hand."""
        pool = tuple(sorted(full_set(self.jokers)))
        state = State(((),) * self.players, pool, (False,) * self.players, totals, hand=hand, phase="first")
        return (
            state if self.first is None else state._replace(seat=(self.first + hand - 1) % self.players, phase="deal")
        )

    def _rolled_over(self, state: State) -> State:
        """The next hand if this one is over, and else the same state. A finished hand stays on show until then."""
        return self._undealt(state.hand + 1, self.scores(state)) if result_of(state) else state

    def _passed_on(self, state: State) -> State:
        return state._replace(seat=(state.seat + 1) % self.players)


def _with(state: State, turn: Turn) -> State:
    return state._replace(
        racks=tuple(turn.rack if seat == state.seat else rack for seat, rack in enumerate(state.racks)),
        opened=tuple(turn.opened if seat == state.seat else done for seat, done in enumerate(state.opened)),
        table=turn.table,
        working=turn.working,
        drew=None,
    )


GAME = Rummy
