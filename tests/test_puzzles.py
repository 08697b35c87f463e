"""The banks of puzzles, and practising with them. `benchmarks/puzzles.py` checks whole banks."""

from collections import Counter
from datetime import date
from random import Random

import pytest

from tablegames import GAMES, BadInput, IllegalMove, new_match, puzzle
from tablegames.assignments.assignment import PuzzleItem
from tablegames.checkers.moves import turns
from tablegames.classroom.class_file import ClassFile
from tablegames.core.games import game_type
from tablegames.core.puzzles import LEVELS, bank, puzzles_of
from tablegames.core.tasks import PlayTask
from tablegames.holdem.odds import equity
from tablegames.learn import progress_file
from tablegames.learn.attempt import Attempt
from tablegames.learn.puzzles import as_task, of_the_day, shelf
from tablegames.learn.task_screen import TaskScreen
from tablegames.play.costs import cost_of
from tablegames.registry import stages
from tests.classroom.rooms import device_in
from tests.classroom.work import at_work, marks, posed, set_work
from tests.kits import random_move
from tests.panels import Device

every_game = pytest.mark.parametrize("game", GAMES)


def practising(game, device=None, language="en"):
    return (device or Device()).open_part(game, "puzzles", language)


def solve(page):
    for move in page.screen.task.solution:
        page.play(move)
    page.carry_on()
    assert page.values("data-verdict") == ["solved"]


def judged(game, task, moves):
    attempt = Attempt(game_type(game), task)
    for move in moves:
        attempt.play(str(move))
    return attempt


@every_game
def test_there_are_a_thousand_at_three_levels_and_in_five_themes(game):
    themes = {each.id for each in puzzles_of(game).themes}
    assert len({each.position for each in bank(game)}) == len(bank(game)) >= 1000
    assert {each.theme for each in bank(game)} == themes and len(themes) >= 5
    assert min(Counter(each.level for each in bank(game))[level] for level in LEVELS) >= 200
    assert {rule for theme in puzzles_of(game).themes for rule in theme.rules} <= {
        rule.id for rule in game_type(game).rules
    }
    tasks = [puzzle(game, seed, 2) for seed in (0, 1, 0)]
    assert isinstance(tasks[0], PlayTask) and tasks[0].setup == tasks[2].setup != tasks[1].setup


@every_game
def test_each_kind_is_solved_by_taps_and_every_listed_answer_passes(game):
    for theme, level in {(each.theme, each.level) for each in bank(game)}:
        for found in sorted(shelf(game, level, theme), key=lambda each: -len(each.answers))[:2]:
            task = as_task(game, found)
            assert all(judged(game, task, answer).solved for answer in found.answers), found
    page = practising(game, language="es")
    for index in range(len(puzzles_of(game).themes)):
        page.enter("theme", index + 1)
        page.press("hint", "hint", "hint")
        solve(page)
        assert page.screen.task.praise.render("es")[:20] in page.text.replace("  ", " ")


@every_game
def test_a_choice_that_is_not_an_answer_misses_and_the_coach_agrees(game):
    rng, missed = Random(1), 0
    for seed in range(3 if game == "checkers" else 12):
        task = puzzle(game, seed, 3)
        right, other = judged(game, task, task.solution), judged(game, task, ())
        while not other.over and len(other.match.moves) < 60:
            other.play(str(rng.choice(other.match.bot_moves()) if game == "rummy" else random_move(other.match, rng)))
        missed += other.fault is not None
        if other.fault and game != "holdem":  # its coach is not shown the rival's cards
            assert cost_of(right.match.game, right.match.events) < cost_of(other.match.game, other.match.events), (
                task.setup
            )
    assert missed


def test_a_backgammon_play_passes_in_any_order():
    task = next(
        task for seed in range(99) if (task := puzzle("backgammon", seed, 2, theme="make-a-point")).solution[2:] == ()
    )
    assert judged("backgammon", task, task.solution[::-1]).solved


def test_checkers_wins_hold_against_every_reply():
    def wins(end, moves):
        replies = turns(end, True)
        return all(
            moves > 1 and any(wins(after, moves - 1) for _path, after in turns(reply, True)) for _hops, reply in replies
        )

    for found in shelf("checkers", None, "win")[:20]:
        match = judged("checkers", as_task("checkers", found), found.answers[0]).match
        assert wins(match.state.position, found.facts["moves"])


def test_a_holdem_call_is_right_just_when_it_gains_chips():
    for found in (*shelf("holdem", 2)[:20], *shelf("holdem", 3, "two-to-come")[:10]):
        state = new_match("holdem", position=found.position).state
        me, rival = state.players[state.turn], state.players[1 - state.turn]
        share = equity([me.cards, rival.cards], state.board).shares[0]
        assert (share * 2 * rival.staked > rival.staked - me.staked) == (found.answers == (("call",),))


