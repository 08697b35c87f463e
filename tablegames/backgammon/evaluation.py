"""Judges boards and plays: by the network, by exact counts in a bear-off, and by looking one roll ahead."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablegames.backgammon import bearoff, network
from tablegames.backgammon.moves import ROLLS, Play, plays
from tablegames.backgammon.stakes import CONTACT_LIFE, RACE_LIFE, Chances, Stakes
from tablegames.backgammon.state import BAR, CHECKERS, HOME, OFF, Board, in_contact

TWO_ROLLS_OF_CHECKERS = 4
Counts = NDArray[np.int8]
"""Many boards, as (board, side, place)."""


class Judged(NamedTuple):
    """A play, and how things stand after it for the player who made it."""

    steps: Play
    board: Board
    chances: Chances
    value: float
    """Per stake, if nobody doubles again."""


def as_counts(boards: Sequence[Board]) -> Counts:
    return np.frombuffer(b"".join([bytes(mine + theirs) for mine, theirs in boards]), np.int8).reshape(-1, 2, BAR + 1)


def chances_of(counts: Counts) -> network.Floats:
    """The chances of the side that has just played on each board."""
    chances = network.estimate(counts)
    # Where the rules leave no doubt, they overrule the network.
    chances[counts[:, 1, OFF] > 0, 1:3] = 0
    chances[counts[:, 0, OFF] > 0, 3:5] = 0
    homes = counts[:, :, 1 : HOME + 1]
    if (racing_off := ~counts[:, :, HOME + 1 :].any(axis=(1, 2))).any():
        chances[racing_off, 0] = 1 - bearoff.bear_off_many(homes[racing_off, 1], homes[racing_off, 0]).clip(0, 1)
    for winner, columns in ((0, slice(1, 3)), (1, slice(3, 5))):
        if (won := counts[:, winner, OFF] == CHECKERS).any():
            loser = counts[won, 1 - winner]
            gammon = loser[:, OFF] == 0
            chances[won] = [1 - winner, 0, 0, 0, 0]
            chances[won, columns] = np.column_stack([gammon, gammon & loser[:, BAR - HOME :].any(axis=1)])
    for column, limit in ((1, chances[:, 0]), (2, chances[:, 1]), (3, 1 - chances[:, 0]), (4, chances[:, 3])):
        np.minimum(chances[:, column], limit, out=chances[:, column])
    return chances


def values_of(chances: network.Floats, stakes: Stakes) -> NDArray[np.float64]:
    """The value per stake of each row of chances, if nobody doubles again."""
    one, two, three, lose_two, lose_three = (stakes.per_stake(stakes.payoff(worth)) for worth in (1, 2, 3, -2, -3))
    values: NDArray[np.float64] = chances @ [one + 1, two - one, three - two, lose_two + 1, lose_three - lose_two] - 1
    return values


def first_impression(board: Board) -> Chances:
    """The mover's chances before the roll, with no look ahead."""
    return Chances(*chances_of(as_counts([(board[1], board[0])]))[0].tolist()).flipped()


def at_a_glance(board: Board, dice: tuple[int, ...], stakes: Stakes) -> list[Judged]:
    """Every play, best first, with no look ahead."""
    found = plays(board, dice)
    chances = chances_of(as_counts(list(found)))
    rows = zip(found.items(), chances.tolist(), values_of(chances, stakes).tolist(), strict=True)
    return best_first([Judged(steps, end, Chances(*row), value) for (end, steps), row, value in rows])


def best_first(choices: Sequence[Judged]) -> list[Judged]:
    """The plays by value. Where nothing is left to play for, the tidy one leads: checkers off, and then home."""

    def order(choice: Judged) -> tuple[float, int, int]:
        mine = choice.board[0]
        return -choice.value, -mine[OFF], sum(count * pips for pips, count in enumerate(mine[HOME:]))

    return sorted((choice._replace(value=round(choice.value, 4)) for choice in choices), key=order)


@lru_cache(maxsize=256)
def after_each_roll(board: Board, stakes: Stakes) -> tuple[Chances, ...]:
    """For each of `ROLLS`, the mover's chances after its best play."""
    ends = [plays(board, dice) for dice in ROLLS]
    chances = chances_of(as_counts([end for group in ends for end in group]))
    values = values_of(chances, stakes).tolist()
    rows = iter(range(len(values)))
    best = [max(islice(rows, len(group)), key=values.__getitem__) for group in ends]
    return tuple(Chances(*row) for row in chances[best].tolist())


def mean_of_rolls(values: Sequence[float]) -> float:
    return sum(ways * value for ways, value in zip(ROLLS.values(), values, strict=True)) / 36


def before_rolling(board: Board, stakes: Stakes) -> Chances:
    return Chances(*map(mean_of_rolls, zip(*after_each_roll(board, stakes), strict=True)))


def looked_into(choice: Judged, stakes: Stakes) -> Judged:
    """A play judged again, by the rival's best reply to each roll."""
    mine, theirs = choice.board
    if mine[OFF] == CHECKERS:
        return choice
    chances = before_rolling((theirs, mine), stakes.flipped()).flipped()
    return choice._replace(chances=chances, value=stakes.per_stake(stakes.played_out(chances)))


def cube_life(board: Board) -> float:
    """How much use is left in the cube. There is none when the next roll or two will settle the game."""
    if in_contact(board):
        return CONTACT_LIFE
    return 0.0 if min(side[OFF] for side in board) >= CHECKERS - TWO_ROLLS_OF_CHECKERS else RACE_LIFE


def value_of_rolling(board: Board, stakes: Stakes, judged_at: Stakes) -> float:
    """The mover's value with the cube in play, if the roll is made at `stakes`. Plays are chosen at `judged_at`."""
    rival, life = stakes.flipped(), cube_life(board)
    return -mean_of_rolls([rival.value_on_roll(each.flipped(), life) for each in after_each_roll(board, judged_at)])
