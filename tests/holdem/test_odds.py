from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from tablegames import holdem
from tablegames.core.errors import BadInput
from tablegames.core.odds import finish, simulate
from tablegames.holdem import odds, sampling
from tablegames.holdem.cards import DECK, read_cards, unseen
from tablegames.holdem.ranking import value_of
from tablegames.holdem.starting_hands import GRID, example_of, kind_of, starting_hands

FREQUENCIES = {
    "high card": (1_302_540, 23_294_460),
    "pair": (1_098_240, 58_627_800),
    "two pair": (123_552, 31_433_400),
    "three of a kind": (54_912, 6_461_620),
    "straight": (10_200, 6_180_020),
    "flush": (5_108, 4_047_644),
    "full house": (3_744, 3_473_184),
    "four of a kind": (624, 224_848),
    "straight flush": (36, 37_260),
    "royal flush": (4, 4_324),
}


def near(estimate, value):
    """Within twice the 95% margin, which a correct simulation misses about once in 10,000 seeds."""
    return abs(estimate.value - value) <= estimate.high - estimate.low


def test_hand_frequencies():
    five, seven = odds.frequencies(5), odds.frequencies(7)
    assert [(name, (five[name], seven[name])) for name in five] == list(FREQUENCIES.items())
    assert sum(odds.frequencies(6).values()) == comb(52, 6)


@pytest.mark.parametrize(
    ("hands", "board", "total", "wins", "ties"),
    [
        (["AcAs", "KhKd"], "", 1_712_304, (1_388_072, 317_694), 6_538),
        (["AdAh", "AcAs"], "", 1_712_304, (37_210, 37_210), 1_637_884),
        (["AhKh", "QsQc"], "2h 7h Jc", 990, (539, 451), 0),
    ],
)
def test_known_equities(hands, board, total, wins, ties):
    found = holdem.equity(hands, board=board)
    assert (found.total, found.wins, found.ties, sum(found.shares)) == (total, wins, (ties, ties), 1)


@pytest.mark.parametrize("seed", range(40))
def test_equity_matches_a_visit_to_every_board(seed):
    rng = Random(seed)
    players, shown = (9, 1) if seed == 0 else (rng.randint(2, 6), rng.choice([2, 3, 3, 3, 3, 3, 4, 4, 5]))
    # Dealing from two suits, or from the high cards, makes flushes and ties common.
    cards = rng.sample(rng.choice([DECK, DECK[::2], DECK[-24:]]), 2 * players + shown)
    board, hands = cards[:shown], [cards[start : start + 2] for start in range(shown, len(cards), 2)]
    wins, ties = [0] * players, [0] * players
    for ending in combinations(unseen(cards), 5 - shown):
        values = [value_of([*hand, *board, *ending]) for hand in hands]
        best = [seat for seat, value in enumerate(values) if value == max(values)]
        for seat in best:
            (wins if len(best) == 1 else ties)[seat] += 1
    found = holdem.equity(hands, board)
    assert (list(found.wins), list(found.ties), found.total) == (wins, ties, comb(52 - len(cards), 5 - shown))


def test_sampled_deals_are_fair_and_valued_as_the_evaluator_values_them():
    drawn = sampling.draw(sampling.generator(0), DECK, 7, 20_000)
    deals = [[DECK[place] for place in column] for column in drawn.T]
    assert all(len(set(deal)) == 7 for deal in deals)
    assert sampling.values(drawn[:2], drawn[2:]).tolist() == list(map(value_of, deals))
    for row in (0, 6):
        counts = Counter(deal[row] for deal in deals)
        assert 300 < min(counts[card] for card in DECK) <= max(counts.values()) < 470


