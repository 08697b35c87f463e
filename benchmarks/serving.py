"""Starts the two servers that the benchmarks compare, on loopback: ours, and stock Voilà."""

import json
import os
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import urlsplit
from urllib.request import urlopen

import nbformat
import psutil

from tablegames_widgets.app.lessons import copy_notebooks
from tablegames_widgets.app.ports import LOOPBACK, free_port
from tablegames_widgets.runtime.environment import host_from
from tests.browser.driving import TOKEN, running

LESSON = "en/backgammon"  # the most panels and the largest boards
ONE_BUTTON = """
from ipywidgets import Button
button = Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""


@contextmanager
def ours() -> Iterator[Any]:
    """With a data folder of its own, so that nobody's progress is changed. `server.forget()` empties its store."""
    with tempfile.TemporaryDirectory() as data, running(env={**os.environ, "JUPYTER_DATA_DIR": data}) as server:
        server.forget = host_from({}, Path(data, "tablegames")).learners.folder.erase
        yield server


@contextmanager
def stock() -> Iterator[Any]:
    """Voilà as it comes, with its own template, on the same lessons and on `button.ipynb`."""
    with tempfile.TemporaryDirectory() as folder:
        copy_notebooks(Path(folder))
        for path in Path(folder).rglob("*.ipynb"):
            notebook = json.loads(path.read_text(encoding="utf-8"))
            # Our template skips these cells, so stock Voilà should not pay for them either.
            notebook["cells"] = [cell for cell in notebook["cells"] if not cell["metadata"].get("tags")]
            notebook["metadata"].pop("voila", None)
            path.write_text(json.dumps(notebook), encoding="utf-8")
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_BUTTON)]), Path(folder, "button.ipynb")
        )
        port = free_port(LOOPBACK, 0)
        with running(
            [sys.executable, "-m", "voila", folder, "--no-browser", f"--port={port}", f"--Voila.ip={LOOPBACK}"]
        ) as server:
            yield server


def warm(server: Any, page: str) -> None:
    """One visit before the clock starts, as the teacher's own would be."""
    with urlopen(f"{server.address}/voila/render/{page}.ipynb?token={TOKEN}", timeout=120) as response:
        response.read()
    time.sleep(1)


def megabytes(server: Any) -> float:
    """Proportional set size of the server and all under it: shared pages are counted once."""
    top, total = psutil.Process(server.process.pid), 0
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


class Meter(ThreadingTCPServer):
    """Passes connections on to a server, and counts the bytes that it sends back, as they cross the network."""

    daemon_threads = True

    def __init__(self, address: str) -> None:
        super().__init__((LOOPBACK, 0), BaseRequestHandler)
        self.port, self.sent = urlsplit(address).port, 0
        self.address = f"http://{LOOPBACK}:{self.server_address[1]}"
        Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: Any, _client: object) -> None:
        with socket.create_connection((LOOPBACK, self.port)) as server, suppress(OSError):
            for end in (request, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select([request, server], [], [])[0][0]).recv(1 << 16):
                self.sent += len(data) * (source is server)
                (request if source is server else server).sendall(data)
