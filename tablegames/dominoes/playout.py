"""Whole hands played quickly, for the odds and the coach. A hand is an integer with a bit for each tile.

Heavier tiles have higher bits, so the heaviest of several is the `bit_length` of their sum. A test holds these
hands to the results of the rules proper.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tablegames.dominoes.state import NUMBERS, TILES, Tile, hand_size, hand_winners, penalties, showing

BIT = {tile: 1 << index for index, tile in enumerate(TILES)}
_LEAD_ORDER = sorted(TILES, key=lambda tile: tile.lead_rank, reverse=True)


def mask(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def tiles_in(hand: int) -> list[Tile]:
    return [tile for tile, bit in BIT.items() if hand & bit]


WITH = [mask(showing([number])) for number in NUMBERS]
_PIPS = [tile.pips for tile in TILES]

Policy = Callable[[int], int]
"""Takes the tiles that fit, and gives the `bit_length` of the one to lay."""
heaviest: Policy = int.bit_length


def lightest(fitting: int) -> int:
    return (fitting & -fitting).bit_length()


def at_random(rng: Random) -> Policy:
    def pick(fitting: int) -> int:
        for _skipped in range(int(rng.random() * fitting.bit_count())):
            fitting &= fitting - 1
        return lightest(fitting)

    return pick


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    pips: tuple[int, ...]
    """The penalty points that each seat writes down."""
    hands: Sequence[int] = ()
    """What each seat was left with, where the hand was played out here."""

    def share(self, seat: int) -> float:
        """1 for a win, 0 for a loss, and a part of 1 for a shared hand."""
        return (seat in self.winners) / len(self.winners)


def _pips(hand: int) -> int:
    total = 0
    while hand:
        index = hand.bit_length() - 1
        total += _PIPS[index]
        hand ^= 1 << index
    return total


def _counted(hands: Sequence[int], partners: bool = False) -> Outcome:
    counts = tuple(map(_pips, hands))
    winners = hand_winners(counts, None if all(hands) else hands.index(0), partners)
    return Outcome(winners, penalties(counts, winners, partners), hands)


def play_out(
    hands: list[int],
    stock: list[int],
    ends: Sequence[int],
    seat: int,
    policies: Sequence[Policy],
    draw_on: bool,
    partners: bool = False,
) -> Outcome:
    """Finish a hand, using up `hands` and `stock` (from its end). A tile that fits both ends covers the higher."""
    low, high = sorted(ends)
    players, passes = len(hands), 0
    while hands[seat - 1] and passes < players:
        wanted = WITH[low] | WITH[high]
        fitting = hands[seat] & wanted
        passes = 0 if fitting or stock else passes + 1
        while not fitting and stock:
            hands[seat] |= stock.pop()
            fitting = hands[seat] & wanted
            if not draw_on:
                break
        if fitting:
            index = policies[seat](fitting) - 1
            bit = 1 << index
            hands[seat] ^= bit
            if bit & WITH[high]:
                high = _PIPS[index] - high
            else:
                low = _PIPS[index] - low
            if low > high:
                low, high = high, low
        seat = (seat + 1) % players
    return _counted(hands, partners)


def deal_and_play(
    rng: Random, policies: Sequence[Policy], draw_on: bool = False, partners: bool = False
) -> tuple[int, Outcome]:
    """A fresh hand, with a policy for each seat: who led, and how it ended."""
    players, size = len(policies), hand_size(len(policies), partners)
    tiles = sorted(BIT.values(), key=lambda _bit: rng.random())
    hands = [sum(tiles[seat * size : (seat + 1) * size]) for seat in range(players)]
    dealt = sum(hands)
    lead = next(tile for tile in _LEAD_ORDER if BIT[tile] & dealt)
    leader = next(seat for seat, hand in enumerate(hands) if hand & BIT[lead])
    hands[leader] ^= BIT[lead]
    return leader, play_out(hands, tiles[players * size :], lead, (leader + 1) % players, policies, draw_on, partners)


@lru_cache(maxsize=100_000)
def best_share(mover: int, rival: int, left: int, right: int) -> float:
    """The mover's share of a two-player hand with no stock, when both play perfectly."""
    if not rival or not (mover | rival) & (WITH[left] | WITH[right]):
        return _counted([mover, rival]).share(0)
    if not mover & (WITH[left] | WITH[right]):
        return 1 - best_share(rival, mover, left, right)
    best = 0.0
    for covered, kept in ((left, right), (right, left)):
        fitting = mover & WITH[covered]
        while fitting and best < 1:
            index = fitting.bit_length() - 1
            fitting ^= 1 << index
            best = max(best, 1 - best_share(rival, mover ^ 1 << index, *sorted((kept, _PIPS[index] - covered))))
    return best
