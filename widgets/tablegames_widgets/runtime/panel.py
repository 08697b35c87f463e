"""The one widget. Python draws it as HTML and SVG; the scripts in `browser/` patch that in and report clicks."""

import logging
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets

from tablegames.core.errors import BadInput
from tablegames.core.files import too_large
from tablegames.core.text import Catalog, Message, Words, language_code, render
from tablegames_widgets.runtime.controls import Tone, note
from tablegames_widgets.runtime.delivery import Inbox
from tablegames_widgets.runtime.markup import Node, el, write
from tablegames_widgets.runtime.witness import Witness

_ = Catalog("tablegames_widgets.runtime")
log = logging.getLogger("tablegames")
TAPS = ("press", "lift", "drop")


def bundled(name: str) -> str:
    """A file that `npm run build` has made from those in `browser/`."""
    return (files("tablegames_widgets.runtime") / "bundled" / name).read_text(encoding="utf-8")


class Assets(ipywidgets.Layout):  # type: ignore[misc]
    """The scripts and styles. Every panel needs a layout widget anyway, so one shared layout carries them for all."""

    scripts = traitlets.Unicode(bundled("panel.js")).tag(sync=True)
    styles = traitlets.Unicode(bundled("styles.css")).tag(sync=True)


@cache
def _assets() -> Assets:
    return Assets()


