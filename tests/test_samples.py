"""What people stored with a release opens whole in every later one. The samples never change; new formats add more."""

import json
import sqlite3
from contextlib import closing

import pytest

from tablegames import load_match
from tablegames.assignments.files import read_as_teacher
from tablegames.classroom import codes
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.edits import Edits
from tablegames.classroom.markbook import Markbook
from tablegames.classroom.returns import receive
from tablegames.core.games import game_type
from tablegames.core.odds import Tally
from tablegames.core.seats import Seat
from tablegames.core.sqlite_store import SqliteStore
from tablegames_widgets import pupil_page, teacher_page
from tests.kits import TESTS
from tests.panels import Device

SAMPLES = TESTS / "samples"
SAMPLED = ("checkers", "five_thousand", "dominoes", "backgammon", "poker_dice", "holdem", "rummy")
"""The games that there were when version 1 was sampled."""
KEY = bytes(range(32))
everywhere = pytest.mark.parametrize("lasting", [True, False], ids=["in the data folder", "in the browser"])


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def restored(dump, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sample(dump))
    return path


def holding(name, folder, key=KEY, **settings):
    """A browser with a sample of storage, at a server with a sealing key."""
    (folder / "seal.key").write_bytes(key)
    return Device(json.loads(sample(name)), folder=folder, **settings)


def loaded(name):
    (device := Device()).home().upload(sample(name))
    return device


def with_every_option(save):
    """An option that a save does not name has its usual value."""
    found = json.loads(save)
    return found | {"options": json.loads(json.dumps(game_type(found["game"])().settings())) | found["options"]}


def assert_same_game(table, save):
    assert {**with_every_option(table.match.save()), "version": 1} == {**with_every_option(save), "seats": None}


def assert_whole(device):
    assert device.home().text.count("★") == len(SAMPLED)
    assert device.stage("checkers", "steps").panel.stars == {"step": 3}
    assert device.exploration("checkers", "tree").panel.exploring.guess == 1000
    for game in SAMPLED:
        assert_same_game(device.table(game), sample(f"match-1-{game}.json"))


def assert_friends_are_whole(device):
    records = json.loads(sample("progress-1-friends.json"))["records"]
    for game, players in [
        ("dominoes", ["person", "strong", "person"]),
        ("holdem", ["person", "person"]),
        ("rummy", ["steady", "person"]),
    ]:
        assert_same_game(table := device.table(game), records[f"{game}/table"]["save"])
        assert (table.screen.table.seats, table.screen.coached) == (list(map(Seat, players)), True)
    assert table.board.memory().replace(";", "") == records["rummy/table"]["board"]
    stage = device.stage("checkers", "steps").panel
    assert (stage.stars, stage.task.id) == ({"step": 2, "walk": 1}, "only-forward")
    odds = device.exploration("five_thousand", "bust").panel
    assert (odds.exploration.dice, odds.exploring.guess) == (2, 0.4)
    assert device.learner.attempts.achieved("five_thousand").keys() >= {"five_thousand/odds/bust"}


@everywhere
def test_version_1_browser_storage(tmp_path, lasting):
    device = holding("storage-1.json", tmp_path, lasting=lasting)
    assert_whole(device)
    pupil = device.open(lambda host: pupil_page(host=host), query="game=five_thousand&odds=bust")
    question = pupil.panel.question
    assert codes.write_code(question, "4BMT", codes.read_code(question, sample("code-A.txt"))) in pupil.text
    assert json.loads(sample("storage-1.json")).items() <= device.storage.items()


@everywhere
def test_version_1_games_among_friends(tmp_path, lasting):
    assert_friends_are_whole(holding("storage-1-friends.json", tmp_path, lasting=lasting))


def test_a_sealed_game_opens_only_with_its_key_and_waits_for_it(tmp_path):
    device = holding("storage-1-friends.json", tmp_path, key=bytes(32))
    page = device.home()
    assert "3 records that cannot be read" in page.text
    assert device.table("holdem").match.moves == []
    page.press("save")
    unread = json.loads(page.downloads["tablegames-progress.json"])["unread"]
    assert unread == {key: text for key, text in device.storage.items() if '"sealed"' in text}
    (tmp_path / "seal.key").write_bytes(KEY)
    assert_friends_are_whole(device)
    (with_the_key := Device(folder=tmp_path)).home().upload(page.downloads["tablegames-progress.json"])
    assert_friends_are_whole(with_the_key)


