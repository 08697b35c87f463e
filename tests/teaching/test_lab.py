"""The lab for pupils who code, and its notebooks."""

from fractions import Fraction
from math import comb, sqrt

import jupytext
import nbformat
import numpy as np
import pytest

from tablegames.core.errors import BadInput
from tablegames.five_thousand.habits import Habit, turn_mean, turn_results
from tablegames_widgets.app.lessons import lessons_folder
from tablegames_widgets.teaching import Lab

lab = Lab(seed=1)
TWO = lab.roll(2)


def near(result):
    """Within twice the 95% margin, so that the test does not hang on one seed's luck."""
    return abs(result.simulated.value - result.exact) <= result.simulated.high - result.simulated.low


@pytest.mark.parametrize(
    ("ask", "exact"),
    [
        (lambda: lab.chance(TWO, lambda dice: 6 in dice), Fraction(11, 36)),
        (lambda: lab.chance(TWO, lambda dice: np.sum(dice) == 7), Fraction(1, 6)),
        (lambda: lab.chance(lab.roll(3, "HHT"), lambda coins: "T" not in coins), Fraction(8, 27)),
        (lambda: lab.average(TWO, max), Fraction(161, 36)),
        (lambda: lab.average(TWO, lambda dice: 0.1 if dice[0] > 3 else 0), Fraction(1, 20)),
        (lambda: lab.average(lab.roll(3), lambda dice: sum(dice) / 3), Fraction(7, 2)),
        (lambda: lab.average(lab.roll(3), lambda dice: sum(dice) * 0.1), Fraction(21, 20)),
        (lambda: lab.average(TWO, lambda dice: dice[0] / dice[1]), Fraction(343, 240)),
        (lambda: lab.average(TWO, np.mean), Fraction(7, 2)),
        (lambda: lab.chance(lab.draw(3, range(20)), lambda hand: hand[0] >= 5), Fraction(comb(15, 3), comb(20, 3))),
    ],
)
def test_exact_and_simulated_odds_agree_with_a_known_answer(ask, exact):
    result = ask()
    assert result.exact == exact
    assert near(result)


@pytest.mark.parametrize("target", [50, 300, 1000])
def test_a_strategy_agrees_with_the_engines_own_habits(target):
    turn, habit = lab.turn_of_5000(lambda points, dice: points >= target), Habit(target=target)
    mean, bust = lab.average(turn), lab.chance(turn, lambda points: points == 0)
    assert (mean.exact, bust.exact) == (turn_mean(habit), turn_results(habit)[0])
    assert near(mean)
    assert near(bust)


def test_a_strategy_that_never_banks_stops_at_5000():
    turn = lab.turn_of_5000(lambda points, dice: False)
    assert lab.chance(turn, lambda points: points == 0 or points >= 5000, trials=100).exact == 1


def test_too_many_outcomes_are_only_simulated_and_say_so():
    result = lab.average(lab.roll(100), sum, trials=200)
    assert result.exact is None
    assert 340 < result.simulated.value < 360
    assert "No exact answer" in repr(result)


@pytest.mark.parametrize("scale", [1e-20, 1, 1e6, 1e20])
def test_a_mean_of_rounded_values_is_counted_but_not_called_exact(scale):
    result = lab.average(lab.roll(1), lambda dice: sqrt(dice[0]) * scale, trials=10)
    assert result.exact is None
    assert "Exact" not in result._repr_html_()
    if scale == 1:
        assert repr(result).startswith("Counted over every outcome, from rounded values: 1.81\n")


def test_a_seed_repeats_the_trials_and_no_seed_does_not():
    def found(seed):
        return Lab(seed=seed).average(lab.roll(100, range(1000)), sum, trials=10).simulated

    assert found(5) == found(5) != found(6)
    assert found(None) != found(None)


@pytest.mark.parametrize("event", [lambda dice: 6 in dice, lambda dice: False])
def test_a_result_shows_a_chart_in_its_language(event):
    spanish = Lab("es", seed=1)
    shown = spanish.chance(spanish.roll(2), event, trials=10)._repr_html_()
    assert "<svg" in shown
    assert "Una tirada de 2 dados: tras 10 pruebas" in shown


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: lab.roll(0), "count"),
        (lambda: lab.roll(2, 6), "faces must be a list"),
        (lambda: lab.draw(5, [1, 2]), "count"),
        (lambda: lab.draw(1, range(10**9)), "pile must be a list"),
        (lambda: lab.chance(max, TWO), "experiment first"),
        (lambda: lab.chance(TWO, True), "Give a function"),
        (lambda: lab.chance(TWO, lambda one, two: one == two), "one argument"),
        (lambda: lab.chance(TWO, lambda dice: None), "True or False"),
        (lambda: lab.chance(TWO, sum), "True or False"),
        (lambda: lab.average(TWO), "ordinary number"),
        (lambda: lab.average(TWO, lambda dice: float("nan")), "ordinary number"),
        (lambda: lab.average(TWO, sum, trials=10**9), "trials"),
        (lambda: lab.turn_of_5000(lambda points: True), "2 arguments"),
        (lambda: lab.average(lab.turn_of_5000(lambda points, dice: "bank")), "True or False"),
        (lambda: Lab("es").chance(TWO, 3), "Pon una función"),
    ],
)
def test_a_mistake_names_its_cause(mistake, cause):
    with pytest.raises(BadInput, match=cause):
        mistake()


def test_the_notebooks_match_their_markdown_and_share_their_code():
    code = {}
    for language in ("en", "es"):
        path = lessons_folder() / "coding" / f"{language}.ipynb"
        notebook, twin = nbformat.read(path, 4), jupytext.read(path.with_suffix(".md"))
        assert [cell.source for cell in notebook.cells] == [cell.source for cell in twin.cells]
        assert notebook.metadata.tablegames.language == language
        assert "voila" not in notebook.metadata
        code[language] = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert code["es"] == [source.replace('Lab("en"', 'Lab("es"') for source in code["en"]]
