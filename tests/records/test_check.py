from tablegames_widgets.app import check
from tablegames_widgets.app.command import main

LEGAL = '[Black "Ana\x1b[2J"]\n[White "Bo"]\n1. 11-15 22-18 1-0\n'


def run(capsys, folder, *texts, flags=()):
    paths = [folder / f"{index}.txt" for index in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        if text is not None:
            path.write_text(text, encoding="utf-8")
    status = main(["check", *flags, *map(str, paths)])
    printed = capsys.readouterr()
    return status, printed.out.splitlines(), printed.err


def test_a_line_for_each_game(capsys, tmp_path):
    status, lines, errors = run(capsys, tmp_path, LEGAL)
    assert (status, errors) == (0, "")
    assert lines == [f"{tmp_path / '0.txt'}: game 1 | Ana [2J and Bo | 2 turns | 1-0 | legal"]


def test_an_illegal_game_fails_the_check(capsys, tmp_path):
    status, lines, _errors = run(capsys, tmp_path, "1. 11-15 22-18 2. 9-13 *\n" + LEGAL)
    assert status == 1 and lines[1].endswith("| legal")
    assert "ILLEGAL. Move 2, “9-13”" in lines[0] and "must-capture" in lines[0]


def test_a_bad_file_does_not_stop_the_others(capsys, tmp_path):
    status, lines, errors = run(capsys, tmp_path, None, "", LEGAL)
    assert (status, len(lines)) == (1, 1)
    assert "no such file" in errors and "empty" in errors


def test_a_long_read_shows_progress(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(check, "QUIET_SECONDS", 0)
    shown = run(capsys, tmp_path, LEGAL * 3, flags=["--lang", "es"])[2]
    assert "Leyendo" in shown and "100%" in shown
