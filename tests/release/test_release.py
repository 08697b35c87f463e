"""What release 9285015 showed its users keeps working. The files beside this one are copies, and never change."""

import ast
import doctest
import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from ipywidgets import Widget

from tablegames import new_match, write_game

HERE = Path(__file__).parent
NOTEBOOKS = json.loads((HERE / "notebooks.json").read_text(encoding="utf-8"))
RECORDS_EXAMPLE = """
from tablegames import read_games, write_game

for entry in read_games("games.pdn"):  # progress=print is told the share read
    print(entry.players, entry.result, entry.error or entry.match.position)

text = write_game(entry.match, names=["Black", "White"])
"""


def run_cell(code, namespace):
    """The value of its last expression, as a notebook would show it."""
    *first, last = ast.parse(code).body
    shows = isinstance(last, ast.Expr)
    exec(compile(ast.Module(first if shows else [*first, last], []), "<cell>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace) if shows else None


def test_the_examples_of_the_api_page():
    results = doctest.testfile(str(HERE / "api.txt"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 30)


def test_the_example_of_the_records_page(tmp_path, monkeypatch, capsys):
    match = new_match("checkers")
    match.play("11-15")
    monkeypatch.chdir(tmp_path)
    Path("games.pdn").write_text(write_game(match, ["Ana", "Ben"]))
    exec(RECORDS_EXAMPLE, namespace := {})
    assert re.fullmatch(f".*Ana.*Ben.* unfinished {match.position}\n", capsys.readouterr().out)
    assert '[Black "Black"]' in namespace["text"]


@pytest.mark.parametrize(("package", "names"), json.loads((HERE / "names.json").read_text()).items())
def test_the_exported_names(package, names):
    module = import_module(package)
    assert [name for name in names if name not in module.__all__ or not hasattr(module, name)] == []


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_a_copy_of_a_notebook_runs_as_it_stands(notebook, capsys):
    namespace = {}
    twin = NOTEBOOKS[notebook.replace("es/", "en/")] if notebook.startswith("es/") else []
    for cell in NOTEBOOKS[notebook]:
        is_widget = re.fullmatch(r"<.*, e[ns]>", cell["shows"])
        if cell in twin and not is_widget:
            continue  # the English notebook has run this working
        value = run_cell(cell["code"], namespace)
        printed = capsys.readouterr().out
        if is_widget:
            assert isinstance(value, Widget)
            assert repr(value) == cell["shows"]
        else:
            assert (printed + ("" if value is None else repr(value))).split() == cell["shows"].split(), cell["code"]
