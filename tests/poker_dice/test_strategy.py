from itertools import product
from math import prod
from random import Random

import pytest

from tablegames import new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.poker_dice import outlook
from tablegames.poker_dice.hands import FACES


def at(position, **options):
    return new_match("poker_dice", position=position, **options)


def chances(match):
    return [strategy_for(match.game).chances(match.view(seat), seat) for seat in range(match.game.players)]


def test_the_last_seat_stands_on_a_winner_and_breaks_up_a_loser():
    winning, losing = (at(f"scores 0 0; hands {rival}; dice KKK99").advice()[0] for rival in ("AAAKQ", "9999T"))
    assert (str(winning.moves[0]), winning.value, winning.exact) == ("stand", 1, True)
    assert str(losing.moves[0]) == "hold KKK"
    assert "9-9-9-9-10 (four of a kind) 52%" in losing.explain()


def test_a_shared_round_is_split():
    assert at("scores 0 0 0; hands AAAAA AAAAA; dice AAAAA").advice()[0].value == pytest.approx(1 / 3)


@pytest.mark.parametrize("wild_aces", [False, True])
def test_the_first_seats_value_is_what_the_last_seats_best_play_leaves_it(wild_aces):
    advice = at("scores 0 0; dice KKK9T; throws 2", wild_aces=wild_aces).advice()
    rival = [
        at(f"scores 0 0; hands KKK{first}{second}", wild_aces=wild_aces).advice()[0].value
        for first, second in product(FACES, repeat=2)
    ]
    hold = next(choice for choice in advice if str(choice.moves[0]) == "hold KKK")
    assert hold.exact
    assert hold.value == pytest.approx(1 - sum(rival) / 36, abs=1e-12)


def test_only_the_last_of_several_seats_is_exact():
    exact = [at(f"scores 0 0 0; hands {hands}").advice()[0].exact for hands in ("", "KKK9T", "KKK9T QQ9TA")]
    assert exact == [False, False, True]


@pytest.mark.parametrize(
    "position",
    ["scores 0 0", "scores 0 0 0; hands KKK9T KKK9T; dice KKK9J", "scores 2 0 1 0; round 4 of 9; hands KKK9T"],
)
def test_the_chances_of_all_seats_make_one(position):
    assert sum(chances(at(position))) == pytest.approx(1)


def test_a_lead_that_cannot_be_caught_is_certain():
    assert chances(at("scores 2 0; round 3 of 3")) == pytest.approx([1, 0])


def test_the_match_chance_agrees_with_listing_every_run_of_rounds():
    shares, expected = (0.2, 0.3, 0.5), 0
    for winners in product(range(3), repeat=4):
        scores = [start + winners.count(seat) for seat, start in enumerate((1, 0, 1))]
        expected += prod(shares[seat] for seat in winners) * (scores[1] == max(scores)) / scores.count(max(scores))
    assert outlook.match_chance((1, 0, 1), 1, shares, shares, 3) == pytest.approx(expected)


@pytest.mark.parametrize("wild_aces", [False, True])
def test_every_level_has_a_legal_move_for_every_hand(wild_aces):
    for hand, level, rival in product(outlook.HANDS, Level, ("", "AAAAA")):
        match = at(f"scores 0 0; hands {rival}; dice {hand}", wild_aces=wild_aces)
        (move,) = strategy_for(match.game).choose(match.view(match.seat), level, Random(hand))
        assert match.game.allows(match.state, move)
