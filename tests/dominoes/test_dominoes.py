from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from tablegames import IllegalMove, dominoes, new_match
from tablegames.core.errors import BadInput
from tablegames.core.odds import Estimate
from tablegames.dominoes import odds, playout, strategy
from tablegames.dominoes.state import TILES, Lay, Tile
from tests.kits import play_randomly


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


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 6), (4, 6), (5, 4), (6, 4)])
def test_the_deal(players, size):
    view = new_match("dominoes", players=players, seed=1).view(None)
    assert (view.sizes, view.stock, view.hands) == ((size,) * players, 28 - size * players, (None,) * players)


def test_the_line_keeps_its_lead_and_its_last_tile():
    match = new_match("dominoes", position="6-3 1-1 / 6-2 0-0; line 6-6")
    match.play(match.view(0).line.lay_at(Tile(6, 3), "left"))
    assert match.position == "1-1 / 6-2 0-0; line 3-6* [6-6]; seat 1"
    with pytest.raises(IllegalMove, match="other end") as refusal:
        match.play(match.view(1).line.lay_at(Tile(6, 2), "left"))
    assert refusal.value.marks == ("6-2", "left")


def test_a_finished_hand_is_face_up_before_the_next_deal():
    match = new_match("dominoes", position="6-3 / 5-4 2-1; line 6-6", target=100, seed=0)
    match.play("6-3")
    shown = match.game.view(match.events[0].after, None)
    assert (shown.hands, shown.result, shown.scores) == (((), ((5, 4), (2, 1))), ((0, 12), (0,), False), (0, 12))
    assert (match.view(None).hands, match.scores) == ((None, None), (0, 12))


def test_only_the_drawer_is_told_the_tile():
    match = new_match("dominoes", position="1-0 / 2-2; line 6-6", chance=["4-3"])
    match.play("draw")
    game, event = match.game, match.events[-1]
    told = [str(game.narrate(game.view(event.before, s), None, game.view(event.after, s), "AB")) for s in (0, 1, None)]
    assert ["4-3" in line for line in told] == [True, False, False]
    assert match.view(1).lacks(0) == [6]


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


@pytest.mark.parametrize("seed", range(30))
def test_clues_allow_the_true_hands_and_the_coach_deals_within_them(seed):
    match = new_match("dominoes", seed=seed, players=2 + seed % 4, draw_until_playable=seed % 3 == 0)

    def allowed(hand, clues):
        # Clues nest, so the k strictest of them need k tiles that the loosest of those allows.
        enough = all(len(set(hand) - clue) > index for index, clue in enumerate(clues))
        return enough and len(hand) == len(clues)

    while play_randomly(match, Random(seed), 1).winners is None:
        view = match.view(match.seat)
        assert all(map(allowed, match.state.hands, view.clues))
        for hands, stock in strategy._deals(view, Random(seed), 3):
            assert all(map(allowed, [[tile for tile in TILES if playout.BIT[tile] & h] for h in hands], view.clues))
            assert len(stock) == view.stock


def test_the_coach_uses_what_a_draw_revealed():
    match = new_match("dominoes", position="6-4 4-0 / 1-1; line 6-5 5-4; seat 1", chance=["3-3"])
    match.play("draw")
    best = match.advice()[0]
    assert (str(best.moves[0]), best.exact) == ("6-4", False)
    assert "next player has none" in best.explain()


@pytest.mark.parametrize("seed", range(15))
def test_exact_advice_agrees_with_a_search_through_the_rules(seed):
    tiles = [str(tile) for tile in Random(seed).sample([tile for tile in TILES if min(tile) > 1], 9)]
    match = new_match(
        "dominoes", position=f"{' '.join(tiles[:4])} / {' '.join(tiles[4:8])}; line {tiles[8]}; stock none"
    )
    game = match.game

    def share(state):
        if winners := game.winners(state):
            return (0 in winners) / len(winners)
        return (min if state.seat else max)(share(game.apply(state, move)) for move in game.legal_moves(state))

    expected = {move: (share(game.apply(match.state, move)), True) for move in match.legal_moves()}
    assert {choice.moves[0]: (choice.value, choice.exact) for choice in match.advice()} == expected
