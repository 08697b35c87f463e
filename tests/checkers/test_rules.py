from random import Random

import draughts

from tablegames import new_match
from tablegames.checkers.moves import turns
from tablegames.checkers.state import SQUARE
from tests.kits import play_randomly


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
