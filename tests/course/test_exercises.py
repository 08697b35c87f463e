"""Every kind of exercise: its answers, its mistakes, its words, its pictures and its trials."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random
from statistics import fmean, pstdev
from types import SimpleNamespace

import pytest

from tablegames import course
from tablegames.course import things
from tablegames.course.kinds.conditional import FOUR_OF_EACH
from tablegames.course.kinds.counting import DECK, POKER
from tablegames.course.kinds.drawing import NEEDS
from tablegames.course.marking import Measure
from tablegames.course.units import KINDS
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.layout import unworked
from tablegames_widgets.course.pieces import loose
from tablegames_widgets.runtime.markup import write
from tests.course.roads import ROADS

every_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def versions(kind):
    return [course.exercise(kind, seed=seed) for seed in range(200)]


def different(kind):
    return list({each.text(): each for each in versions(kind)}.values())


def test_there_are_ten_units_of_six_kinds_or_more():
    assert len(course.UNITS) == 10
    assert min(len(course.exercises(unit)) for unit in course.UNITS) >= 6
    assert [kind for unit in course.UNITS for kind in course.exercises(unit)] == list(ROADS)


@every_kind
def test_the_answer_is_found_again_by_another_road(kind):
    for each in versions(kind):
        stated = [int(number) for number in re.findall(r"\d+", each.text())]
        again = ROADS[kind](SimpleNamespace(**each.facts, stated=stated))
        assert each.answer == (pytest.approx(again, rel=1e-9) if isinstance(again, float) else again), each
        assert isinstance(each.answer, str if each.choices else Fraction | int)
    assert len(different(kind)) >= 8
    assert course.exercise(kind, seed=7).text() == versions(kind)[7].text()


@every_kind
def test_the_answer_is_marked_right_and_each_mistake_gets_its_own_reply(kind):
    for each in different(kind):
        assert each.mark(str(each.answer)).right
        assert each.slips
        assert set(each.choices) <= {each.answer, *(slip.value for slip in each.slips)}
        for slip in each.slips:
            mark = each.mark(str(slip.value) if each.choices else f"({slip.value})")
            assert (mark.right, mark.slip) == (False, slip.id), each
            assert mark.explain("en") != mark.explain("es")


@every_kind
def test_its_words_are_whole_in_both_languages(kind):
    for each in different(kind)[:30]:
        for language in ("en", "es"):
            assert not re.search(
                r"[{}<]|Setting|Thing|Fraction",
                each.text(language) + each.working(language) + each.hint.render(language),
            )
        assert each.text("en") != each.text("es")
        assert each.working("en").count("\n") >= 1


@every_kind
def test_every_mistake_is_shown_on_the_picture(kind):
    for each in different(kind)[:12]:
        if each.pieces:
            assert "<svg" in write(loose(each.pieces).svg(), "es")
        for slip in each.slips:
            drawn = write(diagram(each.picture, replace(unworked(each), marks=slip.marks)).svg(), "es")
            assert set(re.findall('data-mark="(.*?)"', drawn)) == set(slip.marks) != set(), (each, slip.id)


@every_kind
def test_trials_agree_with_every_chance_and_mean(kind):
    for each in different(kind)[:3]:
        assert bool(each.experiment) == (each.measure in (Measure.CHANCE, Measure.MEAN))
        if each.experiment:
            rng, trials = Random(1), 200 if kind in ("out-of-many", "about-how-many") else 1500
            values = [float(each.experiment.value(each.experiment.run(rng))) for _ in range(trials)]
            assert abs(fmean(values) - each.answer) <= 4 * pstdev(values) / trials**0.5 + 0.002, each


@every_kind
def test_without_holdem_no_card_of_its_deck_is_dealt(kind):
    for seed in range(40):
        each = course.exercise(kind, seed, without=["holdem"])
        assert not re.search(r"hold'em|52 cards|13 ranks|chips", each.text())
        assert "card" not in {thing.kind for thing in (*each.pieces, *getattr(each.picture, "things", ()))}


@pytest.mark.parametrize(
    ("kind", "facts", "answer", "mistakes"),
    [
        ("one-roll", {"high": 6, "low": 5}, "1/18", "1/36 1/21"),
        ("dice-total", {"points": 7}, "1/6", "1/11"),
        ("either-die", {"faces": (6,)}, "11/36", "1/3 10/36 25/36"),
        ("tile-fits", {"left": 6, "right": 3, "gone": 0}, "13/28", "1/2"),
        ("entering", {"closed": (1, 2, 3, 4)}, "5/9", "2/3"),
        ("at-least-once", {"die": things.DICE[0], "count": 3}, "19/27", "1"),
        ("all-wanted", {"pile": things.ACES, "count": 2}, "1/221", "1/169"),
        ("two-chances", {"need": NEEDS[0], "outs": 9}, "378/1081", "18/47 837/2162"),
        ("hands", {"pile": DECK, "count": 5}, "2,598,960", "311,875,200"),
        ("pattern", {"die": POKER, "groups": (3, 2)}, "25/648", "5/1296"),
        ("given-a-face", {"face": 6, "other": 6}, "1/11", "1/6"),
        ("pair-given-one", {"pile": FOUR_OF_EACH[0], "at": 0}, "1/33", "1/13"),
        ("throw-once", {"points": 300}, "125", "25 325"),
        ("exactly", {"roll": things.DOUBLE, "rolls": 6, "count": 2}, "3125/15552", "625/46656"),
        ("first-success", {"roll": things.DOUBLE, "number": 3}, "25/216", "1/6 1/216"),
        ("as-good-or-better", {"record": (20, 14)}, "15115/262144", "14/20"),
    ],
)
def test_values_that_were_computed_apart(kind, facts, answer, mistakes):
    asked = KINDS[kind].about(**facts)
    assert asked.answer == Fraction(answer.replace(",", ""))
    assert asked.mark(answer).right
    assert all(asked.mark(each).slip for each in mistakes.split())


def test_the_same_share_of_ten_times_the_games_is_far_rarer():
    assert KINDS["as-good-or-better"].about(record=(200, 140)).answer < Fraction(1, 10**8)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: course.exercises("algebra"), "likelihood"),
        (lambda: course.exercise("sums"), "either-die"),
        (lambda: course.exercise("never", seed="3"), "seed"),
        (lambda: course.exercise("never", without=["chess"]), "holdem"),
    ],
)
def test_a_bad_argument_names_the_choices(call, named):
    with pytest.raises(ValueError, match=named):
        call()
