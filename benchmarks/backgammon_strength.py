"""How much cubeless equity the backgammon coach gives up per unforced move, judged by gnubg-nn at 2 plies.

    python benchmarks/backgammon_strength.py [--positions 1000] [--seed 1] [--level strong]

The positions are sampled from fresh games that gnubg-nn plays against itself, so the network has trained on none of
them. The judge values the coach's play, and the best few by its own quick look, at 2 plies.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import islice
from random import Random

import gnubg_nn

from tablegames.backgammon.moves import after, plays
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import CHECKERS, OFF, START, Board, Phase, State, dice_to_play, loss
from tablegames.core.advice import Level, strategy_for
from tablegames.core.odds import Estimate, Tally

TARGET = 0.010
JUDGED_PLAYS = 8
SAMPLED = 0.2
"""Only some moves of a game are used, so that neighbouring positions do not narrow the interval."""


def equity(board: Board, plies: int) -> float:
    """For the side that has just played."""
    mine, theirs = board
    if mine[OFF] == CHECKERS:
        return loss(theirs)
    # gnubg-nn takes the side about to roll last.
    win, gammon, backgammon, lose_gammon, lose_backgammon = gnubg_nn.probabilities([mine[1:], theirs[1:]], plies)
    return -(2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon)


def decisions(rng: Random) -> Iterator[tuple[State, list[Board]]]:
    """Unforced moves, each with the boards that it can leave, in the order of the judge's quick look."""
    while True:
        board, dice = (START, START), tuple(rng.sample(range(1, 7), 2))
        while board[1][OFF] < CHECKERS:
            ends = sorted(plays(board, dice_to_play(*dice)), key=lambda end: -equity(end, 0))
            if len(ends) > 1 and rng.random() < SAMPLED:
                yield State(board, phase=Phase.MOVE, dice=dice, dice_left=dice_to_play(*dice)), ends
            board, dice = ends[0][::-1], (rng.randint(1, 6), rng.randint(1, 6))


def main(positions: int = 1000, seed: int = 1, level: Level = Level.STRONG) -> Estimate:
    strategy, errors, seconds, rng = strategy_for(Backgammon(cube=False)), Tally(), [], Random(seed)
    for state, ends in islice(decisions(Random(seed)), positions):
        started, chosen = time.process_time(), state.board
        for step in strategy.choose(state, level, rng):
            chosen = after(chosen, step)
        seconds.append(time.process_time() - started)
        values = {end: equity(end, 2) for end in {chosen, *ends[:JUDGED_PLAYS]}}
        errors.add(max(values.values()) - values[chosen])
    error = errors.mean()
    print(
        f"backgammon, {level}: loses {error.value:.4f} per unforced move (95% interval {error.low:.4f} to "
        f"{error.high:.4f}; {positions} positions; the coach's target is {TARGET:.3f} or less). CPU a move: "
        f"{sorted(seconds)[len(seconds) * 95 // 100]:.3f} s at the 95th percentile, {max(seconds):.3f} s at most."
    )
    return error


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", type=Level, default=Level.STRONG)
    main(**vars(parser.parse_args()))
