"""Setting work, answering it, and what a test holds back."""

import json
from collections import Counter

import pytest

from tablegames import GAMES
from tablegames.assignments import files
from tablegames.assignments.assignment import Assignment, ExerciseItem, NumberItem, TaskItem
from tablegames.assignments.checking import checked_item
from tablegames.assignments.paper import Paper
from tablegames.assignments.posing import pose
from tablegames.core.errors import BadInput
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.tasks import PickTask, PlayTask
from tablegames.course.mistake_names import MISTAKE_NAMES
from tablegames.course.units import KINDS
from tablegames.learn import progress_file
from tablegames.registry import tasks
from tablegames_widgets import Unit
from tests.classroom.rooms import device_in, press, teacher_of
from tests.classroom.work import (
    CHOICE,
    ITEMS,
    NUMBER,
    OVERLAP,
    STEP,
    WRITTEN,
    at_work,
    do_it_all,
    marks,
    posed,
    set_work,
    slip_value,
    type_in,
    view,
)


def test_the_teacher_puts_one_together_previews_it_and_passes_it_on(room):
    teacher = teacher_of(room)
    press(teacher, "tab:assignments", "set:new", "set:move:open")
    assert "a title first" in teacher.text
    press(
        teacher,
        "edit:title=Dice",
        "edit:mode=1",
        "edit:subject=2",
        "edit:offer=1",
        "edit:add",
        "edit:subject=10",
        "edit:add",
    )
    press(teacher, "edit:new:choice", "own:text:prompt=Which?", "own:choices=No\nYes", "edit:keep")
    assert "Say which choice is right" in teacher.text
    press(
        teacher,
        "own:right=2",
        "own:choices=Perhaps\nNo\nYes",
        "own:worth=2",
        "edit:keep",
        "edit:raise:4",
        "edit:remove:1",
    )
    (made,) = room.work.all()
    assert [type(each).__name__ for each in made.items] == ["ExerciseItem", "TaskItem", "ChoiceItem", "TaskItem"]
    assert (made.items[2].right, made.worth, made.is_test) == (2, 5, True)

    press(teacher, "set:preview", "question:2", "choose:1", "hand-in")
    assert teacher.values("data-verdict") == ["handed"]
    press(teacher, "preview:release")
    assert "A right answer:  Yes" in teacher.text
    press(teacher, "set:stop", "set:save", "set:move:open")
    assert room.records.store.under("pupils/") == {}
    teacher.send(type="enter", target="edit:title", value="Changed")
    assert "cannot be changed" in teacher.text

    room.erase()
    press(colleague := teacher_of(room), "tab:assignments")
    for _twice in range(2):
        colleague.send([teacher.downloads["Dice-teacher.json"].encode("utf-16")], type="upload", target="set:load")
    assert room.work.all() == [made]


