"""The notebooks' shape. nbval runs them, and compares their stored outputs."""

import re

import jupytext
import nbformat
import pytest

from tablegames import GAMES
from tablegames.core.text import LANGUAGES
from tablegames.learn.steps import ODDS_CARD, first_game_step
from tablegames.registry import stages
from tablegames_widgets import explorations
from tablegames_widgets.app.lessons import lessons_folder

LESSONS = lessons_folder()
PAGES = ["index", "class", "teacher", *(f"{language}/{game}" for game in GAMES for language in LANGUAGES)]


def cells(page):
    return nbformat.read(LESSONS / f"{page}.ipynb", 4).cells


def code(page):
    return [cell.source for cell in cells(page) if cell.cell_type == "code"]


@pytest.mark.parametrize("page", PAGES)
def test_a_notebook_matches_its_markdown_and_stores_text_outputs(page):
    twin = jupytext.read(LESSONS / f"{page}.md")
    assert [cell.source for cell in cells(page)] == [cell.source for cell in twin.cells], "run build_lessons.py"
    for cell in cells(page):
        if cell.cell_type == "code":
            assert cell.outputs
            assert all(set(output.get("data", {})) <= {"text/plain"} for output in cell.outputs)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_shows_every_part_under_its_heading(game, language):
    page = f"{language}/{game}"
    assert code(page) == [source.replace(f'"{game}", "en"', f'"{game}", "{language}"') for source in code(f"en/{game}")]
    assert nbformat.read(LESSONS / f"{page}.ipynb", 4).metadata.tablegames.language == language
    titles = {f'lesson.stage("{each.id}")': each.title for each in stages(game)}
    titles |= {"lesson.first_game()": first_game_step(game).title, "lesson.table()": None}
    titles |= {f'lesson.exploration("{each.id}")': each.title for each in explorations(game)}
    titles |= {"lesson.rules_card()": None, "lesson.odds_card()": ODDS_CARD.title}
    found = cells(page)
    calls = [
        cell.source.splitlines()[-1] for cell in found if cell.cell_type == "code" and not cell.metadata.get("tags")
    ]
    assert calls == ["lesson.bar()", "lesson.picture()", *titles, "lesson.ending()"]
    for above, cell, below in zip(found, found[1:], found[2:], strict=False):
        if title := titles.get(cell.source):
            assert re.findall(r"^### (.*)", above.source, re.MULTILINE) == [title.render(language)]
        if cell.source.startswith("lesson.exploration"):
            assert below.metadata.tags == ["working"]
