from fractions import Fraction
from random import Random

import pytest

from tablegames import IllegalMove, new_match, rummy
from tablegames.core.advice import Level, strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.odds import Estimate
from tablegames.rummy import notation, odds, turns
from tablegames.rummy.state import write_table, write_tiles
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


def test_a_board_can_show_faults_points_and_fresh_tiles():
    match = new_match("rummy", position="K1 / B1; table R3 R4 R5; working R3 R4 R5, R5 R6 R7, K2 B3; opened 1")
    view = match.view(None)
    assert [fault and fault.rule for fault in turns.faults(view.working)] == [None, None, "set-too-short"]
    assert (view.opening_points, [str(place) for place in view.fresh]) == (18, ["2.1", "2.2", "2.3", "3.1", "3.2"])
    with pytest.raises(IllegalMove) as refusal:
        match.play("end")
    assert refusal.value.marks == ("3",)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("R12 R13 R1", "past 13"),
        ("* R1 R2", "move it to make [red 1, red 2, joker]"),
        ("G5 G7 *", "move it to make [green 5, joker, green 7]"),
        ("R7 K7 K7", "each colour only once"),
        ("R7 K8 R9", "one colour"),
        ("R7 R8 R10", "no gap"),
        ("R7 R8 *R6", "named"),
    ],
)
def test_an_invalid_set_says_why(row, cause):
    assert cause in turns.faults(notation.read_table(row))[0].explain()


def test_the_joker_refusal_names_the_tiles_that_would_do():
    match = new_match("rummy", position="R1 R2 K8 K9 B8 B9 / B1; table K7 B7 *")
    with pytest.raises(IllegalMove, match="green 7 or red 7"):
        match.play("lay K7 K8 K9, B7 B8 B9, R1 R2 *")


def test_shifts_join_and_reorder_sets():
    match = new_match("rummy", position="* K1 / B1; table R3 R4 R5, R7 R8 R9")
    for move in ("*>2.1", "1.3>2.1", "1.1>2.1", "1.1>2.6", "1.6>1.2", "end"):
        match.play(move)
    assert write_table(match.state.table) == "R3 R4 R5 * R7 R8 R9"


def test_a_finished_hand_is_shown_before_the_next_draw():
    match = new_match("rummy", position="R6 / B1 *; table R3 R4 R5", hands=2, seed=0)
    match.play("lay R3 R4 R5 R6")
    shown = match.game.view(match.events[0].after, None)
    assert (write_tiles(shown.racks[1]), shown.result, shown.scores) == (
        "B1 *",
        ((0, 26), (26, 0), (0,), False),
        (26, 0),
    )
    assert (match.view(None).racks, match.view(None).sizes, match.view(None).hand) == ((None, None), (14, 14), 2)


def test_only_the_drawer_is_told_the_tile():
    match = new_match("rummy", position="R6 / B1", chance=["G11"])
    match.play("draw")
    game, event = match.game, match.events[-1]
    told = [str(game.narrate(game.view(event.before, s), None, game.view(event.after, s), "AB")) for s in (0, 1, None)]
    assert ["green 11" in line for line in told] == [True, False, False]


def test_the_first_seat_must_exist():
    with pytest.raises(BadInput, match="first"):
        new_match("rummy", first=2)


def test_only_the_coach_rearranges_and_it_prices_a_missed_lay():
    match = new_match("rummy", position="K6 B6 G3 K1 / B1; table R3 R4 R5 R6, G4 G5 G6")
    strategy, view = strategy_for(match.game), match.view(0)
    assert [choice.value for choice in match.advice()] == [3, 1, 0]
    assert [str(move) for move in strategy.choose(view, Level.STEADY, Random(0))] == ["G3>2.1", "end"]
    assert strategy.cost(view, "draw") == 3
    match.play("G3>2")
    assert strategy.cost(match.view(0), "end") == 2
