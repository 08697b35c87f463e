"""The three charts of tile rummy that help most at the table."""

from dataclasses import replace
from random import Random

from tablegames.core.charts import Bars, Series
from tablegames.core.odds import Estimate, Work, cached_work
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog
from tablegames.rummy import odds
from tablegames.rummy.explorations.opening import DrawsToOpen
from tablegames.rummy.explorations.tiles import Twins, WhichPair
from tablegames.rummy.rules import Rummy
from tablegames.rummy.tiles import RACK_SIZE

_ = Catalog("tablegames.rummy")
RACKS = 2_000
DRAWS = (0, 2, 4, 6, 8)


def odds_card(game: Rummy) -> Work[list[Tip]]:
    opening = yield from _opening(game.opening, game.jokers)
    pairs = yield from tip_from(WhichPair(jokers=game.jokers))
    twins = yield from tip_from(Twins(jokers=game.jokers))
    keep = _("Keep the pairs that either of two tiles would complete, unless those are already on the table.")
    return [opening, replace(pairs, advice=keep), twins]


@cached_work
def _opening(points: int, jokers: int) -> Work[Tip]:
    rng, opened = Random(0), dict.fromkeys(DRAWS, 0)
    for done in range(RACKS):
        tiles, can = odds.random_rack(rng, RACK_SIZE + max(DRAWS), jokers), False
        for draws in DRAWS:
            can = can or odds.can_open(tiles[: RACK_SIZE + draws], points)
            opened[draws] += can
        yield done / RACKS
    shares, label = [Estimate.of_chance(count, RACKS) for count in opened.values()], _("Racks that can open")
    chart = Bars(
        title=_(
            "{first:%} of racks can open at once, and {last:%} within {draws} draws.",
            first=shares[0].value,
            last=shares[-1].value,
            draws=max(DRAWS),
        ),
        x_label=_("Tiles drawn"),
        y_label=label,
        categories=[str(draws) for draws in DRAWS],
        series=[Series(label, shares)],
    )
    return Tip(
        DrawsToOpen.id, chart, _("Before you draw, sort your rack both ways, and look at your high tiles first.")
    )
