"""One visitor in Chromium, beside stock Voilà showing one Button: the first click, every click, and charts.

python -m benchmarks.page
"""

import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.serving import LESSON, Meter, ours, stock, warm
from tablegames import GAMES
from tablegames.registry import stages
from tablegames_widgets import explorations
from tests.browser.driving import Tab, launch_chromium, taps_for

VISITS = 5
CLICKS = 60
SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 500_000}
"""4 Mbit/s."""
# From the event to the frame after the page has changed.
TIMED = """(element, kind) => new Promise((resolve) => {
  const root = element.closest(".tg")?.firstChild ?? element, started = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
  }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  if (kind === "change" && element.type === "checkbox") element.checked = !element.checked;
  else if (kind === "change" && element.type === "range")
    element.value = element.value === element.min ? element.max : element.min;
  else if (kind === "change") element.selectedIndex = (element.selectedIndex + 1) % element.length;
  element.dispatchEvent(new MouseEvent(kind, { bubbles: true }));
})"""


def new_tab(browser: Any) -> Tab:
    return Tab(browser.new_context(viewport={"width": 1280, "height": 900}))


def first_click(tab: Tab, address: str, selector: str) -> tuple[float, float]:
    """Seconds from the address until the control is drawn, and until a click on it has been answered."""
    started = time.perf_counter()
    tab.page.goto(address, wait_until="commit")
    tab.page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)
    drawn = time.perf_counter() - started
    live = f"{selector}:not(.tg-first-look *)"
    tab.page.wait_for_function("live => document.querySelector(live)?.checkVisibility()", arg=live, polling=10)
    tab.page.evaluate(f"live => ({TIMED})(document.querySelector(live), 'click')", live)
    return drawn, time.perf_counter() - started


def visits(browser: Any, address: str, selector: str, name: str, forget: Callable[[], None] = lambda: None) -> Tab:
    """Time some newcomers' visits, and leave the last one open."""
    results = []
    for visit in range(VISITS):
        forget()
        results.append(first_click(tab := new_tab(browser), address, selector))
        if visit < VISITS - 1:
            tab.page.close(run_before_unload=True)
            time.sleep(1)
    drawn, click = map(median, zip(*results, strict=True))
    print(f"{name}: drawn in {drawn:.2f} s, first click answered in {click:.2f} s (medians of {VISITS})", flush=True)
    return tab


def slowly(browser: Any, server: Any, page: str, selector: str, name: str) -> None:
    """Time two visits on a slow link with a slow processor, and count their bytes."""
    tab, meter = new_tab(browser), Meter(server.address)
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for visit in ("first", "second"):
        meter.sent = 0
        drawn, click = first_click(tab, f"{meter.address}/voila/render/{page}.ipynb", selector)
        print(f"{name}, slowly, {visit} visit: {drawn:.2f} and {click:.2f} s, {meter.sent / 1000:.0f} kB", flush=True)
        tab.page.goto("about:blank")
    tab.page.close()


def board_clicks(tab: Tab, game: str) -> list[float]:
    """Every tap of the lesson's solutions, in order, until there are enough."""
    times: list[float] = []
    for stage in stages(game):
        panel = tab.panel(f"stage-{stage.id}")
        for task in stage.tasks:
            panel.press(f"task:{task.id}")
            for tap in taps_for(game, stage, task, task.solution):
                # A piece part-way through its jumps is already in hand: tapping it again repaints nothing.
                if "=" in tap or panel.target(tap).get_attribute("data-cue") == "selected":
                    panel.press(tap)
                else:
                    times.append(panel.target(tap).evaluate(TIMED, "click"))
                    panel.idle()
            if len(times) >= CLICKS:
                return times
    return times


def charts(tab: Tab, game: str) -> tuple[float, float]:
    """The lesson's first chart of trials; and its first answer drawn again after a control has moved."""
    panel = tab.panel(f"odds-{next(each.id for each in explorations(game) if each.has_trials)}")
    panel.press("skip")
    first = panel.target("try:10").evaluate(TIMED, "click")
    panel.press("reveal")
    for closed in panel.find("details:has(.tg-fields):not([open]) > summary").all():
        closed.click()
    redraws = []
    for _ in range(5):
        redraws.append(panel.find(".tg-fields :is(select, input:not([type=text]))").first.evaluate(TIMED, "change"))
        panel.idle()
    return first, median(redraws)


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        with stock() as server:
            warm(server, "button")
            slowly(browser, server, "button", ".jupyter-button", "stock")
            tab = visits(browser, f"{server.address}/voila/render/button.ipynb", ".jupyter-button", "stock, one Button")
            times = [tab.page.locator(".jupyter-button").evaluate(TIMED, "click") for _ in range(CLICKS)]
            print(f"Button: click to repaint {quantiles(times, n=20)[-1]:.0f} ms at the 95th percentile", flush=True)
        with ours() as server:
            warm(server, LESSON)
            slowly(browser, server, LESSON, "[data-target=hint]", "ours")
            tab = visits(
                browser,
                f"{server.address}/voila/render/{LESSON}.ipynb",
                "[data-target=hint]",
                f"ours, {LESSON}",
                server.forget,
            )
            for game in GAMES:
                tab.open(server.address, f"en/{game}")
                clicks, (first, redraw) = quantiles(board_clicks(tab, game), n=20)[-1], charts(tab, game)
                print(
                    f"{game}: click to repaint {clicks:.0f} ms, first chart {first:.0f} ms, redraw {redraw:.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main()
