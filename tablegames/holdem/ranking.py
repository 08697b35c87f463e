"""The hand evaluator.

A hand's *value* is an integer, higher for better hands. Its six hexadecimal digits are the category and then the
ranks of the five cards that count, in the order in which they are compared.

A card's *code* is made so that adding codes counts cards: a hexadecimal digit for each suit and, above those, an octal
digit for each rank. The rank digits are a hand's *tally*. Short of a flush, the tally alone settles the value.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames.holdem.cards import DECK, RANKS, SUITS, Cards, read_cards

_ = Catalog("tablegames.holdem")


class Category(StrEnum):
    """The kinds of hand, from low to high."""

    HIGH_CARD = "high card"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    THREE_OF_A_KIND = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full house"
    FOUR_OF_A_KIND = "four of a kind"
    STRAIGHT_FLUSH = "straight flush"
    ROYAL_FLUSH = "royal flush"


CATEGORIES = tuple(Category)
_HIGH_CARD, _PAIR, _TWO_PAIR, _THREE, _STRAIGHT, _FLUSH, _FULL_HOUSE, _FOUR, _STRAIGHT_FLUSH, _ROYAL = range(10)
ACE, FIVE = RANKS.index("A"), RANKS.index("5")
CATEGORY_SHIFT = 20
SUIT_BITS = 16
TALLY = {card: 8 ** RANKS.index(card[0]) for card in DECK}
CODE = {card: TALLY[card] << SUIT_BITS | 16 ** SUITS.index(card[1]) for card in DECK}
# Adding 3 to each suit's digit sets its top bit when the suit has five cards or more.
FLUSH_CARRY, FLUSH_BITS = 0x3333, 0x8888
_EACH_RANK = int("1" * len(RANKS), 8)


def _pack(category: int, *groups: tuple[int, int, int]) -> int:
    """A hand's value, from groups of (ranks, how many of the highest to take, cards of each). No rank counts twice."""
    value, taken = category, 0
    for ranks, how_many, copies in groups:
        ranks &= ~taken
        for _each in range(how_many):
            place = ranks.bit_length() - 1
            ranks ^= 1 << place
            taken |= 1 << place
            value = value << 4 * copies | place // 3 * (0x1111 >> 4 * (4 - copies))
    return value


def _straight(ranks: int) -> int:
    """The five rank digits of the best straight, or 0."""
    ranks = ranks << 3 | ranks >> 3 * ACE  # The ace also sits below the two.
    starts = ranks & ranks >> 3 & ranks >> 6 & ranks >> 9 & ranks >> 12
    if not starts:
        return 0
    top = (starts.bit_length() - 1) // 3 + FIVE
    return 0x32100 + ACE if top == FIVE else top * 0x11111 - 0x01234


@cache
def plain_value(tally: int) -> int:
    """The value of five to seven cards, taking no account of suits."""
    odd, two_or_three, fours = tally & _EACH_RANK, tally >> 1 & _EACH_RANK, tally >> 2 & _EACH_RANK
    threes, held = odd & two_or_three, odd | two_or_three | fours
    if fours:
        return _pack(_FOUR, (fours, 1, 4), (held, 1, 1))
    several_pairs = two_or_three.bit_count() > 1
    if threes and several_pairs:
        return _pack(_FULL_HOUSE, (threes, 1, 3), (two_or_three, 1, 2))
    if straight := _straight(held):
        return _STRAIGHT << CATEGORY_SHIFT | straight
    if threes:
        return _pack(_THREE, (threes, 1, 3), (held, 2, 1))
    if several_pairs:
        return _pack(_TWO_PAIR, (two_or_three, 2, 2), (held, 1, 1))
    if two_or_three:
        return _pack(_PAIR, (two_or_three, 1, 2), (held, 3, 1))
    return _pack(_HIGH_CARD, (held, 5, 1))


@cache
def suited_value(tally: int) -> int:
    """The value of the cards of one suit, or 0 if they are too few for a flush."""
    if tally.bit_count() < 5:
        return 0
    if straight := _straight(tally):
        return (_ROYAL if straight >> 16 == ACE else _STRAIGHT_FLUSH) << CATEGORY_SHIFT | straight
    return _pack(_FLUSH, (tally, 5, 1))


def _flush_suit(code: int) -> str | None:
    flush = code + FLUSH_CARRY & FLUSH_BITS
    return SUITS[flush.bit_length() // 4 - 1] if flush else None


def value_of(cards: Sequence[str]) -> int:
    """The value of five to seven cards, unchecked. So few cannot hold both a flush and a full house or four alike."""
    code = sum(map(CODE.__getitem__, cards))
    if suit := _flush_suit(code):
        return suited_value(sum(TALLY[card] for card in cards if card[1] == suit))
    return plain_value(code >> SUIT_BITS)


def category_of(value: int) -> Category:
    return CATEGORIES[value >> CATEGORY_SHIFT]


@dataclass(frozen=True, order=True)
class Rank:
    """How good a hand is. Better hands compare higher, and hands that split a pot are equal."""

    value: int
    cards: Cards = field(compare=False)
    """The five that count, in the order in which they are compared."""

    @property
    def category(self) -> Category:
        return category_of(self.value)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks of the five cards, counted from 0 for the two."""
        return tuple(RANKS.index(card[0]) for card in self.cards)

    def __repr__(self) -> str:
        return f"<{self.category}: {' '.join(self.cards)}>"


def rank(cards: str | Sequence[str]) -> Rank:
    """The best five of five to seven cards. Of two cards that would do equally well, the earlier counts.

    >>> rank("AsKsQsJsTs2d2c")
    <royal flush: As Ks Qs Js Ts>
    >>> rank("As2d3c4h5s") < rank("2d3c4h5s6s")
    True
    """
    held = read_cards(cards)
    if not 5 <= len(held) <= 7:
        raise BadInput(_("A hand is ranked from five to seven cards, not {given}.", given=len(held)))
    value, suit = value_of(held), _flush_suit(sum(CODE[card] for card in held))
    five: list[str] = []
    for shift in range(CATEGORY_SHIFT - 4, -1, -4):
        wanted = RANKS[value >> shift & 15]
        five.append(next(card for card in held if card[0] == wanted and suit in (None, card[1]) and card not in five))
    return Rank(value, tuple(five))
