"""The preview of a sheet on the teacher's page."""

import io

import openpyxl
import pytest

from tablegames.classroom.class_file import ClassFile
from tests.classroom.rooms import BUST, CLEAN, TURNS, load, press, pupil_in, teacher_of, totals


def test_nothing_counts_until_it_is_confirmed_and_an_import_can_be_undone(room):
    teacher = teacher_of(room)
    load(teacher, CLEAN + "Eva,,,\nTotal,50,21,")
    assert teacher.values("data-state") == ["unread", "counted", "counted", "left out", "left out"]
    assert "“Eva” has no result" in teacher.text and "From 50 trials" in teacher.text
    assert totals(room) == []
    press(teacher, "sheet:confirm")
    load(teacher, "name;trials;successes\nANA;40;19")
    assert "From 70 trials" in teacher.text
    press(teacher, "sheet:confirm")
    assert totals(room) == [("ANA", 40, 19), ("Íñigo", 30, 12)]
    press(teacher.reload(), "undo")
    assert totals(room) == [("Ana", 20, 9), ("Íñigo", 30, 12)]
    press(teacher, "undo")
    assert totals(room) == []


def test_the_teacher_settles_columns_and_rows(room):
    teacher = teacher_of(room)
    rows = "<b>Ana\t10\t4\t6\nBen\t10\t5\t5\nCai\t10\t11\t0\nEva\t30\t20\t11"
    press(teacher, f"sheet:cells=name\ttrials\tbusts\tsafe\n{rows}", "sheet:paste")
    assert "Which column holds the successes?" in teacher.text and "<b>Ana" not in teacher.html
    press(teacher, "sheet:column:2=4")
    assert teacher.values("data-state")[1:] == ["counted", "counted", "unreadable", "in doubt"]
    teacher.send(type="press", target="sheet:confirm")
    assert totals(room) == []
    press(teacher, "sheet:leave:4", "sheet:count:5", "sheet:leave:3", "sheet:confirm")
    assert totals(room) == [("<b>Ana", 10, 4), ("Eva", 30, 20)]


def test_cells_without_headings_and_a_name_on_several_rows(room):
    room.ask(TURNS.game, TURNS.exploration)
    teacher = teacher_of(room, "es")
    press(teacher, "sheet:cells=Ana\t3\nBen\t1\nAna\t5", "sheet:paste", "sheet:column:1=4")
    assert "sheet:confirm" not in teacher.targets()
    press(teacher, "sheet:names=true", "sheet:confirm")
    assert totals(room) == [("Ana", 2, 8), ("Ben", 1, 1)]


def test_a_nameless_file_counts_once_and_a_different_one_is_asked_about(room):
    teacher = teacher_of(room)
    for _again in range(2):
        load(teacher, "trials,successes\n20,9\n30,12")
        press(teacher, "sheet:confirm")
    load(teacher, "trials,successes\n20,9\n30,13")
    assert "sheet:confirm" not in teacher.targets()
    press(teacher, "sheet:nameless=1", "sheet:confirm")
    load(teacher, "trials,successes\n5,1")
    press(teacher, "sheet:nameless=2", "sheet:confirm")
    assert totals(room) == [("", 20, 9), ("", 30, 13), ("", 5, 1)]


@pytest.mark.parametrize(("target", "suffix"), [("export", "csv"), ("export-xlsx", "xlsx")])
def test_an_export_counts_once_and_only_for_its_own_question(room, target, suffix):
    pupil, teacher = pupil_in(room), teacher_of(room)
    press(pupil, "nickname==1+1", "guess=1", "guess", "trials=10", "successes=3", "real")
    load(teacher, CLEAN)
    press(teacher, "sheet:confirm", target)
    export, expected = teacher.downloads[f"class-results.{suffix}"], totals(room)
    if suffix == "xlsx":
        name, guess, trials = openpyxl.load_workbook(io.BytesIO(export)).active[2][4:7]
        assert (name.value, name.data_type, guess.value, trials.value) == ("=1+1", "s", 0.01, 10)
    press(pupil, "nickname=Zoe", "trials=5", "successes=0", "real")
    load(teacher, export)
    press(teacher, "sheet:confirm")
    assert totals(room) == [("Zoe", 15, 3), *expected[1:]]

    room.ask(BUST.game, BUST.exploration.changed("dice", 5))
    load(teacher.reload(), export)
    assert "answers another question" in teacher.text and "sheet:confirm" not in teacher.targets()

    (other := ClassFile(":memory:")).ask(BUST.game, BUST.exploration)
    colleague = teacher_of(other)
    for _again in range(2):
        load(colleague, export)
        press(colleague, "sheet:confirm")
    assert (totals(other), other.entries(other.current())[0].guess) == (expected, 0.01)


def test_an_export_of_the_first_release_is_not_added_to_its_own_class(room):
    press(pupil_in(room), "skip", "trials=10", "successes=3", "real")
    headings = "question,game,exploration,settings,name,guess,trials,total,squares\n"
    load(teacher := teacher_of(room), headings + '1,five_thousand,bust,"{""dice"": 2}",Estudiante 1,,10,3,3')
    assert "has this entry already" in teacher.text and "sheet:confirm" not in teacher.targets()
