"""Answers a request for a notebook's page."""

from collections.abc import Collection
from typing import Any

from voila.tornado.handler import TornadoVoilaHandler

from tablegames_widgets.app.notices import FULL, NOT_HERE, show_notice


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
