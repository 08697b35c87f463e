import pytest

from tablegames import new_match, write_game
from tablegames.records import read_text
from tests.records.making import moves_of, only


def record(*lines, length=5, scores=(0, 0)):
    return "\n".join([f"{length} point match", "Game 1", f"José Luis : {scores[0]}    Bo 2 : {scores[1]}", *lines, ""])


def right(text):
    return " " * 36 + text


@pytest.mark.parametrize(
    "lines",
    [
        ["  1) 65: 24/18 18/13        44: 6/2 6/2 13/9 13/9"],
        ["1) 56: 24/13 44: 6/2(2) 13/9(2)"],
        ["1)\t65: 18/13 24/18\t44: 13/9 (2) 6/2 (2)"],
        ["  1) 65: 24/18/13", "  2)" + right("44: 6/2(2) 13/9(2)")],
    ],
)
def test_the_ways_to_write_a_play(lines):
    entry = only(record(*lines))
    assert entry.error is None and list(entry.players) == ["José Luis", "Bo 2"]
    assert entry.match.position == "XGID=-b----E-C---cF--bc-c---bA-:0:0:1:00:0:0:0:5:10"


@pytest.mark.parametrize("entering", ["25/20 24/23", "BAR/20 24/23", "24/23 Bar/20"])
@pytest.mark.parametrize("hit", ["*", ""])
def test_the_bar_and_hits(entering, hit):
    entry = only(record(f"1) 21: 24/23 13/11   64: 24/14{hit}", f"2) 51: {entering}"))
    assert moves_of(entry).endswith("roll bar/20 24/23")


@pytest.mark.parametrize("nothing", ["", "Cannot Move", "cannot move"])
def test_a_roll_with_no_move(nothing):
    entry = only(record("1) 21: 24/23 13/11   64: 24/14*", f"2) 66: {nothing}     31: 8/5 6/5"))
    assert "roll pass roll" in moves_of(entry)


@pytest.mark.parametrize("opening", ["1)" + right("31: 8/5 6/5"), "1) 31: 8/5 6/5"])
def test_the_right_column_may_start(opening):
    entry = only(record(opening, "2) 42: 8/4 6/4 61: 13/7 8/7"))
    assert entry.error is None and entry.match.seat == 0


@pytest.mark.parametrize(
    ("ending", "scores", "winners"),
    [
        (["      Wins 1 point"], (1, 0), None),
        ([right("Wins 2 points")], (0, 2), None),
        (["2) 61: ????    Wins 1 point"], (0, 1), None),
        (["2) 61:         Wins 1 point"], (0, 1), None),
        (["2) Resigns"], (0, 1), None),
        (["2) Losses 3 point", right("Wins 3 point")], (0, 3), None),
        (["2) Doubles => 2    Drops", "   Wins 1 point"], (1, 0), None),
        (["2) Doubles => 2    Takes", "   Wins 4 point"], (4, 0), None),
        (["2) 61: ????    Wins 4016 point"], (0, 5), (1,)),
    ],
)
def test_the_ways_to_end(ending, scores, winners):
    entry = only(record("1) 31: 8/5 6/5   42: 8/4 6/4", *ending))
    assert (entry.error, entry.match.scores, entry.match.winners) == (None, scores, winners)


@pytest.mark.parametrize(
    ("play", "rule"), [("61: 13/12 13/7", "point-closed"), ("61: 13/7", "must-move"), ("61: Cannot Move", "must-move")]
)
def test_an_illegal_play_is_named_and_the_next_game_is_read(play, rule):
    game = ["Game 2", "a : 1  b : 0", "1) 31: 8/5 6/5", "      Wins 1 point"]
    first, second = read_text(record("1) 31: 8/5 6/5   42: 8/4 6/4", f"2) {play}", "Wins 1 point", *game))
    assert (first.error.rule, first.error.number, first.length) == (rule, 2, 2)
    assert (second.error, second.match.scores) == (None, (2, 0))


def test_no_double_in_the_crawford_game_but_after_it():
    def game(number, score):
        return [f"Game {number}", f"a : 2  b : {score}", "1) 31: 8/5 6/5   Doubles => 2", "2) Drops   Wins 1 point"]

    entries = read_text(record("1) 31: 8/5 6/5", "Wins 2 points", *game(2, 0), *game(3, 1), length=3))
    assert [each.error and each.error.rule for each in entries] == [None, "crawford-game", None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (record("1) 31: 8/5 6/5   42: 8/")[:-1], "cut off"),
        (record("1) 33: 8/5(2) 6/3(2)"), "cannot open with a double"),
        (record("1) 31: 8/5 6/5   Doubles => 2", "2) Beavers => 4"), "beaver"),
        (record("1) 31: 8/5 6/5   Doubles => 4"), "cube to 2"),
        (record("1) 31: 8/5 6/5   Doubles => 2", "2) Drops   Wins 2 points"), "worth 1"),
        ('; [Variation "Nackgammon"]\n' + record(), "Nackgammon"),
    ],
)
def test_what_cannot_be_followed_names_its_cause(text, cause):
    assert cause in only(text).error


def test_a_game_from_a_position_is_not_written():
    match = new_match("backgammon", position="XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10")
    with pytest.raises(ValueError, match="opening throw"):
        write_game(match)
