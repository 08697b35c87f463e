from random import Random

import pytest

from scripts.solve_five_thousand import solve
from tablegames import new_match
from tablegames.core.advice import strategy_for
from tablegames.five_thousand import outlook, table
from tablegames.five_thousand.rules import FiveThousand


def best(position, **options):
    return new_match("five_thousand", position=position, **options).advice()[0]


def test_perfect_play():
    assert round(best("scores 0 0").value, 5) == 0.52612
    assert round(best("scores 2000 4000").value, 5) == 0.09939


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("big_sets", [False, True])
def test_each_stored_chance_is_what_one_perfect_turn_makes_of_the_others(big_sets, exact):
    rng, wins = Random(0), table.wins(big_sets, exact)
    for mine, theirs in [(0, 0), (99, 99), (0, 99), *((rng.randrange(100), rng.randrange(100)) for _ in range(7))]:
        choice = best(f"scores {mine * 50} {theirs * 50}", big_sets=big_sets, exact=exact)
        assert choice.exact
        assert choice.value == pytest.approx(wins[mine][theirs], abs=1e-8)


@pytest.mark.parametrize("exact", [False, True])
def test_the_script_remakes_the_end_of_the_table(exact):
    short = solve(FiveThousand(goal=400, opening=0, exact=exact))
    assert short.ravel() == pytest.approx([each for row in table.wins(True, exact)[-8:] for each in row[-8:]], abs=1e-8)


def test_the_estimate_for_other_options_is_near_their_solution():
    game = FiveThousand(goal=700, opening=400)
    solved = solve(game)
    for mine, theirs in [(0, 0), (0, 10), (10, 0), (8, 12)]:
        assert outlook.chances(game, (mine * 50, theirs * 50), 0)[0] == pytest.approx(solved[mine, theirs], abs=0.05)


def test_the_score_changes_the_choice():
    ahead, behind = best("scores 3000 1000; points 500; aside 1 1 5"), best("scores 1000 4900; points 500; aside 1 1 5")
    assert (str(ahead.moves[0]), str(behind.moves[0])) == ("bank", "roll")
    assert "2 dice loses the turn 44%" in behind.explain()
    assert "3400 behind" in behind.explain()


def test_it_keeps_fewer_dice_than_it_could():
    assert str(best("scores 1000 1000; thrown 15236").moves[0]) == "keep 1"


@pytest.mark.parametrize("options", [{}, {"exact": True}, {"goal": 4950}])
def test_it_banks_a_win(options):
    choice = best("scores 4900 0 0; aside 1", **options)
    assert (str(choice.moves[0]), choice.value) == ("bank", 1)


def test_only_solved_positions_claim_to_be_exact():
    assert not best("scores 0 0 0").exact
    assert not best("scores 0 0", goal=10_000).exact
    assert not best("scores 4000 4000 5000", last_round=True).exact
    last = best("scores 4500 5000; points 500; aside 1 1 1 1", last_round=True)
    assert (str(last.moves[0]), last.value, last.exact) == ("bank", 0.5, True)


@pytest.mark.parametrize("options", [{}, {"goal": 20_000, "opening": 5000}, {"goal": 2000, "last_round": True}])
def test_the_chances_of_all_seats_make_one(options):
    match = new_match("five_thousand", position="scores 0 2500 1000; player 3; aside 1; thrown 2355", **options)
    assert sum(strategy_for(match.game).chances(match.view(seat), seat) for seat in range(3)) == pytest.approx(1)
