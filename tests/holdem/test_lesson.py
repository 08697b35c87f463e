"""What the shared tests cannot know about the hold'em lesson."""

from itertools import combinations

import pytest

from tablegames import new_match, tasks
from tablegames.core.odds import Estimate
from tablegames.core.text import LANGUAGES
from tablegames.holdem.rules import Holdem
from tablegames.learn.attempt import Attempt
from tablegames_widgets.board.scene import Box
from tablegames_widgets.games.holdem import table
from tablegames_widgets.games.holdem.layout import layout
from tests.panels import Device

TASKS = {task.id: task for task in tasks("holdem")}


def at_table(position, **options):
    visitor = Device().table("holdem")
    visitor.begin(new_match("holdem", position=position, seed=1, **options), ["person", "gentle", "gentle"])
    return visitor


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", range(2, 10))
def test_seats_fit_the_table_and_never_overlap(players, narrow):
    plan = layout(players, players - 1, narrow)
    board = Box.around(plan.width / 2, plan.board_y, 314, 88)
    boxes = [*plan.seats, board, Box.around(*plan.pot, 124, 38)]
    assert plan.seats[-1].centre == (plan.width / 2, max(seat.centre[1] for seat in plan.seats))
    assert all(box.x >= 10 and box.x + box.width <= plan.width - 10 for box in boxes)
    for a, b in combinations(boxes, 2):
        across, down = (abs(p - q) for p, q in zip(a.centre, b.centre, strict=True))
        assert across >= (a.width + b.width) / 2 or down >= (a.height + b.height) / 2


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("12.5", "whole number"),
        ("-20", "whole number"),
        ("²", "whole number"),
        ("", "Type a number"),
        ("3", "at least"),
    ],
)
def test_a_bad_bet_is_explained_and_changes_nothing(typed, told):
    visitor = at_table("button 1 board Kh7c2s | 980 paid 20 | 980 paid 20")
    visitor.enter("amount", typed)
    visitor.press("wager")
    assert told in visitor.text
    assert visitor.match.moves == []


def test_a_showdown_lifts_five_cards_and_explains_each_pot():
    visitor = at_table("button 0 board Ks9d6c4h2s | 700 KdQd paid 200 | 0 AsAh paid 50 | 600 KcJh paid 200 bet 100")
    visitor.press("move:call")
    assert "continue" in visitor.targets()
    assert table.counted_cards(visitor.seen().view) == {"As", "Ah", "Ks", "9d", "6c"}
    assert "Player 2 wins the main pot: 150. The best hand is a pair of aces" in visitor.text
    assert "Player 1 (You) wins the side pot: 500. Both hands have a pair of kings" in visitor.text


def test_the_questions_agree_with_the_engine():
    def after(task, *moves):
        match = TASKS[task].set_up(Holdem)
        for move in moves:
            match.play(move)
        return match

    assert TASKS["first-after-flop"].solution == (str(after("first-after-flop", "call").seat + 1),)
    assert [pot.chips for pot in after("main-pot", "all-in").view(0).pots] == [150, 300]
    assert after("side-pot", "call").view(0).result.awards[1].pot.seats == (0, 2)
    assert TASKS["blinds-rise"].solution == (str(after("blinds-rise", "fold", "fold").state.blinds[1]),)


@pytest.mark.parametrize(("task", "folds"), [("post-blinds", 0), ("two-left", 0), ("button-moves", 3)])
def test_the_seats_to_pick_agree_with_the_engine(task, folds):
    roles = [name.partition("#")[2] for name in TASKS[task].pieces]
    stacks = " | ".join("0" if role == "out" else "500" for role in roles)
    match = new_match("holdem", position=f"button {roles.index('button')} | {stacks}")
    for _ in range(folds):
        match.play("fold")
    seats = [match.state.button] * bool(folds) + list(match.state.blind_seats)
    assert [int(name[0]) for name in TASKS[task].solution] == seats


@pytest.mark.parametrize(("task", "move"), [("short-call", "call"), ("option", "all-in"), ("win-by-folds", "bet 10")])
def test_other_right_answers_pass(task, move):
    attempt = Attempt(Holdem, TASKS[task])
    attempt.play(move)
    while attempt.rival_to_move:
        attempt.reply()
    assert attempt.solved


def test_the_calculator_is_filled_by_taps_and_estimates_while_a_card_is_unknown():
    visitor = Device().exploration("holdem", "equity")
    visitor.press("clear", "deck:Ac", "deck:As", "deck:Kh", "gap:2:0", "deck:2c", "skip", "reveal")
    visitor.settle()
    assert (visitor.panel.exploration.hands, visitor.panel.exploration.board) == ("AcAs, Kh?", "2c")
    assert isinstance(visitor.panel.reveal.answer, Estimate)
    visitor.press("held:2c", "gap:1:1", "deck:Kd")
    visitor.settle()
    assert "Hand 1: wins 1,388,072, ties 6538." in visitor.text
    visitor.press(*["add"] * 5)
    assert "2 to 6 hands, not 7" in visitor.text


def test_the_last_move_is_marked_until_new_cards_come():
    def marked():
        return [name for name, place in visitor.board.draw(visitor.seen()).places.items() if place.last]

    visitor = at_table("button 0 | 500 | 500")
    visitor.press("move:call")
    assert marked() == ["0"]
    visitor = at_table("button 1 | 490 blind 10 | 490 called 10")
    visitor.press("move:check")
    visitor.settle()
    assert visitor.seen().view.board
    assert marked() == []


def test_following_a_hint_at_the_table_plays_the_hint():
    visitor = at_table("button 1 board Kh7c2s | 900 KsKd paid 100 | 900 paid 100")
    best = visitor.match.advice()[0].moves[0]
    for typed in ("25", "35"):
        visitor.enter("amount", typed)
        assert typed in visitor.values("value"), "the field can be changed, after a hint too"
        visitor.press("hint")
        assert str(best.amount) in visitor.values("value")
    visitor.press(*visitor.values("data-submit"))
    assert visitor.match.moves == [best]


def test_the_last_hint_of_a_task_fills_the_field_even_after_a_refusal():
    visitor = Device().stage("holdem", "raises")
    visitor.press("task:raise-again", "hint", "hint")
    assert "120" not in visitor.values("value")
    visitor.press("hint")
    visitor.play("raise 80")
    assert visitor.values("data-rule") == ["minimum-raise"]
    visitor.press("wager")
    assert visitor.values("data-verdict") == ["solved"]


@pytest.mark.parametrize("move", ["check", "fold", "bet 100"])
def test_the_last_task_is_judged_when_its_hand_ends(move):
    visitor = Device().stage("holdem", "next-hand")
    visitor.press("task:last-chips")
    visitor.play(move)
    visitor.settle()
    assert visitor.values("data-verdict") == ["missed"]
    assert visitor.seen().view.result
    assert "continue" not in visitor.targets()


@pytest.mark.parametrize("language", LANGUAGES)
def test_folded_and_out_are_told_apart(language):
    view = new_match("holdem", position="500 | 500 | 500 folded | 0").view(0)
    assert table.status(view, 2).render(language) != table.status(view, 3).render(language)


@pytest.mark.parametrize("players", range(2, 7))
def test_a_phones_table_is_about_square(players):
    plan = layout(players, 0, narrow=True)
    assert plan.height <= 1.1 * plan.width
