"""What is peculiar to the backgammon lesson: its board, its figures and the claims in its tasks."""

import re
from random import Random

import pytest

from tablegames import new_match, tasks
from tablegames.backgammon import bearoff, odds
from tablegames.backgammon.explorations.shots import Shots
from tablegames.backgammon.moves import plays
from tablegames.backgammon.state import GAMMON, OFF, loss
from tablegames.backgammon.tasks.builders import position
from tablegames.core.errors import BadInput
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.games.backgammon.board import BOARD
from tablegames_widgets.games.backgammon.pictures import edit_shots
from tests.panels import Device

TASKS = {task.id: task for task in tasks("backgammon")}


def table(xgid=None, seats=("person", "person"), language="en", **options):
    visitor = Device().table("backgammon", language)
    visitor.begin(new_match("backgammon", position=xgid, seed=1, **options), seats)
    return visitor


def places(visitor):
    return visitor.board.draw(visitor.seen()).places


def lit(visitor):
    return {name for name, place in places(visitor).items() if place.cue and place.cue.name == "TARGET"}


def made(visitor):
    return [str(move) for move in visitor.match.moves]


def state_of(task):
    return new_match("backgammon", **TASKS[task].setup).state


def test_a_point_that_needs_both_dice_is_lit_and_reached_by_its_open_stopover():
    visitor = table(position({13: 1, 6: 1}, {8: 2}, "53"))
    visitor.press("13")
    assert lit(visitor) == {"10", "5"}
    visitor.press("5")
    assert made(visitor) == ["13/10", "10/5"]


def test_the_dice_left_are_shown():
    visitor = table(position({20: 2}, {24: 2}, "33"))
    visitor.press("20", "14")
    assert str(places(visitor)["dice"].label) == "Dice left to play: 3 and 3"
    assert visitor.text.count("✓") == 2


def test_a_tap_on_an_own_point_moves_there_only_if_the_dice_reach_it():
    visitor = table(position({13: 2, 9: 2, 8: 2}, {24: 2}, "52"))
    visitor.press("9", "13", "8")
    assert made(visitor) == ["13/8"]


@pytest.mark.parametrize(
    ("task", "rule", "drawn"),
    [
        ("both-dice", "play-both-dice", {"24/20", "13/7"}),
        ("larger-die", "play-larger-die", {"20/14"}),
        ("must-move", "must-move", {"8/2"}),
    ],
)
def test_a_wasted_die_is_refused_and_a_legal_play_is_drawn(task, rule, drawn):
    visitor = table(TASKS[task].setup["position"])
    visitor.play(TASKS[task].mistake[0])
    assert visitor.values("data-rule") == [rule]
    assert set(visitor.values("data-shown-step")) == drawn
    visitor.play(TASKS[task].solution[0])
    assert not visitor.values("data-shown-step")


def test_spanish_has_no_english_notation():
    visitor = table(position({25: 1, 6: 1}, {1: 2}, "21"), language="es")
    visitor.press("move:pass", "hint")
    assert "barra/" in visitor.text
    assert not re.search(r"bar/|/off", visitor.text)


def test_every_mark_of_a_refusal_names_a_place():
    visitor, rng, rules = table(), Random(2), set()
    for _ in range(300):
        if visitor.match.winners:
            break
        visitor.area.press(rng.choice([*places(visitor), "move:double", "move:pass"]))
        if visitor.area.refusal:
            rules.add(visitor.area.refusal.rule)
            assert set(visitor.area.refusal.marks) <= set(places(visitor))
        elif rng.random() < 0.3:
            visitor.area.press(f"move:{rng.choice([move for move in visitor.match.legal_moves() if move != 'drop'])}")
    assert len(rules) >= 5


def test_a_friend_gets_their_own_numbers_on_a_board_that_does_not_turn():
    white, black = (table(position({13: 1}, {5: 1}, "21", turn=turn)) for turn in (0, 1))
    assert places(white)["5"].box == places(black)["20"].box
    black.press("20", "17")
    assert made(black) == ["20/18", "18/17"]


def test_an_onlooker_sees_pips_score_and_cube():
    match = new_match("backgammon", position=position({13: 2}, {5: 1}, match_to=7, scores=(2, 3), cube=4, cube_owner=1))
    label = str(BOARD(match.game).draw(BoardView(match.state, None, ["Ana", "Bo"], ["Ana", "Bo"])).label)
    for fact in ("Ana · 2 of 7, 26 pips", "Bo · 3 of 7, 20 pips", "4, owned by Black"):
        assert fact in label


