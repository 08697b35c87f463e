"""A teacher and three pupils over two days, and what a pupil cannot reach over the wire."""

import csv
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from websocket import WebSocketBadStatusException, create_connection

from tablegames.assignments.assignment import ChoiceItem, NumberItem
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.code_guard import FROM_ONE_DEVICE
from tablegames.classroom.markbook import paper_of
from tablegames_widgets.app.command import main
from tests.browser.test_class import class_server, cookie_from, fetch
from tests.browser.test_lessons import assert_accessible
from tests.browser.wire import WirePage
from tests.classroom.work import WRITTEN, at_work, marks, set_work, type_in

NAMES = ["Begoña Ruiz", "<b>Ben</b>", "=Carla"]
PHONE = {"viewport": {"width": 375, "height": 667}}


def choose(panel, name, label):
    panel.find(f'[name="{name}"]').select_option(label=label)
    panel.idle()


def signed_in(tab, server, code):
    tab.page.goto(server.join)
    tab.page.fill("[name=code]", code)
    with tab.page.expect_navigation():
        tab.page.keyboard.press("Enter")
    return tab.ready().panel("pupil")


def answer(panel, text):
    panel.find("[name^='typed:']").fill(str(text))
    panel.press("hand-in")


def test_a_teacher_and_three_pupils_over_two_days(new_tab, server, tmp_path):
    path, teacher = tmp_path / "3B.sqlite", new_tab()
    (tmp_path / "pupils.csv").write_text("Nombre\n" + "\n".join(NAMES), encoding="cp1252")
    assert main(["class", str(path), "--roster", str(tmp_path / "pupils.csv")]) == 0
    room = ClassFile(path)

    def exercise(number):
        return paper_of(room, number, room.work.all()[0]).posed(0).exercise

    with class_server(path) as monday:
        teacher.page.goto(monday.private)
        (desk := teacher.ready().panel("teacher")).press("tab:pupils")
        codes = desk.find("[data-code-of]").all_text_contents()
        desk.press("tab:assignments", "set:new", "edit:title=Or")
        choose(desk, "edit:subject", "Unit 3: Not, and, or")
        choose(desk, "edit:offer", "Or: at least one")
        desk.press("edit:add", "edit:new:written", "own:text:prompt=Why?", "own:worth=2", "edit:keep")
        assert_accessible(teacher)
        desk.press("set:move:open")

        tabs = [new_tab(**PHONE), new_tab(), new_tab()]
        pages = [signed_in(tab, monday, code.lower()) for tab, code in zip(tabs, codes, strict=True)]
        tabs[2].open(monday.address, "en/checkers")
        desk.press("set:send", "tab:room")
        for page in pages:
            expect(page.find("[data-exercise]")).to_be_visible()
        assert len({page.find("[data-exercise]").text_content() for page in pages}) == 3
        tabs[2].ready()
        answer(pages[0], exercise(1).answer)
        for number in (2, 3):
            answer(pages[number - 1], next(each.value for each in exercise(number).slips if each.id == "overlap"))
        answer(pages[2], "0.999")
        expect(desk.find("[data-stuck]")).to_contain_text("=Carla")
        expect(desk.find("[data-mistake]")).to_have_text("2 counted the overlap twice")
        assert_accessible(teacher)
        assert_accessible(tabs[0])

        screen = new_tab(beside=teacher)
        screen.page.goto(f"{monday.address}/voila/render/" + desk.find("a[target=projector]").get_attribute("href"))
        desk.press(desk.find("[data-target^='project:']").get_attribute("data-target"))
        expect(screen.page.locator("[data-mistake]")).to_have_text("2 counted the overlap twice")
        assert not re.search("Begoña|Ben|Carla", screen.page.locator("main").inner_text())
        assert_accessible(screen)

        pages[0].press("question:1")
        pages[0].find("textarea").press_sequentially("Both are <i>counted</i>")
        desk.press("pause:on")
        for tab in tabs:
            expect(tab.page.locator(".tg-paused")).to_be_visible()
        desk.press("pause:off")
        expect(tabs[0].page.locator(".tg-paused")).to_have_count(0)
        pages[0].press("hand-in")
        expect(pages[0].find("[data-verdict=handed]")).to_contain_text("Both are <i>counted</i>")
        monday.process.kill()
        monday.process.wait()
        for tab in (teacher, screen, *tabs):
            tab.page.goto("about:blank")
            tab.forgive_lost_server()

    with class_server(path) as tuesday:
        # Ben has Begoña's tablet today, and Carla is at home.
        tabs[0].page.goto(tuesday.join)
        tabs[0].ready().panel("pupil").press("leave")
        tabs[0].page.get_by_text("Sign out").click()
        assert_accessible(tabs[0])
        ben = signed_in(tabs[0], tuesday, codes[1])
        ben.press(f"work:open:{(work := room.work.all()[0].id)}")
        expect(ben.find("[data-verdict=missed]")).to_contain_text("counted it twice")
        answer(ben, exercise(2).answer)

        teacher.page.goto(tuesday.private)
        (desk := teacher.ready().panel("teacher")).press("tab:assignments", f"set:open:{work}")
        with teacher.page.expect_download() as homework:
            desk.press(f"home:file:{work}")
        (carla := tabs[2].open(server.address, "class").panel("pupil")).find("[name='work:file']").set_input_files(
            homework.value.path()
        )
        carla.press("work:sign:name=Carla", f"work:sign:code={codes[2]}", "work:sign", "question:1")
        answer(carla, "=1+1")
        with tabs[2].page.expect_download() as handed:
            carla.press(f"work:save:{work}")
        desk.press("set:open:")
        good = {
            "name": handed.value.suggested_filename,
            "mimeType": "text/plain",
            "buffer": handed.value.path().read_bytes(),
        }
        desk.find("[name='return:files']").set_input_files(
            [good, good | {"name": "cut.json", "buffer": good["buffer"][:-9]}, good]
        )
        expect(desk.find("[data-returned='3']")).to_have_text("Counted: 2. Not read: 1.")
        expect(desk.find("[data-state=unreadable]")).to_contain_text("cut.json")

        desk.press("tab:markbook", f"look:{work}//1")
        expect(desk.find("[data-given]")).to_have_text(["Both are <i>counted</i>", "=1+1"])
        assert_accessible(teacher)
        desk.press(f"mark:{work}/1/1/2", f"mark:{work}/3/1/1", "back")
        assert_accessible(teacher)
        with teacher.page.expect_download() as download:
            desk.press("book:export:csv")
        rows = list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
        assert rows == [["Name", "Or (out of 3)"], ["Begoña Ruiz", "3"], ["<b>Ben</b>", "0.5"], ["'=Carla", "1"]]
        for tab in (teacher, tabs[0]):
            tab.page.goto("about:blank")
    room.close()


