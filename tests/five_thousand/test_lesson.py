"""The lesson's figures, and what is peculiar to its board."""

from random import Random

import pytest

from tablegames import new_match
from tablegames.five_thousand import odds, score
from tablegames.five_thousand.scoring import dice_after, without
from tablegames.five_thousand.turns import play_turn
from tests.panels import Device


def table(position, **options):
    visitor = Device().table("five_thousand")
    visitor.begin(new_match("five_thousand", position=position, **options), ["person"])
    return visitor


def test_choosing_dice_shows_their_worth_and_survives_an_early_throw():
    visitor = table("scores 800 0; thrown 51346")
    visitor.press("die-0", "die-1")
    assert "Chosen: 150 points." in visitor.text
    visitor.press("throw")
    assert "Press Set aside first" in visitor.text
    visitor.press("keep", "bank")
    assert visitor.match.scores == (950, 0)


def test_dragging_to_the_tray_takes_every_chosen_die():
    visitor = table("scores 0 0; thrown 51346")
    visitor.press("die-0")
    visitor.send(type="lift", target="die-1")
    visitor.send(type="drop", target="die-1", onto="tray")
    assert visitor.match.state.aside == ("15",)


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
