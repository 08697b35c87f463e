"""`draw`, `chart` and `Board`, as someone's own notebook uses them."""

import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import ipywidgets
import pytest
from matplotlib.figure import Figure

from tablegames import GAMES, new_match, tournament
from tablegames_widgets import Board, chart, draw, explorations
from tablegames_widgets.teaching import Lab
from tests.panels import Device

STEP = "B:W29:B11"


def some_way_in(game, seed=1):
    match, rng = new_match(game, seed=seed), Random(seed)
    for _ in range(5):
        match.play(rng.choice(match.bot_moves()))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_drawing_is_a_whole_svg_file(game):
    match = some_way_in(game)
    svg = draw(match)
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.get("viewBox")
    assert "var(--" not in svg
    assert "data-target" not in svg
    assert svg._repr_svg_() == svg == match._repr_svg_()
    assert svg != draw(match, language="es")
    assert svg != draw(new_match(game, seed=1))


@pytest.mark.parametrize(
    ("game", "mine", "theirs"),
    [
        ("dominoes", "6-6 5-4 5-5 5-3 5-2 5-1 5-0", ["2-1 3-0 0-0 1-0 2-0 4-0 1-1", "4-1 2-2 4-4 4-3 4-2 3-3 3-2"]),
        (
            "rummy",
            "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 K1",
            [f"{c}2 {c}3 {c}4 {c}5 {c}6 {c}7 {c}8 " * 2 for c in "BG"],
        ),
        ("holdem", "AsAh", ["2c7d", "KcKd"]),
    ],
)
def test_a_drawing_shows_only_what_its_seat_may_see(game, mine, theirs):
    options = {"dominoes": {}, "rummy": {"first": 0}, "holdem": {}}[game]
    one, other = (new_match(game, chance=[mine, each], seed=1, **options) for each in theirs)
    assert draw(one, 0) == draw(other, 0)
    assert draw(one, None) == draw(other, None)
    assert draw(one, 1) != draw(other, 1)


def test_arrows_and_marks_are_drawn():
    match = new_match("checkers", position=STEP)
    drawings = [draw(match, **each) for each in ({}, {"arrows": ["11-15"]}, {"arrows": [(11, 29)]}, {"marks": [29]})]
    assert len(set(drawings)) == 4


def test_the_engine_draws_a_match_without_importing_a_widget_until_asked():
    code = "import sys, tablegames; repr(tablegames.new_match('rummy')); print('ipywidgets' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("game", GAMES)
def test_every_exploration_gives_a_figure(game):
    for each in explorations(game):
        figure = chart(game, each.id, "es")
        assert isinstance(figure, Figure)
        assert figure.axes[0].has_data()


def test_a_chart_takes_settings_and_axes():
    figure = Figure()
    left, right = figure.subplots(1, 2)
    assert chart("five_thousand", "bust", dice=3, ax=left) is figure
    assert left.has_data()
    assert not right.has_data()
    assert repr(chart("backgammon", "streaks", rolls=10)) != repr(chart("backgammon", "streaks", rolls=50))


def test_results_give_figures_and_their_trials():
    lab = Lab("en", seed=1)
    result = lab.average(lab.roll(2), max, trials=50)
    assert list(result.values) == [max(dice) for dice in result.outcomes]
    assert sum(result.values) / 50 == pytest.approx(result.simulated.value)
    assert chart(result).axes[0].has_data()
    assert chart(tournament("dominoes", ["gentle", "gentle"], 2))._repr_png_().startswith(b"\x89PNG")


@pytest.fixture
def visitor():
    match = new_match("checkers", position="B:W29:B1,11")
    return Device().open(lambda host: Board(match, host=host))


def test_a_board_and_its_match_follow_each_other(visitor):
    board, heard = visitor.panel, []
    board.observe(lambda change: heard.append((change.new, board.seat)), "moves")
    visitor.press("11", "15")
    assert [str(move) for move in board.match.moves] == ["11-15"]
    board.match.play("29-25")
    assert "White: 25" in visitor.html
    board.match.advice()
    board.match.copy_at(2).play("15-19")
    board.match.undo()
    assert heard == [(("11-15",), 1), (("11-15", "29-25"), 0), (("11-15",), 1)]


def test_a_refusal_is_a_trait_until_the_next_move(visitor):
    visitor.press("11", "7")
    assert visitor.panel.refusal == "men-move-forward"
    visitor.press("1", "5")
    assert (visitor.panel.refusal, visitor.panel.moves) == (None, ("1-5",))


def test_an_observer_may_answer_a_tap(visitor):
    board = visitor.panel
    board.observe(lambda change: board.seat == 1 and board.match.play("29-25"), "moves")
    visitor.press("11", "15")
    assert board.moves == ("11-15", "29-25")
    assert "White: 25" in visitor.html


def test_a_position_can_be_linked_and_a_bad_one_changes_nothing(visitor):
    board, field = visitor.panel, ipywidgets.Text(STEP)
    ipywidgets.link((field, "value"), (board, "position"))
    assert board.match.position == STEP
    visitor.press("11", "15")
    assert (field.value, board.moves) == ("W:W29:B15", ("11-15",))
    with pytest.raises(ValueError, match="99"):
        board.position = "B:W99:B1"
    assert board.position == board.match.position == "W:W29:B15"


def test_each_board_has_its_own_layout():
    small, usual = Board("checkers", layout={"max_width": "10em"}), Board("checkers")
    assert (small.layout.max_width, usual.layout.max_width) == ("10em", "32em")


@pytest.mark.parametrize("game", GAMES)
def test_a_board_follows_a_whole_game(game):
    match = new_match(game, seed=2)
    board, rng = Board(match), Random(2)
    while match.winners is None and len(match.moves) < 40:
        match.play(rng.choice(match.bot_moves()))
        assert (board.position, board.scores, board.winners) == (match.position, match.scores, match.winners)
        assert not board.frame.get("failed")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: draw("checkers"), "new_match"),
        (lambda: draw(new_match("checkers"), seat=2), "0 to 1"),
        (lambda: draw(new_match("checkers"), language="fr"), "es"),
        (lambda: draw(new_match("checkers"), marks=[33]), "32"),
        (lambda: Board("chess"), "backgammon"),
        (lambda: Board(new_match("checkers"), position=STEP), "position"),
        (lambda: chart("checkers", "nothing"), "tree"),
        (lambda: chart("checkers"), "tree"),
        (lambda: chart("five_thousand", "bust", die=3), "dice"),
        (lambda: chart("five_thousand", "bust", dice=9), "1 to 5"),
        (lambda: chart("five_thousand", "bust", ax=Figure()), "Axes"),
    ],
)
def test_a_bad_argument_names_the_choices(call, named):
    with pytest.raises(ValueError, match=named):
        call()
