"""A real JupyterHub on loopback, with the configuration that the docs give."""

import os
import socket
import sys
import sysconfig
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tablegames_widgets.app.kernels import MODULES, PAGE_KERNEL
from tablegames_widgets.app.lessons import lessons_folder
from tests.browser.driving import running

pytestmark = [pytest.mark.packaging, pytest.mark.skipif(sys.platform != "linux", reason="the hub is set up for Linux")]
CONFIGURATION = Path(__file__).parents[2] / "docs/jupyterhub/jupyterhub_config.py"
PROXY = Path(__file__).parents[2] / "widgets/node_modules/.bin/configurable-http-proxy"
HOME_PAGE = "voila/render/index.ipynb"
OVERRIDES = """
load_subconfig({configuration!r})
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root"]
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.JupyterHub.subdomain_host = c.JupyterHub.subdomain_host.replace(
    "https://hub.example.org", "http://hub.localhost:{ports[0]}"
)
c.JupyterHub.cookie_host_prefix_enabled = False  # such cookies need HTTPS
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


class Hub:
    def __init__(self, server, port):
        self.server, self.address = server, f"http://hub.localhost:{port}"

    def address_of(self, user):
        return self.address.replace("//", f"//{user}.") + f"/user/{user}"

    def processes(self):
        hub = psutil.Process(self.server.process.pid)
        return [hub, *hub.children(recursive=True)]

    def server_of(self, user):
        children = psutil.Process(self.server.process.pid).children()
        (found,) = [each for each in children if each.environ().get("JUPYTERHUB_USER") == user]
        return found

    def listening(self):
        found = []
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                found += [each.laddr for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
        return found

    def log_in(self, tab, user):
        tab.page.goto(self.address)
        tab.page.locator("[name=username]").fill(user)
        tab.page.locator("[name=password]").fill("any")
        tab.page.locator("#login_submit").click()

    def open_lesson(self, tab, user, game, language="en"):
        """From wherever logging in leads, which must be the home page."""
        tab.page.wait_for_url(f"{self.address_of(user)}/{HOME_PAGE}*")
        if language != "en":
            tab.ready().panel("home").press(f"language:{language}")
        tab.page.locator(f"[data-game={game}]").click()
        tab.page.wait_for_url(f"{self.address_of(user)}/voila/render/{language}/{game}.ipynb")
        return tab.ready()


@contextmanager
def running_hub(folder):
    """Each user's home is `folder / user`."""
    if not PROXY.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the hub's proxy needs `npm install` in widgets/")
    with ExitStack() as held:
        ports = [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(3)]
    overrides = folder / "overrides.py"
    overrides.write_text(
        OVERRIDES.format(
            configuration=str(CONFIGURATION), homes=f"{folder}/{{username}}", ports=ports, proxy=str(PROXY)
        )
    )
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    with running([sys.executable, "-m", "jupyterhub", "-f", overrides], env={**os.environ, "PATH": path}) as server:
        server.printed("JupyterHub is now running")
        yield Hub(server, ports[0])


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return condition()


def test_two_learners_go_from_login_to_a_solved_task_on_servers_of_their_own(new_tab, tmp_path):
    changed = tmp_path / "ana/tablegames-lessons/en/checkers.ipynb"
    changed.parent.mkdir(parents=True)
    original = (lessons_folder() / "en/checkers.ipynb").read_bytes()
    changed.write_bytes(own_work := original.replace(b'"title": "', b'"title": "By Ana: ', 1))
    ana, ben = new_tab(), new_tab()

    with running_hub(tmp_path) as hub:
        hub.log_in(ana, "ana")
        hub.log_in(ben, "ben")
        hub.open_lesson(ana, "ana", "checkers").solve_a_task("checkers")
        hub.open_lesson(ben, "ben", "five_thousand", "es").solve_a_task("five_thousand")

        assert ana.page.title().startswith("By Ana: ")
        assert changed.read_bytes() == own_work
        assert (tmp_path / "ben/tablegames-lessons/en/checkers.ipynb").read_bytes() == original

        servers = [hub.server_of("ana"), hub.server_of("ben")]
        assert servers[0].pid != servers[1].pid
        # Leaving the home page shut its kernel down.
        assert eventually(lambda: [len(each.children()) for each in servers] == [1, 1])
        assert all(MODULES[PAGE_KERNEL] in each.children()[0].cmdline() for each in servers)
        assert [Path(each.children()[0].cwd()) for each in servers] == [
            changed.parent,
            tmp_path / "ben/tablegames-lessons/es",
        ]
        anas_page, intruder, stranger = f"{hub.address_of('ana')}/{HOME_PAGE}", new_tab(beside=ben), new_tab()
        assert intruder.page.goto(anas_page).status == 403
        intruder.errors[:] = [each for each in intruder.errors if "403" not in each]
        assert "/hub/login" in stranger.page.goto(anas_page).url

        listening = hub.listening()
        assert len(listening) >= 5, "the hub, the proxy, its API and two servers"
        assert {each.ip for each in listening} == {"127.0.0.1"}
        hub.server.printed(r"200 GET /hub/api/users\S* \(idle-culler@")

        ben.page.goto(f"{hub.address_of('ben')}/lab")
        expect(ben.page.locator(".jp-DirListing-itemText", has_text="index.ipynb")).to_be_visible()

        # Ben has left, and Ana takes over his browser.
        ben.page.goto("about:blank")
        ben.page.context.clear_cookies()
        hub.log_in(ben, "ana")
        expect(ben.page.locator("[data-game=checkers]")).to_contain_text("★ 3")
        expect(ben.page.locator("[data-game=five_thousand]")).not_to_contain_text("★")

        for tab in (ana, ben):
            tab.page.goto("about:blank")
            assert tab.errors == []  # every request for the outside is one, from the login page on
        started = hub.processes()
    assert eventually(lambda: not any(map(is_alive, started)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