class Panel(anywidget.AnyWidget):
    """Subclasses give `body`, and override the handlers that they need. Every message gets exactly one answer."""

    _esm = bundled("loader.js")
    frame = traitlets.Dict().tag(sync=True)
    answer = traitlets.Dict().tag(sync=True)
    """The reply to the latest message. It travels with the frame, if that has changed."""
    watched = traitlets.List(traitlets.Unicode()).tag(sync=True)
    """Prefixes of the keys in the browser's storage that `restore` is given."""
    whole_page = False
    witness = Witness()
    linked = False
    """Whether the page's address asks for this panel, so that the page should scroll to it."""

    def __init__(self, anchor: str, language: str, summary: str, watched: Sequence[str] = ()) -> None:
        """Call it last in a subclass's `__init__`: it draws the first frame."""
        self.anchor = anchor
        self.language = language_code(language)
        self.summary = summary
        self.narrow = False
        self.revision = 0
        """Goes up whenever a tap could mean something new. A tap is dropped if something other than its own view's
        taps has raised this since it was made."""
        self.notice: Node = None
        self._serial = 0
        self._inbox = Inbox(lambda order: self.send(order))
        self._spoken: list[Words] = []
        super().__init__(watched=list(watched), frame=self._drawn(), layout=_assets())
        self.on_msg(lambda _widget, message, buffers: self.receive(message, buffers))

    def __repr__(self) -> str:
        return f"<{self.summary}, {self.language}>"

    def body(self) -> Node:
        raise NotImplementedError

    def press(self, target: str) -> None:
        """A tap, a click or Enter on a target."""

    def lift(self, target: str) -> None:
        """A drag has begun."""

    def drop(self, target: str, onto: str) -> None:
        """A drag has ended on another target."""

    def enter(self, name: str, value: str) -> None:
        """A field has changed."""

    def upload(self, name: str, data: bytes) -> None:
        """A file has been chosen."""

    def restore(self, entries: Mapping[str, str]) -> None:
        """The watched part of the browser's storage: given at first, and whenever someone else changes it."""

    def asks_storage(self) -> bool:
        """Whether `restore` must be called even when nothing is stored. Otherwise a new visitor is spared the trip."""
        return False

    def redraw(self) -> None:
        self.frame = self._drawn()

    def next_tick(self) -> int | None:
        """Milliseconds after which the browser should call `tick`. So pauses and long work need no thread."""
        return None

    def tick(self) -> None:
        pass

    def say(self, *words: Words | None) -> None:
        """Announce something to screen readers."""
        self._spoken += [each for each in words if each is not None]

    def notify(self, tone: Tone, message: Message) -> None:
        """Show and announce a note, until the next thing that the learner does."""
        self.notice = note(tone, message, data_notice=tone)
        self.say(message)

    def refuse(self, kind: str, message: Message) -> None:
        """A message of some kind has met `BadInput`."""
        self.notify("bad", message)

    def store(self, entries: Mapping[str, str | None]) -> None:
        self._inbox.order({"store": dict(entries)})

    def forget(self, prefix: str) -> None:
        self._inbox.order({"forget": prefix})

    def download(self, name: str, text: str) -> None:
        self._inbox.order({"download": name, "text": text})

    def receive(self, message: Mapping[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Take a message from a view. One with no id is simply handled, and gets no answer."""
        if "id" not in message:
            self._handle(message, buffers)
            return
        if self._missed_a_frame(message):
            self.send_state("frame")
        with self.hold_sync():
            self.answer = self._inbox.answer(message, lambda: self._handle(message, buffers))

    def _missed_a_frame(self, message: Mapping[str, Any]) -> bool:
        return "serial" in message and message["serial"] != self.frame["serial"]

    def _handle(self, message: Mapping[str, Any], buffers: Sequence[bytes]) -> bool:
        """False if there was nothing to do, or the message was overtaken. Of two views' ticks, one counts."""
        kind = message.get("type")
        if kind == "ping" or (kind == "tick" and self._missed_a_frame(message)):
            return False
        if kind in TAPS and message.get("revision") != self.revision:
            return False
        try:
            try:
                self._dispatch(message, buffers)
            except BadInput as error:
                self.refuse(str(kind), error.message)
            self._show_if_changed(self._drawn())
        except Exception:
            # ipywidgets would swallow it and leave the page waiting.
            log.exception("%r failed on a %s message", self, kind)
            self.frame = {**self.frame, "serial": self._next_serial(), "revision": self.revision, "failed": True}
        return True

    def _show_if_changed(self, frame: dict[str, Any]) -> None:
        """A page that polls is mostly sent no frame."""
        if frame["say"] or {**frame, "serial": 0} != {**self.frame, "serial": 0, "say": ""}:
            self.frame = frame

    def _dispatch(self, message: Mapping[str, Any], buffers: Sequence[bytes]) -> None:
        kind, target = message.get("type"), str(message.get("target", ""))
        self.narrow = bool(message.get("narrow", self.narrow))
        if kind in ("press", "drop", "enter", "upload"):
            self.notice = None
        if kind in ("press", "drop", "upload"):
            self.revision += 1
        match kind:
            case "press":
                self.press(target)
            case "lift":
                self.lift(target)
            case "drop":
                self.drop(target, str(message["onto"]))
            case "enter":
                self.enter(target, str(message["value"]))
            case "upload" if "limit" in message:
                raise BadInput(too_large(int(message["limit"])))
            case "upload":
                self.upload(target, bytes(buffers[0]) if buffers else b"")
            case "restore":
                self.restore(message["entries"])
            case "unstored":
                raise BadInput(_("This browser would not store your progress, so it will be lost when you leave."))
            case "tick" if self.next_tick() is not None:
                self.tick()

    def _next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def _drawn(self) -> dict[str, Any]:
        spoken, self._spoken = self._spoken, []
        return {
            "html": write(el("div", self.body(), class_="tg-body"), self.language),
            "anchor": self.anchor,
            "language": self.language,
            "wholePage": self.whole_page,
            "linked": self.linked,
            "asksStorage": self.asks_storage(),
            "narrow": self.narrow,
            "revision": self.revision,
            "serial": self._next_serial(),
            "say": " ".join(render(each, self.language) for each in spoken),
            "nextTick": self.next_tick(),
            "words": {name: words.render(self.language) for name, words in BROWSER_WORDS.items()},
        }


# What the browser must be able to say without the kernel.
BROWSER_WORDS = {
    "lost": _("The lesson has lost its connection. Your progress and your game are kept in this browser."),
    "lostInLab": _("The kernel is not answering. Restart it and run all cells to resume: your progress is kept."),
    "failed": _("Something went wrong on our side. Your progress and your game are kept in this browser."),
    "resume": _("Resume"),
}
