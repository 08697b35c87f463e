"""Someone's own notebook in the dashboard, in a class and in JupyterLab; and the handbook."""

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tablegames_widgets.app.command import main
from tests.browser.driving import COMMAND, PanelOnPage, running
from tests.browser.test_class import class_server, cookie_from, fetch
from tests.browser.test_hub import eventually
from tests.browser.test_lessons import assert_accessible

PARTS = """
import ipywidgets
from tablegames import PlayTask, Stage, new_exploration, new_match
from tablegames_widgets import Board, Lesson, chart, draw
lesson = Lesson("checkers", "en")
"""
LINKED = """
board, said = Board("checkers", position="B:W29:B11"), ipywidgets.Label()
ipywidgets.dlink((board, "moves"), (said, "value"), lambda moves: f"Played: {' '.join(moves)}")
ipywidgets.HBox([board, said])
"""
INTERACT = """
@ipywidgets.interact(square=(1, 12))
def show(square=3):
    return draw(new_match("checkers", position=f"B:W30:B{square}"))
"""
STAGE = """
task = PlayTask(prompt="Step up.", setup={"position": "B:W29:B11"}, solution=["11-15"])
lesson.stage(Stage("own", "My stage", [task]))
"""
FIGURES = ['chart("five_thousand", "bust")', "import matplotlib.pyplot as plt\nplt.plot([1, 2]);"]


def write(path, *cells):
    made = [new_markdown_cell(each) if each.startswith("#") else new_code_cell(each.strip()) for each in cells]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(new_notebook(cells=made, metadata={"kernelspec": kernel}), path)
    return path


@pytest.fixture
def mine(tmp_path):
    words = "# Own things\nFrom $5 to $9, `$x$` is $\\frac{1}{6}$."
    return write(tmp_path / "Mi lección.ipynb", words, PARTS, LINKED, INTERACT, *FIGURES, STAGE)


def use_every_part(tab):
    page = tab.page
    board = PanelOnPage(page.locator(".widget-hbox .tg[data-ready]"))
    board.press("11", "15")
    expect(page.get_by_text("Played: 11-15")).to_be_visible()
    assert board.find("svg").first.bounding_box()["width"] > 250
    drawing = page.locator(".widget-interact .widget-output img")
    before = drawing.get_attribute("src")
    page.locator(".widget-interact .noUi-handle").press("ArrowRight")
    expect(drawing).not_to_have_attribute("src", before)
    expect(page.locator("img[src^='data:image/png']")).to_have_count(2)
    stage = tab.panel("stage-own")
    stage.press("11", "15")
    expect(stage.find("[data-verdict=solved]")).to_be_visible()


def test_serve_shows_a_notebook_and_no_other(tab, mine):
    write(mine.with_name("private.ipynb"), "print('secret')")
    with running([*COMMAND, "serve", mine, "--no-browser", "--port", "0"]) as server:
        tab.open(server.address).page.get_by_role("link", name="Own things").click()
        use_every_part(tab.ready())
        expect(tab.page.locator(".tg-prose p")).to_contain_text("From $5 to $9, $x$ is")
        expect(tab.page.locator("math mfrac")).to_have_count(1)
        assert "import ipywidgets" not in tab.page.inner_text("body")
        for path in ("voila/render/own/private.ipynb", "voila/files/own/private.ipynb", "voila/render/private.ipynb"):
            assert tab.page.request.get(f"{server.address}/{path}").status in (403, 404)
        tab.page.goto("about:blank")


def test_a_class_is_given_a_notebook_in_steps(tab, tmp_path):
    odds = 'lesson.exploration(new_exploration("Heads?", lambda rng: rng.random() < 0.5))'
    cells = ["# Week 1", PARTS + "lesson.bar()", "## Toss", odds, "## Move", STAGE, "## Look", FIGURES[0]]
    with class_server(tmp_path / "3B.sqlite", "--notebook", write(tmp_path / "week.ipynb", *cells)) as server:
        assert fetch(server, "/voila/render/own/week.ipynb").status != 200
        assert fetch(server, "/voila/render/own/week.ipynb", cookie_from(server, server.join)).status == 200
        tab.page.goto(server.join)
        tab.ready().page.get_by_role("link", name="Week 1").click()
        expect(tab.ready().page.locator(".tg-prompt", has_text="Heads?")).to_be_visible()
        expect(tab.page.locator(".tg-parts a")).to_have_text(["Odds", "Learn"])
        stage = tab.panel("stage-own")
        expect(tab.page.locator(".tg-prompt", has_text="Heads?")).to_be_hidden()
        stage.press("11", "15")
        expect(stage.find("[data-verdict=solved]")).to_be_visible()
        assert_accessible(tab)
        tab.page.goto("about:blank")


def test_the_same_parts_work_in_jupyterlab(new_tab, mine):
    tab = new_tab(viewport={"width": 1280, "height": 3600})
    with running([*COMMAND, "lab", mine.parent, "--no-browser", "--port", "0"]) as server:
        token, address = server.printed(r"token=\w+"), server.printed(r"http://127\.0\.0\.1:[1-9]\d+")
        sockets = psutil.Process(server.process.pid).net_connections
        assert eventually(lambda: any(each.status == psutil.CONN_LISTEN for each in sockets()))
        tab.page.goto(f"{address}/lab/tree/{mine.name}?{token}")
        expect(tab.page.get_by_text("| Idle")).to_be_visible()
        tab.page.get_by_role("menuitem", name="Run", exact=True).click()
        tab.page.locator('.lm-Menu [data-command$=":run-all"], .lm-Menu [data-command$=":run-all-cells"]').click()
        use_every_part(tab)
        tab.page.goto("about:blank")


@pytest.mark.parametrize(("text", "cause"), [("not JSON", "is not a Jupyter notebook"), (None, "gone.ipynb")])
def test_serve_names_a_file_that_is_no_notebook(tmp_path, capsys, text, cause):
    if text:
        (tmp_path / "gone.ipynb").write_text(text)
    assert main(["serve", str(tmp_path / "gone.ipynb"), "--no-browser", "--port", "0"]) != 0
    assert cause in capsys.readouterr().err


def test_the_handbook_works_offline_on_a_phone(new_tab, tmp_path):
    left_out = ["holdem", "rummy", "checkers", "backgammon", "dominoes"]
    assert main(["handbook", str(tmp_path), *(f"--without={game}" for game in left_out)]) == 0
    tab = new_tab(viewport={"width": 375, "height": 720}, offline=True)
    tab.page.goto((tmp_path / "index.html").as_uri())
    tab.page.get_by_role("link", name="Español").click()
    tab.page.get_by_role("link", name="El cinco mil").click()
    tab.page.wait_for_load_state()
    assert tab.page.locator("#disputes li svg").count() >= 6
    assert tab.page.locator("#odds .tg-chart svg").count() >= 5
    assert tab.page.locator("script").count() == 0
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 375
    assert_accessible(tab)
