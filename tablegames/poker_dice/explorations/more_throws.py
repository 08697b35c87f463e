"""What further throws can do for a hand."""

from dataclasses import dataclass, replace
from fractions import Fraction

from tablegames.core.charts import CHANCE, Bars, Grid, Series
from tablegames.core.exploration import Reveal
from tablegames.core.options import choice, switch, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.poker_dice import odds
from tablegames.poker_dice.explorations.aiming import (
    DICE_HELD,
    HAND,
    THROWS_LEFT,
    WILD_OPTION,
    Aiming,
)
from tablegames.poker_dice.goals import Goal, at_least, exactly
from tablegames.poker_dice.hands import FACES, THROWS, Category, shown
from tablegames.poker_dice.plan import WAYS

_ = Catalog("tablegames.poker_dice")


@dataclass(frozen=True, kw_only=True)
class MoreThrows(Aiming):
    id = "more-throws"
    title = _("What are two more throws worth?")
    GOALS = tuple(category for category in Category if category.level >= Category.THREE.level)

    hand: str = choice(Category.FOUR.value, _("Hand to reach"), {each.value: each.heading for each in GOALS})
    throws: int = whole(THROWS, _("Throws"), 1, THROWS, control="slider")
    wild_aces: bool = switch(False, WILD_OPTION)

    def aim(self) -> tuple[Goal, int, str]:
        return at_least(self.hand), self.throws, ""

    def question(self) -> Message:
        asked = _.plural(
            "You have a single throw. What is the chance to get at least {hand}?",
            "You have {count} throws, and always hold the best dice for your goal. What is the chance to get at "
            "least {hand}?",
            self.throws,
            hand=Category(self.hand).label,
        )
        return sentences(*self.stated_rules(), asked)

    def reveal(self) -> Reveal:
        counts = range(1, THROWS + 1)
        holding = [replace(self, throws=count).chance() for count in counts]
        afresh = [1 - (1 - holding[0]) ** count for count in counts]
        finding = _.plural(
            "One throw gives {one:%}. With two more, and the best holds, you would have {most:%}.",
            "{count} throws turn {one:%} into {held:%}. Without holding any dice, they would give {fresh:%}.",
            self.throws,
            one=holding[0],
            most=holding[-1],
            held=holding[self.throws - 1],
            fresh=afresh[self.throws - 1],
        )
        growth = Bars(
            title=finding,
            x_label=_("Throws"),
            y_label=CHANCE,
            categories=[str(count) for count in counts],
            series=[Series(_("Holding the best dice"), holding), Series(_("Throwing all five each time"), afresh)],
            highlight=[self.throws - 1],
        )
        endings = odds.endings(*self.aim(), **self.rules)
        ladder = self.game.ladder[::-1]
        results = Bars(
            title=_(
                "Playing for this goal, you end most often with {hand}.",
                hand=max(endings, key=endings.__getitem__).label,
            ),
            x_label=HAND,
            y_label=_("Chance to end with it"),
            categories=[category.heading for category in ladder],
            series=[Series(CHANCE, [endings[category] for category in ladder])],
            highlight=[row for row, category in enumerate(ladder) if category.level >= Category(self.hand).level],
            sideways=True,
        )
        reason = _(
            "In one throw, {count} of the {ways} ways reach the goal. For more throws we work backward: find the best "
            "hold before the last throw for every hand, and use those chances to find the best hold a throw earlier. "
            "Held dice carry your progress forward, so each throw builds on the one before.",
            count=int(holding[0] * WAYS),
            ways=WAYS,
        )
        takeaway = _(
            "Do not give up on a poor first throw, and do not trust a fair one: your rivals get three throws too."
        )
        return Reveal(self.chance(), reason, [growth, results], takeaway)


@dataclass(frozen=True, kw_only=True)
class StraightDraw(Aiming):
    id = "straights"
    title = _("One die short of a straight")
    DRAWS = ("TJQK", "9TJQ", "JQKA", "9TQK")

    held: str = choice("9TJQ", DICE_HELD, {draw: shown(draw) for draw in DRAWS})
    throws: int = whole(1, THROWS_LEFT, 1, THROWS - 1)
    wild_aces: bool = switch(False, WILD_OPTION)

    def aim(self) -> tuple[Goal, int, str]:
        return exactly(Category.STRAIGHT), self.throws, self.held

    def question(self) -> Message:
        asked = _.plural(
            "You hold {dice}, and throw the fifth die once. What is the chance of a straight?",
            "You hold {dice}, and have {count} throws left. What is the chance of a straight?",
            self.throws,
            dice=shown(self.held),
        )
        return sentences(*self.stated_rules(), asked)

    def completing(self, draw: str) -> list[str]:
        return [face for face in FACES if self.game.rank(draw + face).category is Category.STRAIGHT]

    def reveal(self) -> Reveal:
        chances, row = [replace(self, held=draw).chance() for draw in self.DRAWS], self.DRAWS.index(self.held)
        names, outs = [shown(draw) for draw in self.DRAWS], [self.completing(draw) for draw in self.DRAWS]
        first = Fraction(len(outs[row]), len(FACES))
        reason = sentences(
            _(
                "The straight needs {faces:or}: {count} of the six faces.",
                faces=list(map(shown, outs[row])),
                count=len(outs[row]),
            ),
            _(
                "The {miss} of throws that miss get another try, which succeeds {second} of the time: "
                "{first} + {miss} × {second} = {chance}.",
                first=first,
                miss=1 - first,
                second=(chances[row] - first) / (1 - first),
                chance=chances[row],
            )
            if self.throws > 1
            else None,
        )
        grid = Grid(
            title=_(
                "Between {few} and {many} faces complete a straight, depending on the hold.",
                few=min(map(len, outs)),
                many=max(map(len, outs)),
            ),
            x_label=_("The fifth die"),
            y_label=DICE_HELD,
            columns=[shown(face) for face in FACES],
            rows=names,
            cells=[[int(face in faces) for face in FACES] for faces in outs],
            texts=[["✓" if face in faces else "–" for face in FACES] for faces in outs],
            outlined=[(row, FACES.index(face)) for face in outs[row]],
            percent=False,
        )
        other, named = (0, _("the open {dice}")) if row else (-1, _("the inside {dice}"))
        bars = Bars(
            title=_(
                "Holding {dice} makes it {chance:%} of the time, against {compared:%} for {other}.",
                dice=names[row],
                chance=chances[row],
                compared=chances[other],
                other=named(dice=names[other]),
            ),
            x_label=DICE_HELD,
            y_label=_("Chance of a straight"),
            categories=names,
            series=[Series(CHANCE, chances)],
            highlight=[row],
            sideways=True,
        )
        takeaway = _("Count the faces that help you. Four in a row is not always open: there is nothing below the 9.")
        return Reveal(chances[row], reason, [grid, bars], takeaway)
