"""The bar at the top of a page: the way home, the language and the theme."""

from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog
from tablegames_widgets.runtime.controls import button, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.runtime")
PRODUCT = _("Table games")
LANGUAGE_KEY = "tablegames-language"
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


def home_button(language: str, folder: str = "", *, named: bool = True) -> Element:
    name = el("span", PRODUCT, class_="tg-roomy" if named else "tg-unseen")
    return el("a", icon("home"), name, href=f"{folder}index.ipynb?lang={language}", class_="tg-button")


def own_notebooks(host: Host) -> Node:
    if not host.notebooks:
        return None
    links = [el("a", title, href=page, class_="tg-button tg-primary") for page, title in host.notebooks.items()]
    title = _("From your teacher") if host.pupil else _("Your own lessons")
    return el("section", el("h2", title), row(links), class_="tg-card tg-stack tg-keeping", data_key="own")


class PageBar(Part):
    """With no language given, a page takes the first of: `?lang=`, the one last chosen, the server's, the browser's."""

    def __init__(self, panel: Panel, language: str | None) -> None:
        self.panel, self._browser = panel, panel.host.browser
        asked = panel.host.link.fields.get("lang", "").lower()
        self._given = language or (asked if asked in LANGUAGES else None)
        self.first_language = self._given or panel.host.language or SOURCE_LANGUAGE

    def greeted(self) -> bool:
        if self._given:
            self.press_language(self.panel.language)
        return False

    def catch_up(self) -> bool:
        host = self.panel.host
        spoken = (tag.partition("-")[0].lower() for tag in host.browser_languages)
        wanted = (self._browser.get(LANGUAGE_KEY), self._given, host.language, *spoken)
        if (chosen := next((code for code in wanted if code in LANGUAGES), None)) in (None, self.panel.language):
            return False
        self.panel.language = str(chosen)
        return True

    def press_language(self, code: str) -> None:
        if code in LANGUAGES:
            self.panel.language = code
            self._browser.write({LANGUAGE_KEY: code})

    def draw(self, *links: Node) -> Element:
        language = self.panel.language
        others = [
            button(f"language:{code}", name, lang=code, data_key=f"language-{index}")
            for index, (code, name) in enumerate(item for item in LANGUAGES.items() if item[0] != language)
        ]
        gap = el("span", class_="tg-tally")
        return el("nav", home_button(language), links, gap, others, theme_button(), class_="tg-bar")
