"""Pupils coming and going, and a disk that fails them."""

from unittest.mock import patch

import pytest

from tablegames.classroom import places
from tablegames.classroom.entries import MAX_PUPILS
from tablegames.core.errors import BadInput
from tests.classroom.rooms import TURNS, device_in, press, pupil_in, teacher_of, totals


def test_open_pages_are_told_of_a_deletion_and_store_nothing_more(room):
    pupil, teacher = pupil_in(room, language="en"), teacher_of(room)
    lesson = device_in(room, 1).stage("checkers", "steps")
    press(pupil, "skip", "try:10")
    press(teacher, "delete", "erase", "ask")
    pupil.send(type="press", target="skip")
    assert "no longer in this class" in pupil.text and f"/{room.join_token}?lang=en" in pupil.values("href")
    lesson.press("11", "15")
    assert "no longer in this class" in lesson.text
    assert (totals(room), room.solved(), room.places.progress_of(1).texts()) == ([], {}, {})
    with pytest.raises(BadInput, match="no longer"):
        room.commit_guess(room.current(), 1, None)


def test_remove_takes_one_entry_and_can_be_undone(room):
    pupil, first = pupil_in(room), room.current()
    press(pupil, "nickname=Ana", "skip", "try:10")
    room.ask(TURNS.game, TURNS.exploration)
    press(pupil.reload(), "skip", "results=3 4", "real")
    press(teacher := teacher_of(room), "remove:pupil:1")
    assert (totals(room), room.entries(first)[0].name, room.places.person(1).name) == ([], "Ana", "Ana")
    press(teacher, "undo")
    assert totals(room) == [("Ana", 2, 7)]
    press(teacher, "remove:pupil:1")
    press(pupil.reload(), "skip", "results=5", "real")
    press(teacher, "undo")
    assert totals(room) == [("Ana", 1, 5)]


def test_unused_places_make_way_and_the_teacher_erases_a_used_one(room):
    waiting, working = pupil_in(room, language="en"), pupil_in(room, language="en")
    waiting.send(type="ping")
    press(working, "nickname=Ana", "skip", "trials=4", "successes=1", "real")
    device_in(room, 2).stage("checkers", "steps").press("11", "15")
    device_in(room).exploration("five_thousand", "bust").press("guess")
    with room.writing():
        for _forgetful in range(MAX_PUPILS + 5):
            room.places.join()
    assert (room.places.count(), [each.number for each in room.places.everyone()][:4]) == (MAX_PUPILS, [1, 2, 3, 12])
    with patch.object(places, "time", return_value=places.time() + places.UNUSED_LASTS + 1):
        waiting.send(type="ping")
        room.places.join()
    assert room.places.count() == 4

    press(teacher_of(room), "tab:pupils", "place:open:2", "place:ask:erase", "place:yes")
    working.send(type="tick")
    assert "no longer in this class" in working.text
    assert (totals(room), room.solved(), room.places.progress_of(2).texts()) == ([], {}, {})


@pytest.mark.parametrize(
    ("fault", "cause"), [("query_only = ON", "cannot be written to"), ("max_page_count = 1", "disk is full")]
)
def test_a_failing_disk_is_named_and_lessons_go_on(room, fault, cause):
    pupil, lesson = pupil_in(room, language="en"), device_in(room, 1).stage("checkers", "steps")
    press(pupil, "skip")
    # A full disk shows only when the file has to grow.
    room._db.execute("CREATE TABLE filler (bytes)")
    for table in ("entries", "pupils", "refusals", "solved"):
        room._db.execute(
            f"CREATE TRIGGER fill_{table} BEFORE INSERT ON {table} BEGIN INSERT INTO filler VALUES (zeroblob(1e5)); END"
        )
    room._db.execute(f"PRAGMA {fault}")
    press(pupil, "try:10")
    assert (cause in pupil.text, pupil.values("data-counted")) == (True, ["0"])
    with pytest.raises(BadInput, match=cause):
        room.places.join()
    lesson.press("11", "20")
    assert lesson.values("data-rule")
    lesson.reload().press("11", "15")
    assert lesson.values("data-verdict") == ["solved"]
