"""How good every pair of private cards is on a board. A table is indexed by the two cards' places in `DECK`."""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from tablegames.holdem import sampling
from tablegames.holdem.cards import DECK, FULL_BOARD, Cards, unseen
from tablegames.holdem.sampling import Floats
from tablegames.holdem.starting_hands import kind_of, starting_hands

ENDINGS = {0: 300, 3: 40, 4: 24, 5: 1}
"""How many ways to finish the board are sampled, by the cards that it has."""


class Holdings:
    """Every pair of cards on a board, by ending and then by holding. Two that share a card still count as rivals."""

    def __init__(self, board: Cards) -> None:
        deck, count = unseen(board), ENDINGS[len(board)]
        self._pairs = sampling.places(deck)[np.array(np.triu_indices(len(deck), 1))]
        endings = sampling.draw(sampling.generator(board), deck, FULL_BOARD - len(board), count)
        self._free = np.array([~np.isin(self._pairs, ending).any(axis=0) for ending in endings.T])
        boards = np.concatenate([sampling.repeated(board, count), endings])
        places = np.zeros(self._free.shape, dtype=np.int64)
        for row, free, full in zip(places, self._free, boards.T, strict=True):
            row[free] = np.unique(sampling.values(self._pairs[:, free], full[:, None]), return_inverse=True)[1]
        # One slot for each value of hand in each ending, from the lowest up.
        self._shape = count, int(places.max()) + 1
        self._slots = places + self._shape[1] * np.arange(count)[:, None]
        if board:
            self._kinds = np.arange(self._pairs.shape[1])
            scores = self._equities(np.ones(len(self._kinds)))
        else:
            # Holdings of one kind fare alike, so they pool their samples.
            kinds, table = [kind_of(hand) for hand in combinations(DECK, 2)], starting_hands(rivals=1)
            self._kinds = np.unique(kinds, return_inverse=True)[1]
            scores = np.array([table[kind].value for kind in kinds])
        self.strengths = self._table(_share_below(scores))
        """The share of all holdings that are worse. Draws count, as they often come in."""
        # The same few ranges come up hand after hand.
        self._remembered = lru_cache(maxsize=32)(lambda likely: self._table(self._equities(np.frombuffer(likely))))

    def equities(self, likely: Floats) -> Floats:
        """Each holding's share of the pot against one rival, from a table of how likely that rival's cards are."""
        return self._remembered(likely[self._pairs[0], self._pairs[1]].tobytes())

    def _equities(self, likely: Floats) -> Floats:
        weights = self._free * likely
        level = np.bincount(self._slots.ravel(), weights.ravel(), np.prod(self._shape)).reshape(self._shape)
        beaten = (level.cumsum(axis=1) - level / 2).ravel()[self._slots]
        won, met = (beaten * self._free).sum(axis=0), weights.sum(axis=1) @ self._free
        shares: Floats = np.bincount(self._kinds, won) / np.bincount(self._kinds, met).clip(min=1e-9)
        return shares[self._kinds]

    def _table(self, figures: Floats) -> Floats:
        table = np.zeros((len(DECK), len(DECK)))
        table[self._pairs[0], self._pairs[1]] = table[self._pairs[1], self._pairs[0]] = figures
        return table


def holdings_on(board: Cards) -> Holdings:
    return _after_the_flop(board) if board else _before_the_flop()


_after_the_flop = lru_cache(maxsize=4)(Holdings)


@cache
def _before_the_flop() -> Holdings:
    return Holdings(())


def _share_below(scores: Floats) -> Floats:
    """For each score, the share of the scores below it. Equal scores count half."""
    ordered = np.sort(scores)
    return (np.searchsorted(ordered, scores) + np.searchsorted(ordered, scores, side="right")) / (2 * len(scores))
