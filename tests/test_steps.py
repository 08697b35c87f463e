"""The parts of the dashboard: the bar, the home page's ways in, the guided game's panel and the cards."""

import pytest

from tablegames import GAMES, new_match
from tablegames.learn import progress_file
from tablegames.learn.steps import lesson_steps
from tablegames.registry import stages
from tablegames_widgets import Lesson
from tests.panels import Device


def lesson_bar(device, game="checkers", **keywords):
    def make(host):
        host.steps.update({step.anchor: step for step in lesson_steps(game)})
        return Lesson(game, host=host).bar()

    return device.open(make, **keywords)


def finish_stage(device, game, stage):
    visitor = device.stage(game, stage.id)
    for task in stage.tasks:
        visitor.press(f"task:{task.id}")
        visitor.answer(task.solution)
    return visitor


def test_a_lesson_opens_at_the_first_stage_not_done_until_it_has_been_left_somewhere():
    device = Device()
    assert lesson_bar(device).values("data-opens-at") == ["stage-steps"]
    finish_stage(device, "checkers", stages("checkers")[0])
    bar = lesson_bar(device)
    assert bar.values("data-opens-at") == ["stage-jumps"]
    bar.send(type="enter", target="step", value="odds-tree")
    assert lesson_bar(device).values("data-opens-at") == ["odds-tree"]
    assert "Carry on: Checkers, “How many games are there?”" in device.home().text


@pytest.mark.parametrize(
    ("query", "anchor"),
    [("stage=kings", "stage-kings"), ("task=king-steps", "stage-kings"), ("odds=tree", "odds-tree"), ("play", "play")],
)
def test_a_link_comes_before_where_one_left(query, anchor):
    device = Device()
    lesson_bar(device).send(type="enter", target="step", value="card")
    assert lesson_bar(device, query=query).values("data-opens-at") == [anchor]


def test_the_home_page_leads_to_each_games_rules_table_and_odds():
    links = Device().home("es").values("href")
    for game in GAMES:
        odds = next(step.anchor for step in lesson_steps(game) if step.part == "odds")
        assert {f"es/{game}.ipynb#{anchor}" for anchor in ("card", "play", odds)} <= set(links)


def test_the_browsers_language_holds_until_another_is_chosen():
    device = Device()

    def visit():
        home = device.home(None)
        home.send(type="open", browser=dict(device.storage), tab={}, languages=["ca", "es-MX", "en"])
        return home

    home = visit()
    assert home.panel.language == "es"
    home.press("language:en")
    assert visit().panel.language == "en"


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_starts_with_a_rule_and_few_buttons_and_a_stage_ends_with_what_was_learnt(game):
    stage = stages(game)[0]
    visitor = Device().stage(game, stage.id)
    assert 'class="tg-rule"' in visitor.html
    assert visitor.html.count("<button") - len(stage.tasks) <= 4
    visitor = finish_stage(Device(), game, stage)
    visitor.press("finish")
    assert visitor.values("data-verdict") == ["complete"]
    assert str(stage.tasks[0].rule).replace("**", "").split()[-1] in visitor.text


def test_the_guide_follows_undo_and_reload_and_leaves_the_play_table_alone():
    device = Device()
    table, first = device.table("checkers"), device.open_part("checkers", "first_game")
    opening = first.panel.remark
    assert f"#stage-{opening.stage}" in first.values("href")
    while first.panel.remark in (opening, None):
        first.play(first.match.advice()[0].moves[0])
        first.carry_on()
    later = first.panel.remark
    assert first.reload().panel.remark is later
    while "undo" in first.targets():
        first.press("undo")
    assert first.panel.remark is opening
    assert not table.reload().match.moves


def test_a_refusal_in_the_first_game_leads_back_to_its_stage_and_the_end_ticks_the_step():
    device = Device()
    first = device.open_part("checkers", "first_game")
    while not any("x" in str(move) for move in first.match.legal_moves()):
        first.play(first.match.advice()[0].moves[0])
        first.carry_on()
    free = new_match("checkers", position=first.match.position, must_capture=False)
    first.play(next(move for move in free.legal_moves() if "-" in str(move)))
    assert first.values("data-rule") == ["must-capture"]
    assert "#stage-compulsory" in first.values("href")
    while first.match.winners is None:
        first.play(first.match.advice()[0].moves[0])
        first.carry_on()
    assert "checkers/game/first" in device.learner.attempts.achieved("checkers")


def test_the_search_finds_a_dispute_whatever_its_accents_and_says_when_there_is_none():
    card = Device().open_part("rummy", "rules_card", "es")
    every = card.html.count("dispute:")
    card.enter("search", "COMODIN liberar")
    assert 0 < card.html.count("tg-unmatched") < every
    card.enter("search", "<b>zzz")
    assert card.html.count("tg-unmatched") == every
    assert "<b>zzz" not in card.html


def test_both_cards_follow_the_options_of_the_table():
    device = Device()
    rules, odds = (device.open_part("dominoes", card) for card in ("rules_card", "odds_card"))
    device.table("dominoes").begin(new_match("dominoes", seed=1, players=4))
    odds.settle()
    assert "Each of the 4 players takes 6" in rules.text
    assert "4 players" in odds.text
    assert odds.html.count("tg-chart") >= 3


def test_the_table_takes_a_progress_file_too():
    elsewhere = Device()
    finish_stage(elsewhere, "checkers", stages("checkers")[0])
    table = Device().table("checkers")
    table.upload(progress_file.write(elsewhere.learner, {}))
    assert table.device.learner.attempts.achieved("checkers") == elsewhere.learner.attempts.achieved("checkers")


def test_an_exploration_opens_on_its_pieces_and_keeps_intervals_behind_more():
    odds = Device().exploration("five_thousand", "bust")
    assert odds.html.index("tg-scene") < odds.html.index("<input")
    odds.press("skip", "try:10")
    seen = [odds.panel.trials.tally.trials]
    while odds.panel.frame["nextTick"] is not None:
        odds.send(type="tick")
        seen.append(odds.panel.trials.tally.trials)
    assert seen == list(range(1, 11))
    assert "95%" not in odds.text
    odds.press("more")
    assert "95%" in odds.text


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_speaks_before_anyone_moves(game):
    assert Device().open_part(game, "first_game").values("data-guide")
