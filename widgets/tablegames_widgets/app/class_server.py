"""The lessons for a class: nothing is served without the join token, and each visitor is known by a cookie."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule

from tablegames.classroom.class_file import ClassFile
from tablegames_widgets.app.class_kernels import OwnedKernels
from tablegames_widgets.app.entrance import NOT_ADMITTED, EntranceHandler
from tablegames_widgets.app.notices import NoticeHandler, show_notice
from tablegames_widgets.app.server import LessonServer
from tablegames_widgets.app.visitors import Visitors
from tablegames_widgets.app.voila_adapter.page_handler import PageHandler
from tablegames_widgets.runtime.environment import TEACHER, VISITOR_HEADER


class Barred(Matcher):
    """Matches every request from a stranger, and every request for somebody else's kernel."""

    def __init__(self, visitors: Visitors, kernels: OwnedKernels) -> None:
        self.visitors, self.kernels = visitors, kernels

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        visitor = self.visitors.visitor(request)
        kernel = re.match(r"/(?:api/kernels|voila/api/shutdown)/([^/]*)", request.path)
        return {} if visitor is None or (kernel and self.kernels.owners.get(kernel[1]) != visitor) else None


class ClassPageHandler(PageHandler):
    def initialize(self, visitors: Visitors, **settings: Any) -> None:  # type: ignore[override]
        super().initialize(**settings)
        self.visitors = visitors

    def is_full(self) -> bool:
        return self.request.headers[VISITOR_HEADER] != TEACHER and super().is_full()

    async def send_page(self, path: str) -> None:
        visitor = self.visitors.visitor(self.request) or ""
        if path == "teacher.ipynb" and visitor != TEACHER:
            return show_notice(self, 403, NOT_ADMITTED)
        # Voilà hands this header to the kernel. Whatever the browser sent under that name is replaced.
        self.request.headers[VISITOR_HEADER] = visitor
        async with self.kernel_manager.turns[visitor]:
            if not self.left:
                await self.kernel_manager.make_room(visitor, full=self.is_full())
                await super().send_page(path)
        return None


class ClassServer(LessonServer):
    page_handler = ClassPageHandler

    def __init__(self, limit: int, class_file: ClassFile, notebooks: Sequence[Path] = ()) -> None:
        super().__init__(limit, notebooks)
        self.visitors = Visitors(class_file)
        self.config.VoilaConfiguration.http_header_envs = [VISITOR_HEADER]
        self.config.VoilaConfiguration.multi_kernel_manager_class = OwnedKernels
        self.page_settings.update(visitors=self.visitors)

    def entrances(self) -> list[Any]:
        return [
            *super().entrances(),
            (r"/(?:(teacher)/)?([\w-]+)/?", EntranceHandler, {"visitors": self.visitors}),
            Rule(Barred(self.visitors, self.kernel_manager), NoticeHandler, {"status": 403, "message": NOT_ADMITTED}),
        ]
