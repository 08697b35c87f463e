"""5000 on paper: busts, independence, and when one more throw pays."""

from collections import Counter
from fractions import Fraction

from tablegames.core.odds import probability, throws
from tablegames.core.text import Catalog, sentences
from tablegames.five_thousand import odds
from tablegames.five_thousand.explorations.habits import DueForLuck
from tablegames.five_thousand.scoring import DICE, FACES, keeps
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.teaching.problems import (
    Kind,
    Picker,
    Plan,
    Problem,
    Sheet,
    blank_grid,
    forecast,
    in_a_row,
    inference,
)

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("singles", "combinations", "turns")],
    pooled=DueForLuck(),
    materials=_("Five dice for each pair."),
    misconception=_("“After three busts I am due a good turn.” This is the gambler's fallacy."),
    remedy=_(
        "Ask who expects fewer busts after a bad run, and keep the count on the board. The pooled share after three "
        "busts lands on the share for any turn. Ask what part of a die could remember."
    ),
)


def _best(throw: str) -> int:
    return max((keep.points for keep in keeps(throw, big_sets=True)), default=0)


def _scores(dice: int) -> Counter[int]:
    """The number of throws that offer each score."""
    ways: Counter[int] = Counter()
    for throw, weight in throws(dice).items():
        ways[_best(throw)] += weight
    return ways


def _mean_gain(dice: int) -> Fraction:
    return Fraction(sum(points * ways for points, ways in _scores(dice).items()), len(FACES) ** dice)


def _listed(dice: int) -> list[str]:
    return [f"{points} ({ways})" for points, ways in sorted(_scores(dice).items())]


def _counting(pick: Picker) -> list[Problem]:
    least = pick((50, 100, 150))
    first = Problem(
        id="two-dice",
        text=_("You throw two dice. What is the chance that they score {least} or more? Use the grid."),
        trial=_("Throw two dice. Do they score {least} or more?"),
        answer=probability(lambda throw: _best(throw) >= least, throws(2)),
        reason=_("The scores, with how many of the 36 cells give each: {scores}."),
        facts={"least": least, "scores": _listed(2)},
        figure=blank_grid(FACES),
        standard="7.SP.C.8",
    )
    kept = pick(("15", "11", "55", "222", "115", "444", "1155"))
    dice = DICE - len(kept)
    plain = sum(ways for throw, ways in throws(dice).items() if not {"1", "5"} & set(throw))
    second = Problem(
        id="bust",
        text=_("You set these dice aside, and throw the rest of the five. What is the chance of a bust?"),
        answer=odds.bust_chance(dice),
        reason=_("Of {total} throws, {plain} have no 1 and no 5. Take away those with three alike: {alike}."),
        facts={"dice": dice, "total": len(FACES) ** dice, "plain": plain, "alike": plain - _scores(dice)[0]},
        figure=in_a_row([Piece(art.die(int(face)), 64, 64, face) for face in kept]),
        standard="7.SP.C.7",
    )
    return [first, second, forecast(pick, first)]


def _due(pick: Picker, dice: int) -> Problem:
    return Problem(
        id="due",
        text=_(
            "Your rival's last {streak} throws of {dice} dice were all busts, so a score now seems due. What is the "
            "chance that the next throw of {dice} dice is a bust?"
        ),
        answer=odds.bust_chance(dice),
        reason=_("Throws are independent, so the run changes nothing: {busts} of the {total} throws are busts."),
        facts={"streak": pick(range(2, 7)), "dice": dice, "busts": _scores(dice)[0], "total": len(FACES) ** dice},
        standard="HSS-CP.A.5",
    )


def _conditional(pick: Picker) -> list[Problem]:
    dice, face = pick([(2, "1"), (3, "1"), (2, "5"), (3, "5")])
    scoring = {throw: ways for throw, ways in throws(dice).items() if _best(throw)}
    first = Problem(
        id="given-score",
        text=_(
            "Your rival throws {dice} dice, and tells you that they score. What is the chance that they include a "
            "{face}?"
        ),
        trial=_("Throw {dice} dice. Do not count a bust: throw again. Is there a {face}?"),
        answer=probability(lambda throw: face in throw, scoring),
        reason=_("Only the {scoring} throws that score are still possible, and {having} of them have a {face}."),
        facts={
            "dice": dice,
            "face": face,
            "scoring": sum(scoring.values()),
            "having": sum(ways for throw, ways in scoring.items() if face in throw),
        },
        standard="HSS-CP.B.6",
    )
    one, two = pick([(2, 3), (2, 4), (2, 5), (3, 4), (3, 5), (4, 5), (2, 2)])
    yours, theirs = odds.bust_chance(one), odds.bust_chance(two)
    third = Problem(
        id="either",
        text=_(
            "You throw {one} dice, which bust with chance {yours}. Your rival throws {two}, which bust with chance "
            "{theirs}. What is the chance that at least one of you busts?"
        ),
        answer=yours + theirs - yours * theirs,
        reason=_(
            "Add the chances, and take away the overlap, where both bust: {yours} + {theirs} − {yours} × {theirs}."
        ),
        facts={"one": one, "two": two, "yours": yours, "theirs": theirs},
        standard="HSS-CP.B.7",
    )
    return [first, _due(pick, pick((2, 3))), third]


def _expectation(pick: Picker) -> list[Problem]:
    points = pick(range(300, 801, 50))
    bust, gain = odds.bust_chance(2), _mean_gain(2)
    first = Problem(
        id="one-more",
        text=_(
            "You could bank {points}. Instead you throw two dice once, take all that they score, and bank. "
            "How many points does the turn bring on average? Was it wise?"
        ),
        trial=_("Throw two dice. Write 0 for a bust, or else {points} plus their score."),
        answer=(1 - bust) * points + gain,
        reason=sentences(
            _("The scores, with how many of the 36 cells give each: {scores}.", scores=_listed(2)),
            _(
                "You keep the {points} with chance {safe}, and the dice add {gain} on average. Banking is better.",
                points=points,
                safe=1 - bust,
                gain=gain,
            ),
        ),
        facts={"points": points},
        kind=Kind.MEAN,
        standard="HSS-MD.B.5",
    )
    dice = pick((2, 3, 4))
    second = Problem(
        id="break-even",
        text=_(
            "{dice} dice bust with chance {bust}, and score {gain} on average, with a bust as 0. "
            "At what turn total is one last throw exactly as good as banking?"
        ),
        answer=_mean_gain(dice) / odds.bust_chance(dice),
        reason=_("With a total of T, the mean loss is {bust} × T and the mean gain is {gain}. Set them equal."),
        facts={"dice": dice, "bust": odds.bust_chance(dice), "gain": _mean_gain(dice)},
        kind=Kind.MEAN,
        standard="HSS-MD.B.5",
    )
    story = _("A trial is a throw of three dice, and a success is a throw that scores.")
    busts = odds.bust_trial(3)
    return [first, second, inference(pick, story, lambda rng: not busts(rng), (60, 70, 75, 80))]


def sheet(pick: Picker) -> Sheet:
    return Sheet(
        rules=_(
            "Each 1 scores 100, and each 5 scores 50. Three alike in one throw score 100 times their number, and "
            "three 1s score 1000. A throw with no score is a bust: the turn's points are lost. To bank is to stop and "
            "keep them."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_due(pick, 2),
    )
