"""What all lessons share: the ways to move a piece, and a page that starts badly."""

import re
import socket

from playwright.sync_api import expect

from tablegames import GAMES, new_match
from tablegames.core.seats import Seat
from tests.browser.driving import COMMAND, running

# The kernel is asked late for its widgets.
ARRIVE_LATE = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (!data.includes("request_states")) return send.call(this, data);
  window.heldBack = setTimeout(() => send.call(this, data), 2500);
};
"""


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_piece_can_be_dragged_and_glides_and_half_a_move_survives_a_reload(new_tab, server):
    tab = new_tab(reduced_motion="no-preference").open(server.address, "en/checkers#play")
    table, mouse = tab.panel("play"), tab.page.mouse
    table.press("new")
    table.find('[name="seat:1"]').select_option(index=0)
    table.idle()
    table.press("start")
    mouse.move(*centre(table.target("11")))
    mouse.down()
    mouse.move(*centre(table.target("15")), steps=4)
    expect(table.find("[data-cue=target]")).to_have_count(2)
    mouse.up()
    expect(table.find(".tg-log")).to_have_text("1. Player 1 moves 11-15.")

    tab.page.evaluate(
        "() => { const animate = Element.prototype.animate; window.glides = [];"
        "Element.prototype.animate = function (...a) { glides.push(a[0]); return animate.apply(this, a) } }"
    )
    table.press("24", "20")
    ((start, end),) = tab.page.evaluate("glides")
    assert start["transform"] != end["transform"]

    table.load(new_match("checkers", position="B:W15,24,32:B4,10").save([Seat(), Seat("gentle")]))
    table.press("10", "19")
    tab.page.reload()
    tab.ready()
    table.press("4", "8")
    expect(table.find("[data-rule=finish-the-jump]")).to_be_visible()
    table.press("28")
    expect(table.find(".tg-log")).to_contain_text("19x28")


def test_panels_that_arrive_late_are_drawn(tab, server):
    tab.page.add_init_script(ARRIVE_LATE)
    expect(tab.open(server.address).page.locator(".tg-game")).to_have_count(len(GAMES))
    assert tab.page.evaluate("window.heldBack")


def test_a_page_whose_kernel_is_gone_before_it_connects_offers_a_reload(tab, server):
    def with_no_such_kernel(route):
        page = route.fetch()
        route.fulfill(response=page, body=re.sub(r'(?<="kernelId": ")\w{8}', "0" * 8, page.text()))

    tab.page.route("**/voila/render/**", with_no_such_kernel, times=1)
    tab.page.goto(f"{server.address}/voila/render/index.ipynb")
    reload = tab.page.get_by_role("link", name="Reload")
    expect(reload).to_be_visible()
    reload.click()
    expect(tab.page.locator(".tg-game")).to_have_count(len(GAMES))
    tab.forgive_lost_server()


def test_a_board_follows_a_phone_that_is_turned(tab, server):
    board = tab.open(server.address, "en/backgammon#play").panel("play").find(".tg-scene")
    wide = board.get_attribute("viewBox")
    tab.page.set_viewport_size({"width": 375, "height": 700})
    expect(board).not_to_have_attribute("viewBox", wide)
    for width in (700, 375, 700):
        tab.page.set_viewport_size({"width": width, "height": 700})
    expect(board).to_have_attribute("viewBox", wide)


def test_a_busy_port_is_explained_and_the_language_is_kept():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with running([*COMMAND, "--no-browser", "--lang", "ES", "--port", port]) as server:
            assert "lang=es" in server.printed(r"http://\S+")
            assert f"El puerto {port} está ocupado" in server.output
