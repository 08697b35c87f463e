"""What the command says when it is asked for help, or given something that it cannot use."""

import re
import sys
from subprocess import CompletedProcess

import pytest

import start
from tablegames import GAMES
from tablegames.core.text import LANGUAGES
from tablegames_widgets.app import class_command
from tablegames_widgets.app.command import main
from tablegames_widgets.app.terminal import Settings


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--help", "Leave a game out"),
        ("--lang es --help", "Dejar fuera un juego"),
        ("class --help --lang=ES", "Mostrar las clases guardadas"),
        ("worksheet --lang es --help", "Otra semilla"),
        ("--port 65536", "“65536” is not a whole number from 0 to 65,535"),
        ("--lang es --limit 0", "“0” no es un número entero igual o mayor que 1"),
        ("--lang fr", "'fr' is not one of 'en', 'es'"),
        ("--lang es --without chess", "'chess' no es ninguno de estos: 'checkers'"),
        ("--lang es clas", "No existe la orden 'clas'. ¿Querías decir 'class'?"),
        ("--no-b --lang es", "No existe la opción '--no-b'."),
        ("--lang es --port", "Falta un valor después de '--port'."),
        ("--lang es --no-browser=1", "'--no-browser' no lleva ningún valor."),
        ("check --lang es", "Falta el argumento 'ARCHIVO...'."),
        ("lab a b --lang es", "Sobra un argumento (b)"),
        ("class --lang es --list --delete", "Usa --list o --delete"),
        ("worksheet rummy --lang es --seed 2,5", "Valor incorrecto para '--seed': “2,5” no es un número entero"),
        (" ".join(f"--without {game}" for game in GAMES), "leaves no game"),
    ],
)
def test_help_and_refusals_are_in_the_language_asked_for(arguments, expected, capsys):
    assert main(arguments.split()) == (0 if "--help" in arguments else 2)
    printed = "".join(capsys.readouterr())
    assert expected in printed
    if "es" in arguments.lower().replace("=", " ").split():
        assert not re.findall(r"(?i)\b(usage|options?|arguments?|commands?|show|try|game|name|file)\b", printed)


@pytest.mark.parametrize("before", range(6))
def test_a_flag_may_stand_before_or_after_the_subcommand(before, monkeypatch, tmp_path):
    served = []
    monkeypatch.setattr(class_command, "serve", lambda settings, *others: served.append(settings))
    flags = ["--without=Rummy", "--port=0", "--no-browser", "--lang=es", "--limit=7", "--without=holdem"]
    assert main([*flags[:before], "class", str(tmp_path / "3B.sqlite"), *flags[before:]]) == 0
    assert served == [Settings("es", "es", port=0, no_browser=True, limit=7, without=["rummy", "holdem"])]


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
    monkeypatch.setattr(start.subprocess, "run", lambda command, **_: CompletedProcess(command, 1, stderr=""))
    with pytest.raises(SystemExit, match=expected):
        start.install("lessons", [], [])
    assert not list(tmp_path.iterdir()), "so that the next start tries again"


@pytest.mark.parametrize(
    ("complaint", "blamed"),
    [
        ("Retrying (Retry(total=4)) after connection broken by 'x'\nNo matching distribution found", ["internet"]),
        ("ERROR: No matching distribution found for highspy==1.16.1", ["wheel"]),
        ("ERROR: Failed building wheel for pyyaml", ["wheel"]),
        ("ERROR: [Errno 28] No space left on device", []),
    ],
)
def test_a_failed_set_up_blames_only_what_pip_does(complaint, blamed, tmp_path, monkeypatch):
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start.subprocess, "run", lambda command, **_: CompletedProcess(command, 1, stderr=complaint))
    with pytest.raises(SystemExit) as stop:
        start.install("lessons", [], [])
    assert [word for word in ("internet", "wheel") if word in str(stop.value)] == blamed
