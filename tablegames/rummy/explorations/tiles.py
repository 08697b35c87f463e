"""Odds that can be counted exactly: completing a pair, and holding two identical tiles."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

from tablegames.core.charts import CHANCE, Bars, Grid, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.rummy import odds
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.rules import MOST_JOKERS, USUAL_JOKERS
from tablegames.rummy.tiles import COLOURS, JOKER, NUMBERS, RACK_SIZE, Tile, full_set, spoken

_ = Catalog("tablegames.rummy")
Rack = list[Tile]
JOKERS = _("Jokers in the game")
COLOUR_NAMES = (_("Red"), _("Black"), _("Blue"), _("Green"))
PAIRS: dict[str, Words] = {
    "R7 R8": _("Red 7 and 8"),
    "R7 K7": _("Red 7, black 7"),
    "R7 R9": _("Red 7 and 9"),
    "R12 R13": _("Red 12 and 13"),
    "R7 R7": _("Two red 7s"),
}


def jokers_rule(jokers: int) -> Message:
    if not jokers:
        return _("The game has no jokers.")
    return _.plural("The game has one joker.", "The game has {count} jokers.", jokers)


@cache
def _pair(pair: str, jokers: int) -> odds.Pair:
    return odds.Pair.of(pair, jokers=jokers)


@dataclass(frozen=True, kw_only=True)
class WhichPair(Exploration[Rack]):
    id = "pairs"
    title = _("Which pair should you keep?")

    pair: str = choice("R12 R13", _("Your pair"), PAIRS)
    draws: int = whole(5, _("Tiles drawn"), 1, 15, control="slider")
    jokers: int = whole(USUAL_JOKERS, JOKERS, 0, MOST_JOKERS)

    @property
    def waiting(self) -> odds.Pair:
        return _pair(self.pair, self.jokers)

    def question(self) -> Message:
        asked = _.plural(
            "You hold {pair}, and know no other tile. What is the chance that your next draw makes the pair a set?",
            "You hold {pair}, and know no other tile. What is the chance that one of your next {count} draws "
            "makes the pair a set?",
            self.draws,
            pair=[spoken(tile) for tile in read_tiles(self.pair)],
        )
        return sentences(jokers_rule(self.jokers), asked)

    def trial(self, rng: Random) -> Rack:
        return rng.sample(self.waiting.unseen, self.draws)

    def value(self, outcome: Rack) -> float:
        return any(tile in self.waiting.helpers for tile in outcome)

    def tell(self, outcome: Rack) -> Message:
        hits = [tile for tile in outcome if tile in self.waiting.helpers]
        return _("The {tile} makes a set.", tile=spoken(hits[0])) if hits else _("No tile drawn makes a set.")

    def reveal(self) -> Reveal:
        waiting = self.waiting
        chances = {pair: _pair(pair, self.jokers).chance(self.draws) for pair in PAIRS}
        bars = Bars(
            title=_.plural(
                "{pair}: a set within one draw {chance:%} of the time. The best pairs get {best:%}.",
                "{pair}: a set within {count} draws {chance:%} of the time. The best pairs get {best:%}.",
                self.draws,
                pair=PAIRS[self.pair],
                chance=chances[self.pair],
                best=max(chances.values()),
            ),
            x_label=_("Your pair"),
            y_label=_("Chance of a set"),
            categories=list(PAIRS.values()),
            series=[Series(_("Chance of a set"), list(chances.values()))],
            highlight=[list(PAIRS).index(self.pair)],
            sideways=True,
        )
        cells = [[waiting.helpers.count(Tile(colour, number)) for number in NUMBERS] for colour in COLOURS]
        grid = Grid(
            title=_(
                "Numbered tiles that complete your pair: {numbered}. Jokers that do: {jokers}.",
                numbered=sum(map(sum, cells)),
                jokers=waiting.helpers.count(JOKER),
            ),
            x_label=_("Number"),
            y_label=_("Colour"),
            columns=[str(number) for number in NUMBERS],
            rows=COLOUR_NAMES,
            cells=cells,
            texts=[[str(count or "·") for count in row] for row in cells],
            percent=False,
        )
        unseen, useless = len(waiting.unseen), len(waiting.unseen) - len(waiting.helpers)
        reason = _(
            "Of the {unseen} tiles that you cannot see, {useless} do not help. So the first draw misses {useless} "
            "times in {unseen}. For each further draw, take 1 from both numbers and multiply. The chance of missing "
            "every time is {miss:%}, and the answer is what is left.",
            unseen=unseen,
            useless=useless,
            miss=1 - chances[self.pair],
        )
        takeaway = _(
            "When you must break up a pair, count the tiles that would complete it. Keep the one that can be "
            "completed in two ways, and check that those tiles are not already on the table."
        )
        return Reveal(chances[self.pair], reason, [bars, grid], takeaway)


@dataclass(frozen=True, kw_only=True)
class Twins(Exploration[Rack]):
    id = "twins"
    title = _("Two tiles exactly alike")
    SIZES = range(2, 31)

    size: int = whole(RACK_SIZE, _("Tiles on the rack"), min(SIZES), max(SIZES), control="slider")
    jokers: int = whole(USUAL_JOKERS, JOKERS, 0, MOST_JOKERS)

    def question(self) -> Message:
        asked = _(
            "You take {size} of the {total} tiles. What is the chance that two of them are twins, with the same "
            "number and the same colour?",
            size=self.size,
            total=len(full_set(self.jokers)),
        )
        return sentences(jokers_rule(self.jokers), asked)

    def trial(self, rng: Random) -> Rack:
        return odds.random_rack(rng, self.size, self.jokers)

    def value(self, outcome: Rack) -> float:
        return odds.has_twins(outcome)

    def tell(self, outcome: Rack) -> Message:
        pairs = sum(not tile.joker and outcome.count(tile) > 1 for tile in outcome) // 2
        if not pairs:
            return _("This rack has no twins.")
        return _.plural("This rack has one pair of twins.", "This rack has {count} pairs of twins.", pairs)

    def reveal(self) -> Reveal:
        others = len(full_set(self.jokers)) - 1
        chances = [odds.holds_twins(size, self.jokers) for size in self.SIZES]
        likely = next(size for size, chance in zip(self.SIZES, chances, strict=True) if chance > 0.5)
        chart = Lines(
            title=_(
                "{chance:%} of racks of {size} tiles have twins. From {likely} tiles on, most do.",
                chance=odds.holds_twins(self.size, self.jokers),
                size=self.size,
                likely=likely,
            ),
            x_label=_("Tiles on the rack"),
            y_label=CHANCE,
            x=self.SIZES,
            series=[
                Series(_("Any twins"), chances),
                Series(_("The twin of one chosen tile"), [Fraction(size - 1, others) for size in self.SIZES]),
            ],
            marked_x=self.size,
        )
        reason = _(
            "One chosen numbered tile meets its twin only {one:%} of the time. But any two tiles will do, and the "
            "number of ways to choose two from your rack is {pairs}. For the exact answer, count the racks with no "
            "twins, and take their share away from 1. Shared birthdays in a class are common for the same reason.",
            one=Fraction(self.size - 1, others),
            pairs=comb(self.size, 2),
        )
        takeaway = _(
            "Twins do not mean that the tiles were badly mixed. They never share a set, so plan a set for each."
        )
        return Reveal(odds.holds_twins(self.size, self.jokers), reason, [chart], takeaway)
