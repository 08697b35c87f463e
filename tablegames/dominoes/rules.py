"""The rules of draw dominoes, and of the game in pairs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from tablegames.core.chance import Deal
from tablegames.core.errors import BadInput, IllegalMove
from tablegames.core.game import Game, Pause
from tablegames.core.options import seats, switch, whole_or_none
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Message, Words
from tablegames.dominoes import narration, notation, refusals
from tablegames.dominoes.state import (
    ENDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PAIRS,
    SEATS_IN_PAIRS,
    TILES,
    Clues,
    Hand,
    Lay,
    Line,
    Move,
    State,
    Tile,
    View,
    hand_size,
    lowest,
    penalties,
    result_of,
    showing,
)

_ = Catalog("tablegames.dominoes")
T = TypeVar("T")


def lays(hand: Hand, line: Line) -> list[Lay]:
    """The lays open to the player on turn. Where both ends show one number, the choice of end does not matter."""
    if not line.tiles:
        return [Lay(max(hand, key=lambda tile: tile.lead_rank))]
    ways = dict.fromkeys(way for tile in hand for way in (tile, tile.turned))
    return [Lay(way) for way in ways if way.first in line.ends]


@dataclass(frozen=True, kw_only=True)
class Dominoes(Game[State, Move, View]):
    id = "dominoes"
    name = _("Dominoes")
    rules = refusals.RULES
    hidden = True

    players: int = seats(MIN_PLAYERS, MAX_PLAYERS)
    draw_until_playable: bool = switch(False, _("Keep drawing until a tile fits"))
    target: int | None = whole_or_none(
        _("Penalty points that end the match"), 1, 500, (50, 100, 150, 200), _("one hand")
    )
    partners: bool = switch(False, _("Play in pairs"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.partners and self.players != SEATS_IN_PAIRS:
            problem = _("A game in pairs (partners=True) takes {needed} players, not {players}.")
            raise BadInput(problem(needed=SEATS_IN_PAIRS, players=self.players))

    @classmethod
    def create(cls, options: Mapping[str, Any], position: str | None = None) -> Self:
        """The game with these options. Asking for pairs also says how many seats there are."""
        if options.get("partners") is True and position is None:
            options = {"players": SEATS_IN_PAIRS, **options}
        return super().create(options, position)

    def changed(self, name: str, value: Any) -> Self:
        """A copy with one option changed. Pairs seat four, and another number of players ends the pairs."""
        if name == "partners" and value is True:
            return replace(self, partners=True, players=SEATS_IN_PAIRS)
        if name == "players" and value != SEATS_IN_PAIRS:
            return replace(self, partners=False, players=value)
        return super().changed(name, value)

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        players = len(notation.read_hands(position))
        return {"players": players} if players == SEATS_IN_PAIRS else {"players": players, "partners": False}

    @property
    def hand_size(self) -> int:
        return hand_size(self.players, self.partners)

    @property
    def in_pairs(self) -> bool:
        return self.partners

    @property
    def seating_note(self) -> Message | None:
        if not self.partners:
            return None
        first, second = ([player_name(seat) for seat in pair] for pair in PAIRS)
        return _("{first} play together, against {second}.", first=first, second=second)

    def start(self) -> State:
        return State(((),) * self.players, frozenset(TILES), ((),) * self.players, (0,) * self.players)

    def read_position(self, text: str) -> State:
        return notation.read_position(text, self.players, self.partners)

    def write_position(self, state: State) -> str:
        return notation.write_position(state)

    def read_moves(self, state: State, text: str) -> list[Move]:
        return [notation.read_move(text)]

    def seat(self, state: State) -> int:
        return state.seat

    def candidates(self, state: State) -> list[Move]:
        return [*lays(state.hands[state.seat], state.line), "draw", "pass"]

    def check(self, state: State, move: Move) -> None:
        hand, line = state.hands[state.seat], state.line
        if isinstance(move, Lay) and move.tile.upright not in hand:
            raise refusals.NOT_YOUR_TILE.broken(tile=move.tile.upright)
        if not line.tiles:
            lead = lays(hand, line)[0].tile
            if not isinstance(move, Lay) or move.tile.upright != lead or move.beside:
                raise refusals.HIGHEST_DOUBLE_LEADS.broken(lead, tile=lead)
        elif isinstance(move, Lay):
            if move.beside:
                raise _branch(line, move.tile.upright, move.beside)
            if line.end_for(move) is None:
                raise _mismatch(line, move)
        elif fitting := line.fitting(hand):
            raise refusals.MUST_PLAY.broken(*fitting, tiles=fitting)
        elif move == "pass" and state.stock:
            raise refusals.MUST_DRAW.broken("stock")
        elif move == "draw" and not state.stock:
            raise refusals.STOCK_EMPTY.broken("stock")

    def apply(self, state: State, move: Move) -> State:
        seat, following = state.seat, (state.seat + 1) % self.players
        if not isinstance(move, Lay):
            clues = _put(state.clues, seat, _ruling_out(state.clues[seat], showing(state.line.ends)))
            drawing = move == "draw"
            return state._replace(clues=clues, drawing=drawing, seat=seat if drawing else following, drew=None)
        tile = move.tile.upright
        clues = _put(state.clues, seat, _without(state.clues[seat], tile))
        if not state.line.tiles:
            higher = frozenset(other for other in TILES if other.lead_rank > tile.lead_rank)
            clues = tuple(_ruling_out(each, higher) for each in clues)
        hands = _put(state.hands, seat, tuple(held for held in state.hands[seat] if held != tile))
        return State(hands, state.stock, clues, state.totals, state.line.extended(move), following)

    def chance(self, state: State) -> Deal | None:
        if state.drawing:
            return _deal(state.stock, 1)
        if state.dealing:
            return _deal(state.stock, self.hand_size)
        return _deal(frozenset(TILES), self.hand_size) if state.hand_over else None

    def resolve(self, state: State, outcome: str) -> State:
        tiles = notation.read_tiles(outcome)
        if state.drawing:
            return self._drawn(state, tiles[0])
        if not state.dealing:
            state = self.start()._replace(totals=self.scores(state))
        seat = state.hands.index(())
        hands = _put(state.hands, seat, tiles)
        return state._replace(
            hands=hands,
            stock=state.stock.difference(tiles),
            clues=_put(state.clues, seat, (frozenset[Tile](),) * len(tiles)),
            seat=notation.leader(hands) if all(hands) else 0,
        )

    def scores(self, state: State) -> tuple[int, ...]:
        """Penalty points: low is good. Partners both show their pair's."""
        if (result := result_of(state, self.partners)) is None:
            return state.totals
        return tuple(map(sum, zip(state.totals, penalties(result.pips, result.winners, self.partners), strict=True)))

    def winners(self, state: State) -> tuple[int, ...] | None:
        if (result := result_of(state, self.partners)) is None:
            return None
        if self.target is None:
            return result.winners
        scores = self.scores(state)
        return lowest(scores) if max(scores) >= self.target else None

    def view(self, state: State, seat: int | None) -> View:
        result = result_of(state, self.partners)
        return View(
            viewer=seat,
            seat=state.seat,
            line=state.line,
            hands=tuple(hand if result or holder == seat else None for holder, hand in enumerate(state.hands)),
            sizes=tuple(map(len, state.hands)),
            stock=len(state.stock),
            boxed=state.boxed,
            clues=state.clues,
            scores=self.scores(state),
            result=result,
            drew=state.drew,
            partners=self.partners,
        )

    def starts_another_turn(self, previous: Move, state: State) -> bool:
        return not state.line.tiles

    def pause(self, view: View) -> Pause:
        return Pause.UNTIL_ASKED if view.result else Pause.NONE

    def drawer(self, view: View) -> int | None:
        return view.drew

    def narrate(self, before: View, move: Move | None, after: View, names: Sequence[Words]) -> Message | None:
        return narration.narrate(before, move, after, names)

    def _drawn(self, state: State, tile: Tile) -> State:
        seat = state.seat
        goes_on = self.draw_until_playable or bool(state.line.fitting([tile]))
        # Only the end of the turn tells the others that the new tile does not fit.
        clue = frozenset() if goes_on else showing(state.line.ends)
        return state._replace(
            hands=_put(state.hands, seat, (*state.hands[seat], tile)),
            stock=state.stock - {tile},
            clues=_put(state.clues, seat, (*state.clues[seat], clue)),
            seat=seat if goes_on else (seat + 1) % self.players,
            drawing=False,
            drew=seat,
        )


