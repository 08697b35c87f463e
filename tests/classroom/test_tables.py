"""Tables at which each player has a screen: seating, consent, absence, and what follows a game."""

from random import Random
from unittest.mock import patch

import pytest

from tablegames import GAMES, load_match, new_match
from tablegames.classroom.one_pupil import merge_pupils
from tablegames.classroom.played import pools
from tablegames.classroom.tables import Chair
from tablegames.core.pooling import counts_for
from tablegames.play import shared_table
from tablegames_widgets.app.table_command import lay_the_table
from tests.classroom.rooms import press, pupil_in, teacher_of
from tests.classroom.seats import at_table, hear, lay_table, play_out
from tests.kits import random_move
from tests.play.test_state_machine import STARTS


def present(room, names):
    pages = [pupil_in(room, room.places.add(name, listed=True), "en") for name in names]
    for page in pages:
        page.send(type="ping")
    return pages


def moves(room, table):
    return list(map(str, room.tables.open(table).match.moves))


def later(seconds):
    return patch.object(shared_table, "time", return_value=shared_table.time() + seconds)


def test_one_press_seats_everyone_and_the_computer_fills_the_gaps(room):
    pages = present(room, "ABCDE")
    teacher = teacher_of(room)
    press(
        teacher, "tab:tables", f"tables:game={list(GAMES).index('dominoes')}", "tables:option:players=2", "tables:seat"
    )
    assert sorted(sum(chair.computer is None for chair in each.chairs) for each in room.tables.all()) == [2, 3]
    assert all(len(each.chairs) == 4 for each in room.tables.all())
    hear(*pages)
    assert len({(page.screen.table.log.prefix, page.screen.seat) for page in pages}) == 5
    assert (teacher.values("data-table"), "tables:seat" in teacher.targets()) == (["playing"] * 2, False)


def test_a_pupil_invites_another_only_if_the_teacher_allows_it(room):
    ana, ben, carla = present(room, ["Ana", "Ben", "Carla"])
    ana.send(type="press", target="games:new")
    assert (room.tables.all(), "teacher is choosing the tables" in ana.text) == ([], True)
    press(teacher_of(room), "tab:tables", "tables:allow:invitations=true")
    press(ana.reload(), "games:new", "gather:chair:1=2")
    (table,) = room.tables.all()
    carla.send(type="press", target=f"games:open:{table.id}")
    assert (carla.values("data-gathering"), "You are invited" in ben.reload().text) == ([], True)
    ben.press(f"games:open:{table.id}", "gather:sit:1")
    hear(ana, ben)
    assert (ana.screen.seat, ben.screen.seat, room.tables.all()[0].stage) == (0, 1, "playing")


def test_two_people_cannot_take_one_seat(room):
    lay_the_table(room, "checkers")
    ana, ben = present(room, ["Ana", "Ben"])
    ana.press("gather:sit:0")
    ben.send(type="press", target="gather:sit:0")
    assert (room.tables.all()[0].chairs, "Someone else has that seat" in ben.text) == ((Chair(1), Chair()), True)


def test_of_two_moves_sent_at_once_one_applies(room):
    table, (ana, _ben) = lay_table(room, new_match("checkers"))
    tablet = at_table(room, 1, table)
    ana.press("11")
    tablet.press("9")
    ana.press("15")
    with patch.object(tablet.screen.table, "catch_up", return_value=False):  # both have read the log
        tablet.press("13")
    assert moves(room, table) == ["11-15"]
    hear(tablet)
    assert list(map(str, tablet.match.moves)) == ["11-15"]


def test_an_undo_needs_everyone(room):
    table, (ana, ben, carla) = lay_table(room, new_match("five_thousand", players=3, seed=1), (0, 1, 2))
    ana.play("roll")
    ana.press("undo")
    hear(ben, carla)
    assert "Ana asks to take back" in ben.text
    ben.press("seat:agree:yes")
    hear(carla)
    carla.press("seat:agree:no")
    hear(ana)
    assert (moves(room, table), "The others want to play on" in ana.text) == (["roll"], True)
    ana.press("undo")
    hear(carla)
    carla.press("seat:agree:yes")
    assert moves(room, table) == ["roll"], "an earlier yes does not carry over"
    hear(ben)
    ben.press("seat:agree:yes")
    hear(ana)
    assert (moves(room, table), "has been taken back" in ana.text) == ([], True)


def test_the_computer_plays_for_someone_who_is_away_until_they_are_back(room):
    table, (ana, ben) = lay_table(room, new_match("checkers"))
    ana.play("11-15")
    ana.send(type="press", target="seat:stand-in:1")
    assert room.tables.open(table).stood_in == set(), "not while they are here"
    with later(shared_table.AWAY_AFTER + 1):
        ana.send(type="tick")
        ana.press("seat:stand-in:1")
        hear(ana)
    assert (len(moves(room, table)), "The computer is playing for you" in ben.reload().text) == (2, True)
    ben.press("seat:take-back")
    hear(ana)
    ana.play(random_move(ana.match, Random(1)))
    hear(ana, ben)
    assert (len(moves(room, table)), ben.screen.active) == (3, True)


