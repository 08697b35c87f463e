"""The course in a browser: by keyboard, on a phone, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tablegames.course.build_parts import Pick
from tablegames.course.units import ALL_UNITS, unit_called
from tablegames_widgets.course.pack import printable
from tests.browser.looking import unreadable
from tests.browser.test_lessons import assert_accessible

PHONE = {"width": 390, "height": 720}


def submit(panel, answer):
    field = panel.find("[name=answer]")
    field.fill(str(answer))
    field.press("Enter")
    panel.idle()


def test_from_the_home_page_to_a_marked_answer_on_a_phone(new_tab, server):
    tab = new_tab(viewport=PHONE).open(server.address)
    tab.page.get_by_role("link", name="All the units").click()
    tab.ready()
    assert_accessible(tab)
    tab.page.locator("[data-unit=events]").click()
    tab.ready().panel("odds-events").press("skip", "try:10")
    tab.page.get_by_role("link", name="Next: Build the picture").click()
    tab.ready().panel("build").press("place:none@left")
    expect(tab.page.locator("[data-mark=none]").first).to_be_visible()

    exercises = tab.panel("exercises")
    exercises.press("kind:either-die")
    faces = len(re.findall(r"\d", exercises.find(".tg-prompt").inner_text()))
    submit(exercises, f"{faces}/6 + {faces}/6")
    for part in (".tg-prompt", "[data-mark] >> nth=0", "[data-slip=overlap]", "[name=answer]"):
        expect(exercises.find(part)).to_be_in_viewport(ratio=0.95)
    assert unreadable(exercises.root) == []
    assert_accessible(tab)
    submit(exercises, "55")
    exercises.press("help")
    expect(exercises.find(".tg-hint")).to_be_visible()
    tab.page.get_by_role("link", name="Español").click()
    exercises = tab.ready().panel("exercises")
    expect(exercises.find(".tg-hint")).to_contain_text("Cuenta cada suceso")
    submit(exercises, f"1 - ({6 - faces}/6)^2")
    expect(exercises.find("[data-verdict=solved] .tg-fraction")).to_be_visible()
    expect(exercises.target("another")).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(exercises.find("[name=answer]")).to_be_focused()
    expect(exercises.find("[name=answer]")).to_have_value("")


@pytest.mark.parametrize("unit", ["outcomes", "events"])
def test_a_picture_is_built_by_keyboard(tab, server, unit):
    build = tab.open(server.address, f"en/{unit_called(unit).page}#build").panel("build")
    for number, part in enumerate(unit_called(unit).build):
        if build.target("next").count():
            build.press_by_keyboard("next")
        expect(build.find("[data-part]")).to_have_attribute("data-part", str(number))
        if isinstance(part, Pick):
            for target in [*(f"place:{place}" for place in part.places), *["check"] * (not part.is_single)]:
                build.press_by_keyboard(target)
        else:
            expect(build.find("[name=answer]")).to_be_focused()
            tab.page.keyboard.type(f"{part.exercise.answer}\n")
            build.idle()
    expect(build.root.get_by_role("link", name="Next: The idea")).to_be_focused()


@pytest.mark.parametrize("unit", ALL_UNITS, ids=lambda unit: unit.id)
def test_every_exercise_fits_a_phones_width_and_can_be_read(new_tab, server, unit):
    tab = new_tab(viewport=PHONE).open(server.address, f"es/{unit.page}#exercises")
    exercises = tab.panel("exercises")
    for kind in unit.kinds:
        exercises.press(f"kind:{kind.id}", "help", "help")
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert unreadable(exercises.root) == []
    move = tab.panel("move")
    expect(move.find(".tg-scene")).to_be_in_viewport(ratio=0.99)


def test_a_worksheet_opens_from_the_teachers_page_and_each_is_one_sheet(tab, server):
    teacher = tab.open(server.address, "teacher").panel("teacher")
    teacher.root.get_by_text("Plans and worksheets").click()
    teacher.press("print-number:copies=2", "print-open:worksheet")
    expect(tab.page.frame_locator("dialog iframe").get_by_text("Name:")).to_have_count(2)
    with tab.page.expect_download() as saved:
        tab.page.locator("dialog").get_by_role("button", name="Save to a file").click()
    assert saved.value.suggested_filename == "likelihood-en-1-worksheet.html"
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("dialog")).to_have_count(0)
    tab.page.goto("about:blank")
    for unit in ALL_UNITS:
        tab.page.set_content(printable(unit.id, "worksheet", "es", 1, 3)[1])
        assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(width="210mm", height="11in"))) == 6, unit.id
