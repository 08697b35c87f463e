"""The explorations' answers, against known values."""

from fractions import Fraction

from tablegames import new_match
from tablegames.checkers import odds
from tablegames.checkers.explorations.counting import SampleSize
from tablegames.checkers.explorations.random_play import FirstMove, PlayoutsLie
from tablegames.core.odds import finish


def test_about_one_interval_in_twenty_misses():
    truth = odds.captures_within(SampleSize.MOVES)
    assert odds.captures_within(2) == 0
    assert odds.captures_within(3) == Fraction(11, 49)
    assert all(0.02 < odds.interval_misses(truth, games) < 0.07 for games in SampleSize.SIZES)


def test_playouts_prefer_a_move_that_does_not_win_by_force():
    facts = finish(PlayoutsLie().answer_work()).reason.facts
    assert facts["liked"] != facts["winning"] == "16-19"
    assert str(new_match("checkers", position="B:W15,23:B3,7,16").advice()[0].moves[0]) == "16-19"


def test_the_first_mover_wins_just_under_half_of_random_games():
    wins = finish(FirstMove().study(5_000))
    assert wins.low - 0.005 <= 0.493 <= wins.high + 0.005
