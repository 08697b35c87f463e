"""The one widget. Python draws it as HTML and SVG; the scripts in `browser/` patch that in and report clicks."""

import logging
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import anywidget
import ipywidgets
import traitlets

from tablegames.core.errors import BadInput
from tablegames.core.files import too_large
from tablegames.core.text import Catalog, Message, Words, language_code, render
from tablegames.learn.steps import Step
from tablegames_widgets.runtime.controls import Tone, note
from tablegames_widgets.runtime.delivery import Inbox
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el, write
from tablegames_widgets.runtime.part import ChosenFile, Part
from tablegames_widgets.runtime.steering import steer

_ = Catalog("tablegames_widgets.runtime")
log = logging.getLogger("tablegames")
TAPS = ("press", "lift", "drop")


def bundled(name: str) -> str:
    """A file that `npm run build` has made from those in `browser/`."""
    return (files("tablegames_widgets.runtime") / "bundled" / name).read_text(encoding="utf-8")


class Assets(ipywidgets.Layout):  # type: ignore[misc]
    """The scripts and styles, for all of a kernel's panels. It is a layout only because every front end knows those."""

    scripts = traitlets.Unicode().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)


@cache
def shared_widgets(*, panels_only: bool) -> dict[str, Assets]:
    """The widgets that a panel refers to, by trait. A page of panels alone reads neither, so one empty one will do."""
    if panels_only:
        return dict.fromkeys(("assets", "layout"), Assets())
    return {"assets": Assets(scripts=bundled("panel.js"), styles=bundled("styles.css"))}