def test_version_1_progress_files():
    assert_whole(loaded("progress-1.json"))
    assert_friends_are_whole(loaded("progress-1-friends.json"))


def test_version_2_of_the_store_the_progress_file_and_the_save(tmp_path):
    store = SqliteStore.open(restored("store-1.sql", tmp_path / "progress.sqlite"))
    for device in (
        Device(store=store),
        Device(json.loads(sample("storage-2.json")), lasting=False),
        loaded("progress-2.json"),
    ):
        assert device.learner.name == "Ñu"
        assert device.stage("checkers", "steps").panel.stars == {"step": 2}
        assert device.exploration("five_thousand", "bust").panel.exploring.guess == 0.4
        table = device.table("dominoes")
        assert with_every_option(table.screen.save()) == with_every_option(sample("match-2-dominoes.json"))
        assert table.screen.table.seats == [Seat(name="Ñu"), Seat("strong"), Seat(name="Ben")]
        assert len(table.panel.games.earlier()) == 1
    assert load_match(sample("match-2-dominoes.json")).position == table.match.position


def test_version_1_class_file_and_result_code(tmp_path):
    with closing(ClassFile(restored("class-1.sql", tmp_path / "class.sqlite"))) as room:
        assert room.places.progress_of(1).texts() == {}
        (entry,) = room.entries(question := room.current())
        assert (question.exploration.id, question.revealed) == ("bust", True)
        assert (entry.name, entry.guess, entry.simulated, entry.real) == ("Ñu", 0.35, Tally(20, 9, 9), Tally(5, 2, 2))
        assert (room.solved(), room.refusals(1)) == ({"checkers": {1: {"step"}}}, [("checkers", "one-square", 1)])
    handed = codes.read_code(question, (SAMPLES / "code-A.txt").read_text())
    assert (handed.guess, handed.tally) == (0.5, Tally(20, 9, 9))


def test_version_2_class_file_and_version_b_result_code(tmp_path):
    with closing(ClassFile(restored("class-2.sql", tmp_path / "class.sqlite"))) as room:
        pupil, *brought = room.entries(question := room.current())
        assert (pupil.name, pupil.guess, pupil.batches) == ("Ñu", 2.5, (Tally(2, 7, 25), Tally(1, 1, 1)))
        assert room.places.progress_of(1).texts() == {"current": '"first"'}
        assert brought == [codes.read_code(question, sample("code-B.txt"))]
        assert (brought[0].guess, brought[0].tally, brought[0].serial) == (3, Tally(3, 12, 74), 17)
        Edits(room, question).undo()
        assert room.entries(question) == [pupil]


def test_version_3_class_file_and_version_1_of_what_goes_with_assignments(tmp_path):
    with closing(ClassFile(restored("class-3.sql", tmp_path / "class.sqlite"))) as room:
        ((pupil, (paper,)),) = Markbook(room).rows()
        assert (pupil.name, pupil.listed, room.room.state().door_open) == ("Ñu", True, False)
        assert ([each.mark for each in paper.standings], paper.standings[4].teachers.comment) == (
            [1, 1, 1, 2, 2],
            "Bien",
        )
        room.erase()
        assert room.work.add(read_as_teacher(sample("assignment-1.json"))).items == paper.assignment.items
        assert "5 of 8" in str(receive(room, "", sample("hand-in-1.json").encode()).told)
    browser = Device(json.loads(sample("homework-and-markbook-1.json")), lasting=False, folder=tmp_path)
    assert "Mark: 5 of 8." in browser.open(lambda host: pupil_page("en", host=host)).text
    assert (
        Markbook(browser.open(lambda host: teacher_page("en", host=host)).panel.desk.class_file).papers[1][0].mark == 7
    )
