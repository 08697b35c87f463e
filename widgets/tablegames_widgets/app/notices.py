"""The plain page for someone who cannot have the one that they asked for."""

from tornado.web import RequestHandler

from tablegames.core.text import LANGUAGES, Catalog, Message
from tablegames_widgets.runtime.markup import el, write

_ = Catalog("tablegames_widgets.app")
NOTICE_STYLE = "font:1.25rem/1.5 system-ui,sans-serif;max-width:32rem;margin:12vh auto;padding:1rem;background:#faf7f0"
FULL = _("The class is full for the moment. Please wait a little, and then reload this page.")
UNREADABLE = _("This notebook cannot be read any more. The window where the lessons were started says why.")
NOT_HERE = _("There is no such page here.")


def show_notice(handler: RequestHandler, status: int, message: Message, *, way_home: bool = False) -> None:
    """In every language, since nothing is known of the reader."""
    text = [el("p", message.render(code), lang=code) for code in LANGUAGES]
    home = el("a", " · ".join(_("Home").render(code) for code in LANGUAGES), href="/") if way_home else None
    head = el("head", el("title", message), el("meta", name="viewport", content="width=device-width, initial-scale=1"))
    page = el("html", head, el("body", el("main", text, home), style=NOTICE_STYLE), lang="en")
    handler.set_status(status)
    handler.set_header("Cache-Control", "no-store")
    handler.finish("<!DOCTYPE html>" + write(page, "en"))


class NoticeHandler(RequestHandler):
    def initialize(self, status: int, message: Message) -> None:
        self.notice = status, message

    def prepare(self) -> None:
        show_notice(self, *self.notice, way_home=self.notice[0] == 404)
