"""Finding one's way round a lesson that shows one step at a time, and printing its cards."""

import re

import pytest
from playwright.sync_api import expect

from tablegames import GAMES
from tablegames.learn.steps import lesson_steps
from tablegames.registry import stages
from tablegames_widgets.runtime.markup import write
from tests.browser.driving import taps_for
from tests.panels import Device

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
PRINT_INSTEAD = """(html) => {
  document.querySelector(".tg-printing")?.remove();
  document.body.insertAdjacentHTML("afterbegin", `<div class="tg tg-printing">${html}</div>`);
}"""


def expect_step(tab, anchor):
    expect(tab.page.locator("body")).to_have_attribute("data-step", anchor)
    expect(tab.page.locator(".tg-step:visible")).to_have_count(1)
    expect(tab.page.locator(f'.tg[data-anchor="{anchor}"] .tg-body')).to_be_visible()


def test_the_way_round_keeps_language_and_place(tab, server):
    page = tab.page
    page.goto(server.address)
    expect(tab.ready().page.locator(".tg-game")).to_have_count(len(GAMES))
    page.locator("[data-game=checkers]").click()
    page.wait_for_url("**/en/checkers.ipynb")
    expect_step(tab.ready(), "stage-steps")

    loaded = []
    page.on("request", lambda request: request.resource_type == "document" and loaded.append(request.url))
    tab.finish_stage("checkers").press("finish")
    expect(page.locator(".tg-learnt")).to_contain_text("diagonally forward")
    page.get_by_role("link", name="Next: Jump to capture").click()
    expect_step(tab, "stage-jumps")
    page.get_by_role("link", name="Odds", exact=True).click()
    expect_step(tab, "odds-tree")
    page.go_back()
    expect_step(tab, "stage-jumps")
    page.go_back()
    expect_step(tab, "stage-steps")
    page.get_by_role("navigation", name="Steps").get_by_role("link", name="Crown a king").click()
    tab.panel("stage-kings").press("task:king-steps")
    assert loaded == [], "every page that loads starts a kernel"

    page.get_by_role("link", name="Español").click()
    page.wait_for_url("**/es/checkers.ipynb#stage-kings")
    expect(tab.ready().page.get_by_role("heading", name="Corona una dama")).to_be_in_viewport()
    expect(page.locator("[data-task=king-steps]")).to_be_visible()
    page.get_by_role("link", name="Juegos de mesa").click()
    expect(page.locator("[data-game=checkers]")).to_contain_text(re.compile(r"[1-9] de \d+ retos"))
    assert page.locator("html").get_attribute("lang") == "es"
    page.locator(".tg-hero .tg-primary").click()
    page.wait_for_url("**/es/checkers.ipynb")
    expect_step(tab.ready(), "stage-kings")


def test_a_link_opens_its_step_and_a_reload_stays_where_one_has_gone(tab, server):
    tab.page.goto(f"{server.address}/voila/render/en/checkers.ipynb?task=king-steps")
    expect_step(tab.ready(), "stage-kings")
    expect(tab.page.locator("[data-task=king-steps]")).to_be_visible()
    tab.page.get_by_role("link", name="Play", exact=True).click()
    expect_step(tab, "play")
    tab.page.reload()
    expect_step(tab.ready(), "play")


def test_a_newcomer_has_the_rule_the_task_and_the_board_at_once(new_tab, server):
    """`test_fit.py` measures the other games' tasks, on smaller screens."""
    tab = new_tab(viewport=PHONE, locale="es-MX").open(server.address)
    tab.page.get_by_role("link", name=re.compile("primera jugada|primer movimiento")).click()
    tab.page.wait_for_url("**/es/checkers.ipynb")
    panel = tab.ready().page.locator(f'[data-anchor="stage-{stages("checkers")[0].id}"]')
    for screen in (PHONE, LAPTOP):
        tab.page.set_viewport_size(screen)
        for part in (".tg-rule", ".tg-prompt", ".tg-scene"):
            expect(panel.locator(part)).to_be_in_viewport(ratio=0.99)
        assert tab.page.evaluate("document.documentElement.scrollHeight") <= 2.5 * screen["height"]
    assert tab.page.evaluate("document.querySelectorAll('.tg-step').length") == len(lesson_steps("checkers"))


