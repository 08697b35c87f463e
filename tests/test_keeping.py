"""Where progress is kept, who it belongs to, stale clicks, and links."""

import json

import pytest

from tablegames import new_match
from tablegames_widgets import Lesson
from tablegames_widgets.runtime.environment import host_from
from tests.panels import Device

STAGE, TABLE, ODDS = "tablegames/checkers/stage/steps", "tablegames/checkers/table", "tablegames/checkers/odds/tree"
DAMAGED = [
    "",
    "{",
    "[]",
    "[" * 100_000,
    '{"version": 99}',
    '{"version": 1}',
    '{"version": 1, "stars": {"step": 9}, "task": "step", "settings": {"depth": 99}, "seats": ["x"], "save": "{}"}',
    '{"version": 1, "stars": [], "sealed": "é", "seats": ["person"], "settings": {}, "guessed": true, "guess": 1e99}',
]
everywhere = pytest.mark.parametrize("lasting", [True, False], ids=["in the data folder", "in the browser"])


def served(folder, storage=None, **variables):
    device = Device(storage)
    device.host = lambda query="": host_from(variables, folder)
    return device


def earn_stars(device):
    stage = device.stage("checkers", "steps")
    stage.press("11", "15")
    return stage


def stars(device):
    return device.stage("checkers", "steps").panel.stars


@pytest.mark.parametrize("text", DAMAGED, ids=lambda text: text[:20])
def test_what_cannot_be_read_is_left_in_place_and_exported(text):
    held = dict.fromkeys((STAGE, TABLE, ODDS), text)
    page = Device(dict(held)).home()
    assert "0 of" in page.text and "3 records that cannot be read" in page.text
    page.press("save")
    assert json.loads(page.downloads["tablegames-progress.json"])["unread"] == held
    assert held.items() <= page.device.storage.items()


def test_a_damaged_game_in_the_store_is_kept_and_exported():
    table = Device().table("checkers")
    table.press("11", "15")
    table.device.store.write({table.screen.table.log.prefix + "start": "{broken"})
    assert "cannot be read" in table.reload().text
    table.press("9", "13")
    page = table.device.home()
    page.press("save")
    assert "{broken" in json.loads(page.downloads["tablegames-progress.json"])["unread"].values()


def test_progress_outlasts_the_browser_where_the_server_lasts_and_the_server_on_binder(tmp_path):
    earn_stars(served(tmp_path))
    assert stars(served(tmp_path)) == {"step": 3}

    binder = {"BINDER_LAUNCH_HOST": "http://127.0.0.1/"}
    earn_stars(served(tmp_path / "first", browser := {}, **binder))
    table = served(tmp_path / "first", browser, **binder).table("dominoes")
    assert stars(served(tmp_path / "second", browser, **binder)) == {"step": 3}
    assert served(tmp_path / "second", browser, **binder).table("dominoes").match.save() == table.match.save()
    assert not (tmp_path / "first").exists()


def test_the_browser_stands_in_for_a_damaged_file_until_there_is_a_sound_one(tmp_path):
    (path := tmp_path / "progress.sqlite").write_text("not a database, but someone's")
    earn_stars(served(tmp_path, browser := {}))
    assert "kept in this browser for now" in served(tmp_path, browser).home().text
    assert path.read_text() == "not a database, but someone's"
    path.unlink()
    served(tmp_path, browser).home()
    assert stars(served(tmp_path)) == {"step": 3}
    assert not any(key.startswith("tablegames-2/") for key in browser)


@everywhere
def test_learners_share_a_device_and_every_tab_follows(lasting):
    device = Device(lasting=lasting)
    stage, table, page = earn_stars(device), device.table("checkers"), device.home()
    table.press("11", "15")
    page.enter("learner:name", "Ana")
    page.press("learner:new")
    page.enter("learner:newcomer", "<i id=x>Ben")
    page.press("learner:add")
    assert (stage.panel.stars, table.match.moves, "★" in page.text) == ({}, [], False)
    assert "<i id=x>Ben" in table.text and "x" not in page.values("id") + table.values("id")
    page.press("learner:switch:first")
    assert (stage.panel.stars, len(table.match.moves), "★" in page.text) == ({"step": 3}, 1, True)
    page.press("learner:remove", "learner:erase")
    assert (stage.panel.stars, device.learner.name) == ({}, "<i id=x>Ben")


