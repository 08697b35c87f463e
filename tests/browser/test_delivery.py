"""Quick taps and a poor network: every tap counts once, unless the thing under it has changed."""

import nbformat
import pytest
from playwright.sync_api import expect

from tablegames import new_match
from tablegames.core.seats import Seat
from tests.browser.driving import COMMAND, PanelOnPage, running

# While `network` is "loses-sent" or "loses-received", the kernel's socket does so. While it is "stalls", it holds on.
NETWORK = """
const held = [];
window.sockets = [];
window.setNetwork = (state) => {
  window.network = state;
  for (const send of held.splice(0)) send();
};
window.WebSocket = class extends WebSocket {
  constructor(...details) {
    super(...details);
    sockets.push(this);
    this.addEventListener("message", (got) => window.network === "loses-received" && got.stopImmediatePropagation());
  }
  send(data) {
    if (window.network === "stalls") held.push(() => super.send(data));
    else if (window.network !== "loses-sent") super.send(data);
  }
};
"""


@pytest.fixture
def tab(new_tab):
    tab = new_tab(viewport={"width": 1280, "height": 1400})
    tab.page.add_init_script(NETWORK)
    return tab


def network(tab, state):
    tab.page.evaluate("state => setNetwork(state)", state)


def tap_twice(tab, panel, target, *, answered):
    """A double click, whose second half comes after the answer to the first, or before it."""
    panel.target(target).hover()
    network(tab, "works" if answered else "stalls")
    for count in (1, 2):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        if answered:
            panel.idle()
    network(tab, "works")
    panel.idle()


def test_a_lost_message_frame_or_download_is_recovered(tab, server):
    table = tab.open(server.address, "en/checkers").panel("play")
    downloads = []
    tab.page.on("download", lambda download: downloads.append(download))
    table.press("11")
    network(tab, "loses-sent")
    table.target("15").click()
    tab.page.wait_for_timeout(1500)
    network(tab, "loses-received")
    table.target("15").click()
    tab.page.wait_for_timeout(2000)
    assert table.find(".tg-log li").count() == 0
    network(tab, "works")
    expect(table.find(".tg-log li")).to_have_count(2, timeout=15_000)
    table.idle()
    assert table.find("[data-rule], [data-notice], [data-cue=selected]").count() == 0

    network(tab, "loses-received")
    table.target("save").click()
    tab.page.wait_for_timeout(300)
    with tab.page.expect_download(timeout=15_000):
        network(tab, "works")
    table.idle()
    assert len(downloads) == 1


def test_every_quick_tap_counts_unless_the_thing_under_it_has_changed(tab, server, learners):
    table = tab.open(server.address, "en/backgammon").panel("play")

    def steps():
        """The moves since the second roll."""
        games = learners.current().games("backgammon")
        return [str(move) for move in games.open(games.current_id).match.moves[4:]]

    match = new_match("backgammon", chance=["3-1", "3-3"])
    for move in ("roll", "8/5", "6/5", "roll"):
        match.play(move)
    table.load(match.save([Seat(), Seat()]))
    for answered in (True, False):
        table.press("13")
        tap_twice(tab, table, "10", answered=answered)
        table.press("7")
        assert steps() == ["13/10", "10/7"]
        tap_twice(tab, table, "undo", answered=answered)
        assert steps() == []

    # The first of these taps ends one friend's turn, so the second would be the other's.
    table.press("13", "10", "13", "10", "13", "10")
    for answered in (True, False):
        table.press("13")
        tap_twice(tab, table, "10", answered=answered)
        assert steps() == ["13/10"] * 4
        assert table.find("[data-rule], [data-notice], [data-cue=selected]").count() == 0
        table.press("undo")

    # Cancel puts other buttons where it stood.
    for answered in (True, False):
        table.press("resign")
        tab.page.add_style_tag(
            content="[data-target=cancel], [data-target=resign] { position: fixed !important; inset: 50% }"
        )
        tap_twice(tab, table, "cancel", answered=answered)
        assert table.find("[data-target=cancel]").count() == 0

    odds = tab.panel("odds-rolls")
    odds.press("skip")
    for answered, trials in ((True, "200 trials"), (False, "400 trials")):
        tap_twice(tab, odds, "try:100", answered=answered)
        assert trials in odds.find("[data-result=trials]").text_content()


@pytest.fixture
def two_views(tab, tmp_path):
    code = (
        'import tablegames_widgets\ntable = tablegames_widgets.Lesson("checkers", "en").table()\ndisplay(table, table)'
    )
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), tmp_path / "two.ipynb")
    with running([*COMMAND, "serve", tmp_path / "two.ipynb", "--no-browser", "--port", "0"]) as server:
        tab.open(server.address, "own/two")
        yield
        tab.page.goto("about:blank")


def test_two_views_of_one_panel_both_work(tab, two_views):
    views = tab.page.locator("[data-anchor=play][data-ready]")
    expect(views).to_have_count(2)
    downloads = []
    tab.page.on("download", lambda download: downloads.append(download))
    one, other = PanelOnPage(views.first), PanelOnPage(views.last)
    one.press("11")
    other.press("15")
    one.press("save", "undo")
    other.press("9", "14")
    for view in (one, other):
        expect(view.find(".tg-log li")).to_have_count(2)
        expect(view.find(".tg-log li").last).to_contain_text("9-14")
    assert len(downloads) == 1


def test_a_page_connects_again_after_the_network_has_dropped_it(tab, server):
    table = tab.open(server.address, "en/checkers").panel("play")
    table.press("11")
    tab.page.evaluate("sockets.forEach((each) => each.close())")
    table.press("15")
    expect(table.find(".tg-log li")).to_have_count(2)
