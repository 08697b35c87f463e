"""The position editor, in all seven games."""

import re
import subprocess
import sys
from contextlib import closing
from random import Random
from urllib.parse import unquote, urlsplit

import pytest

from tablegames import GAMES, new_match
from tablegames.assignments import files
from tablegames.assignments.assignment import Assignment, TaskItem
from tablegames.assignments.posing import pose
from tablegames.classroom.class_file import ClassFile
from tablegames.core.errors import BadInput
from tablegames.core.seats import Seat
from tablegames_widgets import teacher_page
from tablegames_widgets.board.editor import new_editor
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.site import Site
from tests.classroom.rooms import device_in, press
from tests.classroom.work import set_work
from tests.panels import Device

# The taps from an empty table, a pattern for the position, a refused move and its rule, and a whole choice.
BUILT = {
    "checkers": (
        "at:10 at:1 key:w at:14 key:W at:32",
        "B:W14,K32:B1,10",
        ("1-5", "must-capture"),
        ["10x17"],
    ),
    "backgammon": (
        "at:8 key:2 at:6 key:black at:5 key:more at:bar-1 field:0:moment=2",
        "XGID=a----bB-A-----------------:0:0:1:31:0:0:0:0:10",
        ("8/5", "point-closed"),
        ["8/7", "7/4"],
    ),
    "dominoes": (
        "key:6-6 key:6-3 at:line:left key:6-4 at:hand-0 key:3-1 key:2-2",
        r"3-1 2-2 / (\d-\d ?){7}; line 4-6 \[6-6\] 6-3; seat 0",
        ("draw", "must-play"),
        ["3-1"],
    ),
    "five_thousand": (
        "key:5 key:2 key:3 key:3 at:aside-0 key:1 field:1:score=1000",
        "scores 1000 0; player 1; points 100; aside 1; thrown 5233",
        ("keep 2", "die-does-not-score"),
        ["keep 5", "bank"],
    ),
    "poker_dice": (
        "key:K key:K key:K key:9 key:T key:Q key:Q key:A key:J key:9 field:2:throws=2",
        "scores 0 0; round 1 of 1; hands KKK9T/1; dice QQAJ9; throws 3",
        ("hold QQ", "three-throws"),
        ["stand"],
    ),
    "holdem": (
        "key:As key:Ks at:board key:2h key:7h key:Jc field:1:bet=40",
        r"hand 1 button 1 blinds 5/10 board 2h7hJc \| 990 AsKs paid 10 \| 990 \w{4} paid 10 bet 40",
        ("check", "cannot-check"),
        ["fold"],
    ),
    "rummy": (
        "key:R6 key:K2 at:new key:R5 key:R3 key:R4",
        r"R6 K2 / (\S+ ?){14}; table R3 R4 R5; opened 0 1; seat 0",
        ("end", "play-a-tile"),
        ["R6>1", "end"],
    ),
}


def editor(game, device=None, language="en", **keywords):
    return (device or Device()).open_part(game, "set_up", language, **keywords)


def built(game, device=None, **keywords):
    page = editor(game, device, **keywords)
    press(page, "empty", *BUILT[game][0].split())
    return page


def copied(page, what="text"):
    found = re.search(f'data-target="copy:{what}"[^>]* data-text="([^"]*)"', page.html)
    return found and found[1].replace("&amp;", "&")


def paste(page, position):
    page.enter("paste", position)
    page.press("read")


def random_play(game, seed, **options):
    match, rng = new_match(game, seed=seed, **options), Random(seed)
    for _move in range(60):
        if match.seat is None:
            return
        yield match
        match.play(rng.choice(match.legal_moves()))


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_tapped_together_and_outlasts_a_reload(game):
    page = built(game)
    assert re.fullmatch(BUILT[game][1], position := copied(page))
    assert copied(page.reload()) == position
    page.press("empty", "undo")
    assert copied(page) == position


@pytest.mark.parametrize("game", GAMES)
def test_a_move_gets_its_ruling_and_the_coach_answers(game):
    page, (refused, rule), choice = built(game), *BUILT[game][2:]
    position = copied(page)
    page.press("try")
    page.play(refused)
    assert page.values("data-rule") == [rule]
    page.play(choice[0])
    assert page.values("data-allowed")
    assert not page.values("data-rule")
    page.press("back")
    assert page.match.position == position
    page.press("edit", "coach")
    assert page.values("data-hint")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in GAMES),
        ("backgammon", {"match_to": 5}),
        ("dominoes", {"players": 3, "target": 100}),
        ("dominoes", {"partners": True, "target": 100}),
        ("five_thousand", {"players": 4, "opening": 0}),
        ("poker_dice", {"players": 3, "rounds": 5}),
        ("holdem", {"players": 5, "antes": 2, "stacks": [60, 900, 35, 400, 1000]}),
        ("rummy", {"players": 3, "opening": 0}),
    ],
)
def test_positions_from_random_play_come_back_whole(game, options):
    bench = new_editor(board_type(game)).bench
    for seed in range(2):
        for match in random_play(game, seed, **options):
            bench.read(match.position, match.game)
            bench.restore(bench.note)
            assert bench.match().position == match.position


