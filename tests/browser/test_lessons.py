"""Each lesson under Voilà, as a learner goes through it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tablegames import GAMES, IllegalMove, load_match, new_match
from tablegames.core.games import game_type
from tablegames.core.seats import Seat, fitted
from tablegames.core.tasks import PlayTask
from tablegames.learn.attempt import Attempt
from tablegames.registry import stages
from tablegames_widgets import explorations
from tests.browser.driving import taps_for
from tests.browser.looking import unreadable
from tests.kits import kit
from tests.panels import Device

every_game = pytest.mark.parametrize("game", GAMES)
# Open pieces with dice, and hidden ones. `tests/play` ends the other games with no browser.
PLAYED_TO_THE_END = ("five_thousand", "dominoes")
# It could only say that it cannot judge a drawing's words, and `unreadable` does judge them.
SKIP_DRAWINGS = "axe.configure({rules: [{id: 'color-contrast', selector: ':not(svg *)'}]})"
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "color_scheme": "dark"}


def a_refused_mistake(game):
    for stage in stages(game):
        for task in stage.tasks:
            try:
                if isinstance(task, PlayTask):
                    Attempt(game_type(game), task).play(task.mistake[0])
            except IllegalMove as refusal:
                return stage, task, refusal
    raise AssertionError("no task lets the learner meet a refusal")


def assert_accessible(tab, within=None):
    violations = Axe(f"{Axe().axe_script};{SKIP_DRAWINGS}").run(tab.page, within).response["violations"]
    serious = [
        (each["id"], each["nodes"][0]["html"]) for each in violations if each["impact"] in ("serious", "critical")
    ]
    assert serious == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play(table, game):
    """Click through a game, or its first turns. A twin with no browser follows the hints, and gives the taps."""
    match = new_match(game, seed=2, **getattr(kit(game), "SHORT_GAME", {}))
    table.load(save := match.save(fitted([Seat(), Seat("gentle")], match.game.players)))
    twin = Device().table(game)
    twin.upload(save)
    twin.carry_on()
    while twin.match.winners is None and (game in PLAYED_TO_THE_END or len(twin.taps) < 2):
        for move in twin.match.advice()[0].moves:
            twin.play(move)
            twin.carry_on()
    table.press(*twin.taps)
    expect(table.find("[data-status]")).to_have_text(twin.screen.status().render("en"))
    return twin.match


@every_game
def test_learn_play_explore_and_resume(tab, server, game):
    tab.open(server.address, f"en/{game}")
    whole = game in PLAYED_TO_THE_END
    (tab.finish_stage if whole else tab.solve_a_task)(game)

    stage, task, refusal = a_refused_mistake(game)
    panel = tab.panel(f"stage-{stage.id}")
    panel.press(f"task:{task.id}")
    panel.answer(game, stage, task, task.mistake[:1])
    expect(panel.find(f"[data-rule={refusal.rule}]")).to_contain_text(refusal.explain("en"))
    expect(panel.find("[aria-live]")).to_contain_text(refusal.explain("en"))

    match = play(tab.panel("play"), game)

    # Checkers' answers take thousands of games, and the panel is the same for all.
    exploration = next(each.id for each in explorations(game) if each.has_trials)
    odds, answered = tab.panel(f"odds-{exploration}"), game != "checkers"
    odds.press("skip", "try:10", *["reveal"] * answered)
    expect(odds.find(".tg-chart svg").nth(int(answered))).to_be_visible()
    # What stands around the panels is the same in every lesson.
    used = ", ".join(f"[data-anchor={anchor}]" for anchor in (f"stage-{stage.id}", "play", f"odds-{exploration}"))
    assert_accessible(tab, None if game == PLAYED_TO_THE_END[0] else used)
    assert unreadable(odds.root) == []

    if game == PLAYED_TO_THE_END[1]:
        tab.page.reload()
        expect(tab.ready().panel("play").find("[data-status=over]")).to_be_visible()
    expect(tab.panel("bar").find(".tg-tally")).to_contain_text(f" {3 * (len(stages(game)[0].tasks) if whole else 1)}/")
    with tab.page.expect_download() as download:
        tab.panel("play").press("save")
    assert load_match(download.value.path().read_bytes()).save() == match.save()


@every_game
def test_spanish_on_a_phone_by_keyboard(new_tab, server, game):
    tab = new_tab(**PHONE).open(server.address, f"es/{game}")
    assert tab.page.locator("html").get_attribute("lang") == "es"
    stage = stages(game)[0]
    panel = tab.panel(f"stage-{stage.id}")
    panel.find(".tg-task").first.focus()
    for task in stage.tasks[: 2 if game in PLAYED_TO_THE_END else 1]:
        for tap in taps_for(game, stage, task, task.solution):
            panel.press_by_keyboard(tap)
        expect(panel.find("[data-takes-focus]")).to_be_focused()
        tab.page.keyboard.press("Enter")
        panel.idle()
    # Outside their boards, which `unreadable` judges, all lessons have the same dark colours.
    if game == PLAYED_TO_THE_END[1]:
        assert_accessible(tab)
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert unreadable(panel.root) + unreadable(tab.panel("play").root) == []


def test_the_home_page_is_accessible_in_both_themes(new_tab, server):
    assert_accessible(tab := new_tab(**PHONE).open(server.address))
    tab.page.locator("[data-page=theme]").click()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "light")
    assert_accessible(tab)
