"""Result codes, from the pupil's link to the teacher's own class."""

from random import Random

import pytest

from tablegames.classroom import codes
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry, Measure
from tablegames.classroom.export import result_rows
from tablegames.classroom.preview import Destination, Preview
from tablegames.classroom.sheets import write_csv
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames_widgets import pupil_page, teacher_page
from tests.classroom.rooms import BUST, CLEAN, POOLED, TURNS, load, press, teacher_of, totals
from tests.panels import Device


def linked(device):
    return device.open(lambda host: pupil_page(host=host), query="game=five_thousand&odds=bust")


def code_on(pupil):
    return pupil.html.split('data-code="true">')[1].partition("<")[0]


def code_of(sender, trials, successes):
    return codes.write_code(BUST, sender, Entry("", simulated=Tally(trials, successes, successes)))


@pytest.mark.parametrize("question", POOLED, ids=lambda each: f"{each.game}-{each.exploration.id}")
def test_real_trials_pass_the_checks_and_travel_by_code_and_by_file(question):
    tally, rng, measure = Tally(), Random(0), Measure.of(question.exploration)
    for _ in range(12):
        tally.add(float(question.exploration.value(question.exploration.trial(rng))))
    assert not measure.whole or tally.squares.is_integer()
    entry = Entry("pupil:1", "-Ana", 0.35, tally)
    (room := ClassFile(":memory:")).ask(question.game, question.exploration)
    room.put(room.current(), {entry.who: entry})
    (by_file,) = Preview(write_csv(result_rows(room, "en")), measure).read(Destination(question, [], "")).entries
    room.close()
    assert by_file.name == "-Ana"
    for back in (codes.read_code(question, codes.write_code(question, "ABCD", entry)), by_file):
        assert (back.guess, back.trials, back.total) == pytest.approx((0.35, 12, tally.total), abs=0.006)


def test_a_code_is_short_and_every_slip_or_swap_is_caught():
    code = codes.write_code(BUST, "ABCD", Entry("pupil:1", guess=0.35, simulated=Tally(20, 9, 9))).replace("-", "")
    assert len(code) <= 17
    slips = {code[:at] + letter + code[at + 1 :] for at in range(len(code)) for letter in codes.ALPHABET}
    swaps = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for wrong in (slips | swaps) - {code}:
        with pytest.raises(BadInput, match="has a mistake"):
            codes.read_code(BUST, wrong)
    with pytest.raises(BadInput, match="another question"):
        codes.read_code(ClassQuestion(3, BUST.game, BUST.exploration.changed("dice", 5)), code)


def dropped_or_doubled(count):
    """How many such slips were tried in `count` codes, and how many of them were read."""
    rng, tried, passed = Random(1), 0, 0
    for index in range(count):
        question, trials = (BUST, TURNS)[index % 2], rng.choice([10, 20, 100, 300, 1000])
        extra = rng.randint(0, trials)
        tally = Tally(trials, extra, extra) if question is BUST else Tally(trials, trials + extra, trials + 3 * extra)
        entry = Entry("", guess=rng.randint(0, 100) / 100, simulated=tally, serial=rng.randint(1, 20))
        code = codes.write_code(question, "".join(rng.choices(codes.ALPHABET, k=4)), entry).replace("-", "")
        for wrong in {code[:at] + code[at] * times + code[at + 1 :] for at in range(len(code)) for times in (0, 2)}:
            tried += 1
            try:
                passed += bool(codes.read_code(question, wrong))
            except BadInput:
                continue
    return tried, passed


def test_under_one_in_ten_thousand_dropped_or_doubled_characters_pass():
    tried, passed = dropped_or_doubled(400)
    assert passed < tried / 10_000


def test_codes_read_however_they_are_typed():
    one, two = code_of("ABCD", 5, 2), code_of("WXYZ", 5, 2)
    for text in (f"{one}\r\n\r\n{two}\n", f"{one} {two}".lower(), f"{one.replace('-', ' ')}, {two.replace('-', '')}"):
        assert [each.who for each in codes.read_codes(BUST, text)] == ["code:ABCD", "code:WXYZ"]


