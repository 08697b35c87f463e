"""The plain page for someone who cannot have the one that they asked for."""

from tornado.web import RequestHandler

from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog, Message
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.teaching.layout import document

_ = Catalog("tablegames_widgets.app")
STYLES = """
body { font: 1.25rem/1.5 system-ui,sans-serif; max-width: 32rem; margin: 8vh auto; padding: 1rem; background: #faf7f0; }
h1 { font-family: Georgia, serif; }
a { color: #0f665e; }
[role=alert] { padding: .6em .8em; border-radius: .6em; background: #fdece8; }
form, label { display: grid; gap: .5em; max-width: 14em; }
input, button { min-width: 0; padding: .5em; font: inherit; border: 1px solid #857f70; border-radius: .5em; }
input { font-family: ui-monospace, monospace; font-size: 1.3em; text-transform: uppercase; }
button { color: #fff; background: #0f665e; }
"""
FULL = _("The class is full for the moment. Please wait a little, and then reload this page.")
UNREADABLE = _("This notebook cannot be read any more. The window where the lessons were started says why.")
NOT_HERE = _("There is no such page here.")


def show_notice(handler: RequestHandler, status: int, message: Message, *, way_home: bool = False) -> None:
    """In every language, since nothing is known of the reader."""
    text = [el("p", message.render(code), lang=code) for code in LANGUAGES]
    home = el("a", " · ".join(_("Home").render(code) for code in LANGUAGES), href="/") if way_home else None
    show_page(handler, status, message, [text, home], SOURCE_LANGUAGE)


def show_page(handler: RequestHandler, status: int, title: Message, body: Node, language: str) -> None:
    handler.set_status(status)
    handler.set_header("Cache-Control", "no-store")
    handler.finish(document(title, body, language, STYLES))


class NoticeHandler(RequestHandler):
    def initialize(self, status: int, message: Message) -> None:
        self.notice = status, message

    def prepare(self) -> None:
        show_notice(self, *self.notice, way_home=self.notice[0] == 404)
