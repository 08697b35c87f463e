"""A seat's guess at how the hand will go, from a sample of the cards that it cannot see.

The model is simple, and is no solution of the game. `ranges` reads every bet, the seat's own as well as its rivals'.
Faced with a bet, a rival carries on with each hand that has the pot odds against the bettor's range, however large the
bet, and with enough others that a bluff does not pay by itself. Nobody raises again. Later rounds add to what a good
hand wins, and take a little from a poor one.
"""

import numpy as np

from tablegames.holdem import ranges, sampling
from tablegames.holdem.holdings import holdings_on
from tablegames.holdem.sampling import Floats
from tablegames.holdem.view import Street, View

DEALS = 6000
WARINESS = 0.6
"""How fast rivals give up their lesser hands as a bet grows. At 1, a bluff would just break even."""
DRIVEN_OUT = 0.2
"""The part of its equity that a caller expects to lose to later bets, with a pot or more left to bet."""
CROWDING = 0.7
"""How much choosier rivals are when there are more of them. At 1, they would all fold as often as one rival alone."""
LATER_BETS = {Street.PREFLOP: 0.9, Street.FLOP: 0.9, Street.TURN: 0.5, Street.RIVER: 0.0}
"""What each player is expected to add in later rounds, as a share of the pot."""
LATER_LOSS = 0.1
"""The share of those later bets that a poor hand loses, since it can fold."""


def showdown_share(view: View, seat: int, deals: int) -> float:
    """A seat's share of the pot if nobody folds, with every unseen hand taken as random."""
    hands = [view.seats[each].cards for each in _contenders(view, seat)]
    _cards, values = sampling.showdowns(sampling.generator((hands, view.board)), hands, view.board, deals)
    return float(sampling.first_share(values).mean())


def _contenders(view: View, first: int) -> list[int]:
    return [first, *(seat for seat, each in enumerate(view.seats) if each.contending and seat != first)]


class Outlook:
    """What each bet is worth to the seat on turn. Arrays run by contender, that seat first, and then by deal."""

    def __init__(self, view: View) -> None:
        assert view.turn is not None
        self.view = view
        contenders = _contenders(view, view.turn)
        self.seats = [view.seats[seat] for seat in contenders]
        hands = [seat.cards for seat in self.seats]
        self._cards, self._values = sampling.showdowns(
            sampling.generator((hands, view.board)), hands, view.board, DEALS
        )
        self._holdings = holdings_on(view.board)
        self._stays: dict[int, Floats] = {}
        strengths = self._holdings.strengths[self._cards[0], self._cards[1]]
        likely = np.array([ranges.shown_by(view, seat, row) for seat, row in zip(contenders, strengths, strict=True)])
        self._weights = likely[1:].prod(axis=0) / likely[1:].prod(axis=0).sum()
        self._standing = np.array([_standing(row, weights) for row, weights in zip(strengths, likely, strict=True)])
        self.equity = float(sampling.first_share(self._values) @ self._weights)
        """The share of the pot that the seat takes if nobody folds."""

    def staying(self, total: int) -> Floats:
        """Whether each contender stays in, as 1 or 0, once the seat's bet is `total`."""
        if total not in self._stays:
            self._stays[total] = self._staying(total)
        return self._stays[total]

    def _staying(self, total: int) -> Floats:
        view, stays, equities = self.view, np.ones_like(self._standing), self._against_the_bettor(total)
        me, level = self.seats[0], max(total, view.level)
        pot = view.pot + total - me.bet
        for index, rival in enumerate(self.seats[1:], start=1):
            if not (owed := min(level - rival.bet, rival.stack)):
                continue
            winnable = pot - max(0, total - rival.bet - rival.stack)
            folds_alone = 1 - 1 / (1 + WARINESS * owed / max(winnable - owed, view.blinds[1]))
            # At a fuller table each rival needs better cards to go on.
            defends = self._standing[index] >= folds_alone ** ((len(self.seats) - 1) ** -CROWDING)
            behind = 0 if view.street is Street.RIVER else min(rival.stack - owed, me.bet + me.stack - total)
            realised = 1 - DRIVEN_OUT * min(1, behind / (winnable + owed))
            priced_in = equities[index] * realised >= owed / (winnable + owed)
            stays[index] = defends | priced_in
        return stays

    def _against_the_bettor(self, total: int) -> Floats:
        """Each contender's equity against the range of whoever has bet most, once the seat's bet is `total`."""
        view, strengths = self.view, self._holdings.strengths
        assert view.turn is not None
        if total > view.level:
            likely = ranges.betting(view, view.turn, total, strengths)
        else:
            bettor = max(_contenders(view, view.turn), key=lambda seat: view.seats[seat].bet)
            likely = ranges.shown_by(view, bettor, strengths)
        equities: Floats = self._holdings.equities(likely)[self._cards[0], self._cards[1]]
        return equities

    def all_fold(self, total: int) -> float:
        return float((self.staying(total)[1:].sum(axis=0) == 0) @ self._weights)

    def gain(self, total: int) -> float:
        """The chips gained on average, next to folding now, by bringing the seat's bet to `total`."""
        me, stays = self.seats[0], self.staying(total)
        level = max(total, self.view.level)
        reach = [seat.paid + min(level, seat.bet + seat.stack) for seat in self.seats]
        staked = np.where(stays, np.array(reach)[:, None], np.array([[seat.paid + seat.bet] for seat in self.seats]))
        folded = [seat.paid + seat.bet for seat in self.view.seats if not seat.contending]
        won, below, antes = np.zeros(DEALS), 0, sum(seat.ante for seat in self.view.seats)
        for top in sorted({min(each, reach[0]) for each in reach}):
            chips = antes + sum(min(each, top) - min(each, below) for each in folded)
            chips += (staked.clip(max=top) - staked.clip(max=below)).sum(axis=0)
            won += chips * sampling.first_share(np.where((staked >= top) & (stays > 0), self._values, -1))
            below, antes = top, 0
        return float(won @ self._weights) - (total - me.bet) + self._later(level, stays)

    def _later(self, level: int, stays: Floats) -> float:
        """What the later rounds add."""
        behind = [max(0, seat.stack + seat.bet - level) for seat in self.seats]
        callers = stays[1:].sum(axis=0)
        weights = self._weights * (callers > 0)
        called = float(weights.sum())
        if not called:
            return 0.0
        rivals = float(callers @ weights) / called
        share = float(sampling.first_share(np.where(stays, self._values, -1)) @ weights) / called
        pot = self.view.pot - sum(seat.bet for seat in self.seats) + level * (1 + rivals)
        bets = min(LATER_BETS[self.view.street] * pot, behind[0], max(behind[1:]))
        # Later bets are mostly between two players, so judge the hand as against one of its rivals.
        edge: float = 2 * share ** (1 / rivals) - 1
        return called * bets * max(edge, -LATER_LOSS) / rivals


def _standing(strengths: Floats, weights: Floats) -> Floats:
    """For each entry, the share of the weight that lies on weaker ones."""
    order = np.argsort(strengths, kind="stable")
    standing = np.empty_like(weights)
    standing[order] = np.cumsum(weights[order]) / weights.sum()
    return standing
