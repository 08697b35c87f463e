"""The strongest dominoes level against "heaviest first": each deal played from both sides of the table.

Hands are for two players, or with --partners for a pair of that level against a pair who both play heaviest first.
"""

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


def play(deal: int, side: int, level: Level, partners: bool, times: list[float]) -> float:
    """The level's share of one hand. The stock keeps its order whichever side the level takes."""
    rng = Random(deal)
    tiles = [str(tile) for tile in rng.sample(TILES, len(TILES))]
    dealt = 28 if partners else 14
    hands = [" ".join(tiles[first : first + 7]) for first in range(0, dealt, 7)]
    match = new_match("dominoes", seed=deal, chance=[*hands, *tiles[dealt:]], partners=partners)
    strategy = strategy_for(match.game)
    while match.winners is None:
        if match.seat % 2 == side:
            started = process_time()
            (move,) = strategy.choose(match.view(match.seat), level, rng)
            times.append(process_time() - started)
        else:
            move = heaviest_first(match, rng)
        match.play(move)
    return sum(seat % 2 == side for seat in match.winners) / len(match.winners)


def main(deals: int = 2000, level: Level = Level.STRONG, partners: bool = False) -> None:
    tally, times = Tally(), []
    for deal in range(deals):
        # The two plays of a deal are not independent, so together they are one trial.
        tally.add(sum(play(deal, side, level, partners, times) for side in (0, 1)) / 2)
    won = tally.mean()
    sides = f"a {level} pair against a heaviest-first pair" if partners else f"{level} against heaviest first"
    print(f"{sides}, {deals} deals from both sides (a shared hand counts half):")
    print(f"wins {won.value:.1%}, 95% interval {won.low:.1%} to {won.high:.1%}")
    times.sort()
    print(
        f"CPU a move: {times[len(times) * 95 // 100] * 1000:.0f} ms at the 95th percentile, {times[-1]:.2f} s at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.STRONG)
    parser.add_argument("--partners", action="store_true")
    main(**vars(parser.parse_args()))
