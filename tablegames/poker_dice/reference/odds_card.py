"""The odds of poker dice that matter most at the table."""

from collections.abc import Sequence
from fractions import Fraction

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.odds import Work
from tablegames.core.reference import Tip, tip_from
from tablegames.core.text import Catalog
from tablegames.poker_dice import odds
from tablegames.poker_dice.explorations.aiming import HAND
from tablegames.poker_dice.explorations.best_hold import RIVALS, BestHold
from tablegames.poker_dice.explorations.more_throws import MoreThrows, StraightDraw
from tablegames.poker_dice.goals import at_least, beating
from tablegames.poker_dice.hands import Category, shown
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")


def odds_card(game: PokerDice) -> Work[list[Tip]]:
    goals = [*map(at_least, MoreThrows.GOALS), *map(beating, RIVALS)]
    chances: list[Fraction] = []
    for goal in goals:
        chances.append(odds.best_chance(goal, busto=game.busto, wild_aces=game.wild_aces))
        yield len(chances) / len(goals)
    reached, beaten = chances[: -len(RIVALS)], chances[-len(RIVALS) :]
    straights = yield from tip_from(StraightDraw(wild_aces=game.wild_aces), 1)
    return [_reach(reached), _holding_up(game, beaten), straights]


def _reach(chances: Sequence[Fraction]) -> Tip:
    goals = MoreThrows.GOALS
    chart = Bars(
        title=_(
            "With three throws, you can reach a full house or better {chance:%} of the time.",
            chance=chances[goals.index(Category.FULL)],
        ),
        x_label=_("This hand or better"),
        y_label=CHANCE,
        categories=[category.heading for category in reversed(goals)],
        series=[Series(CHANCE, chances[::-1])],
        sideways=True,
    )
    return Tip(MoreThrows.id, chart, _("Hold the dice that match, and do not give up on a poor first throw."))


def _holding_up(game: PokerDice, beaten: Sequence[Fraction]) -> Tip:
    rivals = game.players - 1
    chart = Bars(
        title=_.plural(
            "How often a hand stays unbeaten, if one rival goes all out to beat it.",
            "How often a hand stays unbeaten, if {count} rivals go all out to beat it.",
            rivals,
        ),
        x_label=HAND,
        y_label=CHANCE,
        categories=[shown(dice) for dice in reversed(RIVALS)],
        series=[Series(CHANCE, [(1 - chance) ** rivals for chance in reversed(beaten)])],
        sideways=True,
    )
    advice = _("The more players still to throw, the more you need. If you play last, stand as soon as you lead.")
    return Tip(BestHold.id, chart, advice)
