"""The class's file, the two pages that share it, and the command that manages it."""

import sqlite3
from contextlib import closing
from zipfile import is_zipfile

import pytest

from tablegames.classroom import read_tallies
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import MAX_PUPILS, MAX_TRIALS, Entry
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames_widgets import teacher_page
from tablegames_widgets.app.command import main
from tablegames_widgets.runtime.environment import CLASS_VARIABLE, VISITOR_VARIABLE, data_folder, host_from
from tests.classroom.rooms import BUST, POINTS, POOLED, TURNS, load, press, pupil_in, teacher_of, totals
from tests.panels import Device


@pytest.mark.parametrize("question", POOLED, ids=lambda each: f"{each.game}-{each.exploration.id}")
def test_every_exploration_with_trials_can_be_put_to_the_class(room, question):
    room.ask(question.game, question.exploration)
    assert room.current().exploration == question.exploration
    pupil = pupil_in(room)
    pupil.enter("guess", 30)
    press(pupil, "guess", "try:1", "try:1")
    teacher = teacher_of(room, "es")
    assert teacher.values("data-result") == ["pooled"]
    assert teacher.html.count("<figure") == 3


def test_pupils_draw_different_trials_and_each_send_counts_once(room):
    first, second = pupil_in(room), pupil_in(room)
    draws = []
    for pupil in (first, second):
        press(pupil, "skip")
        draws.append([pupil.press("try:1") or pupil.panel.taking_part.trials.latest for _ in range(8)])
    assert draws[0] != draws[1]

    stale = {"type": "press", "target": "try:10", "revision": first.panel.frame["revision"]}
    first.send(**stale)
    first.send(**stale)
    while first.panel.taking_part.trials.running:
        first.send(type="tick")
    other_tab = pupil_in(room, first.panel.member.pupil)
    press(other_tab, "try:10")
    press(first, "try:1")
    room.hand_in(room.current(), first.panel.member.pupil, lambda entry: entry.with_simulated(Tally(3, 1, 1)))
    assert [entry.tally.trials for entry in room.entries(room.current())] == [29, 8]


def test_the_answer_waits_for_the_teacher_and_a_guess_cannot_be_changed(room, drawn_charts):
    pupil, teacher = pupil_in(room), teacher_of(room, "en")
    pupil.enter("guess", 10)
    press(pupil, "guess")
    for target in ("guess", "reveal", "remove:pupil:1", "erase"):
        pupil.send(type="enter", target="guess", value="44")
        pupil.send(type="press", target=target)
    assert (room.entries(room.current())[0].guess, room.current().revealed) == (0.1, False)
    assert not any("4/9" in str(message) for message in pupil.received + teacher.received)
    press(teacher, "reveal")
    pupil.send(type="tick")
    assert "4/9" in pupil.text and "4/9" in teacher.text


def test_limits_are_refused_and_change_nothing(room):
    question, pupil = room.current(), room.places.pupil_with(room.places.join())
    room.commit_guess(question, pupil, None)
    room.hand_in(question, pupil, lambda entry: entry.with_simulated(Tally(MAX_TRIALS, 5, 5)))
    with pytest.raises(BadInput, match="trials at most"):
        room.hand_in(question, pupil, lambda entry: entry.with_batch(Tally(1, 1, 1)))
    with pytest.raises(BadInput, match="100 characters"):
        room.places.rename(pupil, "x" * 101)
    with pytest.raises(BadInput, match="entries at most"):
        room.put(question, {f"file:{each}": Entry(f"file:{each}") for each in range(MAX_PUPILS)})
    assert [entry.tally.trials for entry in room.entries(question)] == [MAX_TRIALS]
    with room.writing():
        for _ in range(MAX_PUPILS - 1):
            room.places.add("In use", listed=False)
    with pytest.raises(BadInput, match="class is full"):
        room.places.join()
    assert room.places.count() == MAX_PUPILS


def test_real_batches_add_up_show_after_a_reload_and_can_be_corrected(room):
    pupil = pupil_in(room, language="en")
    press(pupil, "skip", "trials=20", "successes=7", "real", "real")
    assert "7 of 20" in pupil.reload().text
    press(pupil, "trials=10", "successes=2", "real", "trials=1 2", "successes=1", "real")
    assert totals(room) == [("", 30, 9)]
    press(pupil, "withdraw:0")
    assert totals(room) == [("", 10, 2)]
    pool = teacher_of(room).text
    assert "With real dice, cards or tiles: 10." in pool and "imulated" not in pool


