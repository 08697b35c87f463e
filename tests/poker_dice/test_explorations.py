"""The explorations' answers, against known values."""

from fractions import Fraction

import pytest

from tablegames.core.odds import finish
from tablegames.poker_dice.explorations.best_hold import BestHold
from tablegames.poker_dice.explorations.more_throws import MoreThrows, StraightDraw
from tablegames.poker_dice.explorations.one_throw import Rarity, WildAces


def revealed(exploration):
    return finish(exploration.answer_work())


@pytest.mark.parametrize(
    ("exploration", "answer"),
    [
        (Rarity(), Fraction(240, 7776)),
        (Rarity(hand="pair", busto=False), Fraction(3600, 7776)),
        (WildAces(), Fraction(1300, 7776)),
        (WildAces(hand="nothing"), 0),
        (MoreThrows(hand="five of a kind"), Fraction(347897, 7558272)),
        (StraightDraw(), Fraction(1, 6)),
        (StraightDraw(held="TJQK", throws=2), Fraction(5, 9)),
        (BestHold(dice="JJJ99", rival="KKKQQ", throws=1), Fraction(11, 36)),
        (BestHold(rival="AAAAA"), 0),
    ],
)
def test_known_answers(exploration, answer):
    assert revealed(exploration).answer == answer


def test_the_count_of_a_hand_is_spelled_out():
    assert "30 × 10 = 300" in str(revealed(Rarity(hand="full house")).reason)


def test_the_controls_never_ask_for_a_busto_without_one():
    assert Rarity(busto=False).changed("hand", "busto").busto
    assert Rarity(hand="busto").changed("busto", False).hand == "pair"
    assert BestHold(goal="exactly:busto").changed("busto", False).goal == "beat"
