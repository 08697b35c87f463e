"""The explorations' answers, against known values."""

from fractions import Fraction

import pytest

from tablegames.backgammon.explorations.dice import Entering, Rolls, Streaks, Taking
from tablegames.backgammon.explorations.races import BearOff, Race
from tablegames.backgammon.explorations.shots import Shots
from tablegames.core.odds import finish


def answer(exploration):
    return finish(exploration.answer_work()).answer


def test_the_figures():
    assert [answer(Rolls(event=event)) * 36 for event in ("6-5", "6-6", "six", "double", "seven")] == [2, 1, 11, 6, 6]
    assert [answer(Entering(closed=closed)) * 36 for closed in range(7)] == [36, 35, 32, 27, 20, 11, 0]
    assert answer(Shots()) == Fraction(17, 36)
    assert float(answer(Race())) == pytest.approx(0.576314, abs=1e-6)
    assert answer(BearOff()) == Fraction(1, 6) + Fraction(5, 6) * Fraction(1, 4)
    assert "12.266" in str(finish(BearOff(mine="0 0 0 0 0 15").answer_work()).charts[0].title)
    assert (answer(Taking()), answer(Taking(wins=25))) == (Fraction(-4, 5), -1)
    assert float(answer(Streaks())) == pytest.approx(0.474360, abs=1e-6)
