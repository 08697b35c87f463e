"""What a lead is worth, what trading does to it, and how little a few games prove."""

from fractions import Fraction
from math import comb
from random import Random

from tablegames.checkers import odds
from tablegames.checkers.explorations.counting import SampleSize
from tablegames.checkers.explorations.random_play import EVEN, ExtraMan
from tablegames.checkers.notation import MAX_PIECES
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BLACK
from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.odds import Estimate, Work, cached_work, in_turn, simulate
from tablegames.core.reference import Tip
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")
GAMES = {True: 1000, False: 250}
"""For each bar, by whether capturing is compulsory. Without that, a random game takes far longer."""
WON = _("Random games won")


@cached_work
def _wins(must_capture: bool, ahead: int, traded: int) -> Work[Estimate]:
    def black_wins(rng: Random) -> bool:
        return odds.playout(rng, odds.with_handicap(rng, ahead, traded), must_capture).winner == BLACK

    tally = yield from simulate(black_wins, GAMES[must_capture], seed=f"{ahead} ahead, {traded} traded")
    return tally.chance()


def _lead(game: Checkers) -> Work[Tip]:
    leads = (1, 2, 4)
    found = yield from in_turn(_wins(game.must_capture, ahead, 0) for ahead in leads)
    chart = Bars(
        title=_("Even moving at random, the side that is a man ahead wins {share:.0%}.", share=found[0].value),
        x_label=_("Men ahead"),
        y_label=WON,
        categories=[str(ahead) for ahead in leads],
        series=[Series(WON, found)],
        levels=[EVEN],
    )
    return Tip(ExtraMan.id, chart, _("Every man counts. Before you step, see whether your rival could then jump you."))


def _trading(game: Checkers) -> Work[Tip]:
    men = (MAX_PIECES, 2)
    found = yield from in_turn(_wins(game.must_capture, 1, MAX_PIECES - mine) for mine in men)
    chart = Bars(
        title=_("With the board almost empty, the same lead wins {share:.0%}.", share=found[-1].value),
        x_label=_("Your men against your rival's"),
        y_label=WON,
        categories=[f"{mine}–{mine - 1}" for mine in men],
        series=[Series(WON, found)],
        levels=[EVEN],
    )
    return Tip(ExtraMan.id, chart, _("When you are ahead, trade man for man. When you are behind, avoid it."))


def _luck() -> Tip:
    series = ((2, 3), (4, 5), (7, 10), (14, 20))
    chances = [Fraction(sum(comb(games, won) for won in range(wins, games + 1)), 2**games) for wins, games in series]
    title = _("An equal rival wins {wins} or more of {games} games {chance:.0%} of the time.")
    chart = Bars(
        title=title(wins=series[2][0], games=series[2][1], chance=chances[2]),
        x_label=_("At least so many wins, with no draws"),
        y_label=CHANCE,
        categories=[_("{wins} of {games}", wins=wins, games=games) for wins, games in series],
        series=[Series(CHANCE, chances)],
        highlight=[2],
    )
    return Tip(SampleSize.id, chart, _("A short series does not show who is better. Ask for a rematch."))


def odds_card(game: Checkers) -> Work[list[Tip]]:
    sampled = yield from in_turn([_lead(game), _trading(game)])
    return [*sampled, _luck()]