def test_each_card_prints_alone_on_one_page(tab, server):
    """The page is as narrow as A4 and as short as Letter, and the language is the longer one."""
    tab.page.add_init_script("window.print = () => {}")
    tab.open(server.address, "en/checkers#card").page.get_by_role("button", name="Print the rules card").click()
    tab.page.emulate_media(media="print")
    printed = tab.page.locator("body").inner_text()
    assert "Rules card" in printed
    assert "Do I have to capture?" in printed
    assert "Search" not in printed
    too_long = []
    for game in GAMES:
        for card in ("rules_card", "odds_card"):
            visitor = Device().open_part(game, card, "es")
            visitor.settle()
            tab.page.evaluate(PRINT_INSTEAD, write(visitor.panel.body(), "es"))
            if (pages := len(re.findall(rb"/Type /Page\b", tab.page.pdf(width="210mm", height="11in")))) != 1:
                too_long.append((game, card, pages))
    assert too_long == []


def test_on_a_phone_a_trial_is_seen_with_the_pile_that_it_joins(new_tab, server):
    tab = new_tab(viewport={"width": 390, "height": 720}).open(server.address, "es/rummy")
    odds = tab.panel(next(step.anchor for step in lesson_steps("rummy") if step.part == "odds"))
    odds.press("skip", "try:1")
    for part in (".tg-batches", "[data-watch] .tg-latest", ".tg-chart svg"):
        expect(odds.find(part)).to_be_in_viewport(ratio=0.95)


def hold_kernel_back(tab):
    """Keeps a page's messages from its kernel, until the function that this returns is called."""
    tab.page.add_init_script("""
      const send = WebSocket.prototype.send, held = [];
      WebSocket.prototype.send = function (data) { held.push([this, data]); };
      window.letGo = () => { WebSocket.prototype.send = send; for (const [socket, data] of held) socket.send(data); };
    """)
    return lambda: tab.page.evaluate("letGo()")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_newcomer_sees_the_first_board_at_once_and_early_taps_count(new_tab, server, learners, viewport):
    tab, stage = new_tab(viewport=viewport), stages("backgammon")[0]
    let_go = hold_kernel_back(tab)
    tab.page.goto(f"{server.address}/voila/render/es/backgammon.ipynb")
    early = tab.page.locator(".tg-first-look .tg-scene").bounding_box()
    for target in taps_for("backgammon", stage, stage.tasks[0], stage.tasks[0].solution):
        tab.page.locator(f'.tg-first-look [data-target="{target}"]').click()
    let_go()
    panel = tab.ready().panel(f"stage-{stage.id}")
    expect(panel.find("[data-verdict=solved]")).to_be_visible()
    expect(tab.page.locator(".tg-first-look")).to_have_count(0)

    learners.folder.erase()
    tab.page.reload()
    assert tab.page.locator(".tg-first-look").count() == 0, "someone who comes back may open elsewhere"
    let_go()
    assert tab.ready().panel(f"stage-{stage.id}").find(".tg-scene").bounding_box() == early, "nothing jumps"


def test_early_taps_are_dropped_if_the_lesson_opens_at_another_task(new_tab, server, learners):
    stage = stages("checkers")[0]
    new_tab().open(server.address, "en/checkers").solve_a_task("checkers").press(f"task:{stage.tasks[1].id}")
    let_go = hold_kernel_back(other_browser := new_tab())
    other_browser.page.goto(f"{server.address}/voila/render/en/checkers.ipynb")
    other_browser.page.locator(".tg-first-look [data-target=hint]").click()
    let_go()
    panel = other_browser.ready().panel(f"stage-{stage.id}")
    panel.answer("checkers", stage, stage.tasks[1], stage.tasks[1].solution)
    assert learners.current().attempts.stars("checkers", [stage.tasks[1].id]) == {stage.tasks[1].id: 3}