@pytest.mark.parametrize(
    ("game", "taps", "why", "marked"),
    [
        ("checkers", "empty at:30", "would have been crowned", ["at:30"]),
        ("checkers", "at:14", "Black: 13 pieces", []),
        ("backgammon", "at:4", "White: 16 checkers", []),
        ("backgammon", "field:0:doublings=1", "Say who owns it", ["at:cube"]),
        ("dominoes", "empty key:6-6 key:2-1", "do not match", ["at:line:6-6", "at:line:2-1"]),
        ("dominoes", "field:2:unknown=25", "only 21 left", []),
        ("dominoes", "empty at:hand-0 key:2-1 at:hand-1 key:6-6", "Player 2 has it", ["at:hand-1/whole"]),
        ("five_thousand", "key:2 key:2 key:3 key:4 key:6", "turn would be over", []),
        ("five_thousand", "at:aside-0 key:2", "must score", ["at:aside-0/whole"]),
        ("five_thousand", "field:1:score:1=300", "Player 2 cannot have 300", []),
        ("poker_dice", "key:K", "Player 1 has 1", ["at:hand-0/whole"]),
        ("holdem", "at:board key:2c", "not 1", ["at:board/whole"]),
        ("holdem", "empty", "Player 2 is to act", ["at:seat-1/whole"]),
        ("rummy", "empty key:R5 key:R5 key:R5", "You have placed 3", []),
        ("rummy", "empty at:new key:R5 key:R6", "at least three", ["at:set-0/whole"]),
    ],
)
def test_an_impossible_position_says_why(game, taps, why, marked):
    page = editor(game)
    press(page, *taps.split())
    assert why in page.text
    assert page.values("data-mark") == marked
    assert not {"try", "coach", "play", "task", "copy:link"} & set(page.targets())


@pytest.mark.parametrize("game", GAMES)
def test_no_tap_or_field_breaks_it(game):
    page, rng = editor(game, language="es", narrow=True), Random(game)
    for _step in range(70):
        fields = [name for name in page.values("name") if name.startswith(("field:", "option:"))]
        if fields and rng.random() < 0.3:
            page.enter(rng.choice(fields), rng.choice(["0", "1", "2", "3", "50", "true", "x", ""]))
        else:
            page.press(rng.choice([each for each in page.targets() if re.match("key|at|tool|undo|empty", each)]))
    assert page.panel.editor.bench.note == editor(game, page.device).panel.editor.bench.note


@pytest.mark.parametrize("game", GAMES)
def test_a_link_opens_the_same_position_with_the_same_pieces_unknown(game):
    page = built(game)
    address = urlsplit(copied(page, "link"))
    assert (address.netloc, address.path) == ("127.0.0.1:8866", f"/voila/render/en/{game}.ipynb")
    other = editor(game, query=address.query)
    assert copied(other) == copied(page)
    assert other.panel.editor.draft.unknown() == page.panel.editor.draft.unknown()
    other.press("empty")
    assert copied(other.reload()) != copied(page)


def test_a_link_has_the_options_and_the_way_into_the_class_but_no_token():
    page = editor("checkers", Device(site=Site(join_address="http://127.0.0.1/X")), query="token=secret")
    page.enter("option:must_capture", "false")
    start, _to, rest = copied(page, "link").partition("?to=")
    assert start == "http://127.0.0.1/X"
    assert "secret" not in rest
    assert not editor("checkers", query=urlsplit(unquote(rest)).query).panel.editor.game.must_capture


def test_bad_text_a_bad_link_and_a_damaged_note_leave_the_draft_alone():
    start = copied(editor("dominoes"))
    page = editor("dominoes", query=query(position="6-6 / 6-6"))
    assert "only one 6-6" in page.text
    paste(page, "1-1 / 2-2 / 9-9")
    assert "is not a tile" in page.text
    assert copied(page) == start
    page.device.learner.notes.put("dominoes/set-up", {"options": {}, "draft": {"laid": ["9-9"]}})
    assert copied(page.reload()) == start
    paste(page, "1-1 / 2-2 / 3-3; line 6-1; seat 0; stock 0-0")
    assert copied(page) == "1-1 / 2-2 / 3-3; line [6-1]; seat 0; stock 0-0"


def test_a_piece_can_be_dragged():
    page = built("checkers")
    page.send(type="drop", target="at:32", onto="at:a8")
    assert "dark squares only" in page.text
    page.send(type="drop", target="at:32", onto="at:3")
    assert copied(page) == "B:WK3,14:B1,10"
    page = built("backgammon")
    page.send(type="drop", target="at:5", onto="at:9")
    assert copied(page).startswith("XGID=a----aB-Aa-")


def test_the_usual_start_follows_the_number_of_players():
    page = editor("dominoes")
    page.enter("option:players", 4)
    assert [len(hand.split()) for hand in copied(page).partition(";")[0].split("/")] == [4] * 6


def test_a_showdown_is_shown_before_the_next_deal():
    page = editor("holdem")
    paste(page, "button 1 board 2h7hJc3d9s | 900 AsAd paid 100 checked | 900 KsKd paid 100 checked")
    page.press("try")
    assert "Player 1 wins" in page.text
    assert "continue" in page.targets()


