from math import isqrt

from tablegames import new_match
from tablegames.backgammon.moves import ROLLS, dice_to_play
from tablegames.backgammon.state import BAR, HOME
from tablegames.backgammon.tasks.builders import position
from tests.kits import task_match, task_of

WAYS = sum(ROLLS.values())


def phrases(match):
    last, side = BAR - 1, match.state.sides[0]
    far, mid, near, home = ((side[point], point) for point in range(last, 0, -1) if side[point])
    board = [
        f"{match.game.players} players race {sum(side)} checkers",
        f"all {sum(side)} wins",
        f"with {sum(side)} checkers",
        f"{last} triangles",
        f"from {last} toward 1",
        f"your 1 point is their {last}",
        f"rival's {last} is your 1",
        f"points 1 to {HOME}",
        f"last {HOME} points",
        "{} checkers on its {} point, {} on its {}, {} on its {} and {} on its {}".format(*far, *mid, *near, *home),
        f"{fewest_to_close()} or more rival checkers",
    ]
    moves = len(dice_to_play(3, 3))
    dice = [
        f"{WAYS} ways",
        f"{len(ROLLS)} different rolls, from 1-1 to 6-6",
        f"3-3, is played {moves} times",
    ]
    single, gammon, backgammon = kinds_of_win()
    scores = [
        f"single game: {single} point",
        f"a gammon: {gammon}",
        f"a backgammon: {backgammon}",
        f"anything. It is worth {gammon}",
        f"home. It is worth {backgammon}",
        f"in the middle at {match.state.cube}",
        f"{cube_after_a_take() // match.state.cube} times as much",
    ]
    names = ["2 dice", "2 equal dice", "2 opening dice", "6 numbers", "2 sides", "any of the 3"]
    return [*board, *dice, *scores, *names, "13/8 for a move from 13 to 8", "past 64"]


def fewest_to_close():
    def is_closed(count):
        return "13/8" not in map(
            str, new_match("backgammon", position=position({13: 2}, {8: count}, "55")).legal_moves()
        )

    return next(filter(is_closed, range(1, 6)))


def kinds_of_win():
    """White bears off the last checker. Black has one off, or none, or none and one in White's home."""
    return [points_for_bearing_off(position({1: 1}, black, "21")) for black in ({19: 14}, {19: 15}, {19: 14, 3: 1})]


def points_for_bearing_off(xgid):
    match = new_match("backgammon", position=xgid)
    match.play("1/off")
    return match.scores[0]


def cube_after_a_take():
    match = new_match("backgammon", position="XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")
    match.play("double")
    match.play("take")
    return match.state.cube


def on_the_board(state):
    """An XGID spells the points in letters, and runs the dice together."""
    white, black = state.sides
    return [*state.dice, state.cube, *(point for point in range(1, BAR) if white[point] or black[BAR - point])]


def task_numbers(match):
    entering = [number for die in (1, 2) for number in (die, BAR - die)]
    scoring = ("gammon", "save-gammon", "save-backgammon", "resign", "cube-times-gammon")
    one_in = 2 * cube_after_a_take()  # a take swings between winning and losing the cube, and must win back 1
    return {
        "first-move": [1, HOME],
        "round-the-corner": [*(15 - pips for pips in (1, 2, 3)), 13 - 5],
        **dict.fromkeys(("enter", "shut-out", "hit-while-bearing-off"), entering),
        **dict.fromkeys(("take", "drop"), (WAYS, one_in, WAYS // one_in)),
        **dict.fromkeys(scoring, kinds_of_win()),
        "doubles": [1, HOME],
        "double": [match.state.cube],
        "crawford": [task_match("backgammon", "crawford").game.match_to],
    }


def task_counts(match):
    dice, moves = len(dice_to_play(5, 3)), len(dice_to_play(3, 3))
    return {
        **dict.fromkeys(("one-checker", "opening-throw", "hit-two"), (dice,)),
        "round-the-corner": [15 - point for point in (13, 12)],
        "doubles": [moves, dice],
        "stopover": [sum(task_match("backgammon", "stopover").state.sides[0][HOME + 1 : HOME + 5 + 3 + 1])],
        **dict.fromkeys(("make-a-point", "pass-over"), (fewest_to_close(),)),
        "big-dice": [sum(move.endswith("off") for move in task_of("backgammon", "big-dice").solution)],
        "win": [sum(match.state.sides[0])],
    }


def odds_phrases(match):
    checkers, stake = sum(match.state.sides[0]), cube_after_a_take()
    rolls = [f"{words} {WAYS}" for words in ("out of", "of the")]
    facts = [
        f"of the {HOME} points",
        f"played {len(dice_to_play(3, 3))} times",
        f"gives {len(dice_to_play(3, 3))} moves",
        f"{isqrt(WAYS)} × {isqrt(WAYS)} equally",
        *(words.format(max(map(max, ROLLS))) for words in ("within {} pips", "more than {} pips")),
        *(words.format(max(ROLLS.values())) for words in ("every other roll {} times", "any other roll in {}")),
        f"{checkers} on the",
        f"{checkers}, spread",
        f"with {checkers}, some pips",
    ]
    cube = [
        f"doubles to {stake}",
        f"you win {stake} with chance #, and otherwise lose {stake}",
        *(words.format(match.state.cube) for words in ("scores −{}", "lose {} point", "beats −{}", "than −{}")),
        f"the mean is {stake} × # − {stake} × #",
        f"against −{100 * match.state.cube}",
    ]
    single, gammon, backgammon = kinds_of_win()
    rules = [
        "points 1 to #",
        f"{fewest_to_close()} or more rival checkers",
        f"a gammon, worth {gammon}, or {backgammon} if",
        f"scores {single}, a gammon {gammon} and a backgammon {backgammon}",
        f"{stake // match.state.cube} times as much",
        f"that number {len(dice_to_play(3, 3))} times",
    ]
    return [*rolls, *facts, *cube, *rules]


def odds_givens():
    return [
        "a total of 7",
        "in 100 such games",
        "6 dice, and for 7",
        "2 dice",
        "a 6",
        "a 5",
        "2 6s",
        "one 6",
        "the 6",
        "6-6",
        "of 6s",
        "4 on the 1 point",
        "the 5 and one on the 2",
        "2 on",
        "1 point",
        "4, 5 and 6",
        "6 point",
        "1 roll, 2 rolls",
        "1/6 + 1/6",
        "2/6 + 2/6",
        "counted 2 times",
        "the 2 answers",
        "the 2 are",
        "0 if not",
    ]
