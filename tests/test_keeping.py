"""Progress in the browser and in a file, stale clicks, and links."""

import json

import pytest

from tablegames import new_match
from tablegames_widgets import Lesson, home
from tablegames_widgets.runtime import seal
from tests.panels import Visitor

STAGE, TABLE, ODDS = "tablegames/checkers/stage/steps", "tablegames/checkers/table", "tablegames/checkers/odds/tree"
PANELS = {
    STAGE: lambda: Lesson("checkers").stage("steps"),
    TABLE: lambda: Lesson("checkers").table(),
    ODDS: lambda: Lesson("checkers").exploration("tree"),
}
DAMAGED = [
    "",
    "{",
    "[]",
    "[" * 100_000,
    '{"version": 99}',
    '{"version": 1}',
    '{"version": 1, "stars": {"step": 9}, "task": "step", "settings": {"depth": 99}, "seats": ["x"], "save": "{}"}',
    '{"version": 1, "stars": [], "sealed": "é", "settings": {}, "guessed": true, "done": true, "guess": NaN}',
]


@pytest.mark.parametrize("key", PANELS)
@pytest.mark.parametrize("text", DAMAGED, ids=lambda text: text[:20])
def test_damaged_storage_is_set_aside(key, text):
    assert "0 of" in Visitor(home(), {key: text}).text
    visitor = Visitor(PANELS[key](), {key: text})
    assert "set aside" in visitor.text
    assert visitor.storage == {f"tablegames-set-aside/{key}": text}


def test_a_stale_click_does_nothing():
    table = Visitor(Lesson("five_thousand").table())
    click = {"type": "press", "target": "throw", "revision": table.panel.frame["revision"]}
    table.send(**click)
    after_one = table.panel.match.save(), table.html
    table.send(**click)
    assert (table.panel.match.save(), table.html) == after_one


def test_a_fault_is_logged_and_shows_no_traceback(monkeypatch, caplog):
    panel = PANELS[STAGE]()
    monkeypatch.setattr(panel, "press", lambda target: 1 / 0)
    panel.receive({"type": "press", "target": "11", "revision": panel.revision})
    assert panel.frame["failed"]
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in str(panel.frame)


def test_progress_travels_to_an_installation_with_another_key(monkeypatch, tmp_path):
    here = {}
    Visitor(PANELS[STAGE](), here).press("11", "15")
    dominoes = Visitor(Lesson("dominoes").table(), here)
    dominoes.press("new", "start")
    page = Visitor(home(), here)
    page.press("save")

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    seal._cipher.cache_clear()
    there = {STAGE: json.dumps({"version": 1, "stars": {"step": 1, "walk": 2}, "task": "walk"})}
    Visitor(home(), there).upload(page.downloads["tablegames-progress.json"].encode("utf-8-sig"))
    assert json.loads(there[STAGE])["stars"] == {"step": 3, "walk": 2}
    assert Visitor(Lesson("dominoes").table(), there).panel.match.save() == dominoes.panel.match.save()
    assert "set aside" in Visitor(Lesson("dominoes").table(), here).text


def test_a_bad_progress_file_changes_nothing():
    here = {}
    Visitor(PANELS[STAGE](), here).press("11", "15")
    page, before = Visitor(home(), here), dict(here)
    good = {"checkers/stage/jumps": {"version": 1, "stars": {"jump": 3}, "task": "jump"}}
    for document, cause in [
        (json.loads(new_match("checkers").save()), "not a progress file"),
        ({"format": "tablegames-progress", "version": 2}, "newer release"),
        ({"format": "tablegames-progress", "version": 1, "records": {**good, "checkers/table": 7}}, "damaged"),
    ]:
        page.upload(json.dumps(document))
        assert cause in page.text
        assert here == before


def linked(monkeypatch, query, game="checkers"):
    monkeypatch.setenv("QUERY_STRING", query)
    return Lesson(game)


def test_a_link_opens_a_task_or_an_exploration_with_its_options_and_seed(monkeypatch):
    assert Visitor(linked(monkeypatch, "task=BLOCK").stage("endings")).values("data-task") == ["block"]
    results = []
    for _ in range(2):
        odds = Visitor(linked(monkeypatch, "odds=extra-man&men=3&seed=5").exploration("extra-man"))
        odds.press("skip", "try:10")
        odds.settle()
        assert odds.panel.frame["linked"] and "3 men short" in odds.text
        results.append(odds.panel.trials.latest)
    assert results[0] == results[1]
    assert "men must be" in Visitor(linked(monkeypatch, "odds=extra-man&men=30").exploration("extra-man")).text
    assert "no part called" in Visitor(linked(monkeypatch, "stage=<i>").bar()).text


def test_a_link_to_the_table_never_ends_a_game_unasked(monkeypatch):
    here = {}
    table = Visitor(linked(monkeypatch, "play&must_capture=False&seed=4").table(), here)
    assert (table.panel.match.game.must_capture, table.panel.match.seed) == (False, 4)
    table.press("11", "15")
    assert Visitor(linked(monkeypatch, "play&must_capture=false&seed=4").table(), here).panel.match.moves
    other = Visitor(linked(monkeypatch, "play&seed=5").table(), here)
    assert other.panel.match.moves
    other.press("start")
    assert (other.panel.match.moves, other.panel.match.seed) == ([], 5)
