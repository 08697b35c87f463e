"""The explorations' answers, against known values."""

from fractions import Fraction

import pytest

from tablegames.core.odds import finish
from tablegames.five_thousand.explorations.habits import CautiousOrBold, DueForLuck
from tablegames.five_thousand.explorations.throws import BustChance, ThrowOrBank, TurnsToOpen


def revealed(exploration):
    return finish(exploration.answer_work())


def test_the_count_of_busts_is_spelled_out():
    reveal = revealed(BustChance(dice=3))
    assert reveal.answer == Fraction(5, 18)
    assert all(part in str(reveal.reason) for part in ("4 × 4 × 4 = 64", "rescue 4", "60 of 216"))


@pytest.mark.parametrize(
    ("big_sets", "limits"), [(True, (200, 200, 400, 1000, 3500)), (False, (200, 200, 400, 950, 3400))]
)
def test_the_map_changes_sign_at_the_known_totals(big_sets, limits):
    (chart,) = revealed(ThrowOrBank(big_sets=big_sets)).charts
    assert chart.cells == [[total < limit for limit in limits] for total in ThrowOrBank.TOTALS]


def test_the_wait_to_open():
    reveal = revealed(TurnsToOpen())
    assert 1 / reveal.answer == pytest.approx(0.231465, abs=1e-6)
    assert sum(reveal.charts[0].values()) == 1


def test_equal_habits_are_called_even():
    reveal = revealed(CautiousOrBold(target=300, rival=300))
    assert reveal.answer == pytest.approx(0.5)
    assert "equally good" in str(reveal.charts[1].title)


def test_a_run_of_busts_changes_nothing():
    assert revealed(DueForLuck(streak=1)).answer == revealed(DueForLuck(streak=4)).answer
