"""The explorations' answers, against known values."""

from fractions import Fraction
from random import Random

import pytest

from tablegames import new_match
from tablegames.checkers import odds
from tablegames.checkers.explorations.counting import GameTree, SampleSize
from tablegames.checkers.explorations.random_play import ExtraMan, FirstMove, PlayoutsLie
from tablegames.checkers.reference.odds_card import odds_card
from tablegames.checkers.rules import Checkers
from tablegames.core.odds import Estimate, finish


def test_about_one_interval_in_twenty_misses():
    truth = odds.captures_within(SampleSize.MOVES)
    assert odds.captures_within(2) == 0
    assert odds.captures_within(3) == Fraction(11, 49)
    assert all(0.02 < odds.interval_misses(truth, games) < 0.07 for games in SampleSize.SIZES)


@pytest.mark.parametrize("moves", range(7))
def test_sampled_openings_capture_as_often_as_the_tree_says(moves):
    seen = odds.count_early_captures(Random(0), moves, 20_000) / 20_000
    assert seen == pytest.approx(float(odds.captures_within(moves)), abs=0.01)


def test_playouts_prefer_a_move_that_does_not_win_by_force():
    facts = finish(PlayoutsLie().answer_work()).reason.facts
    assert facts["liked"] != facts["winning"] == "16-19"
    assert str(new_match("checkers", position="B:W15,23:B3,7,16").advice()[0].moves[0]) == "16-19"


def test_the_first_mover_wins_just_under_half_of_random_games():
    wins = finish(FirstMove().study(5_000))
    assert wins.low - 0.005 <= 0.493 <= wins.high + 0.005


def title_of(exploration):
    return str(finish(exploration.answer_work()).charts[0].title)


def test_the_title_of_the_tree_follows_its_control():
    assert title_of(GameTree(depth=3)).startswith("By move 3 there are 302 games with compulsory capture, and 379")


def test_the_titles_of_random_games_follow_their_controls(monkeypatch):
    def study(exploration, _trials):
        yield 1.0
        return Estimate.of_chance(50 + 10 * getattr(exploration, "men", 0), 100)

    monkeypatch.setattr(ExtraMan, "study", study)
    monkeypatch.setattr(FirstMove, "study", study)
    assert str(finish(ExtraMan(men=3).reveal()).charts[0].title) == "3 extra men lift Black from 50.0% to 80.0%."
    assert str(finish(FirstMove(opening="9-13").reveal()).charts[0].title).startswith("After 9-13")


def test_the_odds_card_bears_out_its_advice_under_either_rule_of_capture():
    forced, free = (finish(odds_card(Checkers(must_capture=rule))) for rule in (True, False))
    for tip in (*forced[:2], *free[:2]):
        shares = [each.value for each in tip.chart.values()]
        assert 0.5 < shares[0] < shares[-1]
        assert shares == sorted(shares)
    assert forced[0].chart.values()[0].value > free[0].chart.values()[0].value
    assert forced[2].chart.values()[2] == Fraction(176, 1024)
