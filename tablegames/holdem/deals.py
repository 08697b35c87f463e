"""Hands that are only partly known, as text: "AhKh, Qs?, ??"."""

import re
from collections.abc import Sequence

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog
from tablegames.holdem.cards import HOLE_CARDS, Cards, distinct, read_cards, run_together

_ = Catalog("tablegames.holdem")
UNKNOWN = "?"


def read_hands(text: str) -> list[Cards]:
    """The known cards of each hand. The commas may be left out.

    >>> read_hands("ah kh, 10♠? ??")
    [('Ah', 'Kh'), ('Ts',), ()]
    """
    hands = []
    for part in re.split(r"[,;|]", text):
        names = re.findall(r"\?|(?:10|.)[^?]?", run_together(part))
        cards = [() if name == UNKNOWN else read_cards(name) for name in names]
        if len(cards) % HOLE_CARDS:
            problem = _("Each hand is two cards, and {text} leaves one over. Write ? for a card that is unknown.")
            raise BadInput(problem(text=quoted(part.strip())))
        hands += [first + second for first, second in zip(cards[::2], cards[1::2], strict=True)]
    distinct(card for hand in hands for card in hand)
    return hands


def write_hands(hands: Sequence[Cards]) -> str:
    return ", ".join("".join(hand) + UNKNOWN * (HOLE_CARDS - len(hand)) for hand in hands)
