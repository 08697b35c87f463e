from random import Random

import numpy as np
import pytest

from tablegames import new_match
from tablegames.backgammon import cube
from tablegames.backgammon.evaluation import as_counts, at_a_glance
from tablegames.backgammon.moves import ROLLS, plays
from tablegames.backgammon.playouts import all_plays, best_turns
from tablegames.backgammon.stakes import Stakes
from tablegames.backgammon.state import START, side_of
from tests.backgammon.boards import random_board

CENTRED, OWNED = Stakes(access=(True, True)), Stakes(cube=2, access=(True, False))
CLOSE_IN_CONTACT = "--bD-DCBB----a--a-bcbbb---"


def placed(letters, dice="00", score="0:0:0:0"):
    return new_match("backgammon", position=f"XGID={letters}:0:0:1:{dice}:{score}:10")


def as_board(counts):
    return tuple(map(tuple, counts.tolist()))


def test_plays_in_arrays_are_the_plays_of_the_rules():
    rng = Random(1)
    turns = [(board, roll) for board in [random_board(rng) for _ in range(80)] for roll in range(len(ROLLS))]
    origins, ends = all_plays(as_counts([board for board, _ in turns]), np.array([roll for _, roll in turns]))
    for number, (board, roll) in enumerate(turns):
        assert sorted(map(as_board, ends[origins == number])) == sorted(plays(board, list(ROLLS)[roll]))


def test_each_game_gets_the_play_that_looks_best():
    turns = best_turns(as_counts([(START, START)] * len(ROLLS)), np.arange(len(ROLLS)), Stakes())
    assert list(map(as_board, turns.boards)) == [at_a_glance((START, START), d, Stakes())[0].board for d in ROLLS]


def test_a_finished_game_keeps_its_result():
    done, stranded, gammoned = side_of({}), side_of({19: 1, 6: 14}), side_of({18: 1, 6: 14})
    boards = [(done, stranded), (gammoned, done), (side_of({1: 14}), done)]
    turns = best_turns(as_counts(boards), np.zeros(3, int), Stakes())
    assert list(map(as_board, turns.boards)) == boards
    assert turns.chances.tolist() == [[1, 1, 1, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 0]]


@pytest.mark.parametrize(("home", "ways"), [({2: 2}, 26), ({2: 1, 5: 1}, 19), ({3: 2}, 17), ({6: 1}, 27)])
def test_on_the_last_roll_a_double_doubles_the_value(home, ways):
    value = (2 * ways - 36) / 36
    assert cube.weigh((side_of(home), side_of({1: 1})), OWNED)[1:] == pytest.approx((value, 2 * value), abs=1e-5)


def test_two_rolls_each_is_a_drop():
    # The roller loses only by missing a double when the rival then throws one.
    wins = 1 - 5 / 6 * 1 / 6
    outlook = cube.weigh((side_of({1: 4}), side_of({1: 4})), CENTRED)
    assert outlook[1:] == pytest.approx((2 * wins - 1, 2 * (2 * wins - 1)), abs=1e-5)


@pytest.mark.parametrize(
    ("letters", "answer"), [("-F----------------------f-", "drop"), ("-H----------------------h-", "take")]
)
def test_three_rolls_each_is_a_drop_and_four_a_take(letters, answer):
    assert placed(letters).advice()[0].moves == ("double",)
    assert placed(letters, "D").advice()[0].moves == (answer,)


def test_jacobys_paradox_is_a_double_but_no_redouble():
    # The roller is off with 19 throws. Otherwise the rival is off with 29, and cashes unless the roller has the cube.
    board, off, missed = (side_of({2: 1, 5: 1}), side_of({1: 1, 4: 1})), 19 / 36, 17 / 36
    assert cube.weigh(board, CENTRED)[1:] == pytest.approx((off - missed, 2 * (off - missed)), abs=1e-5)
    owned = cube.weigh(board, OWNED)
    assert owned.rolling == pytest.approx(off - missed * (29 - 7) / 36, abs=1e-5)
    assert owned.rolling > owned.taken


def test_only_a_close_decision_is_played_on():
    assert cube.weigh((START, START), CENTRED) == cube.quick_look((START, START), CENTRED)
    board = placed(CLOSE_IN_CONTACT).state.board
    quick, deep = cube.quick_look(board, CENTRED), cube.weigh(board, CENTRED)
    assert 0.001 < abs(deep.chances.win - quick.chances.win) < 0.1
    assert cube.weigh.__wrapped__(board, CENTRED) == deep, "the same view always gets the same advice"


def test_a_long_match_is_like_money_and_a_short_one_is_not():
    money, long, short = (
        {choice.moves[0]: choice.value for choice in placed(CLOSE_IN_CONTACT, "D", score).advice()}["take"]
        for score in ("0:0:0:0", "0:0:0:25", "0:0:0:2")
    )
    assert long == pytest.approx(money, abs=0.15)
    assert short < money - 0.1, "at two away each the taker has no use for the cube"
