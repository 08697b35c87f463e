import doctest
import re

import pytest

from tablegames import GAMES, tasks
from tablegames.core.games import game_type
from tablegames.course.units import KINDS
from tablegames_widgets import explorations
from tests.kits import TESTS

ROOT = TESTS.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples_run():
    results = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 20
    assert results.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_lists_every_option_and_rule(game):
    section = (ROOT / "docs/rules.md").read_text(encoding="utf-8").partition(f": `{game}`")[2].partition("\n## ")[0]
    rules = game_type(game)
    options = {f"{name}={value!r}" for name, value in rules().settings().items() if name != "players"}
    assert set(re.findall(r"^\| `(.*?)`", section, re.MULTILINE)) == options | {rule.id for rule in rules.rules}


def test_the_readme_counts_what_there_is():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"{sum(len(tasks(game)) for game in GAMES)} tasks" in readme
    assert f"{len(KINDS)} kinds of exercise" in readme
    assert f"{sum(len(explorations(game)) for game in GAMES)} explorations" in readme
