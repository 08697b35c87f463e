"""Assignments, and pupils who do them."""

from tablegames.assignments.assignment import Assignment, ChoiceItem, ExerciseItem, NumberItem, TaskItem, WrittenItem
from tablegames.classroom.markbook import paper_of
from tablegames_widgets import pupil_page, teacher_page
from tests.classroom.rooms import press, pupil_in
from tests.panels import Device

OVERLAP = ExerciseItem("either-die")
STEP = TaskItem("checkers", "step")
CHOICE = ChoiceItem(prompt="Which is likelier?", choices=("A total of 7", "A total of 12"), right=0, hint="Count.")
NUMBER = NumberItem(prompt="At least one 6 in {n: 2-5} throws?", answer="1 - (5/6)^{n}", worth=2, idea="Complements")
WRITTEN = WrittenItem(prompt="Why?", worth=3)
ITEMS = (OVERLAP, STEP, CHOICE, NUMBER, WRITTEN)


def set_work(room, items=ITEMS, *, is_test=False, title="Dice"):
    added = room.work.add(Assignment(title=title, items=tuple(items), is_test=is_test))
    room.work.move_to(added.id, "open")
    return room.work.find(added.id)


def at_work(room, assignment, name="Ana", language="en"):
    """The page of a pupil, added or by number, with the assignment open."""
    number = name if isinstance(name, int) else room.places.add(name, listed=True)
    page = pupil_in(room, number, language)
    page.press(f"work:open:{assignment.id}")
    return page


def view(page):
    return page.panel.work.view


def posed(page):
    return view(page).paper.posed(view(page).index)


def type_in(page, text):
    page.enter(next(name for name in page.values("name") if name.startswith("typed:")), text)
    page.press("hand-in")


def slip_value(page, slip="overlap"):
    return str(next(each.value for each in posed(page).exercise.slips if each.id == slip))


def do_it_all(page, reason="Because."):
    """Right answers to `ITEMS`."""
    type_in(page, posed(page).exercise.answer)
    page.press("question:1", "11", "15", "question:2", "choose:0")
    if "hand-in" in page.targets():
        page.press("hand-in")
    page.press("question:3")
    type_in(page, str(posed(page).key))
    page.press("question:4")
    type_in(page, reason)


def marks(room, number, assignment):
    return [each.mark for each in paper_of(room, number, room.work.find(assignment.id)).standings]


def at_home(file=None, name="Ana", code="", *, query="", device=None):
    page = (device or Device()).open(lambda host: pupil_page("en", host=host), query=query)
    if file:
        page.send([file.encode()], type="upload", target="work:file")
    if "work:sign" in page.targets():
        press(page, f"work:sign:name={name}", f"work:sign:code={code}", "work:sign")
    return page


def saved(page):
    page.press(next(each for each in page.targets() if each.startswith("work:save")))
    return page.downloads.popitem()


def drop(teacher, *files):
    for index, (name, data) in enumerate(files):
        teacher.send(
            [data.encode() if isinstance(data, str) else data],
            type="upload",
            target="return:files",
            name=name,
            index=index,
        )


def own_teacher(device):
    return device.open(lambda host: teacher_page("en", host=host))
