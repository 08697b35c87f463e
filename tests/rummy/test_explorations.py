"""The explorations' answers, against known values."""

import pytest

from tablegames.core.odds import finish
from tablegames.rummy.explorations.opening import DrawsToOpen, JokerBothWays, OpenAtOnce
from tablegames.rummy.explorations.tiles import Twins, WhichPair


def answer(exploration):
    return finish(exploration.answer_work()).answer


def test_the_figures_of_the_explorations():
    assert answer(OpenAtOnce()).value == pytest.approx(0.541, abs=0.012)
    assert answer(OpenAtOnce(opening=30)).value == pytest.approx(0.499, abs=0.012)
    assert answer(JokerBothWays(known="joker")).value == pytest.approx(0.97, abs=0.012)
    assert answer(JokerBothWays()).value == pytest.approx(0.45, abs=0.015)
    assert answer(Twins()) == pytest.approx(0.619412, abs=1e-6)
    for jokers in (0, 4):
        run, group, edge = (answer(WhichPair(pair=pair, jokers=jokers)) for pair in ("R7 R8", "R7 K7", "R12 R13"))
        assert run == group > edge


@pytest.mark.parametrize(("opening", "jokers"), [(10, 4), (25, 2)])
def test_the_chance_of_opening_climbs_with_the_wait(opening, jokers):
    chances = finish(DrawsToOpen(opening=opening, jokers=jokers).answer_work()).charts[1].values()
    assert chances[0].high < chances[-1].low
