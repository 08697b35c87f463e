"""Random games played many at once, against those of the one move generator."""

from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from tablegames.checkers import batches, odds
from tablegames.checkers.explorations.random_play import PlayoutsLie
from tablegames.checkers.moves import turns
from tablegames.checkers.state import BIT, BLACK, FAR_ROW, START, WHITE


def scattered(rng, seat):
    """Pieces anywhere, many of them kings, so that chains of jumps often branch."""
    bits = rng.sample(list(BIT.values()), rng.randint(1, 20))
    split = rng.randint(0, len(bits) // 2)
    mine, theirs = sum(bits[:split]), sum(bits[split:])
    kings = sum(bit for bit in bits if rng.random() < 0.4) | mine & FAR_ROW[seat] | theirs & FAR_ROW[1 - seat]
    return mine, theirs, kings, seat


@pytest.mark.parametrize("seat", [BLACK, WHITE])
def test_every_whole_move_is_picked_by_an_equal_part_of_the_shares(seat):
    rng = Random(seat)
    legal = {position: turns(position, True) for position in (scattered(rng, seat) for _ in range(3000))}
    parts = {position: len(moves) or 1 for position, moves in legal.items()}
    asked = [(position, (part + 0.5) / count) for position, count in parts.items() for part in range(count)]
    positions, shares = zip(*asked, strict=True)
    moved, reached = batches.after_moves(np.array(positions).T[:3], seat, np.array(shares))
    found = [(positions[column], (*end, 1 - seat)) for column, end in zip(moved, reached.T.tolist(), strict=True)]
    assert sorted(found) == sorted((position, end) for position, moves in legal.items() for _path, end in moves)
    assert sum(len({path[0] for path, _end in moves}) < len(moves) for moves in legal.values()) > 20
    assert sum(not moves for moves in legal.values()) > 20


def test_each_game_ends_with_its_loser_unable_to_move():
    stuck = (BIT[29], BIT[1], BIT[1], BLACK)
    games = batches.playouts(Random(0), [START, stuck] * 300)
    assert set(games[1::2]) == {odds.Playout(WHITE, 0, stuck)}
    for winner, moves, last in games[::2]:
        assert not turns(last, True)
        assert last[3] == moves % 2 == 1 - winner


@pytest.mark.parametrize("start", [START, PlayoutsLie.MOVES["16-19"]])
def test_games_in_a_batch_are_as_long_and_as_often_won_as_single_ones(start):
    rng, count = Random(1), 800
    many, single = batches.playouts(rng, [start] * count), [odds.playout(rng, start) for _ in range(count)]
    for field in ("winner", "moves"):
        gaps = [getattr(one, field) - getattr(other, field) for one, other in zip(many, single, strict=True)]
        assert abs(fmean(gaps)) < 4 * stdev(gaps) / count**0.5
