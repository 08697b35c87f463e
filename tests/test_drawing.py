"""Markup and scenes: what must stay readable on every board."""

import re

from tablegames.core.text import verbatim
from tablegames_widgets.core.markup import el, write
from tablegames_widgets.core.scene import Box, Scene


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