@pytest.mark.parametrize("given", [{"level": 0}, {"level": "2"}, {"seed": 1.5}, {"theme": "mate"}, {"game": "chess"}])
def test_a_wrong_argument_is_named(given):
    with pytest.raises(BadInput):
        puzzle(**{"game": "checkers", "seed": 1, "level": 1, **given})


def test_the_level_follows_the_learner_and_a_reload_keeps_the_puzzle():
    page = practising("five_thousand")
    for _clean in range(4):
        assert "Level 1" in page.text
        solve(page)
        page.press("next")
    assert "You are up to level 2." in page.text
    page.enter("theme", 3)
    position = page.match.position
    page.play(next(move for move in page.match.legal_moves() if str(move) != page.screen.task.solution[0]))
    assert page.reload().match.position == position
    solve(page)
    assert page.screen.stars == 2
    page.press("next")
    assert "Back to level 1" in page.text


def test_a_broken_rule_comes_back_until_it_is_kept_unaided():
    device = Device()
    device.table("checkers").begin(new_match("checkers", position="B:W15,29:B1,11")).press("1", "6")
    page, seen = practising("checkers", device), []
    for _skipped in range(3):
        page.press("next")
    assert "You broke a rule before: “Capturing is compulsory”." in page.text
    for taps in (["hint"], []):
        seen.append(page.match.position)
        page.press(*taps)
        solve(page)
        page.press("next")
        assert ("again" in page.targets()) == bool(taps)
        page.press(*["again"] * bool(taps))
    assert len(set(seen)) == 2


@every_game
def test_every_rule_that_a_task_or_a_table_refuses_can_come_back(game):
    device = Device()
    for stage in stages(game):
        page = device.stage(game, stage.id)
        for task in stage.tasks:
            if isinstance(task, PlayTask) and task.mistake:
                page.press(f"task:{task.id}")
                page.answer(task.mistake)
    page = practising(game, device)
    assert "again" in page.targets()
    while "again" in page.targets():
        page.press("again")
        assert "You broke a rule before" in page.text
        for move in page.screen.task.solution:
            page.play(move)
            page.carry_on()
        assert page.screen.stars == 3


def test_a_costly_turn_comes_back_and_travels_in_a_progress_file():
    match = new_match("backgammon", chance=["31", "65"])
    for move in ("roll", "6/3", "3/2", "roll", "resign 1"):
        match.play(move)
    (device := Device()).table("backgammon").begin(match)
    (page := practising("backgammon", device)).press("look")
    page.settle()
    page.press("again")
    (elsewhere := Device()).home().upload(progress_file.write(device.learner, {}))
    page = practising("backgammon", elsewhere)
    assert "chose badly" in page.text
    page.play("6/3")
    page.play("3/2")
    assert page.values("data-verdict") == ["missed"]
    page.press("again")
    solve(page)
    assert "again" not in page.targets()


def test_the_puzzle_of_the_day_is_the_same_for_everyone():
    first, second = practising("dominoes"), practising("dominoes")
    second.press("next", "daily")
    first.press("daily")
    assert first.match.position == second.match.position == of_the_day("dominoes", date.today()).position
    assert of_the_day("dominoes", date(2027, 1, 1)) != of_the_day("dominoes", date(2027, 1, 2))
    solve(first)
    assert "Puzzle of the day ✓" in first.reload().text


def test_a_teacher_assigns_a_theme():
    room = ClassFile(":memory:")
    work = set_work(room, [PuzzleItem("checkers", "double-jump")] * 2, is_test=True)
    pages = [at_work(room, work, name) for name in ("Ana", "Ben")]
    assert len({page.panel.work.view.paper.posed(index).asked for page in pages for index in range(2)}) == 4
    for move in posed(pages[0]).task.solution:
        pages[0].play(move)
    assert marks(room, 1, work) == [1, 0]
    (lesson := practising("checkers", device_in(room, 1, "checkers"))).enter("theme", 2)
    assert lesson.values("data-withheld")


def test_a_mistake_that_cannot_be_set_again_does_not_hide_the_later_ones():
    device = Device()
    device.learner.attempts.add("checkers/rule/dropped", "refused", asked={"setup": {}}, slip="dropped")
    device.table("checkers").begin(new_match("checkers", position="B:W15,29:B1,11")).press("1", "6")
    page = practising("checkers", device)
    page.press("again")
    assert "You broke a rule before: “Capturing is compulsory”." in page.text


def test_a_rule_broken_in_ones_own_task_at_the_usual_start_comes_back():
    device, task = Device(), PlayTask(prompt="Open.", solution=["11-15"])
    with pytest.raises(IllegalMove) as refused:
        TaskScreen(game_type("checkers"), task.for_game(game_type("checkers")), device.learner.attempts).play("7-11")
    page = practising("checkers", device)
    page.press("again")
    assert f"You broke a rule before: “{refused.value.name}”." in page.text
    assert page.match.position == new_match("checkers").position
