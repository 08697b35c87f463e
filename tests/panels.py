"""Drives a panel through the messages that a browser would send, and only at things that are on its page."""

import re
from base64 import b64decode
from html import unescape
from pathlib import Path

from tablegames.core.seats import Seat, fitted
from tablegames.core.store import Folder, MemoryStore, apply
from tablegames.core.tasks import PickTask, PlayTask
from tablegames_widgets import Lesson, home
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link


class Device:
    """A browser and the server that it visits. Each page that it opens has a host of its own, as a kernel would."""

    def __init__(self, storage=None, *, lasting=True, store=None, folder=Path("no-data-folder"), **settings):
        self.storage = {} if storage is None else storage
        self.store = (store or MemoryStore()) if lasting else None
        self.settings = {"data_folder": folder, "progress": self.store and Folder(self.store), **settings}
        self.origin = "http://127.0.0.1:8866"
        self.tabs = []

    def host(self, query=""):
        return Host(link=Link.of(query), **self.settings)

    @property
    def learner(self):
        host = self.host()
        host.browser.hear(self.storage, whole=True)
        return host.learner

    def open(self, make, **keywords):
        return Visitor(self, make, **keywords)

    def home(self, language="en", **keywords):
        return self.open(lambda host: home(language, host=host), **keywords)

    def open_part(self, game, method, language="en", **keywords):
        return self.open(lambda host: getattr(Lesson(game, language, host=host), method)(), **keywords)

    def table(self, game, language="en", **keywords):
        return self.open(lambda host: Lesson(game, language, host=host).table(), **keywords)

    def stage(self, game, stage, language="en", **keywords):
        return self.open(lambda host: Lesson(game, language, host=host).stage(stage), **keywords)

    def exploration(self, game, exploration, language="en", **keywords):
        return self.open(lambda host: Lesson(game, language, host=host).exploration(exploration), **keywords)


class Visitor:
    """One tab."""

    def __init__(self, device, make, *, narrow=False, query="", session=None):
        self.device, self._make, self.narrow, self.query = device, make, narrow, query
        self.session = {} if session is None else session
        self.downloads = {}
        self.taps = []
        self.received = []
        device.tabs.append(self)
        self.reload()

    def reload(self):
        self.panel = self._make(self.device.host(self.query))
        self.received.append(self.panel.frame)
        self.panel.send = self._obey
        self._changed = {}
        self.send(type="open", origin=self.device.origin, browser=dict(self.device.storage), tab=dict(self.session))
        return self

    def duplicate(self):
        return Visitor(self.device, self._make, narrow=self.narrow, query=self.query, session=dict(self.session))

    def close(self):
        self.device.tabs.remove(self)
        self.panel.close()

    def _obey(self, order):
        self.received.append(order)
        apply(order.get("browser", {}), self.device.storage)
        apply(order.get("tab", {}), self.session)
        self._changed |= order.get("browser", {})
        if "download" in order:
            self.downloads[order["download"]] = order["text"] if "text" in order else b64decode(order["base64"])

    def send(self, buffers=(), **message):
        self.panel.receive({"revision": self.panel.frame["revision"], "narrow": self.narrow, **message}, buffers)
        self.received.append(self.panel.frame)
        assert not self.panel.frame.get("failed"), "a handler raised: see the captured log"
        changed, self._changed = self._changed, {}
        for other in self.device.tabs if changed else ():
            if other is not self:
                other.send(type="stored", browser=changed)

    # What is on the page

    @property
    def html(self):
        return self.panel.frame["html"]

    @property
    def text(self):
        html = re.sub('<span class="tg-faces">(.*?)</span>', r"\1", self.html.replace("<wbr>", ""))
        return unescape(" ".join(filter(None, re.split("<[^>]*>", html))))

    def values(self, attribute):
        # Our markup escapes every quote and bracket in text, so these patterns can match only real attributes.
        return [unescape(value) for value in re.findall(f' {attribute}="([^"]*)"', self.html)]

    def targets(self):
        found = re.findall(' data-target="([^"]*)"( aria-disabled)?', self.html)
        return [unescape(target) for target, disabled in found if not disabled]

    # What is behind it

    @property
    def area(self):
        """The board that is on show."""
        return next(part.area for part in reversed(self.panel.parts()) if hasattr(part, "area"))

    @property
    def screen(self):
        return self.area.screen

    @property
    def match(self):
        return self.screen.match

    @property
    def board(self):
        return self.area.board

    def seen(self):
        return self.area.seen()

    # What someone does

    def press(self, *targets):
        for target in targets:
            assert target in self.targets()
            self.taps.append(target)
            self.send(type="press", target=target)

    def enter(self, name, value):
        assert name in self.values("name")
        self.taps.append(f"{name}={value}")
        self.send(type="enter", target=name, value=str(value))

    def upload(self, data):
        self.send([data.encode() if isinstance(data, str) else data], type="upload", target="load")

    def begin(self, match, players=("person", "gentle")):
        """Sit down at a match. Seats past those named are like the last."""
        self.panel.begin(match, fitted([Seat(player) for player in players], match.game.players))
        self.send(type="resize")
        return self

    def settle(self):
        """Let rivals move and long work finish."""
        while self.panel.frame["nextTick"] is not None:
            self.send(type="tick")

    def carry_on(self):
        """Settle, and step past the pauses and covers that wait for a click."""
        self.settle()
        while asked := {"continue", "uncover"} & set(self.targets()):
            self.press(*asked)
            self.settle()
        return self

    def play(self, move):
        for tap in self.board.taps(self.seen(), str(move)):
            self.enter(*tap.split("=")) if "=" in tap else self.press(tap)

    def answer(self, steps):
        """Give an answer to a stage's task, stopping if it is refused or judged."""
        task = self.panel.task
        if isinstance(task, PlayTask):
            for move in steps:
                if not self.values("data-verdict") and not self.values("data-rule"):
                    self.play(move)
                    self.carry_on()
        elif isinstance(task, PickTask):
            self.press(*(f"pick:{name}" for name in steps), "check")
        else:
            self.press(f"answer:{steps[0]}")