def _put(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


def _deal(pool: frozenset[Tile], count: int) -> Deal:
    return Deal([str(tile) for tile in pool], count, lambda text: [str(tile) for tile in notation.read_tiles(text)])


def _ruling_out(clues: Clues, tiles: frozenset[Tile]) -> Clues:
    return tuple(clue | tiles for clue in clues)


def _without(clues: Clues, tile: Tile) -> Clues:
    """A hand's clues after it lays a tile. Dropping the strictest clue that allows the tile claims the least."""
    index = next(index for index, clue in enumerate(clues) if tile not in clue)
    return clues[:index] + clues[index + 1 :]


def _branch(line: Line, tile: Tile, beside: Tile) -> IllegalMove:
    if beside not in (laid.upright for laid in line.tiles):
        detail, marks = _("The {tile} is not in the line.", tile=beside), [tile]
    elif beside.double:
        detail, marks = _("A double opens no new ends, so you cannot branch off the {tile}."), [tile, beside]
    else:
        detail, marks = _("A half that touches another tile is covered: nothing more can join it."), [tile, beside]
    return refusals.ENDS_MUST_MATCH.broken(*marks, ends=sorted(set(line.ends)), detail=detail(tile=beside))


def _mismatch(line: Line, lay: Lay) -> IllegalMove:
    tried = {end: number for end, number in zip(ENDS, line.ends, strict=True) if lay.end in (None, end)}
    if lay.tile.second in tried.values():
        detail = _("Turn the tile round: {tile}.", tile=lay.tile.turned)
    elif line.fitting([lay.tile]):
        detail = _("The {tile} fits the other end.", tile=lay.tile.upright)
    else:
        detail = _("The {tile} fits neither end.", tile=lay.tile.upright)
    return refusals.ENDS_MUST_MATCH.broken(lay.tile.upright, *tried, ends=sorted(set(tried.values())), detail=detail)


GAME = Dominoes
