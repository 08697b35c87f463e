"""A page that is one panel, in whichever language is chosen: the home page, a pupil's and the teacher's."""

import os
from collections.abc import Mapping, Sequence

from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Element, el
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.runtime")
PRODUCT = _("Table games")
LANGUAGE_KEY = "tablegames-language"
LANGUAGE_VARIABLE = "TABLEGAMES_LANGUAGE"
ICONS = {
    "home": "M3 11 12 3l9 8M6 9v11h12V9",
    "contents": "M4 6h16M4 12h16M4 18h16",
    "theme": "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
}


def icon(name: str) -> Element:
    return el("svg", el("path", d=ICONS[name]), viewBox="0 0 24 24", class_="tg-icon", aria_hidden=True)


def theme_button() -> Element:
    label = _("Switch between light and dark")
    return el(
        "button", icon("theme"), type="button", class_="tg-button", data_page="theme", aria_label=label, title=label
    )


def home_button(language: str, folder: str = "") -> Element:
    name = el("span", PRODUCT, class_="tg-roomy")
    return el("a", icon("home"), name, href=f"{folder}index.ipynb?lang={language}", class_="tg-button")


class PagePanel(Panel):
    """With no language given, it takes the address's `?lang=`, or else the one last used, or else the server's."""

    whole_page = True

    def __init__(self, anchor: str, language: str | None, summary: str, watched: Sequence[str] = ()) -> None:
        asked = Link.of_page().fields.get("lang", "").lower()
        language = language or (asked if asked in LANGUAGES else None)
        self._language_given = language is not None
        language = language or os.environ.get(LANGUAGE_VARIABLE, SOURCE_LANGUAGE)
        super().__init__(anchor, language, summary, [*watched, LANGUAGE_KEY])

    def restore(self, entries: Mapping[str, str]) -> None:
        if self._language_given:
            self._language_given = False
            self.store({LANGUAGE_KEY: self.language})
        elif entries.get(LANGUAGE_KEY) in LANGUAGES:
            self.language = entries[LANGUAGE_KEY]

    def asks_storage(self) -> bool:
        return True

    def press(self, target: str) -> None:
        if (code := target.removeprefix("language:")) in LANGUAGES:
            self.language = code
            self.store({LANGUAGE_KEY: code})

    def bar(self, *links: Element) -> Element:
        others = [
            button(f"language:{code}", name, lang=code, data_key=f"language-{index}")
            for index, (code, name) in enumerate(item for item in LANGUAGES.items() if item[0] != self.language)
        ]
        gap = el("span", class_="tg-tally")
        return el("nav", home_button(self.language), links, gap, others, theme_button(), class_="tg-bar")
