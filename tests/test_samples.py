"""What people stored with a release opens whole in every later one. The samples never change; new formats add more."""

import json
import sqlite3
from contextlib import closing

from tablegames.classroom import codes
from tablegames.classroom.class_file import ClassFile
from tablegames.core.odds import Tally
from tablegames_widgets import Lesson, home
from tablegames_widgets.classroom.pupil import LonePupilPanel
from tablegames_widgets.runtime import seal
from tablegames_widgets.runtime.links import Link
from tests.kits import TESTS
from tests.panels import Visitor

SAMPLES = TESTS / "samples"
SAMPLED = ("checkers", "five_thousand", "dominoes", "backgammon", "poker_dice", "holdem", "rummy")
"""The games that there were when version 1 was sampled."""


def assert_whole(storage):
    page = Visitor(home("en"), storage)
    assert page.text.count("★") == len(SAMPLED)
    assert Visitor(Lesson("checkers").stage("steps"), storage).panel.stars == {"step": 3}
    assert Visitor(Lesson("checkers").exploration("tree"), storage).panel.guess == 1000
    for game in SAMPLED:
        save = (SAMPLES / f"match-1-{game}.json").read_text(encoding="utf-8").strip()
        assert Visitor(Lesson(game).table(), storage).panel.match.save() == save


def test_version_1_browser_storage(monkeypatch, tmp_path):
    (tmp_path / "tablegames").mkdir()
    (tmp_path / "tablegames" / "seal.key").write_bytes(bytes(range(seal.KEY_BYTES)))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    seal._cipher.cache_clear()
    storage = json.loads((SAMPLES / "storage-1.json").read_text(encoding="utf-8"))
    assert_whole(storage)
    pupil = Visitor(LonePupilPanel(Link({"game": "five_thousand", "odds": "bust"}), "en"), storage)
    assert (SAMPLES / "code-A.txt").read_text().strip() in pupil.text


def test_version_1_progress_file():
    storage = {}
    Visitor(home("en"), storage).upload((SAMPLES / "progress-1.json").read_bytes())
    assert_whole(storage)


def test_version_1_class_file_and_result_code(tmp_path):
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((SAMPLES / "class-1.sql").read_text(encoding="utf-8"))
    with closing(ClassFile(tmp_path / "class.sqlite")) as room:
        (entry,) = room.entries(question := room.current())
        assert (question.exploration.id, question.revealed) == ("bust", True)
        assert (entry.name, entry.guess, entry.simulated, entry.real) == ("Ñu", 0.35, Tally(20, 9, 9), Tally(5, 2, 2))
        assert (room.solved(), room.refusals(1)) == ({"checkers": {1: {"step"}}}, [("checkers", "one-square", 1)])
    handed = codes.read_code(question, (SAMPLES / "code-A.txt").read_text())
    assert (handed.guess, handed.tally) == (0.5, Tally(20, 9, 9))


def assert_friends_are_whole(storage):
    saves = json.loads((SAMPLES / "progress-1-friends.json").read_text(encoding="utf-8"))["records"]
    for game, seats in [
        ("dominoes", ["person", "strong", "person"]),
        ("holdem", ["person", "person"]),
        ("rummy", ["steady", "person"]),
    ]:
        table = Visitor(Lesson(game).table(), storage).panel
        assert (table.match.save(), table.seats, table.coach_on) == (saves[f"{game}/table"]["save"], seats, True)
    assert table.board.memory() == saves["rummy/table"]["board"]
    stage = Visitor(Lesson("checkers").stage("steps"), storage).panel
    assert (stage.stars, stage.task.id) == ({"step": 2, "walk": 1}, "only-forward")
    odds = Visitor(Lesson("five_thousand").exploration("bust"), storage).panel
    assert (odds.exploration.dice, odds.guess, odds.done) == (2, 0.4, True)


def test_version_1_games_among_friends_sealed_and_in_a_file(monkeypatch, tmp_path):
    (tmp_path / "tablegames").mkdir()
    (tmp_path / "tablegames" / "seal.key").write_bytes(bytes(range(seal.KEY_BYTES)))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    seal._cipher.cache_clear()
    assert_friends_are_whole(json.loads((SAMPLES / "storage-1-friends.json").read_text(encoding="utf-8")))
    Visitor(home("en"), storage := {}).upload((SAMPLES / "progress-1-friends.json").read_bytes())
    assert_friends_are_whole(storage)
