"""A bored pupil clicks at random, and reloads without waiting. TABLEGAMES_CLICKS=2000 gives the long run."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tablegames import GAMES
from tablegames.registry import stages, tasks

CLICKS = int(os.environ.get("TABLEGAMES_CLICKS", "60"))
CLICKS_A_VISIT = 400
BURST = 10
# The short run takes the board with most to tap. `test_table.py` clicks at all seven.
TRIED = GAMES if CLICKS > CLICKS_A_VISIT else ("rummy",)
# A burst stays on one panel, so that clicks add up to moves. Erasing progress, and the longest trials, are spared.
CLICK = """async ([where, what, value, patient]) => {
  const among = (all, share) => all[Math.floor(share * all.length)];
  const spared = ':not([aria-disabled], [data-target=erase], [data-target="try:10000"])';
  const usable = `:is([data-target], select, [type=checkbox], [type=range])${spared}`;
  const panel = among([...document.querySelectorAll(`.tg[data-anchor]:has(${usable})`)], where);
  const lit = value < 0.4 ? panel.querySelectorAll(`:is([data-cue], button.tg-primary)${usable}`) : [];
  const control = among(lit.length ? lit : panel.querySelectorAll(usable), what);
  if (control.type === "range") control.value = Number(control.min) + value * (control.max - control.min);
  if (control.options) control.value = among([...control.options].filter((each) => !each.disabled), value).value;
  const kind = control.options || control.type === "range" ? "change" : "click";
  control.dispatchEvent(new MouseEvent(kind, { bubbles: true }));
  while (patient && panel.dataset.busy && !("ticking" in panel.dataset)) await new Promise((go) => setTimeout(go, 2));
}"""


@pytest.mark.parametrize("game", TRIED)
def test_random_clicks_break_nothing_and_lose_nothing(tab, server, learners, game):
    rng, earned = Random(game), {}
    tab.open(server.address, f"es/{game}").finish_stage(game)
    for done in range(BURST, CLICKS + 1, BURST):
        where, patient = rng.random(), rng.random() < 0.7
        for _ in range(BURST):
            tab.page.evaluate(CLICK, [where, rng.random(), rng.random(), patient])
        now = learners.current().attempts.stars(game, [task.id for task in tasks(game)])
        assert all(now.get(task, 0) >= won for task, won in earned.items())
        earned = now
        tab.assert_clean()
        if done % CLICKS_A_VISIT == 0 or done == CLICKS:
            tab.page.reload()
            tab.ready()

    first = stages(game)[0]
    expect(tab.panel(f"stage-{first.id}").find(".tg-task .tg-stars")).to_have_text(["★★★"] * len(first.tasks))
    for index in range(1, len(stages(game)) if CLICKS > CLICKS_A_VISIT else 1):
        tab.finish_stage(game, index)
    table = tab.panel("play")
    table.idle()
    table.press("new", "start")
    expect(table.find("[data-status]")).not_to_have_attribute("data-status", "over")
