from fractions import Fraction
from random import Random

import pytest

from tablegames import rummy
from tablegames.core.errors import BadInput
from tablegames.core.odds import Estimate
from tablegames.rummy import odds
from tablegames.rummy.state import write_tiles
from tablegames.rummy.tiles import JOKER, RACK_SIZE


def test_exact_figures():
    assert rummy.holds_joker() == Fraction(197, 795)
    assert round(float(rummy.holds_twins()), 6) == 0.619412
    assert (rummy.holds_twins(1), rummy.holds_twins(2, jokers=0), rummy.holds_twins(55)) == (0, Fraction(1, 103), 1)


def test_simulated_figures():
    rng = Random(0)
    racks = [odds.random_rack(rng) for _ in range(5000)]

    def near(figure, outcomes):
        """Within three standard errors."""
        return abs(sum(outcomes) / len(outcomes) - figure) < 3 * (figure * (1 - figure) / len(outcomes)) ** 0.5

    opens = [odds.can_open(rack) for rack in racks]
    assert near(0.541, opens)
    for opening, figure in ((0, 0.783), (30, 0.499)):
        assert near(figure, [odds.can_open(rack, opening) for rack in racks])
    assert near(0.97, [opened for rack, opened in zip(racks, opens, strict=True) if JOKER in rack])
    assert near(0.45, [JOKER in rack for rack, opened in zip(racks, opens, strict=True) if opened])
    assert near(rummy.holds_twins(), list(map(odds.has_twins, racks)))
    assert near(0.541, [odds.draws_to_open(rng) == 0 for _ in range(1000)])


@pytest.mark.parametrize("jokers", range(5))
def test_the_quick_opening_search_agrees_with_the_solver(jokers):
    rng = Random(jokers)
    for _ in range(10):
        rack = odds.random_rack(rng, 12 - jokers, 0) + [JOKER] * jokers
        points = odds.opening_points(rack)
        for opening in {max(points, 1), min(points + 1, 100)}:
            lay = rummy.best_lay(write_tiles(rack), opened=False, opening=opening, jokers=jokers)
            assert bool(lay.tiles) == (opening <= points)


@pytest.mark.parametrize(("opening", "jokers"), [(25, 0), (25, 2), (50, 4)])
def test_drawing_stops_at_the_first_tile_that_opens(opening, jokers):
    rng = Random(0)
    for _ in range(200):
        rack = odds.rack_that_opens(rng, opening, jokers)
        assert odds.can_open(rack, opening)
        assert len(rack) == RACK_SIZE or not odds.can_open(rack[:-1], opening)


def test_pairs():
    pairs = ("R7 R8", "R7 K7", "R7 R9", "R12 R13", "R1 R2", "R7 R7", "R7 K8")
    assert [len(odds.Pair.of(pair).helpers) for pair in pairs] == [6, 6, 4, 4, 4, 0, 0]
    pair = odds.Pair.of("R7 R8", seen="R6 R6 *")
    assert (pair.chance(), pair.chance(2)) == (Fraction(3, 101), 1 - Fraction(98 * 97, 101 * 100))
    rng = Random(0)
    assert Estimate.of_chance(sum(pair.trial(rng, 10) for _ in range(2000)), 2000).covers(pair.chance(10))
    with pytest.raises(BadInput, match="two numbered tiles"):
        odds.Pair.of("R7 *")
