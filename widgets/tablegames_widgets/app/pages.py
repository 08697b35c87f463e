"""The handlers that answer for pages: a lesson, and the plain notice for someone who cannot have one."""

from collections.abc import Collection
from typing import Any

from tornado.web import RequestHandler
from voila.tornado.handler import TornadoVoilaHandler

from tablegames.core.text import LANGUAGES, Catalog, Message
from tablegames_widgets.runtime.markup import el, write

_ = Catalog("tablegames_widgets.app")
NOTICE_STYLE = "font:1.25rem/1.5 system-ui,sans-serif;max-width:32rem;margin:12vh auto;padding:1rem;background:#faf7f0"
FULL = _("The class is full for the moment. Please wait a little, and then reload this page.")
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


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Renders only our own notebooks, and only while there is room for another kernel."""

    arriving = 0
    """Visitors who have been let in, and whose kernel is not yet counted."""

    def initialize(self, pages: Collection[str], limit: int, **settings: Any) -> None:
        super().initialize(**settings)
        self.pages, self.limit = pages, limit

    async def get(self, path: str = "") -> None:
        if path not in self.pages:
            return show_notice(self, 404, NOT_HERE, way_home=True)
        if len(self.kernel_manager) + PageHandler.arriving >= self.limit:
            return show_notice(self, 503, FULL)
        page = self.get_generator(path)
        PageHandler.arriving += 1
        try:
            self.write(await anext(page))
        finally:
            PageHandler.arriving -= 1
        async for html in page:
            self.write(html)
            # One flush for each snippet would be hundreds. The template marks where one is worth it.
            if "<!--flush-->" in html:
                self.flush()
        return None
