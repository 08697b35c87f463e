"""Tile rummy on paper: tiles that help, and a conditional chance read both ways round."""

from collections import Counter
from fractions import Fraction
from typing import Any

from tablegames.core.charts import Table
from tablegames.core.odds import probability
from tablegames.core.text import Catalog, Message
from tablegames.rummy import odds
from tablegames.rummy.explorations.opening import JokerBothWays
from tablegames.rummy.rules import USUAL_JOKERS
from tablegames.rummy.tiles import COLOURS, JOKER, Tile, full_set, penalty, spoken
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.rummy import drawing
from tablegames_widgets.teaching.problems import Kind, Picker, Plan, Problem, Sheet, forecast, in_a_row, inference

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("runs", "groups", "deal", "opening"), ("adding", "jokers")],
    pooled=JokerBothWays(),
    materials=_("A set of 106 tiles for each group, or two decks of cards with two jokers."),
    misconception=_("“A joker nearly always opens, so whoever opens has a joker.” Pupils reverse a conditional."),
    remedy=_(
        "Before the guess, tell the class that a rack with a joker nearly always opens. The pooled result is much "
        "lower than most guesses. Draw a two-way table, and ask which total each question divides by."
    ),
)
TILES = full_set(USUAL_JOKERS)


def _pair(pick: Picker) -> tuple[odds.Pair, Scene, dict[str, Any]]:
    """Two tiles that wait for a third: neighbours, a gap, the end of the numbers, or one number twice."""
    colour, other = pick.rng.sample(COLOURS, 2)
    low = pick.rng.randint(2, 10)
    shapes = [(low, colour, low + 1), (low, colour, low + 2), (12, colour, 13), (low, other, low), (1, colour, 2)]
    first, second_colour, second = pick(shapes)
    tiles = [Tile(colour, first), Tile(second_colour, second)]
    pair = odds.Pair.of(" ".join(map(str, tiles)))
    facts = {
        "tiles": tiles,
        "pair": [spoken(tile) for tile in tiles],
        "names": [spoken(tile) for tile in dict.fromkeys(pair.helpers)],
        "helpers": len(pair.helpers),
        "unseen": len(pair.unseen),
    }
    return pair, in_a_row([drawing.piece(tile) for tile in tiles]), facts


def _counting(pick: Picker) -> list[Problem]:
    least = pick(range(6, 13))
    high = [tile for tile in TILES if tile.joker or tile.number >= least]
    first = Problem(
        id="high",
        text=_("You take one of the 106 tiles. What is the chance of a joker, or a number that is {least} or more?"),
        trial=_("Mix the tiles face down, take one, and put it back. Is it a joker, or {least} or more?"),
        answer=probability(high.__contains__, Counter(TILES)),
        reason=_("Each number is on 8 tiles. With the 2 jokers, {count} of the 106 will do."),
        facts={"least": least, "count": len(high)},
        standard="7.SP.C.7",
    )
    pair, scene, facts = _pair(pick)
    second = Problem(
        id="helps",
        text=_("You hold {pair}, and draw one of the other {unseen} tiles. What is the chance that it makes a set?"),
        answer=pair.chance(),
        reason=_("These help, and there are two of each: {names}. That is {helpers} tiles of {unseen}."),
        facts=facts,
        figure=scene,
        standard="7.SP.C.7",
    )
    return [first, second, forecast(pick, first)]


def _both_ways(pick: Picker) -> tuple[Table, dict[str, int]]:
    """A two-way table of simulated racks."""
    racks = [odds.random_rack(pick.rng) for _rack in range(pick(range(150, 251, 10)))]
    seen = Counter((JOKER in rack, odds.can_open(rack)) for rack in racks)
    table: Table = [
        ["", _("Can open"), _("Cannot")],
        [_("Joker"), str(seen[True, True]), str(seen[True, False])],
        [_("No joker"), str(seen[False, True]), str(seen[False, False])],
    ]
    both = seen[True, True]
    return table, {
        "racks": len(racks),
        "both": both,
        "jokers": both + seen[True, False],
        "open": both + seen[False, True],
    }


