"""The odds of hold'em: how often hands come, who wins, outs and pot odds.

Functions that take `rng` make one random trial. They trust their cards, so read those first with `cards.read_hand`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice
from math import comb
from random import Random

from tablegames.core.errors import BadInput, quoted
from tablegames.core.odds import Estimate, Work
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.holdem import counting
from tablegames.holdem.cards import DECK, FULL_BOARD, HOLE_CARDS, Cards, distinct, read_board, read_hand, unseen
from tablegames.holdem.ranking import CATEGORIES, Category, category_of, value_of
from tablegames.holdem.state import MAX_CHIPS, MAX_PLAYERS, MIN_PLAYERS

_ = Catalog("tablegames.holdem")
CardText = str | Sequence[str]
BATCH = 10_000


def frequencies(cards: int = 5) -> dict[Category, int]:
    """How many of all the hands of five, six or seven cards fall in each category, from low to high.

    >>> frequencies(5)["flush"]
    5108
    """
    counts = dict.fromkeys(CATEGORIES, 0)
    for value, hands in counting.hands_by_value(read_whole("cards", cards, 5, 7)).items():
        counts[category_of(value)] += hands
    return counts


@dataclass(frozen=True)
class Equity:
    """For each hand, the boards that it wins alone, those on which it ties for best, and its share of all the pots."""

    wins: tuple[int, ...]
    ties: tuple[int, ...]
    shares: tuple[Fraction, ...]
    total: int


def read_deal(hands: Sequence[CardText], board: CardText, least: int = 1) -> tuple[list[Cards], Cards]:
    """Some players' cards and a board, with no card in two places."""
    if not isinstance(hands, list | tuple) or not least <= len(hands) <= MAX_PLAYERS:
        problem = _("Give a list of {least} to {most} hands, such as ['AcAs', 'KhKd'], not {value}.")
        raise BadInput(problem(least=least, most=MAX_PLAYERS, value=quoted(hands)))
    held, shared = [read_hand(hand) for hand in hands], read_board(board)
    distinct(card for cards in (*held, shared) for card in cards)
    return held, shared


def equity(hands: Sequence[CardText], board: CardText = "") -> Equity:
    """The exact result over every way to finish the board.

    >>> found = equity(["AhKh", "QsQc"], board="2h7hJc")
    >>> found.wins, found.ties, found.total
    ((539, 451), (0, 0), 990)
    """
    boards = counting.boards_by_winners(*read_deal(hands, board, MIN_PLAYERS))
    total, seats = sum(boards.values()), range(len(hands))
    best = [{winners: count for winners, count in boards.items() if seat in winners} for seat in seats]
    wins = tuple(boards.get((seat,), 0) for seat in seats)
    ties = tuple(sum(best[seat].values()) - wins[seat] for seat in seats)
    shares = tuple(
        sum((Fraction(count, len(winners) * total) for winners, count in mine.items()), Fraction(0)) for mine in best
    )
    return Equity(wins, ties, shares, total)


def estimate_shares(hands: Sequence[Cards], board: Cards, unknown: int, trials: int, seed: int) -> Work[list[Estimate]]:
    """Each hand's share of the pot, beside `unknown` more. Whatever cards a hand lacks are dealt at random."""
    from tablegames.holdem import sampling

    rng, pots = sampling.generator(seed), [0.0] * len(hands)
    for done in range(0, trials, BATCH):
        yield done / trials
        _cards, values = sampling.showdowns(rng, [*hands, *[()] * unknown], board, min(BATCH, trials - done))
        best = values == values.max(axis=0)
        pots = [won + float(row.sum()) for won, row in zip(pots, best / best.sum(axis=0), strict=False)]
    return [Estimate.of_chance(won, trials) for won in pots]


def random_shares(rng: Random, hands: Sequence[Cards], board: Cards = (), unknown: int = 0) -> list[float]:
    """Each known hand's share of the pot in one deal of the unknown hands and the rest of the board."""
    return random_showdown(rng, [*hands, *[()] * unknown], board).shares[: len(hands)]