def test_a_finished_game_of_a_match_waits_for_a_person():
    visitor = table(position({1: 1}, {24: 1}, "21", match_to=5, turn=1), seats=("gentle", "person"))
    visitor.press("1", "off")
    visitor.settle()
    assert "Black: +1 point" in visitor.text
    assert "continue" in visitor.targets()

    visitor = table(position({1: 1}, {24: 1}, "21", match_to=5), seats=("person", "gentle"))
    visitor.press("1", "off")
    visitor.settle()
    assert "White: +1 point" in visitor.text
    visitor.press("next-game")
    assert visitor.seen().view.pips == (167, 167)


def test_resigning_asks_how_much_and_can_be_called_off():
    visitor = table(position({13: 2}, {5: 1}, cube=2, cube_owner=0))
    visitor.press("resign", "cancel")
    assert made(visitor) == []
    visitor.press("resign", "move:resign 3")
    assert visitor.match.scores == (0, 6)


def test_targets_are_big_enough_on_a_phone():
    match = new_match("backgammon")
    scene = BOARD(match.game).draw(BoardView(match.state, 0, ["A", "B"], ["A", "B"], narrow=True))
    assert min(min(place.box.width, place.box.height) for place in scene.places.values()) * 340 / scene.width >= 24


@pytest.mark.parametrize("task", ["take", "drop"])
def test_the_cube_tasks_count_their_rolls_rightly(task):
    white, black = (side[1:7] for side in state_of(task).sides)
    wins = 1 - bearoff.bear_off(black, white)
    assert 36 * (1 - wins) == TASKS[task].prompt.facts["rolls"]
    assert (wins > odds.take_point()) == (task == "take")


@pytest.mark.parametrize("task", ["gammon", "cube-times-gammon"])
def test_the_scoring_questions_agree_with_the_rules(task):
    match = new_match("backgammon", **TASKS[task].setup)
    match.play("1/off")
    assert (str(match.scores[0]),) == TASKS[task].solution


def test_no_roll_saves_the_gammon_in_the_resigning_task():
    board = state_of("resign").board
    assert {loss(end[0]) for roll in odds.ROLLS for end in plays(board, roll)} == {GAMMON}
    assert board[1][1] == 1 == 15 - board[1][OFF]


def test_moving_the_blot_gives_the_table_of_shots_and_lights_the_grid():
    assert not Shots().lit
    moved = [edit_shots(Shots(), str(24 - distance)) for distance in range(1, 13)]
    assert [len(each.hitting) for each in moved] == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]
    visitor = Device().exploration("backgammon", "shots")
    assert "✓" not in visitor.text
    visitor.press("16")
    assert visitor.text.count("✓") == 6


def test_closing_a_point_blocks_the_rolls_that_pause_on_it():
    eight_away = edit_shots(Shots(), "16").changed("tool", "close")
    assert eight_away.hitting - edit_shots(eight_away, "20").hitting == {(2, 2), (4, 4)}
    assert edit_shots(edit_shots(eight_away, "20"), "20") == eight_away


def test_the_editor_keeps_the_position_possible():
    shots = Shots(tool="close")
    with pytest.raises(BadInput, match="other colour"):
        edit_shots(shots, "24")
    with pytest.raises(BadInput, match="last checker"):
        edit_shots(Shots(tool="shooter"), "24")
    for point in range(1, 8):
        shots = edit_shots(shots, str(point))
    with pytest.raises(BadInput, match="only 15"):
        edit_shots(shots, "8")


def test_a_pasted_xgid_is_answered_and_a_bad_one_explained():
    pasted = "XGID=-b---AD-C---eE---c-e---AA-:1:1:-1:52:2:3:0:7:10"
    visitor = Device().exploration("backgammon", "shots")
    visitor.enter("option:position", pasted)
    visitor.press("skip", "reveal")
    visitor.settle()
    assert visitor.panel.reveal.answer == odds.shots(pasted) > 0
    visitor.enter("option:position", pasted.replace("AD", "AE"))
    assert "15 checkers at most" in visitor.text
    assert visitor.panel.reveal.answer == odds.shots(pasted)


def test_an_unknown_place_is_ignored():
    visitor = table()
    assert visitor.board.tap(visitor.seen(), "nowhere") is None
    assert not visitor.board.selected
