"""A bored pupil clicks at random, and reloads without waiting. TABLEGAMES_CLICKS=2000 gives the long run."""

import os
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tablegames import GAMES
from tablegames.classroom.class_file import ClassFile
from tablegames.registry import stages, tasks
from tests.browser.driving import COMMAND, running
from tests.browser.test_class import class_server
from tests.browser.test_lessons import PHONE, assert_accessible
from tests.browser.test_own_notebooks import LINKED, PARTS, STAGE, write
from tests.browser.test_tables import table_server
from tests.classroom.work import set_work

CLICKS = int(os.environ.get("TABLEGAMES_CLICKS", "60"))
CLICKS_A_VISIT = 400
BURST = 10
IS_LONG = CLICKS > CLICKS_A_VISIT
long_run_only = pytest.mark.skipif(not IS_LONG, reason="only in the long run: set TABLEGAMES_CLICKS=2000")
# Losing one's progress or one's place in the class is spared, and so are the longest trials.
SPARED = ["erase", "try:10000", "place:yes"]
CLICK = """async ([spared, what, value, patient]) => {
  const among = (all, share) => all[Math.floor(share * all.length)];
  const controls = document.querySelectorAll(".tg[data-ready] :is([data-target], select, input[name], textarea)");
  const usable = [...controls].filter(
    (each) => !each.closest("[hidden], [aria-disabled], :disabled, [type=file]") &&
      !spared.includes(each.dataset.target));
  const lit = value < 0.4 ? usable.filter((each) => each.matches("[data-cue], button.tg-primary")) : [];
  const control = among(lit.length ? lit : usable, what);
  if (!control) return false;
  const panel = control.closest(".tg"), isField = control.matches("select, textarea, input:not([type=checkbox])");
  if (control.type === "range") control.value = Number(control.min) + value * (control.max - control.min);
  else if (control.options) control.value = among([...control.options].filter((each) => !each.disabled), value)?.value;
  else if (isField) control.value = among(["", "3", "1/6", "-1", "Ana", "<b>=1+1</b>"], value);
  control.dispatchEvent(new MouseEvent(isField ? "change" : "click", { bubbles: true }));
  document.querySelector("dialog[open]")?.close();
  while (patient && panel.dataset.busy && !("ticking" in panel.dataset)) await new Promise((go) => setTimeout(go, 2));
  return true;
}"""
ANOTHER_STEP = """(share) => {
  const links = document.querySelectorAll('.tg-menu a[href^="#"]');
  links[Math.floor(share * links.length)]?.click();
}"""


def bursts(tabs, rng):
    """Click in bursts, so that clicks add up to moves, and yield after each. No page may fail or be inaccessible."""
    clicked = hits = 0
    for done in range(BURST, CLICKS + 1, BURST):
        tab, patient = rng.choice(tabs), rng.random() < 0.7
        if rng.random() < 0.4 or not hits:
            tab.page.evaluate(ANOTHER_STEP, rng.random())
        tab.ready()
        hits = sum(steadily(tab, CLICK, [SPARED, rng.random(), rng.random(), patient]) for _ in range(BURST))
        clicked += hits
        tab.assert_clean()
        yield
        if done % CLICKS_A_VISIT == 0 or done == CLICKS:
            assert_accessible(tab.ready())
            tab.page.reload()
    assert clicked > CLICKS / 2


def steadily(tab, script, argument):
    """The teacher may send a pupil to another page in the middle of a click."""
    try:
        return tab.page.evaluate(script, argument)
    except Error as error:
        assert "navigation" in error.message
        return bool(tab.ready())


# The short run takes the board with most to tap. `test_table.py` clicks at all seven.
@pytest.mark.parametrize("game", GAMES if IS_LONG else ["rummy"])
def test_a_lesson_loses_nothing(tab, server, learners, game):
    earned = {}
    tab.open(server.address, f"es/{game}").finish_stage(game)
    for _burst in bursts([tab], Random(game)):
        now = learners.current().attempts.stars(game, [task.id for task in tasks(game)])
        assert all(now.get(task, 0) >= won for task, won in earned.items())
        earned = now

    first = stages(game)[0]
    expect(tab.ready().panel(f"stage-{first.id}").find(".tg-task .tg-stars")).to_have_text(["★★★"] * len(first.tasks))
    for index in range(1, len(stages(game)) if IS_LONG else 1):
        tab.finish_stage(game, index)
    tab.panel("puzzles").idle()
    assert_accessible(tab, "[data-anchor=puzzles]")
    table = tab.panel("play")
    table.idle()
    table.press("new", "start")
    expect(table.find("[data-status]")).not_to_have_attribute("data-status", "over")


@long_run_only
@pytest.mark.parametrize(
    "page", ["index", "teacher", "class", "es/unit_03_events", "en/unit_10_inference", "en/course"]
)
def test_the_other_pages(new_tab, server, page):
    list(bursts([new_tab(**PHONE).open(server.address, page)], Random(page)))


@long_run_only
def test_a_class(new_tab, tmp_path):
    with closing(ClassFile(path := tmp_path / "3B.sqlite")) as room:
        set_work(room)
    teacher, pupils = new_tab(), [new_tab(**PHONE), new_tab()]
    with class_server(path) as server:
        for tab, address in ((teacher, server.private), *((each, server.join) for each in pupils)):
            tab.page.goto(address)
        list(bursts([teacher, teacher, *pupils], Random(0)))
        for tab in (teacher, *pupils):
            tab.page.goto("about:blank")


@long_run_only
def test_a_table_at_home(new_tab, tmp_path):
    tabs = [new_tab(**PHONE), new_tab(**PHONE)]
    with table_server(tmp_path, "dominoes") as server:
        for tab in tabs:
            tab.page.goto(server.join)
        list(bursts(tabs, Random(0)))
        for tab in tabs:
            tab.page.goto("about:blank")


@long_run_only
def test_ones_own_notebook(tab, tmp_path):
    notebook = write(tmp_path / "mine.ipynb", "# Mine", PARTS, LINKED, STAGE, "lesson.table(seed=1)")
    with running([*COMMAND, "serve", notebook, "--no-browser", "--port", "0"]) as server:
        list(bursts([tab.open(server.address, "own/mine")], Random(0)))
        tab.page.goto("about:blank")
