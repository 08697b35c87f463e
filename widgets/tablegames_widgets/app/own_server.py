"""The lessons for whoever runs the command. As in Jupyter, a token in the address is swapped for a cookie."""

import hashlib
import os
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_core.paths import secure_write
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from tablegames.core.text import Catalog
from tablegames_widgets.app.notices import NoticeHandler
from tablegames_widgets.app.server import LessonServer, is_secret, keep_cookie
from tablegames_widgets.app.voila_adapter.application import HOME
from tablegames_widgets.app.voila_adapter.page_handler import PageHandler

_ = Catalog("tablegames_widgets.app")
TOKEN_VARIABLE = "TABLEGAMES_TOKEN"
NO_TOKEN = _(
    "To open the lessons, use the whole address that is shown in the window where they were started. "
    "It has “?token=” in it."
)


def own_token(data_folder: Path) -> str:
    """The token kept in the data folder, made at the first start. If it cannot be kept, it lasts for this run."""
    path = data_folder / "token"
    if given := os.environ.get(TOKEN_VARIABLE):
        return given
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[0-9a-f]{48}", kept := path.read_text(encoding="ascii").strip()):
            return kept
    token = secrets.token_hex(24)
    # `secure_write` raises RuntimeError on a disk that cannot keep a file private.
    with suppress(OSError, RuntimeError):
        data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with secure_write(str(path)) as file:
            file.write(token)
    return token


def cookie_for(token: str) -> tuple[str, str]:
    """A name and a value. Cookies ignore the port, so servers with different tokens need different names."""
    digest = hashlib.sha256(token.encode()).hexdigest()
    return f"tg-owner-{digest[:8]}", digest[8:]


class Strangers(Matcher):
    """Matches every request that has neither the token nor its cookie."""

    def __init__(self, token: str) -> None:
        self.token = token
        self.cookie, self.proof = cookie_for(token)

    def has_cookie(self, request: HTTPServerRequest) -> bool:
        return self.cookie in request.cookies and is_secret(request.cookies[self.cookie].value, self.proof)

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        in_address = dict(parse_qsl(request.query)).get("token", "")
        in_header = request.headers.get("Authorization", "").removeprefix("token ")
        known = self.has_cookie(request) or is_secret(in_address, self.token) or is_secret(in_header, self.token)
        return None if known else {}


class HomeHandler(RequestHandler):
    def initialize(self, strangers: Strangers) -> None:
        self.strangers = strangers

    def get(self) -> None:
        keep_cookie(self, self.strangers.cookie, self.strangers.proof)
        self.redirect(f"{HOME}?{self.request.query}".removesuffix("?"))


class OwnPageHandler(PageHandler):
    def initialize(self, strangers: Strangers, **settings: Any) -> None:  # type: ignore[override]
        super().initialize(**settings)
        self.strangers = strangers

    async def get(self, path: str = "") -> None:
        request = self.request
        keep_cookie(self, self.strangers.cookie, self.strangers.proof)
        if "token" in request.query_arguments:
            # No kernel is told the token, so no link on a page can hold it.
            fields = parse_qsl(request.query, keep_blank_values=True)
            request.query = urlencode([field for field in fields if field[0] != "token"])
            request.uri = f"{request.path}?{request.query}".removesuffix("?")
            if self.strangers.has_cookie(request):
                self.redirect(request.uri)
                return
        await super().get(path)


class OwnServer(LessonServer):
    page_handler = OwnPageHandler

    def __init__(self, limit: int, token: str, notebooks: Sequence[Path] = ()) -> None:
        super().__init__(limit, notebooks)
        self.strangers = Strangers(token)
        self.page_settings.update(strangers=self.strangers)

    def entrances(self) -> list[Any]:
        return [
            *super().entrances(),
            Rule(self.strangers, NoticeHandler, {"status": 403, "message": NO_TOKEN}),
            ("/", HomeHandler, {"strangers": self.strangers}),
        ]
