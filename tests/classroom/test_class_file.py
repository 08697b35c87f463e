"""The class's file, the two pages that share it, and the command that manages it."""

import sqlite3
from contextlib import closing

import pytest

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import MAX_PUPILS, MAX_TRIALS, Entry
from tablegames.classroom.pupil import Pupil
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames_widgets import pupil_page, teacher_page
from tablegames_widgets.app.command import main
from tablegames_widgets.runtime.environment import CLASS_VARIABLE, VISITOR_VARIABLE, data_folder, host_from
from tablegames_widgets.runtime.site import Site
from tests.classroom.test_hand_ins import BUST, CLEAN, POOLED
from tests.panels import Device


@pytest.fixture
def room(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as class_file:
        class_file.ask(BUST.game, BUST.exploration)
        yield class_file


def pupil_in(room, number=None):
    pupil = Pupil(room, number or room.pupil_with(room.join()))
    return Device(class_file=room, pupil=pupil, is_teacher=False).open(lambda host: pupil_page("es", host=host))


def teacher_of(room, address, language):
    return Device(class_file=room, site=Site(join_address=address)).open(lambda host: teacher_page(language, host=host))


def press(visitor, *targets):
    for target in targets:
        visitor.press(target)
        while visitor.panel.frame["nextTick"] == 0:
            visitor.send(type="tick")


@pytest.mark.parametrize("question", POOLED, ids=lambda each: f"{each.game}-{each.exploration.id}")
def test_every_exploration_with_trials_can_be_put_to_the_class(room, question):
    room.ask(question.game, question.exploration)
    assert room.current().exploration == question.exploration
    pupil = pupil_in(room)
    pupil.enter("guess", 30)
    press(pupil, "guess", "try:10")
    teacher = teacher_of(room, "http://127.0.0.1/X", "es")
    assert teacher.values("data-result") == ["pooled"]
    assert teacher.html.count("<figure") == 3


def test_pupils_draw_different_trials_and_each_send_counts_once(room):
    first, second = pupil_in(room), pupil_in(room)
    draws = []
    for pupil in (first, second):
        press(pupil, "skip")
        draws.append([pupil.press("try:1") or pupil.panel.trials.latest for _ in range(8)])
    assert draws[0] != draws[1]

    stale = {"type": "press", "target": "try:10", "revision": first.panel.frame["revision"]}
    first.send(**stale)
    first.send(**stale)
    other_tab = pupil_in(room, first.panel.member.pupil)
    press(other_tab, "try:10")
    press(first, "try:1")
    room.hand_in(room.current(), first.panel.member.pupil, Tally(3, 1, 1), real=False)
    assert [entry.tally.trials for entry in room.entries(room.current())] == [29, 8]


def test_the_answer_waits_for_the_teacher_and_a_guess_cannot_be_changed(room):
    pupil, teacher = pupil_in(room), teacher_of(room, "http://127.0.0.1/X", "en")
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
    question, pupil = room.current(), room.pupil_with(room.join())
    room.commit_guess(question, pupil, None)
    room.hand_in(question, pupil, Tally(MAX_TRIALS, 5, 5), real=False)
    with pytest.raises(BadInput, match="trials at most"):
        room.hand_in(question, pupil, Tally(1, 1, 1), real=True)
    with pytest.raises(BadInput, match="24 characters"):
        room.rename(pupil, "x" * 25)
    with pytest.raises(BadInput, match="entries at most"):
        room.bring_in(question, [Entry(f"file:{each}", real=Tally(1, 1, 1)) for each in range(MAX_PUPILS)])
    assert [entry.tally.trials for entry in room.entries(question)] == [MAX_TRIALS]
    with pytest.raises(BadInput, match="class is full"):
        for _ in range(MAX_PUPILS):
            room.join()
    assert room.pupil_count() == MAX_PUPILS


def test_a_file_is_imported_whole_or_not_at_all_and_once(room):
    teacher = teacher_of(room, None, "en")
    teacher.upload(CLEAN + "Eva,20,21,")
    assert "Line 4" in teacher.text
    assert room.entries(room.current()) == []
    teacher.upload(CLEAN)
    teacher.upload(CLEAN.upper())
    assert "50 trials" in teacher.text
    teacher.press("delete", "erase")
    assert room.current() is None
    assert b"ANA" not in room.path.read_bytes()


def test_only_the_teacher_gets_the_teachers_panel(room, tmp_path):
    host = host_from({CLASS_VARIABLE: str(room.path), VISITOR_VARIABLE: "1"}, tmp_path)
    with pytest.raises(PermissionError):
        teacher_page(host=host)


def test_classes_are_listed_exported_and_deleted(tmp_path, capsys):
    with closing(ClassFile(StoredClasses(data_folder()).path("3º B"))) as class_file:
        class_file.ask(BUST.game, BUST.exploration)
        class_file.bring_in(class_file.current(), [Entry("file:x", "@home", real=Tally(4, 1, 1))])
    assert main(["class", "--list"]) == 0
    assert "3º B" in capsys.readouterr().out
    export = ["class", "3º B", "--export", str(tmp_path / "out.csv")]
    assert (main(export), main(export)) == (0, 1), "an export overwrites nothing"
    assert "'@home,,4,1,1" in (tmp_path / "out.csv").read_text(encoding="utf-8")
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
    key = room.join()
    variables = {CLASS_VARIABLE: str(room.path), VISITOR_VARIABLE: str(room.pupil_with(key))}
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
        pupil = tomorrow.pupil_with(tomorrow.join(classes.progress_of(["another", key])))
        assert (tomorrow.progress_of(pupil).texts(), tomorrow.solved()) == (room.progress_of(1).texts(), {})
    room.erase()
    assert b"walk" not in room.path.read_bytes()
