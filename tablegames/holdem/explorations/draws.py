"""Hands that are one card short: how often the card comes, and what it is worth paying to see."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from tablegames.core.charts import Grid, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem import odds
from tablegames.holdem.cards import FULL_BOARD, RANKS, SUIT_SIGNS, SUITS, Cards, printed, read_cards, sign_of, unseen
from tablegames.holdem.ranking import rank
from tablegames.holdem.words import describe

_ = Catalog("tablegames.holdem")
# A hand and a board of four, whose last card changes none of the outs.
DRAWS = {
    "inside": (_("A straight with a gap"), "9c8d", "Qh Js 2c 3d"),
    "open": (_("A straight open at both ends"), "9c8d", "7h 6s 2c Kd"),
    "flush": (_("Four cards of a flush"), "Kh8h", "2h 7h Qc 3s"),
    "both": (_("Both a flush and a straight"), "9h8h", "7h 6h 2c Kd"),
}
MOST_OUTS = 15
ROUGH_OUT = Fraction(1, 50)
"""About what each out adds to the chance, for each card to come."""
RIVALS_BET = _("Your rival's bet, in chips")


@dataclass(frozen=True, kw_only=True)
class Drawing(Exploration[Cards]):
    """An exploration of a hand that waits for an out. A trial is the rest of the board."""

    draw: str = choice("flush", _("What you are waiting on"), {key: each[0] for key, each in DRAWS.items()})

    @property
    def coming(self) -> int:
        return 1

    @cached_property
    def hand(self) -> Cards:
        return read_cards(DRAWS[self.draw][1])

    @cached_property
    def board(self) -> Cards:
        return read_cards(DRAWS[self.draw][2])[: FULL_BOARD - self.coming]

    @cached_property
    def outs(self) -> Cards:
        return odds.outs(self.hand, self.board)

    @cached_property
    def deck(self) -> Cards:
        return unseen(self.hand, self.board)

    @property
    def chance(self) -> Fraction:
        return odds.chance_to_hit(len(self.outs), self.coming)

    def cards_seen(self) -> Message:
        return _("You hold {hand}, and the board is {board}.", hand=printed(self.hand), board=printed(self.board))

    def trial(self, rng: Random) -> Cards:
        return tuple(rng.sample(self.deck, self.coming))

    def hits(self, outcome: Cards) -> bool:
        return any(card in self.outs for card in outcome)

    def tell(self, outcome: Cards) -> Message:
        if not self.hits(outcome):
            return _("No out came.")
        return _("An out came: you have {hand}.", hand=describe(rank(self.board + outcome + self.hand)))


@dataclass(frozen=True, kw_only=True)
class Outs(Drawing):
    id = "outs"
    title = _("Will your card come?")

    to_come: int = choice(2, _("Cards to come"), {2: _("The turn and the river"), 1: _("The river only")})

    @property
    def coming(self) -> int:
        return self.to_come

    def question(self) -> Message:
        asked = _.plural(
            "You are one card short of a straight or a flush. How often is the river a card that you need?",
            "You are one card short of a straight or a flush. How often do the last {count} cards bring one that "
            "you need?",
            self.to_come,
        )
        return sentences(self.cards_seen(), asked)

    def value(self, outcome: Cards) -> float:
        return self.hits(outcome)

    def reveal(self) -> Reveal:
        outs, deck = len(self.outs), len(self.deck)
        reason = _("Of the {deck} cards that you cannot see, {outs} are outs, and each card is equally likely to come.")
        twice = _(
            "The turn misses {misses} times in {deck}, and then the river misses {misses_after} times in {deck_after}. "
            "Multiply: both miss {neither:%} of the time, and all the rest is yours. Doubling the turn's chance would "
            "give {doubled:%}, which counts twice the deals in which both cards are outs.",
            misses=deck - outs,
            deck=deck,
            misses_after=deck - outs - 1,
            deck_after=deck - 1,
            neither=1 - self.chance,
            doubled=Fraction(2 * outs, deck),
        )
        takeaway = _(
            "Count your outs, and allow about {each:.0%} for each out and each card to come. Here that gives "
            "{rough:.0%}, and the exact chance is {exact:.0%}.",
            each=ROUGH_OUT,
            rough=outs * self.to_come * ROUGH_OUT,
            exact=self.chance,
        )
        told = sentences(reason(deck=deck, outs=outs), twice if self.to_come == 2 else None)
        return Reveal(self.chance, told, [self._deck_chart(), self._outs_chart()], takeaway)

    def _deck_chart(self) -> Grid:
        cards = [[each + suit for each in RANKS] for suit in SUITS]
        return Grid(
            title=_("{outs} of the {deck} unseen cards are outs (✓).", outs=len(self.outs), deck=len(self.deck)),
            x_label=_("Rank"),
            y_label=_("Suit"),
            columns=[sign_of(each) for each in RANKS],
            rows=list(SUIT_SIGNS),
            cells=[[int(card in self.outs) if card in self.deck else None for card in row] for row in cards],
            texts=[["✓" if card in self.outs else "·" if card in self.deck else "" for card in row] for row in cards],
            percent=False,
        )

    def _outs_chart(self) -> Lines:
        counts = range(1, MOST_OUTS + 1)
        finding = _.plural(
            "With {outs} outs and one card to come, you hit {chance:.0%} of the time.",
            "With {outs} outs and {count} cards to come, you hit {chance:.0%} of the time.",
            self.to_come,
        )
        return Lines(
            title=finding(outs=len(self.outs), chance=self.chance),
            x_label=_("Outs"),
            y_label=_("Chance that an out comes"),
            x=list(counts),
            series=[
                Series(name, [odds.chance_to_hit(outs, to_come) for outs in counts])
                for to_come, name in self.options()["to_come"].offers.items()
            ],
            marked_x=len(self.outs),
        )


@dataclass(frozen=True, kw_only=True)
class PotOdds(Drawing):
    id = "pot-odds"
    title = _("Is the call worth it?")
    unit = _("chips")
    BETS = range(10, 201, 10)

    pot: int = whole(150, _("Pot before the bet, in chips"), 50, 300, range(50, 301, 50), control="slider")
    bet: int = whole(20, RIVALS_BET, BETS[0], BETS[-1], BETS, control="slider")

    def question(self) -> Message:
        asked = _(
            "The pot held {pot}, and your rival goes all-in for {bet} more. Suppose that you win only if the river is "
            "an out. How many chips does a call gain on average, compared with folding? A loss is a minus number.",
            pot=self.pot,
            bet=self.bet,
        )
        return sentences(self.cards_seen(), asked)

    def bounds(self) -> tuple[float, float]:
        return -self.bet, self.pot + self.bet

    def value(self, outcome: Cards) -> float:
        return self.pot + self.bet if self.hits(outcome) else -self.bet

    def tell(self, outcome: Cards) -> Message:
        return sentences(super().tell(outcome), _("Chips: {chips:+}.", chips=int(self.value(outcome))))

    def gain(self, bet: int) -> Fraction:
        return odds.call_value(self.chance, self.pot + bet, bet)

    def reveal(self) -> Reveal:
        outs, deck, prize = len(self.outs), len(self.deck), self.pot + self.bet
        chart = Lines(
            title=_(
                "Calling {bet} averages {gain:+.1f} chips. With this hand and pot, fold to bets over about {most:.0f}.",
                bet=self.bet,
                gain=float(self.gain(self.bet)),
                most=self.chance * self.pot / (1 - 2 * self.chance),
            ),
            x_label=RIVALS_BET,
            y_label=_("Average gain, in chips"),
            x=list(self.BETS),
            series=[Series(_("Calling"), [self.gain(bet) for bet in self.BETS])],
            levels=[(_("Folding"), 0)],
            marked_x=self.bet,
            percent=False,
        )
        reason = _(
            "Picture each of the {deck} possible rivers once. You gain {prize} on {outs} of them, and lose {bet} on "
            "the other {misses}. That comes to {total:+} chips, and dividing by {deck} gives the average.",
            deck=deck,
            prize=prize,
            outs=outs,
            bet=self.bet,
            misses=deck - outs,
            total=outs * prize - (deck - outs) * self.bet,
        )
        rule = _(
            "Divide the call by the whole pot, with your call in it: {bet} out of {whole} is {needed:%}. Those are the "
            "pot odds. Your chance is {chance:%}.",
            bet=self.bet,
            whole=prize + self.bet,
            needed=odds.pot_odds(prize, self.bet),
            chance=self.chance,
        )
        gain = self.gain(self.bet)
        verdict = _("That is higher, so call, even though you will usually lose.")
        if gain <= 0:
            verdict = _("That is lower, so fold.") if gain else _("They are equal, so either choice is as good.")
        return Reveal(gain, reason, [chart], sentences(rule, verdict))
