"""The three charts of dominoes that help most at the table."""

from tablegames.core.charts import Bars, Series
from tablegames.core.odds import Work
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog
from tablegames.dominoes import odds
from tablegames.dominoes.explorations.deals import Doubles, MissingNumber
from tablegames.dominoes.explorations.play import HeaviestFirst, RivalDraws
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import NUMBERS, TILES

_ = Catalog("tablegames.dominoes")


def odds_card(game: Dominoes) -> Work[list[Tip]]:
    if game.partners:
        # A hand in pairs is as large as one for two players, which is what these explorations start with.
        doubles, missing = (yield from tip_from(Doubles())), (yield from tip_from(MissingNumber()))
        return [_stuck_rival(game.hand_size), doubles, missing]
    doubles = yield from tip_from(Doubles(players=game.players))
    weight = yield from tip_from(HeaviestFirst(players=game.players, draw_until_playable=game.draw_until_playable))
    return [_stuck_rival(game.hand_size), doubles, weight]


def _stuck_rival(size: int) -> Tip:
    """The chance that the next player cannot follow the learner's lead, by how many unseen tiles fit."""
    unseen, fitting, label = len(TILES) - size, range(1, len(NUMBERS)), _("Chance that they cannot play")
    chances = [odds.holds_none(count, unseen, size) for count in fitting]
    chart = Bars(
        title=_(
            "After your lead, the next player is stuck {most:%} of the time if one unseen tile fits, and {least:%} "
            "if {count} do.",
            most=chances[0],
            least=chances[-1],
            count=fitting[-1],
        ),
        x_label=_("Unseen tiles that fit"),
        y_label=label,
        categories=[str(count) for count in fitting],
        series=[Series(label, chances)],
    )
    return Tip(
        RivalDraws.id, chart, _("Leave open the numbers of which you can see most, in your hand or in the line.")
    )
