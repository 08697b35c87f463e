"""The lesson's figures, and what is peculiar to its board."""

from fractions import Fraction
from random import Random

import pytest

from tablegames import new_match
from tablegames.core.odds import finish
from tablegames.five_thousand import odds, score
from tablegames.five_thousand.scoring import dice_after, without
from tablegames.five_thousand.turns import play_turn
from tablegames_widgets import Lesson
from tablegames_widgets.games.five_thousand.explorations.habits import CautiousOrBold, DueForLuck
from tablegames_widgets.games.five_thousand.explorations.throws import BustChance, ThrowOrBank, TurnsToOpen
from tests.panels import Visitor


def table(position, **options):
    visitor = Visitor(Lesson("five_thousand").table())
    visitor.panel.begin(new_match("five_thousand", position=position, **options), ["person"])
    visitor.send(type="resize")
    return visitor


def revealed(exploration):
    return finish(exploration.answer_work())


def test_choosing_dice_shows_their_worth_and_survives_an_early_throw():
    visitor = table("scores 800 0; thrown 51346")
    visitor.press("die-0", "die-1")
    assert "Chosen: 150 points." in visitor.text
    visitor.press("throw")
    assert "Press Set aside first" in visitor.text
    visitor.press("keep", "bank")
    assert visitor.panel.match.scores == (950, 0)


def test_dragging_to_the_tray_takes_every_chosen_die():
    visitor = table("scores 0 0; thrown 51346")
    visitor.press("die-0")
    visitor.send(type="lift", target="die-1")
    visitor.send(type="drop", target="die-1", onto="tray")
    assert visitor.panel.match.state.aside == ("15",)


def test_a_bust_stays_on_the_table():
    visitor = table("scores 800 0; aside 444; left 26", chance=["63"])
    visitor.press("roll")
    assert "bust, 400 lost" in visitor.text
    assert sorted(visitor.values("data-kind")) == list("34446")


@pytest.mark.parametrize(
    ("position", "taps", "rule", "marks"),
    [
        ("scores 0 0", ["bank"], "must-keep", ["roll"]),
        ("scores 0 0; thrown 21346", ["keep"], "must-keep", ["die-1"]),
        ("scores 0 0; thrown 21346", ["die-1", "die-4", "keep"], "die-does-not-score", ["die-4"]),
        ("scores 0 0; thrown 42464", ["die-0", "keep"], "die-does-not-score", ["die-0", "die-2", "die-4"]),
        ("scores 0 0; aside 1; left 2345", ["die-3", "keep"], "already-kept", ["roll"]),
        ("scores 0 0; aside 1; left 2345", ["bank"], "opening-minimum", ["points"]),
        ("scores 4950 0; thrown 15236", ["die-0", "keep"], "over-the-goal", ["score", "die-0"]),
    ],
)
def test_a_refusal_marks_its_cause(position, taps, rule, marks):
    visitor = table(position, exact=True)
    visitor.press(*taps)
    assert (visitor.values("data-rule"), visitor.values("data-mark")) == ([rule], marks)


@pytest.mark.parametrize("big_sets", [True, False])
def test_a_pictured_turn_follows_the_rules(big_sets):
    rng, policy = Random(0), odds.opening_policy(big_sets=big_sets)
    for _ in range(1500):
        total, dice = 0, 5
        for throw in play_turn(rng, policy, big_sets):
            assert len(throw.dice) == dice
            assert not without(throw.kept, throw.dice)
            total = total + score(throw.kept, big_sets=big_sets) if throw.kept else 0
            assert throw.total == total
            dice = dice_after(dice, len(throw.kept))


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
