"""Plays many games on at once, in arrays. `moves.plays` does the same for one board, and the tests hold them equal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablegames.backgammon.evaluation import Counts, chances_of, values_of
from tablegames.backgammon.moves import ROLLS
from tablegames.backgammon.network import Floats
from tablegames.backgammon.stakes import Stakes
from tablegames.backgammon.state import BAR, CHECKERS, HOME, OFF

Indexes = NDArray[np.intp]

_DICE = np.array([(*dice, 0, 0)[:4] for dice in ROLLS])
_PLACES = np.arange(BAR + 1, dtype=np.int8)
_FACING = np.minimum(BAR - _PLACES + np.arange(7)[:, None], BAR)
"""By die and start, the rival's name for the point landed on."""
_HASH = np.random.default_rng(0).integers(2**63, size=len(_PLACES) // 2)
"""Turns a board, read four places at a time, into one number."""
_CHUNK = 512
"""The network is quickest on as many boards as fit the processor's cache."""


class Turns(NamedTuple):
    """How some games stand after a turn, for the side that made it."""

    boards: Counts
    chances: Floats
    work: int
    """How many boards the network judged."""


def all_plays(boards: Counts, rolls: Indexes) -> tuple[Indexes, Counts]:
    """The ends of the legal plays of each board's roll, after its number. A roll is its place in `ROLLS`."""
    unequal = np.flatnonzero(_DICE[rolls, 2] == 0)
    origins = np.concatenate([np.arange(len(boards)), unequal])
    orders = np.concatenate([_DICE[rolls], _DICE[rolls[unequal]][:, [1, 0, 2, 3]]])
    # Steps go from the rear forward. Two from one point need not be tried in both orders.
    order, ends, highest = np.arange(len(origins)), boards[origins], np.full(len(origins), BAR)
    stopped = []
    for made in range(4):
        rows, starts = np.nonzero(_legal(ends, orders[order, made], highest))
        stuck = np.bincount(rows, minlength=len(order)) == 0
        stopped.append((order[stuck], ends[stuck], orders[order[stuck], :made].sum(axis=1)))
        order, ends = order[rows], _after(ends[rows], starts, orders[order[rows], made])
        highest = starts - (order >= len(boards))
        done = (ends[:, 0, OFF] == CHECKERS) | (orders[order, made + 1] == 0 if made < 3 else True)
        stopped.append((order[done], ends[done], orders[order[done]].sum(axis=1)))
        order, ends, highest = order[~done], ends[~done], highest[~done]
    order, ends, pips = map(np.concatenate, zip(*stopped, strict=True))
    most = np.zeros(len(boards), np.intp)
    np.maximum.at(most, origins[order], pips)
    legal = pips == most[origins[order]]
    origins, ends = origins[order[legal]], ends[legal]
    keys = ends.reshape(-1, 2 * len(_PLACES)).view(np.int32) @ _HASH + origins
    distinct = np.unique(keys, return_index=True)[1]
    return origins[distinct], ends[distinct]


def _legal(boards: Counts, dice: Indexes, highest: Indexes) -> NDArray[np.bool_]:
    """For each board and place, whether the die can be played from there."""
    held, die = boards[:, 0] > 0, dice.astype(np.int8)[:, None]
    rear = (BAR - held[:, ::-1].argmax(axis=1)).astype(np.int8)[:, None]
    lands = (die < _PLACES) & (np.take_along_axis(boards[:, 1], _FACING[dice], axis=1) < 2)
    bears_off = (rear <= HOME) & (np.minimum(die, rear) == _PLACES)
    in_turn = (highest.astype(np.int8)[:, None] >= _PLACES) & ((rear < BAR) | (_PLACES == BAR))
    legal: NDArray[np.bool_] = held & in_turn & (lands | bears_off)
    return legal


def _after(boards: Counts, starts: Indexes, dice: Indexes) -> Counts:
    """Makes a step on each board, in place."""
    rows, ends = np.arange(len(boards)), np.maximum(starts - dice, OFF)
    boards[rows, 0, starts] -= 1
    boards[rows, 0, ends] += 1
    hits = np.flatnonzero((ends > OFF) & (boards[rows, 1, BAR - ends] == 1))
    boards[hits, 1, BAR - ends[hits]] = 0
    boards[hits, 1, BAR] += 1
    return boards


def best_turns(boards: Counts, rolls: Indexes, stakes: Stakes) -> Turns:
    """The play of each board's roll that looks best. A game that is over stays as it is."""
    finished = (boards[:, :, OFF] == CHECKERS).any(axis=1)
    going, over = np.flatnonzero(~finished), np.flatnonzero(finished)
    origins, ends = all_plays(boards[going], rolls[going])
    origins, ends = np.concatenate([going[origins], over]), np.concatenate([ends, boards[over]])
    chances = np.concatenate([chances_of(ends[start : start + _CHUNK]) for start in range(0, len(ends), _CHUNK)])
    ranked = np.lexsort((-values_of(chances, stakes), origins))
    best = ranked[np.searchsorted(origins[ranked], np.arange(len(boards)))]
    return Turns(ends[best], chances[best], len(ends))
