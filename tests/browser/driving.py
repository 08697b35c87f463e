"""Starts our servers on loopback, and clicks through their pages in Chromium."""

import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Error, expect

from tablegames.registry import stages
from tablegames_widgets.app.own_server import TOKEN_VARIABLE, cookie_for
from tests.panels import Device

TIMEOUT_MS = 60_000
# Every server is given this token, and every tab starts with its cookie. `test_access.py` does without both.
TOKEN = secrets.token_hex(24)
COMMAND = [sys.executable, "-m", "tablegames_widgets"]
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1|([\w.-]+\.)?localhost)")
CHROMIUM_FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *localhost"]
NEXT_KEY = """goal => {
  const at = document.activeElement;
  if (at === goal) return "Enter";
  const ahead = at.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!goal.closest("svg")?.contains(at)) return ahead ? "Tab" : "Shift+Tab";
  const [a, b] = [at, goal].map((each) => each.getBBox());
  const dx = b.x + b.width / 2 - a.x - a.width / 2, dy = b.y + b.height / 2 - a.y - a.height / 2;
  // If the direct way goes round in circles, try the other axis now and then.
  goal.turns = (goal.turns ?? 0) + 1;
  const across = (Math.abs(dx) > Math.abs(dy)) !== (goal.turns > 20 && goal.turns * 7 % 11 < 4);
  return across ? (dx > 0 ? "ArrowRight" : "ArrowLeft") : dy > 0 ? "ArrowDown" : "ArrowUp";
}"""
IDLE = """async (root, patience) => {
  for (const end = Date.now() + patience; root.dataset.busy || "ticking" in root.dataset; ) {
    if (Date.now() > end) throw new Error("the panel is still busy");
    await new Promise((go) => setTimeout(go, 10));
  }
}"""
# The middle of a target, if that is in view, at rest, enabled and not covered.
CLEAR_POINT = """(root, name) => {
  const target = [...root.querySelectorAll(`[data-target="${name}"]`)].at(-1);
  if (!target || target.matches("[aria-disabled]") || root.getAnimations({ subtree: true }).length) return null;
  const box = target.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  return target.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
READY = """document.readyState == 'complete' && document.querySelector('.tg-output') &&
  (document.body.dataset.step || !document.querySelector('.tg-step')) &&
  [...document.querySelectorAll('.tg-output:not([hidden] *)')].every(
    (cell) => cell.querySelector('[data-ready]') || (cell.dataset.drawn && !cell.querySelector('.tg')))"""
GO_TO_STEP = """async (anchor) => {
  if (anchor === "bar" || [anchor, undefined].includes(document.body.dataset.step)) return;
  location.hash = anchor;
  await new Promise((go) => addEventListener("hashchange", go, { once: true }));
}"""
expect.set_options(timeout=TIMEOUT_MS)


def launch_chromium(playwright):
    """The system's Chromium or Chrome, else Playwright's own, installed if need be. None if there is none to be had."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("TABLEGAMES_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    for attempt in [{"executable_path": found}] * bool(found) + [{"channel": "chrome"}, {"channel": "msedge"}, {}]:
        try:
            return playwright.chromium.launch(**attempt, args=CHROMIUM_FLAGS)
        except Error:
            continue
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode:
        return None
    return playwright.chromium.launch(args=CHROMIUM_FLAGS)


