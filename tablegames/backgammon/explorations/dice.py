"""The 36 rolls, entering from the bar, taking a double, and streaks."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from tablegames.backgammon import odds
from tablegames.backgammon.explorations.roll_grid import grid_chart, named
from tablegames.backgammon.odds import GRID, Roll
from tablegames.backgammon.state import HOME
from tablegames.core.charts import CHANCE, Bars, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
EVENTS: dict[str, tuple[Message, Callable[[Roll], bool]]] = {
    "6-5": (_("a 6 and a 5"), lambda roll: set(roll) == {6, 5}),
    "6-6": (_("two 6s"), lambda roll: roll == (6, 6)),
    "six": (_("at least one 6"), lambda roll: 6 in roll),
    "double": (_("any double"), lambda roll: roll[0] == roll[1]),
    "seven": (_("a total of 7"), lambda roll: sum(roll) == 7),
}


def rolls_with(event: str) -> list[Roll]:
    return list(filter(EVENTS[event][1], GRID))


@dataclass(frozen=True, kw_only=True)
class Rolls(Exploration[Roll]):
    id = "rolls"
    title = _("Are all rolls equally likely?")

    event: str = choice("6-5", _("You hope for"), {key: words for key, (words, _test) in EVENTS.items()})

    def question(self) -> Message:
        return _("You roll two dice. What is the chance of {event}?", event=EVENTS[self.event][0])

    def trial(self, rng: Random) -> Roll:
        return odds.roll_trial(rng)

    def value(self, outcome: Roll) -> float:
        return EVENTS[self.event][1](outcome)

    def tell(self, outcome: Roll) -> Message:
        told = _("{roll}: that counts.") if self.value(outcome) else _("{roll}: not this time.")
        return told(roll=named(outcome))

    def reveal(self) -> Reveal:
        rolls, totals = rolls_with(self.event), odds.pips_of_a_roll()
        title = _.plural("{count} roll of the 36 gives {event}.", "{count} rolls of the 36 give {event}.", len(rolls))
        distance = Bars(
            title=_("Doubles are played four times, so the average roll is {mean:.2f} pips.", mean=odds.mean(totals)),
            x_label=_("Pips in the roll"),
            y_label=CHANCE,
            categories=[str(total) for total in totals],
            series=[Series(CHANCE, list(totals.values()))],
        )
        reason = _(
            "Imagine one light die and one dark die: they fall in 6 × 6 equally likely ways. A 6 and a 5 fills {mixed} "
            "cells, because either die can be the 6, and 6-6 fills only {double}. At least one 6 fills {six}: "
            "a row and a column, which share a cell.",
            mixed=len(rolls_with("6-5")),
            double=len(rolls_with("6-6")),
            six=len(rolls_with("six")),
        )
        takeaway = _("Count rolls out of 36: each double once, and every other roll twice.")
        return Reveal(
            odds.share(rolls), reason, [grid_chart(title(event=EVENTS[self.event][0]), rolls), distance], takeaway
        )


@dataclass(frozen=True, kw_only=True)
class Entering(Exploration[Roll]):
    id = "entering"
    title = _("Will you get off the bar?")

    closed: int = whole(3, _("Closed points"), 0, HOME, control="slider")

    @cached_property
    def entering(self) -> frozenset[Roll]:
        return odds.entering_rolls(range(HOME, HOME - self.closed, -1))

    def question(self) -> Message:
        words = _(
            "You are on the bar, and Black has closed {closed} of the 6 points where you could enter. What is the "
            "chance that you enter with this roll?"
        )
        return words(closed=self.closed)

    def trial(self, rng: Random) -> Roll:
        return odds.roll_trial(rng)

    def value(self, outcome: Roll) -> float:
        return outcome in self.entering

    def tell(self, outcome: Roll) -> Message:
        if self.value(outcome):
            return _("{roll}: the {die} enters.", roll=named(outcome), die=min(outcome))
        return _("{roll}: both dice land on closed points.", roll=named(outcome))

    def reveal(self) -> Reveal:
        chances, enter = [odds.entering(closed) for closed in range(HOME + 1)], _("Chance to enter")
        chart = Bars(
            title=_.plural(
                "With one point closed, you enter {chance:.0%} of the time.",
                "With {count} points closed, you enter {chance:.0%} of the time.",
                self.closed,
                chance=chances[self.closed],
            ),
            x_label=_("Closed points"),
            y_label=enter,
            categories=[str(closed) for closed in range(HOME + 1)],
            series=[Series(enter, chances)],
            highlight=[self.closed],
        )
        reason = _(
            "You stay out only if both dice land on closed points. On the grid that is a square of {closed} × {closed} "
            "= {out}. All the rest of the 36 rolls enter. Here Black closes the highest numbers first, but any others "
            "would give the same count.",
            closed=self.closed,
            out=len(GRID) - len(self.entering),
        )
        grid = grid_chart(_("{count} rolls of the 36 enter.", count=len(self.entering)), self.entering)
        takeaway = _(
            "Each closed point hurts more than the one before. Take your risks early, while your rival's home is open."
        )
        return Reveal(odds.share(self.entering), reason, [grid, chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class Taking(Exploration[int]):
    id = "take"
    title = _("Should you take when you are losing?")
    unit = _("points a game")
    PERCENTS = range(0, 51, 5)

    wins: int = whole(30, _("Games that you win (%)"), 0, 50, PERCENTS, "slider")
    gammons: int = whole(0, _("Losses that are gammons (%)"), 0, 50, PERCENTS, "slider")

    def question(self) -> Message:
        return _(
            "Black doubles to 2. You win {wins:.0%} of games from here, and {gammons:.0%} of your losses are gammons. "
            "Dropping scores −1. What do you score on average if you take?",
            wins=self.wins / 100,
            gammons=self.gammons / 100,
        )

    def trial(self, rng: Random) -> int:
        return odds.take_trial(rng, self.wins / 100, self.gammons / 100)

    def bounds(self) -> tuple[float, float]:
        return -4, 2

    def value(self, outcome: int) -> float:
        return outcome

    def tell(self, outcome: int) -> Message:
        told = {2: _("You took, and won."), -2: _("You took, and lost."), -4: _("You took, and lost a gammon.")}
        return told[outcome]

    def reveal(self) -> Reveal:
        wins, gammons = Fraction(self.wins, 100), Fraction(self.gammons, 100)
        value = odds.take_value(wins, gammons)
        chart = Lines(
            title=_("Taking beats dropping once you win more than {point:%} of games.", point=odds.take_point(gammons)),
            x_label=_("Games that you win (%)"),
            y_label=_("Average points"),
            x=self.PERCENTS,
            series=[Series(_("Take"), [odds.take_value(Fraction(each, 100), gammons) for each in self.PERCENTS])],
            levels=[(_("Drop"), -1)],
            marked_x=self.wins,
            percent=False,
        )
        reason = _(
            "In 100 such games, on average, your wins bring {won} points and your losses cost {lost}. That leaves "
            "{net}, against −100 for dropping them all. This model leaves out your own gammons and your chance to "
            "double back, and both make taking a little better.",
            won=2 * self.wins,
            lost=float(2 * self.wins - 100 * value),
            net=float(100 * value),
        )
        takeaway = _(
            "Do not ask whether you are losing. Ask whether you win more than {point:.0%} of the time, or more "
            "still if a gammon threatens.",
            point=odds.take_point(),
        )
        return Reveal(value, reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class Streaks(Exploration[list[Roll]]):
    id = "streaks"
    title = _("Are the dice rigged?")
    GAME = 27
    """About as many rolls as one player makes in a game."""
    COUNTS = (10, GAME, 2 * GAME, 4 * GAME)

    length: int = whole(2, _("Doubles in a row"), 2, 4, control="slider")
    rolls: int = whole(GAME, _("Rolls"), COUNTS[0], COUNTS[-1], COUNTS)

    def question(self) -> Message:
        words = _(
            "Your rival rolls fair dice {rolls} times. What is the chance of {length} doubles in a row, somewhere "
            "along the way?"
        )
        return words(rolls=self.rolls, length=self.length)

    def trial(self, rng: Random) -> list[Roll]:
        return rng.choices(GRID, k=self.rolls)

    def value(self, outcome: list[Roll]) -> float:
        return odds.longest_streak(outcome) >= self.length

    def tell(self, outcome: list[Roll]) -> Message:
        return _("Longest run of doubles: {length}.", length=odds.longest_streak(outcome))

    def reveal(self) -> Reveal:
        counts, streak = range(0, 10 * self.GAME + 1, 9), _("Chance of the streak")
        counts_shown = sorted({*counts, self.rolls})
        chances = [odds.streak(self.length, rolls) for rolls in counts_shown]
        chart = Lines(
            title=_(
                "In {rolls} fair rolls, the chance of {length} doubles in a row reaches {chance:%}.",
                rolls=self.rolls,
                length=self.length,
                chance=chances[counts_shown.index(self.rolls)],
            ),
            x_label=_("Rolls"),
            y_label=streak,
            x=counts_shown,
            series=[Series(streak, chances)],
            marked_x=self.rolls,
        )
        reason = _(
            "At one chosen moment, {length} doubles in a row have a chance of only {once}. But the streak has {starts} "
            "places where it could start. We count, roll by roll, all the sequences that avoid it, and take them away "
            "from the whole.",
            length=self.length,
            once=odds.streak(self.length, self.length),
            starts=self.rolls - self.length + 1,
        )
        takeaway = _(
            "Fair dice make streaks. To test the dice, decide what to count before you roll, and count every roll."
        )
        return Reveal(odds.streak(self.length, self.rolls), reason, [chart], takeaway)
