"""What the command says when it is asked for help, or given something that it cannot use."""

import re
import sys

import pytest

import start
from tablegames.core.text import LANGUAGES
from tablegames_widgets.app.command import main


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--help", "leave a game out"),
        ("--lang es --help", "dejar fuera un juego"),
        ("class --help --lang=ES", "mostrar las clases guardadas"),
        ("worksheet --lang es --help", "otra semilla"),
        ("--port 65536", "“65536” is not a port"),
        ("--lang es --limit 0", "“0” no es un número de páginas"),
        ("--lang fr", "--lang cannot be “fr”. Choose en or es."),
        ("--lang es clas", "ORDEN no puede ser “clas”. Elige lab, class, worksheet o check."),
        ("--lang es --no-b", "Esta orden no admite “--no-b”."),
        ("--lang es --port", "Falta un valor después de --port."),
        ("--lang es --no-browser=1", "--no-browser no lleva ningún valor."),
        ("check --lang es", "Falta ARCHIVO."),
        ("class --lang es --list --delete", "Usa --delete o --list"),
        ("worksheet rummy --lang es --seed x", "--seed debe ser un número entero, no “x”."),
    ],
)
def test_help_and_refusals_are_in_the_language_asked_for(arguments, expected, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments.split())
    assert bool(stopped.value.code) == ("--help" not in arguments)
    printed = "".join(capsys.readouterr())
    assert expected in printed
    if "es" in arguments.lower().replace("=", " ").split():
        assert not re.findall(r"\b(usage|options|arguments?|error|show|GAME|NAME|FILE|COMMAND)\b", printed)


def test_the_systems_refusal_is_explained_and_the_file_is_kept(tmp_path, capsys):
    (mine := tmp_path / "mine").write_text("my own work")
    assert main(["lab", str(mine / "lessons"), "--lang", "es"]) == 1
    assert "es un archivo, no una carpeta" in capsys.readouterr().err
    assert mine.read_text() == "my own work"


def test_the_set_up_has_all_its_words_in_every_language():
    blanks = [{key: re.findall("{.*?}", text) for key, text in start.WORDS[code].items()} for code in LANGUAGES]
    assert blanks == [blanks[0]] * len(LANGUAGES)


@pytest.mark.parametrize(("flags", "expected"), [("", "Could not install"), ("--lang=ES", "No se han podido instalar")])
def test_a_failed_set_up_is_explained_in_the_language_asked_for(flags, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["start.py", flags])
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start.subprocess, "call", lambda command: 1)
    with pytest.raises(SystemExit, match=expected):
        start.install("lessons", [], [])
    assert not list(tmp_path.iterdir()), "so that the next start tries again"
