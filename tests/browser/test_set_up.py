"""The position editor in Chromium, on a phone."""

from playwright.sync_api import expect

from tests.browser.test_lessons import PHONE, assert_accessible


def test_a_position_is_set_up_by_tap_and_keyboard_then_ruled_on_shared_and_played(server, new_tab):
    tab = new_tab(**PHONE).open(server.address, "es/checkers#set-up")
    editor = tab.panel("set-up")
    editor.press("empty", "at:30")
    expect(editor.find("[data-possible=no]")).to_be_in_viewport()
    expect(editor.find("[data-mark='at:30']")).to_be_visible()
    assert_accessible(tab)
    editor.press("undo", "at:1", "at:10")
    for tap in ("key:w", "at:14"):
        editor.press_by_keyboard(tap)
    link = editor.find("[name='copy:link']").input_value()
    editor.press("try", "1", "5")
    expect(editor.find("[data-rule=must-capture]")).to_be_in_viewport()
    assert_accessible(tab)

    editor.press("edit", "empty")
    other = new_tab(**PHONE)
    other.page.goto(link)
    expect(other.ready().page.locator("body")).to_have_attribute("data-step", "set-up")
    shared = other.panel("set-up")
    expect(shared.find("[name='copy:text']")).to_have_value("B:W14:B1,10")
    shared.press("play")
    expect(other.page.locator("body")).to_have_attribute("data-step", "play")
    expect(other.panel("play").find(".tg-scene").first).to_have_attribute(
        "aria-label", "Tablero de damas. Negras: 1 y 10. Blancas: 14."
    )
