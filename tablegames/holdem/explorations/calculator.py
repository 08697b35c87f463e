"""The equity calculator: any hands and any board."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from tablegames.core.charts import Bars, Series, Value, plain
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Reveal
from tablegames.core.odds import Work
from tablegames.core.options import typed, whole
from tablegames.core.text import Catalog, Message, sentences, verbatim
from tablegames.holdem import odds
from tablegames.holdem.cards import FULL_BOARD, HOLE_CARDS, Cards, distinct, printed, read_board
from tablegames.holdem.deals import UNKNOWN, read_hands, write_hands
from tablegames.holdem.explorations.showdowns import POT_SHARE, Showdowns
from tablegames.holdem.odds import Showdown

_ = Catalog("tablegames.holdem")
FEWEST_HANDS, MOST_HANDS = 2, 6
DEALS = 100_000
TAKEAWAY = _(
    "The best hand now is not always the one that wins most often. Count what the cards to come can do for each player."
)


def _shown(cards: Cards, room: int) -> str:
    return " ".join([*printed(cards).split(), *UNKNOWN * (room - len(cards))])


def _spelled_hands(text: str) -> str:
    hands = read_hands(text)
    if not FEWEST_HANDS <= len(hands) <= MOST_HANDS:
        problem = _("The calculator takes {least} to {most} hands, not {given}.")
        raise BadInput(problem(least=FEWEST_HANDS, most=MOST_HANDS, given=len(hands)))
    return write_hands(hands)


@dataclass(frozen=True, kw_only=True)
class Calculator(Showdowns):
    id = "equity"
    title = _("Who is really ahead?")

    hands: str = typed("AhKh, QsQc", _("Hands (tap the cards, or type; ? is an unknown card)"), _spelled_hands)
    board: str = typed(
        "2h 7h Jc", _("Board (c clubs, d diamonds, h hearts, s spades)"), lambda text: " ".join(read_board(text))
    )
    filling: int = whole(0, _("Where the next card goes"), 0, MOST_HANDS, control="none")
    """A place among the hands, or after them the board. If it is full, the card goes to the next with room."""

    def __post_init__(self) -> None:
        super().__post_init__()
        distinct(card for cards in (*self.held, self.shared) for card in cards)

    @cached_property
    def held(self) -> tuple[Cards, ...]:
        return tuple(read_hands(self.hands))

    @cached_property
    def shared(self) -> Cards:
        return read_board(self.board)

    @property
    def names(self) -> list[Message]:
        return [_("Hand {hand}", hand=number + 1) for number in range(len(self.held))]

    def question(self) -> Message:
        hands = [_shown(hand, HOLE_CARDS) for hand in self.held]
        return sentences(
            _("The hands are {hands}. The board is {board}.", hands=hands, board=_shown(self.shared, FULL_BOARD)),
            _("Nobody folds, and every card marked ? is dealt at random. What share of the pots does hand 1 win?"),
        )

    def trial(self, rng: Random) -> Showdown:
        return odds.random_showdown(rng, self.held, self.shared)

    def reveal(self) -> Work[Reveal]:
        if all(len(hand) == HOLE_CARDS for hand in self.held):
            yield 0.0
            return self._counted()
        shares = yield from odds.estimate_shares(self.held, self.shared, 0, DEALS, 0)
        reason = _(
            "Some private cards are unknown, so this is an estimate from {deals} random deals. A split pot counts as "
            "its share. Fill in every hand to get an exact count.",
            deals=DEALS,
        )
        return Reveal(shares[0], reason, [self._chart(shares, [Series(POT_SHARE, shares)])], TAKEAWAY)

    def _counted(self) -> Reveal:
        found = odds.equity(self.held, self.shared)
        counts = [
            _("{name}: wins {wins}, ties {ties}.", name=name, wins=wins, ties=ties)
            for name, wins, ties in zip(self.names, found.wins, found.ties, strict=True)
        ]
        boards = _.plural(
            "The board is complete, so there is one result.",
            "There are {count} ways to finish the board, all equally likely, and we counted every one.",
            found.total,
        )
        series = [
            Series(name, [Fraction(each, found.total) for each in numbers])
            for name, numbers in ((_("Wins alone"), found.wins), (_("Ties"), found.ties))
        ]
        reason = sentences(boards, *counts, _("A tie counts as its share of the pot."))
        return Reveal(found.shares[0], reason, [self._chart(found.shares, series)], TAKEAWAY)

    def _chart(self, shares: Sequence[Value], series: Sequence[Series]) -> Bars:
        values = [plain(share) for share in shares]
        hands = [_shown(hand, HOLE_CARDS) for hand in self.held]
        return Bars(
            title=_(
                "Hand 1 takes {share:%} of the pots, and the best of the others {other:%}.",
                share=values[0],
                other=max(values[1:]),
            ),
            x_label=_("Hands"),
            y_label=_("Share of all deals"),
            categories=[verbatim("{number}: {cards}", number=at + 1, cards=cards) for at, cards in enumerate(hands)],
            series=series,
            highlight=[0],
            sideways=True,
        )
