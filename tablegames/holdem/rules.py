"""The rules of no-limit hold'em."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tablegames.core.chance import Deal
from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import Game, Pause, check_seats
from tablegames.core.options import custom, read_whole, seats, whole, whole_or_none
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.holdem import dealer, narration, notation, refusals
from tablegames.holdem.pots import settle
from tablegames.holdem.state import (
    ALL_IN,
    CALL,
    CHECK,
    FOLD,
    MAX_CHIPS,
    MAX_HANDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Action,
    Kind,
    Move,
    Player,
    State,
)
from tablegames.holdem.view import View, view_of

_ = Catalog("tablegames.holdem")
PerSeat = int | tuple[int, ...]
"""One number for every seat, or one for each."""


def _per_seat(default: PerSeat, label: Message, least: int, offer: Sequence[int]) -> PerSeat:
    def read(name: str, value: Any) -> PerSeat:
        if not isinstance(value, list | tuple):
            return read_whole(name, value, least, MAX_CHIPS)
        if not MIN_PLAYERS <= len(value) <= MAX_PLAYERS:
            problem = _("{name} must be one number, or one for each of 2 to 9 players, not {value}.")
            raise BadInput(problem(name=name, value=quoted(value)))
        return tuple(read_whole(name, each, least, MAX_CHIPS) for each in value)

    return custom(default, label, read, {chips: verbatim("{chips}", chips=chips) for chips in offer})


def _read_blinds(name: str, value: Any) -> tuple[int, int]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadInput(_("{name} must be two numbers, such as (5, 10), not {value}.", name=name, value=quoted(value)))
    small, big = read_whole(name, value[0], 0, MAX_CHIPS), read_whole(name, value[1], 1, MAX_CHIPS)
    if small > big:
        raise BadInput(_("{name} must give the small blind first, and then the big one.", name=name))
    return small, big


_BLINDS_OFFERED = {(small, 2 * small): f"{small}/{2 * small}" for small in (1, 5, 10, 25, 50)}


@dataclass(frozen=True, kw_only=True)
class Holdem(Game[State, Move, View]):
    id = "holdem"
    name = _("Hold'em")
    rules = refusals.RULES
    hidden = True

    players: int = seats(MIN_PLAYERS, MAX_PLAYERS)
    stacks: int | tuple[int, ...] = _per_seat(1000, _("Starting chips"), 1, (200, 500, 1000, 2000, 5000))
    blinds: tuple[int, int] = custom((5, 10), _("Starting blinds, in chips"), _read_blinds, _BLINDS_OFFERED)
    hands_per_level: int = whole(10, _("Hands before the blinds double"), 1, MAX_HANDS, (3, 5, 10, 20, 50))
    hands: int | None = whole_or_none(_("Number of hands"), 1, MAX_HANDS, (1, 5, 10, 20, 50), _("no limit"))
    antes: int | tuple[int, ...] = _per_seat(0, _("Ante (chips that everyone pays each hand)"), 0, (0, 1, 2, 5, 10))

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, value in (("stacks", self.stacks), ("antes", self.antes)):
            if isinstance(value, tuple) and len(value) != self.players:
                problem = _("{name} has {given} numbers, but there are {players} players.")
                raise BadInput(problem(name=name, given=len(value), players=self.players))

    @classmethod
    def create(cls, options: Mapping[str, Any], position: str | None = None) -> Self:
        """The game with these options. A number for each seat also says how many seats there are."""
        for value in (options.get("stacks"), options.get("antes")):
            if isinstance(value, list | tuple) and MIN_PLAYERS <= len(value) <= MAX_PLAYERS:
                options = {"players": len(value), **options}
        return super().create(options, position)

    def changed(self, name: str, value: Any) -> Self:
        """A copy with one option changed. With another number of seats, numbers for each seat become one for all."""
        if name != "players" or value == self.players:
            return super().changed(name, value)
        return replace(self, players=value, stacks=max(self.each(self.stacks)), antes=min(self.each(self.antes)))

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        return {"players": len(notation.split_position(position)[1])}

    def start(self) -> State:
        players = tuple(map(Player, self.each(self.stacks)))
        return dealer.with_blinds(State(players, self.players - 1, self.blinds, self.blinds[1]), self.each(self.antes))

    def read_position(self, text: str) -> State:
        state = notation.read_position(
            text, lambda hand, chips: dealer.doubled(self.blinds, (hand - 1) // self.hands_per_level, chips)
        )
        check_seats(len(state.players), self.players)
        begun = state.board or any(player.action or player.chips > player.stack for player in state.players)
        return state if begun else dealer.with_blinds(state, self.each(self.antes))

    def write_position(self, state: State) -> str:
        return notation.write_position(state)

    def read_moves(self, state: State, text: str) -> list[Move]:
        return [notation.read_move(text)]

    def seat(self, state: State) -> int:
        """The seat on turn. While cards are being dealt, the button stands for the dealer."""
        return state.button if state.turn is None else state.turn

    def candidates(self, state: State) -> list[Move]:
        return [FOLD, CHECK, CALL, Move(Kind.RAISE if state.level else Kind.BET, state.level + state.step), ALL_IN]

    def check(self, state: State, move: Move) -> None:
        seat = self.seat(state)
        player, level = state.players[seat], state.level
        most = player.stack + player.bet
        bettors = [other for other, each in enumerate(state.players) if each.bet == level]
        if move == CHECK and state.to_call(seat):
            raise refusals.CANNOT_CHECK.broken(*bettors, to_call=state.to_call(seat))
        if move == CALL and not state.to_call(seat):
            raise refusals.NOTHING_TO_CALL.broken(seat)
        if move.kind is Kind.BET and level:
            raise refusals.ALREADY_A_BET.broken(*bettors, level=level)
        if move.kind is Kind.RAISE and not level:
            raise refusals.NOTHING_TO_RAISE.broken(seat)
        raising = move.amount is not None or (move == ALL_IN and most > level)
        if raising and not state.open_to(seat):
            raise refusals.BETTING_NOT_REOPENED.broken(*bettors, added=level - player.bet, step=state.step)
        if move.amount is None:
            return
        if move.amount > most or most <= level:
            raise refusals.NOT_ENOUGH_CHIPS.broken(seat, most=most)
        if move.amount < min(level + state.step, most):
            rule = refusals.MINIMUM_RAISE if level else refusals.MINIMUM_BET
            raise rule.broken(*(bettors if level else [seat]), step=state.step, least=level + state.step)
        if not state.can_be_raised(seat):
            raise refusals.NOBODY_TO_RAISE.broken(*(other for other in state.contenders if other != seat))

    def apply(self, state: State, move: Move) -> State:
        seat = self.seat(state)
        player, level = state.players[seat], state.level
        if move == FOLD:
            return state.with_player(seat, player._replace(action=Action.FOLDED))
        total = move.amount or level
        # An all-in that nobody could answer comes to a call, since the rest would go straight back.
        if move == ALL_IN and state.can_be_raised(seat):
            total = player.stack + player.bet
        if total > level:
            action = Action.RAISED if level else Action.BET
            state = replace(state, step=max(state.step, total - level))
        else:
            action = Action.CALLED if state.to_call(seat) else Action.CHECKED
        return state.with_player(seat, player.betting(total, action))

    def chance(self, state: State) -> Deal | None:
        return dealer.next_deal(state)

    def resolve(self, state: State, outcome: str) -> State:
        if state.hand_over:
            state = dealer.next_hand(state, self.hands_per_level, self.each(self.antes))
        return dealer.dealt(state, tuple(outcome.split()))

    def scores(self, state: State) -> tuple[int, ...]:
        """Each seat's chips. Those that it has put in count as its own until the hand is over."""
        return settle(state).stacks if state.hand_over else tuple(player.chips for player in state.players)

    def winners(self, state: State) -> tuple[int, ...] | None:
        if not state.hand_over:
            return None
        stacks = self.scores(state)
        if max(stacks) < sum(stacks) and state.hand < (self.hands or MAX_HANDS):
            return None
        return tuple(seat for seat, stack in enumerate(stacks) if stack == max(stacks))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.hands_per_level, self.hands, self.winners(state))

    def starts_another_turn(self, previous: Move, state: State) -> bool:
        return True

    def pause(self, view: View) -> Pause:
        if view.result:
            return Pause.UNTIL_ASKED
        dealing = any(seat.contending and not seat.dealt for seat in view.seats)
        return Pause.NONE if dealing or view.turn is not None else Pause.BRIEF

    def is_out(self, view: View, seat: int) -> bool:
        return view.seats[seat].out or (view.result is not None and not view.seats[seat].stack)

    def narrate(self, before: View, move: Move | None, after: View, names: Sequence[Words]) -> Message | None:
        return narration.narrate(before, move, after, names)

    def each(self, chips: PerSeat) -> tuple[int, ...]:
        return chips if isinstance(chips, tuple) else (chips,) * self.players


GAME = Holdem
