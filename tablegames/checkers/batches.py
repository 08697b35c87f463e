"""Thousands of random games at once, with NumPy. Capturing is compulsory. A test holds the moves to `moves.turns`."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tablegames.checkers.odds import Playout, playout
from tablegames.checkers.state import ALL, FAR_ROW, Position

Bits = NDArray[np.int64]
Positions = NDArray[np.int64]
"""A column for each game, with the mover's pieces, the rival's and the kings. The same seat is to move in all."""
Shares = NDArray[np.float64]

# The four diagonal ways, as shifts. Black's men go the first two, and White's the others.
UP, DOWN = np.array([4, 5, 0, 0]), np.array([0, 0, 4, 5])
MEN_GO = (np.where(UP, ALL, 0)[:, None], np.where(DOWN, ALL, 0)[:, None])
STRAGGLERS = 50
"""So few games are quicker to finish one by one."""


def playouts(rng: Random, starts: Sequence[Position]) -> list[Playout]:
    """An `odds.playout` from each start, in their order. They must all have the same seat to move."""
    (seat,) = {start[3] for start in starts}
    generator = np.random.default_rng(rng.getrandbits(64))
    games, positions = np.arange(len(starts)), np.array(starts, dtype=np.int64).T[:3]
    ended: dict[int, Playout] = {}
    moves = 0
    while len(games) > STRAGGLERS:
        moved, reached = after_moves(positions, seat, generator.random(len(games)))
        for game, last in _listed(np.delete(games, moved), np.delete(positions, moved, axis=1), seat):
            ended[game] = Playout(1 - seat, moves, last)
        games, positions, seat, moves = games[moved], reached, 1 - seat, moves + 1
    for game, position in _listed(games, positions, seat):
        rest = playout(rng, position)
        ended[game] = rest._replace(moves=moves + rest.moves)
    return [ended[game] for game in range(len(starts))]


def after_moves(positions: Positions, seat: int, shares: Shares) -> tuple[Bits, Positions]:
    """The columns that have a move, and what it leaves. A share, from 0 to 1, picks among a column's whole moves."""
    steps, jumps = _landings(positions, positions[0], seat)
    captures = jumps.any(axis=0)
    jumping, stepping = np.flatnonzero(captures), np.flatnonzero(steps.any(axis=0) & ~captures)
    jumped = _after_captures(positions.take(jumping, 1), jumps.take(jumping, 1), seat, shares[jumping])
    stepped = _after_steps(positions.take(stepping, 1), steps.take(stepping, 1), seat, shares[stepping])
    return np.concatenate([jumping, stepping]), np.hstack([jumped, stepped])[[1, 0, 2]]


def _listed(games: Bits, positions: Positions, seat: int) -> list[tuple[int, Position]]:
    columns = zip(games.tolist(), *positions.tolist(), strict=True)
    return [(game, (mine, theirs, kings, seat)) for game, mine, theirs, kings in columns]


def _landings(positions: Positions, movers: Bits, seat: int) -> tuple[Bits, Bits]:
    """Where the movers can land by a step, and by a jump, with a row for each way."""
    mine, theirs, kings = positions
    empty, up, down = ALL ^ mine ^ theirs, UP[:, None], DOWN[:, None]
    beside = (movers & (kings | MEN_GO[seat])) << up >> down
    return beside & empty, (beside & theirs) << up >> down & empty


def _behind(bits: Bits, ways: Bits) -> Bits:
    behind: Bits = bits >> UP[ways] << DOWN[ways]
    return behind


def _after_hops(positions: Positions, seat: int, start: Bits, end: Bits, taken: Bits | int) -> Positions:
    mine, theirs, kings = positions
    crowned = end & np.where(kings & start, ALL, FAR_ROW[seat])
    return np.array([mine ^ start ^ end, theirs ^ taken, kings & ~(start | taken) | crowned])


def _after_steps(positions: Positions, steps: Bits, seat: int, shares: Shares) -> Positions:
    counts = np.bitwise_count(steps)
    skipped = (shares * counts.sum(axis=0)).astype(np.uint8)
    ways, ends = np.zeros(len(shares), dtype=np.int64), steps[0]
    for way in (1, 2, 3):
        count = np.bitwise_count(ends)
        later = skipped >= count
        ways, ends, skipped = ways + later, np.where(later, steps[way], ends), skipped - count * later
    for done in range(skipped.max(initial=0)):
        ends = ends & ends - (skipped > done)
    end = ends & -ends
    return _after_hops(positions, seat, _behind(end, ways), end, 0)


def _after_captures(positions: Positions, jumps: Bits, seat: int, shares: Shares) -> Positions:
    """Follow every chain of jumps to its end, and then pick one chain for each game."""
    games = np.arange(len(shares))
    whose, ends = [games[:0]], [positions[:, :0]]
    while len(games):
        ways, columns, end = _each_bit(jumps)
        taken = _behind(end, ways)
        start, before = _behind(taken, ways), positions.take(columns, 1)
        games, positions = games[columns], _after_hops(before, seat, start, end, taken)
        just_crowned = np.where(before[2] & start, 0, FAR_ROW[seat])
        _steps, jumps = _landings(positions, end & ~just_crowned, seat)
        going_on = jumps.any(axis=0)
        whose.append(games[~going_on])
        ends.append(positions.compress(~going_on, 1))
        games, positions, jumps = games[going_on], positions.compress(going_on, 1), jumps.compress(going_on, 1)
    owners = np.concatenate(whose)
    counts = np.bincount(owners)
    picked = counts.cumsum() - counts + (shares * counts).astype(np.int64)
    reached: Positions = np.hstack(ends).take(owners.argsort(kind="stable")[picked], 1)
    return reached


def _each_bit(table: Bits) -> tuple[Bits, Bits, Bits]:
    """The row, the column and the value of every bit that is set, of which there must be one."""
    rows, columns = np.nonzero(table)
    left, found = table[rows, columns], []
    while len(left):
        found.append((rows, columns, left & -left))
        more = np.flatnonzero(left := left & left - 1)
        rows, columns, left = rows[more], columns[more], left[more]
    rows, columns, bits = map(np.concatenate, zip(*found, strict=True))
    return rows, columns, bits
