"""Who a request to a class's server is from."""

import hmac

from tornado.httputil import HTTPServerRequest

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.code_guard import CodeGuard
from tablegames.classroom.stored_classes import StoredClasses
from tablegames_widgets.app.ports import LOOPBACK
from tablegames_widgets.app.server import is_secret
from tablegames_widgets.runtime.environment import TEACHER, data_folder

PUPIL_COOKIE = "tg-pupil-"
PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip")


def device_of(request: HTTPServerRequest) -> str:
    """Its address. Behind a proxy on this computer, that is the last one that the proxy names."""
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return forwarded if forwarded and request.remote_ip in (LOOPBACK, "::1") else str(request.remote_ip)


def is_over_https(request: HTTPServerRequest) -> bool:
    """Whether a proxy says so. Anyone can send the header, so only a proxy on this computer is believed."""
    return request.remote_ip in (LOOPBACK, "::1") and request.headers.get("X-Forwarded-Proto") == "https"


def is_private(request: HTTPServerRequest) -> bool:
    """Whether nobody on the network can read this request, or a later one with a cookie that it is given."""
    if any(header in request.headers for header in PROXY_HEADERS):
        return is_over_https(request)
    return request.remote_ip in (LOOPBACK, "::1") and request.host_name in (LOOPBACK, "[::1]", "localhost")


class Visitors:
    def __init__(self, class_file: ClassFile) -> None:
        self.class_file, self.guard = class_file, CodeGuard(class_file.places)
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
