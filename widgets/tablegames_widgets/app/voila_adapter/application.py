"""Voilà's application, with our template and only the routes that our pages need."""

import gc
import logging
import os
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import GZipContentEncoding, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from tablegames_widgets.app import windows_loop
from tablegames_widgets.app.kernels import LessonKernels, OwnKernelOnly, PromptConnection
from tablegames_widgets.app.notices import NOT_HERE, NoticeHandler
from tablegames_widgets.app.voila_adapter import exporter
from tablegames_widgets.app.voila_adapter.kernel_client import PageClient
from tablegames_widgets.app.voila_adapter.own_contents import OwnContents
from tablegames_widgets.app.voila_adapter.page_handler import PageHandler
from tablegames_widgets.app.voila_adapter.panel_pages import choose_kernel

HOME = "/voila/render/index.ipynb"
# A socket file's whole path must fit in about 100 bytes, and Voilà adds about 70.
LONGEST_SOCKET_FOLDER = 25
# Voilà's other routes list folders, serve files and log in. The lessons need none of that.
ROUTES_KEPT = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")


def configuration() -> Config:
    config = Config()
    config.VoilaConfiguration.template = "tablegames"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.file_allowlist = []
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernelOnly
    config.VoilaConfiguration.multi_kernel_manager_class = LessonKernels
    config.VoilaConfiguration.prelaunch_hook = choose_kernel
    # The template shows an error's name and text, and never its traceback.
    config.VoilaConfiguration.show_tracebacks = True
    # In a rush the server may take longer than the usual 4 s to read a kernel's outputs, and would then drop them.
    config.VoilaExecutor.iopub_timeout = 300
    config.Voila.kernel_websocket_connection_class = PromptConnection
    # For tabs that vanish without saying so. A connected page is never culled.
    config.MappingKernelManager.cull_idle_timeout = 120
    config.MappingKernelManager.cull_interval = 30
    # A restarted kernel would have no lesson in it. The page offers to resume instead.
    config.KernelManager.autorestart = False
    config.KernelManager.client_factory = PageClient
    if os.name == "posix":
        # Kernels that start together race for TCP ports; socket files cannot clash.
        config.KernelManager.transport = "ipc"
        if len(tempfile.gettempdir()) > LONGEST_SOCKET_FOLDER:
            config.Voila.connection_dir_root = "/tmp"
    return config


class PageServer(Voila):  # type: ignore[misc]
    """Serves a folder and not one notebook, because Voilà would then refuse links to the others."""

    page_handler: type[PageHandler] = PageHandler

    def __init__(self, folder: Path, pages: Collection[str], own_pages: Mapping[str, Path], limit: int) -> None:
        """`pages` are those of the folder. `limit` is the most that may be open at once: each has a kernel."""
        super().__init__(config=configuration())
        self.folder, self.own_pages = folder, own_pages
        self.page_settings: dict[str, Any] = {"pages": {*pages, *own_pages}, "limit": limit}

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.contents_manager = settings["contents_manager"] = OwnContents(self.own_pages, parent=self)
        return settings

    def entrances(self) -> list[Any]:
        """The routes that come before all others, and so decide who is let in."""
        return []

    def init_handlers(self) -> list[Any]:
        routes = super().init_handlers()
        pattern, _handler, settings = next(route for route in routes if route[1] is TornadoVoilaHandler)
        return [
            *self.entrances(),
            (r"/(?:voila/tree.*)?", RedirectHandler, {"url": HOME, "permanent": False}),
            (pattern, self.page_handler, settings | self.page_settings),
            *(route for route in routes if route[0].startswith(ROUTES_KEPT)),
            (r".*", NoticeHandler, {"status": 404, "message": NOT_HERE}),
        ]

    def serve(self, hosts: Sequence[str], port: int, when_ready: Callable[[], None], *, any_host_name: bool) -> None:
        """Serve until interrupted."""
        self.initialize([])
        exporter.install()
        windows_loop.install_if_needed()  # after Voilà has chosen its own
        self.hosts = hosts
        self.root_dir, self.ip, self.port, self.port_retries = str(self.folder), hosts[0], port, 0
        self.open_browser = False
        self.log_level = logging.ERROR
        self.log.setLevel(logging.ERROR)  # or a record is made of every message, and then dropped
        # Refusals are answered on the page. In the terminal they would only bury the address.
        logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        # A board's markup compresses well, and a class shares one Wi-Fi.
        self.tornado_settings.update(allow_remote_access=any_host_name, websocket_compression_options={})
        # Otherwise each full collection, during a rush, goes through all that Jupyter has imported.
        gc.freeze()
        IOLoop.current().add_callback(when_ready)
        self.start()

    def listen(self) -> None:
        self.app.add_transform(GZipContentEncoding)  # Voilà applies `compress_response` too late
        for host in self.hosts[1:]:
            self.app.listen(self.port, host)
        super().listen()

    def stop(self) -> None:
        # Voilà deletes the socket files first, and then waits in vain for each kernel to answer on them.
        IOLoop.current().run_sync(lambda: self.kernel_manager.shutdown_all(now=True))
        super().stop()
