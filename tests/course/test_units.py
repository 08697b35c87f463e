"""A unit's panels, as a pupil uses them."""

import re
from random import Random

import pytest

from tablegames import course
from tablegames.backgammon.odds import board_of, hitting_rolls
from tablegames.checkers.odds import playout
from tablegames.classroom.entries import Entry
from tablegames.core.games import game_type
from tablegames.core.odds import Tally
from tablegames.course.build_parts import Pick
from tablegames.course.progress import CourseProgress, Mastery
from tablegames.course.units import ALL_UNITS, KINDS, unit_called
from tablegames.learn import carrying
from tablegames.learn.merging import merge
from tablegames_widgets import Course, Unit, teacher_page
from tests.panels import Device

every_unit = pytest.mark.parametrize("unit", course.UNITS)


def opened(device, unit, part, language="en", **keywords):
    return device.open(lambda host: getattr(Unit(unit, language, host=host), part)(), **keywords)


def submit(visitor, answer):
    if "answer" in visitor.values("name"):
        visitor.enter("answer", answer)
        visitor.press("check")
    else:
        visitor.press(f"choose:{answer}")


def asked(visitor):
    return visitor.panel.practice.exercise


def solve(visitor):
    submit(visitor, asked(visitor).answer)
    assert visitor.values("data-verdict") == ["solved"]


def do_part(visitor, part):
    if isinstance(part, Pick):
        visitor.press(*(f"place:{place}" for place in part.places), *["check"] * (not part.is_single))
    else:
        submit(visitor, part.exercise.answer)


@pytest.mark.parametrize("language", ["en", "es"])
@every_unit
def test_a_picture_is_built_part_by_part_through_every_mistake(unit, language):
    device = Device()
    visitor, typed = opened(device, unit, "build", language), []
    for number, part in enumerate(unit_called(unit).build):
        assert visitor.reload().values("data-part") == [str(number)]
        building = visitor.panel.building
        assert not building.hidden & {each.place for each in typed if each.picture is part.picture}
        if isinstance(part, Pick):
            wrong = next(
                each
                for each in visitor.targets()
                if each[:6] == "place:" and each[6:].partition("@")[0] not in part.places
            )
            visitor.press(wrong, *["check"] * (not part.is_single))
            assert visitor.values("data-verdict") == ["missed"]
            visitor.press(*[wrong] * (not part.is_single))
        else:
            assert part.place is None or part.place in building.hidden
            for slip in part.exercise.slips:
                submit(visitor, f"({slip.value})")
                assert (visitor.values("data-slip"), set(visitor.values("data-mark"))) == ([slip.id], set(slip.marks))
            typed.append(part)
        do_part(visitor, part)
        assert visitor.values("data-verdict") == ["solved"]
    assert f"course/build/{unit}" in device.learner.attempts.achieved("course")
    assert "again" in visitor.reload().targets()


def test_a_pupil_who_is_stuck_is_shown_the_part_and_another_tab_follows():
    visitor = opened(Device(), "drawing", "build")
    other = visitor.duplicate()
    assert "show" not in visitor.targets()
    submit(visitor, "help")
    assert "show" not in visitor.targets()
    submit(visitor, "1/7")
    visitor.press("show")
    assert visitor.values("data-part") == other.values("data-part") == ["1"]


@every_unit
def test_every_kind_goes_from_a_mistake_through_the_working_to_a_new_version(unit):
    visitor = opened(Device(), unit, "exercises", "es")
    for kind in course.exercises(unit):
        visitor.press(f"kind:{kind}")
        first = asked(visitor)
        submit(visitor, first.slips[0].value if first.choices else f"({first.slips[0].value})")
        assert visitor.reload().values("data-slip") == [first.slips[0].id]
        assert visitor.values("data-mark")
        visitor.press(*["help"] * (1 + len(first.steps)))
        assert not {"help", "check"} & set(visitor.targets())
        visitor.press("another")
        assert asked(visitor).text() != first.text()
        solve(visitor)


def test_every_tap_for_help_counts():
    visitor = opened(Device(), "distributions", "exercises", query="exercise=exactly")
    visitor.press("help", "help", "help")
    assert visitor.panel.practice.steps_shown == 2


def test_two_clean_answers_master_an_idea_and_nothing_else_does():
    device, kind = Device(), KINDS["opposite"]
    visitor = opened(device, "events", "exercises")
    visitor.press("help")
    solve(visitor.reload())
    visitor.press("another")
    submit(visitor, "1/97")
    solve(visitor.duplicate())
    visitor.press("another")
    for no_answer in ("", "dunno", "83", "9^9^9"):
        submit(visitor, no_answer)
        assert visitor.values("data-notice") == ["bad"]
    solve(visitor)
    assert CourseProgress(device.learner).mastery(kind) is Mastery.BEGUN
    visitor.press("another")
    solve(visitor)
    assert CourseProgress(device.learner).mastery(kind) is Mastery.MASTERED
    assert "1 of 7 ideas mastered" in opened(device, "events", "ending").text
    assert "Unit 3: And: both at once" in device.home().text

    by_link, by_file, home = Device(), Device(), device.home()
    merge(carrying.unpack(carrying.pack(device.learner).text), by_link.learner)
    home.press("save")
    by_file.home().upload(*home.downloads.values())
    assert [CourseProgress(each.learner).mastered(*ALL_UNITS) for each in (by_link, by_file)] == [1, 1]
    assert asked(opened(by_file, "events", "exercises")).text() == asked(visitor).text()


