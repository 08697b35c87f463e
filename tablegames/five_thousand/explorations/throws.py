"""The odds of one throw and of one turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from tablegames.core.charts import Bars, Grid, Series, Value
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Work
from tablegames.core.options import switch, whole
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.five_thousand import odds
from tablegames.five_thousand.scoring import DICE, FACES, SINGLES, STEP, keeps
from tablegames.five_thousand.turns import Throw, Turn, play_turn, throw_dice

_ = Catalog("tablegames.five_thousand")
COUNTS = range(1, DICE + 1)
DICE_THROWN, BIG_SETS = _("Dice to throw"), _("Four and five alike score extra")
SETS_RULE = {True: _("Four and five alike score extra."), False: _("Four and five alike score nothing extra.")}


@dataclass(frozen=True, kw_only=True)
class BustChance(Exploration[Throw]):
    id = "bust"
    title = _("How often does nothing score?")

    dice: int = whole(2, DICE_THROWN, 1, DICE, control="slider")

    def question(self) -> Message:
        return _.plural(
            "You throw one die. What is the chance of a bust?",
            "You throw {count} dice. What is the chance of a bust, with nothing that scores?",
            self.dice,
        )

    def trial(self, rng: Random) -> Throw:
        thrown = throw_dice(rng, self.dice)
        found = keeps(thrown, True)
        return Throw(thrown, found[0].dice, found[0].points) if found else Throw(thrown, "", 0)

    def value(self, outcome: Throw) -> float:
        return not outcome.total

    def tell(self, outcome: Throw) -> Message:
        return _("This throw scores up to {points}.", points=outcome.total) if outcome.total else _("Nothing scores.")

    def reveal(self) -> Reveal:
        chances = [odds.bust_chance(count) for count in COUNTS]
        chance, ways, blanks = chances[self.dice - 1], len(FACES) ** self.dice, len(FACES) - len(SINGLES)
        busts, plain = int(chance * ways), blanks**self.dice
        reason = sentences(
            _(
                "Of the {ways} equally likely throws, {product} have no 1 and no 5.",
                ways=ways,
                product=" × ".join([str(blanks)] * self.dice) + (f" = {plain}" if self.dice > 1 else ""),
            ),
            _("Three or more alike rescue {saved} of those.", saved=plain - busts) if plain > busts else None,
            _("So {busts} of {ways} are busts.", busts=busts, ways=ways),
        )
        bars = Bars(
            title=_.plural(
                "One die busts {chance:%} of the time. Each extra die lowers the risk.",
                "{count} dice bust {chance:%} of the time. The fewer the dice, the greater the risk.",
                self.dice,
                chance=chance,
            ),
            x_label=DICE_THROWN,
            y_label=_("Chance of a bust"),
            categories=[str(count) for count in COUNTS],
            series=[Series(_("Chance of a bust"), chances)],
            highlight=[self.dice - 1],
        )
        takeaway = _(
            "Count your dice before you throw. Two dice bust {ratio:.1f} times as often as four.",
            ratio=chances[1] / chances[3],
        )
        return Reveal(chance, reason, [bars, self._two_dice()], takeaway)

    def _two_dice(self) -> Grid:
        best = [[max((keep.points for keep in keeps(a + b, True)), default=0) for b in FACES] for a in FACES]
        return Grid(
            title=_(
                "With two dice, {scoring} of the {ways} throws score. Adding the two dice's chances would count "
                "the outlined throws twice.",
                scoring=sum(points > 0 for row in best for points in row),
                ways=len(FACES) ** 2,
            ),
            x_label=_("Second die"),
            y_label=_("First die"),
            columns=list(FACES),
            rows=list(FACES),
            cells=best,
            outlined=[(FACES.index(a), FACES.index(b)) for a in SINGLES for b in SINGLES],
            percent=False,
        )


@dataclass(frozen=True, kw_only=True)
class GainMap(Grid):
    """A grid of gains, shaded by sign alone: a few huge losses would wash out the line between throw and bank."""

    gains: Sequence[Sequence[Fraction]]

    def values(self) -> list[Value]:
        return [round(gain) for row in self.gains for gain in row]


@dataclass(frozen=True, kw_only=True)
class ThrowOrBank(Exploration[Turn]):
    id = "throw-or-bank"
    title = _("Throw or bank?")
    unit = _("points")
    TOTALS = (100, 150, 200, 300, 350, 400, 600, 800, 1000, 1500, 2500, 3500)

    points: int = whole(600, _("Points this turn"), STEP, max(TOTALS), TOTALS)
    dice: int = whole(4, DICE_THROWN, 1, DICE, control="slider")
    big_sets: bool = switch(True, BIG_SETS)

    def question(self) -> Message:
        asked = _.plural(
            "You could bank {points}, but you throw one die, and then make the best choices. "
            "How many points does the turn bring on average?",
            "You could bank {points}, but you throw {count} dice, and then make the best choices. "
            "How many points does the turn bring on average?",
            self.dice,
            points=self.points,
        )
        return sentences(SETS_RULE[self.big_sets], asked)

    @cached_property
    def _policy(self) -> odds.Policy:
        return odds.mean_policy(big_sets=self.big_sets)

    def trial(self, rng: Random) -> Turn:
        return play_turn(rng, self._policy, self.big_sets, self.points, self.dice)

    def value(self, outcome: Turn) -> float:
        return outcome[-1].total

    def tell(self, outcome: Turn) -> Message:
        total = outcome[-1].total
        return _("You banked {points}.", points=total) if total else _("A bust: the turn brought nothing.")

    def reveal(self) -> Work[Reveal]:
        gains: list[list[Fraction]] = []
        # From the top down, as the plan is worked out, so that each step is short.
        for total in range(odds.ALWAYS_BANK, 0, -STEP):
            means = [odds.throw_mean(total, count, big_sets=self.big_sets) for count in COUNTS]
            if total in self.TOTALS:
                gains.insert(0, [mean - total for mean in means])
            yield 1 - total / odds.ALWAYS_BANK
        mean, bust = odds.throw_mean(self.points, self.dice, big_sets=self.big_sets), odds.bust_chance(self.dice)
        limits = odds.bank_from(big_sets=self.big_sets)
        reason = sentences(
            _(
                "The throw busts {bust:%} of the time, and you get 0. The other {safe:%} of the time, the turn goes "
                "on to bring {rest:.1f} on average. Multiply those two, and you have the expected value: {mean:.1f}.",
                bust=bust,
                safe=1 - bust,
                rest=mean / (1 - bust),
                mean=mean,
            ),
            _("That is more than {points}, so throwing pays.", points=self.points)
            if mean > self.points
            else _("That is no more than {points}, so bank.", points=self.points),
        )
        chart = GainMap(
            title=_.plural(
                "Each number is what throwing gains on average. With one die, it pays below {limit} points.",
                "Each number is what throwing gains on average. With {count} dice, it pays below {limit} points.",
                self.dice,
                limit=limits[self.dice - 1],
            ),
            x_label=DICE_THROWN,
            y_label=_("Points this turn"),
            columns=[str(count) for count in COUNTS],
            rows=[str(total) for total in self.TOTALS],
            cells=[[int(gain > 0) for gain in row] for row in gains],
            gains=gains,
            texts=[[verbatim("{gain:+.0f}", gain=gain) for gain in row] for row in gains],
            outlined=[(row, self.dice - 1) for row, total in enumerate(self.TOTALS) if total == self.points],
            percent=False,
        )
        takeaway = _(
            "With 1, 2, 3, 4 and 5 dice to throw, bank from {limits} points. That earns the most on average. "
            "Be bolder when a rival is about to win.",
            limits=limits,
        )
        return Reveal(mean, reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class TurnsToOpen(Exploration[tuple[Turn, ...]]):
    id = "opening"
    title = _("How long does it take to open?")
    unit = _("turns")
    OPENINGS = (350, 500, 750, 1000, 1500)
    LONG_WAIT = 10

    opening: int = whole(750, _("Points needed to open"), min(OPENINGS), max(OPENINGS), OPENINGS)
    big_sets: bool = switch(True, BIG_SETS)

    def question(self) -> Message:
        asked = _(
            "You need {opening} in one turn to open, and you make the best choices. How many turns does it take on "
            "average, counting the one in which you open?",
            opening=self.opening,
        )
        return sentences(SETS_RULE[self.big_sets], asked)

    @cached_property
    def _policy(self) -> odds.Policy:
        return odds.opening_policy(**self.settings())

    def trial(self, rng: Random) -> tuple[Turn, ...]:
        turns: list[Turn] = []
        while not turns or not turns[-1][-1].total:
            turns.append(play_turn(rng, self._policy, self.big_sets))
        return tuple(turns)

    def bounds(self) -> tuple[float, float]:
        return 1, 1000

    def value(self, outcome: tuple[Turn, ...]) -> float:
        return len(outcome)

    def tell(self, outcome: tuple[Turn, ...]) -> Message:
        return _("You opened in turn {turn}, with {points}.", turn=len(outcome), points=outcome[-1][-1].total)

    def reveal(self) -> Work[Reveal]:
        means: list[Fraction] = []
        for opening in self.OPENINGS:
            means.append(1 / odds.opening_chance(opening=opening, big_sets=self.big_sets))
            yield len(means) / len(self.OPENINGS)
        chances = odds.turns_to_open(self.LONG_WAIT, **self.settings())
        in_time = sum(chances)
        turns: list[Words] = [*(str(turn + 1) for turn in range(self.LONG_WAIT)), f"{self.LONG_WAIT + 1}+"]
        waits = Bars(
            title=_(
                "The likeliest single turn is the first, yet {late:%} of players need more than {turns} turns.",
                late=1 - in_time,
                turns=self.LONG_WAIT,
            ),
            x_label=_("Turn in which you open"),
            y_label=_("Share of players"),
            categories=turns,
            series=[Series(_("Share of players"), [*chances, 1 - in_time])],
        )
        by_rule = Bars(
            title=_(
                "Opening with {opening} takes {turns:.1f} turns on average. A higher opening means a longer wait.",
                opening=self.opening,
                turns=1 / chances[0],
            ),
            x_label=_("Points needed to open"),
            y_label=_("Average number of turns"),
            categories=[str(opening) for opening in self.OPENINGS],
            series=[Series(_("Average number of turns"), means)],
            highlight=[index for index, opening in enumerate(self.OPENINGS) if opening == self.opening],
            percent=False,
        )
        reason = _(
            "Following every branch of a turn gives a chance of {chance:%} to open. Each turn starts afresh with "
            "that same chance, so the average wait is 1 ÷ {chance:.4f}. To open in a later turn you must first fail "
            "in all the earlier ones, which is why each turn is less likely than the one before.",
            chance=chances[0],
        )
        takeaway = _("A long wait is ordinary bad luck. For a quicker game, agree on a lower opening.")
        return Reveal(1 / chances[0], reason, [waits, by_rule], takeaway)
