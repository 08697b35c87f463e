"""Where to leave a blot, the chance to enter, and when to take a double or, with no cube, to race."""

from dataclasses import replace

from tablegames.backgammon.explorations.dice import Entering, Taking
from tablegames.backgammon.explorations.races import Race
from tablegames.backgammon.explorations.shots import Shots
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.stakes import Stakes
from tablegames.core.charts import Grid
from tablegames.core.odds import Work, in_turn
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog, verbatim

_ = Catalog("tablegames.backgammon")
NEAR_THE_END = (2, 3, 4, 5)


def take_point(mine: int, theirs: int) -> float:
    """The chance of winning at which taking a first double is as good as dropping, by the points that each needs."""
    stakes = Stakes((mine, theirs))
    taken = stakes.doubled()
    return (stakes.payoff(-1) - taken.payoff(-1)) / (taken.payoff(1) - taken.payoff(-1))


def _taking_in_a_match(match_to: int) -> Tip:
    needs = sorted({min(points, match_to) for points in (*NEAR_THE_END, match_to)})
    points = [[take_point(mine, theirs) for theirs in needs] for mine in needs]
    chart = Grid(
        title=_("At the start of this match, take if you win more than {point:.0%} of games.", point=points[-1][-1]),
        x_label=_("Points your rival needs"),
        y_label=_("Points you need"),
        columns=[str(each) for each in needs],
        rows=[str(each) for each in needs],
        cells=points,
        texts=[[verbatim("{point:.0%}", point=point) for point in row] for row in points],
        basis=_("From the coach's model of a match. It leaves out gammons and redoubles in this game."),
    )
    return Tip(Taking.id, chart, _("Find the score. Take a first double if your chance of winning is above that cell."))


def _stakes(game: Backgammon) -> Work[Tip]:
    if not game.cube or game.match_to == 1:
        race = yield from tip_from(Race())
        return replace(race, advice=_("Compare the pip counts. If you lead, run; if not, stay back and try to hit."))
    if game.match_to:
        return _taking_in_a_match(game.match_to)
    return (yield from tip_from(Taking()))


def odds_card(game: Backgammon) -> Work[list[Tip]]:
    return (yield from in_turn([tip_from(Shots(), chart=-1), tip_from(Entering(), chart=-1), _stakes(game)]))
