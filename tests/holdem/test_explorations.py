"""The explorations' answers, against known values."""

from fractions import Fraction

import pytest

from tablegames.core.errors import BadInput
from tablegames.core.odds import finish
from tablegames.holdem.explorations.calculator import Calculator
from tablegames.holdem.explorations.draws import DRAWS, Outs, PotOdds
from tablegames.holdem.explorations.hands import Frequencies, StartingHands


def answer(exploration):
    return finish(exploration.answer_work()).answer


def test_the_figures():
    assert answer(Frequencies()) == Fraction(23_294_460, 133_784_560) < answer(Frequencies(category="two pair"))
    assert answer(Outs()) == Fraction(378, 1081)
    assert answer(PotOdds()) == Fraction(9 * 170 - 37 * 20, 46)
    assert answer(Calculator()) == Fraction(539, 990)
    for to_come in (1, 2):
        assert [len(Outs(draw=draw, to_come=to_come).outs) for draw in DRAWS] == [4, 8, 9, 15]


def test_an_estimate_with_one_unknown_card_agrees_with_the_count():
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs" if rank + suit not in "Ah Kh Qs 2h 7h Jc 3d"]
    exact = sum(answer(Calculator(hands=f"AhKh Qs{card}", board="2h7hJc3d")) for card in deck) / len(deck)
    found = answer(Calculator(hands="AhKh Qs?", board="2h7hJc3d"))
    assert abs(found.value - exact) < found.high - found.low


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hands": "AhKh, AhQc"}, "Ah is repeated"),
        ({"board": "Ah"}, "Ah is repeated"),
        ({"hands": "AhKx, QsQc"}, "not a card"),
        ({"hands": "Ah, QsQc"}, "two cards"),
        ({"hands": "AhKh"}, "2 to 6 hands"),
        ({"board": "2c3c4c5c6c7c"}, "five cards at most"),
    ],
)
def test_the_calculator_names_bad_cards(settings, cause):
    with pytest.raises(BadInput, match=cause):
        Calculator(**settings)


def test_the_calculators_question_names_the_cards():
    asked = Calculator(hands="AhKh, Qs?").question()
    assert str(asked).startswith("The hands are A♥ K♥ and Q♠ ?. The board is 2♥ 7♥ J♣ ? ?. ")


@pytest.mark.parametrize("exploration", [Frequencies(), StartingHands(second="K"), Outs(), PotOdds()], ids=str)
def test_every_control_changes_every_charts_title(exploration):
    def titles(asked):
        return [str(chart.title) for chart in finish(asked.answer_work()).charts]

    for name, option in exploration.options().items():
        other = next(value for value in option.offers if value != getattr(exploration, name))
        assert not {*titles(exploration)} & {*titles(exploration.changed(name, other))}, name