@pytest.mark.parametrize(
    ("game", "positions"),
    [
        ("dominoes", ("6-3 / 2-1 0-0; line 6-6", "6-3 / 5-5 4-1; line 6-6")),
        ("holdem", ("button 0 | 500 AsKs | 500 2c2d", "button 0 | 500 AsKs | 500 9h8h")),
        ("rummy", ("R1 R2 / K5 *", "R1 R2 / G9 B13")),
    ],
)
def test_nothing_of_a_rivals_hand_comes_from_the_play_table(game, positions):
    pages = []
    for position in positions:
        device = Device()
        device.table(game).begin(new_match(game, position=position))
        page = editor(game, device)
        page.press("table")
        assert page.panel.editor.draft.unknown() == [0, 2]
        pages.append((page.html, page.panel.editor.bench.note))
    assert pages[0] == pages[1]


@pytest.mark.parametrize("game", GAMES)
def test_playing_on_keeps_the_game_that_was_on_the_table(game):
    device, earlier = Device(), new_match(game, seed=1)
    earlier.play(earlier.legal_moves()[0])
    table, page = device.table(game).begin(earlier), built(game, device)
    page.press("play")
    assert {"go": "#play"} in page.received
    assert table.match.position == copied(page)
    assert table.screen.active
    assert [each.match.position for each in device.learner.games(game).readable().values()][1:] == [earlier.position]


def make_task(page, game):
    page.press("task")
    for move in BUILT[game][3]:
        page.play(move)
    page.enter("prompt", "What now?")


@pytest.mark.parametrize("game", GAMES)
def test_a_task_goes_into_a_draft_of_her_own_class(game, tmp_path):
    device = Device(folder=tmp_path)
    page = built(game, device)
    make_task(page, game)
    press(page, "title=Friday", "add", "add")
    assert "already has this task" in page.text
    (assignment,) = device.open(lambda host: teacher_page("en", host=host)).panel.desk.class_file.work.all()
    (item,) = assignment.items
    assert (assignment.title, assignment.state, item.prompt) == ("Friday", "draft", "What now?")
    assert pose(item, 0).judge(BUILT[game][3]).right


def test_a_task_joins_the_draft_that_she_picks_with_all_of_its_answers(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room:
        set_work(room)
        draft = room.work.add(Assignment(title="Openings"))
        page = editor("checkers", Device(class_file=room))
        press(page, "task", "prompt=Open well.", "into=1", "add")
        assert "right answers" in page.text
        assert room.work.find(draft.id).items == ()
        press(page, "11", "15", "9", "13", "9", "14", "remove:1", "edit", "task", "add")
        assert room.work.find(draft.id).items[0].solutions == (("11-15",), ("9-14",))


def test_where_progress_is_in_the_browser_a_task_is_only_a_file(tmp_path):
    page = built("checkers", Device(lasting=False, folder=tmp_path))
    make_task(page, "checkers")
    assert "add" not in page.targets()
    page.press("file")
    (text,) = page.downloads.values()
    assert files.read_as_teacher(text).items[0].solutions == (("10x17",),)
    assert not list(tmp_path.rglob("*.sqlite"))


def test_a_pupil_makes_no_task_and_has_no_editor_during_a_test(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room:
        page = editor("checkers", device_in(room, page="checkers"))
        page.send(type="press", target="task")
        assert "task" not in page.targets()
        assert page.panel.using is None
        set_work(room, [TaskItem("checkers", "step")], is_test=True)
        for target in ("coach", "coach", "empty"):
            page.send(type="press", target=target)
        assert page.values("data-withheld")
        assert (page.targets(), page.panel.using, page.panel.editor.bench.earlier) == ([], None, [])


@pytest.mark.parametrize("text", ["B:W29:B11", new_match("checkers", position="B:W29:B11").save([Seat(), Seat()])])
def test_no_position_can_be_brought_to_the_play_table_during_a_test(tmp_path, text):
    with closing(ClassFile(tmp_path / "room.sqlite")) as room:
        table = device_in(room, page="checkers").table("checkers")
        work = set_work(room, [TaskItem("checkers", "step")], is_test=True)
        table.send(type="ping")
        table.upload(text)
        assert "in your test" in table.text
        assert table.match.started_at is None
        room.work.move_to(work.id, "released")
        table.upload(text)
        assert table.match.started_at == "B:W29:B11"


def test_a_refused_change_is_no_change():
    bench = new_editor(board_type("rummy")).bench
    before = bench.note
    with pytest.raises(BadInput), bench.change():
        bench.clear()
        bench.read("nonsense")
    assert (bench.note, bench.earlier) == (before, [])


def test_it_imports_no_editor_until_its_step_is_shown():
    code = """
import sys
from tests.panels import Device
page = Device(dashboard=True).open_part("rummy", "set_up")
assert not [name for name in sys.modules if name.endswith(("rummy.editor", "rummy.draft", "task_making"))]
page.send(type="resize")
assert "try" in page.targets()
"""
    subprocess.run([sys.executable, "-c", code], check=True)
