from fractions import Fraction
from random import Random

import pytest

from tablegames import new_match
from tablegames.core.odds import finish, simulate
from tablegames.five_thousand import habits, odds
from tablegames.five_thousand.explorations.throws import ThrowOrBank, TurnsToOpen
from tablegames.five_thousand.habits import Habit

CAUTIOUS, BOLD = Habit(target=300), Habit(target=1000, throw_on=5)


def assert_settles_on(trial, exact, trials=6000):
    estimate = finish(simulate(trial, trials)).mean()
    assert abs(estimate.value - exact) < 0.9 * (estimate.high - estimate.low)  # 3.5 standard errors


def trial_of(exploration):
    return lambda rng: exploration.value(exploration.trial(rng))


def test_bust_chances():
    assert [str(odds.bust_chance(dice)) for dice in range(1, 6)] == ["2/3", "4/9", "5/18", "17/108", "25/324"]


@pytest.mark.parametrize(
    ("big_sets", "mean", "opening", "thresholds"),
    [(True, 355.4178, 0.231465, (200, 200, 400, 1000, 3500)), (False, 341.5253, 0.220309, (200, 200, 400, 950, 3400))],
)
def test_best_play_in_a_turn(big_sets, mean, opening, thresholds):
    assert round(float(odds.best_mean(big_sets=big_sets)), 4) == mean
    assert round(float(odds.opening_chance(big_sets=big_sets)), 6) == opening
    assert odds.bank_from(big_sets=big_sets) == thresholds


def test_turns_to_open():
    chance = 1 - Fraction(25, 324)
    assert odds.turns_to_open(2, opening=0) == [chance, (1 - chance) * chance]
    assert odds.opening_chance(exact=True, goal=750) < odds.opening_chance()


def test_trials_settle_on_the_exact_answers():
    assert_settles_on(odds.bust_trial(3), odds.bust_chance(3))
    assert_settles_on(trial_of(ThrowOrBank(points=300, dice=3)), odds.throw_mean(300, 3))
    assert_settles_on(trial_of(TurnsToOpen(opening=500)), 1 / odds.opening_chance(opening=500))


@pytest.mark.parametrize("options", [{}, {"goal": 1500, "exact": True, "opening": 0, "big_sets": False}])
def test_a_duel_settles_on_its_calculated_chance(options):
    chance = finish(habits.duel(CAUTIOUS, BOLD, **options))
    assert chance + finish(habits.duel(BOLD, CAUTIOUS, **options)) == pytest.approx(1, abs=1e-10)
    play = habits.duel_games(CAUTIOUS, BOLD, **options)
    assert_settles_on(lambda rng: play(rng).winner == 0, chance, 3000)


def test_a_habit_played_through_the_rules_has_its_exact_mean():
    def turn(rng: Random):
        match = new_match("five_thousand", seed=rng.getrandbits(32), opening=0)
        while match.seat == 0:
            view = match.view(0)
            banks = not view.must_keep and CAUTIOUS.banks(match.game, 0, view.points, view.dice_to_throw)
            match.play("bank" if banks else match.legal_moves()[0])
        return match.scores[0]

    assert sum(habits.turn_results(CAUTIOUS).values()) == 1
    assert habits.turn_mean(CAUTIOUS) < odds.best_mean()
    assert_settles_on(turn, habits.turn_mean(CAUTIOUS), 2000)


def test_games_to_tell():
    assert [habits.games_to_tell(chance) for chance in (0.5, 0.55, 0.4)] == [None, 783, 194]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: odds.bust_chance(6), "dice must be"),
        (lambda: odds.throw_mean(75, 2), "multiple of 50"),
        (lambda: odds.best_mean(colour=1), "no option"),
        (lambda: Habit(target=0), "target must be"),
        (lambda: habits.duel_games(BOLD, BOLD, last_round=True), "no last round"),
    ],
)
def test_bad_questions_are_refused(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()
