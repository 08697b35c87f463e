"""The coach on the play table, for every game."""

import re
from random import Random

import pytest

from tablegames import GAMES, new_match
from tablegames.core.advice import strategy_for
from tablegames.core.games import game_type
from tablegames.core.odds import finish
from tablegames.play.costs import best_line, cost_of, makes_turn_costly
from tablegames.play.review import review
from tests.kits import kit, play_randomly, random_move
from tests.panels import Device

every_game = pytest.mark.parametrize("game", GAMES)


def before_a_costly_move(game):
    """A match, and a move in it that the coach should stop."""
    for seed in range(50):
        match, rng = new_match(game, seed=seed), Random(seed)
        play_randomly(match, rng, seed % 8)
        for _ in range(30):
            if match.winners is not None:
                break
            move = random_move(match, rng)
            if makes_turn_costly(match, str(move)):
                return match, move
            match.play(move)
    raise AssertionError("random play made no costly move")


def at_the_table(match, language="en"):
    return Device().table(match.game.id, language).begin(match, ["person"]).carry_on()


@every_game
def test_a_costly_move_is_stopped_once(game):
    match, move = before_a_costly_move(game)
    visitor, before = at_the_table(match, "es"), match.save()
    match = visitor.match
    visitor.enter("coach", "true")
    visitor.play(move)
    assert visitor.values("data-coach")
    assert match.save() == before
    visitor.press("anyway")
    assert match.moves[-1] == move

    visitor.press("undo")
    visitor.carry_on()
    visitor.play(move)
    visitor.press("think")
    assert match.save() == before
    visitor.play(move)
    assert match.save() != before, "the second time it goes through"

    visitor.press("undo")
    visitor.carry_on()
    visitor.play(match.advice()[0].moves[0])
    assert not visitor.values("data-coach")


@every_game
def test_a_review_sets_the_costliest_decision_as_a_task(game):
    for seed in range(50):
        options = getattr(kit(game), "SHORT_GAME", {})
        whole = play_randomly(new_match(game, seed=seed, **options), Random(seed))
        # Only the ending is reviewed, to keep the test quick.
        first = [index for index, event in enumerate(whole.events) if event.move is not None][-24:][0]
        match = new_match(game, seed=seed, **options | {"position": whole.copy_at(first).position})
        play_randomly(match, Random(seed), 40)
        if match.winners is not None and (found := finish(review(match, 0))).costliest:
            break
    assert len(found.chances) == match.turn + 1
    assert found.chances[-1] == pytest.approx((0 in match.winners) / len(match.winners))
    assert any(found.luck) <= any(event.move is None for event in match.events)

    visitor, save = at_the_table(match, "es"), match.save()
    visitor.press("review:0")
    visitor.settle()
    assert visitor.html.count("<figure") == 1 + any(event.move is None for event in match.events)
    visitor.press("replay:0")
    worst = found.costliest[0].worst
    for event in match.events[worst.start : worst.end]:
        if not visitor.values("data-notice"):
            visitor.play(event.move)
    assert visitor.values("data-notice") == ["bad"]
    visitor.press("back", "replay:0")
    for event in best_line(visitor.match)[1]:
        if event.move is not None:
            assert not visitor.values("data-notice"), "the whole choice is asked for"
            visitor.play(event.move)
    assert visitor.values("data-notice") == ["good"]
    visitor.press("back")
    assert visitor.match.save() == save
    assert "replay:0" in visitor.targets()


@every_game
def test_the_coach_stops_just_the_turns_that_the_review_lists(game):
    start, move = before_a_costly_move(game)
    match, seat, rng, stopped = start.copy_at(len(start.events)), start.seat, Random(3), set()
    since = match.turn
    for _step in range(6 if game == "checkers" else 30):
        costly = match.seat == seat and makes_turn_costly(match, str(move))
        match.play(move)
        stopped |= {match.turn} if costly else set()
        if match.seat is None:
            break
        move = rng.choice(match.bot_moves())
    listed = [each for each in finish(review(match, seat)).costliest if each.turn > since or each.turn in stopped]
    assert stopped and sorted(each.turn for each in listed) == sorted(stopped)
    assert [each.loss.size for each in listed] == sorted((each.loss.size for each in listed), reverse=True)


