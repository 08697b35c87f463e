"""The odds card of hold'em: which cards to play, how often a draw comes, and what a call needs."""

from dataclasses import replace

from tablegames.core.charts import Bars, Grid, Series
from tablegames.core.odds import Work
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog
from tablegames.holdem.explorations.draws import ROUGH_OUT, Outs, PotOdds
from tablegames.holdem.explorations.hands import StartingHands
from tablegames.holdem.odds import pot_odds
from tablegames.holdem.rules import Holdem

_ = Catalog("tablegames.holdem")
POT = 4
BETS = {1: _("A quarter of the pot"), 2: _("Half the pot"), 4: _("The whole pot"), 8: _("Double the pot")}


def odds_card(game: Holdem) -> Work[list[Tip]]:
    starts = yield from tip_from(StartingHands(rivals=game.players - 1))
    outs = yield from tip_from(Outs(), chart=1)
    counting = _(
        "An out is a card that completes your hand. Allow about {each:.0%} for each out and each card to come.",
        each=ROUGH_OUT,
    )
    return [_starts(starts, game.players), replace(outs, advice=counting), _price()]


def _starts(tip: Tip, players: int) -> Tip:
    assert isinstance(tip.chart, Grid)
    title = _("Of 100 pots, how many your two cards win among {players} players, if nobody folds.", players=players)
    advice = _("An even share is {even:.0f}. Raise with cards well above it, and pay little with the rest.")
    return Tip(tip.exploration, replace(tip.chart, title=title, outlined=()), advice(even=100 / players))


def _price() -> Tip:
    needed = {bet: pot_odds(POT + bet, bet) for bet in BETS}
    chart = Bars(
        title=_("To call a bet the size of the pot, you need to win {chance:.0%} of the time.", chance=needed[POT]),
        x_label=_("Your rival's bet"),
        y_label=_("Chance that you need"),
        categories=list(BETS.values()),
        series=[Series(_("Chance that you need"), list(needed.values()))],
        highlight=[list(BETS).index(POT)],
        sideways=True,
    )
    return Tip(
        PotOdds.id, chart, _("Call when your chance of winning is higher than the bar, and fold when it is lower.")
    )
