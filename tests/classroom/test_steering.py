"""Sending the class to a step, keeping it in a range, and pausing it."""

from unittest.mock import patch

from tablegames.classroom import room as rooms
from tablegames.classroom.room import Place
from tests.classroom.rooms import device_in, press, pupil_in, teacher_of
from tests.classroom.work import at_work, marks, set_work, view


def told(page, step=None):
    page.received.clear()
    page.send(type="ping", step=step)
    return {key: value for order in page.received for key, value in order.items() if key in ("go", "paused") and value}


def lesson_of(room, number=None):
    return device_in(room, number, "checkers").stage("checkers", "steps")


def test_a_question_brings_every_page_to_it_once(room):
    lesson, working = lesson_of(room), at_work(room, set_work(room))
    press(teacher_of(room), "another", "ask")
    assert told(lesson) == {"go": "/voila/render/class.ipynb?lang=en"}
    assert (told(working), view(working)) == ({}, None)
    assert told(lesson_of(room, 1)), "until they have arrived"
    told(pupil_in(room, 1))
    assert told(lesson_of(room, 1)) == {}


def test_a_range_of_a_lesson_holds_in_the_kernel(room):
    lesson, home = lesson_of(room), device_in(room, 1, "index").home()
    room.room.send(Place("checkers", "play"), ("play", "odds-tree"))
    assert told(lesson, "stage-steps") == {"go": "#play"}
    assert (told(lesson, "odds-tree"), told(lesson, "stage-steps")) == ({}, {"go": "#play"})
    assert told(home) == {"go": "/voila/render/en/checkers.ipynb#play"}
    lesson.press("11", "15")
    assert ("keeping the class on other steps" in lesson.text, lesson.values("data-verdict")) == (True, [])
    press(teacher_of(room), "tab:room", "steer:free")
    assert told(lesson, "stage-steps") == {}


def test_a_range_of_an_assignment(room):
    ana = at_work(room, work := set_work(room))
    press(teacher := teacher_of(room), "tab:room", "steer:first=1", "steer:last=2", "steer:send")
    assert "kept from “2. Checkers" in teacher.text
    told(ana)
    assert [each for each in ana.targets() if each.startswith(("question:", "work:"))] == [
        "question:1",
        "question:2",
        "question:2",
    ]
    for forged in ("question:0", "work:open:question", f"work:open:{work.id}/4"):
        ana.send(type="press", target=forged)
    assert view(ana).index == 1
    press(teacher, "tab:assignments", f"set:open:{work.id}", "set:delete:ask", "set:delete:yes")
    assert (told(ana), room.room.state().range) == ({}, ())


def test_a_pause_takes_no_answer_and_does_not_last_until_tomorrow(room):
    ana = at_work(room, work := set_work(room))
    ana.press("question:2")
    press(teacher_of(room), "pause:on")
    assert told(ana) == {"paused": "Your teacher has paused the screens."}
    ana.press("choose:0")
    assert marks(room, 1, work)[2] == 0
    with patch.object(rooms, "time", return_value=rooms.time() + rooms.HOLD_LASTS):
        assert told(ana) == {}
        ana.press("choose:0")
    assert marks(room, 1, work)[2] == 1


def test_a_tab_that_was_left_open_does_not_go_on_as_the_last_pupil(room):
    earlier, tablet = lesson_of(room), device_in(room)
    tablet.storage, tablet.tabs = earlier.device.storage, earlier.device.tabs
    later = tablet.home()
    assert (told(earlier), told(later)) == ({"go": f"/{room.join_token}?sign=in"}, {})