@pytest.mark.parametrize(
    ("question", "typed", "shown", "counted"),
    [
        (POINTS, "0,400", "0 · 400", (2, 400)),
        (TURNS, "3,4", "3 · 4", (2, 7)),
        (POINTS, "1.050; 0", "1050 · 0", (2, 1050)),
        (POINTS, "350,400", "350 · 400", (2, 750)),
        (POINTS, "1,200", "Write “1200” or “1 200”", (0, 0)),
        (POINTS, "1 050", "the end of a larger number", (0, 0)),
        (TURNS, "3.4", "not a whole number", (0, 0)),
    ],
)
def test_typed_results_get_their_one_possible_reading(room, question, typed, shown, counted):
    room.ask(question.game, question.exploration)
    press(pupil := pupil_in(room, language="en"), "skip", f"results={typed}", "real")
    assert (shown in pupil.text, totals(room)) == (True, [("", *counted)])


@pytest.mark.parametrize("typed", ["2,5", "312,5", "1234.25"])
def test_a_guess_is_shown_as_it_was_read(room, typed):
    room.ask(POINTS.game, POINTS.exploration)
    for page in (pupil_in(room), Device().exploration(POINTS.game, POINTS.exploration.id, "es")):
        press(page, f"guess={typed}", "guess")
        assert f": {typed.replace('.', ',')} puntos" in page.text


def test_deleting_everything_leaves_no_name_in_the_file(room):
    load(teacher := teacher_of(room), "name,trials,successes\nZacarías,20,9")
    press(teacher, "sheet:confirm", "delete", "erase")
    assert room.current() is None
    assert b"Zacar" not in room.path.read_bytes()


def test_only_the_teacher_gets_the_teachers_panel(room, tmp_path):
    host = host_from({CLASS_VARIABLE: str(room.path), VISITOR_VARIABLE: "1"}, tmp_path)
    with pytest.raises(PermissionError):
        teacher_page(host=host)


def test_classes_are_listed_exported_and_deleted(tmp_path, capsys):
    with closing(ClassFile(StoredClasses(data_folder()).path("3º B"))) as class_file:
        class_file.ask(BUST.game, BUST.exploration)
        class_file.put(class_file.current(), {"file:x": Entry("file:x", "@home", batches=(Tally(4, 1, 1),))})
    assert main(["class", "--list"]) == 0
    assert "3º B" in capsys.readouterr().out
    export = ["class", "3º B", "--export", str(tmp_path / "out.csv")]
    assert (main(export), main(export)) == (0, 1), "an export overwrites nothing"
    assert "'@home,,4,1,1" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert main([*export[:-1], str(tmp_path / "out.xlsx")]) == 0
    assert is_zipfile(tmp_path / "out.xlsx") and read_tallies(tmp_path / "out.xlsx")[0].name == "@home"
    assert [main(["class", *name, "--delete"]) for name in ([], ["3º B"], ["3º B"], ["../x"])] == [1, 0, 1, 1]


def test_another_file_is_never_taken_for_a_class(room, tmp_path):
    text, foreign = tmp_path / "text.sqlite", tmp_path / "foreign.sqlite"
    text.write_text("my notes " * 30)
    with closing(sqlite3.connect(foreign)) as other:
        other.execute("CREATE TABLE marks (name)")
    for path in (text, foreign):
        before = path.read_bytes()
        assert main(["class", str(path), "--delete"]) == 1
        assert path.read_bytes() == before
    with closing(sqlite3.connect(room.path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer release"):
        ClassFile(room.path)


def test_a_pupils_progress_is_in_the_class_and_only_new_work_is_credited(room, tmp_path):
    key = room.places.join()
    variables = {CLASS_VARIABLE: str(room.path), VISITOR_VARIABLE: str(room.places.pupil_with(key))}
    old = {"tablegames/checkers/stage/steps": '{"version": 1, "stars": {"walk": 3}, "task": "step"}'}
    tablet = Device(old)
    tablet.host = lambda query="": host_from(variables, tmp_path)
    stage = tablet.stage("checkers", "steps")
    stage.press("11", "15")
    assert (stage.panel.stars, room.solved()) == ({"step": 3, "walk": 3}, {"checkers": {1: {"step"}}})
    assert not (tmp_path / "progress.sqlite").exists()

    classes = StoredClasses(tmp_path)
    classes.folder = tmp_path
    with closing(ClassFile(tmp_path / "tomorrow.sqlite")) as tomorrow:
        pupil = tomorrow.places.pupil_with(tomorrow.places.join(classes.progress_of(["another", key])))
        assert (tomorrow.places.progress_of(pupil).texts(), tomorrow.solved()) == (
            room.places.progress_of(1).texts(),
            {},
        )
    room.erase()
    assert b"walk" not in room.path.read_bytes()
