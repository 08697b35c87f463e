"""Each opponent against the one below it, from both seats, with the time that the strongest takes to move.

python -m benchmarks.levels [GAME ...]

No person was measured. The stand-in for a beginner plays as the steady level does, but picks one move in ten at random.
"""

import sys
from random import Random
from statistics import quantiles
from time import process_time
from typing import Any

from tablegames import GAMES, new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.odds import Estimate

MATCHES = {"checkers": 20, "five_thousand": 800, "poker_dice": 2000, "dominoes": 400, "backgammon": 160, "holdem": 120}
USUAL_MATCHES = 40
OPTIONS: dict[str, dict[str, Any]] = {"backgammon": {"cube": False}}
BEGINNERS_SLIPS = 0.1


def duel(game: str, better: Level, worse: Level, seconds: list[float], slips: float = 0.0) -> Estimate:
    """The better level's share of the wins. Each seed is played from both seats."""
    matches, won = MATCHES.get(game, USUAL_MATCHES), 0.0
    for number in range(matches):
        seed, side = divmod(number, 2)
        match, rng = new_match(game, seed=seed, **OPTIONS.get(game, {})), Random(number)
        strategy = strategy_for(match.game)
        while (seat := match.seat) is not None:
            started = process_time()
            moves = strategy.choose(match.view(seat), better if seat == side else worse, rng)
            if seat == side:
                seconds.append(process_time() - started)
                moves = (rng.choice(match.legal_moves()),) if slips and rng.random() < slips else moves
            for move in moves:
                match.play(move)
        assert match.winners
        won += (side in match.winners) / len(match.winners)
    return Estimate.of_chance(won, matches)


def main(games: list[str]) -> None:
    print(
        "| Game | Matches | Beginner against gentle | Steady against gentle | Strong against steady | Strong's move |"
    )
    for game in games:
        seconds: list[float] = []
        results = [
            duel(game, Level.STEADY, Level.GENTLE, [], BEGINNERS_SLIPS),
            duel(game, Level.STEADY, Level.GENTLE, []),
            duel(game, Level.STRONG, Level.STEADY, seconds),
        ]
        shares = " | ".join(f"{each.value:.0%} ({each.low:.0%}–{each.high:.0%})" for each in results)
        print(f"| {game} | {results[0].trials} | {shares} | {quantiles(seconds, n=20)[-1]:.2f} s |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(GAMES))
