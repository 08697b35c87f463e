"""How the game tree grows, and how far a sample of its games can be trusted."""

from dataclasses import dataclass
from random import Random

from tablegames.checkers import odds
from tablegames.core.charts import Bars, Intervals, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Estimate, Work, cached_work, in_turn
from tablegames.core.options import switch, whole
from tablegames.core.text import Catalog, Message, sentences

_ = Catalog("tablegames.checkers")
_tree_sizes = cached_work(odds.tree_sizes)


@dataclass(frozen=True, kw_only=True)
class GameTree(Exploration[None]):
    id = "tree"
    title = _("How many games are there?")
    unit = _("sequences")
    DEEPEST = 7

    depth: int = whole(DEEPEST, _("Moves played"), 1, DEEPEST, control="slider")
    must_capture: bool = switch(True, _("Capturing is compulsory"))

    def question(self) -> Message:
        rule = _("Whoever can capture must do so.") if self.must_capture else _("Nobody has to capture.")
        asked = _.plural(
            "In how many different ways can the first move of a game go?",
            "In how many different ways can the first {count} moves of a game go, counting both players' moves?",
            self.depth,
        )
        return sentences(rule, asked)

    def reveal(self) -> Work[Reveal]:
        forced, free = yield from in_turn(_tree_sizes(self.DEEPEST, rule) for rule in (True, False))
        sizes, shown = forced if self.must_capture else free, slice(1, self.depth + 1)
        chart = Bars(
            title=_(
                "By move {depth} there are {forced} games with compulsory capture, and {free} with free capture.",
                depth=self.depth,
                forced=forced[self.depth],
                free=free[self.depth],
            ),
            x_label=_("Moves played"),
            y_label=_("Different sequences"),
            categories=[str(depth) for depth in range(1, self.depth + 1)],
            series=[Series(_("Capture is compulsory"), forced[shown]), Series(_("Capture is free"), free[shown])],
            highlight=[self.depth - 1],
            percent=False,
            log=True,
        )
        reason = _(
            "Every position branches into its legal moves, so the counts multiply: by about {factor:.1f} with each "
            "move. A compulsory capture cuts a position down to one or two branches, and all that would have grown "
            "from the others goes too.",
            factor=sizes[self.depth] ** (1 / self.depth),
        )
        takeaway = _(
            "Nobody can check every line. Look first at moves that force a capture: those are few enough to follow."
        )
        return Reveal(sizes[self.depth], reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class SampleSize(Exploration[Estimate]):
    id = "intervals"
    title = _("How far can you trust a sample?")
    MOVES = 4
    SIZES = (10, 20, 50, 100, 200, 400)

    games: int = whole(20, _("Games in each sample"), min(SIZES), max(SIZES), SIZES)

    def question(self) -> Message:
        return _(
            "To learn how often a random game has a capture in its first {moves} moves, a pupil plays {games} games "
            "and works out a 95% interval. What is the chance that the true value lies outside it?",
            moves=self.MOVES,
            games=self.games,
        )

    def trial(self, rng: Random) -> Estimate:
        return Estimate.of_chance(odds.count_early_captures(rng, self.MOVES, self.games), self.games)

    def value(self, outcome: Estimate) -> float:
        return not outcome.covers(odds.captures_within(self.MOVES))

    def tell(self, outcome: Estimate) -> Message:
        told = (
            _("This pupil saw {share:%}. The interval, {low:%} to {high:%}, misses the true value.")
            if self.value(outcome)
            else _("This pupil saw {share:%}. The interval, {low:%} to {high:%}, holds the true value.")
        )
        return told(share=outcome.value, low=outcome.low, high=outcome.high)

    def reveal(self) -> Reveal:
        truth, share = odds.captures_within(self.MOVES), _("Games with an early capture")
        rng = Random(self.games)
        samples = [self.trial(rng) for _pupil in range(40)]
        missed = _.plural(
            "Of these {pupils} pupils, one got an interval that misses, and did nothing wrong.",
            "Of these {pupils} pupils, {count} got an interval that misses. Nobody did anything wrong.",
            round(sum(map(self.value, samples))),
        )
        pupils = Intervals(
            title=missed(pupils=len(samples)),
            x_label=_("Pupil"),
            y_label=share,
            series=[Series(share, samples)],
            levels=[(_("True value"), truth)],
        )
        typical = [Estimate.of_chance(float(truth) * size, size) for size in self.SIZES]
        widths = Lines(
            title=_("To make an interval half as wide, you need about four times as many games."),
            x_label=_("Games in each sample"),
            y_label=_("Width of a typical interval"),
            x=self.SIZES,
            series=[Series(_("Width of a typical interval"), [each.high - each.low for each in typical])],
            marked_x=self.games,
        )
        reason = _(
            "Four moves are few enough to follow every branch: the true value is {truth:%}. Adding up the chances "
            "of all the samples whose interval leaves it out gives the answer. It stays near 1 in 20, because that "
            "is what “95%” promises. More games make the interval narrower, not safer.",
            truth=truth,
        )
        takeaway = _("Winning 12 games of 20 does not show that you are the better player. Ask for the interval.")
        return Reveal(odds.interval_misses(truth, self.games), reason, [pupils, widths], takeaway)
