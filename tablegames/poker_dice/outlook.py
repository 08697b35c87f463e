"""What a hand is worth at the table. A round shared among several players is worth a part of a win to each.

Whoever throws last knows what there is to beat, so their chances are exact, and with two players so are the other's.
With more, a hand is judged as if each later player threw only to beat it. That is an estimate: they may face
a better hand by then, and will want to beat those who follow too.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import factorial
from statistics import fmean

from tablegames.poker_dice.hands import THROWS, Rank, rank_of
from tablegames.poker_dice.plan import HANDS, WAYS, Plan
from tablegames.poker_dice.rules import PokerDice
from tablegames.poker_dice.state import State

_SURVIVAL_SCALE = 2 * WAYS**THROWS


def plan_for(game: PokerDice, view: State) -> Plan:
    """The plan that gives the seat on turn its best share of the round."""
    leaders = game.leaders(view.hands)
    lead = game.rank(view.hands[leaders[0]].dice) if leaders else None
    return _plan(game.busto, game.wild_aces, lead, len(leaders), view.later)


def survival(game: PokerDice, dice: str) -> Fraction:
    """A hand's share of the round against one player who throws last to beat it."""
    return Fraction(_survivals(game.busto, game.wild_aces)[game.rank(dice)], _SURVIVAL_SCALE)


@lru_cache(maxsize=256)
def _plan(busto: bool, wild_aces: bool, lead: Rank | None, leaders: int, later: int) -> Plan:
    def worth(hand: str) -> int:
        rank = rank_of(hand, busto, wild_aces)
        share = leaders + 1 if lead is None or rank > lead else int(rank == lead)
        return share * int(_survivals(busto, wild_aces)[rank] ** later) if later else share

    return Plan(worth, (leaders + 1) * _SURVIVAL_SCALE**later)


@cache
def _survivals(busto: bool, wild_aces: bool) -> dict[Rank, int]:
    ranks = sorted({rank_of(hand, busto, wild_aces) for hand in HANDS})
    places = {rank: place for place, rank in enumerate(ranks)}
    height = {hand: places[rank_of(hand, busto, wild_aces)] for hand in HANDS}

    def beaten(place: int) -> Fraction:
        return Plan(lambda hand: (height[hand] > place) + (height[hand] >= place), 2).value("", THROWS)

    return {rank: int((1 - beaten(place)) * _SURVIVAL_SCALE) for rank, place in places.items()}


def round_shares(game: PokerDice, view: State, held: str, throws_left: int) -> list[float]:
    """Every seat's share of the round, if the seat on turn holds these dice and then plays its best."""
    plan, leaders = plan_for(game, view), game.leaders(view.hands)
    later = [view.seat_at(place) for place in range(len(view.hands) + 1, game.players)]
    shares = [0.0] * game.players
    shares[view.seat] = float(plan.value(held, throws_left))
    if leaders:
        lead = view.hands[leaders[0]].dice
        best, survives = game.rank(lead), float(survival(game, lead)) ** len(later) if later else 1.0
        for hand, chance in plan.endings(held, throws_left).items():
            if (rank := game.rank(hand)) <= best:
                for seat in map(view.seat_at, leaders):
                    shares[seat] += float(chance) * survives / (len(leaders) + (rank == best))
    rest = max(0.0, 1 - sum(shares))
    for seat in later:
        shares[seat] = rest / len(later)
    return shares


def later_shares(game: PokerDice, view: State) -> list[float]:
    """Every seat's average share of the rounds after this one, whoever starts each."""
    by_place = round_shares(game, game.start(), "", THROWS)
    firsts = [game.first_after(view.first, ahead + 1) for ahead in range(game.rounds - view.round)]
    return [fmean(by_place[(seat - first) % game.players] for first in firsts) for seat in range(game.players)]


def match_chance(scores: Sequence[int], seat: int, now: Sequence[float], usual: Sequence[float], rounds: int) -> float:
    """A seat's share of the match, from everyone's shares of this round and of the `rounds` that follow it.

    A shared round is treated as a lottery among those who share it, and the later rounds as all alike.
    """
    return sum(
        share
        * _finish(tuple(score + (each == winner) for each, score in enumerate(scores)), seat, tuple(usual), rounds)
        for winner, share in enumerate(now)
    )


@lru_cache(maxsize=1024)
def _finish(scores: tuple[int, ...], seat: int, shares: tuple[float, ...], rounds: int) -> float:
    """Sums the multinomial terms in which nobody ends above `seat`, one rival at a time."""
    total = 0.0
    for mine in range(rounds + 1):
        top = scores[seat] + mine
        terms = {(mine, 1): shares[seat] ** mine / factorial(mine)}  # by rounds given out, and players on top
        for rival in (each for each in range(len(scores)) if each != seat):
            following: dict[tuple[int, int], float] = defaultdict(float)
            for (given, level), term in terms.items():
                for won in range(min(rounds - given, top - scores[rival]) + 1):
                    key = given + won, level + (scores[rival] + won == top)
                    following[key] += term * shares[rival] ** won / factorial(won)
            terms = following
        total += sum(term / level for (given, level), term in terms.items() if given == rounds)
    return total * factorial(rounds)
