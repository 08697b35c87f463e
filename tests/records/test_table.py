import re

import pytest

from tablegames import new_match, write_game
from tablegames.records import read_text
from tests.panels import Device
from tests.records.making import NAMES, random_game, random_match

FORMATS = ["checkers", "backgammon", "holdem"]


def at_table(game):
    return Device().table(game).carry_on()


def paste(visitor, text):
    visitor.press("record:open")
    visitor.enter("record:text", text)
    visitor.press("record:read")
    visitor.settle()


def play_a_move(visitor):
    visitor.play(visitor.match.legal_moves()[-1])
    visitor.carry_on()


@pytest.mark.parametrize("game", FORMATS)
def test_looking_at_a_record_keeps_the_game_in_play(game):
    visitor, recorded = at_table(game), random_game(game, 1)
    visitor.play(visitor.match.legal_moves()[0])
    visitor.carry_on()
    own, stored = visitor.match.save(), visitor.device.store.under("")
    paste(visitor, write_game(recorded, NAMES))
    visitor.press("record:next", "record:next", "record:previous", "hint")
    assert visitor.screen.hint and len(visitor.match.moves) == 1 and "Ana María" in visitor.text
    visitor.send(type="press", target=f"move:{visitor.match.legal_moves()[0]}")
    assert len(visitor.match.moves) == 1
    visitor.press("record:last")
    assert visitor.match.position == recorded.position
    visitor.press("record:leave")
    assert (visitor.match.save(), visitor.device.store.under("")) == (own, stored)


@pytest.mark.parametrize("game", FORMATS)
def test_take_over_play_on_and_download(game):
    visitor = at_table(game)
    paste(visitor, write_game(random_game(game, 4)))
    visitor.enter("record:step", 3)
    position, seat = visitor.match.position, visitor.match.seat
    visitor.press("record:take-over")
    if "replace" in visitor.targets():
        visitor.press("replace")
    assert (visitor.match.position, visitor.screen.own_seats) == (position, [seat])
    play_a_move(visitor)
    assert visitor.duplicate().match.position == visitor.match.position
    visitor.press("download")
    (entry,) = read_text(*visitor.downloads.values())
    assert entry.error is None and entry.length > 0


def test_a_review_of_a_record_sets_its_mistakes_as_tasks():
    visitor = at_table("checkers")
    paste(visitor, '[FEN "B:W19:B10"] 1. 10-15 19x10 0-1')
    visitor.press("review:0")
    visitor.settle()
    visitor.press("replay:0")
    visitor.play("10-14")
    assert "Well done" in visitor.text
    visitor.press("back")
    assert visitor.panel.screen.match.moves == visitor.match.moves == []


def test_a_position_asks_before_it_ends_the_game_in_play():
    visitor, fen = at_table("checkers"), "W:W18,K30:B1,2"
    play_a_move(visitor)
    own = visitor.match.position
    paste(visitor, fen)
    visitor.press("close")
    assert visitor.match.position == own
    visitor.press("record:read", "replace")
    assert visitor.values("data-text") == [fen] and visitor.screen.own_seats == [1]


def test_a_part_played_turn_has_no_xgid_to_copy():
    visitor, xgid = at_table("backgammon"), "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
    paste(visitor, xgid + "\n +13-14-15-+")
    assert visitor.values("data-text") == [xgid]
    visitor.play("13/8")
    assert "record:copy" not in visitor.targets()


def test_a_long_list_is_searched_and_its_names_stay_text():
    games = [
        f'[Black "<b id=x>P{number}"]\n1. {{<i id=y>}} 11-15 22-{18 if number != 30 else 14} *\n'
        for number in range(40)
    ]
    visitor = at_table("checkers")
    paste(visitor, "".join(games))
    visitor.press("record:page:1")
    assert "record:game:8" in visitor.targets() and "record:game:0" not in visitor.targets()
    visitor.enter("record:search", "p17")
    assert [each for each in visitor.targets() if each.startswith("record:game")] == ["record:game:17"]
    visitor.enter("record:search", "")
    visitor.enter("record:faulty", "true")
    visitor.press("record:game:30")
    assert all(text in visitor.text for text in ("<b id=x>P30", "<i id=y>", "Move 1, “22-14”"))
    assert not {"x", "y"} & set(visitor.values("id"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Paste something"),
        ("B:W99:B1", "no square 99"),
        (write_game(random_match("holdem", 1, 1)), "another game"),
    ],
    ids=["nothing", "position", "record"],
)
def test_what_cannot_be_opened_says_why(text, cause):
    visitor = at_table("checkers")
    paste(visitor, text)
    assert cause in visitor.text and "record:read" in visitor.targets()


def test_a_downloaded_hand_reads_back_with_one_name_for_each_seat():
    visitor = Device().table("holdem").begin(new_match("holdem", position="button 0 | 500 | 500 | 500"), ["person"])
    for _ in range(2):
        visitor.carry_on().press("move:fold")
    assert "Player 3 wins" in visitor.text
    visitor.press("download")
    paste(visitor, visitor.downloads["holdem-game.phh"])
    visitor.press("record:last")
    assert set(re.findall(r"Player \d(?: \(.*?\))? wins", visitor.text)) == {"Player 3 wins"}