def test_a_backgammon_turn_is_one_decision_with_its_dice_and_its_number_in_the_list():
    match = new_match("backgammon", chance=["31", "65"])
    for move in ("roll", "6/3", "3/2", "roll", "24/13", "resign 1"):
        match.play(move)
    visitor = Device().table("backgammon").begin(match).carry_on()
    visitor.press("review:0")
    visitor.settle()
    assert visitor.values("data-turn-number") == ["3", "1"]
    assert "Turn 3. You chose: Resign." in visitor.text and "Turn 1. You chose: 6/3 3/2, with 3-1." in visitor.text
    assert re.search(r"1\. +Player 1 throws a 3.*from 6 to 3.*from 3 to 2", visitor.text)
    assert visitor.html.partition("tg-decisions")[2].partition("</ol>")[0].count("<svg") == 2
    visitor.press("replay:1")
    visitor.play("6/5")
    assert (visitor.values("data-notice"), visitor.values("data-status")) == ([], ["yours"])
    visitor.play("8/5")
    assert visitor.values("data-notice") == ["good"]


def test_checkers_turns_are_ranked_by_the_chance_to_win_that_they_lost():
    def cost(position, move):
        match = new_match("checkers", position=position)
        match.play(move)
        return cost_of(match.game, match.events)

    level, lost = "B:W19,29,30,31:B4,8,11,12", "B:W19,21,22,25,26,29,30,31,32:B1,11"
    assert cost(level, "11-15") > strategy_for(game_type("checkers")()).costly > cost(lost, "11-15")


@pytest.mark.parametrize(
    ("game", "setup", "moves", "turns"),
    [
        ("checkers", {"position": "B:W15,24,29:B10"}, ["10x19x28", "29-25"], [1, 1, 2]),
        (
            "five_thousand",
            {"chance": ["11123", "15", "22346"], "opening": 0},
            ["roll", "keep 111", "roll", "keep 1", "bank", "roll"],
            [1] * 5 + [2],
        ),
        ("holdem", {"position": "button 0 | 1000 | 1000"}, ["call", "check", "check", "check"], [1, 2, 3, 4]),
        (
            "rummy",
            {"position": "R3 R7 K2 / B1 G9; table R4 R5 R6; opened 0 1"},
            ["R3>1", "reset", "R7>1", "end", "draw"],
            [1] * 4 + [2],
        ),
    ],
)
def test_turns_are_counted_as_players_count_them(game, setup, moves, turns):
    match = new_match(game, seed=0, **setup)
    for move in moves:
        match.play(move)
    assert [event.turn for event in match.events if event.move is not None] == turns


def test_luck_and_skill_are_told_apart():
    lucky = new_match("five_thousand", chance=["11111"])
    lucky.play("roll")
    found = finish(review(lucky, 0))
    assert found.luck[-1] == pytest.approx(1 - 0.52612, abs=1e-4)
    assert found.skill[-1] == pytest.approx(0, abs=1e-4)

    careless = new_match("five_thousand", chance=["11123"])
    for move in ("roll", "keep 1"):
        careless.play(move)
    found = finish(review(careless, 0))
    assert found.luck[-1] > 0
    assert found.skill[-1] == pytest.approx(-found.costliest[0].loss.size, abs=1e-4)


@every_game
def test_advice_knows_no_hidden_piece_and_no_future_die(game):
    rules = game_type(game)()
    for steps in (1, 5):
        rng = Random(steps)
        played = play_randomly(new_match(game, seed=steps), rng, steps)
        if played.seat is None:
            played.undo()
        other = kit(game).reshuffled(rules, played.state, played.seat, rng) if rules.hidden else played.state
        first, second = (
            new_match(game, position=rules.write_position(state), seed=seed).advice()
            for seed, state in enumerate((played.state, other))
        )
        assert first == second
