import pytest

from tablegames import IllegalMove, new_match
from tablegames.dominoes.state import Tile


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