def test_hints_and_the_coach_can_be_switched_off(room):
    _table, (ana, _ben) = lay_table(room, new_match("checkers"))
    press(ana, "seat:coach=true", "hint")
    assert ana.screen.hint and ana.screen.coached
    press(teacher_of(room), "tab:tables", "tables:allow:hints=false", "tables:allow:coach=false")
    hear(ana)
    ana.send(type="press", target="hint")
    assert (ana.screen.hint, ana.screen.coached, "hint" in ana.targets()) == ([], False, False)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_with_a_save_a_review_and_a_rematch(room, game):
    start = {"position": "R7 / R3 B2; table R4 R5 R6; opened 0 1"} if game == "rummy" else STARTS[game](2)
    table, (ana, ben) = lay_table(room, new_match(game, seed=2, **start))
    for forged in ("seat:save", "review:1", *(("save", "download") if ana.match.game.hidden else ())):
        ana.send(type="press", target=forged)
    assert (ana.downloads, "tg-review" in ana.html) == ({}, False)
    play_out([ana, ben], Random(1))
    ana.press("seat:save")
    assert load_match(ana.downloads.popitem()[1]).winners == ben.match.winners is not None
    assert [each for each in ben.targets() if each.startswith("review")] == ["review:1"]
    ((_rules, games, totals),) = pools(room)
    assert (games, totals[0][1].trials) == (1, 1)
    ana.press("games:rematch")
    hear(ben)
    ben.press("games:rematch")
    hear(ana)
    assert (ana.screen.seat, ben.screen.seat, ana.screen.table.log.prefix) == (1, 0, ben.screen.table.log.prefix)
    assert room.tables.find(table).stage == "over"


@pytest.mark.parametrize("game", GAMES)
def test_every_count_finds_trials_in_a_game(game):
    match, rng = new_match(game, seed=3), Random(3)
    while match.seat is not None and len(match.events) < 300:
        match.play(random_move(match, rng))
    found = [list(count.trials(match)) for count in counts_for(match.game)]
    assert sum(map(bool, found)) >= min(2, len(found)) and {value for each in found for value in each} <= {0, 1}


def test_busts_are_pooled_beside_the_lessons_figure(room):
    _table, pages = lay_table(room, new_match("five_thousand", seed=2, goal=500, opening=0))
    play_out(pages, Random(1))
    throws = [event.outcome for event in pages[0].match.events if event.outcome and len(event.outcome) == 5]
    press(teacher := teacher_of(room), "tab:tables", "tables:clear:ask", "tables:clear:yes")
    assert room.tables.all() == [] and "In the lesson: 7.7%" in teacher.text
    assert next(tally.trials for count, tally in pools(room)[0].totals if count.id == "bust-5") == len(throws)


def test_a_projected_table_shows_nobodys_tiles(room):
    table, _pages = lay_table(room, new_match("dominoes", position="6-5 1-0 / 5-4 2-2; line 6-6"))
    press(teacher := teacher_of(room), "tab:tables", f"tables:project:{table}")
    projector = teacher_of(room, query="screen=projector")
    assert "<b>Ben</b>" in projector.text
    for page in (teacher, projector):
        assert "6-6" in page.html and not any(tile in page.html for tile in ('"6-5', '"5-4', '"2-2'))


def test_a_pupil_who_is_erased_leaves_the_seat_to_the_computer(room):
    table, (ana, _ben) = lay_table(room, new_match("checkers"))
    room.erase_pupil(2)
    hear(ana)
    ana.play("11-15")
    hear(ana)
    assert (len(moves(room, table)), "Ben" in ana.reload().text) == (2, False)


def test_at_home_a_restart_keeps_the_game_and_another_game_gets_a_table(room):
    table, _pages = lay_table(room, new_match("checkers"))
    lay_the_table(room, "checkers")
    assert [each.id for each in room.tables.all()] == [table] and pupil_in(room, 2).screen.seat == 1
    lay_the_table(room, "rummy")
    assert pupil_in(room, 2).values("data-gathering") == [room.tables.all()[0].id] != [table]


def test_pupils_who_are_looking_at_a_finished_game_are_taken_to_their_next(room):
    table, pages = lay_table(room, new_match("five_thousand", seed=2, goal=500, opening=0))
    play_out(pages, Random(1))
    press(teacher_of(room), "tab:tables", "tables:seat")
    hear(*pages)
    assert [(page.match.game.id, page.screen.table.length) for page in pages] == [("checkers", 0)] * 2
    pages[0].press("games:open:list", f"games:open:{table}")
    hear(pages[0])
    assert pages[0].match.game.id == "five_thousand", "and may then look back"


def test_a_rematch_shows_a_pupil_with_no_name_as_invited(room):
    _table, (ana, ben) = lay_table(room, new_match("five_thousand", seed=2, goal=500, opening=0))
    room.places.rename(2, "")
    play_out([ana, ben], Random(1))
    ana.press("games:rematch")
    assert ("Invited: Pupil 2" in ana.text, "Free for anyone" in ana.text) == (True, False)


def test_an_undo_that_waits_only_for_an_erased_pupil_goes_through(room):
    table, (ana, _ben) = lay_table(room, new_match("checkers"))
    ana.play("11-15")
    ana.press("undo")
    room.erase_pupil(2)
    hear(ana)
    assert (moves(room, table), ana.screen.active) == ([], True)


def test_a_merged_pupil_is_still_only_invited_and_an_erased_hosts_table_goes(room):
    ana, ben, twin = (room.places.add(name, listed=True) for name in ("Ana", "Ben", "Benito"))
    table = room.tables.gather(new_match("checkers").game, [Chair(ana), Chair(twin, invited=True)]).id
    merge_pupils(room, twin, ben)
    assert room.tables.find(table).chairs == (Chair(ana), Chair(ben, invited=True))
    room.erase_pupil(ana)
    assert room.tables.all() == []
