"""How often hands come, and what two cards are worth."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from tablegames.core.charts import Bars, Grid, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, switch, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem import odds
from tablegames.holdem.cards import DECK, RANKS, Cards, printed, sign_of
from tablegames.holdem.explorations.showdowns import POT_SHARE, Showdowns
from tablegames.holdem.odds import Showdown
from tablegames.holdem.ranking import CATEGORIES, Category, rank
from tablegames.holdem.starting_hands import GRID, MAX_RIVALS, kind_of, starting_hands
from tablegames.holdem.words import CATEGORY_NAMES, describe

_ = Catalog("tablegames.holdem")
_RANK_OFFERS = {each: sign_of(each) for each in reversed(RANKS)}


@cache
def counted(cards: int) -> dict[Category, int]:
    return odds.frequencies(cards)


def chances(cards: int) -> dict[Category, Fraction]:
    total = sum(counted(cards).values())
    return {category: Fraction(hands, total) for category, hands in counted(cards).items()}


@dataclass(frozen=True, kw_only=True)
class Frequencies(Exploration[Cards]):
    id = "frequencies"
    title = _("How rare is each hand?")

    category: str = choice(
        Category.HIGH_CARD.value, _("Kind of hand"), {each.value: name for each, name in CATEGORY_NAMES.items()}
    )
    cards: int = whole(7, _("Cards dealt"), 5, 7)

    @property
    def wanted(self) -> Category:
        return Category(self.category)

    def question(self) -> Message:
        asked = _("You are dealt {cards} cards. How often is the best hand in them this kind: {kind}?")
        return asked(cards=self.cards, kind=CATEGORY_NAMES[self.wanted])

    def trial(self, rng: Random) -> Cards:
        return tuple(rng.sample(DECK, self.cards))

    def value(self, outcome: Cards) -> float:
        return rank(outcome).category is self.wanted

    def tell(self, outcome: Cards) -> Message:
        return _("The best five make {hand}.", hand=describe(rank(outcome)))

    def reveal(self) -> Reveal:
        found, counts = chances(self.cards), counted(self.cards)
        commoner = sum(chance > found[self.wanted] for chance in found.values())
        finding = _(
            "With {cards} cards, {kind} ({chance:%}) comes number {place} of {kinds}, from commonest to rarest."
        )
        chart = Bars(
            title=finding(
                cards=self.cards,
                kind=CATEGORY_NAMES[self.wanted],
                chance=found[self.wanted],
                place=commoner + 1,
                kinds=len(found),
            ),
            x_label=_("Kind of hand"),
            y_label=_("Share of all deals"),
            categories=list(CATEGORY_NAMES.values()),
            series=[
                Series(_("{cards} cards", cards=cards), list(chances(cards).values()))
                for cards in (5, 6 if self.cards == 6 else 7)
            ],
            highlight=[CATEGORIES.index(self.wanted)],
            sideways=True,
        )
        reason = _(
            "There are {total} ways to choose {cards} cards from the deck, all equally likely, and {hands} of them "
            "give this kind of hand. The ladder follows how rare each kind is with five cards. Every extra card is "
            "another chance to match, so it gets harder to end with nothing.",
            total=sum(counts.values()),
            cards=self.cards,
            hands=counts[self.wanted],
        )
        takeaway = _(
            "A pair is nothing special. With seven cards, a player has a pair or better {chance:.0%} of the time.",
            chance=1 - chances(7)[Category.HIGH_CARD],
        )
        return Reveal(found[self.wanted], reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class StartingHands(Showdowns):
    id = "starting-hands"
    title = _("How good are your two cards?")

    first: str = choice("A", _("First card"), _RANK_OFFERS)
    second: str = choice("A", _("Second card"), _RANK_OFFERS)
    suited: bool = switch(False, _("Same suit (unless a pair)"))
    rivals: int = whole(5, _("Rivals"), 1, MAX_RIVALS, control="slider")

    @property
    def hand(self) -> Cards:
        return self.first + "s", self.second + ("s" if self.suited and self.first != self.second else "h")

    @property
    def names(self) -> list[Message]:
        return [_("You"), *(_("Rival {number}", number=number) for number in range(1, self.rivals + 1))]

    def question(self) -> Message:
        return _.plural(
            "You hold {cards} against one rival with random cards, and nobody folds. What share of the pots do you "
            "win?",
            "You hold {cards} against {count} rivals with random cards, and nobody folds. What share of the pots do "
            "you win?",
            self.rivals,
            cards=printed(self.hand),
        )

    def trial(self, rng: Random) -> Showdown:
        return odds.random_showdown(rng, [self.hand, *[()] * self.rivals])

    def reveal(self) -> Reveal:
        kind, table = kind_of(self.hand), starting_hands(self.rivals)
        ranked = sorted(table, key=lambda each: -table[each].value)
        crowds = range(1, MAX_RIVALS + 1)
        shares = [starting_hands(rivals)[kind] for rivals in crowds]
        the_map = Grid(
            title=_(
                "With {players} players, {cards} takes {share:.0%} of the pots. Starting hands run from {low:.0%} to "
                "{high:.0%}.",
                players=self.rivals + 1,
                cards=printed(self.hand),
                share=table[kind].value,
                low=table[ranked[-1]].value,
                high=table[ranked[0]].value,
            ),
            x_label=_("Above the diagonal: one suit"),
            y_label=_("Below the diagonal: two suits"),
            columns=list(_RANK_OFFERS.values()),
            rows=list(_RANK_OFFERS.values()),
            cells=[[table[each] for each in row] for row in GRID],
            texts=[[str(round(100 * table[each].value)) for each in row] for row in GRID],
            outlined=[(row, line.index(kind)) for row, line in enumerate(GRID) if kind in line],
            scale=POT_SHARE,
        )
        by_rivals = Lines(
            title=_(
                "{cards} falls from {one:.0%} against one rival to {many:.0%} against {most}. At this table: "
                "{here:.0%}.",
                here=table[kind].value,
                cards=printed(self.hand),
                one=shares[0].value,
                many=shares[-1].value,
                most=MAX_RIVALS,
            ),
            x_label=_("Rivals"),
            y_label=POT_SHARE,
            x=list(crowds),
            series=[
                Series(printed(self.hand), shares),
                Series(_("An even share"), [Fraction(1, rivals + 1) for rivals in crowds]),
            ],
            marked_x=self.rivals,
        )
        reason = sentences(
            _(
                "There are too many deals to count here, so this is an estimate from many trials. "
                "A split pot counts as its share."
            ),
            _(
                "Suits are all alike, which leaves {kinds} kinds of starting hand. In this estimate yours comes number "
                "{place}, and an even share would be {even:%}. You must beat every rival at once, so each extra rival "
                "lowers your share.",
                kinds=len(table),
                place=ranked.index(kind) + 1,
                even=Fraction(1, self.rivals + 1),
            ),
        )
        takeaway = _(
            "Compare your share with an even share, not with a half. Even the best cards often lose, and losing "
            "does not show that playing them was wrong."
        )
        return Reveal(table[kind], reason, [the_map, by_rivals], takeaway)
