"""The lessons as BinderHub runs them: under a prefix, on a server that vanishes, and on another host the next time."""

import os
import signal
import socket
import sys
import tempfile
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tablegames.learn import carrying
from tests.browser.driving import running
from tests.kits import TESTS

REQUEST, TOKEN = "v2/gh/ana/games/main", "from-the-launch"
# Importing our package first spares the server a slow import that it does not need.
JUPYTER_SERVER = "import tablegames_widgets.app; from jupyter_server.serverapp import main; main()"


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Launch(BaseHTTPRequestHandler):
    def do_GET(self):
        (path,) = parse_qs(urlsplit(self.path).query)["urlpath"]
        page, _, anchor = path.partition("#")
        server = self.server.started[-1].printed(r"http://127\.0\.0\.1:[1-9]\d+/user/\d/")
        while not listens(urlsplit(server).port):  # Jupyter prints its address first
            time.sleep(0.1)
        self.send_response(302)
        self.send_header("Location", f"{server}{page}{'&' if '?' in page else '?'}token={TOKEN}#{anchor}")
        self.end_headers()


class Binder(ThreadingHTTPServer):
    """Stands in for BinderHub: a launch goes to `urlpath` on the latest server."""

    def __init__(self, stack):
        super().__init__(("127.0.0.1", 0), Launch)
        self.stack, self.started, self.address = stack, [], f"http://127.0.0.1:{self.server_port}/"
        Thread(target=self.serve_forever).start()
        stack.callback(self.server_close)
        stack.callback(self.shutdown)

    def start_an_empty_server(self):
        folder = self.stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        variables = {"BINDER_LAUNCH_HOST": self.address, "BINDER_REQUEST": REQUEST, "JUPYTER_DATA_DIR": folder}
        command = [sys.executable, "-c", JUPYTER_SERVER, "--allow-root", "--port=0"]
        command += [f"--IdentityProvider.token={TOKEN}", f"--ServerApp.root_dir={TESTS.parent}"]
        command += [f"--ServerApp.base_url=/user/{len(self.started)}/"]
        self.started.append(self.stack.enter_context(running(command, env=os.environ | variables)))


def follow(tab, link):
    tab.page.goto(link)
    return tab.ready()


def packed(tab):
    """The record that Resume would take along. Each heartbeat brings it up to date."""
    return tab.page.wait_for_function("localStorage['tablegames-carry-on']").json_value()


def test_resume_launches_again_and_takes_the_record_to_another_host(new_tab):
    with ExitStack() as stack:
        binder, tab = Binder(stack), new_tab()
        binder.start_an_empty_server()
        follow(tab, f"{binder.address}{REQUEST}?urlpath=voila/render/lessons/en/dominoes.ipynb%3Fplay%26seed%3D1")
        table = tab.panel("play")
        table.press(*["continue"] * table.target("continue").count())
        table.find("[data-cue=movable]").first.click()
        table.find("[data-cue=target]").first.click()
        expect(table.find(".tg-log")).to_contain_text("Player 1")
        table.idle()
        log = table.find(".tg-log").text_content()
        tab.solve_a_task("dominoes")
        while not carrying.unpack(record := packed(tab)).attempts:
            tab.page.wait_for_function("old => localStorage['tablegames-carry-on'] != old", arg=record)
        stars = tab.panel("bar").find(".tg-tally").text_content()

        binder.started[0].stop(signal.SIGKILL)
        binder.start_an_empty_server()
        tab.page.get_by_role("button", name="Resume").click()
        tab.page.wait_for_url("**/user/1/voila/render/lessons/en/dominoes.ipynb?play*")
        expect(tab.ready().panel("play").find(".tg-log")).to_have_text(log)
        expect(tab.panel("bar").find(".tg-tally")).to_have_text(stars)

        tab.page.get_by_text("Contents").click()
        tab.page.get_by_role("link", name="Carry on later").click()
        link = tab.panel("home").target("carry-on").get_attribute("data-text")
        assert link.startswith(f"{binder.address}{REQUEST}?urlpath=") and "progress" in link
        expect(tab.page.locator("[data-game=dominoes]")).to_contain_text("★ 3")
        tab.page.goto("about:blank")
    tab.forgive_lost_server()
