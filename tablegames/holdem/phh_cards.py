"""The cards of a PHH hand, with stand-ins for those that the record does not give."""

from collections.abc import Collection
from itertools import combinations

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog
from tablegames.holdem.cards import FULL_BOARD, HOLE_CARDS, Cards, distinct, read_cards, unseen
from tablegames.holdem.dealer import FLOP_CARDS
from tablegames.holdem.phh_fields import Hand
from tablegames.holdem.ranking import rank

_ = Catalog("tablegames.records")


class RecordedCards:
    def __init__(self, hand: Hand) -> None:
        self.private: list[Cards] = [()] * len(hand.stacks)
        self.board: Cards = ()
        for act in hand.acts:
            self._add(act.kind, act.seat, act.cards, act.text)
        if len(self.board) > FULL_BOARD:
            raise BadInput(_("The board was dealt twice, or more often, and these rules deal it once."))
        distinct([*self.board, *(card for cards in self.private for card in cards)])
        if 0 < len(self.board) < FLOP_CARDS:
            problem = _("The record deals {count} cards to the board, not three, four or five.")
            raise BadInput(problem(count=len(self.board)))
        folded, mucked, shown = ({act.seat for act in hand.acts if act.kind == kind} for kind in ("f", "muck", "sm"))
        self.unknown = [seat for seat, cards in enumerate(self.private) if len(cards) < HOLE_CARDS]
        self.staying = set(range(len(self.private))) - folded
        claiming = self.staying - (mucked - shown)
        self.given_up = self.staying - (claiming - set(self.unknown) or claiming or self.staying)
        """The seats that stay to the end and claim no pot: they muck, or leave it to others to show."""

    def deals(self, withheld: Collection[int] = ()) -> list[str]:
        """Each seat's cards and then the board's. The `withheld` seats get stand-ins too."""
        private = [() if seat in withheld else cards for seat, cards in enumerate(self.private)]
        showdown = len(self.board) == FULL_BOARD and bool(self.given_up)
        for seat in sorted({*self.unknown, *withheld}, key=lambda seat: (seat not in self.staying, seat)):
            deck = unseen(self.board, *private, *self.private)
            choices = (private[seat] + cards for cards in combinations(deck, HOLE_CARDS - len(private[seat])))
            if showdown and seat in self.staying:
                # So that the showdown goes the same way as in the record.
                extreme = min if seat in self.given_up else max
                private[seat] = extreme(choices, key=lambda cards: rank(self.board + cards))
            else:
                private[seat] = next(choices)
        streets = [self.board[:FLOP_CARDS], *((card,) for card in self.board[FLOP_CARDS:])]
        return ["".join(cards) for cards in (*private, *streets) if cards]

    def _add(self, kind: str, seat: int, written: str, action: str) -> None:
        cards = read_cards(written.replace("??", ""))
        if kind == "db" and "?" in written:
            raise BadInput(_("The board's cards must be known, and {text} hides some.", text=quoted(action)))
        if kind == "db":
            self.board += cards
        elif cards:
            self.private[seat] = tuple(dict.fromkeys(self.private[seat] + cards))
            if len(self.private[seat]) > HOLE_CARDS:
                raise BadInput(_("{text} gives a player more than two cards.", text=quoted(action)))
