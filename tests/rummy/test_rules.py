import pytest

from tablegames import IllegalMove, new_match
from tablegames.core.errors import BadInput
from tablegames.rummy import notation, turns
from tablegames.rummy.state import write_table, write_tiles


def test_a_board_can_show_faults_points_and_fresh_tiles():
    match = new_match("rummy", position="K1 / B1; table R3 R4 R5; working R3 R4 R5, R5 R6 R7, K2 B3; opened 1")
    view = match.view(None)
    assert [fault and fault.rule for fault in turns.faults(view.working)] == [None, None, "set-too-short"]
    assert (view.opening_points, [str(place) for place in view.fresh]) == (18, ["2.1", "2.2", "2.3", "3.1", "3.2"])
    with pytest.raises(IllegalMove) as refusal:
        match.play("end")
    assert refusal.value.marks == ("3",)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("R12 R13 R1", "past 13"),
        ("* R1 R2", "move it to make [red 1, red 2, joker]"),
        ("G5 G7 *", "move it to make [green 5, joker, green 7]"),
        ("R7 K7 K7", "each colour only once"),
        ("R7 K8 R9", "one colour"),
        ("R7 R8 R10", "no gap"),
        ("R7 R8 *R6", "named"),
    ],
)
def test_an_invalid_set_says_why(row, cause):
    assert cause in turns.faults(notation.read_table(row))[0].explain()


def test_the_joker_refusal_names_the_tiles_that_would_do():
    match = new_match("rummy", position="R1 R2 K8 K9 B8 B9 / B1; table K7 B7 *")
    with pytest.raises(IllegalMove, match="green 7 or red 7"):
        match.play("lay K7 K8 K9, B7 B8 B9, R1 R2 *")


def test_shifts_join_and_reorder_sets():
    match = new_match("rummy", position="* K1 / B1; table R3 R4 R5, R7 R8 R9")
    for move in ("*>2.1", "1.3>2.1", "1.1>2.1", "1.1>2.6", "1.6>1.2", "end"):
        match.play(move)
    assert write_table(match.state.table) == "R3 R4 R5 * R7 R8 R9"


def test_a_finished_hand_is_shown_before_the_next_draw():
    match = new_match("rummy", position="R6 / B1 *; table R3 R4 R5", hands=2, seed=0)
    match.play("lay R3 R4 R5 R6")
    shown = match.game.view(match.events[0].after, None)
    assert (write_tiles(shown.racks[1]), shown.result, shown.scores) == (
        "B1 *",
        ((0, 26), (26, 0), (0,), False),
        (26, 0),
    )
    assert (match.view(None).racks, match.view(None).sizes, match.view(None).hand) == ((None, None), (14, 14), 2)


def test_only_the_drawer_is_told_the_tile():
    match = new_match("rummy", position="R6 / B1", chance=["G11"])
    match.play("draw")
    game, event = match.game, match.events[-1]
    told = [str(game.narrate(game.view(event.before, s), None, game.view(event.after, s), "AB")) for s in (0, 1, None)]
    assert ["green 11" in line for line in told] == [True, False, False]


def test_the_first_seat_must_exist():
    with pytest.raises(BadInput, match="first"):
        new_match("rummy", first=2)
