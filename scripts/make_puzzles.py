"""Make the banks of puzzles, from positions in games between the gentle and the steady computer.

python -m scripts.make_puzzles [GAME ...]

Each module in `scripts/puzzles` says how many of each theme and level it wants, and proves them. A stored assignment
names a puzzle by its place in the bank, so its answers keep their question but not its board once a bank is remade.
"""

import gzip
import sys
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from types import ModuleType

import msgspec

from tablegames import GAMES, new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import BANK, Puzzle, puzzles_of

ROOT = Path(__file__).resolve().parent.parent
FROM_ONE_GAME = 3
"""Of one theme, so that a bank is not full of neighbouring positions."""


def positions(game: str, finder: ModuleType, seed: int) -> Iterator[AnyMatch]:
    """Those of one game, each as a match of its own, which knows nothing of how it came about."""
    rng, options = Random(seed), puzzles_of(game).options
    match = new_match(game, seed=seed, **options, **getattr(finder, "table", lambda _rng: {})(rng))
    while (seat := match.seat) is not None:
        yield new_match(game, position=match.position, seed=0, **options)
        chosen = strategy_for(match.game).choose(match.view(seat), rng.choice((Level.GENTLE, Level.STEADY)), rng)
        for move in getattr(finder, "vary", lambda _match, moves, _rng: moves)(match, chosen, rng):
            match.play(move)


def make(game: str) -> list[Puzzle]:
    finder = import_module(f"scripts.puzzles.{game}")
    wanted, found = Counter[tuple[str, int]](finder.WANTED), dict[str, Puzzle]()
    for seed in count():
        if not (wanted := +wanted):
            break
        taken = Counter[str]()
        for match in positions(game, finder, seed):
            needed = {kind for kind, left in wanted.items() if left > 0 and taken[kind[0]] < FROM_ONE_GAME}
            for each in finder.find(match, needed):
                if (each.theme, each.level) in needed and each.position not in found:
                    found[each.position] = each
                    wanted[each.theme, each.level] -= 1
                    taken[each.theme] += 1
                    break
        if seed % 200 == 199:
            print(f"{game}: after {seed + 1} games, still wanted: {dict(+wanted)}", flush=True)
    puzzles = list(found.values())
    Random(0).shuffle(puzzles)
    return puzzles


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        made = make(name)
        (ROOT / "tablegames" / name / BANK).write_bytes(
            gzip.compress(msgspec.json.Encoder().encode_lines(made), mtime=0)
        )
        print(f"{name}: {len(made)} puzzles", flush=True)
