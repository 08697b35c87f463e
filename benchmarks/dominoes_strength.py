"""The strongest dominoes level against "heaviest first": two-player hands, each deal played from both seats."""

import argparse
from random import Random
from time import process_time

from tablegames import new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.odds import Tally
from tablegames.dominoes.state import TILES, Lay


def heaviest_first(match, rng):
    """The tile with the most pips; chance settles ties and the choice of end."""
    return max(match.legal_moves(), key=lambda move: (move.tile.pips if isinstance(move, Lay) else 0, rng.random()))


def play(deal: int, seat: int, level: Level, times: list[float]) -> float:
    """The level's share of one hand. The stock keeps its order whichever seat the level takes."""
    rng = Random(deal)
    tiles = [str(tile) for tile in rng.sample(TILES, len(TILES))]
    match = new_match("dominoes", seed=deal, chance=[" ".join(tiles[:7]), " ".join(tiles[7:14]), *tiles[14:]])
    strategy = strategy_for(match.game)
    while match.winners is None:
        if match.seat == seat:
            started = process_time()
            (move,) = strategy.choose(match.view(seat), level, rng)
            times.append(process_time() - started)
        else:
            move = heaviest_first(match, rng)
        match.play(move)
    return (seat in match.winners) / len(match.winners)


def main(deals: int = 2000, level: Level = Level.STRONG) -> None:
    tally, times = Tally(), []
    for deal in range(deals):
        # The two plays of a deal are not independent, so together they are one trial.
        tally.add((play(deal, 0, level, times) + play(deal, 1, level, times)) / 2)
    won = tally.mean()
    print(f"{level} against heaviest first, {deals} deals from both seats (a shared hand counts half):")
    print(f"wins {won.value:.1%}, 95% interval {won.low:.1%} to {won.high:.1%}")
    times.sort()
    print(
        f"CPU a move: {times[len(times) * 95 // 100] * 1000:.0f} ms at the 95th percentile, {times[-1]:.2f} s at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.STRONG)
    main(**vars(parser.parse_args()))
