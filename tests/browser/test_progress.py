"""Where progress is kept, whose it is, and what it survives."""

import json
import time

import psutil
from playwright.sync_api import expect

from tablegames.core import saves
from tablegames_widgets.runtime.environment import data_folder
from tests.browser.driving import COMMAND, running
from tests.test_samples import KEY, SAMPLED, sample


def card(tab, game):
    return tab.page.locator(f"[data-game={game}]")


def test_progress_follows_other_tabs_travels_and_resets(new_tab, server):
    lesson = new_tab().open(server.address, "en/checkers")
    home = new_tab(beside=lesson).open(server.address)
    lesson.solve_a_task("checkers")
    expect(card(home, "checkers")).to_contain_text("★ 3")
    with home.page.expect_download() as download:
        home.panel("home").press("save")

    stars = lesson.panel("stage-steps").find(".tg-task .tg-stars")
    lesson.panel("end").press("reset", "erase")
    expect(stars).to_have_text(["☆☆☆"] * 3)
    expect(card(home, "checkers")).not_to_contain_text("★")

    home.page.locator("input[name=load]").set_input_files(download.value.path())
    expect(card(home, "checkers")).to_contain_text("★ 3")
    expect(stars).to_have_text(["★★★", "☆☆☆", "☆☆☆"])

    huge = {"name": "huge.json", "mimeType": "text/plain", "buffer": b" " * (saves.MAX_BYTES + 1)}
    lesson.panel("play").find("input[name=load]").set_input_files(huge)
    expect(lesson.panel("play").find("[data-notice=bad]")).to_contain_text("the limit is 10 MB")


def test_a_releases_records_are_taken_in_and_a_damaged_one_is_left_in_place(new_tab, server, learners):
    (data_folder() / "seal.key").write_bytes(KEY)
    held = {**json.loads(sample("storage-1.json")), "tablegames/checkers/stage/jumps": '{"stars'}
    entries = [{"name": key, "value": text} for key, text in held.items()]
    origin = server.printed(r"http://[\d.:]+")
    tab = new_tab(storage_state={"origins": [{"origin": origin, "localStorage": entries}]}).open(server.address)
    expect(tab.page.locator(".tg-game .tg-stars")).to_have_count(len(SAMPLED))
    expect(tab.page.locator("[data-unread]")).to_contain_text("a record that cannot be read")
    assert held.items() <= tab.page.evaluate("({...localStorage})").items()

    games = learners.current().games("dominoes")
    sealed = json.loads(games.open(games.current_id).match.save())
    assert sealed["steps"] == json.loads(sample("match-1-dominoes.json"))["steps"]


def test_a_restart_and_another_port_and_browser_lose_nothing(new_tab, server):
    tab = new_tab()
    watcher = new_tab(beside=tab)

    def resume():
        with tab.page.expect_navigation():
            tab.page.get_by_role("button", name="Resume").click()
        expect(tab.ready().panel("play").find(".tg-log")).to_have_text(log)

    with running() as first:
        tab.open(first.address, "en/dominoes").solve_a_task("dominoes")
        table = tab.panel("play")
        table.press("new", "start")
        log = table.find(".tg-log").text_content()
        port, processes = first.address.rpartition(":")[2], psutil.Process(first.process.pid).children(recursive=True)
    assert psutil.wait_procs(processes, 10)[1] == []
    with running([*COMMAND, "--no-browser", "--port", port]) as second:
        assert second.address.endswith(port)
        resume()
        tally = tab.panel("bar").find(".tg-tally").text_content()
        assert " 0/" not in tally
        tab.page.close(run_before_unload=True)
        deadline = time.monotonic() + 30
        while second.kernels() and time.monotonic() < deadline:
            watcher.page.wait_for_timeout(100)
        assert second.kernels() == [], "a closed page shuts its kernel down"
    tab.forgive_lost_server()

    elsewhere = new_tab().open(server.address, "en/dominoes")
    expect(elsewhere.panel("bar").find(".tg-tally")).to_have_text(tally)
    expect(elsewhere.panel("play").find(".tg-log")).to_have_text(log)
