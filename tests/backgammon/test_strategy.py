from itertools import permutations
from random import Random

import pytest

from tablegames import new_match
from tablegames.backgammon import network
from tablegames.backgammon.evaluation import before_rolling
from tablegames.backgammon.stakes import EVEN_GAME, Chances, Stakes, score_value
from tablegames.backgammon.state import START, Step
from tablegames.core.advice import Level, strategy_for
from tests.backgammon.boards import gnubg_nn

OPENING = "-b----E-C---eE---c-e----B-"


def placed(letters, dice="00", cube="0:0", score="0:0:0:0", **options):
    return new_match("backgammon", position=f"XGID={letters}:{cube}:1:{dice}:{score}:10", **options)


def best(match):
    return " ".join(map(str, match.advice()[0].moves))


def test_the_network_is_small_and_expects_what_the_match_model_assumes():
    assert network.WEIGHTS.stat().st_size < 1_000_000
    assert before_rolling((START, START), Stakes()) == pytest.approx(EVEN_GAME, abs=0.035)


@pytest.mark.parametrize(("dice", "play"), [("31", "8/5 6/5"), ("61", "13/7 8/7"), ("65", "24/18 18/13")])
def test_the_coach_finds_the_classic_openings(dice, play):
    assert best(placed(OPENING, dice)) == play


def test_reasons_come_from_the_position():
    assert placed(OPENING, "31").advice()[0].explain().startswith("It makes the 5 point.")
    choices = placed("-b----N-------A----m------", "43").advice()
    assert any("a blot on 7 that 17 rolls of 36 hit" in choice.explain() for choice in choices)


def test_the_best_play_costs_nothing_in_any_order():
    for dice in ("31", "66"):
        for order in set(permutations(placed(OPENING, dice).advice()[0].moves)):
            match = placed(OPENING, dice)
            for step in order:
                assert strategy_for(match.game).cost(match.view(0), step) == 0
                match.play(step)


def test_a_blunder_is_costly():
    match = placed(OPENING, "31")
    strategy = strategy_for(match.game)
    assert strategy.cost(match.view(0), Step(24, 21)) > strategy.costly


@pytest.mark.parametrize(
    ("letters", "wins", "offer", "answer"),
    [
        ("-B----------------------a-", 36, "double", "drop"),
        ("--B---------------------a-", 26, "double", "take"),
        ("--A--A------------------a-", 19, "double", "take"),
        ("---B--------------------a-", 17, "roll", "take"),
    ],
)
def test_the_cube_on_the_last_roll(letters, wins, offer, answer):
    match = placed(letters)
    assert strategy_for(match.game).chances(match.view(0), 0) == pytest.approx(wins / 36)
    assert best(match) == offer
    match.play("double")
    assert best(match) == answer


def test_the_cube_follows_the_score():
    assert best(placed(OPENING)) == "roll"
    assert best(placed(OPENING, score="1:4:0:5")) == "double", "after Crawford the trailer has nothing to lose"
    assert best(placed("--B---------------------a-", score="4:1:0:5")) == "roll"
    assert best(placed("-----B------------------a-", "D", "1:1", "3:0:0:5")) == "take"


def test_a_sure_gammon_is_not_cashed():
    assert "gammon" in placed("-B----------o-------------").advice()[0].explain()
    assert best(placed("-B----------o-------------")) == "roll"


def test_the_perfect_cube_is_dropped_at_80_percent():
    owned = Stakes(access=(True, False))
    assert owned.doubled().value(Chances(0.8, 0, 0, 0, 0), life=1) == pytest.approx(1, abs=0.01)


def test_match_scores_are_worth_about_what_gnubg_says():
    for mine in range(1, 12):
        for theirs in range(1, 12):
            expected = gnubg_nn().equities.value(mine, theirs)
            assert score_value(mine, theirs, False, True) == pytest.approx(expected, abs=0.05), (mine, theirs)


def test_the_longest_match_can_be_advised():
    match = placed(OPENING, score="0:1:0:64")
    assert best(match) == "roll"
    assert 0.45 < strategy_for(match.game).chances(match.view(0), 0) < 0.5


def test_the_levels_play_a_match_out_and_chances_add_up():
    match, rng = new_match("backgammon", seed=3, match_to=2), Random(3)
    strategy = strategy_for(match.game)
    while (seat := match.seat) is not None:
        for move in strategy.choose(match.view(seat), (Level.GENTLE, Level.STEADY)[seat], rng):
            match.play(move)
        assert sum(strategy.chances(match.view(each), each) for each in (0, 1)) == pytest.approx(1)
    assert strategy.chances(match.view(0), match.winners[0]) == 1
