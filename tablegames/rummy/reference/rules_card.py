"""The rules of tile rummy, on one card."""

from tablegames.core.reference import Lines, RulesCard
from tablegames.core.text import Catalog, Message
from tablegames.rummy.rules import Rummy
from tablegames.rummy.tiles import (
    COLOURS,
    COPIES,
    JOKER_PENALTY,
    JOKERS_IN_A_SET,
    NUMBERS,
    RACK_SIZE,
    SHORTEST_SET,
    full_set,
)

_ = Catalog("tablegames.rummy")


def rules_card(game: Rummy) -> RulesCard:
    return RulesCard(set_up=_set_up(game), turn=_turn(game), scoring=_scoring(game))


def _set_up(game: Rummy) -> Lines:
    total = len(full_set(game.jokers))
    mix = _(
        "Mix {total} tiles face down: {low} to {high} in {colours} colours, {copies} of each, and {jokers}.",
        total=total,
        low=min(NUMBERS),
        high=max(NUMBERS),
        colours=len(COLOURS),
        copies=COPIES,
        jokers=_.plural("one joker", "{count} jokers", game.jokers) if game.jokers else _("no jokers"),
    )
    deal = _(
        "Each of the {players} players takes {size} tiles onto a **rack**. The other {pool} are the **pool**.",
        players=game.players,
        size=RACK_SIZE,
        pool=total - game.players * RACK_SIZE,
    )
    return [mix, _start(game), deal, _("Turns go to the left.")]


def _start(game: Rummy) -> Message:
    if game.first is None:
        return _("Each player draws a tile, and the highest starts. On a tie or a joker, draw again. Put them back.")
    if game.hands == 1:
        return _("Player {number} starts.", number=game.first + 1)
    return _("Player {number} starts. With each hand, the start moves to the left.", number=game.first + 1)


def _turn(game: Rummy) -> Lines:
    run = _(
        "A **run** is {fewest} or more numbers in a row, of one colour. No {low} follows a {high}.",
        fewest=SHORTEST_SET,
        low=min(NUMBERS),
        high=max(NUMBERS),
    )
    group = _(
        "A **group** is {fewest} or {most} tiles of one number, all in different colours.",
        fewest=SHORTEST_SET,
        most=len(COLOURS),
    )
    opening = (
        _("First **open**, with sets from your own rack that add up to {points} or more.", points=game.opening)
        if game.opening
        else _("First **open**, with any set from your own rack.")
    )
    joker = _(
        "A **joker** is any tile; {most} in a set at most. Free one with the tile that it stands for, and use it in "
        "the same turn.",
        most=JOKERS_IN_A_SET,
    )
    return [
        _("Lay tiles in **sets**: runs or groups. If you lay nothing, draw one tile, or pass if the pool is empty."),
        run,
        group,
        opening,
        _("On later turns, add to any set and rearrange freely. Play a tile of your own, and leave every set valid."),
        joker if game.jokers else None,
    ]


def _scoring(game: Rummy) -> Lines:
    return [
        _("The first to empty their rack wins, and scores the numbers left on the other racks."),
        _("A joker left on a rack counts {points}.", points=JOKER_PENALTY) if game.jokers else None,
        _("If everyone passes in a row, the lowest rack wins, and scores each other rack less its own."),
        _("Play {hands} hands. The highest total wins.", hands=game.hands) if game.hands > 1 else None,
    ]
