from random import Random

import pytest

from tablegames import new_match
from tablegames.dominoes import playout, strategy
from tablegames.dominoes.state import TILES
from tests.kits import play_randomly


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