class Server:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def printed(self, pattern):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not (found := re.search(pattern, self.output)):
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.05)
        return found[0]

    @property
    def address(self):
        return self.printed(r"http://(127\.0\.0\.1|localhost):\d+(?=/)")

    def kernels(self):
        """The server's live descendants that are kernels: they alone run threads."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                found += [child] * (child.status() != psutil.STATUS_ZOMBIE and child.num_threads() > 3)
        return found

    def stop(self, number=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(number)
            self.process.wait(60)


@contextmanager
def running(command=(*COMMAND, "--no-browser", "--port", "0"), **keywords):
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "server.log")).open("w") as output:
        # JupyterLab would reopen the notebooks of its last run.
        keywords["env"] = {
            TOKEN_VARIABLE: TOKEN,
            "JUPYTERLAB_WORKSPACES_DIR": folder,
            **keywords.get("env", os.environ),
        }
        # A shell's background job ignores Ctrl-C, and so would the server. A handler is not inherited.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, **{"cwd": folder, **keywords})
        server = Server(process, log)
        try:
            yield server
        finally:
            server.stop()


class Tab:
    """A page that records every console error, and refuses and records every request that would leave loopback."""

    def __init__(self, context, pace=0):
        self.page, self.errors = context.new_page(), []
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.on(
            "console", lambda line: line.type == "error" and self.errors.append(f"{line.text} {line.location}")
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_if_outside)
        # A route turns the browser's cache off, so Chromium refuses by its flags instead.
        if context.browser.browser_type.name != "chromium":
            self.page.route(OUTSIDE, lambda route: route.abort())
        name, value = cookie_for(TOKEN)
        context.add_cookies([{"name": name, "value": value, "url": "http://127.0.0.1"}])
        self.page.add_init_script(
            f"addEventListener('DOMContentLoaded', () => document.body.style.setProperty('--tg-pace', '{pace}'))"
        )

    def _note_if_outside(self, request):
        if OUTSIDE.match(request.url):
            self.errors.append(f"asked the outside for {request.url}")

    def open(self, address, page="index"):
        name, _, anchor = page.partition("#")
        self.page.goto(f"{address}/voila/render/{name}.ipynb" + (f"#{anchor}" if anchor else ""))
        return self.ready()

    def ready(self):
        self.page.wait_for_function(READY, polling=100)
        return self

    def panel(self, anchor):
        """In a lesson, this goes to its step."""
        self.page.evaluate(GO_TO_STEP, anchor)
        root = self.page.locator(f'.tg[data-anchor="{anchor}"]')
        if self.page.locator(".tg-step").count():
            self.ready()
        return PanelOnPage(root)

    def forgive_lost_server(self):
        """A page rightly complains while its server is away."""
        self.errors[:] = [
            each for each in self.errors if not re.search(r"WebSocket|ERR_CONNECTION|40[34]|[kK]ernel", each)
        ]

    def assert_clean(self):
        assert self.errors == [], self.errors
        assert self.page.is_closed() or not self.page.locator("[data-alarm=failed], body[data-failed]").count()

    def solve_a_task(self, game):
        """The lesson's first, which a new learner finds open."""
        stage = stages(game)[0]
        panel = self.panel(f"stage-{stage.id}")
        panel.answer(game, stage, stage.tasks[0], stage.tasks[0].solution)
        expect(panel.find("[data-verdict=solved]")).to_be_visible()
        return panel

    def finish_stage(self, game, index=0):
        stage = stages(game)[index]
        panel = self.panel(f"stage-{stage.id}")
        for task in stage.tasks:
            panel.press(f"task:{task.id}")
            panel.answer(game, stage, task, task.solution)
            expect(panel.find("[data-verdict=solved]")).to_be_visible()
        return panel


class PanelOnPage:
    def __init__(self, root):
        self.root = root

    def find(self, selector):
        return self.root.locator(selector)

    def target(self, name):
        return self.find(f'[data-target="{name}"]').last

    def idle(self):
        """Wait until the kernel has answered, and neither a rival nor long work is under way."""
        self.root.evaluate(IDLE, TIMEOUT_MS)

    def press(self, *taps):
        # Playwright's own click searches the whole page and waits for frames, which costs more than the move does.
        root = self.root.element_handle()
        for tap in taps:
            if "=" in tap:
                name, value = tap.split("=")
                field = self.find(f'[name="{name}"]')
                field.fill(value)
                field.blur()
            elif point := root.evaluate(CLEAR_POINT, tap):
                self.root.page.mouse.click(*point)
            else:
                self.target(tap).click()
            root.evaluate(IDLE, TIMEOUT_MS)

    def load(self, save):
        """Load a saved game that has seats, in place of any that is in play."""
        file = {"name": "game.json", "mimeType": "text/plain", "buffer": save.encode()}
        self.find("input[name=load]").set_input_files(file)
        expect(self.find("[data-notice=good], [data-target=replace]")).to_be_visible()
        if self.target("replace").count():
            self.press("replace")
        self.idle()

    def press_by_keyboard(self, tap):
        """Reach a target with Tab and the arrow keys alone, and press Enter on it."""
        keyboard, goal = self.root.page.keyboard, self.target(tap).element_handle()
        for _ in range(200):
            key = goal.evaluate(NEXT_KEY)
            keyboard.press(key)
            if key == "Enter":
                self.idle()
                assert self.root.evaluate("root => root.contains(document.activeElement)"), "the focus is kept"
                return
        raise AssertionError(f"the keyboard cannot reach {tap}")

    def answer(self, game, stage, task, steps):
        """Answer a task. A twin of the panel, with no browser, works out the taps."""
        self.press(*taps_for(game, stage, task, steps))


def taps_for(game, stage, task, steps):
    twin = Device().stage(game, stage.id)
    twin.press(f"task:{task.id}")
    twin.answer(steps)
    return twin.taps[1:]
