"""Cards. Each is two characters, its rank and its suit: "As", "Td", "2c"."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import checked_text
from tablegames.core.text import Catalog

_ = Catalog("tablegames.holdem")
RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
_SUIT_LETTERS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2)
_RANGE = re.compile(r"(?i)(?<![^\s,\[(])(?:10|[2-9TJQKA]){2}[so]?(?:\+|-\w+)?(?![^\s,\])])")
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
HOLE_CARDS = 2
FULL_BOARD = 5

Cards = tuple[str, ...]


def read_cards(text: str | Sequence[str]) -> Cards:
    """Different cards, from text or from a list of names.

    >>> read_cards("as 10♥,KD")
    ('As', 'Th', 'Kd')
    """
    if isinstance(text, list | tuple) and all(isinstance(name, str) for name in text):
        text = " ".join(text)
    return distinct(map(_read_card, re.findall(r"(?:10|.).?", run_together(checked_text(text, _("A list of cards"))))))


def run_together(text: str) -> str:
    """Some cards without the spaces, commas and brackets around them. A range such as AKs is refused."""
    if found := _RANGE.search(text):
        problem = _("{text} is a range of hands. Give one hand, with a suit for each card, as in AsKs.")
        raise BadInput(problem(text=quoted(found[0])))
    return re.sub(r"[\s,\[\]()\ufe0e\ufe0f]", "", text)


def _read_card(text: str) -> str:
    name = text.replace("10", "T").translate(_SUIT_LETTERS).capitalize()
    if name not in DECK:
        problem = _("{text} is not a card. Write its rank (2-9, T, J, Q, K, A), then its suit (c, d, h, s), as in As.")
        raise BadInput(problem(text=quoted(text)))
    return name


def distinct(cards: Iterable[str]) -> Cards:
    found = tuple(cards)
    for card, count in Counter(found).items():
        if count > 1:
            raise BadInput(_("The card {card} is repeated, and the deck has only one.", card=card))
    return found


def read_hand(text: str | Sequence[str]) -> Cards:
    cards = read_cards(text)
    if len(cards) != HOLE_CARDS:
        raise BadInput(_("A player holds two cards, but {text} has {given}.", text=quoted(text), given=len(cards)))
    return cards


def read_board(text: str | Sequence[str]) -> Cards:
    cards = read_cards(text)
    if len(cards) > FULL_BOARD:
        raise BadInput(_("The board has five cards at most, and this one has {given}.", given=len(cards)))
    return cards


def unseen(*seen: Iterable[str]) -> Cards:
    gone = {card for cards in seen for card in cards}
    return tuple(card for card in DECK if card not in gone)


def rank_sign(rank: int) -> str:
    """A rank, counted from 0 for the two, as a card prints it."""
    return RANKS[rank].replace("T", "10")


def sign_of(rank: str) -> str:
    return rank_sign(RANKS.index(rank))


def printed(cards: Iterable[str]) -> str:
    """
    >>> printed(["As", "Th"])
    'A♠ 10♥'
    """
    return " ".join(rank_sign(RANKS.index(rank)) + SUIT_SIGNS[SUITS.index(suit)] for rank, suit in map(tuple, cards))
