from random import Random

from tablegames import new_match
from tablegames.core.advice import Level, strategy_for


def test_only_the_coach_rearranges_and_it_prices_a_missed_lay():
    match = new_match("rummy", position="K6 B6 G3 K1 / B1; table R3 R4 R5 R6, G4 G5 G6")
    strategy, view = strategy_for(match.game), match.view(0)
    assert [choice.value for choice in match.advice()] == [3, 1, 0]
    assert [str(move) for move in strategy.choose(view, Level.STEADY, Random(0))] == ["G3>2.1", "end"]
    assert strategy.cost(view, "draw") == 3
    match.play("G3>2")
    assert strategy.cost(match.view(0), "end") == 2
