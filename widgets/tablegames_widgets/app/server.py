"""What the two servers of the lessons share: one's own, and a class's."""

import hmac
import os
import secrets
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from jupyter_client.provisioning.factory import KernelProvisionerFactory
from tornado.web import RequestHandler

from tablegames.core.games import COURSE
from tablegames.core.text import LANGUAGES
from tablegames.course.units import ALL_UNITS
from tablegames_widgets.app.kernels import ForkingProvisioner, can_fork
from tablegames_widgets.app.lessons import lessons_folder
from tablegames_widgets.app.own_notebooks import own_pages
from tablegames_widgets.app.ports import EVERY_ADDRESS, LOOPBACK
from tablegames_widgets.app.voila_adapter.application import PageServer
from tablegames_widgets.runtime.environment import offered_games

COOKIE_DAYS = 400


def allow_more_open_files() -> None:
    """Each visitor takes about twenty, and the usual allowance of 256 or 1024 would run out within a class."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else min(10_000, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def is_secret(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def keep_cookie(handler: RequestHandler, name: str, value: str, *, secure: bool = False) -> None:
    handler.set_cookie(name, value, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax", secure=secure)


class TicketHandler(RequestHandler):
    """Leads to a secret address, once."""

    def initialize(self, tickets: dict[str, str]) -> None:
        self.tickets = tickets

    def get(self, ticket: str) -> None:
        self.redirect(self.tickets.pop(ticket, "/"))


class LessonServer(PageServer):
    def __init__(self, limit: int, notebooks: Sequence[Path]) -> None:
        names = [*offered_games(os.environ), COURSE, *(unit.page for unit in ALL_UNITS)]
        lessons = {f"{language}/{name}.ipynb" for language in LANGUAGES for name in names}
        super().__init__(
            lessons_folder(), {"index.ipynb", "class.ipynb", "teacher.ipynb", *lessons}, own_pages(notebooks), limit
        )
        self.tickets: dict[str, str] = {}

    def entrances(self) -> list[Any]:
        return [(r"/open/(\w+)", TicketHandler, {"tickets": self.tickets})]

    def open_in_browser(self, address: str) -> None:
        """Open an address by a ticket that works once, since every user can read a browser's command line."""
        ticket = secrets.token_hex(16)
        self.tickets[ticket] = address
        # Some browsers block until they are closed.
        threading.Thread(target=webbrowser.open, args=(urljoin(address, f"/open/{ticket}"),), daemon=True).start()

    def run(self, host: str, port: int, when_ready: Callable[[], None]) -> None:
        """Serve until interrupted: on `host`, and always to this computer as well."""
        allow_more_open_files()
        if can_fork():
            KernelProvisionerFactory.instance().default_provisioner_name = "tablegames-fork"
            ForkingProvisioner.open_nursery()
        try:
            hosts = [host] if host in (LOOPBACK, EVERY_ADDRESS, "localhost") else [host, LOOPBACK]
            # On loopback, refuse other host names: a web page could point its own at this machine.
            self.serve(hosts, port, when_ready, any_host_name=host != LOOPBACK)
        finally:
            if ForkingProvisioner.nursery:
                ForkingProvisioner.nursery.close()
