from tablegames import new_match
from tablegames.backgammon.moves import ROLLS, dice_to_play
from tablegames.backgammon.state import BAR, HOME
from tablegames.backgammon.tasks.parts import position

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
        "{} checkers on your {} point, {} on the {}, {} on the {}, {} on the {}".format(*far, *mid, *near, *home),
        f"{fewest_to_close()} or more rival checkers",
    ]
    moves = len(dice_to_play(3, 3))
    dice = [
        f"{WAYS} ways",
        f"{len(ROLLS)} different rolls, from 1-1 to 6-6",
        f"3-3, is played {moves} times",
        f"A double gives {moves}",
    ]
    # White bears off the last checker. Black has one off, or none, or none and one in White's home.
    endings = [position({1: 1}, black, "21") for black in ({19: 14}, {19: 15}, {19: 14, 3: 1})]
    single, gammon, backgammon = map(points_for_bearing_off, endings)
    scores = [
        f"single game: {single} point",
        f"a gammon: {gammon}",
        f"a backgammon: {backgammon}",
        f"{single} for a win, {gammon} if the loser has nothing off, {backgammon} if also",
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
    """An XGID spells the points in letters."""
    white, black = state.sides
    return [point for point in range(1, BAR) if white[point] or black[BAR - point]]


def task_numbers(match):
    entering = [BAR - 1, BAR - 2]
    return {
        "round-the-corner": [15 - pips for pips in (1, 2, 3)],
        **dict.fromkeys(("enter", "hit-while-bearing-off"), entering),
        **dict.fromkeys(("take", "drop"), (WAYS, WAYS // 4)),
    }
