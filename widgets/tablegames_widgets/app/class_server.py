"""The lessons for a class: nothing is served without the join token, and each visitor is known by a cookie."""

import hmac
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.app.class_kernels import OwnedKernels
from tablegames_widgets.app.notices import NoticeHandler, show_notice
from tablegames_widgets.app.ports import LOOPBACK
from tablegames_widgets.app.server import LessonServer, is_secret, keep_cookie
from tablegames_widgets.app.voila_adapter.page_handler import PageHandler
from tablegames_widgets.runtime.environment import TEACHER, VISITOR_HEADER, data_folder

_ = Catalog("tablegames_widgets.app")
PAGES = "/voila/render/"
PUPIL_COOKIE = "tg-pupil-"
NOT_ADMITTED = _("This page is not open to you. To join the class, use the address that your teacher is showing.")
NOT_PRIVATE = _(
    "The teacher's page opens only on the computer that serves the class. "
    "There, use the private link that is shown in the window where the class was started."
)
PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip")


def is_over_https(request: HTTPServerRequest) -> bool:
    """Whether a proxy says so. Anyone can send the header, so only a proxy on this computer is believed."""
    return request.remote_ip in (LOOPBACK, "::1") and request.headers.get("X-Forwarded-Proto") == "https"


def is_private(request: HTTPServerRequest) -> bool:
    """Whether nobody on the network can read this request, or a later one with a cookie that it is given."""
    if any(header in request.headers for header in PROXY_HEADERS):
        return is_over_https(request)
    return request.remote_ip in (LOOPBACK, "::1") and request.host_name in (LOOPBACK, "[::1]", "localhost")


class Visitors:
    """Knows who a request is from."""

    def __init__(self, class_file: ClassFile) -> None:
        self.class_file = class_file
        # Cookies ignore the port, so two classes on one computer need different names.
        tag = hmac.new(class_file.teacher_token.encode(), b"cookie", "sha256").hexdigest()[:8]
        self.pupil_cookie, self.teacher_cookie = PUPIL_COOKIE + tag, f"tg-teacher-{tag}"

    def admit(self, request: HTTPServerRequest) -> str:
        """Add a pupil, with the progress that their browser made in an earlier class here, and give their key."""
        earlier = [morsel.value for name, morsel in request.cookies.items() if name.startswith(PUPIL_COOKIE)]
        return self.class_file.places.join(StoredClasses(data_folder()).progress_of(earlier))

    def visitor(self, request: HTTPServerRequest) -> str | None:
        """ "teacher", a pupil's number, or None for a stranger."""
        cookies = {name: morsel.value for name, morsel in request.cookies.items()}
        if is_private(request) and is_secret(cookies.get(self.teacher_cookie, ""), self.class_file.teacher_token):
            return TEACHER
        pupil = self.class_file.places.pupil_with(cookies.get(self.pupil_cookie, ""))
        return None if pupil is None else str(pupil)


class Barred(Matcher):
    """Matches every request from a stranger, and every request for somebody else's kernel."""

    def __init__(self, visitors: Visitors, kernels: OwnedKernels) -> None:
        self.visitors, self.kernels = visitors, kernels

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        visitor = self.visitors.visitor(request)
        kernel = re.match(r"/(?:api/kernels|voila/api/shutdown)/([^/]*)", request.path)
        return {} if visitor is None or (kernel and self.kernels.owners.get(kernel[1]) != visitor) else None


class EntranceHandler(RequestHandler):
    """Swaps a token in the address for a cookie. So the teacher's token never stands on the projector."""

    def initialize(self, visitors: Visitors) -> None:
        self.visitors = visitors

    def get(self, role: str | None, token: str) -> None:
        visitors, class_file = self.visitors, self.visitors.class_file
        someone_else = bool(self.get_argument("new", ""))
        if role and not is_private(self.request):
            show_notice(self, 403, NOT_PRIVATE)
        elif role and is_secret(token, class_file.teacher_token):
            self._admit(visitors.teacher_cookie, token, "teacher.ipynb")
        elif role or not is_secret(token.upper(), class_file.join_token):
            show_notice(self, 403, NOT_ADMITTED)
        elif visitors.visitor(self.request) and not someone_else:
            self.redirect(self._destination("class.ipynb"))
        else:
            try:
                key = class_file.places.join() if someone_else else visitors.admit(self.request)
                self._admit(visitors.pupil_cookie, key, "class.ipynb")
            except BadInput as error:
                show_notice(self, 503, error.message)

    def _admit(self, cookie: str, value: str, page: str) -> None:
        keep_cookie(self, cookie, value, secure=is_over_https(self.request))
        self.redirect(self._destination(page))

    def _destination(self, usual: str) -> str:
        wanted = self.get_argument("to", "")
        return PAGES + (wanted if re.fullmatch(r"(\w+/)?\w+\.ipynb(\?[!-~]*)?", wanted, re.ASCII) else usual)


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