class Panel(anywidget.AnyWidget, Part):
    """A subclass gives `body`, and lists its `parts`. Every message gets exactly one answer."""

    _esm = traitlets.Unicode(bundled("loader.js")).tag(sync=True)
    _anywidget_id = traitlets.Unicode("tablegames.Panel").tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    assets = traitlets.Instance(Assets).tag(sync=True, **ipywidgets.widget_serialization)
    answer = traitlets.Dict().tag(sync=True)
    """The reply to the latest message. It travels with the frame, if that has changed."""
    whole_page = False
    fields_act = True
    """False if a field only holds an answer. Leaving it then clears no notice, which would move the button in hand."""
    narrow = False
    notice: Node = None
    revision = 0
    """Goes up whenever a tap could mean something new. A tap is dropped if something other than its own view's taps
    has raised this since it was made."""
    _spoken: tuple[Words, ...] = ()

    def __init__(self, host: Host, place: Step | str, language: str, summary: str) -> None:
        """Call it last in a subclass's `__init__`: it draws the first frame. `place` is its step, or just an anchor."""
        self.host, self.summary = host, summary
        self.step = None if isinstance(place, str) else place
        self.anchor = place if isinstance(place, str) else place.anchor
        self._asleep = host.dashboard and self.step is not None
        self.language = language_code(language)
        self._serial = 0
        self._greeted = self._warned = False
        self._limits = host.pupil and host.pupil.limits
        self._inbox = Inbox(lambda order: self.send(order))
        if self.step:
            host.steps.setdefault(self.anchor, self.step)
        if host.greeted and not self._asleep:
            self._follow_host()
        super().__init__(frame=self._drawn(), **shared_widgets(panels_only=host.panels_only))
        self.on_msg(lambda _widget, message, buffers: self.receive(message, buffers))
        # In JupyterLab a step can join a page that is already on show.
        for panel in list(host.panels) if self.step and host.greeted else ():
            panel.refresh()
        host.panels.add(self)

    def add_traits(self, **traits: Any) -> None:
        """Add only those that are new. anywidget adds its own to each panel, and traitlets makes a class each time."""
        if new := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**new)

    def __repr__(self) -> str:
        return f"<{self.summary}, {self.language}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Where the widget cannot be shown, and for nbval, its picture and its contents stand for it."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if self.host.dashboard:
            return data, {"tablegames": {"step": self.step_data}}
        lines = [repr(self), *(render(each, self.language) for each in self.contents())]
        picture = self.picture()
        return {
            **data,
            "text/plain": "\n".join(lines),
            **({"image/svg+xml": str(picture)} if picture else {}),
        }, metadata

    @property
    def step_data(self) -> dict[str, str] | None:
        """What the dashboard's page needs to know of its step."""
        return {"anchor": self.step.anchor, "part": self.step.part} if self.step else None

    @property
    def following(self) -> Step | None:
        """The page's next step."""
        return next((step for before, step in pairwise(self.host.steps.values()) if before == self.step), None)

    def body(self) -> Node:
        raise NotImplementedError

    def contents(self) -> Sequence[Words]:
        """What it offers, a line at a time. It is the same for every learner."""
        raise NotImplementedError

    def picture(self) -> str | None:
        """An SVG file of how it starts, for every learner alike."""
        return None

    def parts(self) -> Sequence[Part]:
        """Those on show. The first that takes a message handles it."""
        return [self]

    def greeted(self) -> bool:
        """Called once, when the browser has said what it holds. True if there is something new to draw."""
        return False

    def catch_up(self) -> bool:
        """Take in what other panels and tabs have stored. True if that changes it, so that older taps are dropped."""
        return False

    def keep(self, *, tapped: bool) -> None:
        """Store what follows from a frame. `tapped` is false if it only follows what others did."""

    def place_in_page(self, step: str | None) -> str | None:
        """The step that is on show. The browser says which, unless the page has steps of its own."""
        return step

    def go_to(self, step: str) -> None:
        """The teacher has sent the class to a step of this page."""
        self._inbox.order({"go": f"#{step}"})

    def has_news(self) -> bool:
        """Whether another kernel has done something that cannot wait for the next tick. It is asked very often."""
        return False

    def take_news(self) -> None:
        if self.has_news():
            self.refresh()
            self._share(heard=False)

    def refresh(self) -> None:
        if not self._asleep and (self._follow_host() or self.whole_page):
            self.redraw()
            self.keep(tapped=False)

    def redraw(self) -> None:
        """A page that polls is mostly sent no frame."""
        frame = self._drawn()
        if frame["say"] or {**frame, "serial": 0} != {**self.frame, "serial": 0, "say": ""}:
            self.frame = frame

    def say(self, *words: Words | None) -> None:
        """Announce something to screen readers."""
        self._spoken += tuple(each for each in words if each is not None)

    def notify(self, tone: Tone, message: Message) -> None:
        """Show and announce a note, until the next thing that the learner does."""
        self.notice = note(tone, message, data_notice=tone)
        self.say(message)

    def refuse(self, kind: str, message: Message) -> None:
        """A message of some kind has met `BadInput`."""
        self.notify("bad", message)

    def download(self, name: str, contents: str | bytes) -> None:
        encoded = {"text": contents} if isinstance(contents, str) else {"base64": b64encode(contents).decode()}
        self._inbox.order({"download": name, **encoded})

    def preview(self, name: str, html: str) -> None:
        """Show a whole page over this one, to print or to save."""
        words = {"print": _("Print"), "save": _("Save to a file"), "close": _("Close")}
        self._inbox.order(
            {"preview": name, "text": html, "words": {key: each.render(self.language) for key, each in words.items()}}
        )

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
        if kind == "ping" and self.host.carry_on:
            self.host.carry_on.packed()
            self._share(heard=False)
        if kind == "ping" and self.host.pupil:
            self._inbox.order(steer(self, self.host.pupil, message.get("step")))
        if kind == "ping":
            self.take_news()
        if kind == "ping" or (kind == "tick" and self._missed_a_frame(message)):
            return False
        counted = True
        try:
            if kind in ("open", "stored"):
                self.host.site.origin = str(message.get("origin", self.host.site.origin))
                self.host.browser_languages = message.get("languages", self.host.browser_languages)
                self.host.hear(message["browser"], message.get("tab"))
            else:
                counted = self._act(message, buffers)
            self._share(heard=kind in ("open", "stored"))
        except Exception:
            # ipywidgets would swallow it and leave the page waiting.
            log.exception("%r failed on a %s message", self, kind)
            self.frame = {**self.frame, "serial": self._next_serial(), "revision": self.revision, "failed": True}
        return counted

    def _act(self, message: Mapping[str, Any], buffers: Sequence[bytes]) -> bool:
        self._asleep = False
        kind, overtaken = str(message.get("type")), self._follow_host()
        counted = message.get("revision") == self.revision if kind in TAPS else not (overtaken and kind == "tick")
        try:
            if counted:
                self._check_allowed(kind)
                self._dispatch(message, buffers)
        except BadInput as error:
            self.refuse(kind, error.message)
            self._follow_host()
        if self.host.learners.folder.store.problem and not self._warned and (warning := self.host.warning):
            self._warned = True
            self.notify("bad", warning)
        self.redraw()
        self.keep(tapped=counted and kind != "resize")
        return counted

    def _check_allowed(self, kind: str) -> None:
        """What was being typed when the screens were paused is still taken."""
        if (pupil := self.host.pupil) and kind in (*TAPS, "upload", "enter"):
            pupil.check_is_in()
            if kind != "enter":
                pupil.check_may_act(self.anchor if self.step else None)

    def _follow_host(self) -> bool:
        limits = self.host.pupil and self.host.pupil.limits
        changed, self._limits = limits != self._limits, limits
        if self.host.greeted and not self._greeted:
            self._greeted = True
            try:
                changed = self.greeted()
            except BadInput as error:
                changed = True
                self.refuse("open", error.message)
        changed |= self.catch_up()
        self.revision += changed
        return changed

    def _share(self, *, heard: bool) -> None:
        """Let the page's other panels and the browser know of what has been stored."""
        if self.host.has_stored() or heard:
            for panel in list(self.host.panels):
                if heard or panel is not self:
                    panel.refresh()
            self.host.has_stored()
        if changes := self.host.unsent():
            self._inbox.order(changes)

    def _dispatch(self, message: Mapping[str, Any], buffers: Sequence[bytes]) -> None:
        kind, target = message.get("type"), str(message.get("target", ""))
        self.narrow = bool(message.get("narrow", self.narrow))
        if kind in ("press", "drop", "upload") or (kind == "enter" and self.fields_act):
            self.notice = None
        if kind in ("press", "drop", "upload"):
            self.revision += 1
        parts = self.parts()
        match kind:
            case "press":
                any(part.press(target) for part in parts)
            case "lift":
                any(part.lift(target) for part in parts)
            case "drop":
                any(part.drop(target, str(message["onto"])) for part in parts)
            case "enter":
                any(part.enter(target, str(message["value"])) for part in parts)
            case "upload" if "limit" in message:
                raise BadInput(too_large(int(message["limit"])))
            case "upload":
                file = ChosenFile(buffers[0] if buffers else b"")
                file.name, file.is_first = str(message.get("name", "")), not message.get("index")
                any(part.upload(target, file) for part in parts)
            case "unstored" if not self.host.progress:
                raise BadInput(_("This browser would not store your progress, so it will be lost when you leave."))
            case "tick" if ticking := self._ticking():
                ticking.tick()

    def _ticking(self) -> Part | None:
        return next((part for part in self.parts() if part.next_tick() is not None), None)

    def _next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def _drawn(self) -> dict[str, Any]:
        html = "" if self._asleep else write(el("div", self.body(), class_="tg-body"), self.language)
        spoken, self._spoken = self._spoken, ()
        return {
            "html": html,
            "anchor": self.anchor,
            "language": self.language,
            "wholePage": self.whole_page,
            "steered": self.host.pupil is not None,
            "launch": self.host.site.launch,
            "narrow": self.narrow,
            "revision": self.revision,
            "serial": self._next_serial(),
            "say": " ".join(render(each, self.language) for each in spoken),
            "nextTick": ticking.next_tick() if html and (ticking := self._ticking()) else None,
            "words": {name: words.render(self.language) for name, words in BROWSER_WORDS.items()},
        }


# What the browser must be able to say without the kernel.
BROWSER_WORDS = {
    "lost": _("The lesson has lost its connection. Your progress and your game are kept."),
    "lostInLab": _("The kernel is not answering. Restart it and run all cells to resume: your progress is kept."),
    "failed": _("Something went wrong on our side. Your progress and your game are kept."),
    "resume": _("Resume"),
}
