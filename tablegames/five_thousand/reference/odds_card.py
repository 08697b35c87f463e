"""The odds of 5000 that matter most at the table."""

from dataclasses import replace
from fractions import Fraction

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.odds import Work
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog
from tablegames.five_thousand import odds
from tablegames.five_thousand.explorations.habits import YOUR_TARGET
from tablegames.five_thousand.explorations.throws import COUNTS, DICE_THROWN, BustChance, ThrowOrBank, TurnsToOpen
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, STEP

_ = Catalog("tablegames.five_thousand")


def odds_card(game: FiveThousand) -> Work[list[Tip]]:
    bust = yield from tip_from(BustChance())
    # From the top down, as the plan is worked out, so that each step is short.
    for total in range(odds.ALWAYS_BANK, 0, -STEP):
        odds.throw_mean(total, DICE, big_sets=game.big_sets)
        yield (1 - total / odds.ALWAYS_BANK) / 2
    return [bust, _when_to_bank(game), (yield from _reach(game))]


def _when_to_bank(game: FiveThousand) -> Tip:
    limits = odds.bank_from(big_sets=game.big_sets)
    chart = Bars(
        title=_(
            "Bank from {three} points with three dice to throw, and from {four} with four.",
            three=limits[2],
            four=limits[3],
        ),
        x_label=DICE_THROWN,
        y_label=YOUR_TARGET,
        categories=[str(count) for count in COUNTS],
        series=[Series(YOUR_TARGET, limits)],
        percent=False,
    )
    advice = _("That earns the most on average, once you have opened. Near the goal, look at the scores instead.")
    return Tip(ThrowOrBank.id, chart, advice)


def _reach(game: FiveThousand) -> Work[Tip]:
    """The chance of a big turn, with the opening picked out if there is one."""
    opens = game.opening > STEP
    usual = [total for total in TurnsToOpen.OPENINGS if total <= game.goal] or [game.goal]
    marked = game.opening if opens else usual[-1]
    totals, chances = sorted({*usual, marked}), list[Fraction]()
    for total in totals:
        chances.append(odds.opening_chance(**replace(game, opening=total).settings()))
        yield (1 + len(chances) / len(totals)) / 2
    chance = chances[totals.index(marked)]
    chart = Bars(
        title=_(
            "If you play for {points} points, a turn gets there {chance:%} of the time.", points=marked, chance=chance
        ),
        x_label=_("Points in one turn"),
        y_label=CHANCE,
        categories=[str(total) for total in totals],
        series=[Series(CHANCE, chances)],
        highlight=[totals.index(marked)],
    )
    advice = (
        _("Opening takes {turns:.1f} turns on average, so be patient.", turns=1 / chance)
        if opens
        else _("Big turns are rare. Play for one only when a rival is about to win.")
    )
    return Tip(TurnsToOpen.id, chart, advice)
