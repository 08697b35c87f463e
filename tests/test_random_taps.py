"""Random taps and entries on pages with no browser, so that many fit in a second. TABLEGAMES_CLICKS lengthens it."""

import os
import re
from contextlib import closing
from html import unescape
from random import Random

import pytest

from tablegames import GAMES
from tablegames.assignments.assignment import PuzzleItem
from tablegames.classroom.class_file import ClassFile
from tablegames_widgets.app.table_command import lay_the_table
from tests.classroom.rooms import pupil_in, teacher_of
from tests.classroom.work import ITEMS, set_work
from tests.panels import Device

TAPS = int(os.environ.get("TABLEGAMES_CLICKS", "80"))
TYPED = ["", "0", "3", "1/6", "-1", "9" * 40, "Ana", "<b>=1+1</b>", "{n: 2-5}"]


def actions(page, rng):
    """Every message that the page's controls could send, with one value for each field."""
    found = [{"type": "press", "target": each} for each in page.targets() if not each.startswith("try:1000")]
    for kind, attributes, inside in re.findall(
        r"<(select|input|textarea)([^>]*)>((?:<option.*?</option>)*)", page.html
    ):
        if (name := re.search(' name="([^"]*)"', attributes)) and 'type="file"' not in attributes:
            offers = re.findall('<option[^>]* value="([^"]*)"', inside) if kind == "select" else TYPED
            value = rng.choice(["true", "false"] if "checkbox" in attributes else offers or [""])
            found.append({"type": "enter", "target": unescape(name[1]), "value": unescape(value)})
    return found


def tap_at_random(pages, rng):
    """`Visitor.send` fails if a handler raises. Gives the different things that were tried."""
    tried = set()
    for _tap in range(TAPS):
        page, share = rng.choice(pages), rng.random()
        if share < 0.02:
            page.reload()
        elif share < 0.15 or not (offered := actions(page, rng)):
            page.send(type=rng.choice(["tick", "ping"]))
        else:
            # Each kind of control has an equal chance, or a board's many places would take nearly all.
            kinds = {}
            for each in offered:
                kinds.setdefault(re.sub(r"\d+", "", each["target"])[:14], []).append(each)
            message = rng.choice(rng.choice(list(kinds.values())))
            tried.add(message["target"])
            page.send(**message)
        page.received.clear()
    return tried


@pytest.fixture(autouse=True)
def undrawn_charts(monkeypatch):
    monkeypatch.setattr("tablegames_widgets.charts.to_svg.chart_svg", lambda chart, language, narrow: "")


@pytest.mark.parametrize("at_home", [False, True])
def test_a_room_full_of_people(tmp_path, at_home):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room:
        pages = [pupil_in(room, room.places.add(name, listed=True)) for name in ("Ana", "Ben", "Carla")]
        if at_home:
            lay_the_table(room, "dominoes")
        else:
            set_work(room, (*ITEMS, PuzzleItem("dominoes", "fits")))
            room.room.change(invitations=True)
            pages += [teacher_of(room)] * 3
        assert len(tap_at_random([*pages, teacher_of(room, query="screen=projector")], Random(TAPS))) > 8


@pytest.mark.parametrize("game", GAMES)
def test_practising(game, tmp_path):
    device = Device(folder=tmp_path)
    assert len(tap_at_random([device.open_part(game, part) for part in ("puzzles", "set_up")], Random(TAPS))) > 8
