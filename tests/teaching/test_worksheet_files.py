"""The files that `tablegames worksheet` writes."""

import os
import re
import subprocess
import sys
from functools import cache
from html import unescape

import pytest

from tablegames import GAMES
from tablegames.core.errors import BadInput
from tablegames_widgets.app.command import main
from tablegames_widgets.course import pack
from tablegames_widgets.course.pack import PAGES, printable
from tablegames_widgets.teaching import writing

pytestmark = pytest.mark.usefixtures("small_studies")


game_page = cache(pack.game_page)


@cache
def pages(game, language, seed):
    return dict(printable(game, page, language, seed) for page in PAGES)


ENGLISH = {"the", "and", "of", "is", "are", "you", "your", "with", "what", "that", "this", "each", "or", "to", "in"}
ENGLISH |= {"it", "for", "from", "chance", "throw", "roll", "tile", "tiles", "card", "cards", "black", "white"}
ENGLISH |= {"answer", "question", "trials", "mean", "worksheet", "minutes", "pupils", "class", "exit"}
NAMES = [f"dominoes-es-3-{part}.html" for part in ("plan", "worksheet", "key")]


def words(page):
    """All that a reader or a screen reader meets, but for links, the command's name and a borrowed poker term."""
    page = re.sub(r"<(style|code)>.*?</\1>|tablegames class|[Aa]ll-in", " ", page, flags=re.DOTALL)
    text = " ".join([re.sub(r"<[^>]*>", " ", page), *re.findall(r'aria-label="([^"]*)"', page)])
    return set(re.findall(r"\w+", unescape(text).lower()))


def run(*argv):
    return main(["worksheet", *argv])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder. Writing there draws no page that another test has drawn."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pack, "game_page", game_page)
    return tmp_path


@pytest.mark.parametrize("game", GAMES)
def test_no_english_is_left_in_the_spanish(game):
    for spanish, english in zip(pages(game, "es", 3).values(), pages(game, "en", 3).values(), strict=True):
        assert '<html lang="es">' in spanish
        assert len(words(english) & ENGLISH) > 10
        assert not words(spanish) & ENGLISH


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_stand_alone_and_only_the_key_has_answers(game):
    plan, worksheet, key = pages(game, "en", 3).values()
    for page in (plan, worksheet, key):
        assert not re.search(r'<script|<link|<img|@import|https?:|src=|href="(?!#|data:)|url\((?!#)', page)
    assert worksheet.count("<svg") >= 2
    assert [page.count('class="answer"') for page in (plan, worksheet, key)] == [1, 0, 9]


def test_the_same_seed_gives_the_same_bytes_in_another_process(tmp_path):
    script = (
        "import pathlib; from tablegames_widgets.teaching import writing\n"
        "from tablegames_widgets.course.pack import PAGES, printable\n"
        "for game in ('dominoes', 'holdem', 'backgammon'): writing.write_pages(dict(printable(game, page, 'es', 3) "
        "for page in PAGES), "
        "pathlib.Path())"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    for game in ("dominoes", "holdem", "backgammon"):
        for name, page in pages(game, "es", 3).items():
            assert (tmp_path / name).read_bytes().startswith(page.encode()), name


def test_the_command_writes_three_files_and_can_be_repeated(folder, capsys):
    assert run("Dominoes", "--lang", "es", "--seed", "3") == run("dominoes", "--lang", "es", "--seed", "3") == 0
    assert sorted(path.name for path in folder.iterdir()) == sorted(NAMES)
    assert f"Se ha escrito {NAMES[0]}" in capsys.readouterr().out


@pytest.mark.parametrize("edit", [lambda page: page.replace(b"Fecha", b"Hoy"), lambda page: page + b"!", lambda _: b""])
def test_an_edited_file_is_kept_and_nothing_is_written(folder, edit, capsys):
    plan, worksheet, _key = writing.write_pages(pages("dominoes", "es", 3), folder)
    worksheet.write_bytes(edited := edit(worksheet.read_bytes()))
    plan.unlink()
    assert run("dominoes", "--lang", "es", "--seed", "3") == 1
    assert NAMES[1] in capsys.readouterr().err
    assert worksheet.read_bytes() == edited
    assert not plan.exists()


def test_a_folder_in_the_way_is_named(folder):
    (folder / NAMES[2]).mkdir()
    with pytest.raises(BadInput, match=NAMES[2]):
        writing.write_pages(pages("dominoes", "es", 3), folder)


@pytest.mark.parametrize(
    ("argv", "status", "cause"), [(["chess"], 1, "no game or unit"), (["rummy", "--seed", "-1"], 2, "seed")]
)
def test_bad_arguments_name_their_cause(folder, argv, status, cause, capsys):
    assert run(*argv) == status
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())
