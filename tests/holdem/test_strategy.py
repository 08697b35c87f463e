from random import Random

import pytest

from tablegames import new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.holdem.notation import read_move
from tests.holdem import kit
from tests.kits import play_randomly

FLUSH_DRAW = "board KhQh2c3s | 900 8h5h paid 100 checked | 0 paid 100 bet {bet}"


def advice_in(position):
    return new_match("holdem", position=position, seed=0).advice()


@pytest.mark.parametrize(
    ("position", "kinds"),
    [
        ("1000 | 1000 AsAh", {"raise"}),
        (" | ".join(["1000", "1000", "1000 7c2d", *["1000"] * 6]), {"fold"}),
        ("990 AsAh blind 10 | 0 raised 1000", {"call"}),
        ("990 7c2d blind 10 | 0 raised 1000", {"fold"}),
        ("board AsKsQs2d7c | 900 JsTs paid 100 | 900 paid 100", {"bet", "all-in"}),
        ("board AsKsQsJsTs | 900 2c3d paid 100 checked | 0 paid 100 bet 900", {"call"}),
        (FLUSH_DRAW.format(bet=20), {"call"}),
        (FLUSH_DRAW.format(bet=600), {"fold"}),
    ],
)
def test_the_coach_gets_plain_decisions_right(position, kinds):
    assert advice_in(position)[0].moves[0].kind in kinds


def test_the_coach_explains_by_equity_outs_and_pot_odds():
    best = advice_in(FLUSH_DRAW.format(bet=20))[0]
    assert "of the time at a showdown" in best.explain()
    assert "costs 20 to win 220, so the pot odds ask for 8%" in best.explain()
    assert "9 outs to a straight or better: 20%" in best.explain()
    assert not best.exact


def test_a_short_stack_counts_only_the_pot_that_it_can_win():
    best = advice_in("board AsKsQs2d7c | 50 JsTs paid 100 checked | 0 paid 100 bet 900")[0]
    assert best.value == pytest.approx(250 / 10)
    assert "costs 50 to win 250" in best.explain()


def test_any_bet_size_has_a_cost():
    match = new_match("holdem", position="1000 | 1000 7c2d", seed=0)
    strategy, view = strategy_for(match.game), match.view(1)
    costs = [strategy.cost(view, read_move(move)) for move in ("raise 23", "raise 333", "raise 1000", "all-in")]
    assert 0 <= costs[0] < strategy.costly
    assert costs[0] < costs[1] < costs[2] == costs[3]


def test_chances_follow_the_chips_and_the_cards():
    def chances(position):
        match = new_match("holdem", position=position, seed=0)
        return strategy_for(match.game).chances(match.view(0), 0)

    assert chances("1500 | 500") == pytest.approx(0.75, abs=0.01)
    assert chances("board AsKsQs2d7c | 500 JsTs paid 500 | 500 paid 500") == 0.75
    assert chances("board AsKsQs2d7c | 500 3c4d paid 500 | 500 paid 500") < 0.27


@pytest.mark.parametrize("seed", range(8))
def test_every_level_and_every_advice_is_legal_with_short_stacks_and_antes(seed):
    rng = Random(seed)
    stacks = [rng.choice([rng.randint(1, 30), rng.randint(100, 400)]) for _ in range(rng.randint(0, 7))]
    match = new_match("holdem", seed=seed, stacks=[*stacks, 200, 300], antes=seed % 3)
    game, strategy = match.game, strategy_for(match.game)
    for _ in range(6):
        if match.seat is None:
            break
        view = match.view(match.seat)
        moves = [choice.moves[0] for choice in match.advice()] + [strategy.choose(view, lv, rng)[0] for lv in Level]
        assert all(game.allows(match.state, move) for move in moves)
        assert game.view(kit.reshuffled(game, match.state, match.seat, rng), match.seat) == view
        play_randomly(match, rng, 3)
