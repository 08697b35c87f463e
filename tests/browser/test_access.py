"""Who is let in to `tablegames` and `tablegames lab`, as they start by default."""

import gzip
import os
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tablegames_widgets.app.own_server import TOKEN_VARIABLE, own_token
from tests.browser.driving import COMMAND, running

# A browser that only writes down the address that it is given.
BROWSER = f"{sys.executable} -c 'import sys; print(\"opened\", sys.argv[1])' %s"


def ask(server, path, method="GET", **headers):
    connection = HTTPConnection(server.printed(r"127\.0\.0\.1:[1-9]\d+"), timeout=60)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    variables = {**os.environ, TOKEN_VARIABLE: "", "JUPYTER_DATA_DIR": str(folder), "BROWSER": BROWSER}
    with running([*COMMAND, "--port", "0"], env=variables) as server:
        server.link, server.folder = server.printed(r"http://\S+token=\w+"), folder / "tablegames"
        server.token = server.link.partition("token=")[2]
        yield server


def test_a_stranger_is_told_where_the_address_is_and_starts_no_kernel(own):
    cookie = ask(own, f"/?token={own.token}").getheader("Set-Cookie").partition("=")[0]
    for path in ("/", "/?token=", "/?token=%C3%B1", "/voila/render/index.ipynb", "/voila/static/x"):
        for headers in ({}, {"Cookie": f"{cookie}=guess"}, {"Authorization": "token guess"}):
            refusal = ask(own, path, **headers)
            assert (refusal.status, refusal.getheader("Set-Cookie")) == (403, None), path
    assert "use the whole address" in refusal.text
    assert "usa la dirección completa" in refusal.text
    assert own.token not in refusal.text
    assert ask(own, "/voila/api/shutdown/any", "POST").status == 403
    assert own.kernels() == []


def test_the_printed_address_gives_a_cookie_with_which_links_work(own, tab):
    tab.page.goto(own.link + "&lang=es")
    expect(tab.ready().page.get_by_role("heading", level=1)).to_contain_text("Aprende el juego")
    assert "token" not in tab.page.url
    tab.page.goto(f"{own.address}/voila/render/en/checkers.ipynb?task=block")
    expect(tab.ready().page.locator("[data-task=block]")).to_be_in_viewport()


def test_a_script_needs_no_cookie(own):
    assert ask(own, "/voila/static/voila.js", Authorization=f"token {own.token}").status == 200
    assert ask(own, f"/voila/render/class.ipynb?token={own.token}&lang=es").status == 200


def test_a_lesson_is_sent_compressed(own):
    headers = {"Authorization": f"token {own.token}", "Accept-Encoding": "gzip"}
    with urlopen(Request(f"{own.address}/voila/render/en/backgammon.ipynb", headers=headers), timeout=60) as reply:
        sent = reply.read()
    assert b"drawPanels()" in gzip.decompress(sent)
    assert len(sent) < 70_000


@pytest.mark.skipif(os.name != "posix", reason="names a browser by a shell command")
def test_the_browser_is_opened_by_a_ticket_that_works_once(own):
    opened = own.printed(r"opened \S+")
    assert own.token not in opened
    path = urlsplit(opened.split()[1]).path
    assert [ask(own, path).getheader("Location") for _ in range(2)] == [own.link, "/"]


def test_the_next_start_has_the_same_token_and_it_is_private(own):
    assert own_token(own.folder) == own.token
    assert os.name != "posix" or (own.folder / "token").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe", b"short"])
def test_a_damaged_token_is_replaced(tmp_path, damage):
    (tmp_path / "token").write_bytes(damage)
    assert len(token := own_token(tmp_path)) == 48
    assert own_token(tmp_path) == token


def test_a_folder_that_cannot_keep_a_token_still_gets_one(tmp_path):
    (tmp_path / "file").touch()
    assert len({own_token(tmp_path / "file" / "data") for _ in range(2)}) == 2
