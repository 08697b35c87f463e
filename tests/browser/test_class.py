"""A real class server on loopback: one teacher and three pupils, and the guards around them."""

import csv
import json
import re
import uuid
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect
from websocket import WebSocketBadStatusException, create_connection

from tablegames.registry import stages
from tests.browser.driving import COMMAND, running
from tests.browser.test_lessons import assert_accessible

NICKNAMES = ["<img onerror=alert(1)>", "=1+1", "Begoña"]


@contextmanager
def class_server(path, *flags, port=0):
    with running([*COMMAND, "class", path, "--host", "127.0.0.1", "--port", port, "--no-browser", *flags]) as server:
        server.private = server.printed(r"http://\S+/teacher/\S+")
        server.join = server.printed(r"http://[\d.:]+/[A-Z0-9]{8}\b")
        yield server


def fetch(server, path, cookie="", method="GET", **headers):
    connection = HTTPConnection(urlsplit(server.address).netloc, timeout=90)
    connection.request(method, path, headers={"Cookie": cookie, **headers})
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def cookie_from(server, link):
    return fetch(server, urlsplit(link).path).getheader("Set-Cookie").partition(";")[0]


def kernel_of(server, page, cookie):
    return re.search(r'"kernelId": "([\w-]+)"', fetch(server, f"/voila/render/{page}", cookie).text)[1]


def test_a_class_from_joining_to_the_reveal(new_tab, tmp_path):
    with class_server(tmp_path / "maths.sqlite") as server:
        teacher = new_tab(viewport={"width": 1920, "height": 1080})
        teacher.page.goto(server.private)
        desk = teacher.ready().panel("teacher")
        assert "teacher/" not in teacher.page.url
        expect(desk.find("[data-address]").first).to_have_text(server.join)
        pupils = [new_tab() for _ in NICKNAMES]
        for pupil, nickname in zip(pupils, NICKNAMES, strict=True):
            pupil.page.goto(server.join.lower())
            pupil.ready().panel("pupil").find("[name=nickname]").fill(nickname)
            pupil.page.keyboard.press("Tab")
        expect(desk.root).to_contain_text("3 pupils have")

        desk.find("[name=game]").select_option(label="5000")
        desk.idle()
        desk.press("ask")
        first, second, third = (pupil.panel("pupil") for pupil in pupils)
        first.press("guess=20", "guess", "try:100")
        second.press("guess=70", "guess", "try:10", "try:10")
        third.press("skip")
        third.find("summary").last.click()
        third.press("trials=20", "successes=21", "real")
        expect(third.find("[data-notice=bad]")).to_contain_text("20 trials cannot give 21 successes")
        third.press("successes=6", "real", "real")
        expect(desk.find("[data-result=pooled]")).to_contain_text("140 trials")
        expect(desk.find(".tg-chart")).to_have_count(3)

        pupils[1].page.reload()
        expect(pupils[1].ready().panel("pupil").find("[data-counted]")).to_have_attribute("data-counted", "20")
        lesson = new_tab(beside=pupils[0]).open(server.address, "en/five_thousand")
        lesson.finish_stage("five_thousand")
        lesson.panel("play").press("bank")
        odds = lesson.panel("odds-bust")
        odds.press("skip", "reveal")
        expect(odds.find("[data-notice]")).to_contain_text("Your teacher will reveal")
        expect(desk.find(".tg-bars li").first).to_have_text(f"{stages('five_thousand')[0].title}1")
        expect(desk.root).to_contain_text("Rules refused most often")
        assert not any(each.page.locator("[data-result=answer]").count() for each in (teacher, lesson, *pupils))

        desk.press("reveal")
        for panel in (desk, first, second, third):
            expect(panel.find("[data-result=answer]")).to_contain_text("Exact")
        expect(first.find("[data-result=answer]")).to_be_in_viewport()
        for summary in desk.find("details.tg-card > summary").all():
            summary.click()
        expect(desk.find("[data-key^='pupil:'] b")).to_have_text(NICKNAMES)
        assert teacher.page.locator("img").count() == 0
        assert_accessible(teacher)
        assert_accessible(pupils[2])
        with teacher.page.expect_download() as download:
            desk.press("export")
        rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
        assert [(row["name"], row["trials"]) for row in rows] == [
            (NICKNAMES[0], "100"),
            ("'=1+1", "20"),
            ("Begoña", "20"),
        ]
        desk.press("remove:pupil:1")
        expect(desk.find("[data-result=pooled]")).to_contain_text(" 40 trials")
        for each in (teacher, lesson, *pupils):
            each.page.goto("about:blank")


def test_a_workbook_goes_out_and_in_and_a_browser_passes_to_another_pupil(new_tab, tmp_path):
    with class_server(tmp_path / "maths.sqlite") as server:
        teacher, pupil = new_tab(), new_tab()
        teacher.page.goto(server.private)
        (desk := teacher.ready().panel("teacher")).press("ask")
        pupil.page.goto(server.join)
        pupil.ready().panel("pupil").press("guess", "try:1", "leave")
        with pupil.page.expect_navigation():
            pupil.page.get_by_text("Start as a new pupil").click()
        pupil.ready().panel("pupil").press("guess", "try:1")
        expect(desk.find("[data-counts]")).to_have_attribute("data-counts", "2 2")

        for summary in desk.find("details.tg-card > summary").all():
            summary.click()
        with teacher.page.expect_download() as download:
            desk.press("export-xlsx")
        desk.press("remove:pupil:1")
        desk.find("[name='sheet:file']").set_input_files(download.value.path())
        expect(desk.find("[data-state='left out']")).to_contain_text("has this entry already")
        assert_accessible(teacher)
        desk.press("sheet:confirm")
        expect(desk.find("[data-result=pooled]")).to_contain_text("Simulated: 1. From sheets: 1.")
        for tab in (pupil, teacher):
            tab.page.goto("about:blank")


