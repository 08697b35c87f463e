import tracemalloc
from random import Random

from tablegames import checkers, new_match
from tablegames.checkers import odds
from tablegames.checkers.moves import random_step, steps
from tablegames.checkers.state import BIT, BLACK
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
