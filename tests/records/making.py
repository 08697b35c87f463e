"""Games and records for the tests to read."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from tablegames import new_match
from tablegames.records import read_text

REAL = Path(__file__).resolve().parents[3] / "shared" / "records"
needs_real_records = pytest.mark.skipif(not REAL.is_dir(), reason="the real records are not beside this checkout")
NAMES = ["Ana María", "Bo O'Neil"]


def only(text):
    (entry,) = read_text(text)
    return entry


def moves_of(entry):
    assert entry.error is None
    return " ".join(map(str, entry.match.moves))


def random_match(game, seed, limit=3000, **options):
    match, rng = new_match(game, seed=seed, **options), Random(seed)
    while match.winners is None and len(match.events) < limit:
        legal = match.legal_moves()
        # Rare doubles, folds and all-ins keep a game going for long enough to be of interest.
        weights = [0.08 if str(move) in ("double", "fold", "all-in") else 1 for move in legal]
        match.play(rng.choices(legal, weights)[0])
    return match


@cache
def random_game(game, seed):
    """A whole game, shared between tests: copy it before changing it."""
    rng = Random(seed)
    if game == "checkers":
        setups = [None, None, "W:W18,22,K30,31:B1,K7,9,10", "B:W18,22,K30,31:B1,K7,9,10"]
        return random_match(game, seed, position=setups[seed % 4])
    if game == "backgammon":
        return random_match(game, seed, match_to=(None, 1, 3)[seed % 3])
    players = 2 + seed % 8
    antes = rng.choice([0, 2, [0, 10] + [0] * (players - 2)])
    return random_match(game, seed, stacks=[rng.randrange(300, 900) for _ in range(players)], antes=antes, hands=1)
