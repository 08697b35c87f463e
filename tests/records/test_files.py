"""The files in `files/`, each of a kind that other programs write, and their near relations."""

from pathlib import Path

import pytest

from tablegames import load_match, read_games, read_position, write_game
from tablegames.core.errors import BadInput
from tablegames.records import format_of, read_text
from tests.records.making import only

FILES = Path(__file__).parent / "files"
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:{dice}:0:0:0:0:10"


def text_of(name, *changes):
    text = (FILES / name).read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    ("name", "turns", "result", "scores", "note"),
    [
        ("mat-empty-game-after-match.mat", 2, "Ana wins 1 point", (1, 0), None),
        ("mat-indent-lost.mat", 4, "Ben wins 1 point", (0, 5), None),
        ("mat-money-game-as-16-points.mat", 46, "Ben wins 1 point", (0, 2), "Jacoby rule as a match to 16"),
        ("mat-resignation-on-same-line.mat", 3, "Ben wins 1 point", (0, 1), None),
        ("pdn-fen-side-twice.pdn", 4, "unfinished", (0, 0), None),
        ("pdn-numbers-with-brackets.pdn", 4, "unfinished", (0, 0), None),
        ("pdn-result-against-the-board.pdn", 1, "0-1", (1, 0), "Ana took the last piece, yet the result says 0-1"),
        ("pdn-squares-without-dash.pdn", 2, "unfinished", (0, 0), None),
        ("phh-mucked-best-hand.phh", 8, "Player 1 +2", (202, 198), "a mucked hand cannot win"),
        ("phh-no-small-blind.phh", 3, "Player 2 +2", (198, 202, 200), "stand-ins"),
        ("phh-short-ante.phh", 1, "Player 3 +10", (94, 96, 13), "stand-ins"),
        ("phh-stacks-of-unfinished-hand.phh", 2, "unfinished", (200, 200, 200), "stand-ins"),
        ("phh-unknown-stacks.phh", 3, "Player 3 +3", (205, 204, 209), "does not give the stacks"),
    ],
)
def test_a_legal_game(name, turns, result, scores, note):
    (entry,) = read_games(FILES / name)
    assert (entry.error, entry.length, str(entry.result), entry.match.scores) == (None, turns, result, scores)
    assert note in " ".join(map(str, entry.notes)) if note else not entry.notes
    assert {type(player) for player in entry.players} == {str}
    assert load_match(entry.match.save()).state == entry.match.state
    if name.startswith("phh"):
        assert only(write_game(entry.match)).match.state == entry.match.state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of("mat-beaver.mat"), "Line 6: This game has a beaver"),
        (text_of("mat-beaver.mat", "Beavers", "Doubles"), "beaver"),
        (text_of("mat-indent-lost.mat", "Ana : 0", "Ana : 4"), "Line 7: The result has lost its indent"),
        (text_of("mat-indent-lost.mat", " and the match", ""), "lost its indent"),
        (text_of("mat-money-game-as-16-points.mat", "16 point", "15 point"), "worth 2"),
        (text_of("phh-run-twice.phh"), "board was dealt twice"),
        (text_of("phh-run-twice.phh", "'d db 2s7s3c', 'd db Qh', ", ""), "board was dealt twice"),
        (text_of("phh-no-small-blind.phh", "[2, 0, 0]", "[2, 1, 0]"), "extra blind"),
        (text_of("phh-stacks-of-unfinished-hand.phh", "194", "203"), "cut off"),
    ],
    ids=lambda value: value[:20],
)
def test_a_game_that_is_not_replayed_is_not_called_illegal(text, cause):
    error = only(text).error
    assert cause in error and error.number is None


def test_other_tags_name_the_players():
    more = '[Player1 "Ana"][player2 "Ben"] 1. 9-14 *\n[Red "Ben"][Black "Ana"] 1. 9-14 *'
    assert [entry.players for entry in read_text(text_of("pdn-player-tags.pdn") + more)] == [["Ana", "Ben"]] * 4


def test_another_kind_of_draughts_is_suspected_only_where_it_would_explain_the_move():
    def error(*changes):
        return only(text_of("pdn-russian-no-gametype.pdn", *changes)).error

    assert "another kind of draughts" in error() and error().rule == "men-move-forward"
    assert "another kind of draughts" in error("c5:e3", "14x23")
    assert "another kind" not in error("c5:e3", "15-11") + error('Event "Club"', 'GameType "21"')


