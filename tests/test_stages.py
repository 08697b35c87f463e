"""Every task, through the clicks. `tests/learn` scores each without drawing it."""

import re
from random import Random

import pytest

from tablegames import GAMES, tasks
from tablegames.core.tasks import PickTask, PlayTask, Question
from tablegames.core.text import LANGUAGES
from tablegames.learn.notes import StageNote
from tablegames.registry import stages
from tablegames_widgets.registry import board_type
from tests.panels import Device

LONGEST_RULE = 150
EVERY_TASK = [
    pytest.param(game, stage.id, task, id=f"{game}-{task.id}")
    for game in GAMES
    for stage in stages(game)
    for task in stage.tasks
]


def opened(game, stage, task, language="en", narrow=False):
    device = Device()
    device.learner.notes.put(f"{game}/stage/{stage}", StageNote(task.id))
    return device.stage(game, stage, language, narrow=narrow)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_has_its_full_shape(game):
    assert 5 <= len(stages(game)) <= 8
    assert all(2 <= len(stage.tasks) <= 6 for stage in stages(game))
    assert len({task.id for task in tasks(game)}) == len(tasks(game)) >= 16


@pytest.mark.parametrize("game", GAMES)
def test_each_stage_starts_with_a_rule_and_a_rule_is_short(game):
    assert all(stage.tasks[0].rule for stage in stages(game))
    rules = [task.rule.render(language) for task in tasks(game) if task.rule for language in LANGUAGES]
    assert len(set(rules)) == len(rules)
    assert [rule for rule in rules if len(rule) > LONGEST_RULE or rule.count("**") % 2] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_control_is_shown_from_the_task_that_teaches_it(game):
    order, introduced = [task.id for task in tasks(game)], board_type(game).introduced
    for stage in stages(game):
        for task in stage.tasks:
            visitor = opened(game, stage.id, task)
            shown = {*visitor.values("data-target"), *visitor.values("data-key")} & introduced.keys()
            assert [name for name in shown if order.index(introduced[name]) > order.index(task.id)] == []
            assert {name for name, first in introduced.items() if first == task.id} <= shown


def check_the_hints_of_a_move(visitor, task, *, first):
    """A later task lights nothing until a hint, and the last hint shows every tap."""
    if not first:
        assert "movable" not in visitor.values("data-cue")
        assert visitor.values("data-unlit")
        assert visitor.values("class").count("tg-flag") == len(task.flags)
    visitor.press("hint")
    assert not visitor.values("data-unlit")
    visitor.press("hint", "hint")
    taps = visitor.board.taps(visitor.seen(), visitor.screen.attempt.next_move)
    places = visitor.board.draw(visitor.seen()).places
    on_board = [tap for tap in taps if tap in places]
    is_a_drag = len(taps) == 2 and taps == on_board
    assert visitor.values("class").count("tg-arrow") == (1 if is_a_drag else len(on_board))
    controls = [tap for tap in taps if tap not in places and ("=" in tap or tap in visitor.targets())]
    assert len(visitor.values("data-pointed")) == len(controls)


def follow_the_hints_of_a_pick(visitor, task):
    """The last hint points at every pick, or at the next in order."""
    visitor.press("hint", "hint", "hint")
    assert all(hint.render("es") in visitor.text for hint in task.hints)
    for done, name in enumerate(task.solution):
        assert visitor.values("class").count("tg-arrow") == (1 if task.ordered else len(task.solution) - done)
        visitor.press(f"pick:{name}")
    visitor.press("check")


@pytest.mark.parametrize(("game", "stage", "task"), EVERY_TASK)
def test_the_mistake_is_explained_and_hints_lead_to_the_solution(game, stage, task):
    visitor = opened(game, stage, task, "es", narrow=True)
    assert not visitor.values("data-verdict")
    visitor.answer(task.mistake)
    assert visitor.values("data-rule") or visitor.values("data-verdict") == ["missed"]
    assert not visitor.panel.stars
    visitor.press("retry")
    if isinstance(task, PickTask):
        follow_the_hints_of_a_pick(visitor, task)
    else:
        if isinstance(task, PlayTask):
            check_the_hints_of_a_move(visitor, task, first=task is visitor.panel.stage.tasks[0])
        else:
            visitor.press("hint", "hint", "hint")
        visitor.press(f"task:{task.id}")
        assert all(hint.render("es") in visitor.text for hint in task.hints)
        visitor.answer(task.solution)
    assert visitor.values("data-verdict") == ["solved"]
    assert visitor.panel.stars == {task.id: 1}


@pytest.mark.parametrize(("game", "stage", "task"), [each for each in EVERY_TASK if type(each.values[2]) is Question])
def test_an_answer_is_marked_on_its_button_and_leaves_the_board_alone(game, stage, task):
    visitor = opened(game, stage, task)
    drawn = re.findall("<svg.*</svg>", visitor.html)
    for (key,), tone in [(task.mistake, "tg-bad"), (task.solution, "tg-good")]:
        visitor.press(f"answer:{key}")
        (pressed,) = re.findall('<button[^>]*aria-pressed="true"', visitor.html)
        assert tone in pressed
        assert f'"answer:{key}"' in pressed
        assert re.findall("<svg.*</svg>", visitor.html) == drawn


@pytest.mark.parametrize(("game", "stage", "task"), EVERY_TASK)
def test_straying_from_the_solution_can_be_tapped(game, stage, task):
    """`tests/learn` follows such play to its verdict."""
    visitor, rng = opened(game, stage, task), Random(0)
    if isinstance(task, PlayTask):
        for _ in range(3):
            if not visitor.values("data-verdict"):
                untaught = {*visitor.board.introduced} - {*visitor.values("data-target"), *visitor.values("data-key")}
                moves = {
                    str(move): visitor.board.taps(visitor.seen(), str(move)) for move in visitor.match.legal_moves()
                }
                offered = [move for move, taps in moves.items() if not untaught & {tap.split("=")[0] for tap in taps}]
                assert offered, "the controls that have been taught leave some way to go on"
                visitor.play(rng.choice(offered))
                assert not visitor.values("data-rule")
                visitor.carry_on()
    else:
        visitor.press(rng.choice([each for each in visitor.targets() if each.startswith(("pick", "answer"))]))
        visitor.press(*{"check"} & set(visitor.targets()))
        assert visitor.values("data-verdict")
