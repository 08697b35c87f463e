"""Dominoes on paper: counting tiles, and draws that do change the odds."""

from collections.abc import Sequence
from fractions import Fraction

from tablegames.core.odds import probability
from tablegames.core.text import Catalog
from tablegames.dominoes import odds
from tablegames.dominoes.explorations.play import RivalDraws
from tablegames.dominoes.state import NUMBERS, TILES, Tile, pips, showing
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.dominoes import drawing
from tablegames_widgets.runtime.markup import el
from tablegames_widgets.teaching.problems import Kind, Picker, Plan, Problem, Sheet, forecast, in_a_row, inference

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("matching", "doubles", "stuck")],
    pooled=RivalDraws(),
    materials=_("A set of 28 dominoes for each pair."),
    misconception=_("“What has happened never changes the odds.” That is true of dice, but tiles are not put back."),
    remedy=_(
        "Before the guess, ask for the chance if the rival had given nothing away. The pooled result is higher. "
        "Have pupils cross out the tiles that the rival cannot hold, and count again."
    ),
)


def _line(pick: Picker, length: int) -> tuple[list[Tile], tuple[Tile, ...]]:
    """A line with two different ends, and the tiles that are not in it."""
    while True:
        numbers = pick.rng.choices(NUMBERS, k=length + 1)
        line = [Tile(*numbers[place : place + 2]) for place in range(length)]
        used = {tile.upright for tile in line}
        if len(used) == length and numbers[0] != numbers[-1] and not any(tile.double for tile in line):
            return line, tuple(tile for tile in TILES if tile not in used)


def _shown(tiles: Sequence[Tile]) -> Scene:
    """Tiles as a line: each on its side, with its first number on the left."""
    upright = [drawing.loose(tile) for tile in tiles]
    return in_a_row(
        [Piece(el("g", each.art, transform="rotate(-90)"), each.height - 6, each.width, each.label) for each in upright]
    )


