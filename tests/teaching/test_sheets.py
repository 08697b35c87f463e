"""The questions and their answers, and the plans."""

import re
from fractions import Fraction
from functools import cache

import pytest

from tablegames import GAMES
from tablegames.core.exploration import Reveal
from tablegames.core.text import LANGUAGES
from tablegames_widgets import explorations
from tablegames_widgets.runtime.markup import write
from tablegames_widgets.teaching import pack
from tablegames_widgets.teaching.layout import answer_words, worked
from tablegames_widgets.teaching.plan import periods
from tablegames_widgets.teaching.problems import Kind, Problem
from tablegames_widgets.teaching.standards import COMMON_CORE
from tests.teaching import by_hand

SEEDS = range(14)
sheet_of = cache(pack.sheet_of)
each_game = pytest.mark.parametrize("game", GAMES)


def questions(game):
    for seed in SEEDS:
        sheet = sheet_of(game, seed)
        yield from (question for depth in (*sheet.depths, [sheet.exit]) for question in depth)


@each_game
def test_every_answer_agrees_with_a_calculation_by_hand(game):
    for question in questions(game):
        expected = by_hand.answer(game, question)
        assert question.answer == (pytest.approx(expected) if question.kind is Kind.MARGIN else expected), question.id
        if question.kind is Kind.CHANCE:
            assert 0 < question.answer <= 1


@each_game
def test_every_question_can_be_written_out_and_has_a_standard(game):
    for question in questions(game):
        assert question.standard in COMMON_CORE
        for language in LANGUAGES:
            assert not re.search(r"[{}]|Fraction", write(worked(question), language))


@each_game
def test_the_verdicts_follow_from_the_numbers(game):
    for question in questions(game):
        reason, facts = str(question.filled(question.reason)), question.facts
        if question.id == "inference":
            share = sum(facts["counts"]) / (6 * facts["size"])
            assert question.figure.series[0].values == facts["counts"]
            assert ("fit the claim" in reason) == (abs(share - facts["claim"]) <= question.answer)
        elif question.id == "call":
            assert ("Calling is right" in reason) == (question.answer > 0)
        elif question.id == "take":
            assert ("so take" in reason) == (facts["wins"] > Fraction(1, 4))
        elif question.id == "one-more":
            assert "Banking is better" in reason
            assert question.answer < facts["points"]


@each_game
def test_another_seed_gives_other_answers_at_every_depth(game):
    for depth in range(3):
        answers = {tuple(question.answer for question in sheet_of(game, seed).depths[depth]) for seed in SEEDS}
        assert len(answers) == len(SEEDS), depth


@each_game
def test_each_depth_opens_with_a_trial_that_the_forecast_counts(game):
    sheet = sheet_of(game, 3)
    for depth in sheet.depths:
        assert [question.trial is not None for question in depth] == [True, False, False]
    assert sheet.counting[2].facts["chance"] == sheet.counting[0].answer


def test_the_two_way_table_holds_the_counts_that_its_answers_use():
    question = sheet_of("rummy", 3).conditional[1]
    (both, only_joker), (only_open, neither) = ([int(cell) for cell in row[1:]] for row in question.figure[1:])
    assert question.answer == Fraction(both, both + only_joker)
    assert sheet_of("rummy", 3).conditional[2].answer == Fraction(both, both + only_open)
    assert both + only_joker + only_open + neither == question.facts["racks"]


@each_game
def test_a_plan_fills_its_periods_with_real_parts(game):
    plan = pack.plan_of(game)
    timed = periods(game, plan, Reveal(0, plan.remedy, [], plan.remedy), "en")
    minutes = [sum(step.minutes for step in steps) for steps in timed]
    assert minutes == [50] * (2 if game in ("backgammon", "holdem", "rummy") else 1)
    assert plan.pooled.has_trials
    assert type(plan.pooled) in map(type, explorations(game))


@pytest.mark.parametrize(
    ("answer", "kind", "spanish"),
    [
        (Fraction(11, 36), Kind.CHANCE, "11/36 ≈ 30,6 %"),
        (Fraction(3, 4), Kind.CHANCE, "3/4 = 75,0 %"),
        (Fraction(5, 16), Kind.CHANCE, "5/16 = 31,25 %"),
        (Fraction(-7, 5), Kind.MEAN, "−7/5 = −1,40"),
        (12, Kind.COUNT, "12"),
        (0.0512, Kind.MARGIN, "±5,1 %"),
    ],
)
def test_an_answer_says_whether_its_decimal_is_rounded(answer, kind, spanish):
    question = Problem(id="", text=None, reason=None, standard="", answer=answer, kind=kind)
    assert answer_words(question).render("es").replace("\xa0", " ") == spanish
