"""On Binder the next server may have another address, and so another browser storage. The record goes by link."""

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message
from tablegames.learn import carrying
from tablegames.learn.learners import Learners
from tablegames.learn.merging import merge
from tablegames_widgets.runtime.browser_store import BrowserStore

_ = Catalog("tablegames_widgets.runtime")
FIELD = "progress"
BROWSER_KEY = "tablegames-carry-on"
"""Where the browser finds the packed record for Resume, when there is no kernel left to ask."""
TAB_KEY = "tablegames-tab/carried"


def take_in(text: str, learners: Learners, tab: BrowserStore) -> Message | None:
    """Add the record in a link, unless this tab already has. Gives what to tell the learner."""
    if not text or tab.get(TAB_KEY) == text:
        return None
    try:
        arrivals = carrying.unpack(text)
        if arrivals.name:
            learners.become(arrivals.name)
    except BadInput as error:
        return error.message
    merge(arrivals, learners.current())
    tab.write({TAB_KEY: text})
    return _("Your progress has come with the link.")


class CarryOn:
    """The current learner's packed record. Packing replays every game, so it waits until someone asks."""

    def __init__(self, learners: Learners, browser: BrowserStore) -> None:
        self._learners, self._browser = learners, browser
        self._packed = carrying.Packed("", 0)
        self._packed_from: dict[str, str] | None = None

    def packed(self) -> carrying.Packed:
        if (texts := self._learners.folder.texts()) != self._packed_from:
            self._packed_from, self._packed = texts, carrying.pack(self._learners.current())
            if self._packed.text != self._browser.get(BROWSER_KEY):
                self._browser.write({BROWSER_KEY: self._packed.text})
        return self._packed