def _names(tiles: Sequence[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def _counting(pick: Picker) -> list[Problem]:
    least = pick(range(5, 12))
    heavy = [tile for tile in TILES if tile.pips >= least]
    first = Problem(
        id="heavy",
        text=_("You take one tile from the whole set. What is the chance that it has {least} pips or more?"),
        trial=_("Mix the tiles face down, take one, and put it back. Does it have {least} pips or more?"),
        answer=Fraction(len(heavy), len(TILES)),
        reason=_("The 28 tiles are equally likely, and {count} will do: {tiles}."),
        facts={"least": least, "count": len(heavy), "tiles": _names(heavy)},
        standard="7.SP.C.7",
    )
    line, rest = _line(pick, pick((2, 3, 4)))
    drawn = odds.RivalHand(rest, (line[0].first, line[-1].second), 1)
    fitting = [tile for tile in rest if tile not in drawn.misfits]
    second = Problem(
        id="fits",
        text=_("This line is on the table. You take one of the other {rest} tiles. What is the chance that it fits?"),
        answer=1 - drawn.must_draw(),
        reason=_("The ends are {ends}. Of the {rest} tiles, {count} fit: {tiles}. Count each tile only once."),
        facts={"line": line, "ends": drawn.ends, "rest": len(rest), "count": len(fitting), "tiles": _names(fitting)},
        figure=_shown(line),
        standard="7.SP.C.7",
    )
    return [first, second, forecast(pick, first)]


def _next_double(pick: Picker) -> Problem:
    taken = pick(range(3, 14))
    rest = set(TILES).difference([tile for tile in TILES if not tile.double][:taken])
    return Problem(
        id="next-double",
        text=_(
            "You take {taken} tiles from the whole set and keep them. None is a double. What is the chance that the "
            "next one is? Would a run of throws change the odds of dice in this way?"
        ),
        answer=probability(lambda tile: tile.double, dict.fromkeys(rest, 1)),
        reason=_("All 7 doubles are among the {rest} tiles left. Dice are different: a throw uses up no face."),
        facts={"taken": taken, "rest": len(rest)},
        standard="HSS-CP.A.5",
    )


def _conditional(pick: Picker) -> list[Problem]:
    number, least = pick([(6, 9), (5, 9), (4, 6), (3, 8), (2, 4), (6, 8), (1, 6)])
    having = sorted(showing([number]))
    first = Problem(
        id="given-number",
        text=_(
            "Your rival takes one tile, and tells you that it has a {number}. What is the chance that it has "
            "{least} pips or more?"
        ),
        trial=_("Take a tile and put it back. Count the trial only if it has a {number}. Has it {least} pips or more?"),
        answer=probability(lambda tile: tile.pips >= least, dict.fromkeys(having, 1)),
        reason=_("Only the 7 tiles with a {number} are still possible. These will do: {tiles}."),
        facts={"number": number, "least": least, "tiles": _names([tile for tile in having if tile.pips >= least])},
        standard="HSS-CP.B.6",
    )
    line, rest = _line(pick, 4)
    mine, size = pick.rng.sample(rest, 5), pick((3, 4, 5))
    rival = odds.RivalHand(
        tuple(tile for tile in rest if tile not in mine), (line[0].first, line[-1].second), size, True
    )
    wanted = pick.rng.choice(rival.misfits)
    third = Problem(
        id="stuck",
        text=_(
            "There are {unseen} tiles that you cannot see, and {fitting} of them fit this line. Your rival holds "
            "{size} tiles and cannot play. What is the chance that they hold the {tile}, which you cannot see?"
        ),
        answer=rival.holds_tile(str(wanted)),
        reason=_("Their {size} tiles are among the {misfits} that do not fit. Before, the chance was {size}/{unseen}."),
        facts={
            "unseen": len(rival.unseen),
            "fitting": len(rival.unseen) - len(rival.misfits),
            "misfits": len(rival.misfits),
            "size": size,
            "tile": str(wanted),
        },
        figure=_shown(line),
        standard="HSS-CP.B.6",
    )
    return [first, _next_double(pick), third]


def _expectation(pick: Picker) -> list[Problem]:
    size = pick(range(3, 8))
    hands = odds.doubles_in_hand(size)
    first = Problem(
        id="mean-doubles",
        text=_("You take {size} tiles from the whole set. How many doubles do you get on average?"),
        trial=_("Take {size} tiles, write down how many are doubles, and mix them back in."),
        answer=Fraction(sum(doubles * ways for doubles, ways in enumerate(hands)), sum(hands)),
        reason=_("Each tile is a double with chance 7/28. Means add, even without independence: {size} × 7/28."),
        facts={"size": size},
        kind=Kind.MEAN,
        standard="HSS-MD.A.2",
    )
    line, rest = _line(pick, 4)
    held = pick((2, 3, 4))
    second = Problem(
        id="mean-pips",
        text=_(
            "The whole set has {total} pips. You have seen only these tiles, and your rival holds {held} of the "
            "others, taken at random. How many pips do they hold on average?"
        ),
        answer=Fraction(held * pips(rest), len(rest)),
        reason=_("The other {rest} tiles have {left} pips, so the mean is {held} × {left}/{rest}."),
        facts={"line": line, "total": pips(TILES), "held": held, "rest": len(rest), "left": pips(rest)},
        kind=Kind.MEAN,
        figure=_shown(line),
        standard="HSS-MD.A.2",
    )
    story = _("A trial is a hand of 7 tiles, and a success is a hand with every number from 0 to 6.")
    last = inference(pick, story, lambda rng: not odds.numbers_missing_from(odds.random_hand(rng)), (40, 45, 50, 60))
    return [first, second, last]


def sheet(pick: Picker) -> Sheet:
    return Sheet(
        rules=_(
            "A set has 28 tiles, one for each pair of numbers from 0 to 6. The dots are called pips. A double has the "
            "same number twice. A tile fits if it has the number at either end of the line."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_next_double(pick),
    )
