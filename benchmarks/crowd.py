"""A class arrives at once: how long until the last pupil has the page and a click answered, and each one's memory.

python -m benchmarks.crowd [crowd|churn]

Thirty browsers would use up the machine, so each visitor speaks the browser's protocol: it fetches the page, opens the
kernel's socket, asks for every widget's state, and clicks.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Any

import psutil

from benchmarks.serving import LESSON, megabytes, ours, stock, warm
from tablegames_widgets.app.own_server import cookie_for
from tests.browser.driving import TOKEN
from tests.browser.wire import WirePage

VISITORS = 30
RUNS = 5
JUPYTERS_TIMERS = 62  # seconds for which Jupyter still holds a closed connection
everyone = ThreadPoolExecutor(VISITORS).map


def arrive(server: Any) -> WirePage:
    page = WirePage(server.address, f"{LESSON}.ipynb", "=".join(cookie_for(TOKEN)))
    page.tell(page.panels[2], type="press", target="hint")
    return page


def draw_a_chart(page: WirePage) -> None:
    panel = next(panel for panel, frame in page.frames.items() if frame["anchor"].startswith("odds-"))
    for target in ("skip", "try:10"):
        page.tell(panel, type="press", target=target)
    assert "<figure" in page.frames[panel]["html"]


def crowd() -> None:
    for name, start, runs in (("ours", ours, RUNS), ("stock", stock, 1)):
        with start() as server:
            warm(server, LESSON)
            idle, fetched, clicked = megabytes(server), [], []
            for run in range(runs):
                started = time.perf_counter()
                pages = list(everyone(arrive, [server] * VISITORS))
                clicked.append(time.perf_counter() - started)
                fetched.append(max(page.fetched_at for page in pages) - started)
                if run == 0:
                    list(everyone(draw_a_chart, pages))
                    each = (megabytes(server) - idle) / VISITORS
                    print(f"{name}: {each:.0f} MB for each visitor after a chart, on top of {idle:.0f} MB", flush=True)
                list(everyone(WirePage.leave, pages))
        for what, times in (("the page", fetched), ("a click answered", clicked)):
            spread = f"{min(times):.1f} to {max(times):.1f} in {runs}"
            print(f"{name}: the last of {VISITORS} has {what} after {median(times):.1f} s ({spread})", flush=True)


def churn() -> None:
    with ours() as server:
        for done in range(10, 201, 10):
            list(everyone(lambda _visit: arrive(server).leave(), range(10)))
            if done % 50 == 0:
                time.sleep(JUPYTERS_TIMERS)
                process = psutil.Process(server.process.pid)
                memory = f"{process.memory_info().rss / 1e6:.0f} MB, {process.num_fds()} open files"
                print(f"after {done} visits: server {memory}, {len(server.kernels())} kernels", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["crowd", "churn"]:
        {"crowd": crowd, "churn": churn}[part]()