def _reversed(text: Message, facts: dict[str, int]) -> Problem:
    return Problem(
        id="joker-if-open",
        text=text,
        answer=Fraction(facts["both"], facts["open"]),
        reason=_("Divide the {both} racks with both by the {open} that can open, not by the {jokers} with a joker."),
        facts=facts,
        standard="HSS-CP.A.4",
    )


def _conditional(pick: Picker) -> list[Problem]:
    pair, scene, facts = _pair(pick)
    draws, misses = pick((2, 3, 4)), len(pair.unseen) - len(pair.helpers)
    product = " × ".join(f"{misses - done}/{len(pair.unseen) - done}" for done in range(draws))
    first = Problem(
        id="helps-soon",
        text=_(
            "You hold {pair}, and draw {draws} of the other {unseen} tiles. What is the chance that at least one of "
            "them makes a set with your two?"
        ),
        trial=_("Set the two tiles aside. Draw {draws}, look, and mix them back in. Did one make the set?"),
        answer=pair.chance(draws),
        reason=_("These help, and there are two of each: {names}. Take the chance of no help from 1: 1 − {product}."),
        facts={**facts, "draws": draws, "product": product},
        figure=scene,
        standard="HSS-CP.B.8",
    )
    table, counts = _both_ways(pick)
    second = Problem(
        id="open-if-joker",
        text=_(
            "The table sorts {racks} simulated racks. You pick one of them at random, and it has a joker. What is "
            "the chance that it can open?"
        ),
        answer=Fraction(counts["both"], counts["jokers"]),
        reason=_("Look only at the {jokers} racks with a joker: {both} of them can open."),
        facts=counts,
        figure=table,
        standard="HSS-CP.A.4",
    )
    other_way = _(
        "You pick again, and this rack can open. What is the chance that it has a joker? Why is it different?"
    )
    return [first, second, _reversed(other_way, counts)]


def _expectation(pick: Picker) -> list[Problem]:
    size = pick((2, 3, 4))
    first = Problem(
        id="mean-penalty",
        text=_(
            "A tile left on your rack costs its number, and a joker costs {joker}. What do {size} tiles, taken at "
            "random from the 106, cost on average?"
        ),
        trial=_("Take {size} tiles, write down their cost, and mix them back in."),
        answer=Fraction(size * penalty(TILES), len(TILES)),
        reason=_("All the tiles together cost {total}. Means add, so the answer is {size} × {total}/106."),
        facts={"size": size, "joker": penalty([JOKER]), "total": penalty(TILES)},
        kind=Kind.MEAN,
        standard="HSS-MD.A.2",
    )
    pair, scene, facts = _pair(pick)
    draws = pick(range(6, 13))
    second = Problem(
        id="mean-helpers",
        text=_(
            "You hold {pair}, and draw {draws} of the other {unseen} tiles. On average, how many of them would each "
            "make a set with your two?"
        ),
        answer=draws * pair.chance(),
        reason=_("These help, and there are two of each: {names}. The mean is {draws} × {helpers}/{unseen}."),
        facts={**facts, "draws": draws},
        kind=Kind.MEAN,
        figure=scene,
        standard="HSS-MD.A.2",
    )
    story = _("A trial is a rack of 14 tiles, and a success is a rack with two identical numbered tiles.")
    return [first, second, inference(pick, story, lambda rng: odds.has_twins(odds.random_rack(rng)), (50, 60, 65, 75))]


def sheet(pick: Picker) -> Sheet:
    leaving = _(
        "Of {racks} simulated racks, {jokers} have a joker, {open} can open, and {both} do both. You pick one that "
        "can open. What is the chance that it has a joker?"
    )
    return Sheet(
        rules=_(
            "There are 106 tiles: 1 to 13 in four colours, twice over, and 2 jokers that stand for any tile. A set is "
            "three or more numbers in a row in one colour (not 13-1), or one number in three or four different "
            "colours. To open, a rack of 14 needs sets worth 25."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_reversed(leaving, _both_ways(pick)[1]),
    )