def test_practice_gives_all_the_marks_at_once_half_after_help_and_none_for_being_told(room):
    work = set_work(room, [OVERLAP] * 3)
    ana = at_work(room, work)
    prompts = [str(view(ana).paper.posed(index).prompt) for index in range(3)]
    assert len(set(prompts)) == 3
    type_in(ana, "a third")
    type_in(ana, posed(ana).exercise.answer)
    ana.press("question:1")
    for _double_tap in range(2):
        type_in(ana, slip_value(ana))
    assert ("counted it twice" in ana.text, len(view(ana).paper.standings[1].answers)) == (True, 1)
    type_in(ana.reload(), posed(ana).exercise.answer)
    ana.press("question:2")
    while "hint" in ana.targets():
        ana.press("hint")
    assert (marks(room, 1, work), "Your mark: 1.5 of 3." in ana.text, "hand-in" in ana.targets()) == (
        [1, 0.5, 0],
        True,
        False,
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_test", [False, True])
def test_every_task_is_marked_on_its_board_as_in_its_lesson(room, game, is_test):
    work = set_work(room, [TaskItem(game, task.id) for task in tasks(game)], is_test=is_test)
    ana = at_work(room, work)
    for index, task in enumerate(tasks(game)):
        ana.press(f"question:{index}")
        if isinstance(task, PlayTask):
            for move in task.solution:
                ana.play(move)
                while ana.panel.frame["nextTick"] < 1000 or "continue" in ana.targets():
                    ana.press("continue") if "continue" in ana.targets() else ana.send(type="tick")
        elif isinstance(task, PickTask):
            ana.press(*(f"pick:{name}" for name in task.solution), "check")
        else:
            ana.press(f"answer:{task.solution[0]}", *["check"] * is_test)
        assert ana.values("data-verdict") == ["handed" if is_test else "solved"], task
        assert (
            not task.mistake
            or not next(
                filter(
                    None,
                    (
                        posed(ana).judge(task.mistake[:end])
                        for end in range(1 if isinstance(task, PlayTask) else len(task.mistake), len(task.mistake) + 1)
                    ),
                )
            ).right
        )
    assert set(marks(room, 1, work)) == {1}


def test_pupils_get_different_numbers_for_as_long_as_there_are_versions():
    work = Assignment(id="0" * 12, items=tuple(map(ExerciseItem, KINDS)))
    papers = [Paper(work, Folder(MemoryStore()), place) for place in range(1, 31)]
    for index, kind in enumerate(KINDS.values()):
        handed = Counter(str(paper.posed(index).prompt) for paper in papers)
        there_are = len({str(kind.version(seed).question) for seed in range(40)})
        assert len(handed) >= min(30, there_are - 2), kind.id
        assert {slip.id for paper in papers for slip in paper.posed(index).exercise.slips} <= MISTAKE_NAMES.keys()


def test_a_test_sends_the_same_whether_an_answer_is_right_or_wrong(room):
    def all_that_is_sent(*taps):
        work = set_work(room, [STEP, CHOICE], is_test=True)
        page = at_work(room, work, f"Pupil {taps}")
        page.received.clear()
        page.press(*taps)
        assert "hint" not in page.targets()
        page.send(type="press", target="hint")
        sent = json.dumps([page.received[-1]["html"], [each["say"] for each in page.received if "say" in each]])
        return marks(room, page.panel.host.pupil.number, work), sent.replace(work.id, "").replace(
            f"Pupil {taps}".replace("'", "&#x27;"), ""
        )

    right, refused = all_that_is_sent("11", "15"), all_that_is_sent("11", "20")
    assert (right[0], refused[0]) == ([1, 0], [0, 0])
    assert right[1].replace("11-15", "11-20") == refused[1]


def test_a_test_takes_one_try_and_tells_nothing_until_it_is_released(room):
    work = set_work(room, is_test=True)
    ana = at_work(room, work)
    other_tab, answer = at_work(room, work, 1), posed(ana).exercise.answer
    type_in(ana, f"{float(answer):.1f}")  # practice would ask for another digit, and so tell that it is near
    other_tab.send(type="enter", target=f"typed:{work.id}-0", value=str(answer))
    other_tab.send(type="press", target="hand-in")
    assert (ana.values("data-verdict"), marks(room, 1, work)[0], str(answer) in ana.text) == (["handed"], 0, False)
    ana.press("question:2", "choose:1", "choose:0", "hand-in", "work:open:question")
    assert "Mark" not in ana.text
    room.work.move_to(work.id, "released")
    ana.send(type="tick")
    assert "Mark: 1 of 8." in ana.text
    ana.press(f"work:open:{work.id}", "question:0")
    assert "The working" in ana.text
    ana.press("question:3")
    ana.send(type="press", target="hand-in")
    assert "closed this assignment" in ana.text


def test_the_lessons_and_other_assignments_hold_a_tests_questions_back_too(room):
    lesson = device_in(room, page="checkers").stage("checkers", "steps")
    unit = device_in(room, 1, "unit_03_events").open(
        lambda host: Unit("events", host=host).exercises(), query="exercise=either-die"
    )
    practice = at_work(room, set_work(room, [CHOICE]))
    work = set_work(room, is_test=True)
    for page, taps in ((lesson, ("hint", "11", "15")), (unit, ("help", "check")), (practice, ("hint", "choose:0"))):
        page.send(type="ping")
        for tap in taps:
            page.send(type="press", target=tap)
        assert page.values("data-withheld") and not page.values("data-verdict")
    assert device_in(room, 1).learner.attempts.of() == []
    lesson.press("task:walk")
    assert not lesson.values("data-withheld")
    room.work.move_to(work.id, "released")
    unit.send(type="ping")
    assert "help" in unit.targets()


def test_no_mark_comes_from_a_browser(room):
    work = set_work(room, [STEP])
    device = device_in(room)
    elsewhere = device_in(room).stage("checkers", "steps")
    elsewhere.press("11", "15")
    record = json.loads(progress_file.write(elsewhere.panel.host.learner, {}))
    claim = json.dumps({"given": ["11-15"], "right": True, "seed": 0, "asked": "", "at": 1})
    record["unread"] = {f"../../../work/answers/{work.id}/00/000": claim}
    device.storage[f"tablegames-2/work/answers/{work.id}/00/000"] = claim
    device.home().upload(json.dumps(record))
    assert (device.learner.attempts.stars("checkers", ["step"]), marks(room, 1, work)) == ({"step": 3}, [0])


def test_a_draft_of_a_written_answer_survives_a_reload_and_a_full_disk_acknowledges_nothing(room):
    ana = at_work(room, work := set_work(room, [WRITTEN]))
    ana.enter(f"typed:{work.id}-0", "Because the\ndice")
    ana.send(type="tick")
    assert "Because the\ndice" in ana.reload().text
    room._db.execute("PRAGMA query_only = ON")
    ana.press("hand-in")
    assert ("cannot be written to" in ana.text, ana.values("data-verdict")) == (True, [])


@pytest.mark.parametrize(
    ("key", "within", "right", "wrong"),
    [
        ("11/36", "", ["11/36", "0.31", "30,6 %", "1 - (5/6)^2"], ["0.32", "1/3"]),
        ("0.3056", "", ["0.3056", "11/36", "0.31"], ["0.3057", "1/3"]),
        ("0.5", "", ["1/2", "50%", "0,50"], ["0.51", "13/25"]),
        ("120", "", ["5!", "120"], ["119.9", "121"]),
        ("7", "0.5", ["6.5", "7,4"], ["7.51"]),
    ],
)
def test_an_own_number_is_marked_as_a_teacher_would(key, within, right, wrong):
    asked = pose(NumberItem(prompt="?", answer=key, within=within), 0)
    assert [asked.judge((each,), blind=True).right for each in right + wrong] == [True] * len(right) + [False] * len(
        wrong
    )


@pytest.mark.parametrize(
    ("prompt", "answer", "cause"),
    [
        ("{n: 1-3}", "1/({n} - 2)", "divided by zero"),
        ("?", "{n}", "gives it no range"),
        ("{n: 5-2}", "{n}", "from low to high"),
        ("{n: 1-100} {m: 1-100}", "{n}", "200 versions"),
        ("?", "__import__('os')", "cannot be read"),
        ("?", "1.326", "thousands or decimals"),
        ("?", "9^9^9", "far too big"),
    ],
)
def test_an_own_number_that_cannot_be_marked_is_refused_when_it_is_written(prompt, answer, cause):
    with pytest.raises(BadInput, match=cause):
        checked_item(NumberItem(prompt=prompt, answer=answer))


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ([{"type": "task", "game": "os", "task": "system"}], "Question 1"),
        ([{"type": "exercise", "kind": "eval"}], "no kind of exercise"),
        ([{"type": "code", "source": "1"}], "damaged"),
        ([{"type": "choice", "prompt": "?", "choices": ["a", "b"], "right": 2}], "which choice"),
        ([{"type": "written", "prompt": "?"}] * 51, "50 questions"),
    ],
)
def test_an_assignment_is_only_data(items, cause):
    file = json.loads(files.for_colleague(Assignment(title="T", items=ITEMS)))
    file["assignment"]["items"] = items
    with pytest.raises(BadInput, match=cause):
        files.read_as_teacher(json.dumps(file))


def test_the_whole_of_it_in_spanish(room):
    do_it_all(ana := at_work(room, work := set_work(room), language="es"))
    assert (marks(room, 1, work), "Tu nota por ahora: 5 de 8." in ana.text) == ([1, 1, 1, NUMBER.worth, 0], True)
