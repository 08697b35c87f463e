"""The explorations' answers, against known values."""

from fractions import Fraction

import pytest

from tablegames.core.odds import finish
from tablegames.dominoes import playout
from tablegames.dominoes.explorations.deals import Doubles, MissingNumber, TilesAgainstDice
from tablegames.dominoes.explorations.play import HeaviestFirst, Leading, RivalDraws
from tablegames.dominoes.notation import read_tiles


def revealed(exploration):
    return finish(exploration.answer_work())


def test_the_exact_answers():
    assert revealed(TilesAgainstDice()).answer == revealed(TilesAgainstDice(pair="6-6")).answer == Fraction(1, 28)
    assert revealed(TilesAgainstDice(dice=True)).answer == Fraction(2, 36)
    assert revealed(Doubles(least=1)).answer == 1 - Fraction(116280, 1184040)
    assert revealed(MissingNumber()).answer == Fraction(45535, 78936)
    assert revealed(MissingNumber(sixes=True)).answer == Fraction(323, 3289)
    assert [revealed(RivalDraws(stuck=stuck)).answer for stuck in (False, True)] == [Fraction(6, 20), Fraction(6, 10)]


@pytest.mark.parametrize("size", RivalDraws.options()["size"].offers)
def test_a_draw_rules_out_the_ends_and_raises_every_other_number(size):
    before, after = (series.values for series in revealed(RivalDraws(size=size)).charts[0].series)
    assert after[5:] == [0, 0]
    assert all(now > then for then, now in zip(before[:5], after[:5], strict=True))


def test_leading_helps_and_weight_matters_little():
    assert revealed(Leading()).answer.low > 0.5
    assert abs(revealed(HeaviestFirst()).answer.value - 0.5) < 0.06


def test_a_tile_that_fits_both_ends_goes_where_the_question_says():
    assert all("the end with the higher number" in str(each.question()) for each in (HeaviestFirst(), Leading()))
    # On the 1, the 6-1 would let the rival go out. On the 6, it blocks the hand.
    hands = [playout.mask(read_tiles(hand)) for hand in ("6-1 0-0", "6-6")]
    assert playout.play_out(hands, [], (1, 6), 0, [playout.heaviest] * 2, False).pips == (0, 12)
