"""What must stay readable in text, boards, charts and hints."""

import re

from tablegames import new_match
from tablegames.core.charts import Bars, Series
from tablegames.core.text import verbatim
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.charts.to_svg import chart_svg
from tablegames_widgets.runtime.markup import el, write
from tests.panels import Device


def test_rolls_and_hands_are_kept_on_one_line_in_running_text_only():
    sentence = verbatim("5-2 <b> 9-10-J-Q-K, all-in")
    written = write(el("p", sentence), "en")
    assert re.findall('"tg-faces">(.*?)<', written) == ["5-2", "9-10-J-Q-K"]
    assert "&lt;b&gt;" in written
    for tag in ("text", "option", "textarea"):
        assert "span" not in write(el(tag, sentence), "en")


def test_a_faults_badge_stays_off_the_piece_and_inside_the_board():
    scene = Scene(400, 200, "a board")
    scene.place("tile", Box(100, 100, 40, 50), "a tile")
    scene.place("corner", Box(360, 0, 40, 50), "the corner")
    found = re.findall(r'<circle cx="(\d+)" cy="(\d+)" r="(\d+)"', write(scene.svg(marks=["tile", "corner"]), "en"))
    (tile_x, _, radius), (corner_x, corner_y, _) = [map(int, each) for each in found]
    assert tile_x - radius > 130
    assert corner_x + radius <= scene.width
    assert corner_y >= radius


def test_the_last_bar_keeps_its_name_on_a_phone():
    words, names = verbatim("words"), [*map(str, range(1, 12)), "12+"]
    chart = Bars(title=words, x_label=words, y_label=words, categories=names, series=[Series(words, [0.5] * 12)])
    drawn = chart_svg(chart, "en", narrow=True)
    assert ">12+<" in drawn
    assert ">11<" not in drawn


def test_a_hint_does_not_repeat_what_its_choices_share():
    table = Device().table("holdem").begin(new_match("holdem", seed=1), ["gentle", "person"])
    table.press("hint")
    advice, written = table.match.advice()[:3], table.text
    assert all("at a showdown" in str(choice.reason) for choice in advice)
    assert written.count("at a showdown") == 1
    assert all(str(choice.reason).rpartition(". ")[2] in written for choice in advice)
