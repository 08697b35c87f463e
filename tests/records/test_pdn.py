import pytest

from tablegames import new_match, write_game
from tablegames.records import read_text
from tests.records.making import moves_of, only

OPENING = "11-15 22-18 15x22 25x18"
# Black's man on 2 reaches 18 by way of 9 or of 11.
TWO_ROUTES = '[FEN "B:W6,7,14,15,32:B2"]\n'


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "1. 11x15 22x18 2. 15-22 25-18 1-0",
        "11-15 22-18 15x22 25x18",
        "1. 11-15 22-18 % 2. 9-13\n2. 15x22 25x18 ; 3. 9-13",
        "1.11-15 22-18 2.15X22 25:18 1/2-1/2",
        "1. 11-15! {best;\n 1. 9-13 (no} 1... 22-18?! $2 2. 15x22* 25x18 0-1",
        "1. 11-15 (or 9-13 {a ) here} (22-18); a 50% chance) 22-18 2. 15x22 25x18",
        '[event "x"]\n[Event "y"]\n[GameType "21,B,8,8,N1,0"]\n1. 11-15 22-18 2. 15x22 25x18Time.\n0-1',
        'My games\n\n[Event "x"]\n1. 11-15 {a { b} 22-18 2. 15x22 25x18 * The end',
        "1. f6-e5 c3-d4 2. e5xc3 b2xd4",
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        "1) 11-15 (as in 1954) 22-18 2) 15x22 25x18",
        "1. f6e5 c3d4 2. e5c3 b2d4",
        '[Event "x"] 1. 1115 2218 2. 1522 2518 *',
        '[FEN "?:W21-32:B1-12"] 1. 11-15 22-18 2. 15x22 25x18 *',
        '[FEN "B:W:W21-32:B1-12"] 1. 11-15 22-18 2. 15x22 25x18 *',
        '/FEN "B:W21-32:B1-12"/ 1. 11-15 22-18 2. 15x22 25x18 *',
    ],
)
def test_the_ways_to_write_moves(text):
    assert moves_of(only(text)) == OPENING


def test_a_tag_glued_to_a_result_starts_a_game():
    first, second = read_text('[Event "a"]\n1. 11-15 0-1[Event "b"]\n[event "c"] 1. 9-13 1-0')
    assert (first.result, moves_of(first), second.result, second.tags) == ("0-1", "11-15", "1-0", {"Event": "b"})


@pytest.mark.parametrize(("reply", "route"), [("6-2", "2x11 11x18"), ("7-3", "2x9 9x18")])
def test_a_later_move_settles_an_ambiguous_jump(reply, route):
    assert moves_of(only(f"{TWO_ROUTES}1. 2x18 32-28 2. 18-22 {reply}")) == f"{route} 32-28 18-22 {reply}"


@pytest.mark.parametrize("moves", ["1. 2x9 2. 9x18 32-28", "1. d8xb6 ... 2. b6xd4 g1-h2"])
def test_a_jump_may_be_split_across_move_numbers(moves):
    entry = only(TWO_ROUTES + moves)
    assert (moves_of(entry), entry.length) == ("2x9 9x18 32-28", 2)


def test_problems_need_no_moves():
    fens = ["W:W18,K30:B1.", "B:W:B1,2", "W:Wc3,Kd4:Bb6"]
    entries = read_text("".join(f'[Event "p"]\n[FEN "{fen}"]\n' for fen in fens))
    assert [each.match.position for each in entries] == ["W:W18,K30:B1", "B:W:B1,2", "W:WK18,22:B9"]
    assert not any(each.error for each in entries)


def test_an_open_turn_goes_to_the_side_that_moves():
    assert only('[FEN "?:W21:B9"] 1. 21-17 *').match.position == "B:W17:B9"
    assert "whose turn" in str(only('[FEN "?:W21:B9"] *').notes[0])


def test_a_set_up_among_the_moves_starts_another_game():
    first, rest = read_text('[Black "Ana"] 1. 11-15 /FEN "W:W21:B9"/ 21-17 *')
    assert (moves_of(first), moves_of(rest), rest.players[0]) == ("11-15", "21-17", "Ana")
    assert "rest of the game before" in str(rest.notes[0])


@pytest.mark.parametrize(("value", "kept"), [("a (b) " * 700, 4000), ("a" * 200_000, 0)], ids=["long", "huge"])
def test_a_tag_past_its_limit_gets_a_note(value, kept):
    entry = only(f'[Event "{value}"]\n1. 11-15 *')
    assert (moves_of(entry), len(entry.tags.get("Event", ""))) == ("11-15", kept)
    assert "Event" in str(entry.notes[0])


def test_a_crowning_may_be_marked():
    assert moves_of(only('[FEN "B:W12:B25"] 1. 25-30K 12-8')) == "25-30 12-8"


def test_comments_stay_with_their_moves():
    assert only(TWO_ROUTES + "{Black wins} 1. 2x9x18 {two\n at once} 32-28").comments == {
        0: "Black wins",
        2: "two at once",
    }


@pytest.mark.parametrize(
    ("text", "rule", "number", "played"),
    [
        ("1. 11-15 22-18 2. 9-13 *", "must-capture", 2, 2),
        ("11-15 22-18 15x22 25x18 15-19 *", "no-piece-there", 3, 4),
        (TWO_ROUTES + "1. 2x9 32-28 *", "finish-the-jump", 1, 0),
        ('[FEN "B:W6,14,23,32:B2"] 1. 2x18 *', "finish-the-jump", 1, 0),
        ('[FEN "B:W6:B2"] 1. 2x9 32-28 *', "game-over", 1, 1),
        ('[FEN "B:W:B9"] 1. 9-13 *', "game-over", 1, 0),
    ],
)
def test_an_illegal_move_is_named_with_its_number_and_rule(text, rule, number, played):
    entry = only(text)
    assert (entry.error.rule, entry.error.number, len(entry.match.moves)) == (rule, number, played)
    assert f"Move {number}" in entry.error and rule in entry.error and f"Jugada {number}" in entry.error.explain("es")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('[GameType "20"]\n1. 32-28 *', "10 × 10"),
        ("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *", "10 × 10"),
        ('[FEN "W:W31-50:B1-20"] *', "10 × 10"),
        ('[GameType "25"]\n1. c3-d4 *', "another kind"),
        ("1. e4 e5 2. Nf3 1-0", "chess"),
        ("1. 11-15 {never closed", "never closed"),
        ("1. 11-15 (never closed", "never closed"),
        ("1. 11-15 oops 22-18 *", "oops"),
        ("1. 11-45 *", "no square 45"),
        ('[FEN "B:W5:B5"] *', "two pieces"),
    ],
)
def test_one_bad_game_does_not_lose_the_others(bad, cause):
    good = '[Event "good"]\n1. 11-15 *\n'
    first, second, third = read_text(f'{good}[Event "bad"]\n{bad}\n{good}')
    assert cause in second.error
    assert moves_of(first) == moves_of(third) == "11-15"


@pytest.mark.parametrize(
    "ending", ["[Eve", '[Event "b"]\n', '[Event "b"] 1. 11-', '[Event "b"] 1. 11-1', '[Event "b"] 1.']
)
def test_a_cut_off_file_says_so(ending):
    first, second = read_text('[Event "a"]\n1. 11-15 *\n' + ending)
    assert first.error is None and "cut off" in second.error


def test_a_game_that_passes_up_a_capture_is_not_written():
    match = new_match("checkers", must_capture=False)
    for move in ("11-15", "22-18", "9-13"):
        match.play(move)
    with pytest.raises(ValueError, match="passes up a capture"):
        write_game(match)