def test_an_acknowledged_result_survives_a_kill(new_tab, tmp_path):
    teacher, pupil = new_tab(), new_tab()
    with class_server(tmp_path / "maths.sqlite") as server:
        teacher.page.goto(server.private)
        teacher.ready().panel("teacher").press("ask")
        teacher.page.goto("about:blank")
        pupil.page.goto(server.join)
        pupil.ready().panel("pupil").press("guess", "try:10")
        expect(pupil.page.locator("[data-counted='10']")).to_be_visible()
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
        server.process.wait()
        alive = psutil.wait_procs(family, 20)[1]
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == [], "kernels follow their server"
        port, join = urlsplit(server.address).port, server.join
    with class_server(tmp_path / "maths.sqlite", port=port) as server:
        assert server.join == join
        pupil.page.reload()
        expect(pupil.page.locator("[data-counted='10']")).to_be_visible()
        for tab in (pupil, teacher):
            tab.page.goto("about:blank")
            tab.forgive_lost_server()


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with class_server(
        tmp_path_factory.mktemp("class") / "guarded.sqlite", "--without", "holdem", "--limit", "5"
    ) as server:
        yield server


def test_a_stranger_gets_nothing_and_starts_no_kernel(guarded):
    before = len(guarded.kernels())
    name = cookie_from(guarded, guarded.join).partition("=")[0]
    for path in (
        "/",
        "/voila/render/index.ipynb",
        "/voila/static/voila.js",
        "/WRONG234",
        "/teacher/guess",
        "/api/kernels",
    ):
        for cookie in ("", f"{name}=guess"):
            assert fetch(guarded, path, cookie).status == 403, path
    assert fetch(guarded, "/teacher" + urlsplit(guarded.join).path).status == 403
    assert len(guarded.kernels()) == before


def test_a_pupil_reads_no_file_and_cannot_be_the_teacher(guarded):
    pupil = cookie_from(guarded, guarded.join)
    assert fetch(guarded, "/voila/static/voila.js", pupil).status == 200
    assert fetch(guarded, "/voila/render/teacher.ipynb", pupil, **{"X-Tablegames-Visitor": "teacher"}).status == 403
    for path in (
        "/voila/render/en/../teacher.ipynb",
        "/voila/render/en/holdem.ipynb",
        "/voila/render/index.md",
        "/voila/files/index.md",
        "/voila/api/contents/",
        "/voila/static/../../../../../../pyvenv.cfg",
    ):
        assert fetch(guarded, path, pupil).status in (403, 404), path
    away = fetch(guarded, urlsplit(guarded.join).path + "?to=//example.invalid/x.ipynb", pupil)
    assert away.getheader("Location") == "/voila/render/class.ipynb"

    teachers = kernel_of(guarded, "teacher.ipynb", cookie_from(guarded, guarded.private))
    assert fetch(guarded, f"/voila/api/shutdown/{teachers}", pupil, "POST").status == 403
    with pytest.raises(WebSocketBadStatusException, match="403"):
        create_connection(f"ws{guarded.address[4:]}/api/kernels/{teachers}/channels", cookie=pupil)


def test_a_pupil_runs_no_code(guarded, tmp_path):
    pupil, proof = cookie_from(guarded, guarded.join), tmp_path / "ran"
    kernel = kernel_of(guarded, "class.ipynb", pupil)
    channel = create_connection(f"ws{guarded.address[4:]}/api/kernels/{kernel}/channels", cookie=pupil, timeout=60)
    for kind in ("execute_request", "kernel_info_request"):
        header = {"msg_id": (last := str(uuid.uuid4())), "msg_type": kind, "session": "test", "version": "5.3"}
        content = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
        channel.send(
            json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"})
        )
    # A kernel answers in order, so once the second is answered the first would have run.
    while (reply := json.loads(channel.recv()))["channel"] != "shell" or reply["parent_header"]["msg_id"] != last:
        assert reply["msg_type"] != "execute_reply"
    channel.close()
    assert not proof.exists()


def test_a_visitor_past_the_limit_is_turned_away_politely(guarded):
    pages = [fetch(guarded, "/voila/render/class.ipynb", cookie_from(guarded, guarded.join)) for _ in range(6)]
    assert pages[-1].status == 503
    assert "The class is full" in pages[-1].text
    assert len(guarded.kernels()) == 5
    assert fetch(guarded, "/voila/render/teacher.ipynb", cookie_from(guarded, guarded.private)).status == 200


def test_codes_and_links_need_no_shared_server(new_tab, server):
    teacher, pupil = new_tab(), new_tab()
    desk = teacher.open(server.address, "teacher").panel("teacher")
    desk.press("ask")
    page = desk.find("[data-command]").first.text_content().split('"')[1]
    pupil.page.goto(f"{server.address}/voila/render/{page}")
    pupil.ready().panel("pupil").press("guess", "try:10")
    code = pupil.page.locator("[data-code]").text_content()
    pupil.page.reload()
    expect(pupil.page.locator("[data-code]")).to_have_text(code)
    desk.press(f"codes={code.lower()}\n{code}", "codes")
    expect(desk.find("[data-result=pooled]")).to_contain_text(" 10 trials")

    pupil.page.goto(f"{server.address}/voila/render/es/checkers.ipynb?task=block")
    expect(pupil.ready().page.locator("[data-task=block]")).to_be_in_viewport()
