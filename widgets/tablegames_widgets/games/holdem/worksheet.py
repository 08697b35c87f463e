"""Hold'em on paper: outs, and judging a call by its mean instead of its result."""

from itertools import combinations
from typing import Any, NamedTuple

from tablegames.core.odds import probability
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem import odds
from tablegames.holdem.cards import DECK, RANKS, Cards, printed, rank_sign, unseen
from tablegames.holdem.explorations.hands import StartingHands
from tablegames.holdem.ranking import Category, category_of, value_of
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.holdem import drawing
from tablegames_widgets.teaching.problems import (
    Kind,
    Picker,
    Plan,
    Problem,
    Sheet,
    forecast,
    in_a_row,
    inference,
    tried,
)

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("pairs", "ladder", "best-five", "blinds"), ("rounds", "raises")],
    pooled=StartingHands(),
    materials=_("A deck of 52 cards for each pair. Chips are only points."),
    misconception=_("“My aces lost, so it was wrong to play them.” Pupils judge a decision by its result."),
    remedy=_(
        "Have everyone run one trial, and ask whose aces lost. Did they choose worse than the others? Then pool the "
        "class, and compare the aces' share with the one pot in six of an average hand."
    ),
)
COMPLETE = {Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH}


class Draw(NamedTuple):
    hand: Cards
    board: Cards
    outs: Cards

    @property
    def facts(self) -> dict[str, Any]:
        return {"hand": self.hand, "board": self.board, "outs": len(self.outs), "cards": printed(self.outs)}

    def scene(self) -> Scene:
        return in_a_row(*([_piece(card) for card in cards] for cards in (self.hand, self.board)))


def _piece(card: str) -> Piece:
    return Piece(drawing.face(card), drawing.WIDTH, drawing.HEIGHT, drawing.card_name(card))


def _draw(pick: Picker, shared: int) -> Draw:
    """Unpaired cards, one short of a straight or a flush that the board cannot make by itself."""
    wanted = pick((4, 8, 9, 12, 15))
    while True:
        cards = tuple(pick.rng.sample(DECK, 2 + shared))
        if category_of(value_of(cards)) is not Category.HIGH_CARD:
            continue
        made = {card for card in unseen(cards) if category_of(value_of((*cards, card))) in COMPLETE}
        if len(made) == wanted and made == set(outs := odds.outs(cards[:2], cards[2:])):
            return Draw(cards[:2], cards[2:], outs)


def _counting(pick: Picker) -> list[Problem]:
    draw = _draw(pick, 4)
    first = Problem(
        id="river",
        text=_("One more shared card will come. What is the chance that it gives you a straight or a flush?"),
        trial=_("Take these cards out of a deck. Shuffle the rest, and turn one over. Is it an out?"),
        answer=odds.chance_to_hit(len(draw.outs), to_come=1),
        reason=_("Of the 46 cards that you cannot see, {outs} are outs: {cards}."),
        facts=draw.facts,
        figure=draw.scene(),
        standard="7.SP.C.7",
    )
    rank = pick(range(4, 11))
    card = RANKS[rank] + pick.rng.choice("cdhs")
    second = Problem(
        id="higher",
        text=_("Your first card is the {name}. What is the chance that your second has a higher rank? Aces are high."),
        answer=probability(lambda other: RANKS.index(other[0]) > rank, dict.fromkeys(unseen([card]), 1)),
        reason=_("There are {ranks} higher ranks, with 4 cards each, among the 51 cards left."),
        facts={"card": card, "name": printed([card]), "ranks": len(RANKS) - 1 - rank},
        standard="7.SP.C.7",
    )
    return [first, second, forecast(pick, first)]


