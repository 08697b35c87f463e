"""The grid, the projector, the markbook and its files."""

import csv
import io

from openpyxl import load_workbook

from tablegames.assignments.assignment import ExerciseItem
from tablegames.classroom.markbook import Markbook
from tablegames_widgets.app.command import main
from tests.classroom.rooms import press, pupil_in, teacher_of
from tests.classroom.work import OVERLAP, STEP, at_work, do_it_all, marks, set_work, slip_value, type_in

NASTY = '=HYPERLINK("x")<img src=x onerror=alert(1)>'


def test_the_grid_shows_who_is_stuck_and_the_projector_shows_the_mistake_without_a_name(room):
    work = set_work(room, [OVERLAP, STEP])
    pages = {name: at_work(room, work, name) for name in ("Zacarías", "Yolanda", "Ximena")}
    for name in ("Zacarías", "Yolanda"):
        type_in(pages[name], slip_value(pages[name]))
    type_in(pages["Yolanda"], "Ximena smells = 0.99")
    pages["Ximena"].press("question:1", "11", "20")
    press(teacher := teacher_of(room), "tab:room")
    assert "Stuck: Yolanda." in teacher.text
    assert "2 counted the overlap twice" in teacher.text and "1 broke the rule" in teacher.text
    projector = teacher_of(room, query="screen=projector")
    for target in [each for each in teacher.targets() if each.startswith("project:")][::-1]:
        teacher.press(target)
        projector.send(type="tick")
        assert projector.values("data-mistake") and "<svg" in projector.html
    assert "2 counted the overlap twice" in projector.text

    press(teacher, "tab:lesson", "another", "ask")
    press(pupil_in(room, 1), "guess", "try:10")
    projector.send(type="tick")
    assert projector.values("data-counts") == ["1 1"]
    assert not any(name in str(projector.received) for name in pages)
    assert projector.targets() == []


def test_written_answers_are_marked_any_mark_is_overridden_and_the_pupil_sees_it(room):
    do_it_all(ana := at_work(room, work := set_work(room)), reason=NASTY)
    press(teacher := teacher_of(room), "tab:markbook", f"look:{work.id}//4")
    assert NASTY in teacher.text and "<img" not in teacher.html
    press(teacher, f"mark:{work.id}/1/4/2", f"comment:{work.id}/1/4=Say more.", "back", f"look:{work.id}/1/")
    press(teacher, f"mark:{work.id}/1/0=0,5", f"mark:{work.id}/1/1=7")
    assert "from 0 to 1" in teacher.text
    assert marks(room, 1, work) == [0.5, 1, 1, 2, 2]
    ana.send(type="tick")
    assert ("Say more." in ana.text, "Your mark: 6.5 of 8." in ana.text, "hand-in" in ana.targets()) == (
        True,
        True,
        False,
    )
    press(teacher, f"mark:{work.id}/1/0=")
    assert marks(room, 1, work)[0] == 1


def test_marks_go_out_as_a_row_for_each_pupil_and_text_stays_text(room, tmp_path):
    work, test = (
        set_work(room, title="=1+1"),
        set_work(room, [ExerciseItem("on-the-scale")], is_test=True, title="Secret"),
    )
    do_it_all(at_work(room, work, NASTY), reason="-2+3\x07")
    at_work(room, test, "Absent")
    for name in ("marks.csv", "marks.xlsx"):
        assert main(["class", str(room.path), "--marks", str(tmp_path / name)]) == 0
    rows = list(csv.reader(io.StringIO((tmp_path / "marks.csv").read_text(encoding="utf-8-sig"))))
    assert rows == [["Name", "'=1+1 (out of 8)", "Secret (out of 1)"], ["'" + NASTY, "5", ""], ["Absent", "", ""]]
    book = load_workbook(tmp_path / "marks.xlsx")
    assert [cell.value for cell in book["Marks"][2]] == [NASTY, 5, None]
    assert [cell.value for cell in book["Answers"][6]][4:8] == ["-2+3", 0, None, 3]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)

    marked = Markbook(room)
    assert dict(zip(map(str, marked.ideas), marked.by_idea(1), strict=True))["Complements"] == (2, 2)
    press(teacher := teacher_of(room), "tab:markbook", "book:by:idea", "book:print:all")
    page = next(each["text"] for each in teacher.received if "preview" in each)
    assert (page.count('class="page"'), "5 of 8" in page, "Secret" in page, "<img" in page) == (2, True, False, False)