@pytest.mark.parametrize(("result", "doubted"), [("1-0", False), ("*", False), ("1/2-1/2", True), ("0-2", True)])
def test_a_result_is_compared_with_a_blocked_board(result, doubted):
    notes = only(f'[FEN "B:W5:B6,K2"] 1. 2-7 5-1 {result}').notes
    assert not notes, "the game is not over"
    notes = only(f'[FEN "B:W5:BK6"] 1. 6-1 {result}').notes
    assert ["Black left the other side with no move" in str(note) for note in notes] == [True] * doubted


def test_a_lone_big_blind_acts_last_before_the_flop_and_first_after_it():
    actions = "'p2 cc', 'p3 cc', 'p1 cc', 'd db 2c7d9h', 'p1 cbr 4', 'p2 f', 'p3 f'"
    entry = only(
        text_of("phh-no-small-blind.phh", "'p2 cbr 6', 'p3 f', 'p1 f'", actions, "198, 202, 200", "204, 198, 198")
    )
    assert entry.error is None
    game, deal = entry.match.game, entry.match.events[0]
    told = str(game.narrate(game.view(deal.before, None), None, game.view(deal.after, None), "ABC"))
    assert told == "Hand 1: C has the button. A posts the big blind, 2."


def test_trimmed_antes_pay_a_short_player_less():
    assert only(text_of("phh-short-ante.phh", "false", "true")).match.scores == (94, 100, 9)


def test_a_mucked_hand_keeps_its_cards_if_it_loses_anyway_and_never_shares_a_pot():
    beaten = only(text_of("phh-mucked-best-hand.phh", "AsAh", "3s5h"))
    assert (beaten.match.state.players[1].cards, beaten.notes) == (("3s", "5h"), [])
    tied = only(text_of("phh-mucked-best-hand.phh", "2c7d9h", "AdKdQd", "Js", "Jd", "4d", "Td"))
    assert str(tied.result) == "Player 1 +2" and "gave up the pot" in str(tied.notes[-1])


@pytest.mark.parametrize(
    "text", [text_of("site-log-with-banner.txt"), "PokerStars Hand #2150000001:  Hold'em No Limit"]
)
def test_a_sites_log_is_named(text):
    with pytest.raises(BadInput, match=r"poker site's own log\. Convert it to PHH"):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "position"),
    [
        (text_of("paste-fen-algebraic.txt"), "W:W23,24:B8,14"),
        ("Try this (B: W21, K22 : B9-10), and tell me.\n1. 9-13", "B:W21,K22:B9,10"),
        ("W:B:W21:B9", "B:W21:B9"),
        ("b:w21:b:H0:F1", "B:W21:B"),
        (text_of("paste-gnubg-id.txt"), OPENING.format(dice="00")),
        ("4HPwATDgc/ABMA", OPENING.format(dice="00")),
        (" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n   Match ID   : cAkAAAAAAAAA\n", OPENING.format(dice="00")),
        (text_of("paste-xgid-below-diagram.txt"), OPENING.format(dice="43")),
        (f"5 point match\n{OPENING[5:]}, or {OPENING}.".format(dice="D"), OPENING.format(dice="D")),
        ("https://example.org/?xgid=" + OPENING.format(dice="21")[5:].replace(":", "%3A"), OPENING.format(dice="21")),
    ],
)
def test_a_position_is_found_in_pasted_text(text, position):
    match = read_position(text)
    assert match.position == format_of(match.game.id).position_in(text).position == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Congratulating", "holds no checkers FEN"),
        (None, "as text"),
        ("B:W21:B9 or B:W21:B10", "more than one position"),
        ("B:W21:B9 " + OPENING.format(dice="00"), "more than one position"),
        ("?:W21:B9", "whose turn"),
        ("B:W21:B9,x3,4", "not a piece"),
        ("B:W21", "not a checkers position"),
        (OPENING.format(dice="00")[:-5], "ten fields"),
        ("//////////////:cAkAAAAAAAAA", "position ID .* is damaged"),
        ("4HPwATDgc/ABMA:YAkAAAAAAAAA", "match ID .* is damaged"),
        ("4HPwATDgc/ABMA:cAoAAAAAAAAA", "already over"),
        ("Position ID: 4HPwATDgc", "14 characters"),
    ],
)
def test_a_bad_position_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_position(text)


def test_a_record_and_a_position_are_told_apart():
    record = text_of("pdn-result-against-the-board.pdn")
    assert format_of("checkers").position_in(record) is None
    assert read_position(record).position == "B:W18:B14"
    assert format_of("backgammon").position_in(text_of("mat-beaver.mat") + OPENING.format(dice="00")) is None
    with pytest.raises(BadInput, match="a position, not a record"):
        read_games(FILES / "paste-gnubg-id.txt")
