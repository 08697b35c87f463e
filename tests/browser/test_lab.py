import psutil
from playwright.sync_api import expect

from tests.browser.driving import COMMAND, running
from tests.browser.test_access import ask
from tests.browser.test_devices import LATE_MODULE
from tests.browser.test_hub import eventually


def test_a_lesson_runs_in_jupyterlab_and_a_changed_notebook_is_kept(tab, tmp_path):
    mine = tmp_path / "es" / "checkers.ipynb"
    mine.parent.mkdir()
    mine.write_text("my own work")
    # As in a browser that is old and slow.
    tab.page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout;" + LATE_MODULE)
    with running([*COMMAND, "lab", tmp_path, "--no-browser", "--port", "0"]) as server:
        token = server.printed(r"token=\w+")
        address = server.printed(r"http://127\.0\.0\.1:[1-9]\d+")
        assert mine.read_text() == "my own work"
        assert "Kept your es" in server.output
        # JupyterLab prints its address a moment before it listens.
        sockets = psutil.Process(server.process.pid).net_connections
        assert eventually(lambda: any(each.status == psutil.CONN_LISTEN for each in sockets()))
        assert ask(server, "/api/kernels", "POST").status == ask(server, "/api/contents").status == 403
        assert ask(server, "/voila/render/index.ipynb").getheader("Location").startswith("/login")
        tab.page.goto(f"{address}/lab/tree/en/checkers.ipynb?{token}")
        expect(tab.page.get_by_text("Python 3 | Idle")).to_be_visible()
        pictures = tab.page.locator(".jp-OutputArea img[src^='data:image/png']")
        expect(pictures.nth(11)).to_be_attached()
        tab.page.get_by_role("menuitem", name="Run", exact=True).click()
        tab.page.locator('.lm-Menu [data-command$=":run-all"], .lm-Menu [data-command$=":run-all-cells"]').click()
        expect(tab.panel("end").root).to_have_attribute("data-ready", "true")
        tab.solve_a_task("checkers")
        odds = tab.panel("odds-tree")
        odds.press("skip", "reveal")
        expect(odds.find("[data-result=answer]")).to_contain_text("179,740")
        tab.page.evaluate("window.neverReloaded = true")
        tab.panel("end").find("a.tg-primary").click()
        expect(tab.page.get_by_role("tab", name="five_thousand.ipynb")).to_be_visible()
        assert tab.page.evaluate("window.neverReloaded")
        assert tab.page.get_by_text("Jupyter news").count() == 0
        tab.page.goto("about:blank")
