"""Everything that a panel knows of where it runs: the address, the store, the learner, and the class if any."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.pupil import Pupil
from tablegames.core.games import GAMES
from tablegames.core.store import Folder
from tablegames.core.text import Catalog, Message
from tablegames.learn import version_1
from tablegames.learn.learners import Learner, Learners
from tablegames.learn.progress_file import move_learners
from tablegames.learn.steps import Step
from tablegames_widgets.runtime import carry_on
from tablegames_widgets.runtime.browser_store import BrowserStore
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.site import Site

_ = Catalog("tablegames_widgets.runtime")
BROWSER_PREFIX = "tablegames-2/"
CHANGED_KEY = "tablegames-changed"
"""Written after a change to a store on the server, so that the browser wakes its other tabs."""
PUPIL_KEY = "tablegames-pupil"
"""Says who was the last to open a page of a class in this browser."""
Entries = Mapping[str, str | None]


class Follower(Protocol):
    def refresh(self) -> None: ...


@dataclass(kw_only=True, eq=False)
class Host:
    """One is shared by all the panels of a page."""

    data_folder: Path
    progress: Folder | None
    """Where the learners' records are on the server. None keeps them in the browser."""
    progress_problem: Message | None = None
    """Why they are in the browser, on a server that should keep them."""
    link: Link = field(default_factory=Link)
    site: Site = field(default_factory=Site)
    language: str | None = None
    """The one that the server was started in, if it was given one."""
    games: Sequence[str] = GAMES
    class_file: ClassFile | None = None
    pupil: Pupil | None = None
    is_teacher: bool = True
    """With no class server, whoever runs the lessons is their own teacher."""
    dashboard: bool = False
    """Whether the page shows one step at a time. Then a step is not drawn until it is looked at."""
    notebooks: Mapping[str, str] = field(default_factory=dict)
    """The titles of the owner's own notebooks, by page."""
    is_own_page: bool = False
    panels_only: bool = False
    """Whether the page shows nothing but our panels. It then brings their scripts and styles itself."""

    def __post_init__(self) -> None:
        self.browser, self.tab = BrowserStore(), BrowserStore()
        """The storage that a browser shares between its tabs, and this tab's own."""
        self.greeted = False
        """Whether a browser has said what it holds."""
        self.unread: dict[str, str] = {}
        """What it holds of ours that cannot be read."""
        self.news: Message | None = None
        """What became of a record that came in the page's address."""
        self.carry_on = carry_on.CarryOn(self.learners, self.browser) if self.site.binder else None
        self.panels: WeakSet[Follower] = WeakSet()
        self.steps: dict[str, Step] = {}
        """Those of the page, by anchor, in order."""
        self.browser_languages: Sequence[str] = ()
        self._writes = self.learners.folder.store.writes
        self._limits = self.pupil and self.pupil.limits

    @cached_property
    def learners(self) -> Learners:
        return Learners(self.progress or Folder(self.browser, BROWSER_PREFIX))

    @property
    def learner(self) -> Learner:
        return self.learners.current()

    @property
    def pupil_mark(self) -> str | None:
        return f"{self.pupil.class_file.tag}-{self.pupil.number}" if self.pupil else None

    @property
    def left_out(self) -> list[str]:
        return [game for game in GAMES if game not in self.games]

    @property
    def warning(self) -> Message | None:
        """Why progress is not being kept as it should be."""
        if cause := self.learners.folder.store.problem:
            return _("Your progress cannot be stored, so it will be lost when you leave. {cause}", cause=cause)
        if cause := self.progress_problem:
            where = _("Your progress is kept in this browser for now, because {folder} cannot hold it. {cause}")
            return where(folder=str(self.data_folder), cause=cause)
        return None

    def hear(self, browser: Entries, tab: Entries | None) -> None:
        """What has changed in the browser's storage; or, with the tab's own, all that it holds."""
        self.browser.hear(browser, whole=tab is not None)
        if tab is None:
            return
        self.tab.hear(tab, whole=True)
        seal_key = self.data_folder / "seal.key"
        self.unread = version_1.take_in(self.browser.entries, self.learners, seal_key)
        version_1.take_in(self.learner.unread.all(str), self.learners, seal_key)
        if self.progress and (stranded := Folder(self.browser, BROWSER_PREFIX)).texts():
            move_learners(Learners(stranded), self.learners)
        self.news = carry_on.take_in(self.link.fields.get(carry_on.FIELD, ""), self.learners, self.tab)
        if self.pupil and not self.greeted:
            self.browser.write({PUPIL_KEY: self.pupil_mark})
        self.greeted = True

    def is_tested_on(self, item: str) -> bool:
        """Whether a lesson must hold a task or a kind of exercise back, because it is in the pupil's test."""
        return self.pupil is not None and self.pupil.is_tested_on(item)

    def is_tested_in(self, game: str) -> bool:
        """Whether the pupil's test has a board of a game. No position of it may then be brought to the coach."""
        return self.pupil is not None and self.pupil.is_tested_in(game)

    def limits_changed(self) -> bool:
        """Whether the teacher has changed what the page may show, since this was last asked."""
        before, self._limits = self._limits, self.pupil and self.pupil.limits
        return self._limits != before

    def unsent(self) -> dict[str, Entries]:
        """What the browser has yet to be told to store."""
        changes = {"browser": self.browser.unsent(), "tab": self.tab.unsent()}
        return {area: entries for area, entries in changes.items() if entries}

    def has_stored(self) -> bool:
        """Whether the learners' records have been changed from this page since this was last asked."""
        before, self._writes = self._writes, self.learners.folder.store.writes
        if self._writes != before and self.progress:
            self.browser.write({CHANGED_KEY: secrets.token_hex(4)})
        return self._writes != before
