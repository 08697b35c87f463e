"""Checkers has no dice: the chance here is in players who move at random, and in sampling their games."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from random import Random
from typing import Any, NamedTuple

from tablegames.checkers.moves import after, can_jump, random_step, steps, turns
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BIT, BLACK, HOME, START, WHITE, Position
from tablegames.core.odds import Estimate, Work, finish
from tablegames.core.options import read_whole

MAX_DEPTH = 10
MOST_HELD = 100_000
"""How many positions of one depth `tree_sizes` holds before it follows them to the end."""
_MEN = [[bit for bit in BIT.values() if bit & home] for home in HOME]


def perft(depth: int, position: str | None = None, **options: Any) -> int:
    """The number of move sequences of a length. A multiple jump is one move, and draws are not looked for.

    >>> perft(3), perft(3, must_capture=False)
    (302, 379)
    """
    game = Checkers.create(options, position)
    depth = read_whole("depth", depth, 0, MAX_DEPTH)
    state = game.start() if position is None else game.read_position(position)
    if state.jumping and depth:
        ends = [end for _path, end in turns(state.position, game.must_capture, state.jumping)]
        return sum(finish(tree_sizes(depth - 1, game.must_capture, end))[-1] for end in ends)
    return finish(tree_sizes(depth, game.must_capture, state.position))[-1]


def tree_sizes(depth: int, must_capture: bool = True, start: Position = START) -> Work[list[int]]:
    """`perft` for every length from 0 to `depth`. Sequences that reach the same position are carried on together."""
    sizes = [1] + [0] * depth

    def count_last_moves(ways: dict[Position, int], begun: float, ends: float) -> Work[None]:
        for done, (position, count) in enumerate(ways.items()):
            sizes[depth] += count * len(turns(position, must_capture) if can_jump(position) else steps(position))
            if done % 500 == 0:
                yield begun + (ends - begun) * done / len(ways)

    def follow(ways: dict[Position, int], level: int, begun: float, ends: float) -> Work[None]:
        """Count the sequences from these positions, which are the share of the work from `begun` to `ends`."""
        if level == depth:
            yield from count_last_moves(ways, begun, ends)
            return
        reached: dict[Position, int] = {}
        progress = begun
        for done, (position, count) in enumerate(ways.items(), start=1):
            for _path, end in turns(position, must_capture):
                reached[end] = reached.get(end, 0) + count
            if len(reached) >= MOST_HELD or done == len(ways):
                sizes[level] += sum(reached.values())
                so_far = begun + (ends - begun) * done / len(ways)
                yield from follow(reached, level + 1, progress, so_far)
                reached, progress = {}, so_far
            elif done % 500 == 0:
                yield progress

    if depth:
        yield from follow({start: 1}, 1, 0.0, 1.0)
    return sizes


class Playout(NamedTuple):
    winner: int
    moves: int
    last: Position


def playout(rng: Random, position: Position = START, must_capture: bool = True) -> Playout:
    """A game with no draw rule, in which each side picks any of its whole moves with equal chance."""
    moves, random = 0, rng.random
    while True:
        if can_jump(position):
            ends = turns(position, must_capture)
            position = ends[int(random() * len(ends))][1]
        elif step := random_step(position, random):
            position = after(position, step)[0]
        else:
            return Playout(1 - position[3], moves, position)
        moves += 1


@lru_cache(maxsize=100_000)
def forced_result(position: Position, depth: int) -> int:
    """1 if the mover can force a win within `depth` moves, -1 if the rival can, and otherwise 0."""
    ends = turns(position, True)
    if not ends:
        return -1
    best = -1 if depth else 0
    for _path, end in ends if depth else ():
        best = max(best, -forced_result(end, depth - 1))
        if best == 1:
            break
    return best


@lru_cache(maxsize=1000)
def captures_within(moves: int, position: Position = START) -> Fraction:
    """The exact chance that random play has a capture within its first moves."""
    ends = turns(position, True)
    if not moves or not ends:
        return Fraction(0)
    if ends[0][0][0][2]:
        return Fraction(1)
    return Fraction(sum(captures_within(moves - 1, end) for _path, end in ends), len(ends))


def count_early_captures(rng: Random, moves: int, games: int) -> int:
    """Play the first moves of some random games, and count those with a capture: trials of `captures_within`."""
    count, random, start = 0, rng.random, _openings(moves, START)
    for _game in range(games):
        reached = start
        while isinstance(reached, list):
            reached = reached[int(random() * len(reached))]
        count += reached
    return count


_Openings = bool | list["_Openings"]


@lru_cache(maxsize=1000)
def _openings(moves: int, position: Position) -> _Openings:
    """What follows each legal move, as far as the point where it is settled whether one of `moves` captures."""
    if moves <= 1 or can_jump(position):
        return moves > 0 and can_jump(position)
    return [_openings(moves - 1, end) for _path, end in turns(position, True)] or False


def interval_misses(truth: Fraction, trials: int) -> float:
    """The chance that the 95% interval from some trials leaves out the true value, summed over every possible count."""
    return sum(
        comb(trials, count) * float(truth) ** count * float(1 - truth) ** (trials - count)
        for count in range(trials + 1)
        if not Estimate.of_chance(count, trials).covers(truth)
    )


def with_handicap(rng: Random, men: int, traded: int = 0) -> Position:
    """The starting position with some of White's men, picked at random, taken off, and `traded` more of each side."""
    black, white, kings, seat = START
    white ^= sum(rng.sample(_MEN[WHITE], men + traded))
    if traded:
        black ^= sum(rng.sample(_MEN[BLACK], traded))
    return black, white, kings, seat
