"""Backgammon on paper: the 36 rolls, overlapping chances, and the cube."""

from collections.abc import Collection
from fractions import Fraction

from tablegames.backgammon import odds
from tablegames.backgammon.explorations.dice import Rolls
from tablegames.backgammon.odds import GRID, Roll
from tablegames.backgammon.state import BAR, HOME, dice_to_play, side_of
from tablegames.core.text import Catalog, Message, sentences
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.backgammon.drawing import Picture
from tablegames_widgets.games.backgammon.layout import layout_for
from tablegames_widgets.teaching.problems import Kind, Picker, Plan, Problem, Sheet, blank_grid, forecast, inference

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("moving", "closed-points", "hitting", "whole-roll"), ("bearing-off", "set-up")],
    pooled=Rolls(event="six"),
    materials=_("Two dice of different colours for each pair."),
    misconception=_("“A 6 on either die is 1/6 + 1/6.” Pupils add chances that overlap."),
    remedy=_(
        "Ask what the same sum gives for six dice, and for seven. Then shade the row and the column of 6s on the "
        "grid, and find the cell that was counted twice. The two answers are close, so pool thousands of trials."
    ),
)


def _hitting(distance: int) -> frozenset[Roll]:
    return odds.hitting_rolls(odds.lone_shot(distance))


def _listed(rolls: Collection[Roll]) -> Message:
    names = [f"{high}-{low}" for high, low in sorted(rolls, reverse=True) if high >= low]
    words = _("{count} of the 36 rolls will do: {names}. A double comes in one way, and any other roll in two.")
    return words(count=len(rolls), names=names)


def _board(white: dict[int, int], black: dict[int, int]) -> Scene:
    """A position for paper. Each side's checkers are given in its own numbering."""
    return Picture((side_of(white), side_of(black)), layout_for(False)).scene(trays=False)


def _shot(distance: int) -> Scene:
    return _board({12: 1}, {BAR - (12 - distance): 1})


def _counting(pick: Picker) -> list[Problem]:
    distance = pick(range(2, 9))
    first = Problem(
        id="shot",
        text=_("A black blot is {distance} pips ahead of your white checker. What is the chance that you can hit it?"),
        trial=_("Roll two dice. Can the checker land exactly {distance} pips ahead?"),
        answer=odds.share(_hitting(distance)),
        reason=_listed(_hitting(distance)),
        facts={"distance": distance},
        figure=_shot(distance),
        standard="7.SP.C.8",
    )
    least = pick((8, 9, 10, 11, 12))
    second = Problem(
        id="long-roll",
        text=_("What is the chance that a roll moves {least} pips or more in all? Use the grid, and mind the doubles."),
        answer=sum(chance for total, chance in odds.pips_of_a_roll().items() if total >= least),
        reason=_listed([roll for roll in GRID if sum(dice_to_play(*roll)) >= least]),
        facts={"least": least},
        figure=blank_grid("123456"),
        standard="7.SP.C.8",
    )
    return [first, second, forecast(pick, first)]


def _conditional(pick: Picker) -> list[Problem]:
    closed = sorted(pick.rng.sample(range(1, HOME + 1), pick((2, 3, 4, 5))))
    free = [point for point in range(1, HOME + 1) if point not in closed]
    one_die = Fraction(len(free), HOME)
    first = Problem(
        id="enter",
        text=_("You are on the bar, and only a {free:or} on a die lets you enter. What is the chance that you do?"),
        trial=_("Roll two dice. Does either show a {free:or}?"),
        answer=odds.share(odds.entering_rolls(closed)),
        reason=_("Add the two dice's chances, and take away the overlap: {one} + {one} − {one} × {one}."),
        facts={"free": free, "one": one_die},
        figure=_board({BAR: 1}, dict.fromkeys(closed, 2)),
        standard="HSS-CP.B.7",
    )
    turns, stuck = pick((2, 3, 4)), 1 - odds.entering(len(closed))
    second = Problem(
        id="stuck",
        text=_("The board stays as it is. What is the chance that you fail to enter {turns} turns running?"),
        answer=stuck**turns,
        reason=_("Each roll fails with chance {stuck}. Rolls are independent, so multiply {turns} such chances."),
        facts={"free": free, "turns": turns, "stuck": stuck},
        standard="HSS-CP.A.2",
    )
    distance = pick((2, 3, 4, 5, 6, 8, 9))
    hitting = _hitting(distance)
    doubles = [roll for roll in hitting if roll[0] == roll[1]]
    third = Problem(
        id="was-double",
        text=_(
            "On an open board, your rival's only checker hit a blot {distance} pips away. What is the chance that "
            "the roll was a double?"
        ),
        answer=odds.share(doubles) / odds.share(hitting),
        reason=sentences(_listed(hitting), _("Doubles among them: {count}.", count=len(doubles))),
        facts={"distance": distance},
        standard="HSS-CP.B.6",
    )
    return [first, second, third]


def _expectation(pick: Picker) -> list[Problem]:
    distance, loss = pick(range(2, 9)), pick((12, 15, 18))
    risk = odds.share(_hitting(distance))
    first = Problem(
        id="mean-loss",
        text=_(
            "You leave a blot {distance} pips ahead of your rival's only checker. A hit would cost you {loss} pips. "
            "How many pips do you lose on average to the next roll?"
        ),
        trial=_("Roll two dice. Write {loss} if they can hit, and 0 if not."),
        answer=risk * loss,
        reason=sentences(_listed(_hitting(distance)), _("The mean is {risk} × {loss}.", risk=risk, loss=loss)),
        facts={"distance": distance, "loss": loss},
        kind=Kind.MEAN,
        standard="HSS-MD.A.2",
    )
    wins = Fraction(pick((15, 20, 30, 35, 40)), 100)
    value = odds.take_value(wins)
    second = Problem(
        id="take",
        text=_(
            "Your rival doubles. If you drop, you lose 1 point. If you take, you win 2 with chance {wins:.0%}, and "
            "otherwise lose 2. What does taking score on average? Should you take?"
        ),
        answer=value,
        reason=sentences(
            _("The mean is 2 × {wins:.2f} − 2 × {loses:.2f}.", wins=wins, loses=1 - wins),
            _("That beats −1, so take.") if value > -1 else _("That is worse than −1, so drop."),
            _("The two are equal at a chance of {point:.0%}.", point=odds.take_point()),
        ),
        facts={"wins": wins},
        kind=Kind.MEAN,
        standard="HSS-MD.B.5",
    )
    story = _("A trial is a roll of two dice, and a success is a double.")
    return [first, second, inference(pick, story, lambda rng: len(set(odds.roll_trial(rng))) == 1, (10, 17, 25, 29))]


def _exit(pick: Picker) -> Problem:
    faces = pick([(1, 2), (3, 4), (5, 6), (1, 6), (2, 5)])
    return Problem(
        id="enter",
        text=_("A classmate says that the chance of a {free:or} on two dice is 2/6 + 2/6. What is it really?"),
        answer=odds.share([roll for roll in GRID if set(roll) & set(faces)]),
        reason=_("Add the two dice's chances, and take away the overlap: {one} + {one} − {one} × {one}."),
        facts={"free": faces, "one": Fraction(len(faces), HOME)},
        standard="HSS-CP.B.7",
    )


def sheet(pick: Picker) -> Sheet:
    return Sheet(
        rules=_(
            "Each die is a move of that many steps, called pips, and one checker may make both moves. A double gives "
            "four moves. A lone checker is a blot. Land on it to hit it: it goes to the bar, and must enter again."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_exit(pick),
    )
