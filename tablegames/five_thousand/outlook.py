"""Each player's chance to win, between turns.

A stored table gives it for two players, a goal of 5000, an opening of 750 and no last round. Otherwise it is estimated:

- Each pair of players is looked up by the points that they still need. Not having opened counts as needing more, and a
  race longer than the table is shrunk to fit it, with its odds stretched by the square root of the shrinking.
- With more players, the odds against a player are the sum of the odds against them in each pair.
- A last round counts only once it has begun. Each player still to throw then aims at the present top score.
"""

from functools import cache, lru_cache
from math import sqrt

from tablegames.five_thousand import table
from tablegames.five_thousand.plan import Plan, reaching
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, STEP
from tablegames.five_thousand.state import State

LONGEST_RACE = table.GOAL - STEP
LONGEST_CHASE = 8000
"""A longer way to go in one turn is judged as this one: both hang on five alike."""
TYPICAL_TURN, TYPICAL_OVERSHOOT = 330, 200
"""What a failed try at opening costs, and what a good one adds to its minimum. Fitted to solved short games."""


def chances(game: FiveThousand, scores: tuple[int, ...], seat: int) -> list[float]:
    """Every seat's chance to win, when `seat` is about to start a turn. Those who share a win split it."""
    if winners := game.winners(State(scores, seat)):
        return [(each in winners) / len(winners) for each in range(game.players)]
    if max(scores) >= game.goal:
        return _last_round(game, scores, seat)
    if _is_solved(game):
        chance = table.wins(game.big_sets, game.exact)[scores[seat] // STEP][scores[1 - seat] // STEP]
        return [chance, 1 - chance] if seat == 0 else [1 - chance, chance]
    order = [(seat + later) % game.players for later in range(game.players)]
    needs = [game.goal - score if score else _unopened_need(game) for score in scores]
    against = [0.0] * game.players
    for place, early in enumerate(order):
        for late in order[place + 1 :]:
            odds = _odds(game, needs[early], needs[late])
            against[early] += 1 / odds
            against[late] += odds
    weights = [1 / (1 + odds) for odds in against]
    return [weight / sum(weights) for weight in weights]


_is_solved = lru_cache(maxsize=32)(table.covers)


def _odds(game: FiveThousand, mover_needs: float, rival_needs: float) -> float:
    shrink = min(1.0, LONGEST_RACE / max(mover_needs, rival_needs))
    wins, chance = table.wins(game.big_sets, game.exact), 0.0
    for row, row_weight in _neighbours(mover_needs * shrink):
        for column, column_weight in _neighbours(rival_needs * shrink):
            chance += row_weight * column_weight * wins[row][column]
    return float((chance / (1 - chance)) ** (1 / sqrt(shrink)))


def _neighbours(need: float) -> tuple[tuple[int, float], tuple[int, float]]:
    """The two places in a table between which a need falls, each with its weight."""
    place = min(table.SIZE - 1, max(1, (table.GOAL - need) / STEP))
    below = min(int(place), table.SIZE - 2)
    return (below, below + 1 - place), (below + 1, place - below)


@lru_cache(maxsize=32)
def _unopened_need(game: FiveThousand) -> float:
    """The distance at which a player who has opened would be about as well off."""
    least = game.least_bank(0)
    waiting = TYPICAL_TURN * (1 / _chance_to_make(least, game.big_sets, False) - 1)
    return max(game.goal, waiting + max(0, game.goal - least - TYPICAL_OVERSHOOT))


def _last_round(game: FiveThousand, scores: tuple[int, ...], seat: int) -> list[float]:
    top = max(scores)
    shares = [(score == top) / scores.count(top) for score in scores]
    while scores[seat] < game.goal:
        need = max(top - scores[seat] + (0 if game.exact else STEP), game.least_bank(scores[seat]))
        # An exact goal can only be equalled, which is worth half.
        taken = _chance_to_make(need, game.big_sets, game.exact) / (2 if game.exact else 1)
        shares = [share * (1 - taken) for share in shares]
        shares[seat] = taken
        seat = (seat + 1) % game.players
    return shares


def _chance_to_make(points: int, big_sets: bool, exact: bool) -> float:
    """The best chance to make some points in a turn. Only those still missing matter, so one plan serves all."""
    head_start = max(0, LONGEST_CHASE - points) // STEP * STEP
    return _chase(big_sets, exact).best(head_start, DICE)


@cache
def _chase(big_sets: bool, exact: bool) -> Plan[float]:
    return reaching(LONGEST_CHASE, big_sets, exact, 1.0)
