"""Over several rounds, the start passes round."""

from itertools import product
from math import prod
from pathlib import Path

import pytest

from tablegames import load_match, new_match
from tablegames.core.advice import strategy_for
from tests.panels import Device
from tests.poker_dice.test_strategy import at, chances

RELEASED = Path(__file__).with_name("match-1-five-rounds.json").read_text(encoding="utf-8")
"""Saved by release 0.1.0, in which seat 0 started every round."""


def test_a_save_from_before_the_option_keeps_its_order_of_play():
    match = load_match(RELEASED)
    for each in (match, load_match(match.save()), Device().table("poker_dice").begin(match).reload().match):
        assert (each.game.passing_start, each.scores, each.winners) == (False, (1, 4, 0), (1,))
        assert each.position == "scores 1 4 0; round 5 of 5; hands T9AKA/3 QJTK9/1 TKAAK/3"


@pytest.mark.parametrize(("rounds", "passing_start"), [(1, True), (1, False), (3, True), (3, False)])
def test_a_save_keeps_the_option(rounds, passing_start):
    match = new_match("poker_dice", rounds=rounds, passing_start=passing_start)
    assert load_match(match.save()).game == match.game


def test_whoever_ends_a_round_and_starts_the_next_has_two_turns():
    match = at("scores 0 0; round 1 of 3; hands KKKQ9; dice AAAA9", chance=["99TJK"])
    match.play("stand")
    stood = match.events[-1]
    told = match.game.narrate(stood.before, stood.move, stood.after, ["Ana", "Bo"])
    assert str(told).endswith("Bo wins the round with four of a kind. Bo starts the next round.")
    assert match.position == "scores 0 1; round 2 of 3; first 1"
    match.play("roll")
    assert [(event.seat, event.turn) for event in match.events if event.move] == [(1, 1), (1, 2)]


@pytest.mark.parametrize("hands", ["", "KKK9T", "KKK9T QQ9TA"])
@pytest.mark.parametrize("first", [1, 2])
def test_advice_and_chances_follow_the_order_of_play(hands, first):
    usual, turned = (at(f"scores 0 0 0; first {seat}; hands {hands}; dice KKKA9") for seat in (0, first))
    assert turned.advice() == usual.advice()
    assert chances(turned) == pytest.approx([chances(usual)[(seat - first) % 3] for seat in range(3)])


def test_an_even_number_of_rounds_is_fair():
    assert chances(at("scores 0 0; round 1 of 4")) == pytest.approx([0.5, 0.5], abs=1e-3)
    assert chances(at("scores 0 0; round 1 of 4", passing_start=False))[0] < 0.47


@pytest.mark.parametrize(("players", "rounds"), [(2, 3), (2, 5), (3, 4)])
def test_chances_agree_with_listing_every_run_of_rounds(players, rounds):
    by_place, expected = chances(new_match("poker_dice", players=players)), 0
    for winners in product(range(players), repeat=rounds):
        scores = [winners.count(seat) for seat in range(players)]
        chance = prod(by_place[(seat - first) % players] for first, seat in enumerate(winners))
        expected += chance * (scores[0] == max(scores)) / scores.count(max(scores))
    match = new_match("poker_dice", players=players, rounds=rounds)
    assert strategy_for(match.game).chances(match.view(0), 0) == pytest.approx(expected, abs=0.003)


def test_the_board_shows_each_hand_by_its_owner():
    match = at("scores 1 0 0; round 2 of 3; first 1; hands KKKQ9 99TTJ; dice QQQQ9")
    visitor = Device().table("poker_dice").begin(match, ["person"])
    owners = ("Player 2: K-K-K-Q-9", "Player 3: 9-9-10-10-J", "Player 1: Q-Q-Q-Q-9")
    assert all(each in visitor.html for each in owners)
    visitor.press("move:stand")
    assert all(each in visitor.html for each in owners)
    assert "Round won by: Player 1" in visitor.text and "Player 1: four of a kind" in visitor.text
    assert visitor.match.seat == 2
