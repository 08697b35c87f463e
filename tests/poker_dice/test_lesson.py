"""The lesson's figures, and what is peculiar to its board."""

from fractions import Fraction
from itertools import combinations

import pytest

from tablegames import new_match, tasks
from tablegames.poker_dice import beating, holds, rank
from tablegames.poker_dice.rules import PokerDice
from tests.panels import Device

TASKS = {task.id: task for task in tasks("poker_dice")}


def table(position, seats=("person",), **options):
    visitor = Device().table("poker_dice")
    visitor.begin(new_match("poker_dice", position=position, seed=1, **options), seats)
    return visitor


@pytest.mark.parametrize("task", ["already-ahead", "break-it-up", "aim-high-enough"])
def test_playing_last_accepts_just_the_best_holds(task):
    state = TASKS[task].set_up(PokerDice).state
    found = holds(state.turn.dice, beating(state.hands[0].dice), throws=1)
    for hold in found:
        match = new_match("poker_dice", position=TASKS[task].setup["position"])
        match.play("stand" if len(hold.dice) == 5 else f"hold {hold.dice}")
        assert TASKS[task].goal(match) == (hold.chance == found[0].chance)


def test_the_straight_has_twice_the_chance_of_the_kings():
    chances = dict(holds("KTQKJ", beating("AAAKQ"), throws=1))
    assert chances["TJQK"] == 2 * chances["KK"] == Fraction(1, 3)


@pytest.mark.parametrize(("task", "hand"), [("pair", "pair"), ("three", "three of a kind"), ("busto", "busto")])
def test_any_five_dice_that_make_the_hand_are_accepted(task, hand):
    for picked in combinations(TASKS[task].pieces, 5):
        assert (TASKS[task].fault(picked) is None) == (rank("".join(name[0] for name in picked)).category == hand)


def test_dice_stay_held_until_they_are_let_go():
    visitor = table("scores 0 0; dice 9KK9K; throws 2; held 99")
    visitor.press("die-0", "die-1", "throw")
    assert [str(move) for move in visitor.match.moves] == ["hold 9K"]


@pytest.mark.parametrize(
    ("position", "taps", "rule", "marks"),
    [
        ("scores 0 0", ["move:stand"], "not-thrown", {"roll"}),
        ("scores 0 0; dice 9TJQQ; throws 3", ["throw"], "three-throws", {"throws", "stand"}),
        (
            "scores 0 0; dice 9TJQQ; throws 2; held 9TJQ",
            ["die-4", "throw"],
            "nothing-to-throw",
            {"stand", *(f"die-{n}" for n in range(5))},
        ),
    ],
)
def test_a_refusal_marks_its_cause(position, taps, rule, marks):
    visitor = table(position)
    visitor.press(*taps)
    assert (visitor.values("data-rule"), set(visitor.values("data-mark"))) == ([rule], marks)


def test_the_ladder_puts_better_hands_higher():
    visitor = table("scores 0 0 0; hands KKKQ9 99TTJ; dice AAAA9")
    spots = dict(zip(visitor.values("data-kind"), visitor.values("data-at"), strict=True))
    assert sorted(range(3), key=lambda seat: float(spots[f"marker-{seat}"].split()[1])) == [2, 0, 1]


@pytest.mark.parametrize(("starter", "waits"), [("gentle", True), ("person", False)])
def test_a_round_stays_on_show_until_a_person_moves_on(starter, waits):
    visitor = table("scores 0 0 0; round 1 of 3; hands KKKQ9 99TTJ; dice AAAA9", ("person", starter, "person"))
    visitor.press("move:stand")
    visitor.settle()
    assert "Round won by" in visitor.text
    visitor.press("continue" if waits else "throw")
    assert "Round 2 of 3" in visitor.text


def test_tapping_sets_the_dice_and_every_hold_is_listed():
    visitor = Device().exploration("poker_dice", "best-hold")
    visitor.press("dice-0", "dice-2", "dice-4", "dice-4", "dice-0", "dice-0", "rival-4", "skip", "reveal")
    visitor.settle()
    asked = visitor.panel.exploration
    assert (asked.dice, asked.rival) == ("JAT9K", "JJJTJ")
    assert len(visitor.panel.reveal.charts[0].categories) == 2**5
    assert visitor.reload().panel.exploration == asked
