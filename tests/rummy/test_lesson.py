"""What is peculiar to the rummy lesson: the rack, moving sets about, and its figures."""

from itertools import product

import pytest

from tablegames import new_match, tasks
from tablegames.core.tasks import PlayTask
from tablegames.learn.attempt import Attempt
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import write_table, write_tiles
from tablegames.rummy.tiles import COLOURS, RACK_SIZE, full_set, penalty
from tablegames_widgets.games.rummy.drawing import SHAPES
from tests.panels import Device
from tests.rummy.kit import SHORT_GAME

TASKS = {task.id: task for task in tasks("rummy")}
CROWDED = ", ".join(
    [f"{c}{n} {c}{n + 1} {c}{n + 2}" for c in COLOURS for n in (1, 4, 7, 10)]
    + [f"R{n} K{n} B{n} G{n}" for n in range(1, 9)]
)


def at(position, narrow=False):
    return Device().table("rummy", narrow=narrow).begin(new_match("rummy", position=position, seed=1))


def rack(visitor):
    return write_tiles(visitor.board.rack(visitor.seen()))


def table(visitor):
    return write_table(visitor.match.state.working)


def drag(visitor, target, onto):
    visitor.send(type="lift", target=target)
    visitor.send(type="drop", target=target, onto=onto)


def test_the_rack_sorts_and_keeps_the_learners_own_order():
    visitor = at("G2 * R9 K2 R3 / K1; pool B5")
    visitor.press("sort:colour")
    assert rack(visitor) == "R3 R9 K2 G2 *"
    visitor.press("sort:number")
    assert rack(visitor) == "K2 G2 R3 R9 *"
    drag(visitor, "*", "K2")
    visitor.press("R9", "left", "left", "left", "R9")
    assert rack(visitor) == "* R9 K2 G2 R3"
    visitor.press("K2", "new-set", "R9", "add:1", "move:reset")
    assert rack(visitor) == "* R9 K2 G2 R3"
    visitor.press("move:draw")
    visitor.settle()
    assert rack(visitor) == rack(visitor.duplicate()) == "* R9 K2 G2 R3 B5"
    visitor.press("undo")
    assert rack(visitor) == "* R9 K2 G2 R3"


@pytest.mark.parametrize(("played", "left"), [("R5", "K1 R5 B2"), ("R5#2", "R5 K1 B2")])
def test_the_twin_that_was_tapped_is_the_one_that_leaves(played, left):
    visitor = at("R5 K1 R5 B2 / K1")
    visitor.press(played, "new-set")
    assert rack(visitor) == left


@pytest.mark.parametrize("join", [("tab:1", "add:2"), ("tab:2", "after:1.1")])
def test_a_run_splits_and_joins_either_way_round(join):
    visitor = at("K1 / K2; table R3 R4 * R6 R7 R8")
    visitor.press("1.4", "split")
    assert table(visitor) == "R3 R4 *, R6 R7 R8"
    visitor.press(*join)
    assert table(visitor) == "R3 R4 * R6 R7 R8"


def test_every_reordering_of_a_set_can_be_tapped():
    for source, target in product(range(1, 5), repeat=2):
        if source != target:
            visitor = at("K1 / K2; table R3 R4 R5 *")
            visitor.play(f"1.{source}>1.{target}")
            assert [*map(str, visitor.match.moves)] == [f"1.{source}>1.{target}"]


def test_a_dropped_tile_finds_its_place_but_a_joker_stays_where_it_is_right():
    visitor = at("R6 * K1 / K2; table R3 * R5")
    drag(visitor, "R6", "after:1.1")
    drag(visitor, "*", "tab:1")
    assert table(visitor) == "* R3 * R5 R6"


def test_broken_sets_give_their_reasons_and_the_opening_is_counted():
    visitor = at("K1 / K2; working R5 R6 R7, B1 B2, G4 G5 K6")
    assert visitor.values("data-broken") == ["2"]
    for words in ("Opening: 18 of 25", "at least three tiles", "all one colour"):
        assert words in visitor.text
    visitor.press("move:reset")
    assert not visitor.values("data-broken")
    assert "Opening: 0 of 25" in visitor.text


@pytest.mark.parametrize("sets", [CROWDED, " ".join(f"R{number}" for number in range(1, 14))])
def test_a_crowded_table_can_be_tapped_on_a_phone(sets):
    visitor = at(f"R13 K13 B13 G13 * / K13; table {sets}", narrow=True)
    visitor.press("*")
    scene = visitor.board.draw(visitor.seen())
    boxes = [place.box for place in scene.places.values() if place.tap]
    assert len(read_tiles(CROWDED)) == 80
    assert min(min(box.width, box.height) for box in boxes) * 320 / scene.width >= 24
    assert all(box.x + box.width <= scene.width and box.y + box.height <= scene.height for box in boxes)
    assert len({box.centre for box in boxes}) == len(boxes)


def test_hints_lead_through_the_best_lay_one_shift_at_a_time():
    visitor = at(SHORT_GAME["position"])
    visitor.press("hint")
    assert "more shifts follow" in visitor.text
    while visitor.match.winners is None:
        visitor.press("hint")
        visitor.play(visitor.screen.hint[0].moves[0])
    assert visitor.match.winners == (0,)
    assert sum(tap != "hint" for tap in visitor.taps) < 25


def test_each_colour_has_its_own_shape():
    assert len({SHAPES[colour] for colour in COLOURS}) == 4


@pytest.mark.parametrize("task", [task for task in TASKS.values() if isinstance(task, PlayTask)][1:], ids=repr)
def test_the_coachs_answer_solves_every_whole_turn(task):
    attempt = Attempt(Rummy, task)
    best = attempt.match.advice()[0]
    assert (best.value == 0) == (task.solution[-1] in ("draw", "pass"))
    for move in best.moves:
        attempt.play(str(move))
    assert attempt.solved


def test_the_numbers_in_the_tasks():
    assert TASKS["take-fourteen"].solution == (str(len(full_set(2)) - 3 * RACK_SIZE),)
    assert TASKS["score"].solution == (str(penalty(read_tiles(" ".join(TASKS["score"].pieces)))),)
    attempt = Attempt(Rummy, TASKS["pass"])
    attempt.play("pass")
    assert attempt.match.view(0).result[:2] == ((6, 22), (16, 0))
