import tracemalloc
from random import Random

import draughts
import pytest

from tablegames import checkers, new_match
from tablegames.checkers import odds
from tablegames.checkers.moves import random_step, steps, turns
from tablegames.checkers.state import BIT, BLACK, SQUARE
from tablegames.core.odds import finish
from tests.kits import play_randomly


def test_the_game_tree():
    assert [checkers.perft(depth) for depth in range(8)] == [1, 7, 49, 302, 1469, 7361, 36768, 179740]
    assert finish(odds.tree_sizes(7, must_capture=False))[1:] == [7, 49, 379, 2872, 23582, 189143, 1583148]
    assert checkers.perft(3, must_capture=False) == 379
    assert checkers.perft(1, "B:W14,24:B4,19:J19") == 1


def test_the_tree_is_counted_a_batch_of_positions_at_a_time(monkeypatch):
    def peak_memory(most_held):
        monkeypatch.setattr(odds, "MOST_HELD", most_held)
        tracemalloc.start()
        try:
            assert checkers.perft(5, must_capture=False) == 23582
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak_memory(10_000) > 3 * peak_memory(50)
    progress = list(odds.tree_sizes(5))
    assert progress == sorted(progress)
    assert 0.9 < progress[-1] < 1


def test_a_random_step_is_any_of_the_steps_with_equal_chance():
    for event in play_randomly(new_match("checkers"), Random(0)).events:
        listed = steps(position := event.before.position)
        shares = iter((index + 0.5) / len(listed) for index in range(len(listed)))
        assert [random_step(position, shares.__next__) for _step in listed] == listed
    assert random_step((BIT[4], BIT[8], 0, BLACK), Random(0).random) is None


def test_legal_moves_agree_with_pydraughts():
    compared = multiple_jumps = 0
    for seed in range(12):
        match = play_randomly(new_match("checkers"), Random(seed))
        for number, state in enumerate(event.before for event in match.events if not event.before.jumping):
            paths = [path for path, _end in turns(state.position, True)]
            # The peer is slow, so it sees every multiple jump, and one in five of the other positions.
            if number % 5 and all(len(path) == 1 for path in paths):
                continue
            ours = {(SQUARE[path[0][0]], *(SQUARE[hop[1]] for hop in path)) for path in paths}
            peer = draughts.Board(variant="english", fen=match.game.write_position(state))
            assert ours == {tuple(move.steps_move) for move in peer.legal_moves()}
            assert {(move.start.square, move.end.square) for move in match.game.legal_moves(state)} == {
                path[:2] for path in ours
            }
            compared += 1
            multiple_jumps += any(len(path) > 2 for path in ours)
    assert compared > 150
    assert multiple_jumps > 10


def test_forty_quiet_moves_each_are_a_draw():
    match, rng = new_match("checkers", position="B:WK29,K32:BK1,K4"), Random(0)
    for _ in range(80):
        assert match.winners is None
        own_half = [move for move in match.legal_moves() if (move.end.row < 3, move.end.row > 4)[match.seat]]
        fresh = [move for move in own_half if match.game.apply(match.state, move).position not in match.state.earlier]
        match.play(rng.choice(fresh or own_half))
    assert match.winners == (0, 1)


@pytest.mark.parametrize("position", ["B:WK32:BK14,K15", "W:WK14,K22:BK5"])
def test_the_coach_wins_two_kings_against_one(position):
    match = new_match("checkers", position=position)
    stronger = match.seat
    while match.winners is None:
        match.play(match.advice()[0].moves[0])
    assert match.winners == (stronger,)