@everywhere
def test_a_reset_reaches_every_tab_and_old_records_do_not_come_back(lasting):
    device = Device({STAGE: '{"version": 1, "stars": {"walk": 2}, "task": "step"}'}, lasting=lasting)
    stage, table, odds = earn_stars(device), device.table("checkers"), device.exploration("checkers", "tree")
    table.press("11", "15")
    odds.press("skip")
    device.open(lambda host: Lesson("checkers", host=host).ending()).press("reset", "erase")
    assert (stage.panel.stars, table.match.moves, odds.panel.exploring.guessed, stars(device)) == ({}, [], False, {})


def test_a_file_goes_to_the_learner_of_its_name():
    here, there = Device(), Device()
    earn_stars(here)
    page, other = here.home(), there.home()
    page.enter("learner:name", "Ana")
    page.press("save")
    other.enter("learner:name", "Ben")
    other.upload(page.downloads["tablegames-progress.json"].encode("utf-8-sig"))
    assert (there.learner.name, stars(there)) == ("Ana", {"step": 3})
    other.press("learner:switch:first")
    assert (there.learner.name, stars(there)) == ("Ben", {})


def test_a_bad_progress_file_changes_nothing():
    earn_stars(device := Device())
    page, before = device.home(), device.store.under("")
    good = {"checkers/stage/jumps": {"version": 1, "stars": {"jump": 3}, "task": "jump"}}
    for document, cause in [
        (json.loads(new_match("checkers").save()), "Load it under Play"),
        ({"cells": []}, "not a progress file"),
        ({"format": "tablegames-progress", "version": 3}, "newer release"),
        ({"format": "tablegames-progress", "version": 2, "name": "Ana"}, "attempts"),
        ({"format": "tablegames-progress", "version": 1, "records": {**good, "checkers/table": 7}}, "damaged"),
    ]:
        page.upload(json.dumps(document))
        assert cause in page.text
        assert device.store.under("") == before


def test_a_stale_click_does_nothing():
    table = Device().table("five_thousand")
    click = {"type": "press", "target": "throw", "revision": table.panel.frame["revision"]}
    table.send(**click)
    after_one = table.match.save(), table.html
    table.send(**click)
    assert (table.match.save(), table.html) == after_one


def test_a_tap_on_a_game_that_has_moved_on_elsewhere_only_catches_up():
    first = Device().table("checkers").begin(new_match("checkers"), ["person"])
    second = Device(store=first.device.store).table("checkers")
    second.press("9")
    first.press("11", "15")
    second.press("13")
    assert list(map(str, second.match.moves)) == ["11-15"]


def test_a_fault_is_logged_and_shows_no_traceback(monkeypatch, caplog):
    panel = Device().stage("checkers", "steps").panel
    monkeypatch.setattr(panel, "press", lambda target: 1 / 0)
    panel.receive({"type": "press", "target": "11", "revision": panel.revision})
    assert panel.frame["failed"]
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in str(panel.frame)


def test_a_link_opens_a_task_or_an_exploration_with_its_options_and_seed():
    assert Device().stage("checkers", "endings", query="task=BLOCK").values("data-task") == ["block"]
    results = []
    for _ in range(2):
        odds = Device().exploration("checkers", "extra-man", query="odds=extra-man&men=3&seed=5")
        odds.press("skip", "try:10")
        odds.settle()
        assert "3 men short" in odds.text
        results.append(odds.panel.trials.latest)
    assert results[0] == results[1]
    assert "men must be" in Device().exploration("checkers", "extra-man", query="odds=extra-man&men=30").text
    assert "no part called" in Device().open(lambda host: Lesson("checkers", host=host).bar(), query="stage=<i>").text


def test_a_link_to_the_table_never_ends_a_game_unasked():
    device = Device()
    table = device.table("checkers", query="play&must_capture=False&seed=4")
    table.press("new", "start")
    assert (table.match.game.must_capture, table.match.seed) == (False, 4)
    table.press("11", "15")
    assert device.table("checkers", query="play&must_capture=false&seed=4").match.moves
    other = device.table("checkers", query="play&seed=5")
    assert other.match.moves
    other.press("start")
    assert (other.match.moves, other.match.seed) == ([], 5)


def test_a_game_that_is_left_out_is_not_on_the_home_page(tmp_path):
    offered = served(tmp_path, TABLEGAMES_WITHOUT="holdem,rummy").home().values("data-game")
    assert offered == ["checkers", "five_thousand", "dominoes", "backgammon", "poker_dice"]