def test_the_newer_code_stays_even_if_it_has_fewer_trials(room):
    pupil, teacher = linked(Device()), teacher_of(room)
    press(pupil, "skip", "try:10")
    first = code_on(pupil)
    press(pupil, "trials=100", "successes=40", "real")
    second = code_on(pupil)
    press(teacher, f"codes={second}", "codes", f"codes={first}", "codes")
    assert (totals(room)[0][1], "a newer one" in teacher.text) == (110, True)
    press(pupil.reload(), "withdraw:0", "trials=10", "successes=4", "real")
    press(teacher, f"codes={code_on(pupil)}\n{second}", "codes")
    assert totals(room)[0][1] == 20
    press(teacher, "undo")
    assert totals(room)[0][1] == 110


@pytest.mark.parametrize("lasting", [True, False])
def test_a_second_pupil_at_one_computer_has_a_guess_and_a_code_of_their_own(lasting):
    pupil = linked(Device(lasting=lasting))
    press(pupil, "guess=20", "guess", "try:10")
    first = code_on(pupil)
    press(pupil, "learner:new", "learner:newcomer=Ben", "learner:add")
    assert first not in pupil.text
    press(pupil, "guess=70", "guess", "try:1")
    one, two = codes.read_code(BUST, first), codes.read_code(BUST, code_on(pupil))
    assert (two.who != one.who, two.guess, two.trials) == (True, 0.7, 1)
    press(pupil, "learner:switch:first")
    assert code_on(pupil) == first


def own_class(storage, folder, lasting=False):
    return Device(storage, lasting=lasting, folder=folder).open(lambda host: teacher_page(host=host))


def test_a_teachers_codes_outlive_her_server(tmp_path):
    teacher = own_class(browser := {}, tmp_path / "monday")
    press(teacher, "game=1", "ask", f"codes={code_of('ABCD', 5, 2)} {code_of('WXYZ', 7, 3)}", "codes")
    load(teacher, CLEAN)
    press(teacher, "sheet:confirm", "remove:code:WXYZ", "reveal", "another", "ask", "earlier=1")
    before = teacher.panel.desk.class_file
    for server in ("tuesday", "tuesday", "monday"):
        after = own_class(browser, tmp_path / server).panel.desk.class_file
        assert after.questions() == before.questions()
        assert totals(after) == [("", 5, 2), ("Ana", 20, 9), ("Íñigo", 30, 12)]

    at_home = own_class(dict(browser), tmp_path / "home", lasting=True)
    press(at_home, "remove:file:ana")
    assert totals(at_home.reload().panel.desk.class_file) == [("", 5, 2), ("Íñigo", 30, 12)]

    press(own_class(browser, tmp_path / "tuesday"), "delete", "erase")
    assert "Ana" not in str(browser)
    assert own_class(browser, tmp_path / "wednesday").panel.desk.question is None


def test_notes_from_another_host_bring_newer_codes_and_no_removed_entry(tmp_path):
    teacher = own_class(here := {}, tmp_path / "here")
    press(teacher, "game=1", "ask", f"codes={code_of('ABCD', 5, 2)} {code_of('WXYZ', 7, 3)}", "codes")
    newer = codes.write_code(BUST, "ABCD", Entry("", simulated=Tally(50, 20, 20), serial=1))
    press(own_class(there := dict(here), tmp_path / "there"), f"codes={newer}", "codes")
    press(teacher, "remove:code:WXYZ")
    for server in ("here", "empty"):
        assert totals(own_class(there | here, tmp_path / server).panel.desk.class_file) == [("", 50, 20)]


def test_her_own_class_goes_on_where_no_file_can_be_made(tmp_path):
    (blocked := tmp_path / "a file").touch()
    teacher = own_class({}, blocked, lasting=True)
    press(teacher, "game=1", "ask", f"codes={code_of('ABCD', 5, 2)}", "codes")
    assert "cannot be written to" in teacher.reload().text
    assert totals(teacher.panel.desk.class_file) == [("", 5, 2)]
