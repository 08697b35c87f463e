import subprocess
import sys
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from tablegames import backgammon
from tablegames.backgammon import bearoff, odds
from tablegames.backgammon.moves import ROLLS, plays
from tablegames.backgammon.state import BAR, START, dice_to_play
from tablegames.core.errors import BadInput
from tablegames.core.odds import finish, simulate
from tests.backgammon.boards import gnubg_nn, random_board


def test_shots_by_distance():
    expected = dict(enumerate([11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3], 1)) | dict.fromkeys([15, 16, 18, 20, 24], 1)
    for distance in range(1, 25):
        assert len(odds.hitting_rolls(odds.lone_shot(distance))) == expected.get(distance, 0)
        letters = "-" * (BAR - distance) + "a" + "-" * (distance - 1) + "A"
        assert backgammon.shots(f"XGID={letters}:0:0:1:00:0:0:0:0:10") == Fraction(expected.get(distance, 0), 36)


def test_closed_points_take_shots_away():
    assert odds.hitting_rolls(odds.lone_shot(8, closed=[4, 5, 3])) == {(6, 2), (2, 6)}


def test_shots_belong_to_the_player_on_turn():
    xgid = "XGID=------------a-----B-------:0:0:{}:00:0:0:0:0:10"
    assert (backgammon.shots(xgid.format(1)), backgammon.shots(xgid.format(-1))) == (Fraction(17, 36), 0)


def test_a_roll_hits_exactly_when_some_legal_play_of_it_does():
    rng = Random(3)
    for _ in range(300):
        board = random_board(rng)
        ends = {dice: plays(board, dice) for dice in ROLLS}
        hitting = {dice for dice in ROLLS if any(end[1] != board[1] for end in ends[dice])}
        assert {dice_to_play(*roll) for roll in odds.hitting_rolls(board)} == hitting, board
        for point in (point for point in range(1, BAR) if board[1][BAR - point] == 1):
            hitting = {dice for dice in ROLLS if any(not end[1][BAR - point] for end in ends[dice])}
            assert {dice_to_play(*roll) for roll in odds.hitting_rolls(board, [point])} == hitting, (board, point)


def test_entering_and_the_mean_roll():
    assert [odds.entering(closed) * 36 for closed in range(7)] == [36, 35, 32, 27, 20, 11, 0]
    assert set(odds.GRID) - odds.entering_rolls([6]) == {(6, 6)}
    assert odds.mean(odds.pips_of_a_roll()) == Fraction(49, 6)


def test_plays_from_the_start():
    expected = {11: 42, 22: 75, 33: 73, 44: 52, 55: 4, 66: 11, 21: 15, 31: 16, 42: 18, 52: 8, 61: 10, 65: 7}
    assert {roll: len(plays((START, START), dice_to_play(*divmod(roll, 10)))) for roll in expected} == expected


def mean_rolls(home):
    return odds.mean(bearoff.rolls_to_bear_off(home))


def test_mean_rolls_to_bear_off():
    assert mean_rolls([0, 0, 0, 0, 0, 1]) == Fraction(5, 4)
    assert mean_rolls([0, 1, 0, 0, 1, 0]) == Fraction(239, 162)
    assert round(float(mean_rolls([1] * 6)), 6) == 3.463648
    assert round(float(mean_rolls([0, 0, 0, 0, 0, 15])), 3) == 12.266
    assert max(bearoff.rolls_to_bear_off([0, 0, 0, 0, 0, 15])) < bearoff.MOST_ROLLS


def test_bear_offs_agree_with_gnubg():
    rng = Random(4)
    homes = [tuple(map(rng.choices(range(6), k=rng.randint(1, 15)).count, range(6))) for _ in range(40)]
    for home in homes:
        theirs = sum(rolls * chance for rolls, chance in enumerate(gnubg_nn().bearoff_probabilities(home), 1))
        assert float(mean_rolls(home)) == pytest.approx(theirs, abs=2e-3)
    exact = [float(bearoff.bear_off(*pair)) for pair in zip(homes[:20], homes[20:], strict=True)]
    assert bearoff.bear_off_many(np.array(homes[:20]), np.array(homes[20:])) == pytest.approx(exact, abs=1e-5)


def test_race_streak_and_take_point():
    assert round(float(odds.race(100, 100)), 6) == 0.576314
    assert odds.race(6, 1) == bearoff.bear_off([0, 0, 0, 0, 0, 1], [1, 0, 0, 0, 0, 0]) == Fraction(3, 4)
    assert round(float(odds.streak(2, 27)), 6) == 0.474360
    assert (odds.streak(3, 3), odds.streak(4, 3)) == (Fraction(1, 216), 0)
    assert (odds.take_point(), odds.take_point(Fraction(1))) == (Fraction(1, 4), Fraction(1, 2))


@pytest.mark.parametrize(
    ("trial", "exact", "question"),
    [
        (odds.take_trial, odds.take_value, (Fraction(3, 10), Fraction(1, 5))),
        (bearoff.rolls_trial, mean_rolls, ([1] * 6,)),
    ],
)
def test_trials_settle_on_the_exact_answer(trial, exact, question):
    estimate = finish(simulate(lambda rng: trial(rng, *question), 10_000)).mean()
    assert abs(estimate.value - exact(*question)) < estimate.high - estimate.low


@pytest.mark.parametrize(
    ("function", "question", "cause"),
    [
        (backgammon.shots, (None,), "must be text"),
        (odds.entering, (7,), "closed"),
        (odds.lone_shot, (5, [5]), "blot's own"),
        (odds.race, (0, 5), "pips"),
        (odds.streak, (2, 10**9), "rolls"),
        (odds.take_value, (2,), "from 0 to 1"),
        (bearoff.rolls_to_bear_off, ([8, 8, 0, 0, 0, 0],), "15 checkers"),
        (bearoff.rolls_to_bear_off, ([1, 2],), "six numbers"),
    ],
)
def test_a_bad_question_names_its_cause(function, question, cause):
    with pytest.raises(BadInput, match=cause):
        function(*question)


def test_the_rules_need_no_numpy():
    code = "import sys, tablegames; tablegames.new_match('backgammon').play('roll'); print('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
