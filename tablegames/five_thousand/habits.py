"""Simple strategies that a learner can state, and how they fare over a turn and over a game."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, zip_longest
from math import ceil, exp, lgamma, log
from random import Random
from typing import Any, NamedTuple

from tablegames.core.errors import BadInput
from tablegames.core.odds import Z_95, Work, cached_work, in_turn
from tablegames.core.options import Configurable, read_whole, whole
from tablegames.core.text import Catalog
from tablegames.five_thousand.odds import JACKPOT, Policy, cups
from tablegames.five_thousand.plan import N
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, FACES, STEP, Offer, offers

_ = Catalog("tablegames.five_thousand")
BUST, WON = 0, -1
"""Two results of a turn; any other is the points banked. `WON` is five 1s."""
MAX_STREAK = 6
MAX_TARGET = 3000
NEGLIGIBLE = 1e-12
Z_POWER_80 = 0.841621


@dataclass(frozen=True, kw_only=True)
class Habit(Configurable):
    """Set aside the most points on offer, and bank from `target` on, or as soon as that wins the game.

    With `throw_on` dice or more in hand, throw whatever the total is, up to 3000. The default of 6 means never.
    """

    target: int = whole(300, _("Bank from this many points"), STEP, MAX_TARGET, range(STEP, 2001, STEP), "slider")
    throw_on: int = whole(DICE + 1, _("But always throw this many dice or more"), 1, DICE + 1)

    def banks(self, game: FiveThousand, banked: int, points: int, dice: int) -> bool:
        return points >= self.banks_from(game, banked, dice)

    def banks_from(self, game: FiveThousand, banked: int, dice: int) -> int:
        """The least turn total that it banks, with this score and these dice to throw."""
        wanted = self.target if dice < self.throw_on else MAX_TARGET
        return max(game.least_bank(banked), min(wanted, game.goal - banked))


class _Limits(NamedTuple):
    """All that decides how a habit plays one turn. Most scores have the same, and so share their calculations."""

    banks_from: tuple[int, ...]
    """By the number of dice to throw."""
    room: int | None
    big_sets: bool

    @classmethod
    def of(cls, habit: Habit, game: FiveThousand, banked: int) -> "_Limits":
        totals = tuple(habit.banks_from(game, banked, dice) for dice in range(DICE + 1))
        return cls(totals, game.room(banked), game.big_sets)

    def after(self, points: int, offer: Offer) -> tuple[int, int]:
        """The total after a throw and the dice to throw next, which are none once the turn is over."""
        for gain, left in offer:
            if self.room is None or points + gain <= self.room:
                return points + gain, 0 if points + gain >= self.banks_from[left] else left
        return BUST, 0


def turn_results(habit: Habit, banked: int | None = None, **options: Any) -> dict[int, Fraction]:
    """The exact chance of each result of a turn. With no `banked` score, the player has opened and has no goal."""
    return dict(_exact_results(_Limits.of(habit, *_setting(banked, options))))


def turn_mean(habit: Habit, **options: Any) -> Fraction:
    """The mean points of a turn, for a player who has opened and has no goal. Five 1s count as a turn of 5000."""
    results = turn_results(habit, **options)
    return sum((chance * (JACKPOT if result == WON else result) for result, chance in results.items()), Fraction(0))


def turn_trial(habit: Habit, banked: int | None = None, **options: Any) -> Callable[[Random], int]:
    """The result of one turn, as `turn_results` counts them."""
    game, score = _setting(banked, options)
    turn = _player(habit, game)
    return lambda rng: turn(rng, score)


def bust_after_busts(habit: Habit, streak: int, **options: Any) -> Fraction:
    """The chance that a turn busts, given that the `streak` turns before it did: one run's chance over the other's."""
    bust = turn_results(habit, **options)[BUST]
    streak = read_whole("streak", streak, 0, MAX_STREAK)
    return bust ** (streak + 1) / bust**streak


def turns_to_finish(habit: Habit, **options: Any) -> Work[list[float]]:
    """The chance to reach the goal in turn 1, in turn 2, and so on, until less than 10⁻¹² is left."""
    return list((yield from _turns_to_finish(habit, _race(options))))


@cached_work
def _turns_to_finish(habit: Habit, game: FiveThousand) -> Work[list[float]]:
    @cache
    def scores_after(banked: int) -> list[tuple[int, float]]:
        results = _float_results(_Limits.of(habit, game, banked)).items()
        return [(game.goal if result == WON else min(game.goal, banked + result), share) for result, share in results]

    playing, finished = {0: 1.0}, list[float]()
    while (remaining := sum(playing.values())) > NEGLIGIBLE:
        following: dict[int, float] = defaultdict(float)
        for banked, chance in playing.items():
            for score, share in scores_after(banked):
                following[score] += chance * share
            yield max(0.0, 1 - remaining)
        finished.append(following.pop(game.goal, 0.0))
        playing = following
    return finished


def duel(first: Habit, second: Habit, **options: Any) -> Work[float]:
    """The chance that `first` beats `second` when a coin decides who starts. Calculated to 11 places, not simulated."""
    mine, theirs = yield from in_turn(turns_to_finish(habit, **options) for habit in (first, second))
    wins, rival_playing = 0.0, 1.0
    for my_chance, their_chance in zip_longest(mine, theirs, fillvalue=0.0):
        # Of two who need the same number of turns, whoever started wins.
        wins += my_chance * (rival_playing - their_chance / 2)
        rival_playing -= their_chance
    return wins


class Duel(NamedTuple):
    winner: int
    scores: tuple[int, ...]
    five_ones: bool


def duel_games(first: Habit, second: Habit, **options: Any) -> Callable[[Random], Duel]:
    """Plays one game, in which `first` has seat 0 and a coin decides who starts."""
    game = _race(options)
    turns = _player(first, game), _player(second, game)

    def play(rng: Random) -> Duel:
        scores, seat = [0, 0], rng.randrange(2)
        while (result := turns[seat](rng, scores[seat])) != WON:
            scores[seat] += result
            if scores[seat] >= game.goal:
                break
            seat = 1 - seat
        return Duel(seat, tuple(scores), result == WON)

    return play


def habit_policy(habit: Habit, **options: Any) -> Policy:
    """How a habit plays for someone who has opened and has no goal."""
    return _Limits.of(habit, *_setting(None, options)).after


def games_to_tell(chance: float) -> int | None:
    """About how many games show, 4 times in 5, a 95% interval that leaves out one half. None if the two are even.

    >>> games_to_tell(0.55)
    783
    """
    if not 0 <= chance <= 1:
        raise BadInput(_("A chance must be from 0 to 1, not {chance}.", chance=chance))
    edge = abs(chance - 0.5)
    return ceil(((Z_95 / 2 + Z_POWER_80 * (chance * (1 - chance)) ** 0.5) / edge) ** 2) if edge > 1e-9 else None


def usual_wins(chance: float, games: int) -> tuple[float, float]:
    """The lowest and highest share of wins, leaving out the unluckiest and the luckiest 2.5% of samples.

    >>> usual_wins(0.5, 100)
    (0.4, 0.6)
    """

    def exactly(wins: int) -> float:
        ways = lgamma(games + 1) - lgamma(wins + 1) - lgamma(games - wins + 1)
        return exp(ways + wins * log(chance) + (games - wins) * log(1 - chance))

    if chance in (0, 1):
        return chance, chance
    at_most = list(accumulate(map(exactly, range(games + 1))))
    return bisect_left(at_most, 0.025) / games, bisect_left(at_most, 0.975) / games


def _setting(banked: int | None, options: Mapping[str, Any]) -> tuple[FiveThousand, int]:
    game = FiveThousand.create(options)
    if banked is None:
        return FiveThousand(big_sets=game.big_sets, opening=0), 0
    if read_whole("banked", banked, 0, game.goal - 1) % STEP:
        raise BadInput(_("points must be a multiple of 50, not {points}.", points=banked))
    return game, banked


def _race(options: Mapping[str, Any]) -> FiveThousand:
    game = FiveThousand.create(options)
    if game.last_round or game.players != 2:
        raise BadInput(
            _("A habit ignores its rival's score, so habits are compared for two players with no last round.")
        )
    return game


@lru_cache(maxsize=64)
def _exact_results(limits: _Limits) -> Mapping[int, Fraction]:
    return _results(limits, Fraction(1))


@lru_cache(maxsize=512)
def _float_results(limits: _Limits) -> Mapping[int, float]:
    return _results(limits, 1.0)


def _results(limits: _Limits, certain: N) -> dict[int, N]:
    chances: dict[tuple[int, int], N] = defaultdict(lambda: certain * 0, {(0, DICE): certain})
    while throwing := [moment for moment in chances if moment[1]]:
        points, dice = min(throwing)
        each = chances.pop((points, dice)) / len(FACES) ** dice
        for offer, ways in offers(dice, limits.big_sets).items():
            chances[limits.after(points, offer)] += each * ways
        if dice == DICE:
            chances[WON, 0] += each
    return {result: chance for (result, _dice), chance in sorted(chances.items())}


def _player(habit: Habit, game: FiveThousand) -> Callable[[Random, int], int]:
    cup = cups(game.big_sets)
    limits = cache(lambda banked: _Limits.of(habit, game, banked))

    def turn(rng: Random, banked: int) -> int:
        points, dice, after = 0, DICE, limits(banked).after
        while dice:
            throws = cup[dice]
            offer = throws[int(rng.random() * len(throws))]
            if offer is None:
                return WON
            points, dice = after(points, offer)
        return points

    return turn