def _conditional(pick: Picker) -> list[Problem]:
    draw = _draw(pick, 3)
    misses = len(unseen(draw.hand, draw.board)) - len(draw.outs)
    first = Problem(
        id="two-cards",
        text=_("You have {outs} outs, and two more shared cards will come. What is the chance of at least one out?"),
        trial=_("Take these cards out of a deck. Shuffle the rest, and turn two over. Is either an out?"),
        answer=odds.chance_to_hit(len(draw.outs)),
        reason=_("The outs are {cards}. Take the chance of two misses from 1: 1 − {misses}/47 × {fewer}/46."),
        facts={**draw.facts, "misses": misses, "fewer": misses - 1},
        figure=draw.scene(),
        standard="HSS-CP.B.8",
    )
    second = Problem(
        id="after-miss",
        text=_("The first of the two cards misses. What is now the chance that the last is one of those {outs} outs?"),
        answer=odds.chance_to_hit(len(draw.outs), to_come=1),
        reason=_("All {outs} outs are still among the 46 cards left. The miss was not put back."),
        facts=draw.facts,
        standard="HSS-CP.A.3",
    )
    rank = pick(range(5, 12))
    high = {card for card in DECK if RANKS.index(card[0]) >= rank}
    hands = {hand: 1 for hand in combinations(DECK, 2) if high.intersection(hand)}
    third = Problem(
        id="both-high",
        text=_(
            "Call a card high if its rank is {sign} or above, aces included. Your rival is dealt two cards from a "
            "full deck, and at least one is high. What is the chance that both are?"
        ),
        answer=probability(high.issuperset, hands),
        reason=_("There are {high} high cards. Of the {hands} hands with at least one, {both} have two."),
        facts={
            "sign": rank_sign(rank),
            "high": len(high),
            "hands": len(hands),
            "both": sum(map(high.issuperset, hands)),
        },
        standard="HSS-CP.B.6",
    )
    return [first, second, third]


def _call(text: Message, outs: int, pot: int, bet: int) -> Problem:
    chance = odds.chance_to_hit(outs, to_come=1)
    value = odds.call_value(chance, pot, bet)
    working = _("The mean is {pot} × {outs}/46 − {bet} × {misses}/46.", pot=pot, outs=outs, bet=bet, misses=46 - outs)
    verdict = _("Calling is right, whatever card comes.") if value > 0 else _("Folding is right, whatever card comes.")
    return Problem(
        id="call",
        text=text,
        answer=value,
        reason=sentences(working, verdict),
        facts={"outs": outs, "pot": pot, "bet": bet},
        kind=Kind.MEAN,
        standard="HSS-MD.B.5",
    )


def _expectation(pick: Picker) -> list[Problem]:
    text = _(
        "The pot holds {pot} chips, your rival's bet included, and it costs {bet} to call. You win only if the last "
        "card is one of your {outs} outs among 46. What does a call gain on average? Should you call?"
    )
    first = tried(
        _call(text, pick((4, 8, 9, 12, 15)), pick(range(120, 241, 20)), pick((20, 50))),
        _(
            "Take 46 cards, and agree on {outs} outs. Shuffle, and turn one over. Write {pot} for an out, "
            "or else −{bet}."
        ),
    )
    pot, bet = pick((90, 150, 210)), pick((10, 30, 40, 60))
    second = Problem(
        id="pot-odds",
        text=_(
            "Another pot holds {pot}, and it costs {bet} to call. At what chance of winning does a call break even?"
        ),
        answer=odds.pot_odds(pot, bet),
        reason=_("Solve {pot} × p − {bet} × (1 − p) = 0."),
        facts={"pot": pot, "bet": bet},
        standard="HSS-MD.B.5",
    )
    story = _("A trial deals two aces against two random hands, and a success is an outright win for the aces.")
    aces = [("As", "Ah")]
    return [first, second, inference(pick, story, lambda rng: odds.random_shares(rng, aces, (), 2) == [1], (75, 90))]


def sheet(pick: Picker) -> Sheet:
    lost = _(
        "You paid {bet} chips for a chance at a pot of {pot}, with {outs} winning cards among 46. You lost. "
        "What does such a call gain on average? Were you wrong?"
    )
    return Sheet(
        rules=_(
            "You make five cards from your own two (on the left) and the shared ones. A straight is five ranks in a "
            "row, with the ace high or low. A flush is five cards of one suit. An out is a card that completes either."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_call(lost, pick((9, 12, 15)), pick((100, 120, 150, 200)), 10),
    )
