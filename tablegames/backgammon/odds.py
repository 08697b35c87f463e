"""The odds of two dice: hitting, entering, racing, taking a double, and streaks. Bear-offs are in `bearoff`.

Each exact answer has a `*_trial` beside it, which plays the question out once with a random generator.
"""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Any

from tablegames.backgammon.moves import ROLLS, can_hit, can_move, is_hit
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BAR, HOME, Board, dice_to_play, side_of
from tablegames.core.errors import BadInput
from tablegames.core.game import checked_text
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")
Roll = tuple[int, int]

GRID: tuple[Roll, ...] = tuple(product(range(1, 7), range(1, 7)))
"""The 36 equally likely rolls."""
MAX_PIPS, MAX_ROLLS = 375, 1000
_PIPS = [sum(dice_to_play(*roll)) for roll in GRID]


def roll_trial(rng: Random) -> Roll:
    return GRID[int(rng.random() * 36)]


def share(rolls: Collection[Roll]) -> Fraction:
    return Fraction(len(rolls), len(GRID))


def pips_of_a_roll() -> dict[int, Fraction]:
    """The chance of each total, with a double counted four times."""
    return {total: Fraction(_PIPS.count(total), 36) for total in sorted(set(_PIPS))}


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction(0))


def board_of(xgid: str, **options: Any) -> Board:
    """The side of the player on turn, and the rival's."""
    return Backgammon.create(options, xgid).read_position(checked_text(xgid, _("A position"))).board


def shots(xgid: str, **options: Any) -> Fraction:
    """The chance that the player on turn rolls a legal play that hits. Dice in the position are ignored.

    >>> shots("XGID=------------a-----A-------:0:0:1:00:0:0:0:0:10")
    Fraction(17, 36)
    """
    return share(hitting_rolls(board_of(xgid, **options)))


def hitting_rolls(board: Board, points: Collection[int] = range(1, BAR)) -> frozenset[Roll]:
    """The rolls with which the mover can hit a blot: any, or one on `points`, in the mover's numbering."""
    blots = frozenset(point for point in range(1, BAR) if point in points and is_hit(board, point))
    hitting = {dice for dice in ROLLS if blots and can_hit(board, dice, blots)}
    return frozenset(roll for roll in GRID if dice_to_play(*roll) in hitting)


def lone_shot(distance: int, closed: Collection[int] = ()) -> Board:
    """One checker, with a blot `distance` pips ahead and closed points at the distances in `closed`."""
    distance = read_whole("distance", distance, 1, 24)
    blocks = {read_whole("closed", each, 1, 24): 2 for each in closed}
    if distance in blocks or len(blocks) > 7:
        raise BadInput(_("Beside the blot there are checkers to close 7 points at most, and not the blot's own."))
    # Only from the bar is a blot 24 pips away; a lone checker moves from there as from anywhere.
    return side_of({BAR: 1}), side_of({**blocks, distance: 1})


def entering_rolls(closed: Collection[int]) -> frozenset[Roll]:
    """The rolls that bring a checker in from the bar, when the rival has closed these of their points 1 to 6."""
    board = side_of({BAR: 1}), side_of({read_whole("closed", point, 1, HOME): 2 for point in closed})
    return frozenset(roll for roll in GRID if can_move(board, roll))


def entering(closed: int) -> Fraction:
    """The chance to enter against a number of closed points.

    >>> entering(3)
    Fraction(3, 4)
    """
    return share(entering_rolls(range(1, read_whole("closed", closed, 0, HOME) + 1)))


@cache
def rolls_to_run(pips: int) -> Mapping[int, Fraction]:
    """The chance that one checker needs each number of rolls to cover some pips."""
    ways, found, rolls = {read_whole("pips", pips, 1, MAX_PIPS): 1}, {}, 0
    totals = [(total, _PIPS.count(total)) for total in set(_PIPS)]
    while ways:
        reached: dict[int, int] = {}
        for (left, weight), (total, count) in product(ways.items(), totals):
            rest = max(left - total, 0)
            reached[rest] = reached.get(rest, 0) + weight * count
        rolls += 1
        if finished := reached.pop(0, 0):
            found[rolls] = Fraction(finished, 36**rolls)
        ways = reached
    return found


def first_to_finish(roller: Mapping[int, Fraction], rival: Mapping[int, Fraction]) -> Fraction:
    """The roller's chance, from the rolls that each side needs. The roller wins if both need the same."""
    chance, rival_still_going = Fraction(0), Fraction(1)
    for rolls in range(max(roller) + 1):
        chance += roller.get(rolls, 0) * rival_still_going
        rival_still_going -= rival.get(rolls, 0)
    return chance


def race(roller: int, rival: int) -> Fraction:
    """The roller's chance in a race of one checker each, with these pips to go."""
    return first_to_finish(rolls_to_run(roller), rolls_to_run(rival))


def take_value(wins: Fraction, gammons: Fraction = Fraction(0)) -> Fraction:
    """Mean points from taking a double to 2 and playing to the end; dropping is worth -1.

    `gammons` is the share of the taker's losses that are gammons. The taker wins no gammon, and never redoubles.
    """
    if not (0 <= wins <= 1 and 0 <= gammons <= 1):
        raise BadInput(_("A chance must be from 0 to 1."))
    return 2 * (wins - (1 - wins) * (1 + gammons))


def take_point(gammons: Fraction = Fraction(0)) -> Fraction:
    """The chance of winning at which taking and dropping are worth the same.

    >>> take_point()
    Fraction(1, 4)
    """
    never, always = take_value(Fraction(0), gammons), take_value(Fraction(1), gammons)
    return (-1 - never) / (always - never)


def take_trial(rng: Random, wins: float, gammons: float = 0.0) -> int:
    if rng.random() < wins:
        return 2
    return -4 if rng.random() < gammons else -2


def streak(length: int, rolls: int) -> Fraction:
    """The chance of `length` doubles running, somewhere in a number of fair rolls."""
    length, rolls = read_whole("length", length, 1, MAX_ROLLS), read_whole("rolls", rolls, 0, MAX_ROLLS)
    doubles = sum(one == two for one, two in GRID)
    # The sequences that have had no such streak yet, by the number of doubles that they end with.
    ways = [1] + [0] * (length - 1)
    for _roll in range(rolls):
        ways = [sum(ways) * (36 - doubles), *(count * doubles for count in ways[:-1])]
    return 1 - Fraction(sum(ways), 36**rolls)


def longest_streak(rolls: Sequence[Roll]) -> int:
    longest = run = 0
    for one, two in rolls:
        run = run + 1 if one == two else 0
        longest = max(longest, run)
    return longest
