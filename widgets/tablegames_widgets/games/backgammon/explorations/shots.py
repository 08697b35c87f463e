"""The chance of being hit, on a board that the learner edits."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Self

from tablegames.backgammon import odds
from tablegames.backgammon.notation import read_place
from tablegames.backgammon.odds import Roll
from tablegames.backgammon.state import BAR, CHECKERS, OFF, Phase, Side, State, place_name, side_of
from tablegames.backgammon.xgid import match_length, read_xgid, write_xgid
from tablegames.core.charts import Bars, Chart, Series
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, switch, typed
from tablegames.core.text import Catalog, Message, sentences
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.backgammon.drawing import BLACK, COLOURS, POINTS, WHITE, Picture
from tablegames_widgets.games.backgammon.explorations.parts import PANEL, grid_chart, grid_panel, named, two_dice
from tablegames_widgets.games.backgammon.layout import layout_for

_ = Catalog("tablegames_widgets.games.backgammon")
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

    def scene(self, narrow: bool) -> Scene:
        layout = layout_for(narrow)
        picture = Picture(self.state.sides, layout, counter=self.state.turn)
        scene = picture.scene(trays=False)
        for seat in (WHITE, BLACK):
            rolling = seat == self.state.turn
            scene.back(picture.plate(seat, COLOURS[seat], _("to roll") if rolling else None, on_turn=rolling))
        for place in (*POINTS, BAR):
            scene.place(place_name(place), picture.box(place), picture.label(place), radius=5)
        if narrow:
            corner, scene.height = ((layout.width - PANEL) / 2, layout.height + 10), layout.height + 10 + PANEL
        else:
            corner, scene.width = (layout.width + 12, layout.middle - PANEL / 2), layout.width + 12 + PANEL
        scene.back(grid_panel(*corner, self.hitting if self.lit else None))
        scene.label = sentences(scene.label, self._count() if self.lit else None)
        return scene

    def tap(self, target: str) -> Self:
        """The board is numbered for the side that rolls. Editing it lights the grid."""
        state, tapped = self.state, read_place(target)
        editing_hitter = self.tool == "shooter" or tapped == BAR
        seat = state.turn if editing_hitter else 1 - state.turn
        place = tapped if editing_hitter else BAR - tapped
        if place != BAR and state.sides[1 - seat][BAR - place]:
            raise BadInput(_("The other colour is on that point. Choose another, or change what a tap does."))
        side = state.sides[seat]
        counts = {each: count for each, count in enumerate(side) if each != OFF}
        if editing_hitter:
            counts[place] = 0 if side[place] else 1
        elif self.tool == "close":
            counts[place] = 0 if side[place] > 1 else 2
        else:
            counts = {**without_blots(side), place: 1}
        if sum(counts.values()) > CHECKERS:
            raise BadInput(_("A side has only {count} checkers. Clear another point first.", count=CHECKERS))
        if not any(counts.values()):
            raise BadInput(_("That is the side's last checker. Add another before you remove it."))
        sides = (side_of(counts), state.sides[BLACK]) if seat == WHITE else (state.sides[WHITE], side_of(counts))
        return replace(self, position=write_xgid(state._replace(sides=sides)), lit=True)

    def trial(self, rng: Random) -> Roll:
        return odds.roll_trial(rng)

    def value(self, outcome: Roll) -> float:
        return outcome in self.hitting

    def show(self, outcome: Roll) -> tuple[Scene, Message]:
        told = _("{roll} hits.") if outcome in self.hitting else _("{roll} misses.")
        return two_dice(outcome), told(roll=named(outcome))

    def reveal(self) -> Reveal:
        reason = _(
            "Count the rolls on the grid. Within 6 pips a blot can be hit by one die alone, and also by dice that add "
            "up. Farther away, only the sums are left. A closed point removes the rolls that would have to pause on it."
        )
        takeaway = _("If you must leave a blot, leave it more than 6 pips away. If you cannot, go as near as possible.")
        charts = [grid_chart(self._count(), self.hitting), *self._by_point(), _by_distance()]
        return Reveal(odds.share(self.hitting), reason, charts, takeaway)

    def _count(self) -> Message:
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
