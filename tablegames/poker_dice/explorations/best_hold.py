"""The exact chance of every hold, for dice that the learner sets."""

from dataclasses import dataclass, replace
from typing import Any, Self

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.exploration import Reveal
from tablegames.core.odds import Work
from tablegames.core.options import choice, switch, typed, whole
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.poker_dice import odds
from tablegames.poker_dice.explorations.aiming import (
    BUSTO_OPTION,
    DICE_HELD,
    THROWS_LEFT,
    WILD_OPTION,
    Aiming,
)
from tablegames.poker_dice.goals import Goal, at_least, beating, exactly
from tablegames.poker_dice.hands import DICE, THROWS, Category, shown
from tablegames.poker_dice.notation import read_hand
from tablegames.poker_dice.odds import Hold

_ = Catalog("tablegames.poker_dice")
BEAT, AT_LEAST, EXACTLY = "beat", "at least", "exactly"
GOALS: dict[str, Words] = {
    BEAT: _("Beat a hand"),
    **{f"{AT_LEAST}:{each}": _("At least: {hand}", hand=each.heading) for each in list(Category)[1:-1]},
    **{f"{EXACTLY}:{each}": _("Exactly: {hand}", hand=each.heading) for each in list(Category)[1:]},
}
ROWS = {"dice": _("Your dice"), "rival": _("The hand to beat")}
RIVALS = ("KK9TQ", "KKQQ9", "QQQ9K", "9TJQK", "QQQTT", "QQQQ9")
"""Hands from all the way up the ladder. They have no aces, so that wild aces do not change them."""


def hold_name(dice: str) -> Words:
    return _("Stand") if len(dice) == DICE else shown(dice) or _("None")


@dataclass(frozen=True, kw_only=True)
class BestHold(Aiming):
    id = "best-hold"
    title = _("Which dice should you hold?")

    dice: str = typed("AA99J", ROWS["dice"], read_hand, control="none")
    rival: str = typed("JJJTT", ROWS["rival"], read_hand, control="none")
    goal: str = choice(BEAT, _("Goal"), GOALS)
    throws: int = whole(THROWS - 1, THROWS_LEFT, 1, THROWS - 1)
    busto: bool = switch(True, BUSTO_OPTION)
    wild_aces: bool = switch(False, WILD_OPTION)

    def changed(self, name: str, value: Any) -> Self:
        """A copy with one control changed. Aiming at a busto turns bustos on, and turning them off drops that aim."""
        found = super().changed(name, value)
        if found.busto or not found.goal.endswith(Category.BUSTO):
            return found
        return replace(found, busto=True) if name == "goal" else replace(found, goal=BEAT)

    @property
    def target(self) -> Goal:
        kind, _colon, hand = self.goal.partition(":")
        return beating(self.rival) if kind == BEAT else at_least(hand) if kind == AT_LEAST else exactly(hand)

    def holds(self, goal: Goal) -> list[Hold]:
        return odds.holds(self.dice, goal, self.throws, **self.rules)

    def aim(self) -> tuple[Goal, int, str]:
        return self.target, self.throws, self.holds(self.target)[0].dice

    def question(self) -> Message:
        asked = _.plural(
            "You have {dice} and one throw left. With the best hold, what is your chance to end with {goal}?",
            "You have {dice} and {count} throws left. With the best holds, what is your chance to end with {goal}?",
            self.throws,
            dice=shown(self.dice),
            goal=self.target.label,
        )
        return sentences(*self.stated_rules(), asked)

    def reveal(self) -> Work[Reveal]:
        holds, against = self.holds(self.target), list[Hold]()
        for rival in RIVALS:
            yield len(against) / len(RIVALS)
            against.append(self.holds(beating(rival))[0])
        best = [hold for hold in holds if hold.chance == holds[0].chance]
        every = Bars(
            title=self._finding(holds, best),
            x_label=DICE_HELD,
            y_label=CHANCE,
            categories=[hold_name(hold.dice) for hold in holds],
            series=[Series(CHANCE, [hold.chance for hold in holds])],
            highlight=range(len(best)) if best[0].chance else (),
            sideways=True,
        )
        by_rival = Bars(
            title=_.plural(
                "With your dice, one hold is best against all of these hands.",
                "The best hold depends on the hand to beat: these hands call for {count} different ones.",
                len({hold.dice for hold in against}),
            ),
            x_label=_("Hand to beat → best hold"),
            y_label=_("Chance to beat it"),
            categories=[
                verbatim("{rival} → {hold}", rival=shown(rival), hold=hold_name(hold.dice))
                for rival, hold in zip(RIVALS, against, strict=True)
            ],
            series=[Series(CHANCE, [hold.chance for hold in against])],
            sideways=True,
        )
        reason = sentences(
            _(
                "Your dice allow {count} different holds. For each, we count every way in which the other dice can "
                "fall.",
                count=len(holds),
            ),
            _("Each of those ways is then followed by its own best hold for the last throw.")
            if self.throws > 1
            else None,
            _("An equal hand does not count as beating it.") if self.goal == BEAT else None,
        )
        takeaway = _("First ask which hands would win. Then hold only the dice that help you to reach them.")
        return Reveal(holds[0].chance, reason, [every, by_rival], takeaway)

    def _finding(self, holds: list[Hold], best: list[Hold]) -> Message:
        chance, dice = best[0].chance, best[0].dice
        if not chance:
            return _("No hold can reach this goal.")
        if len(dice) == DICE:
            return _("You are there already, so stand.")
        told = (
            _("Hold {dice}, for {chance:%}.", dice=shown(dice), chance=chance)
            if dice
            else _("Throw all five, for {chance:%}.", chance=chance)
        )
        if len(best) > 1:
            return sentences(
                told,
                _.plural("One other hold is just as good.", "{count} other holds are just as good.", len(best) - 1),
            )
        return sentences(told, _("The next best choice gives {chance:%}.", chance=holds[1].chance))
