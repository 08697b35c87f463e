import pytest

from tablegames import holdem, new_match, write_game
from tablegames.holdem.deals import read_hands
from tablegames.records import format_of, read_text
from tests.records.making import moves_of, only

DEAL = ["d dh p1 AsAd", "d dh p2 ????", "d dh p3 7h2c"]
BOARD = ["d db Kc9d4s", "d db 3h", "d db Jc"]
ALL_IN = ["p3 cbr 100", "p1 cc", "p2 f"]


def hand(actions, **fields):
    usual = {"variant": "NT", "antes": [0, 0, 0], "blinds_or_straddles": [1, 2, 0], "starting_stacks": [100] * 3}
    return "".join(
        f"{name} = {value!r}  # a comment\n" for name, value in {**usual, "actions": actions, **fields}.items()
    )


@pytest.mark.parametrize(
    ("antes", "scores"), [([0, 0, 0], (99, 101, 100)), ([3, 3, 3], (96, 107, 97)), ([0, 2, 0], (99, 101, 100))]
)
def test_antes(antes, scores):
    entry = only(hand([*DEAL, "p3 f", "p1 f"], antes=antes, finishing_stacks=list(scores)))
    assert (entry.error, entry.match.scores) == (None, scores)


def test_cards_shown_before_the_river_fill_in_unknown_ones():
    entry = only(hand(["d dh p1 ????", *DEAL[1:], *ALL_IN, "p1 sm AsAd # aces", "p3 sm -", *BOARD]))
    assert (moves_of(entry), entry.match.scores, entry.comments) == ("raise 100 call fold", (202, 98, 0), {3: "aces"})
    assert "Player 2" in str(entry.notes[0])


def test_cards_that_are_never_shown_lose():
    entry = only(hand(["d dh p1 ????", *DEAL[1:], *ALL_IN, "p3 sm 7h2c", "p1 sm", *BOARD]))
    assert (entry.error, entry.match.scores) == (None, (0, 98, 202))


def test_with_two_players_the_second_has_the_button():
    text = hand([*DEAL[:2], "p2 f"], antes=[0, 2], blinds_or_straddles=[1, 2], starting_stacks=[50, 50])
    assert only(text).match.scores == (51, 49)


def test_fractions_of_a_chip_are_scaled():
    entry = only(hand([*DEAL, "p3 cbr 2.5", "p1 f", "p2 f"], blinds_or_straddles=[0.5, 1, 0]))
    assert (moves_of(entry), entry.match.scores) == ("raise 25 fold fold", (995, 990, 1015))
    assert str(entry.result) == "Player 3 +1.5"


def test_an_illegal_raise_is_named_with_its_number_and_rule():
    entry = only(hand([*DEAL, "p3 cbr 10", "p1 cbr 12"]))
    assert (entry.error.rule, entry.error.number, entry.length) == ("minimum-raise", 2, 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (hand([], variant="PO"), "“PO” (pot-limit Omaha)"),
        (hand([], blinds_or_straddles=[1, 2, 4]), "straddle"),
        (hand([], starting_stacks=[100] * 10), "2 to 9"),
        (hand([*DEAL, "p1 f"]), "turn of Player 3"),
        (hand([*DEAL, "p4 f"]), "not an action"),
        (hand([*DEAL, BOARD[0]]), "none are due"),
        (hand([*DEAL, "d db AsKd2d"]), "As is repeated"),
        (hand([*DEAL, *ALL_IN], finishing_stacks=[202, 98, 0]), "cut off"),
        (hand([*DEAL, "p3 f", "p1 f"], finishing_stacks=[101, 99, 100]), "with 101 chips, but the rules give 99"),
        (hand(DEAL)[:-25] + "\n", "cut off"),
    ],
)
def test_one_bad_hand_does_not_lose_the_others(bad, cause):
    good = hand([*DEAL, "p3 f", "p1 f"])
    first, second, third = read_text(f"[1]\n{good}[2]\n{bad}[3]\n{good}")
    assert cause in second.error
    assert moves_of(first) == moves_of(third) == "fold fold"


def test_cards_that_a_seat_has_not_seen_are_not_written():
    text = write_game(new_match("holdem", chance=["AsAd", "KsKd"]), known=[0])
    assert "AsAd" in text and "KsKd" not in text and only(text).error is None


@pytest.mark.parametrize(
    ("actions", "moves", "note"),
    [
        (["p3 cc", "p1 cc", "p2 cc"], "call call check", "before the next cards"),
        (ALL_IN, "raise 100 call", "last move is left out"),
        ([*ALL_IN, BOARD[0]], "raise 100 call", "last move is left out"),
    ],
)
def test_a_history_that_stops_as_a_round_closes_is_unfinished(actions, moves, note):
    entry = only(hand([*DEAL, *actions]))
    assert (moves_of(entry), str(entry.result), entry.match.winners) == (moves, "unfinished", None)
    assert note in str(entry.notes[-1])


@pytest.mark.parametrize("names", [[], ["Ana", "Ben", "Eva"]])
def test_each_hand_reads_back_with_its_number_and_its_winner(names):
    match = new_match("holdem", players=3, seed=1)
    for move in ("fold", "fold"):
        match.play(move)
    assert (match.state.hand, format_of("holdem").suffix(match)) == (2, "phh")
    assert only(write_game(match)).tags["hand"] == 1, "the second is dealt, but nobody has played in it"
    for move in ("raise 30", "fold", "fold"):
        match.play(move)
    _first, second = read_text(write_game(match, names))
    one, two, three = names or ["Player 1", "Player 2", "Player 3"]
    assert (second.players, str(second.result)) == ([two, three, one], f"{one} +15")
    game = second.match.game
    steps = ((game.view(each.before, None), each.move, game.view(each.after, None)) for each in second.match.events)
    told = " ".join(str(game.narrate(*step, second.players)) for step in steps)
    assert told.startswith(f"Hand 2: {one} has the button.") and f"{one} wins the pot" in told


def test_stacks_past_the_limit_on_starting_chips_read_back():
    match = new_match("holdem", players=3, stacks=10**12, seed=1)
    for move in ("fold", "fold", "fold"):
        match.play(move)
    assert [entry.error for entry in read_text(write_game(match))] == [None, None]


def test_cards_in_brackets_or_with_hollow_suits():
    assert holdem.equity(["[Th Ac]", "K♡ K♢"], board="(2♤ 3♧ 9d)") == holdem.equity(["ThAc", "KhKd"], board="2s3c9d")
    assert read_hands("[Th Ac], [K♡ ?]") == [("Th", "Ac"), ("Kh",)]


@pytest.mark.parametrize("text", ["AKs", "77+", "t9o", "A2s-A5s", "QQ"])
def test_a_range_is_refused_as_one(text):
    for attempt in (lambda: holdem.equity(["2c2d", text]), lambda: read_hands(f"2c2d, {text}")):
        with pytest.raises(ValueError, match="is a range of hands"):
            attempt()
