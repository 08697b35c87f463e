"""What happens between moves: the button, the blinds and the cards."""

from collections.abc import Sequence
from dataclasses import replace

from tablegames.core.chance import Deal
from tablegames.holdem.cards import DECK, HOLE_CARDS, Cards, read_cards, unseen
from tablegames.holdem.pots import gathered, settle
from tablegames.holdem.state import Action, Player, State

FLOP_CARDS = 3


def doubled(blinds: tuple[int, int], times: int, chips: int) -> tuple[int, int]:
    """The blinds some levels later. They stop rising once the big one covers all the chips in play."""
    small, big = blinds
    while times and big < chips:
        small, big, times = 2 * small, 2 * big, times - 1
    return small, big


def with_blinds(state: State, antes: Sequence[int], *, dead_antes: bool = False) -> State:
    """Post the antes and then the blinds. Antes that are dead, or not all alike, go whole to the main pot."""
    alike = len(set(antes)) == 1 and not dead_antes
    for seat, player in enumerate(state.players):
        if ante := min(antes[seat], player.stack):
            paid = player._replace(paid=ante) if alike else player._replace(ante=ante)
            state = state.with_player(seat, paid._replace(stack=player.stack - ante))
    for seat, blind in zip(state.blind_seats, state.blinds, strict=True):
        if blind and state.players[seat].stack:
            state = state.with_player(seat, state.players[seat].betting(blind, Action.BLIND))
    return state


def next_hand(state: State, hands_per_level: int, antes: Sequence[int]) -> State:
    stacks = settle(state).stacks
    seats = [seat for seat, stack in enumerate(stacks) if stack]
    # With two left it is the big blind that moves on, so that nobody posts it twice running.
    button = state.left_of(state.blind_seats[1], seats)[1] if len(seats) == 2 else state.left_of(state.button, seats)[0]
    blinds = doubled(state.blinds, int(state.hand % hands_per_level == 0), sum(stacks))
    return with_blinds(State(tuple(map(Player, stacks)), button, blinds, blinds[1], state.hand + 1), antes)


def next_deal(state: State) -> Deal | None:
    if state.turn is not None:
        return None
    if state.hand_over:
        return Deal(DECK, HOLE_CARDS, read_cards)
    count = HOLE_CARDS if state.undealt else 1 if state.board else FLOP_CARDS
    return Deal(unseen(state.board, *(player.cards for player in state.players)), count, read_cards)


def dealt(state: State, cards: Cards) -> State:
    """The state after some cards are dealt: to the first seat that lacks them, or else to the board."""
    if state.undealt:
        seat = state.undealt[0]
        return state.with_player(seat, state.players[seat]._replace(cards=cards))
    return replace(gathered(state), board=state.board + cards)