def test_estimates_find_the_exact_answer():
    hand, board = read_cards("AhKh"), read_cards("2h7hJc9s3d")
    exact = [holdem.equity([hand, rival], board).shares[0] for rival in combinations(unseen(hand, board), 2)]
    (estimate,) = finish(odds.estimate_shares([hand], board, unknown=1, trials=25_000, seed=0))
    assert estimate.trials == 25_000
    assert near(estimate, sum(exact) / len(exact))
    trials = finish(simulate(lambda rng: odds.random_shares(rng, [hand], board, 1)[0], 5000))
    assert near(trials.chance(), sum(exact) / len(exact))
    hands = [read_cards(each) for each in ("AcAs", "KhKd", "7s8s")]
    assert all(map(near, finish(odds.estimate_shares(hands, (), 0, 20_000, 0)), holdem.equity(hands).shares))


def test_a_flush_draw():
    assert odds.chance_to_hit(len(odds.outs("AhKh", "2h7hJc"))) == Fraction(378, 1081)


@pytest.mark.parametrize(
    ("hand", "board", "target", "count"),
    [
        ("9c8d", "Qh Ts 2c", "straight", 4),
        ("9h8h", "7h 6h 2c", "straight", 15),
        ("9h8h", "7h 6h 2c", "flush", 9),
        ("AcKd", "7h 5s 2c", "pair", 6),
        ("2c2d", "9h 8s 7c 6d", "straight", 0),
        ("7c7d", "7h Ks 2c", "straight", 7),
    ],
)
def test_outs_are_cards_that_help_the_hand_and_not_just_the_board(hand, board, target, count):
    assert len(odds.outs(hand, board, target)) == count


def test_pot_odds_are_where_a_call_breaks_even():
    assert odds.pot_odds(150, 50) == Fraction(1, 4)
    assert [odds.call_value(Fraction(chance, 4), 150, 50) for chance in (0, 1, 4)] == [-50, 0, 150]


WAYS_TO_DEAL = Counter(map(kind_of, combinations(DECK, 2)))


def test_the_map_holds_every_starting_hand():
    assert dict(WAYS_TO_DEAL) == {kind: {"": 6, "s": 4, "o": 12}[kind[2:]] for row in GRID for kind in row}
    assert (GRID[0][1], GRID[1][0]) == ("AKs", "AKo")


@pytest.mark.parametrize("rivals", range(1, 9))
def test_the_stored_map_averages_an_even_share_and_matches_fresh_deals(rivals):
    table = starting_hands(rivals)
    mean = sum(WAYS_TO_DEAL[kind] * estimate.value for kind, estimate in table.items()) / comb(52, 2)
    assert mean == pytest.approx(1 / (rivals + 1), abs=0.0005)
    for kind in Random(rivals).sample(sorted(table), 3):
        assert near(finish(odds.estimate_shares([example_of(kind)], (), rivals, 20_000, 0))[0], table[kind].value)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: holdem.rank("AsAsKdQc2h"), "As is repeated"),
        (lambda: holdem.rank("AsKdQc2h1x"), "“1x” is not a card"),
        (lambda: holdem.rank("AsKdQc2h3"), "“3” is not a card"),
        (lambda: holdem.rank("AsKdQc2h"), "five to seven cards, not 4"),
        (lambda: holdem.rank(None), "must be text"),
        (lambda: holdem.equity(["AsKd"]), "2 to 9 hands"),
        (lambda: holdem.equity("AsKd"), "list of"),
        (lambda: holdem.equity(["AsKd", "AsQd"]), "As is repeated"),
        (lambda: holdem.equity(["AsKd", "QsQd"], board="Kd2c3c"), "Kd is repeated"),
        (lambda: holdem.equity(["AsKd", "Qs"]), "two cards"),
        (lambda: holdem.equity(["AsKd", "QsQd"], board="2c3c4c5c6c7c"), "five cards at most"),
        (lambda: odds.outs("AsKd", ""), "three or four"),
        (lambda: odds.outs("AsKd", "2c3c4c", "busto"), "not a kind of hand"),
        (lambda: odds.chance_to_hit(48), "outs must be"),
        (lambda: odds.frequencies(8), "cards must be"),
        (lambda: starting_hands(9), "rivals must be"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()
