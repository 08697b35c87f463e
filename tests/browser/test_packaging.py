"""The project as others install it. Each test builds it afresh, so only `.ci/run` and `-m packaging` run them."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import running

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parents[2]


def call(*command, **keywords):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **keywords).stdout


@pytest.fixture
def clone(tmp_path):
    litter = shutil.ignore_patterns(".venv*", ".*_cache", ".hypothesis", "__pycache__", "node_modules")
    shutil.copytree(ROOT, tmp_path / "clone", ignore=litter)
    return tmp_path / "clone"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """The variables of a new environment that holds the pinned requirements, and nothing of the tests'."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True, symlinks=True)
    call(folder / "bin/pip", "install", "--quiet", "--no-compile", "-r", ROOT / "binder/requirements.txt")
    others = [each for each in os.environ["PATH"].split(os.pathsep) if each != sysconfig.get_path("scripts")]
    return {**os.environ, "PATH": os.pathsep.join([str(folder / "bin"), *others])}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_lessons_from_any_folder(tab, clone, environment, source):
    if source == "wheel":
        call("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", clone.parent, clone, env=environment)
    what = next(clone.parent.glob("*.whl")) if source == "wheel" else f"git+{clone.as_uri()}"
    call("pip", "install", "--quiet", "--no-deps", "--force-reinstall", what, env=environment)
    shutil.rmtree(clone)
    with running(["tablegames", "--no-browser", "--port", "0"], env=environment) as server:
        tab.page.goto(server.address)
        tab.page.locator("[data-game=five_thousand]").click()
        tab.page.wait_for_url("**/en/five_thousand.ipynb")
        tab.ready().finish_stage("five_thousand")
        tab.panel("play").press("hint")
        expect(tab.panel("play").find("[data-hint]")).to_be_visible()
        tab.page.goto("about:blank")


def test_binder_can_plan_the_image(clone):
    plan = call(sys.executable, "-m", "repo2docker", "--no-build", "--user-id=1000", "--user-name=learner", clone)
    assert "binder/requirements.txt" in plan
    assert "binder/postBuild" in plan


def test_binders_steps_and_link_work_under_a_prefix(tab, clone, environment):
    call("pip", "uninstall", "--quiet", "--yes", "tablegames", env=environment)
    call(clone / "binder/postBuild", cwd=clone, env=environment)
    link = (ROOT / "README.md").read_text(encoding="utf-8").partition("?urlpath=")[2].split()[0].rstrip("`)>")
    command = ["jupyter-lab", "--no-browser", "--allow-root", "--port=0", "--ServerApp.base_url=/user/learner/"]
    with running(command, cwd=clone, env=environment) as server:
        address = server.printed(r"http://127\.0\.0\.1:[1-9]\d+")
        tab.page.goto(f"{address}/user/learner/{link}?{server.printed(r'token=[0-9a-f]+')}")
        tab.panel("home").press("language:es")
        tab.page.locator("[data-game=checkers]").click()
        tab.page.wait_for_url("**/user/learner/**/es/checkers.ipynb")
        tab.ready().finish_stage("checkers")
        tab.page.goto("about:blank")
