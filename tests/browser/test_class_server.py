"""What a class's server withstands: reloads, a second command on its file, and the teacher's link on the network."""

import asyncio
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from websocket import create_connection

from tablegames_widgets.app.class_kernels import OwnedKernels
from tablegames_widgets.app.command import main
from tests.browser.driving import COMMAND, running
from tests.browser.test_class import class_server, cookie_from, fetch, kernel_of

PAGE = "/voila/render/class.ipynb"
SCHOOL, TABLET = "127.0.0.2", "127.0.0.3"
"""Stand for the computer's address on the school's network, and for another device there."""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "small.sqlite"
    with class_server(path, "--limit", "4") as server:
        server.path = path
        yield server


def is_held(server, kernel, cookie):
    return fetch(server, f"/api/kernels/{kernel}", cookie).status == 200


def test_pages_that_are_left_while_they_load_hold_no_kernel(small):
    pupil, address = cookie_from(small, small.join), urlsplit(small.address)
    for _ in range(20):
        with socket.create_connection((address.hostname, address.port)) as browser:
            browser.sendall(f"GET {PAGE} HTTP/1.1\r\nHost: {address.netloc}\r\nCookie: {pupil}\r\n\r\n".encode())
            time.sleep(0.05)
    kernel_of(small, "class.ipynb", pupil)  # it waits its turn behind them
    assert len(small.kernels()) == 1
    assert "Traceback" not in small.output


def test_one_pupil_cannot_fill_the_class_and_the_teacher_gets_into_a_full_one(tmp_path):
    with class_server(tmp_path / "3B.sqlite", "--limit", "4") as server:
        ana, ben, carla = (cookie_from(server, server.join) for _ in range(3))
        in_use = kernel_of(server, "class.ipynb", ana)
        with closing(create_connection(f"ws{server.address[4:]}/api/kernels/{in_use}/channels", cookie=ana)):
            with ThreadPoolExecutor() as tabs:
                abandoned = list(tabs.map(lambda _: kernel_of(server, "class.ipynb", ana), range(4)))
            assert is_held(server, in_use, ana)
            assert sum(is_held(server, kernel, ana) for kernel in abandoned) == 2

            # Ben takes the last place, and keeps it when he reloads.
            assert [fetch(server, PAGE, pupil).status for pupil in (ben, carla, ben)] == [200, 503, 200]
            teacher = cookie_from(server, server.private)
            assert [fetch(server, "/voila/render/teacher.ipynb", teacher).status for _ in range(2)] == [200, 200]
        assert "Traceback" not in server.output


def test_room_is_made_while_someone_elses_kernel_is_still_starting():
    kernels = OwnedKernels()
    kernels._kernels["starting"], kernels._kernel_connections["starting"] = ServerKernelManager(), 0
    with ThreadPoolExecutor() as own_loop:
        own_loop.submit(asyncio.run, kernels.make_room("1", full=True)).result()
    assert "starting" in kernels


@pytest.mark.parametrize("flags", [["--delete"], ["--host", "127.0.0.1", "--port", "0", "--no-browser"]])
def test_a_class_that_is_being_served_is_not_deleted_or_served_again(small, flags):
    with running([*COMMAND, "class", small.path, *flags]) as second:
        assert second.process.wait(60) == 1
        assert "is being served" in second.output
    assert small.path.exists()


def test_a_class_can_be_exported_while_it_is_served_and_deleted_after_a_crash(tmp_path):
    with class_server(path := tmp_path / "3B.sqlite") as server:
        assert main(["class", str(path), "--export", str(tmp_path / "3B.csv")]) == 0
        server.process.kill()
        server.process.wait()
    assert main(["class", str(path), "--delete"]) == 0
    assert [each.name for each in tmp_path.iterdir()] == ["3B.csv"]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_the_teacher_is_known_only_on_this_computer_or_over_https(tmp_path):
    def ask(path, to="127.0.0.1", source="127.0.0.1", **headers):
        with closing(HTTPConnection(to, link.port, timeout=60, source_address=(source, 0))) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.getheader("Set-Cookie"), response.read().decode()

    with running(
        [*COMMAND, "class", tmp_path / "3B.sqlite", "--host", SCHOOL, "--port", "0", "--no-browser"]
    ) as server:
        link, join = urlsplit(server.printed(r"http://\S+/teacher/\S+")), urlsplit(server.printed(r"http://\S+"))
        assert (link.hostname, join.hostname) == ("127.0.0.1", SCHOOL)
        assert ask(join.path, SCHOOL, TABLET)[0] == 302
        cookie = ask(link.path)[1].partition(";")[0]
        assert ask("/voila/render/teacher.ipynb", Cookie=cookie)[0] == 200

        https = {"X-Forwarded-Proto": "https"}
        for way in (
            {"to": SCHOOL, "source": TABLET},
            {"to": SCHOOL},
            {"to": SCHOOL, "source": TABLET, "Host": link.netloc},
            {"to": SCHOOL, "source": TABLET, **https},
            {"X-Forwarded-For": TABLET},
            {"X-Forwarded-Proto": "http"},
        ):
            status, given, text = ask(link.path, **way)
            assert (status, given) == (403, None), way
            assert "only on the computer that serves the class" in text
            assert ask("/voila/render/teacher.ipynb", Cookie=cookie, **way)[0] == 403, way

        assert "; Secure" in ask(link.path, Host="class.example.org", **https)[1]
        assert ask("/voila/render/teacher.ipynb", Cookie=cookie, Host="class.example.org", **https)[0] == 200
