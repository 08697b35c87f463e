"""A pupil's page, a stage and a game in Firefox and in WebKit."""

from contextlib import closing

import pytest

from tablegames.classroom.class_file import ClassFile
from tablegames.registry import exploration_type, stages
from tests.browser.driving import taps_for
from tests.browser.test_class import class_server
from tests.browser.webdriver import firefox, webkit


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    with closing(ClassFile(path := tmp_path_factory.mktemp("class") / "3B.sqlite")) as class_file:
        class_file.ask("five_thousand", exploration_type("five_thousand", "bust")())
    with class_server(path) as server:
        yield server


@pytest.mark.parametrize("browser_window", [firefox, webkit])
def test_a_pupil_answers_a_question_finishes_a_stage_and_plays(browser_window, asked):
    with browser_window() as window:
        window.open(asked.join)
        window.press("pupil", "guess", "try:10")
        window.find("pupil", "[data-counted='10']")
        assert window.faults() == []

        window.open(f"{asked.address}/voila/render/es/checkers.ipynb")
        stage = stages("checkers")[0]
        anchor = f"stage-{stage.id}"
        for task in stage.tasks:
            window.press(anchor, f"task:{task.id}", *taps_for("checkers", stage, task, task.solution))
            window.find(anchor, "[data-verdict=solved]")

        window.driver.execute_script("location.hash = 'play'")
        window.press("play", "11", "15")
        window.find("play", ".tg-log li:nth-child(2)")  # the computer's reply
        board = window.find("play", ".tg-scene").rect
        assert min(board["width"], board["height"]) > 300
        assert window.faults() == []
