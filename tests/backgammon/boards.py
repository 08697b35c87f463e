"""Random boards, and translation to and from gnubg-nn, whose boards are [rival, mover]."""

from collections import Counter

import pytest

from tablegames.backgammon.state import BAR, CHECKERS, HOME, side_of


def gnubg_nn():
    return pytest.importorskip("gnubg_nn", reason="gnubg-nn has no wheel for this Python or this computer")


def to_gnubg(board):
    mine, theirs = board
    return [list(theirs[1:]), list(mine[1:])]


def gnubg_plays(board, one, two):
    """The boards that gnubg-nn's legal plays leave, still with the mover's side first."""
    ends = (gnubg_nn().board_from_position_key(key) for key in gnubg_nn().moves(to_gnubg(board), one, two))
    return {tuple((CHECKERS - sum(side), *side) for side in reversed(end)) for end in ends}


def random_board(rng):
    """Crowded with closed points, and often on the bar or bearing off: where the rules are hardest."""
    rear = rng.choice([HOME, HOME, HOME + 2, BAR - 1, BAR - 1, BAR])
    places = [rear, *rng.sample(range(1, rear), rng.randint(0, 5))]
    mine = Counter(rng.choices(places, k=rng.choice([CHECKERS, rng.randint(1, CHECKERS)])))
    free = [place for place in range(1, BAR + 1) if BAR - place not in mine]
    theirs = Counter(rng.choices(rng.sample(free, rng.randint(4, 10)), k=CHECKERS))
    return side_of(mine), side_of(theirs)
