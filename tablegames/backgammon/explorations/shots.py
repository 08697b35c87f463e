"""The chance of being hit, in a position that the learner sets."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from tablegames.backgammon import odds
from tablegames.backgammon.explorations.roll_grid import grid_chart, named
from tablegames.backgammon.odds import Roll
from tablegames.backgammon.state import BAR, BLACK, CHECKERS, OFF, POINTS, Phase, Side, State, side_of
from tablegames.backgammon.xgid import match_length, read_xgid, write_xgid
from tablegames.core.charts import Bars, Chart, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, switch, typed
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
HIT = _("Chance of a hit")
TOOLS = {"blot": _("moves the blot"), "close": _("closes or opens a point"), "shooter": _("adds or removes a hitter")}
SIX_AWAY = write_xgid(State((side_of({7: 1}), side_of({24: 1})), BLACK, Phase.ROLL))


def before_the_roll(text: str) -> str:
    """An XGID with only its checkers and its turn."""
    state = read_xgid(text, match_length(text))
    bare = write_xgid(State(state.sides, state.turn, Phase.ROLL))
    read_xgid(bare, None)  # refuses a finished game
    return bare


def without_blots(side: Side) -> dict[int, int]:
    return {place: count for place, count in enumerate(side) if place != OFF and (count > 1 or place == BAR)}


@dataclass(frozen=True, kw_only=True)
class Shots(Exploration[Roll]):
    id = "shots"
    title = _("Where is a blot in most danger?")

    tool: str = choice("blot", _("A tap on the board"), TOOLS)
    lit: bool = switch(False, _("Light up the rolls that hit"))
    position: str = typed(SIX_AWAY, _("Position (you can paste an XGID)"), before_the_roll)

    @cached_property
    def state(self) -> State:
        return read_xgid(self.position, None)

    @cached_property
    def hitting(self) -> frozenset[Roll]:
        return odds.hitting_rolls(self.state.board)

    def question(self) -> Message:
        if self.state.turn == BLACK:
            return _("Black is about to roll. What is the chance that Black can hit a white blot?")
        return _("White is about to roll. What is the chance that White can hit a black blot?")

    def trial(self, rng: Random) -> Roll:
        return odds.roll_trial(rng)

    def value(self, outcome: Roll) -> float:
        return outcome in self.hitting

    def tell(self, outcome: Roll) -> Message:
        told = _("{roll} hits.") if outcome in self.hitting else _("{roll} misses.")
        return told(roll=named(outcome))

    def reveal(self) -> Reveal:
        reason = _(
            "Count the rolls on the grid. Within 6 pips a blot can be hit by one die alone, and also by dice that add "
            "up. Farther away, only the sums are left. A closed point removes the rolls that would have to pause on it."
        )
        takeaway = _("If you must leave a blot, leave it more than 6 pips away. If you cannot, go as near as possible.")
        charts = [grid_chart(self.hits_counted(), self.hitting), *self._by_point(), _by_distance()]
        return Reveal(odds.share(self.hitting), reason, charts, takeaway)

    def hits_counted(self) -> Message:
        return _.plural("{count} roll of the 36 hits.", "{count} rolls of the 36 hit.", len(self.hitting))

    def _by_point(self) -> list[Chart]:
        """The risk to a single blot on each free point within reach, with all else as it stands."""
        hitter, target = self.state.board
        kept, risks = without_blots(target), dict[int, Fraction]()
        for point in reversed(POINTS):
            place = BAR - point
            if place not in kept and not hitter[point]:
                risks[point] = odds.share(odds.hitting_rolls((hitter, side_of({**kept, place: 1}))))
        points = [point for point in risks if risks[point]]
        open_board = hitter[OFF] == CHECKERS - 1 and not any(kept.values())  # the chart by distance says it all
        if len(points) < 2 or open_board:
            return []
        worst = max(points, key=risks.__getitem__)
        title = _("On this board, no free point is worse for a single blot than the {point}: {risk:%}.")
        return [
            Bars(
                title=title(point=worst, risk=risks[worst]),
                x_label=_("Point (those out of reach are left out)"),
                y_label=HIT,
                categories=[str(point) for point in points],
                sideways=len(points) > 12,
                series=[Series(HIT, [risks[point] for point in points])],
                highlight=[points.index(worst)],
            )
        ]


def _by_distance() -> Bars:
    risks = [odds.share(odds.hitting_rolls(odds.lone_shot(distance))) for distance in range(1, 13)]
    worst = risks.index(max(risks))
    title = _("On an open board the worst distance is {worst}, at {most:%}. One pip farther, it is {next:%}.")
    return Bars(
        title=title(worst=worst + 1, most=risks[worst], next=risks[worst + 1]),
        x_label=_("Pips from the hitter to the blot"),
        y_label=HIT,
        categories=[str(index + 1) for index in range(len(risks))],
        series=[Series(HIT, risks)],
        highlight=[worst],
    )
