"""Friends who share one browser, at dominoes."""

import re

from playwright.sync_api import expect

from tablegames import new_match
from tablegames.core.seats import Seat


def assert_hand(table, tiles, *secrets):
    expect(table.find(".tg-scene")).to_have_attribute("aria-label", re.compile(rf"Your tiles: {tiles}\."))
    expect(table.target("uncover")).to_have_count(int(tiles == "none"))
    markup = table.root.inner_html()
    assert [tile for tile in secrets if re.search(rf"(?<![\w.]){tile}(?![\w.])", markup)] == []


def test_no_tab_shows_a_hand_until_its_owner_asks(new_tab, server):
    first = new_tab().open(server.address, "en/dominoes")
    second = new_tab(beside=first).open(server.address, "en/dominoes")
    table, other = first.panel("play"), second.panel("play")
    match = new_match("dominoes", position="6-5 4-1 / 5-4 3-0; line 6-6; seat 0", target=100, seed=1)
    table.load(match.save([Seat(name="Ana"), Seat(name="Ben")]))
    table.press("uncover")
    assert_hand(table, "6-5 and 4-1", "5-4", "3-0")
    assert_hand(other, "none", "6-5", "4-1", "5-4", "3-0")

    table.press("6-5", "right")
    expect(other.find(".tg-log")).to_contain_text("Ana lays the 6-5")
    other.press("uncover")
    assert_hand(other, "5-4 and 3-0", "4-1")
    table.press("undo")
    for each in (table, other):
        assert_hand(each, "none", "4-1", "5-4", "3-0")

    table.press("uncover", "6-5", "right", "uncover")
    first.page.reload()
    first.ready()
    assert_hand(table, "5-4 and 3-0", "4-1")
    table.press("5-4", "right", "uncover", "4-1", "right", "continue")
    assert_hand(table, "none")

    home = second.open(server.address).panel("home")
    home.press("learner:name=Ana", "learner:new", "learner:newcomer=Cleo", "learner:add")
    expect(table.find(".tg-company b").first).to_have_text("Cleo")
    home.press("learner:switch:first")
    expect(table.find(".tg-company b")).to_have_text(["Ana", "Ben"])
    table.press("continue")  # a table opens at its latest result
    assert_hand(table, "none")
