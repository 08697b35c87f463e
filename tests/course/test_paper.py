"""The units' plans, worksheets and keys."""

import re

import pytest

from tablegames import course
from tablegames.core.games import GAMES
from tablegames.course.units import unit_called
from tablegames_widgets import teacher_page
from tablegames_widgets.app.command import main
from tablegames_widgets.course.pack import printable
from tablegames_widgets.course.worksheets import sheets_of
from tests.panels import Device


@pytest.mark.parametrize("unit", course.UNITS)
def test_a_plan_takes_fifty_minutes_and_a_class_gets_different_sheets(unit):
    _name, plan = printable(unit, "plan", "es", 1)
    assert re.findall(r"\d+–(\d+)</th>", plan)[-1] == "50"
    assert "Common Core" in plan
    sheets = sheets_of(unit_called(unit), 1, 200, ())
    assert len({tuple(each.text() for each in exercises) for _seed, exercises in sheets}) == 200
    for page in ("plan", "worksheet", "key"):
        assert not re.search(
            r"(?i)hold.{1,6}em|52 cards|<script|https?:", printable(unit, page, "en", 1, 3, ["holdem"])[1]
        )


def test_the_key_is_that_of_the_sheets():
    (_name, sheets), (_name, key) = (printable("3", page, "en", 5, 2) for page in ("worksheet", "key"))
    for seed in (5, 6):
        asked = course.exercise("neither", seed)
        assert all(asked.text() in html and f"Version {seed}" in html for html in (sheets, key))
        assert asked.steps[0].render() in key
        assert asked.steps[0].render() not in sheets


def test_the_command_writes_a_unit(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "5", "--copies", "4", "--without", "holdem", "--lang", "es"]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        f"drawing-es-1-{page}.html" for page in ("key", "plan", "worksheet")
    ]
    assert (tmp_path / "drawing-es-1-worksheet.html").read_text(encoding="utf-8").count("Nombre:") == 4
    assert main(["worksheet", "5", "--copies", "201"]) == main(["worksheet", "rummy", "--copies", "2"]) == 1
    assert "200" in capsys.readouterr().err


def test_the_teachers_page_opens_a_units_and_a_games(tmp_path):
    teacher = Device(folder=tmp_path, games=GAMES[:2]).open(lambda host: teacher_page("en", host=host))
    teacher.enter("print-number:copies", "2")
    teacher.press("print-open:worksheet")
    teacher.enter("print-subject", 11)
    teacher.press("print-open:plan")
    opened = {order["preview"]: order["text"] for order in teacher.received if "preview" in order}
    assert list(opened) == ["likelihood-en-1-worksheet.html", "five_thousand-en-1-plan.html"]
    assert opened["likelihood-en-1-worksheet.html"].count("Name:") == 2
