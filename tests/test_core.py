import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

import tablegames
from tablegames import GAMES, load_match, new_match
from tablegames.core.odds import Estimate, cached_work, finish
from tablegames.core.text import render
from tests.kits import TESTS


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, check=True).stdout


def test_a_seed_deals_the_same_in_every_process():
    code = "import tablegames as t; print([t.new_match(game, seed=7).save() for game in t.GAMES])"
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


def test_opening_a_lesson_loads_neither_numpy_nor_matplotlib():
    code = (
        "import sys, tablegames as t, tablegames_widgets as w;"
        "[(w.Lesson(game).bar(), w.Lesson(game).table()) for game in t.GAMES];"
        "print([name for name in ('numpy', 'matplotlib') if name in sys.modules])"
    )
    assert python(code).strip() == b"[]"


def test_the_script_comes_first_and_then_the_seed():
    scripted, seeded = new_match("poker_dice", seed=1, chance=["9 10 j q k"]), new_match("poker_dice", seed=1)
    for match in (scripted, seeded):
        for move in ("roll", "stand", "roll"):
            match.play(move)
    assert scripted.events[1].outcome == "9TJQK"
    assert scripted.events[-1].outcome == seeded.events[-1].outcome


@pytest.mark.parametrize(("throw", "cause"), [("12347", "No die shows “7”"), ("123", "5 dice are thrown")])
def test_a_script_that_does_not_fit_changes_nothing(throw, cause):
    match = new_match("five_thousand", chance=[throw])
    with pytest.raises(ValueError, match=cause):
        match.play("roll")
    assert match.events == []


def test_what_cannot_be_done_is_named():
    for attempt, cause in [
        (lambda: new_match("chess"), "no game called “chess”"),
        (lambda: new_match("checkers").undo(), "no move to take back"),
        (lambda: new_match("checkers", seed="x"), "seed must be"),
        (lambda: new_match("checkers", chance="62"), "must be a list"),
        (lambda: new_match("checkers").advice()[0].explain("fr"), "no language 'fr'"),
        (lambda: load_match("[" * 100_000), "not a saved game"),
    ]:
        with pytest.raises(ValueError, match=cause):
            attempt()
    assert not hasattr(tablegames, "chess")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_reads_as_editors_leave_it(encoding):
    save = new_match("Dominoes ", seed=1).save()
    assert load_match((save.replace(", ", ",\r\n  ") + "\r\n").encode(encoding)).save() == save


@pytest.mark.parametrize(
    ("value", "spec", "english", "spanish"),
    [
        (5000, "", "5000", "5000"),
        (179740, "", "179,740", "179.740"),
        (-2.5, "", "−2.5", "−2,5"),
        (Fraction(5, 18), "", "5/18", "5/18"),
        (Fraction(-4, 5), "", "−4/5", "−4/5"),
        (Fraction(5, 18), "%", "27.8%", "27,8\xa0%"),
        (Fraction(1, 7776), "%", "0.013%", "0,013\xa0%"),
        (0.9996, "%", "99.960%", "99,960\xa0%"),
        ([1, 2, 3], "or", "1, 2, or 3", "1, 2 o 3"),
    ],
)
def test_numbers_follow_the_language(value, spec, english, spanish):
    assert (render(value, "en", spec), render(value, "es", spec)) == (english, spanish)


def test_intervals_match_their_formulas_worked_by_hand():
    wilson, normal = Estimate.of_chance(0, 10), Estimate.of_mean(12, 74, 3)
    assert (wilson.low, wilson.high) == pytest.approx((0, 3.8415 / 13.8415), abs=1e-4)
    assert (normal.value, normal.high - normal.value) == pytest.approx((4, 1.96 * (13 / 3) ** 0.5), abs=1e-3)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_oldest_save_opens_whole(game):
    sample = min(TESTS.glob(f"samples/match-*-{game}.json")).read_text(encoding="utf-8").strip()
    old, now = json.loads(sample), json.loads(load_match(sample).save())
    options = new_match(game).game.settings() | old["options"]
    assert now == {**old, "version": 2, "seats": None, "options": options}


def test_long_work_is_kept_once_it_has_finished():
    begun = []

    @cached_work
    def double(number):
        begun.append(number)
        yield 0.5
        return 2 * number

    next(double(1))
    assert [finish(double(number)) for number in (1, 2, 1)] == [2, 4, 2]
    assert begun == [1, 1, 2]
