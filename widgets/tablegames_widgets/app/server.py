"""The server of the lessons, and the port that it listens on."""

import hmac
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from jupyter_client.provisioning.factory import KernelProvisionerFactory
from tornado.web import RequestHandler

from tablegames.core.text import LANGUAGES
from tablegames_widgets.app.kernels import ForkingProvisioner, can_fork
from tablegames_widgets.app.lessons import lessons_folder
from tablegames_widgets.app.voila_adapter.application import PageServer
from tablegames_widgets.runtime.environment import offered_games

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 50
COOKIE_DAYS = 400


def free_port(host: str, wanted: int) -> int:
    """`wanted`, or the first free port after it; 0 asks the system for any. Raises `OSError` if there is none."""
    ports = range(wanted, min(wanted + PORTS_TRIED, 65536))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports[:-1]:
        with suppress(OSError), socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    with socket.create_server((host, ports[-1]), family=family):
        return ports[-1]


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
    def __init__(self, limit: int) -> None:
        lessons = {f"{language}/{game}.ipynb" for language in LANGUAGES for game in offered_games(os.environ)}
        super().__init__(lessons_folder(), {"index.ipynb", "class.ipynb", "teacher.ipynb", *lessons}, limit)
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
        """Serve until interrupted."""
        allow_more_open_files()
        if can_fork():
            KernelProvisionerFactory.instance().default_provisioner_name = "tablegames-fork"
            ForkingProvisioner.open_nursery()
        try:
            # On loopback, refuse other host names: a web page could point its own at this machine.
            self.serve(host, port, when_ready, any_host_name=host != LOOPBACK)
        finally:
            if ForkingProvisioner.nursery:
                ForkingProvisioner.nursery.close()
