from fractions import Fraction
from itertools import product

import icepool
import pytest

from tablegames.core.odds import finish, simulate
from tablegames.poker_dice import at_least, beating, best_chance, exactly, holds, odds, one_throw, rank
from tablegames.poker_dice.hands import FACES, Category
from tablegames.poker_dice.rules import PokerDice


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({}, [240, 2880, 1800, 960, 1200, 240, 300, 150, 6]),
        ({"busto": False}, [480, 3600, 1800, 0, 1200, 240, 300, 150, 6]),
        ({"wild_aces": True}, [0, 720, 900, 480, 2400, 1320, 500, 1300, 156]),
    ],
)
def test_one_throw(options, counts):
    assert list(one_throw(**options).values()) == counts


@pytest.mark.parametrize(("busto", "wild_aces"), list(product([True, False], repeat=2)))
def test_one_throw_agrees_with_icepool(busto, wild_aces):
    def level(dice):
        """Counts matches and gaps, where the rules try each face for each wild ace."""
        plain = [die for die in dice if die != 6 or not wild_aces]
        wilds = 5 - len(plain)
        most, second, *_ = sorted((plain.count(face) for face in range(1, 7)), reverse=True)
        most += wilds

        def run(length):
            return any(len(set(range(low, low + length)) - set(plain)) <= wilds for low in range(1, 8 - length))

        made = [True, most > 1, second > 1, busto and run(4), most > 2, run(5), most + second == 5, most > 3, most > 4]
        return max(place for place, found in enumerate(made) if found)

    levels = icepool.d6.pool(5).expand().map(level, star=False)
    assert list(one_throw(busto=busto, wild_aces=wild_aces).values()) == [levels.quantity(each) for each in range(9)]


@pytest.mark.parametrize(
    ("category", "chance"),
    [("five of a kind", "347897/7558272"), ("full house", "5485535/15116544"), ("straight", "319695199/1224440064")],
)
def test_three_throws(category, chance):
    assert best_chance(exactly(category)) == odds.endings(exactly(category))[category] == Fraction(chance)


def test_an_open_straight_against_an_inside_one():
    assert [best_chance(exactly("straight"), 2, held) for held in ("TJQK", "9TQK")] == [
        Fraction(5, 9),
        Fraction(11, 36),
    ]


def test_the_ladder_does_not_follow_rarity():
    assert {(Category.BUSTO, Category.THREE), (Category.STRAIGHT, Category.FULL)} < set(odds.out_of_order())
    assert (Category.FOUR, Category.FIVE) not in odds.out_of_order()


@pytest.mark.parametrize("wild_aces", [False, True])
def test_every_hold_agrees_with_listing_its_throws(wild_aces):
    found = holds("9TKKA", beating("QQQJ9"), 1, wild_aces=wild_aces)
    assert len(found) == 24
    target = rank("QQQJ9", wild_aces=wild_aces)
    for held, chance in found:
        throws = ["".join(throw) for throw in product(FACES, repeat=5 - len(held))]
        wins = sum(rank(held + throw, wild_aces=wild_aces) > target for throw in throws)
        assert chance == Fraction(wins, len(throws))


def test_the_best_hold_changes_with_the_hand_to_beat():
    assert [holds("TJQKK", beating(rival))[0].dice for rival in ("99TTA", "AAAKQ", "9999T")] == ["TJQKK", "TJQK", "KK"]


def meets(goal, *start, **options):
    game, play = PokerDice(**options), odds.goal_turns(goal, *start, **options)
    return lambda rng: goal.met(game, play(rng)[-1].dice)


def test_trials_settle_on_the_exact_answers():
    goal, throw = at_least("full house"), odds.thrower(wild_aces=True)
    for trial, exact in [
        (meets(goal), best_chance(goal)),
        (meets(goal, 2, "KK", wild_aces=True), best_chance(goal, 2, "KK", wild_aces=True)),
        (lambda rng: throw(rng).category == "straight", 1320 / 7776),
    ]:
        assert finish(simulate(trial, 10_000)).chance().value == pytest.approx(float(exact), abs=0.017)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: exactly("flush"), "no hand called"),
        (lambda: beating("KK"), "five dice"),
        (lambda: best_chance("pair"), "A goal comes from"),
        (lambda: best_chance(exactly("pair"), 4), "throws must be"),
        (lambda: holds("9TJQQ", exactly("pair"), 3), "throws must be"),
    ],
)
def test_bad_questions_are_refused(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()
