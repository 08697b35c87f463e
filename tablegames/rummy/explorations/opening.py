"""The chances of opening. Racks are too many to count, so these answers are estimates from many trials."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tablegames.core.charts import CHANCE, Bars, Grid, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Estimate, Tally, Work, cached_work
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.rummy import odds
from tablegames.rummy.explorations.tiles import JOKERS, Rack, jokers_rule
from tablegames.rummy.rules import MOST_JOKERS, USUAL_JOKERS
from tablegames.rummy.tiles import JOKER, RACK_SIZE

_ = Catalog("tablegames.rummy")
NEEDED = _("Points needed to open")
RACKS, WAITS = 20_000, 6_000
THRESHOLDS = range(10, 51, 5)


@cached_work
def survey(jokers: int) -> Work[Counter[tuple[bool, int]]]:
    """Many deals, counted by whether they hold a joker and by the most points that they can lay."""
    rng = Random(jokers)
    found: Counter[tuple[bool, int]] = Counter()
    for done in range(RACKS):
        rack = odds.random_rack(rng, jokers=jokers)
        found[JOKER in rack, odds.opening_points(rack)] += 1
        yield done / RACKS
    return found


def deal_until(rng: Random, jokers: int, wanted: Callable[[Rack], bool]) -> Rack:
    while not wanted(rack := odds.random_rack(rng, jokers=jokers)):
        pass
    return rack


@dataclass(frozen=True, kw_only=True)
class OpeningRules(Exploration[Rack]):
    opening: int = whole(25, NEEDED, min(THRESHOLDS), max(THRESHOLDS), THRESHOLDS, control="slider")
    jokers: int = whole(USUAL_JOKERS, JOKERS, 0, MOST_JOKERS)

    def tell(self, outcome: Rack) -> Message:
        points = odds.opening_points(outcome)
        if points >= self.opening:
            return _("This rack can open: it can lay at least {points} points.", points=points)
        if points:
            return _("This rack cannot open: it can lay only {points} points.", points=points)
        return _("This rack cannot open: it holds no set at all.")


@dataclass(frozen=True, kw_only=True)
class OpenAtOnce(OpeningRules):
    id = "opening"
    title = _("Can you open straight away?")

    def question(self) -> Message:
        asked = _(
            "You take your 14 tiles. What is the chance that you can lay {points} points at once?", points=self.opening
        )
        return sentences(jokers_rule(self.jokers), asked)

    def trial(self, rng: Random) -> Rack:
        return odds.random_rack(rng, jokers=self.jokers)

    def value(self, outcome: Rack) -> float:
        return odds.can_open(outcome, self.opening)

    def reveal(self) -> Work[Reveal]:
        found = yield from survey(self.jokers)

        def reaching(needed: int) -> Estimate:
            return Estimate.of_chance(
                sum(count for (_joker, points), count in found.items() if points >= needed), RACKS
            )

        answer, any_set, label = reaching(self.opening), reaching(1), _("Racks that can open")
        chart = Lines(
            title=_(
                "{some:%} of racks hold a set, and {enough:%} can lay {points} points.",
                some=any_set.value,
                enough=answer.value,
                points=self.opening,
            ),
            x_label=NEEDED,
            y_label=label,
            x=THRESHOLDS,
            series=[Series(label, [reaching(needed) for needed in THRESHOLDS])],
            levels=[(_("Racks with any set"), any_set.value)],
            marked_x=self.opening,
        )
        reason = _(
            "There are too many racks to count one by one, so this is an estimate from many trials. We dealt {racks} "
            "racks, and searched each for its best sets. Any three tiles are unlikely to be a set, but a rack has "
            "hundreds of ways to choose three. Only {none:%} had no set, and another {low:%} had sets that were "
            "too low.",
            racks=RACKS,
            none=1 - any_set.value,
            low=any_set.value - answer.value,
        )
        takeaway = _("Before you draw, sort your rack both ways, and look at your high tiles first.")
        return Reveal(answer, reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class JokerBothWays(OpeningRules):
    id = "joker"
    title = _("Does an opening give a joker away?")

    jokers: int = whole(USUAL_JOKERS, JOKERS, 1, MOST_JOKERS)
    known: str = choice(
        "opens", _("What you know"), {"opens": _("The rack can open"), "joker": _("The rack has a joker")}
    )

    def question(self) -> Message:
        if self.known == "joker":
            asked = _("Your first 14 tiles include a joker. What is the chance that you can open at once?")
        else:
            asked = _("Your rival can open with their first 14 tiles. What is the chance that those include a joker?")
        return sentences(jokers_rule(self.jokers), _("Opening takes {points} points.", points=self.opening), asked)

    def trial(self, rng: Random) -> Rack:
        if self.known == "joker":
            return deal_until(rng, self.jokers, lambda rack: JOKER in rack)
        return deal_until(rng, self.jokers, lambda rack: odds.can_open(rack, self.opening))

    def value(self, outcome: Rack) -> float:
        return odds.can_open(outcome, self.opening) if self.known == "joker" else JOKER in outcome

    def reveal(self) -> Work[Reveal]:
        found = yield from survey(self.jokers)
        racks: Counter[tuple[bool, bool]] = Counter()
        for (joker, points), count in found.items():
            racks[joker, points >= self.opening] += count
        both = racks[True, True]
        with_joker, opening = both + racks[True, False], both + racks[False, True]
        opens, holds = Estimate.of_chance(both, with_joker), Estimate.of_chance(both, opening)
        asks_opening = self.known == "joker"
        bars = Bars(
            title=_(
                "{opens:%} of racks with a joker can open, and {holds:%} of racks that can open have a joker.",
                opens=opens.value,
                holds=holds.value,
            ),
            x_label=_("Question"),
            y_label=CHANCE,
            categories=[_("Opens, given a joker"), _("Joker, given it opens")],
            series=[Series(CHANCE, [opens, holds])],
            highlight=[0 if asks_opening else 1],
            sideways=True,
        )
        cells = [[racks[joker, can] for can in (True, False)] for joker in (True, False)]
        grid = Grid(
            title=_("Both answers count the same {both} racks, but out of different totals.", both=both),
            x_label=_("Can it open?"),
            y_label=_("Has it a joker?"),
            columns=[_("Yes"), _("No")],
            rows=[_("Yes"), _("No")],
            cells=cells,
            outlined=[(0, 0), (0, 1) if asks_opening else (1, 0)],
            percent=False,
            basis=_("Simulated: {racks} racks.", racks=RACKS),
        )
        reason = _(
            "This is an estimate from many trials. Of {racks} racks, {both} had a joker and could open. Divide by the "
            "{with_joker} that had a joker, and you get {opens:%}. Divide by the {opening} that could open, and you "
            "get {holds:%}. Before you know anything, the chance of a joker is exactly {prior:%}.",
            racks=RACKS,
            both=both,
            with_joker=with_joker,
            opening=opening,
            opens=opens.value,
            holds=holds.value,
            prior=odds.holds_joker(jokers=self.jokers),
        )
        takeaway = _(
            "A quick opening is a clue that your rival had a joker, not a proof. Always ask: out of which racks?"
        )
        return Reveal(opens if asks_opening else holds, reason, [bars, grid], takeaway)


@dataclass(frozen=True, kw_only=True)
class DrawsToOpen(OpeningRules):
    id = "waiting"
    title = _("How long until you can open?")
    unit = _("draws")
    LONG = 12

    def question(self) -> Message:
        asked = _(
            "Your first 14 tiles cannot lay {points} points. On average, how many tiles will you draw before they can?",
            points=self.opening,
        )
        return sentences(jokers_rule(self.jokers), asked)

    def trial(self, rng: Random) -> Rack:
        while len(rack := odds.rack_that_opens(rng, self.opening, self.jokers)) == RACK_SIZE:
            pass
        return rack

    def value(self, outcome: Rack) -> float:
        return len(outcome) - RACK_SIZE

    def tell(self, outcome: Rack) -> Message:
        return _.plural(
            "One draw was enough. It is the raised tile.",
            "It took {count} draws. They are the raised tiles.",
            len(outcome) - RACK_SIZE,
        )

    def _waits(self) -> Work[list[int]]:
        rng, waits = Random(repr(self)), []
        for done in range(WAITS):
            waits.append(len(self.trial(rng)) - RACK_SIZE)
            yield done / WAITS
        return waits

    def reveal(self) -> Work[Reveal]:
        waits = yield from self._waits()
        mean = Tally(WAITS, sum(waits), sum(wait * wait for wait in waits)).mean()
        counts, lengths = Counter(min(wait, self.LONG) for wait in waits), range(1, self.LONG + 1)
        slowest = sorted(waits)[WAITS * 9 // 10]
        spread = Bars(
            title=_(
                "The average wait is {mean:.1f} draws, but at least 1 wait in 10 takes {slowest} or more.",
                mean=mean.value,
                slowest=slowest,
            ),
            x_label=_("Tiles drawn"),
            y_label=_("Share of waits"),
            categories=[*map(str, lengths[:-1]), f"{self.LONG}+"],
            series=[Series(_("Share of waits"), [Estimate.of_chance(counts[wait], WAITS) for wait in lengths])],
        )
        steps = range(1, slowest + 1)
        helps = [Estimate.of_chance(waits.count(step), sum(wait >= step for wait in waits)) for step in steps]
        label = _("Chance that this draw lets you open")
        rising = Lines(
            title=_(
                "If you are still waiting, draw 1 lets you open {first:%} of the time, and draw {step} does "
                "{last:%} of the time.",
                first=helps[0].value,
                step=slowest,
                last=helps[-1].value,
            ),
            x_label=_("Which draw"),
            y_label=label,
            x=steps,
            series=[Series(label, helps)],
        )
        reason = _(
            "This is an estimate from {waits} racks that could not open. A die has no memory, but a rack does: "
            "every tile that fails stays with you, and makes new pairs that the next tile may complete. So the "
            "chance climbs as you wait.",
            waits=WAITS,
        )
        takeaway = _("A slow start is normal. Keep your pairs side by side, so that you spot the tile that opens.")
        return Reveal(mean, reason, [spread, rising], takeaway)