def test_an_attempt_keeps_the_question_and_what_was_typed_once():
    device = Device()
    visitor = opened(device, "events", "exercises", query="exercise=either-die")
    wrong = f"{asked(visitor).slips[0].value} "
    submit(visitor, wrong)
    visitor.press("check")
    (logged,) = device.learner.attempts.of("course")
    assert (logged.asked["prompt"], logged.answered, logged.slip) == (
        asked(visitor).text(),
        (wrong.strip(),),
        "overlap",
    )


def test_an_answer_is_put_beside_trials():
    visitor = opened(Device(), "events", "exercises")
    assert "test" not in visitor.targets()
    submit(visitor, "1/8")
    visitor.press("test")
    visitor.settle()
    assert re.search(r"Your answer\s*:\s+12.5%.*1000 trials", visitor.text)
    assert visitor.panel.testing.trials.estimate.value == pytest.approx(asked(visitor).answer, abs=0.1)


@every_unit
def test_no_interval_is_shown_before_the_last_unit(unit):
    visitor = opened(Device(), unit, "question")
    visitor.press("skip", "try:100", "try:100")
    visitor.settle()
    visitor.press("reveal")
    assert "answer" in visitor.values("data-result")
    heard = str(visitor.received)
    assert ("more" in visitor.targets()) == ("interval" in heard) == (unit == "inference")


@pytest.mark.parametrize("games", [{}, {"games": ["checkers"]}])
@every_unit
def test_a_unit_ends_on_a_move(unit, games):
    device = Device(**games)
    visitor = opened(device, unit, "move", "es")
    assert not games or visitor.match.game.id != "holdem"
    assert "tg-arrow" not in visitor.html
    visitor.answer(visitor.panel.task.mistake)
    assert visitor.values("data-verdict") == ["missed"]
    visitor.press("retry")
    visitor.answer(visitor.panel.task.solution)
    assert visitor.values("data-verdict") == ["solved"]
    assert device.learner.attempts.achieved("course") == {f"course/task/{unit}": 3}


def after(unit, move, without=()):
    game, task = unit_called(unit).closing(without)
    match = task.set_up(game_type(game))
    match.play(move)
    return match


def test_the_closing_moves_are_the_best_by_the_games_own_odds():
    assert [len(hitting_rolls(board_of(after("outcomes", move).position))) for move in ("6/2", "19/15")] == [2, 6]

    def fitting(match):
        return sum(bool(set(tile) & set(match.state.line.ends)) for tile in match.view(0).unseen)

    moves = unit_called("events").closing().task.set_up(game_type("dominoes")).legal_moves()
    best, second, *_others = sorted((fitting(after("events", move)), str(move)) for move in moves)
    assert best[0] == 3 < second[0]
    assert after("events", best[1]).state.line.ends == (3, 3)
    unseen = {str(tile) for tile in after("drawing", "2-5", ["holdem"]).view(0).unseen}
    assert unseen == {"2-1", "3-2", "4-1", "4-3", "5-1"}
    for unit in ("expectation", "distributions"):
        game, task = unit_called(unit).closing()
        assert str(task.set_up(game_type(game)).advice()[0].moves[0]) == task.solution[0]
    rng, starts = Random(1), [after("inference", move).state.position for move in ("19-16", "9-14")]
    even, better = (sum(playout(rng, start).winner == 0 for _ in range(1000)) for start in starts)
    assert even < 550 < 600 < better


def test_the_course_lists_its_units_and_says_where_to_start():
    visitor = Device().open(lambda host: Course("es", host=host).units())
    assert visitor.values("data-unit") == list(course.UNITS)
    assert "unit_01_likelihood.ipynb#odds-likelihood" in visitor.values("href")


@every_unit
def test_random_taps_in_two_tabs_break_nothing(unit):
    rng, device = Random(unit), Device(lasting=unit != "events")
    tabs = [opened(device, unit, part, "es") for part in ("build", "exercises") for _ in range(2)]
    for _ in range(60):
        visitor = rng.choice(tabs)
        if "answer" in visitor.values("name") and rng.random() < 0.5:
            submit(visitor, rng.choice(["1/6", "0", "-3", "12", "10^40", "0,5", "<b>", "1e30%"]))
        else:
            visitor.press(rng.choice([each for each in visitor.targets() if not each.startswith("try:1000")]))
    for one, other in (tabs[:2], tabs[2:]):
        assert one.reload().values("data-part") == other.reload().values("data-part")
        assert one.html == other.html


def test_the_projector_shows_no_interval_for_an_early_unit(tmp_path):
    teacher = Device(folder=tmp_path).open(lambda host: teacher_page("en", host=host))
    teacher.enter("game", 7)
    teacher.enter("exploration", 1)
    teacher.press("ask")
    desk = teacher.panel.desk
    desk.class_file.put(
        desk.question, {f"code:{each}": Entry(f"code:{each}", simulated=Tally(10, 4, 4)) for each in "AB"}
    )
    teacher.press("reveal")
    teacher.settle()
    assert "20 trials" in teacher.text
    assert "interval" not in teacher.text
