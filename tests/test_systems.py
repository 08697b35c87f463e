"""What the server does on Windows and macOS, with those systems' ways imitated where the tests run on another."""

import _thread
import asyncio
import errno
import select
import signal
import socket
import sys
import threading
import time
from contextlib import ExitStack, closing
from urllib.request import urlopen

import pytest

from tablegames_widgets.app import ports, windows_loop
from tablegames_widgets.app.server import allow_more_open_files
from tests.browser.driving import TOKEN, running

# The command, with no fork and a `select` that takes so few sockets that one page needs more.
AS_ON_WINDOWS = """
import os, select, sys
from tablegames_widgets.app import command, windows_loop
os.environ["TABLEGAMES_NO_FORK"] = "1"
windows_loop.NEEDED, windows_loop.SOCKETS_AT_ONCE, real = True, 2, select.select
def small_select(readers, *rest):
    assert len(readers) <= 2
    if not hasattr(small_select, "used"):
        small_select.used = print("selecting", flush=True)
    return real(readers, *rest)
select.select = small_select
sys.exit(command.main(["--port", "0", "--no-browser"]))
"""


@pytest.fixture
def loop():
    with closing(asyncio.SelectorEventLoop(windows_loop.BatchedSelector())) as loop:
        yield loop


def test_the_windows_loop_hears_every_one_of_more_than_512_sockets(loop, monkeypatch):
    def select_of_windows(*arguments, real=select.select):
        if max(map(len, arguments[:3])) > 512:
            raise ValueError("too many file descriptors in select()")
        return real(*arguments)

    async def hear_all():
        waiting = [loop.create_task(loop.sock_recv(each, 1)) for each in listeners]
        await asyncio.sleep(0.05)
        for each in reversed(listeners):
            listeners[0].sendto(b"!", each.getsockname())
        return await asyncio.wait_for(asyncio.gather(*waiting), 20)

    monkeypatch.setattr(select, "select", select_of_windows)
    allow_more_open_files()
    with ExitStack() as held:
        listeners = [held.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(700)]
        for each in listeners:
            each.bind((ports.LOOPBACK, 0))
            each.setblocking(False)
        assert loop.run_until_complete(hear_all()) == [b"!"] * 700


def test_ctrl_c_stops_an_idle_windows_loop(loop):
    """`interrupt_main` does what Ctrl-C does on Windows: it leaves word for Python, and interrupts no wait."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    loop.call_later(10, loop.stop)
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        loop.run_forever()
    signal.signal(signal.SIGINT, usual)
    assert time.monotonic() - started < 5


def test_a_page_is_served_on_the_windows_loop():
    with running([sys.executable, "-c", AS_ON_WINDOWS]) as server:
        with urlopen(f"{server.address}/voila/render/index.ipynb?token={TOKEN}", timeout=90) as page:
            assert b"<script>placeOutput(" in page.read()
        assert "selecting" in server.output
        server.stop()
        assert "Traceback" not in server.output


@pytest.mark.parametrize("ours", ["0.0.0.0", "127.0.0.1", "192.0.2.7"])
@pytest.mark.parametrize("theirs", ["0.0.0.0", "127.0.0.1"])
def test_a_clash_is_seen_where_only_the_very_same_address_is_refused(ours, theirs, monkeypatch):
    def bind_of_macos(address, port):
        if (address, port) == (theirs, 8866):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return port

    monkeypatch.setattr(ports, "_try_binding", bind_of_macos)
    assert ports.free_port(ours, 8866) == 8867


def test_a_port_that_is_really_taken_is_passed_over():
    with socket.create_server((ports.LOOPBACK, 0)) as other:
        taken = other.getsockname()[1]
        assert ports.free_port(ports.LOOPBACK, taken) > taken