@dataclass(frozen=True)
class Showdown:
    hands: tuple[Cards, ...]
    board: Cards

    @property
    def shares(self) -> list[float]:
        values = [value_of(hand + self.board) for hand in self.hands]
        best = max(values)
        return [(value == best) / values.count(best) for value in values]


def random_showdown(rng: Random, hands: Sequence[Cards], board: Cards = ()) -> Showdown:
    """Deal the cards that the hands and the board lack."""
    lacking = [*(HOLE_CARDS - len(hand) for hand in hands), FULL_BOARD - len(board)]
    drawn = iter(rng.sample(unseen(board, *hands), sum(lacking)))
    *held, shared = (cards + tuple(islice(drawn, more)) for cards, more in zip((*hands, board), lacking, strict=True))
    return Showdown(tuple(held), shared)


def outs(hand: CardText, board: CardText, target: str = Category.STRAIGHT) -> Cards:
    """The next cards that lift a hand to a higher category, `target` or better, which the board alone does not make.

    >>> len(outs("AhKh", "2h7hJc")), len(outs("9c8d", "7h6s2c"))
    (9, 8)
    """
    if target not in CATEGORIES:
        raise BadInput(_("{name} is not a kind of hand. Use {known:or}.", name=quoted(target), known=CATEGORIES))
    (held,), shared = read_deal([hand], board)
    if len(shared) not in (3, 4):
        raise BadInput(_("Outs are counted on a board of three or four cards, not {given}.", given=len(shared)))
    least = max(CATEGORIES.index(Category(target)), _height(held + shared) + 1)
    return tuple(
        card
        for card in unseen(held, shared)
        if _height((*held, *shared, card)) >= max(least, _height((*shared, card)) + 1)
    )


def _height(cards: Cards) -> int:
    """The place of some cards' category, from 0. Four cards can only pair up."""
    if len(cards) >= FULL_BOARD:
        return CATEGORIES.index(category_of(value_of(cards)))
    pairs = sum(first[0] == second[0] for first, second in combinations(cards, 2))
    by_pairs = {0: Category.HIGH_CARD, 1: Category.PAIR, 2: Category.TWO_PAIR, 3: Category.THREE_OF_A_KIND}
    return CATEGORIES.index(by_pairs.get(pairs, Category.FOUR_OF_A_KIND))


def chance_to_hit(outs: int, to_come: int = 2, unseen: int | None = None) -> Fraction:
    """The chance of at least one out in the last one or two cards. By default a player has seen only their own hand.

    >>> chance_to_hit(9), chance_to_hit(9, to_come=1)
    (Fraction(378, 1081), Fraction(9, 46))
    """
    to_come = read_whole("to_come", to_come, 1, 2)
    deck = _unseen_count(to_come) if unseen is None else read_whole("unseen", unseen, to_come, len(DECK))
    return 1 - Fraction(comb(deck - read_whole("outs", outs, 0, deck), to_come), comb(deck, to_come))


def _unseen_count(to_come: int) -> int:
    return len(DECK) - HOLE_CARDS - FULL_BOARD + to_come


def pot_odds(pot: int, to_call: int) -> Fraction:
    """The chance of winning at which a call breaks even. `pot` includes the bet to be called.

    >>> pot_odds(pot=150, to_call=50)
    Fraction(1, 4)
    """
    most = MAX_PLAYERS * MAX_CHIPS
    pot, to_call = read_whole("pot", pot, 0, most), read_whole("to_call", to_call, 1, most)
    return Fraction(to_call, pot + to_call)


def call_value(chance: Fraction, pot: int, to_call: int) -> Fraction:
    """The chips that a call gains on average over a fold, if no more are bet."""
    return (chance - pot_odds(pot, to_call)) * (pot + to_call)
