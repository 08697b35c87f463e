from itertools import pairwise

import pytest

from tablegames import new_match
from tablegames.poker_dice import rank
from tablegames.poker_dice.state import Hand, Round

LADDERS = [
    (
        {},
        "9TJKA 9TQKA 99JQA 99JKA AA9TJ 99TTA JJ99T JJTT9 99TJQ 9TJQQ 9TJQA TTJQK JQKA9 JQKAA 999TJ 999KA TTT9J "
        "9TJQK TJQKA 999AA TTT99 9999T 9999A TTTT9 99999 AAAAA",
    ),
    ({"busto": False}, "9TJQA 9JQKA 99TJQ 9TJQQ 99TTJ"),
    ({"wild_aces": True}, "99TJK 99TTJ 9TJQQ KKA9Q 999JK TJQAK KKQQA 999TT KKAA9 9999T KKKKA 99999 AAAAA"),
]


@pytest.mark.parametrize(("options", "hands"), LADDERS)
def test_hands_from_low_to_high(options, hands):
    assert [(low, high) for low, high in pairwise(hands.split()) if rank(low, **options) >= rank(high, **options)] == []


@pytest.mark.parametrize(
    ("dice", "category", "pure", "faces"),
    [
        ("TJQKA", "straight", True, "AKQJT"),
        ("9TJQA", "straight", False, "KQJT9"),
        ("AAAA9", "five of a kind", False, "99999"),
        ("AAAAA", "five of a kind", True, "AAAAA"),
        ("AAA9T", "four of a kind", False, "TTTT9"),
        ("9JQKA", "straight", False, "KQJT9"),
    ],
)
def test_a_wild_hand_is_the_best_thing_that_it_can_be(dice, category, pure, faces):
    found = rank(dice, wild_aces=True)
    assert (found.category, found.pure, found.faces) == (category, pure, faces)


def test_order_case_and_spacing_do_not_matter():
    assert rank("q, 10 j-9 Q") == rank("9TJQQ")


@pytest.mark.parametrize(("dice", "cause"), [("9TJQ", "has 4"), ("9TJQ7", "No die shows"), (None, "must be text")])
def test_what_is_not_a_hand_has_no_rank(dice, cause):
    with pytest.raises(ValueError, match=cause):
        rank(dice)


def test_held_dice_keep_their_places_and_the_round_stays_in_view():
    position = "scores 0 0; round 1 of 2; hands 999TJ; dice 9KTKJ; throws 2"
    match = new_match("poker_dice", position=position, chance=["QKA"])
    match.play("hold KK")
    assert match.view(0).previous == Round((Hand("999TJ", 1), Hand("QKKKA", 3, (1, 3))), (1,))
    throw = match.events[-1]
    assert str(match.game.narrate(throw.before, None, throw.after, ["Ana", "Bo"])) == (
        "Bo now has Q-K-K-K-A: three of a kind. That was the third throw, so it stands. "
        "Bo wins the round with three of a kind. Bo starts the next round."
    )
