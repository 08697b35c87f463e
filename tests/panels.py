"""Drives a panel through the messages that a browser would send, and only at things that are on its page."""

import re
from html import unescape

from tablegames.core.tasks import PickTask, PlayTask


class Visitor:
    def __init__(self, panel, storage=None, narrow=False):
        self.panel, self.narrow = panel, narrow
        self.storage = {} if storage is None else storage
        self.downloads = {}
        self.taps = []
        self.received = [panel.frame]
        panel.send = self._obey
        self.send(type="restore", entries=dict(self.storage))

    def _obey(self, message):
        self.received.append(message)
        for key, value in message.get("store", {}).items():
            self.storage.pop(key, None)
            self.storage.update({} if value is None else {key: value})
        if "forget" in message:
            for key in [key for key in self.storage if key.startswith(message["forget"])]:
                del self.storage[key]
        if "download" in message:
            self.downloads[message["download"]] = message["text"]

    def send(self, buffers=(), **message):
        self.panel.receive({"revision": self.panel.frame["revision"], "narrow": self.narrow, **message}, buffers)
        self.received.append(self.panel.frame)
        assert not self.panel.frame.get("failed"), "a handler raised: see the captured log"

    @property
    def html(self):
        return self.panel.frame["html"]

    @property
    def text(self):
        html = re.sub('<span class="tg-faces">(.*?)</span>', r"\1", self.html)
        return unescape(" ".join(filter(None, re.split("<[^>]*>", html))))

    def values(self, attribute):
        # Our markup escapes every quote and bracket in text, so these patterns can match only real attributes.
        return [unescape(value) for value in re.findall(f' {attribute}="([^"]*)"', self.html)]

    def targets(self):
        found = re.findall(' data-target="([^"]*)"( aria-disabled)?', self.html)
        return [unescape(target) for target, disabled in found if not disabled]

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

    def settle(self):
        """Let rivals move and long work finish."""
        while self.panel.frame["nextTick"] is not None:
            self.send(type="tick")

    def carry_on(self):
        """Settle, and step past the pauses and covers that wait for a click."""
        self.settle()
        while not self.values("data-verdict") and (asked := {"continue", "uncover"} & set(self.targets())):
            self.press(*asked)
            self.settle()

    def play(self, move):
        for tap in self.panel.board.taps(self.panel.look(), str(move)):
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
