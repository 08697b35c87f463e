"""The notebooks' shape. nbval runs them, and compares their stored outputs."""

import re
from fractions import Fraction

import jupytext
import nbformat
import pytest

from scripts.build_lessons import build
from tablegames import GAMES
from tablegames.core.text import LANGUAGES
from tablegames.course.progress import unit_steps
from tablegames.course.units import ALL_UNITS
from tablegames.learn.steps import ODDS_CARD, first_game_step
from tablegames.registry import stages
from tablegames_widgets import explorations
from tablegames_widgets.app.first_look import first_look, lesson_calls
from tablegames_widgets.app.kernels import KERNEL, PAGE_KERNEL
from tablegames_widgets.app.lessons import lessons_folder
from tablegames_widgets.app.voila_adapter.panel_pages import choose_kernel

LESSONS = lessons_folder()
PAGES = sorted(path.relative_to(LESSONS).with_suffix("").as_posix() for path in LESSONS.rglob("*.md"))


def cells(page):
    return nbformat.read(LESSONS / f"{page}.ipynb", 4).cells


def code(page):
    return [cell.source for cell in cells(page) if cell.cell_type == "code"]


@pytest.mark.parametrize("page", PAGES)
def test_a_notebook_matches_its_markdown_and_stores_only_text_and_pictures(page):
    twin = jupytext.read(LESSONS / f"{page}.md")
    assert [cell.source for cell in cells(page)] == [cell.source for cell in twin.cells], "run build_lessons.py"
    for cell in cells(page):
        if cell.cell_type == "code":
            assert cell.outputs
            assert all(set(output.get("data", {})) <= {"text/plain", "image/png"} for output in cell.outputs)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_shows_every_part_under_its_heading(game, language):
    page = f"{language}/{game}"
    assert code(page) == [source.replace(f'"{game}", "en"', f'"{game}", "{language}"') for source in code(f"en/{game}")]
    assert nbformat.read(LESSONS / f"{page}.ipynb", 4).metadata.tablegames.language == language
    titles = {f'lesson.stage("{each.id}")': each.title for each in stages(game)}
    titles |= {"lesson.first_game()": first_game_step(game).title}
    titles |= {"lesson.puzzles()": None, "lesson.set_up()": None, "lesson.table()": None}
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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_panel_of_a_lesson_stores_a_picture(game, language):
    page = f"{language}/{game}"
    panels = [cell for cell in cells(page) if re.match(r"lesson\.(stage|table|exploration)", cell.source)]
    assert len(panels) >= 11
    assert all("image/png" in cell.outputs[0].data for cell in panels)
    assert (LESSONS / f"{page}.ipynb").stat().st_size < 1_000_000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_stored_first_look_is_what_a_newcomer_would_be_sent(game, language):
    notebook = nbformat.read(LESSONS / language / f"{game}.ipynb", 4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    stored = [each.metadata.first_look for each in outputs if "first_look" in each.get("metadata", {})]
    assert stored == list(first_look(lesson_calls(notebook), game, language).values()), "run build_lessons.py"


@pytest.mark.parametrize("page", [page for page in PAGES if not page.startswith("coding/")])
def test_a_page_gets_the_light_kernel_until_someone_adds_a_cell(page):
    for added, kernel in (([], PAGE_KERNEL), ([nbformat.v4.new_code_cell("%timeit 1")], KERNEL)):
        notebook = nbformat.read(LESSONS / f"{page}.ipynb", 4)
        notebook.cells += added
        choose_kernel(None, notebook, "")
        assert notebook.metadata.kernelspec.name == kernel


def test_rebuilding_changes_no_byte(tmp_path):
    build(LESSONS / "es/poker_dice.md", tmp_path / "again.ipynb")
    assert (tmp_path / "again.ipynb").read_bytes() == (LESSONS / "es/poker_dice.ipynb").read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_each_working_agrees_with_the_library(game):
    for cell in (cell for cell in cells(f"en/{game}") if cell.metadata.get("tags")):
        mine, library = eval(cell.outputs[0].data["text/plain"], {"Fraction": Fraction})
        # The smallest simulation has 100 trials.
        assert mine == (pytest.approx(library, rel=0.15) if isinstance(mine, float) else library), cell.source


def test_the_spanish_course_uses_the_curriculums_terms():
    text = " ".join(cell.source for page in PAGES if page.startswith("es/unit") for cell in cells(page)).lower()
    terms = ["suceso", "espacio muestral", "laplace", "diagrama de árbol", "frecuencia relativa", "valor esperado"]
    assert [term for term in [*terms, "probabilidad condicionada", "falacia del jugador"] if term not in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("unit", ALL_UNITS, ids=lambda unit: unit.id)
def test_a_unit_shows_every_step_under_its_heading(unit, language):
    text = (LESSONS / language / f"{unit.page}.md").read_text(encoding="utf-8")
    assert f"\n# {unit.name.render(language)}\n" in text
    assert f'Unit("{unit.id}", "{language}")' in text
    assert re.findall(r"^### (.*)", text, re.MULTILINE) == [
        step.title.render(language) for step in unit_steps(unit)[1:]
    ]
