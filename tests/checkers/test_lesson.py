"""What is peculiar to the checkers lesson: taps that make several jumps, the guide's last word, and the worksheet."""

import pytest

from tablegames import new_match
from tablegames.checkers.tasks.first_game import FIRST_GAME
from tablegames.core.first_game import Moment
from tablegames_widgets.games.checkers.worksheet import sheet
from tablegames_widgets.teaching.problems import Picker
from tests.panels import Device

TWO_WAYS = "B:W14,15,22,23,32:B10"


def table(position, **options):
    return Device().table("checkers").begin(new_match("checkers", position=position, **options), ["person"])


def lit(visitor):
    places = visitor.board.draw(visitor.seen()).places
    return {name for name, place in places.items() if place.cue and place.cue.name == "TARGET"}


def made(visitor):
    return [str(move) for move in visitor.match.moves]


def test_the_last_square_of_a_double_jump_is_lit_and_plays_it():
    visitor = table("B:W14,22,32:B2,9")
    visitor.press("9")
    assert lit(visitor) == {"18", "25"}
    visitor.press("25")
    assert made(visitor) == ["9x18", "18x25"]


def test_a_drag_to_the_last_square_solves_the_task():
    visitor = Device().stage("checkers", "compulsory")
    visitor.press("task:double-jump")
    visitor.send(type="drop", target="9", onto="25")
    visitor.settle()
    assert visitor.values("data-verdict") == ["solved"]


def test_with_two_routes_each_landing_square_is_asked_for():
    visitor = table(TWO_WAYS)
    visitor.press("10", "26")
    assert "Tap each landing square" in visitor.text
    assert made(visitor) == []
    visitor.press("19", "26")
    assert made(visitor) == ["10x19", "19x26"]


def test_a_far_square_that_no_jumps_reach_is_still_refused():
    visitor = table(TWO_WAYS)
    visitor.press("10", "27")
    assert visitor.values("data-rule") == ["one-square"]


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        ("B:W29:B17,25", ["17-22"], "you win"),
        ("W:W15:B10", ["15x6"], "White wins"),
        ("B:WK23:BK1", ["1-5", "23-27", "5-1", "27-23"] * 2, "A draw"),
    ],
)
def test_the_guide_tells_each_ending_apart(position, moves, words):
    match = new_match("checkers", position=position)
    for move in moves:
        match.play(move)
    end = Moment(match.state, [], [], over=True)
    assert words in str(next(remark for remark in FIRST_GAME.remarks[1:] if remark.when(end)).text)


def test_a_question_about_you_is_answered_about_you():
    problem = sheet(Picker(0)).conditional[2]
    reason = problem.reason(**problem.facts)
    assert "You win" in reason.render("en")
    assert " ganas " in reason.render("es")


def test_an_unknown_place_is_ignored():
    visitor = table(TWO_WAYS)
    visitor.press("10")
    seen, board = visitor.seen(), visitor.board
    assert board.tap(seen, "nowhere") is board.drop(seen, "10", "nowhere") is board.drop(seen, "33", "17") is None
    assert board.selected == ["10"]
