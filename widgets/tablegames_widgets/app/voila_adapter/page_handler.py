"""Answers a request for a notebook's page."""

import logging
from collections.abc import Collection
from typing import Any

from voila.tornado.handler import TornadoVoilaHandler

from tablegames.core.errors import BadInput
from tablegames_widgets.app.kernels import STARTED_KERNEL
from tablegames_widgets.app.notices import FULL, NOT_HERE, UNREADABLE, show_notice

HEARTBEAT = "<script>window.voila_heartbeat()"
"""What Voilà sends every ten seconds while nothing comes, and for ever if the kernel has failed to start."""


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Renders only the notebooks that it is given, and only while there is room for another kernel."""

    arriving = 0
    """Visitors who have been let in, and whose kernel is not yet counted."""
    left = False
    """Whether the browser has stopped waiting for this page."""

    def initialize(self, pages: Collection[str], limit: int, **settings: Any) -> None:
        super().initialize(**settings)
        self.pages, self.limit = pages, limit

    def on_connection_close(self) -> None:
        self.left = True
        super().on_connection_close()

    def is_full(self) -> bool:
        return len(self.kernel_manager) + PageHandler.arriving >= self.limit

    async def get(self, path: str = "") -> None:
        if path not in self.pages:
            return show_notice(self, 404, NOT_HERE, way_home=True)
        return await self.send_page(path)

    async def send_page(self, path: str) -> None:
        if self.is_full():
            return show_notice(self, 503, FULL)
        page = self.get_generator(path)
        PageHandler.arriving += 1
        try:
            self.write(await anext(page))
        except (BadInput, OSError) as error:
            logging.getLogger("tablegames").error("%s", error)
            return show_notice(self, 500, UNREADABLE, way_home=True)
        finally:
            PageHandler.arriving -= 1
        async for html in page:
            if self.left and html.startswith(HEARTBEAT):
                break
            self.write(html)
            # One flush for each snippet would be hundreds. The template marks where one is worth it.
            if "<!--flush-->" in html:
                self.flush()
        if self.left:  # perhaps before it knew its kernel, which it then cannot release
            await self.kernel_manager.release(STARTED_KERNEL.get())
        return None
