"""The roster, personal codes, and what the teacher can do to one pupil."""

import json
from contextlib import closing
from unittest.mock import patch

import pytest

from tablegames.classroom import code_guard
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.code_guard import CodeGuard, TooManyTries
from tablegames.classroom.roster import RosterPreview
from tablegames.classroom.sheets import write_xlsx
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames_widgets.app import class_command
from tablegames_widgets.app.command import main
from tablegames_widgets.runtime.environment import data_folder
from tests.classroom.rooms import device_in, load, press, pupil_in, teacher_of, totals
from tests.classroom.work import CHOICE, STEP, WRITTEN, at_work, marks, set_work, type_in

BOTH = ["Ana Muñoz", "Ben O'Neil"]


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Ana Muñoz\nBen O'Neil\n", BOTH),
        ("name\r\nAna  Muñoz \r\n\r\nBen O'Neil".encode("cp1252"), BOTH),
        ("Class 3B\n\nNo.;Surname;First name;Email\n1;Muñoz;Ana;a@x\n2;O'Neil;Ben;b@x\n;Total: 2;;", BOTH),
        ("Apellidos\tNombre\tGrupo\nMuñoz\tAna\t3B\nO'Neil\tBen\t3B".encode("utf-16"), BOTH),
        ("Nombre,Apellido 1,Apellido 2\nAna,Muñoz,Gil\nBen,O'Neil,", ["Ana Muñoz Gil", "Ben O'Neil"]),
        ("Student ID,Student name,Parent name\n7,Ana Muñoz,Eva\n8,Ben O'Neil,Tom", BOTH),
        ("Pupils\nName\nAna Muñoz\nBen O'Neil", BOTH),
        ("1,Ana,Muñoz,3B\n2,Ben,O'Neil,3B", BOTH),
        ("Muñoz, Ana\nO'Neil, Ben", ["Muñoz, Ana", "O'Neil, Ben"]),
        ('name\n"Muñoz, Ana"\n=1+1\n李明', ["Muñoz, Ana", "=1+1", "李明"]),
        ("Ana, Ben, Carla", ["Ana", "Ben", "Carla"]),
        ("Class list\nAna Muñoz\nBen O'Neil", BOTH),
        ("Group 1\nGroup 2\nGroup 3", ["Group 1", "Group 2", "Group 3"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        (write_xlsx([["Full name", "Surname"], ["Ana Muñoz", "Muñoz"], ["Ben O'Neil", "O'Neil"]]), BOTH),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_roster_as_people_save_it(sheet, names):
    reading = RosterPreview(sheet).read([])
    assert (reading.names, reading.obstacle) == (names, None)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("name\nAna\nana", "Line 3: “ana” is listed twice"),
        ("name\n", "no names"),
        ("Ana,Muñoz,Eva\nBen,O'Neil,Tom", "Which column"),
        ("Miss Smith's class\nAna\nBen", "Line 1: It looks like a title"),
        ("name\n" + "x" * 101, "100 characters"),
        ("name\n" + "\n".join(f"Pupil {number}" for number in range(201)), "200 pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_roster_is_named_and_makes_no_class(sheet, cause, tmp_path, capsys):
    (tmp_path / "pupils.csv").write_text(sheet, encoding="utf-8")
    assert main(["class", str(tmp_path / "3B.sqlite"), "--roster", str(tmp_path / "pupils.csv")]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "3B.sqlite").exists()


def test_a_roster_counts_once_and_a_name_makes_nobody_someone_else(room, tmp_path, capsys):
    press(impostor := pupil_in(room, language="en"), "nickname=Ana")
    (tmp_path / "pupils.csv").write_text("name\nAna\nBen", encoding="utf-8")
    for _twice in range(2):
        assert main(["class", str(room.path), "--roster", str(tmp_path / "pupils.csv")]) == 0
    assert [(each.name, each.listed) for each in room.places.everyone()] == [
        ("Ana", False),
        ("Ana", True),
        ("Ben", True),
    ]
    assert capsys.readouterr().out.count(room.places.person(3).code[:3] + "-") == 1
    press(impostor, "nickname=BEN")
    assert "already a pupil called" in impostor.text
    pupil_in(room, 3).send(type="enter", target="nickname", value="Batman")
    assert room.places.person(3).name == "Ben"

    press(teacher := teacher_of(room), "tab:pupils")
    load(teacher, "Ben\nBen\nCarla")
    assert "sheet:confirm" not in teacher.targets()
    press(teacher, "sheet:count:2", "sheet:confirm", "place:slips:all")
    assert [each.name for each in room.places.everyone()][3:] == ["Ben (2)", "Carla"]
    slips = next(each["text"] for each in teacher.received if "preview" in each)
    assert all(f"{each.code[:3]}-{each.code[3:]}" in slips for each in room.places.everyone())


def test_guessing_is_slowed_for_one_device_and_for_many(room):
    person, guard = room.places.person(room.places.add("Ana", listed=True)), CodeGuard(room.places)

    def guess(device, times):
        for _try in range(times):
            with pytest.raises(BadInput, match="Nobody"):
                guard.key_for("222222" if person.code != "222222" else "333333", device)

    guess("a", code_guard.FROM_ONE_DEVICE)
    with pytest.raises(TooManyTries):
        guard.key_for(person.code, "a")
    assert guard.key_for(f" {person.code[:3]} - {person.code[3:]}".lower(), "b") == room.places.key_of(1)
    for device in range(code_guard.FROM_ALL - code_guard.FROM_ONE_DEVICE):
        guess(str(device), 1)
    with pytest.raises(TooManyTries):
        guard.key_for(person.code, "b")
    with patch.object(code_guard, "monotonic", return_value=code_guard.monotonic() + code_guard.WINDOW + 1):
        assert guard.key_for(person.code, "a")


def test_a_new_code_shuts_out_a_page_that_is_open(room):
    ana, old = at_work(room, work := set_work(room, [CHOICE])), room.places.person(1).code
    press(teacher_of(room), "tab:pupils", "place:open:1", "place:ask:reissue", "place:yes")
    for _overtaken in range(2):
        ana.send(type="press", target="choose:0")
    assert (room.places.key_for(old), marks(room, 1, work), "Which is likelier" in ana.text) == (None, [0], False)
    assert room.places.person(1).code[:3] + "-" not in ana.text


def test_merging_keeps_the_work_of_both_and_a_tests_first_answer(room):
    test, practice = set_work(room, [CHOICE, STEP], is_test=True), set_work(room, [WRITTEN])
    at_work(room, test, "ana g").press("choose:1", "hand-in", "question:1", "11", "15")
    at_work(room, test, "Ana García").press("choose:0", "hand-in")
    type_in(at_work(room, practice, 1), "Mine.")
    room.work.move_to(test.id, "released")
    device_in(room, 1).stage("checkers", "steps").press("11", "15")
    for number in (1, 2):
        press(pupil_in(room, number), "skip", "try:10")
    press(
        teacher := teacher_of(room),
        "tab:pupils",
        "place:open:1",
        "place:target=2",
        "place:yes",
        "place:open:2",
        "place:export:2",
    )
    assert ([each.name for each in room.places.everyone()], marks(room, 2, test)) == (["Ana García"], [0, 1])
    assert [(name, trials) for name, trials, _total in totals(room)] == [("Ana García", 20)]
    assert device_in(room, 2).learner.attempts.stars("checkers", ["step"]) == {"step": 3}
    data = teacher.downloads["Ana-García-data.json"]
    assert ("Mine." in data, json.loads(data)["solved"], room.places.key_of(2) in data) == (
        True,
        {"checkers": ["step"]},
        False,
    )


def test_erasing_a_pupil_leaves_nothing_of_them_on_the_disk(room):
    work = set_work(room, [WRITTEN])
    for name in ("Zacarías", "Yolanda"):
        type_in(at_work(room, work, name), f"Signed, {name}")
    press(pupil_in(room, 1), "skip", "try:10")
    press(teacher_of(room), "remove:pupil:1", "tab:pupils", "place:open:1", "place:ask:erase", "place:yes")
    stored = b"".join(each.read_bytes() for each in room.path.parent.iterdir())
    assert (b"Zacar" in stored, b"Signed, Yolanda" in stored) == (False, True)


@pytest.mark.parametrize(("typed", "started"), [("1", "offered"), ("4A", "4A"), (None, "20")])
def test_with_no_name_the_stored_classes_are_offered(typed, started, capsys, monkeypatch):
    for each in StoredClasses(data_folder()).all():
        each.unlink()
    with closing(ClassFile(StoredClasses(data_folder()).path("offered"))):
        served = []
    monkeypatch.setattr(class_command, "serve", lambda settings, host, room, notebooks: served.append(room.path.stem))
    monkeypatch.setattr("sys.stdin.isatty", lambda: typed is not None)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda prompt: typed)
    assert main(["class"]) == 0
    assert (served[0].startswith(started), "1. offered" in capsys.readouterr().out) == (True, True)
