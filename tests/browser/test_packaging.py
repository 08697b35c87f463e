"""The project as others install it. It is built afresh, so only `.ci/run` and `-m packaging` run these."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from tests.browser.driving import running
from tests.browser.test_own_notebooks import FIGURES, INTERACT, LINKED, PARTS, STAGE, use_every_part, write

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parents[2]
PINS = ROOT / "binder/requirements.txt"


def call(*command, **keywords):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **keywords).stdout


def cloned(folder):
    litter = shutil.ignore_patterns(".venv*", ".*_cache", ".hypothesis", "__pycache__", "node_modules")
    return shutil.copytree(ROOT, folder / "clone", ignore=litter)


@pytest.fixture
def clone(tmp_path):
    return cloned(tmp_path)


def borrow(name, folder):
    """Put a package of this environment in another. Its modules are linked, and so are already compiled."""
    ours = Path(sysconfig.get_path("purelib"))
    theirs = folder / ours.relative_to(sys.prefix)
    files = distribution(name).files
    for top in {file.parts[0] for file in files} - {"..", "__pycache__"}:
        (theirs / top).symlink_to(ours / top)
    for file in (file for file in files if file.parts[0] == ".." and "__pycache__" not in file.parts):
        (copy := (theirs / file).resolve()).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ours / file, copy)
        if copy.parent.name == "bin":
            copy.write_bytes(copy.read_bytes().replace(os.fsencode(sys.prefix), os.fsencode(folder)))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """The variables of a new environment that holds the pinned requirements, and nothing of the tests'."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True, symlinks=True)
    for pin in map(Requirement, re.findall(r"^\w.*", PINS.read_text(), re.MULTILINE)):
        if pin.marker is None or pin.marker.evaluate():
            borrow(pin.name, folder)
    # pip finds that these are the pinned versions, and that they need nothing more.
    call(folder / "bin/pip", "install", "--dry-run", "--no-index", "--quiet", "-r", PINS)
    others = [each for each in os.environ["PATH"].split(os.pathsep) if each != sysconfig.get_path("scripts")]
    return {**os.environ, "PATH": os.pathsep.join([str(folder / "bin"), *others])}


def built(source, folder, environment):
    call("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, source, env=environment)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, environment):
    clone = cloned(tmp_path_factory.mktemp("wheel"))
    wheel = built(clone, clone.parent, environment)
    shutil.rmtree(clone)
    return wheel


def test_an_install_from_git_has_the_wheels_files(wheel, environment, tmp_path):
    with ZipFile(built(f"git+{ROOT.as_uri()}", tmp_path, environment)) as from_git, ZipFile(wheel) as from_folder:
        assert sorted(from_git.namelist()) == sorted(from_folder.namelist())


def test_an_installed_copy_serves_the_lessons_from_any_folder(tab, wheel, environment):
    call("pip", "install", "--quiet", "--no-deps", "--force-reinstall", wheel, env=environment)
    with running(["tablegames", "--no-browser", "--port", "0"], env=environment) as server:
        tab.open(server.address, "en/five_thousand").solve_a_task("five_thousand")
        tab.panel("play").press("hint")
        expect(tab.panel("play").find("[data-hint]")).to_be_visible()
        tab.page.goto("about:blank")


def test_an_installed_copy_serves_a_notebook_of_ones_own(tab, wheel, environment, tmp_path):
    call("pip", "install", "--quiet", "--no-deps", "--force-reinstall", wheel, env=environment)
    write(tmp_path / "mine.ipynb", PARTS, LINKED, INTERACT, *FIGURES, 'new_match("rummy")', STAGE)
    command = ["tablegames", "serve", "mine.ipynb", "--no-browser", "--port", "0"]
    with running(command, cwd=tmp_path, env=environment) as server:
        use_every_part(tab.open(server.address, "own/mine"))
        expect(tab.page.locator("img[src^='data:image/svg']")).to_have_count(2)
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
        tab.ready().panel("home").press("language:es")
        expect(tab.page.locator("[data-game=checkers]")).to_have_attribute("href", "es/checkers.ipynb")
        tab.page.goto("about:blank")
