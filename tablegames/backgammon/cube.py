"""Weighs a cube decision: one roll ahead if it is clear, and by playing the game on if it is close.

A checker play needs only the order of its boards, but the cube needs the chances themselves, and the network is often
several percent out on one board. Games played on from there spread over many boards, whose errors mostly cancel.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import exp
from typing import NamedTuple

import numpy as np

from tablegames.backgammon.evaluation import (
    as_counts,
    before_rolling,
    cube_life,
    mean_of_rolls,
    value_of_rolling,
    values_of,
)
from tablegames.backgammon.moves import ROLLS
from tablegames.backgammon.playouts import Turns, best_turns
from tablegames.backgammon.stakes import Chances, Stakes
from tablegames.backgammon.state import Board, in_contact

DOUBT = 0.45
"""How far the logarithm of the odds of winning may be out after one roll: about 9 games in 100, near a double."""
TRIFLE = 0.01
"""A loss, per stake, that is not worth a deeper look."""
GAMES = 16 * 36
MOST_BOARDS, MOST_TURNS = 150_000, 30
"""The games stop when the network has judged this many boards, which takes about 16 turns; or after this many."""

_EACH_ROLL = np.arange(len(ROLLS))
_THROWS = _EACH_ROLL.repeat(list(ROLLS.values()))
_PAIRS_OF_THROWS = (_THROWS[:, None] * len(ROLLS) + _THROWS).ravel()


class Outlook(NamedTuple):
    """The chances of the player on roll, and the values per stake of rolling and of doubling."""

    chances: Chances
    rolling: float
    taken: float
    """The value of a double that is taken."""


def quick_look(board: Board, stakes: Stakes) -> Outlook:
    values = (stakes.per_stake(value_of_rolling(board, each, stakes)) for each in (stakes, stakes.doubled()))
    return Outlook(before_rolling(board, stakes), *values)


@lru_cache(maxsize=256)
def weigh(board: Board, stakes: Stakes) -> Outlook:
    """Look deeper until the double and its answer are both clear. The doubt shrinks as the work is spent."""
    life = cube_life(board)
    for outlook, spent in _ever_deeper(board, stakes):
        if _is_clear(outlook, stakes, life, DOUBT * (1 - spent)):
            break
    return outlook


def _ever_deeper(board: Board, stakes: Stakes) -> Iterator[tuple[Outlook, float]]:
    """Outlooks from ever deeper looks, each with the share of the work that is spent."""
    yield quick_look(board, stakes), 0.0
    first = best_turns(as_counts([board]).repeat(len(ROLLS), axis=0), _EACH_ROLL, stakes)
    second = best_turns(
        first.boards[:, ::-1].repeat(len(ROLLS), axis=0), np.tile(_EACH_ROLL, len(ROLLS)), stakes.flipped()
    )
    outlook = _two_rolls_ahead(second, stakes)
    yield outlook, 0.0
    # The network knows races well, and bear-offs are counted exactly.
    if in_contact(board):
        for chances, spent in _played_on(second, stakes):
            yield _revised(outlook, chances, stakes, cube_life(board)), spent


def _two_rolls_ahead(replies: Turns, stakes: Stakes) -> Outlook:
    """The outlook by the best reply to each pair of rolls. The rival may double after one, the player after both."""
    leaves = [
        (Chances(*chances).flipped(), cube_life((tuple(mine), tuple(theirs))))
        for chances, (theirs, mine) in zip(replies.chances.tolist(), replies.boards.tolist(), strict=True)
    ]

    def rival_rolls(rival: Stakes, start: int) -> float:
        player = rival.flipped()
        return -mean_of_rolls([player.value_on_roll(*leaf) for leaf in leaves[start : start + len(ROLLS)]])

    def rival_on_roll(rival: Stakes, start: int) -> float:
        rolling = rival_rolls(rival, start)
        if not rival.can_gain_by_doubling or rolling >= rival.payoff(1):
            return rolling
        return max(rolling, min(rival.payoff(1), rival_rolls(rival.doubled(), start)))

    values = (
        -mean_of_rolls([rival_on_roll(each.flipped(), start) for start in range(0, len(leaves), len(ROLLS))])
        for each in (stakes, stakes.doubled())
    )
    chances = Chances(*replies.chances[_PAIRS_OF_THROWS].mean(axis=0, dtype=float).tolist()).flipped()
    return Outlook(chances, *map(stakes.per_stake, values))


def _played_on(replies: Turns, stakes: Stakes) -> Iterator[tuple[Chances, float]]:
    """The player's chances in `GAMES` games that go on from the replies, turn by turn, with the share of work spent.

    Luck is spread evenly: the games are ranked by how they stand, and each 36 neighbours get the 36 throws. The dice
    are always the same, and so is the advice.
    """
    rng, mover = np.random.default_rng(0), stakes.flipped()
    ranked = _PAIRS_OF_THROWS[np.argsort(values_of(replies.chances, mover)[_PAIRS_OF_THROWS], kind="stable")]
    picked = ranked[(2 * np.arange(GAMES) + 1) * len(ranked) // (2 * GAMES)]
    boards, chances, work = replies.boards[picked], replies.chances[picked], replies.work
    earlier = Chances(*chances.mean(axis=0, dtype=float).tolist()).flipped()
    for turn in range(MOST_TURNS):
        rolls = np.empty(GAMES, np.intp)
        throws = rng.permuted(np.tile(_THROWS, (GAMES // len(_THROWS), 1)), axis=1)
        rolls[np.argsort(values_of(chances, mover), kind="stable")] = throws.ravel()
        mover = mover.flipped()
        boards, chances, judged = best_turns(boards[:, ::-1], rolls, mover)
        work += judged
        mean = Chances(*chances.mean(axis=0, dtype=float).tolist())
        latest = mean.flipped() if turn % 2 else mean
        # The network leans towards one side or the other by whose turn it is, so two turns are averaged.
        yield Chances(*((one + two) / 2 for one, two in zip(earlier, latest, strict=True))), min(1, work / MOST_BOARDS)
        if work >= MOST_BOARDS:
            return
        earlier = latest


def _revised(outlook: Outlook, chances: Chances, stakes: Stakes, life: float) -> Outlook:
    """The outlook with other chances. Each value moves by as much as the cube's model says that they matter."""
    rolling, taken = (
        stakes.per_stake(each.value(chances, life)) - stakes.per_stake(each.value(outlook.chances, life))
        for each in (stakes, stakes.doubled())
    )
    return Outlook(chances, outlook.rolling + rolling, outlook.taken + taken)


def _is_clear(outlook: Outlook, stakes: Stakes, life: float, doubt: float) -> bool:
    """Whether the same double and answer would do if the odds of winning were out by `doubt`, either way."""
    doubles, drops = min(1, outlook.taken) > outlook.rolling, outlook.taken > 1
    for factor in (exp(-doubt), exp(doubt)):
        _chances, rolling, taken = _revised(outlook, _with_odds_times(outlook.chances, factor), stakes, life)
        gain = min(1, taken) - rolling
        if max(-gain if doubles else gain, 1 - taken if drops else taken - 1) > TRIFLE:
            return False
    return True


def _with_odds_times(chances: Chances, factor: float) -> Chances:
    """The chances with the odds of winning multiplied. Gammons keep their share of each side's wins."""
    total = factor * chances.win + 1 - chances.win
    return Chances(*(factor * each / total for each in chances[:3]), *(each / total for each in chances[3:]))
