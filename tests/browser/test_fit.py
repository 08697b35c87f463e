"""Every task and table fits the screen: its prompt, its board, its buttons and its reply are in view together.

Clicking through them all would take many minutes. So a panel with no browser gives the markup of each moment, and that
is measured in the step of a real page.
"""

from itertools import product
from random import Random

import pytest

from tablegames import GAMES, new_match
from tablegames.core.games import game_type
from tablegames.core.text import LANGUAGES
from tablegames.registry import stages
from tablegames_widgets.runtime.markup import el, write
from tests.browser.driving import Tab
from tests.kits import random_move
from tests.panels import Device

SCREENS = {(390, 720): True, (820, 1180): False, (1366, 650): False}
"""Whether a panel is drawn narrow there."""
LEAST_SCALE = 0.5
"""Pixels for each unit of a drawing. Its smallest words are 15 units high."""
MEASURE = """([anchor, moments, leastScale]) => {
  const content = document.querySelector(`.tg[data-anchor="${anchor}"] > div`), faults = [];
  const top = document.querySelector(".tg-top").getBoundingClientRect().bottom;
  for (const [name, html] of moments) {
    content.innerHTML = html;
    const needed = ".tg-prompt, .tg-scene, .tg-reply > *, .tg-board > p, button, input";
    const shown = [...content.querySelectorAll(`.tg-fit :is(${needed})`)].filter((each) => each.checkVisibility());
    if (!shown.some((each) => each.matches(".tg-prompt"))) faults.push(`${name}: no prompt`);
    const boxes = shown.map((each) => [each, each.getBoundingClientRect()]);
    for (const [each, box] of boxes) {
      const what = `${name}: ${each.textContent.slice(0, 20)} (${each.getAttribute("class")})`;
      const out = Math.max(top - box.top, box.bottom - innerHeight, -box.left, box.right - innerWidth);
      if (out > 1) faults.push(`${what} is ${Math.round(out)} px off the screen`);
      const covers = ([other, its]) => !each.contains(other) && !other.contains(each) &&
        Math.min(box.right - its.left, its.right - box.left, box.bottom - its.top, its.bottom - box.top) > 1;
      if (boxes.some(covers)) faults.push(`${what} is overlapped`);
      const scale = each.getScreenCTM?.().a;
      if (scale < leastScale) faults.push(`${name}: the board is at ${scale.toFixed(2)} of its size`);
    }
  }
  return faults;
}"""


@pytest.fixture(scope="module")
def tabs(browser, server):
    opened = {
        (width, height): Tab(browser.new_context(viewport={"width": width, "height": height}))
        for width, height in SCREENS
    }
    yield {screen: tab.open(server.address, "en/checkers") for screen, tab in opened.items()}
    for tab in opened.values():
        tab.page.context.close()


def drawings(visitor, name):
    """What a panel shows now, at both widths and in every language."""
    for narrow in (True, False):
        visitor.panel.narrow = narrow
        for language in LANGUAGES:
            visitor.panel.language = language
            yield narrow, f"{name}, {language}", write(el("div", visitor.panel.body(), class_="tg-body"), language)


def task_moments(game):
    for stage in stages(game):
        visitor = Device().stage(game, stage.id)
        for task in stage.tasks:
            visitor.press(f"task:{task.id}")
            yield from drawings(visitor, task.id)
            visitor.answer(task.mistake)
            yield from drawings(visitor, f"{task.id}, its mistake")
            visitor.press("retry")
            longest = max(task.hints, key=lambda hint: len(hint.render("es")))
            visitor.press(*["hint"] * (task.hints.index(longest) + 1))
            yield from drawings(visitor, f"{task.id}, its longest hint")
            visitor.answer(task.solution)
            yield from drawings(visitor, f"{task.id}, solved")


def table_moments(game):
    offers = game_type(game).options()["players"].offers
    for players in {min(offers), max(offers)}:
        visitor, rng = Device().table(game).begin(new_match(game, seed=1, players=players)).carry_on(), Random(1)
        yield from drawings(visitor, f"{players} players, the start")
        for _ in range(8):
            if visitor.screen.active:
                visitor.play(random_move(visitor.match, rng))
                visitor.carry_on()
        visitor.press(*{"hint"} & set(visitor.targets()))
        yield from drawings(visitor, f"{players} players, a hint")


def first_game_moments(game):
    visitor, seen = Device().open_part(game, "first_game"), set()
    while True:
        visitor.settle()
        if (remark := visitor.panel.remark) not in seen or visitor.screen.phase == "over":
            seen.add(remark)
            yield from drawings(visitor, f"after {len(visitor.match.moves)} moves")
        if visitor.screen.phase == "over":
            return
        if "continue" in visitor.targets():
            visitor.press("continue")
        else:
            visitor.play(visitor.match.advice()[0].moves[0])


@pytest.mark.parametrize("game", GAMES)
def test_all_that_is_needed_is_in_view_together(tabs, game):
    steps = {"stage-steps": task_moments, "play": table_moments, "first-game": first_game_moments}
    moments = {anchor: list(moments_of(game)) for anchor, moments_of in steps.items()}
    faults = []
    for anchor, (screen, narrow) in product(steps, SCREENS.items()):
        tabs[screen].panel(anchor)
        drawn = [(name, html) for its_width, name, html in moments[anchor] if its_width == narrow]
        found = tabs[screen].page.evaluate(MEASURE, [anchor, drawn, LEAST_SCALE])
        faults += [f"{screen}, {anchor}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