@pytest.fixture(scope="module")
def examined(tmp_path_factory):
    """A class in the middle of a test, which Zacarías has begun."""
    with closing(ClassFile(tmp_path_factory.mktemp("class") / "3B.sqlite")) as room:
        items = [
            WRITTEN,
            NumberItem(prompt="How many?", answer="8675309", hint="Whisper"),
            ChoiceItem(prompt="Which?", choices=("A", "B"), right=1),
        ]
        work = set_work(room, items, is_test=True)
        type_in(at_work(room, work, "Zacarías"), "My own reason")
        for name in ("Ana", "Ben"):
            room.places.add(name, listed=True)
        with class_server(room.path) as server:
            server.room, server.work = room, work
            yield server


def cookie_of(server, number):
    signed = fetch(server, f"{urlsplit(server.join).path}?code={server.room.places.person(number).code}")
    return signed.getheader("Set-Cookie").partition(";")[0]


def test_a_pupil_reaches_no_other_pupils_work_and_no_key(examined):
    room, work = examined.room, examined.work
    with (
        closing(WirePage(examined.address, "class.ipynb", cookie_of(examined, 1))) as other,
        closing(WirePage(examined.address, "class.ipynb?pupil=1", cookie := cookie_of(examined, 2))) as ana,
    ):
        with pytest.raises(WebSocketBadStatusException, match="403"):
            create_connection(f"ws{examined.address[4:]}/api/kernels/{other.kernel}/channels", cookie=cookie)
        ana.send(
            "inspect_request",
            {"code": "pupil_page().host.class_file.teacher_token", "cursor_pos": 40, "detail_level": 1},
        )
        ana.press(
            f"look:{work.id}/1/", "place:export:1", f"work:save:{work.id}", f"work:open:{work.id}", "question:1", "hint"
        )
        ana.press(f"typed:{work.id}-1=12", "hand-in", "preview:release", "hint", "question:2", "choose:0", "hand-in")
        assert len(paper_of(room, 2, work).standings[2].answers) == 1
    heard = "".join(ana.heard)
    secrets = [
        "Zacar",
        "My own reason",
        "8675309",
        "8,675,309",
        "Whisper",
        "A right answer",
        'data-outcome=\\"wrong',
        room.teacher_token,
        room.places.key_of(1),
        room.places.person(1).code[:3] + "-" + room.places.person(1).code[3:],
    ]
    assert ("How many?" in heard, [each for each in secrets if each in heard]) == (True, [])
    assert fetch(examined, "/voila/render/teacher.ipynb?screen=projector", cookie).status == 403


def test_a_pupil_can_do_nothing_that_is_the_teachers(examined):
    room, work = examined.room, examined.work
    deeds = [
        *("tab:assignments", f"set:open:{work.id}", "set:move:released", "set:send", "pause:on"),
        *("tab:markbook", f"mark:{work.id}/3/1=1", "tab:pupils", "place:door=false", "place:name:3=Batman"),
    ]

    def state():
        return room.work.all()[0].state, marks(room, 3, work)[1], room.room.state(), room.places.person(3).name

    before = state()
    with closing(WirePage(examined.address, "class.ipynb", cookie_of(examined, 3))) as ben:
        ben.press(*deeds, "nickname=Batman")
    assert state() == before
    with closing(WirePage(examined.address, "teacher.ipynb", cookie_from(examined, examined.private))) as teacher:
        teacher.press(*deeds)
    assert all(now != then for now, then in zip(state(), before, strict=True)), "the same messages work for her"


def test_the_door_a_new_code_and_guessing(examined):
    room, join = examined.room, urlsplit(examined.join).path
    room.room.change(door_open=False)
    assert [fetch(examined, join + each).getheader("Set-Cookie") for each in ("", "?new=1")] == [None, None]
    cookie = cookie_of(examined, 3)
    room.places.reissue(3)
    assert fetch(examined, "/voila/render/class.ipynb", cookie).status == 403
    tries = [*["222222"] * (FROM_ONE_DEVICE + 1), room.places.person(3).code]
    replies = [fetch(examined, f"{join}?code={code}", **{"X-Forwarded-For": "10.0.0.7"}).status for code in tries]
    assert replies == [403] * FROM_ONE_DEVICE + [429, 429]
    assert cookie_of(examined, 3)
