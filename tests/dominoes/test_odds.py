from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from tablegames import dominoes, new_match
from tablegames.core.errors import BadInput
from tablegames.core.odds import Estimate
from tablegames.dominoes import odds
from tablegames.dominoes.state import TILES, Lay


def test_figures():
    assert dominoes.doubles_in_hand() == [116280, 379848, 427329, 209475, 46550, 4410, 147, 1]
    none_dealt = [dominoes.no_double_dealt(players) for players in range(2, 7)]
    assert none_dealt == [Fraction(1, 345), Fraction(1, 9867), 0, Fraction(1, 148005), 0]
    assert dominoes.lacks_number() == Fraction(323, 3289)
    assert dominoes.lacks_some_number() == Fraction(45535, 78936)
    assert [odds.dice_chance(tile) * 36 for tile in ("6-5", "6-6", "6-0")] == [2, 1, 0]
    assert odds.tile_chance("5-6") == odds.tile_chance("6-6") == Fraction(1, 28)


def test_missing_numbers_agree_with_a_count_of_every_small_hand():
    missing = [len(odds.numbers_missing_from(hand)) for hand in combinations(TILES, 4)]
    assert odds.missing_numbers(4) == [missing.count(count) for count in range(7)]


def test_a_rival_hand_agrees_with_a_count_of_every_hand():
    seen = ("6-5 5-4 4-3 3-2 2-1 1-0", "6-6 6-2", 3)
    before, after = odds.RivalHand.facing(*seen), odds.RivalHand.facing(*seen, stuck=True)
    hands = list(combinations(before.unseen, 3))
    stuck = [hand for hand in hands if not {6, 2} & set(sum(hand, ()))]
    assert before.must_draw() == Fraction(len(stuck), len(hands))
    for rival, cases in ((before, hands), (after, stuck)):
        assert rival.holds_number(5) == Fraction(sum(5 in sum(hand, ()) for hand in cases), len(cases))
        assert rival.holds_tile("5-5") == Fraction(sum((5, 5) in hand for hand in cases), len(cases))
    rng = Random(1)
    assert Estimate.of_chance(sum((5, 5) in after.deal(rng) for _ in range(3000)), 3000).covers(after.holds_tile("5-5"))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: dominoes.doubles_in_hand(29), "size"),
        (lambda: dominoes.no_double_dealt(7), "players"),
        (lambda: odds.duel(Random(0), "clever"), "no style"),
        (lambda: odds.RivalHand.facing("1-0", "6-6", 27), "Too few"),
        (lambda: new_match("dominoes", position="6-6 / 1-0", players=3), "for 2 players"),
        (lambda: new_match("dominoes", chance=["6-6 6-5"]), "takes 7"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()


@pytest.mark.parametrize("seed", range(60))
def test_quick_hands_end_as_the_rules_say(seed):
    players, draw_on, rng = 2 + seed % 5, bool(seed % 2), Random(seed)
    leader, outcome = odds.duel(Random(seed), "heaviest", "heaviest", players, draw_on)
    tiles, size = [str(tile) for tile in sorted(TILES, key=lambda _: rng.random())], {2: 7, 3: 6, 4: 6}.get(players, 4)
    deal = [" ".join(tiles[seat * size :][:size]) for seat in range(players)] + tiles[players * size :][::-1]
    match = new_match("dominoes", players=players, draw_until_playable=draw_on, chance=deal)
    assert match.seat == leader
    while moves := match.legal_moves():
        match.play(max(moves, key=lambda move: isinstance(move, Lay) and (TILES.index(move.tile.upright), move.tile)))
    assert (match.winners, match.scores) == outcome[:2]
