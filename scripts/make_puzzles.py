"""Make the banks of puzzles, from positions in games that the computer plays against itself.

python -m scripts.make_puzzles [GAME ...]

Each module in `scripts/puzzles` proves its puzzles, and says how many it wants from how many games. An assignment
names a puzzle by its place in the bank, so its answers keep their question but not its board once a bank is remade.
"""

import gzip
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import import_module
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


def by_the_computer(match: AnyMatch, rng: Random) -> Sequence[object]:
    return strategy_for(match.game).choose(match.view(match.seat), rng.choice((Level.GENTLE, Level.STEADY)), rng)


def positions(game: str, finder: ModuleType, seed: int) -> Iterator[AnyMatch]:
    """Those of one game, each as a match of its own, which knows nothing of how it came about."""
    rng, options = Random(seed), puzzles_of(game).options
    match = new_match(game, seed=seed, **options, **getattr(finder, "table", lambda _rng: {})(rng))
    while match.seat is not None:
        yield new_match(game, position=match.position, seed=0, **options)
        for move in getattr(finder, "choose", by_the_computer)(match, rng):
            match.play(move)


def store(game: str, puzzles: list[Puzzle]) -> None:
    Random(0).shuffle(puzzles)
    lines = msgspec.json.Encoder().encode_lines(puzzles)
    (ROOT / "tablegames" / game / BANK).write_bytes(gzip.compress(lines, mtime=0))
    print(f"{game}: {len(puzzles)} puzzles", flush=True)


def make(game: str) -> None:
    """The bank is stored as it grows, so a run can be stopped early."""
    finder = import_module(f"scripts.puzzles.{game}")
    wanted, found = Counter[tuple[str, int]](finder.WANTED), dict[str, Puzzle]()
    for seed in range(finder.MOST_GAMES):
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
        if seed % (finder.MOST_GAMES // 10) == 0:
            print(f"{game}: after {seed + 1} games, still wanted: {dict(+wanted)}", flush=True)
            store(game, list(found.values()))
    store(game, list(found.values()))


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        make(name)
