"""How rare each hand is in one throw, with and without wild aces."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.exploration import Reveal
from tablegames.core.options import choice, switch
from tablegames.core.text import Catalog, Message, sentences
from tablegames.poker_dice import odds
from tablegames.poker_dice.explorations.aiming import BUSTO_OPTION, HAND, Aiming
from tablegames.poker_dice.goals import Goal, exactly
from tablegames.poker_dice.hands import Category
from tablegames.poker_dice.plan import WAYS

_ = Catalog("tablegames.poker_dice")
HANDS = {category.value: category.heading for category in Category}


@dataclass(frozen=True, kw_only=True)
class OneThrow(Aiming):
    """The chance of one kind of hand in a single throw."""

    hand: str = choice(Category.NOTHING.value, HAND, HANDS)
    busto: bool = switch(True, BUSTO_OPTION)

    def changed(self, name: str, value: Any) -> Self:
        """A copy with one control changed, which never asks about a busto in a game without one."""
        found = super().changed(name, value)
        if found.busto or found.hand != Category.BUSTO:
            return found
        return replace(found, busto=True) if name == "hand" else replace(found, hand=Category.PAIR.value)

    def aim(self) -> tuple[Goal, int, str]:
        return exactly(self.hand), 1, ""

    def counting(self) -> Message:
        orders = odds.orders(Category(self.hand), **self.rules)
        if not orders:
            return _("None of the {ways} throws makes this hand: they all count as something better.", ways=WAYS)
        return _(
            "Five dice can fall in 6 × 6 × 6 × 6 × 6 = {ways} equally likely ways. Count the sets of faces that make "
            "this hand, times the orders in which each set can fall: {sum} = {count}.",
            ways=WAYS,
            sum=" + ".join(f"{sets} × {ways}" for ways, sets in orders.items()),
            count=sum(sets * ways for ways, sets in orders.items()),
        )

    def chances(self, **rules: bool) -> list[Fraction]:
        counts = odds.one_throw(**{**self.rules, **rules})
        return [Fraction(counts[category], WAYS) for category in reversed(self.game.ladder)]

    def ladder_chart(self, title: Message, *series: Series) -> Bars:
        ladder = self.game.ladder[::-1]
        return Bars(
            title=title,
            x_label=HAND,
            y_label=_("Chance in one throw"),
            categories=[category.heading for category in ladder],
            series=series,
            highlight=[row for row, category in enumerate(ladder) if category == self.hand],
            sideways=True,
        )


@dataclass(frozen=True, kw_only=True)
class Rarity(OneThrow):
    id = "rarity"
    title = _("Is a higher hand always rarer?")

    def question(self) -> Message:
        asked = _("You throw five dice once. What is the chance that your hand is “{hand}”?", hand=HANDS[self.hand])
        return sentences(*self.stated_rules(), asked)

    def reveal(self) -> Reveal:
        upsets = odds.out_of_order(**self.rules)
        title = _(
            "The ladder does not follow rarity: “{low}” loses to “{high}”, and yet is rarer. There are {count} such "
            "upsets.",
            low=upsets[-1][0].heading,
            high=upsets[-1][1].heading,
            count=len(upsets),
        )
        takeaway = _("Judge a hand by its place on the ladder, not by how hard it was to throw.")
        return Reveal(
            self.chance(), self.counting(), [self.ladder_chart(title, Series(CHANCE, self.chances()))], takeaway
        )


@dataclass(frozen=True, kw_only=True)
class WildAces(OneThrow):
    id = "wild-aces"
    title = _("What do wild aces do to the ladder?")

    hand: str = choice(Category.FOUR.value, HAND, HANDS)

    @property
    def rules(self) -> dict[str, Any]:
        return {"busto": self.busto, "wild_aces": True}

    def question(self) -> Message:
        asked = _(
            "Aces are wild, and you throw five dice once. What is the chance that your hand is “{hand}”?",
            hand=HANDS[self.hand],
        )
        return sentences(*self.stated_rules(), asked)

    def reveal(self) -> Reveal:
        wild, plain = odds.one_throw(**self.rules), odds.one_throw(busto=self.busto)
        title = _(
            "With wild aces the commonest hand is “{hand}”, and four of a kind comes {ratio:.1f} times as often as a "
            "full house.",
            hand=max(wild, key=wild.__getitem__).heading,
            ratio=wild[Category.FOUR] / wild[Category.FULL],
        )
        chart = self.ladder_chart(
            title, Series(_("Wild aces"), self.chances()), Series(_("Plain aces"), self.chances(wild_aces=False))
        )
        reason = sentences(
            self.counting(),
            _(
                "With plain aces it is {count}. A wild ace always goes where it helps most, so it lifts throws out of "
                "the low hands and piles them into a few higher ones.",
                count=plain[Category(self.hand)],
            ),
        )
        good = sum(count for category, count in wild.items() if category.level >= Category.THREE.level)
        takeaway = _(
            "With wild aces, do not be proud of three of a kind: {share:%} of first throws are that or better.",
            share=good / WAYS,
        )
        return Reveal(self.chance(), reason, [chart], takeaway)
