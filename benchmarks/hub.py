"""What one more learner costs a JupyterHub. Linux only: `python -m benchmarks.hub [GAME ...]`.

Learners log in one after another, each in a new browser profile, open a lesson, draw a chart and stay.
CPU is the growth of user and system time in the hub and all that it started, ended kernels included, from the login
page until the lesson is ready. Memory is that of the learner's server and kernel once all have drawn their chart.
PSS divides shared libraries among those who are there; RSS is what a learner alone on a machine would take.
"""

import sys
import tempfile
from pathlib import Path
from statistics import mean

from playwright.sync_api import expect, sync_playwright

from tablegames.core.games import GAMES
from tablegames.registry import explorations
from tests.browser.driving import Tab, launch_chromium
from tests.browser.test_hub import eventually, running_hub


def cpu_seconds(hub):
    return sum(sum(process.cpu_times()[:4]) for process in hub.processes())


def mebibytes(processes, kind):
    return sum(getattr(process.memory_full_info(), kind) for process in processes) / 2**20


def visit(hub, tab, game):
    """A learner named after the game. Returns the CPU seconds until the lesson is ready, and those of the chart."""
    start = cpu_seconds(hub)
    user = game.replace("_", "")  # it is part of a host name
    hub.log_in(tab, user)
    hub.open_lesson(tab, user, game)
    assert eventually(lambda: len(hub.server_of(user).children()) == 1), "the home page's kernel has gone"
    ready = cpu_seconds(hub)
    odds = tab.panel(f"odds-{next(each.id for each in explorations(game) if each.has_trials)}")
    odds.press("skip", "try:10", "reveal")
    expect(odds.find(".tg-chart svg").first).to_be_visible()
    return ready - start, cpu_seconds(hub) - ready


def main(games):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, running_hub(Path(folder)) as hub:
        browser = launch_chromium(playwright)
        costs = {game: visit(hub, Tab(browser.new_context(reduced_motion="reduce")), game) for game in games}
        rows, shared = {}, set(hub.processes())
        for game, cpu in costs.items():
            own = [server := hub.server_of(game.replace("_", "")), *server.children(recursive=True)]
            rows[game] = [*cpu, mebibytes(own, "pss"), mebibytes(own[1:], "pss"), mebibytes(own, "rss")]
            shared -= set(own)
        columns = list(zip(*rows.values(), strict=True))
        rows |= {"mean": map(mean, columns), "most": map(max, columns)}
        titles = ["start CPU s", "chart CPU s", "PSS MiB", "kernel's PSS", "RSS MiB"]
        print(" " * 14 + "".join(f"{title:>14}" for title in titles))
        for name, row in rows.items():
            print(f"{name:14}" + "".join(f"{figure:14.1f}" for figure in row))
        print(f"hub, proxy and culler: {mebibytes(shared, 'pss'):.0f} MiB PSS")
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
