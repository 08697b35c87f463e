"""Explorations of play: what a rival gives away, and what wins hands."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Work, in_turn
from tablegames.core.options import choice, switch, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.dominoes import odds
from tablegames.dominoes.playout import Outcome
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import HAND_SIZES, MAX_PLAYERS, MIN_PLAYERS, NUMBERS, Tile

_ = Catalog("tablegames.dominoes")
PLAYERS, WON, FAIR_SHARE = _("Players"), _("Hands won"), _("An equal share")
DRAW_ON = Dominoes.options()["draw_until_playable"].label
Duel = tuple[int, Outcome]


@dataclass(frozen=True, kw_only=True)
class RivalDraws(Exploration[list[Tile]]):
    id = "rival-draws"
    title = _("What does a draw give away?")
    HAND, LINE = "4-2 2-1 1-0 4-0 3-1", "[6-6] 6-3 3-5"

    tile: str = choice("4-4", _("Tile"), {tile: tile for tile in ("4-4", "3-2", "0-0", "5-5", "6-1")})
    size: int = whole(6, _("Your rival's tiles"), 2, 7, control="slider")
    stuck: bool = switch(True, _("Your rival has to draw"))

    def rival(self, stuck: bool) -> odds.RivalHand:
        return odds.RivalHand.facing(self.HAND, self.LINE, self.size, stuck)

    @cached_property
    def _asked_about(self) -> odds.RivalHand:
        return self.rival(self.stuck)

    def question(self) -> Message:
        if self.stuck:
            asked = _("They cannot play, and reach for the stock. What is the chance that they hold the {tile}?")
        else:
            asked = _("They have given nothing away yet. What is the chance that they hold the {tile}?")
        return sentences(_("Your rival has {size} tiles.", size=self.size), asked(tile=self.tile))

    def trial(self, rng: Random) -> list[Tile]:
        return self._asked_about.deal(rng)

    def value(self, outcome: list[Tile]) -> float:
        return self.tile in map(str, outcome)

    def tell(self, outcome: list[Tile]) -> Message:
        told = _("This rival holds the {tile}.") if self.value(outcome) else _("This rival does not hold the {tile}.")
        return told(tile=self.tile)

    def reveal(self) -> Reveal:
        before, after = self.rival(False), self.rival(True)
        chances = {"before": before.holds_tile(self.tile), "after": after.holds_tile(self.tile)}
        chart = Bars(
            title=_(
                "Having to draw rules out {ends}, and makes every other number more likely among {size} tiles.",
                ends=after.ends,
                size=self.size,
            ),
            x_label=_("Your rival holds a tile with this number"),
            y_label=CHANCE,
            categories=[str(number) for number in NUMBERS],
            series=[
                Series(name, [rival.holds_number(number) for number in NUMBERS])
                for name, rival in ((_("With no clue"), before), (_("If they have to draw"), after))
            ],
        )
        reason = _(
            "There are {unseen} tiles that you cannot see, and your rival holds {size} of them: a chance of "
            "{before:%} for the {tile}. A rival who has to draw has no {ends:or}, so their hand comes from only "
            "{possible} tiles, and the chance becomes {after:%}. No tile has moved: you just know more. "
            "This count treats every hand that fits the clue as equally likely.",
            unseen=len(before.possible),
            size=self.size,
            tile=self.tile,
            ends=after.ends,
            possible=len(after.possible),
            **chances,
        )
        takeaway = _("Remember the ends on which a rival drew or passed, and leave them those numbers again.")
        return Reveal(chances["after" if self.stuck else "before"], reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class WholeHands(Exploration[Duel]):
    """Hands played to their end. No exact answer is within reach."""

    whole_values = False

    players: int = whole(2, PLAYERS, MIN_PLAYERS, MAX_PLAYERS)
    draw_until_playable: bool = switch(False, DRAW_ON)

    def rules(self) -> Message:
        drawing = (
            _("Whoever cannot play draws until a tile fits.")
            if self.draw_until_playable
            else _("Whoever cannot play draws one tile, and lays it if it fits.")
        )
        return sentences(drawing, _("A tile that fits both ends goes on the end with the higher number."))

    def followed(self, outcome: Duel) -> int:
        """The seat whose wins count."""
        raise NotImplementedError

    def value(self, outcome: Duel) -> float:
        return outcome[1].share(self.followed(outcome))

    def tell(self, outcome: Duel) -> Message:
        winners = outcome[1].winners
        if self.followed(outcome) not in winners:
            return _("A loss. These are the tiles left in each hand.")
        return _("A win.") if len(winners) == 1 else _("A shared win, which counts in part.")


@dataclass(frozen=True, kw_only=True)
class HeaviestFirst(WholeHands):
    id = "heaviest-first"
    title = _("Should you lay your heaviest tile?")

    style: str = choice("heaviest", _("Your plan"), odds.STYLES)

    def question(self) -> Message:
        plans = _(
            "In a game for {players}, your plan is “{style}”. Everyone else lays any tile that fits, at random.",
            players=self.players,
            style=odds.STYLES[self.style],
        )
        return sentences(plans, self.rules(), _("How often do you win the hand?"))

    def trial(self, rng: Random) -> Duel:
        return odds.duel(rng, self.style, "random", self.players, self.draw_until_playable)

    def followed(self, outcome: Duel) -> int:
        return 0

    def reveal(self) -> Work[Reveal]:
        found = yield from in_turn(replace(self, style=style).study(8_000) for style in odds.STYLES)
        index = list(odds.STYLES).index(self.style)
        chart = Bars(
            title=_("The plan “{style}” wins {share:%} of hands, where an equal share is {fair:%}.")(
                style=odds.STYLES[self.style], share=found[index].value, fair=1 / self.players
            ),
            x_label=_("Your plan"),
            y_label=WON,
            categories=list(odds.STYLES.values()),
            series=[Series(WON, found)],
            levels=[(FAIR_SHARE, 1 / self.players)],
            highlight=[index],
            sideways=True,
        )
        reason = _(
            "There are too many hands to count, so this is an estimate from many trials. Weight decides a blocked "
            "hand, but it does little to help you go out, and on many turns you have no choice at all. A very small "
            "gap between two bars may be nothing but luck."
        )
        takeaway = _("Shed heavy tiles to keep your penalty small. To win more, also watch which ends you leave.")
        return Reveal(found[index], reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class Leading(WholeHands):
    id = "leading"
    title = _("Does it help to lead?")

    def question(self) -> Message:
        plans = _("All {players} players lay any tile that fits, at random.", players=self.players)
        return sentences(plans, self.rules(), _("How often does the one who leads win the hand?"))

    def trial(self, rng: Random) -> Duel:
        return odds.duel(rng, "random", "random", self.players, self.draw_until_playable)

    def followed(self, outcome: Duel) -> int:
        leader, _result = outcome
        return leader

    def reveal(self) -> Work[Reveal]:
        found = yield from in_turn(replace(self, players=count).study(4_000) for count in HAND_SIZES)
        index = list(HAND_SIZES).index(self.players)
        chart = Bars(
            title=_("With {players} players the leader wins {share:%}, where an equal share is {fair:%}.")(
                players=self.players, share=found[index].value, fair=1 / self.players
            ),
            x_label=PLAYERS,
            y_label=WON,
            categories=[str(count) for count in HAND_SIZES],
            series=[Series(_("Leader"), found), Series(FAIR_SHARE, [1 / count for count in HAND_SIZES])],
            highlight=[index],
        )
        reason = _(
            "This is an estimate from many trials. A hand is a race, and the leader starts one tile ahead. That first "
            "tile needs no match, and it is nearly always a double, the hardest kind to lay."
        )
        takeaway = _("One hand says little about skill. Play a match, so that the luck of the lead is shared out.")
        return Reveal(found[index], reason, [chart], takeaway)
