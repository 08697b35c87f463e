"""Four phones play dominoes in pairs through a crash, and what a player cannot do over the wire."""

import os
import re
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tablegames import new_match
from tablegames.classroom.class_file import ClassFile
from tablegames.core.seats import Seat
from tablegames.play.table import START
from tests.browser.driving import COMMAND, running
from tests.browser.test_class import class_server, fetch
from tests.browser.test_class_work import PHONE
from tests.browser.test_lessons import assert_accessible
from tests.browser.wire import WirePage
from tests.classroom.seats import NAMES, at_table, lay_table

TARGET = 30


@contextmanager
def table_server(folder, game, port=0):
    command = [*COMMAND, "table", game, "--host", "127.0.0.1", "--port", port, "--no-browser"]
    with running(command, env={**os.environ, "JUPYTER_DATA_DIR": str(folder)}) as server:
        server.join = server.printed(r"http://[\d.:]+/[A-Z0-9]{8}\b")
        server.common = server.printed(r"http://\S+screen\S+")
        yield server


def signed_in(server, room, number):
    address = f"{urlsplit(server.join).path}?code={room.places.person(number).code}"
    return WirePage(server.address, "class.ipynb", fetch(server, address).getheader("Set-Cookie").partition(";")[0])


def taps_for(room, table, move):
    """A twin of the mover's page, with no browser, works them out."""
    twin = at_table(room, room.tables.find(table).chairs[room.tables.open(table).match.seat].pupil, table)
    while not twin.screen.active:
        twin.press("continue")
    return twin.board.taps(twin.seen(), str(move))


def play(room, table, phones, turns):
    for _turn in range(turns):
        if (match := room.tables.open(table).match).seat is None:
            return
        phone = phones[match.seat]
        while not phone.find("[data-status=yours]").count():
            phone.find("[data-status=yours], [data-target=continue]").first.wait_for()
            if phone.target("continue").count():
                phone.press("continue")
        phone.press(*taps_for(room, table, match.legal_moves()[0]))
        assert len(room.tables.open(table).match.moves) > len(match.moves)


def test_four_phones_play_a_match_in_pairs_through_a_crash(new_tab, tmp_path):
    television, tabs = new_tab(), [new_tab(**PHONE) for _name in NAMES]
    with table_server(tmp_path, "dominoes") as server:
        television.page.goto(server.common)
        expect(television.page.locator(".tg-join svg")).to_be_visible()
        phones = []
        for seat, (tab, name) in enumerate(zip(tabs, NAMES, strict=True)):
            tab.page.goto(server.join)
            phones.append(phone := tab.ready().panel("pupil"))
            phone.press(f"work:name={name}", "work:name", f"gather:sit:{seat}")
            if seat == 0:
                phone.find("[name='gather:option:partners']").check()
                expect(phone.find("[name='gather:chair:3']")).to_be_visible()
        expect(television.page.locator(".tg-seats li")).to_have_text(NAMES)
        assert_accessible(tabs[3])

        # The first hand is dealt from a known seed, in the same transaction that starts the game.
        room = ClassFile(tmp_path / "tablegames" / "table.sqlite")
        (seating,) = room.tables.all()
        assert seating.options["partners"]
        with room.writing():
            room.tables.start(table := seating.id)
            match = new_match("dominoes", partners=True, target=TARGET, seed=4)
            room.tables.open(table).log.put(START, match.saved([Seat()] * 4))
        play(room, table, phones, 6)
        assert_accessible(tabs[0])
        assert_accessible(television)
        before, port = room.tables.open(table).match.save(), urlsplit(server.address).port
        server.process.kill()
        server.process.wait()

    with table_server(tmp_path, "dominoes", port), closing(room):
        for tab in (television, *tabs):
            with tab.page.expect_navigation():
                tab.page.get_by_text("Resume", exact=True).click()
            tab.ready().forgive_lost_server()
        assert room.tables.open(table).match.save() == before
        play(room, table, phones, 200)
        winners = room.tables.open(table).match.winners
        assert winners in ((0, 2), (1, 3))
        expect(television.page.locator("[data-status]")).to_contain_text(NAMES[winners[1]])
        for seat, phone in enumerate(phones):
            while not phone.target(f"review:{seat}").count():
                phone.find("[data-target=continue], [data-target^=review]").first.wait_for()
                if phone.target("continue").count():
                    phone.press("continue")
            phone.press("games:rematch")
        for phone in phones:
            expect(phone.find("[data-status=yours], [data-status=waiting]")).to_be_visible()
        for tab in (television, *tabs):
            tab.page.goto("about:blank")


def test_a_player_can_neither_move_for_another_seat_nor_get_its_pieces(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room, class_server(room.path) as server:
        table, _twins = lay_table(room, new_match("dominoes", position="6-5 1-0 3-2 / 6-4 2-2 4-1; line 6-6"))
        outsider = room.places.add("Eve", listed=True)
        ana, ben, eve = pages = [signed_in(server, room, number) for number in (1, 2, outsider)]
        for page in pages:
            page.press(f"games:open:{table}")
        taps = taps_for(room, table, room.tables.open(table).match.legal_moves()[0])
        forged = [
            *taps,
            "move:6-5",
            "hint",
            "seat:stand-in:0",
            "seat:save",
            "save",
            "review:0",
            f"tables:project:{table}",
        ]
        for page in (ben, eve):
            page.press(*forged)
        assert (room.tables.open(table).length, room.tables.open(table).stood_in) == (0, set())
        ana.press(*taps)
        for page in pages:
            page.tell(type="ping")
            page.close()

        def heard(page):
            """The tiles among those dealt, leaving out the scripts that every page is sent."""
            frames = " ".join(each for each in page.heard if "tg-body" in each and '"scripts"' not in each)
            return set(re.findall(r"(?<![\w-])(6-5|1-0|3-2|6-4|2-2|4-1)(?![\w-])", frames))

        assert (heard(ana), heard(ben), heard(eve)) == ({"6-5", "1-0", "3-2"}, {"6-4", "2-2", "4-1", "6-5"}, set())
        assert not any('"download"' in each for each in ben.heard[1:] if '"scripts"' not in each)


def test_the_computer_moves_at_its_real_pace_on_a_page_that_is_steered(new_tab, tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room, class_server(room.path) as server:
        table, _twins = lay_table(room, new_match("checkers"), people=(0,))
        (tab := new_tab()).page.goto(f"{server.join}?code={room.places.person(1).code}")
        phone = tab.ready().panel("pupil")
        tab.page.evaluate("document.body.style.setProperty('--tg-pace', '2')")
        phone.press(f"games:open:{table}", "11", "15")
        expect(phone.find(".tg-log li")).to_have_count(2)
        tab.page.goto("about:blank")
