"""The coach on the play table, for every game."""

from random import Random

import pytest

from tablegames import GAMES, new_match
from tablegames.core.advice import strategy_for
from tablegames.core.games import game_type
from tablegames.core.odds import finish
from tablegames.play.review import cost_of, review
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
            if cost_of(match, str(move)) >= strategy_for(match.game).costly:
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
    assert len(found.chances) == len(match.moves) + 1
    assert found.chances[-1] == pytest.approx((0 in match.winners) / len(match.winners))
    assert any(found.luck) <= any(event.move is None for event in match.events)

    visitor, save = at_the_table(match, "es"), match.save()
    visitor.press("review:0")
    visitor.settle()
    assert visitor.html.count("<figure") == 1 + any(event.move is None for event in match.events)
    visitor.press("replay:0")
    worst = found.costliest[0]
    visitor.play(worst.move)
    assert visitor.values("data-notice") == ["bad"]
    visitor.play(worst.better.moves[0])
    assert visitor.values("data-notice") == ["good"]
    visitor.press("back")
    assert visitor.match.save() == save
    assert "replay:0" in visitor.targets()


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
    assert found.skill[-1] == pytest.approx(-found.costliest[0].cost, abs=1e-4)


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
