"""The strongest rummy level against a player who lays all that can be laid without rearranging the table."""

import argparse
from random import Random
from time import process_time

from tablegames import new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.odds import Tally
from tablegames.rummy.tiles import RACK_SIZE, full_set


def play(deal: int, seat: int, level: Level, rival: Level, times: list[float]) -> float:
    """The level's share of one hand. The pool keeps its order whichever seat the level takes."""
    rng, every = Random(deal), full_set(2)
    tiles = [str(tile) for tile in rng.sample(every, len(every))]
    racks = [" ".join(tiles[start : start + RACK_SIZE]) for start in (0, RACK_SIZE)]
    match = new_match("rummy", seed=deal, first=0, chance=[*racks, *tiles[2 * RACK_SIZE :]])
    strategy = strategy_for(match.game)
    while match.winners is None:
        started = process_time()
        moves = strategy.choose(match.view(match.seat), level if match.seat == seat else rival, rng)
        if match.seat == seat:
            times.append(process_time() - started)
        for move in moves:
            match.play(move)
    return (seat in match.winners) / len(match.winners)


def main(deals: int = 200, level: Level = Level.STRONG, rival: Level = Level.STEADY) -> None:
    tally, times = Tally(), []
    for deal in range(deals):
        # The two plays of a deal are not independent, so together they are one trial.
        tally.add(sum(play(deal, seat, level, rival, times) for seat in (0, 1)) / 2)
    won = tally.chance()
    print(f"{level} against {rival} (steady and gentle never rearrange), {deals} deals from both seats:")
    print(f"wins {won.value:.1%}, 95% interval {won.low:.1%} to {won.high:.1%}")
    times.sort()
    print(
        f"CPU a turn: {times[len(times) * 95 // 100] * 1000:.0f} ms at the 95th percentile, {times[-1]:.2f} s at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.STRONG)
    parser.add_argument("--rival", type=Level, choices=list(Level), default=Level.STEADY)
    main(**vars(parser.parse_args()))
