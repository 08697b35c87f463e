"""Homework that goes out as a link or a file, and comes back as a file."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from tablegames.assignments import files
from tablegames.assignments.assignment import Assignment
from tablegames.classroom.markbook import Markbook
from tablegames_widgets.runtime.site import Site
from tests.classroom.rooms import press, teacher_of
from tests.classroom.work import (
    CHOICE,
    ITEMS,
    at_home,
    at_work,
    do_it_all,
    drop,
    marks,
    own_teacher,
    saved,
    set_work,
    type_in,
)
from tests.panels import Device


def receiving(room):
    press(teacher := teacher_of(room), "tab:assignments")
    return teacher


@pytest.mark.parametrize("is_test", [False, True])
def test_it_is_marked_again_and_counts_once_in_any_order(room, is_test):
    work, code = set_work(room, is_test=is_test), room.places.person(room.places.add("Ana García", listed=True)).code
    file = files.for_pupils(work)
    assert ("5/6" in file, '"right"' in file, "Count." in file) == (not is_test,) * 3
    ana = at_home(file, "Anita", code.lower())
    ana.press("question:1", "11", "15", "question:0")
    early = saved(ana)
    ana.press("question:2", "choose:0", *["hand-in"] * is_test, "question:3")
    type_in(ana.reload(), "1/2")
    name, text = saved(ana)
    assert (name, code in text, "right" in text, "Mark" in ana.text and is_test) == (
        "Anita-Dice.json",
        False,
        False,
        False,
    )
    drop(teacher := receiving(room), (name, text.replace(",", ",\r\n").encode("utf-16")), early, (name, text))
    assert (marks(room, 1, work), teacher.text.count("nothing new"), room.places.count()) == ([0, 1, 1, 0, 0], 2, 1)


def test_a_mark_in_the_file_counts_for_nothing_and_a_bad_file_changes_nothing(room):
    work = set_work(room, [CHOICE], is_test=True)
    (ana := at_home(files.for_pupils(work))).press("choose:1", "hand-in")
    name, text = saved(ana)
    (other := at_home(files.for_pupils(Assignment(title="3A's", items=ITEMS)))).press("question:2", "choose:0")
    teacher, before = receiving(room), room.changes
    bad = {
        "cut.json": (text[:-20], "cut short"),
        "edited.json": (text.replace('["1"]', '["0"]'), "damaged or changed"),
        "essay.docx": (b"PK\3\4\0\0", "not a text file"),
        "empty.json": ("", "empty"),
        "huge.json": (" " * 1_000_001, "too large"),
        "set.json": (files.for_pupils(work), "not a pupil's homework"),
        "newer.json": (text.replace('"version":1', '"version":2'), "newer release"),
        "other.json": (saved(other)[1], "“3A's”, which is not one of"),
    }
    drop(teacher, *((each, data) for each, (data, _cause) in bad.items()))
    assert [
        (each.file_name, bad[each.file_name][1] in str(each.told))
        for each in teacher.panel.tabs.current.returning.returns
    ] == [(each, True) for each in bad]
    assert room.changes == before
    claimed = json.loads(text) | {"mark": 10}
    claimed["answers"][0] |= {"right": True, "mark": 1}
    drop(teacher, (name, json.dumps(claimed)))
    assert (room.places.person(1).name, marks(room, 1, work)) == ("Ana", [0])


def test_a_name_alone_waits_for_the_teacher_and_an_answer_given_in_class_stands(room):
    work = set_work(room, [CHOICE, CHOICE], is_test=True)
    at_work(room, work, "Ana García Gil").press("choose:1", "hand-in")
    (ana := at_home(files.for_pupils(work), "ana garcia")).press(
        "choose:0", "hand-in", "question:1", "choose:0", "hand-in"
    )
    (stranger := at_home(files.for_pupils(work), "Zoe")).press("choose:0", "hand-in")
    drop(teacher := receiving(room), saved(ana), saved(stranger))
    assert (marks(room, 1, work), "For you to place: 2." in teacher.text) == ([0, 0], True)
    press(teacher, "return:count")
    assert (marks(room, 1, work), "another answer already" in teacher.text, room.places.count()) == ([0, 1], True, 1)
    drop(teacher, saved(ana))
    assert "Counted: 1." in teacher.text


def test_on_binder_a_link_carries_it_and_the_markbook_outlives_the_server(tmp_path):
    def on_a_new_server(storage, name):
        return Device(
            storage,
            lasting=False,
            folder=tmp_path / name,
            site=Site(binder="https://binder.example/", binder_request="v2/gh/a/b/main"),
        )

    browser = {}
    press(teacher := own_teacher(on_a_new_server(browser, "monday")), "tab:assignments")
    teacher.send(
        [files.for_colleague(work := Assignment(title="Dice", items=ITEMS)).encode()], type="upload", target="set:load"
    )
    press(teacher, "set:move:open")
    (link,) = teacher.values("data-text")
    query = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0]).query
    do_it_all(ana := at_home(query=query, device=on_a_new_server({}, "ana")))
    assert "damaged or cut short" in at_home(query=query[:200]).text

    press(teacher := own_teacher(on_a_new_server(browser, "tuesday")), "tab:assignments")
    drop(teacher, saved(ana))
    press(teacher, "tab:markbook", f"look:{work.id}//4", f"mark:{work.id}/1/4/3")
    room = own_teacher(on_a_new_server(browser, "wednesday")).panel.desk.class_file
    assert [(pupil.name, paper.mark) for pupil, (paper,) in Markbook(room).rows()] == [("Ana", 8)]

    # On another computer she pastes the link, and carries on from her own file.
    press(again := at_home(), f"work:link={link}", "work:link", "work:open:question")
    again.send([saved(ana)[1].encode()], type="upload", target="work:file")
    assert "Your mark so far: 5 of 8." in again.text
