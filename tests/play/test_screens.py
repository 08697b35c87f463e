"""A game in play, with no widget: seats, covers, pauses, undo and several screens."""

from random import Random

import pytest

from tablegames import GAMES, load_match, new_match
from tablegames.core import saves
from tablegames.core.errors import BadInput
from tablegames.core.odds import finish
from tablegames.core.seats import Seat, fitted
from tablegames.core.store import Folder, MemoryStore
from tablegames.play.saved_games import MOST_EARLIER, SavedGames
from tablegames.play.table import Table, TooLate
from tablegames.play.table_screen import TableScreen
from tablegames.records import format_of
from tests.kits import play_randomly, random_move

FRIENDS, ALONE = [Seat()], [Seat(), Seat("gentle")]
LAST_TILE = "6-5 / 5-4 2-2; line 6-6"


def seated(match, seats=ALONE, store=None):
    games = SavedGames(Folder(store or MemoryStore()))
    return TableScreen(games.open(games.begin(match, fitted(seats, match.game.players))), started=True)


def beside(screen, bookmark=None):
    """Another screen at the same game, as another kernel would open it."""
    return TableScreen(Table(screen.table.log), bookmark)


def settle(screen):
    while screen.runs_on:
        screen.beat()


def carry_on(screen):
    while screen.runs_on or screen.asks_to_continue or screen.covered:
        screen.beat() if screen.runs_on else screen.uncover() if screen.covered else screen.carry_on()
    return screen


@pytest.mark.parametrize("game", ["dominoes", "holdem", "rummy"])
@pytest.mark.parametrize("next_has_looked", [False, True])
def test_undo_asks_for_the_friend_whose_move_it_was(game, next_has_looked):
    screen, rng = carry_on(seated(new_match(game, seed=1, players=3), FRIENDS)), Random(0)
    first = screen.viewer
    while screen.active:
        screen.play(str(random_move(screen.match, rng)))
    screen.carry_on()
    assert (screen.covered, screen.viewer) == (True, None)
    if next_has_looked:
        screen.uncover()
    screen.undo()
    assert (screen.covered, screen.viewer, screen.match.seat) == (True, None, first)


def test_a_friend_who_takes_back_their_own_shift_keeps_their_rack_up():
    screen = carry_on(seated(new_match("rummy", position="R1 R2 R3 / K1"), FRIENDS))
    screen.play("R1>new")
    screen.undo()
    assert (screen.viewer, screen.active) == (0, True)


def test_every_new_deal_starts_covered():
    screen = carry_on(seated(new_match("dominoes", players=4, target=50, seed=316), FRIENDS))
    counts = 0
    while screen.phase != "over":
        screen.play(str(screen.legal_moves()[0]))
        if screen.view().result and screen.asks_to_continue:
            counts += 1
            assert screen.viewer is None
            screen.carry_on()
            assert (screen.covered, screen.view().hands) == (True, (None,) * 4)
        carry_on(screen)
    assert counts > 1


@pytest.mark.parametrize(
    ("game", "position", "drawn"), [("dominoes", "1-0 / 5-4; line 6-6", "3-2"), ("rummy", "R1 / K1", "G9")]
)
def test_a_friend_sees_a_draw_before_the_cover_falls(game, position, drawn):
    screen = carry_on(seated(new_match(game, position=position, chance=[drawn]), FRIENDS))
    screen.play("draw")
    for each in (screen, beside(screen, screen.bookmark)):
        assert (each.viewer, each.asks_to_continue, each.active) == (0, True, False)
        assert each.view() == screen.match.view(0)
    screen.carry_on()
    assert (screen.covered, screen.match.seat) == (True, 1)


@pytest.mark.parametrize(
    ("game", "setup", "move"),
    [
        ("dominoes", {"position": LAST_TILE, "target": 50}, "6-5"),
        ("holdem", {"position": "button 0 | 500 | 500"}, "fold"),
        ("rummy", {"position": "R7 / K1; table R4 R5 R6; opened 0", "hands": 2}, "R7>1; end"),
    ],
)
def test_each_screen_shows_a_result_until_it_continues(game, setup, move):
    first = seated(new_match(game, seed=1, **setup))
    second = beside(first)
    first.play(move)
    second.catch_up()
    for screen in (first, second, beside(first), beside(first, first.bookmark)):
        assert screen.view().result and screen.asks_to_continue
    carry_on(first)
    second.catch_up()
    assert second.view().result and beside(second, second.bookmark).view().result
    assert beside(first, first.bookmark).view() == first.view() == carry_on(second).view()


@pytest.mark.parametrize(
    ("game", "setup", "moves"),
    [
        ("poker_dice", {"rounds": 2}, ["roll", "stand"]),
        ("backgammon", {"position": "XGID=-A----------------------a-:0:0:-1:00:0:0:0:5:10"}, []),
    ],
)
def test_the_computer_clears_no_result_away_unasked(game, setup, moves):
    screen = carry_on(seated(new_match(game, seed=1, **setup), [Seat("gentle"), Seat()]))
    for move in moves:
        screen.play(move)
    settle(screen)
    if screen.active:
        screen.play("roll")
        assert not screen.asks_to_continue, "whoever throws has seen it"
    else:
        assert screen.asks_to_continue and sum(screen.match.scores) == 1


def test_undo_takes_back_all_of_one_tap_even_after_a_reload():
    screen = seated(new_match("backgammon", position="XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:0:0:10"))
    before = screen.match.position
    screen.play("24/13")
    assert len(screen.match.moves) == 2
    settle(screen)
    reloaded = beside(screen)
    reloaded.undo()
    screen.catch_up()
    assert screen.match.position == reloaded.match.position == before


@pytest.mark.parametrize("game", GAMES)
def test_it_does_not_matter_which_screen_asks_the_computer(game):
    first = seated(new_match(game, seed=4), [Seat("steady"), Seat()])
    alone, rng = seated(new_match(game, seed=4), [Seat("steady"), Seat()]), Random(0)
    second = beside(first, first.bookmark)
    for _ in range(4):
        while first.runs_on:
            first.beat()
            second.beat()  # without catching up first
        if carry_on(alone).active:
            carry_on(first).play(move := str(random_move(alone.match, rng)))
            alone.play(move)
            second.catch_up()
    assert carry_on(first).match.save() == carry_on(alone).match.save()


def test_a_screen_that_asks_the_computer_second_still_stops_at_the_count():
    first = seated(new_match("dominoes", position=LAST_TILE, target=50, seed=1), [Seat("gentle"), Seat()])
    second = beside(first, first.bookmark)
    first.beat()
    second.beat()
    assert first.view().result and second.view() == first.view()


def test_two_screens_that_come_to_an_empty_table_share_one_game():
    games = SavedGames(Folder(store := MemoryStore()))
    assert len({games.begin_first(new_match("dominoes"), ALONE) for _ in range(2)}) == 1
    assert len(store.entries) == 2


def test_of_two_moves_at_once_one_counts():
    first = seated(new_match("checkers"), FRIENDS)
    second = beside(first)
    first.play("11-15")
    with pytest.raises(TooLate):
        second.play("9-13")
    second.catch_up()
    assert list(map(str, second.match.moves)) == ["11-15"]


def test_a_move_cannot_run_on_into_the_next_seats_turn():
    screen = seated(new_match("rummy", position="R1 / K1"))
    with pytest.raises(BadInput, match="end of your turn"):
        screen.play("draw; draw")
    assert screen.match.moves == []


def test_someone_who_is_out_can_review_at_once_or_skip_to_the_end():
    position = "button 0 board 2c7d9hJsKs | 50 3d4h paid 10 | 0 AsAd paid 10 folded | 300 AhAc paid 10 bet 60 | 300"
    screen = seated(
        new_match(
            "holdem",
            position=position.replace("0 AsAd paid 10 folded", "300 AsAd paid 10 folded") + " QdQh paid 10 folded",
            seed=1,
        )
    )
    assert not screen.knocked_out and not screen.reviewable_seats()
    screen.play("call")
    settle(screen)
    assert screen.knocked_out and screen.reviewable_seats() == [0]
    assert len(screen.to_review().moves) == 1
    finish(screen.skipping())
    assert screen.phase == "over" and not screen.knocked_out


def test_a_download_holds_what_has_been_shown_and_no_friends_cards():
    screen = carry_on(seated(new_match("holdem", seed=1, players=3), [Seat(name="Ana"), Seat(name="Ben")]))
    screen.play("fold")
    carry_on(screen).play("fold")
    text = screen.record(format_of("holdem"), "en")
    assert (text.count("variant"), text.count("????")) == (1, 3)
    assert '"Ana"' in text


def test_a_late_move_reads_and_writes_no_more_than_an_early_one():
    class Counting(MemoryStore):
        traffic = 0

        def get(self, key):
            self.traffic += len(super().get(key) or " ")
            return super().get(key)

        def write(self, entries):
            self.traffic += sum(len(text or "") for text in entries.values())
            super().write(entries)

    def cost(steps):
        match = new_match("holdem", seed=1, stacks=100_000, hands_per_level=10_000)
        for _ in range(steps):
            match.play("fold")
        screen = carry_on(seated(match, FRIENDS, store := Counting()))
        store.traffic = 0
        screen.catch_up()
        screen.play("call")
        return store.traffic, len(screen.log())

    (early, lines), (late, late_lines) = cost(100), cost(1000)
    assert late <= early + 2 and late_lines == lines


def test_a_damaged_change_costs_only_what_came_after_it():
    screen = seated(new_match("checkers"), FRIENDS, store := MemoryStore())
    for move in ("11-15", "24-20", "8-11"):
        screen.play(move)
    store.write({screen.table.log.prefix + "1": '{"at": 1, "ste'})
    reopened = beside(screen)
    reopened.play("23-19")
    assert list(map(str, beside(screen).match.moves)) == ["11-15", "23-19"]


def test_replaced_games_can_be_brought_back_and_finished_ones_go_first():
    games = SavedGames(Folder(store := MemoryStore()))
    finished = new_match("checkers", position="B:W15:B11")
    finished.play("11x18")
    ids = [games.begin(play_randomly(new_match("checkers"), Random(seed), 2), ALONE) for seed in range(MOST_EARLIER)]
    games.begin(finished, ALONE)
    games.begin(new_match("checkers"), ALONE)
    games.begin(new_match("checkers"), ALONE)
    assert list(games.earlier()) == ids[::-1]
    games.bring_back(ids[0])
    assert (games.current_id, list(games.earlier())) == (ids[0], ids[:0:-1])
    assert len([key for key in store.entries if key.endswith("start")]) == MOST_EARLIER


def test_a_save_holds_its_seats():
    seats = [Seat("strong", "Deep"), Seat(name="Ñu")]
    assert saves.read(seated(new_match("checkers"), seats).save()).seats == seats


def test_we_read_whatever_we_save(monkeypatch):
    match = new_match("checkers", position="B:WK29:BK4", auto_draw=False)
    monkeypatch.setattr(saves, "MAX_STEPS", 400)
    for move in ("4-8", "29-25", "8-4", "25-29") * 100:
        match.play(move)
    assert len(load_match(match.save()).events) == 400
    match.play("4-8")
    with pytest.raises(BadInput, match="400 steps at most"):
        match.save()


@pytest.mark.parametrize(
    ("game", "options"),
    [("dominoes", {"target": 100}), ("holdem", {"players": 4, "stacks": 30}), ("rummy", {"hands": 2})],
)
def test_the_end_of_a_hand_stops_the_screen_and_the_status_says_to_look(game, options):
    screen, rng, results = seated(new_match(game, seed=0, **options)), Random(0), 0
    while screen.phase != "over":
        if screen.view().result:
            results += 1
            assert str(screen.status()).endswith("Look at the result.")
            assert not screen.runs_on
            screen.carry_on()
        elif screen.runs_on:
            screen.beat()
        else:
            screen.play(str(random_move(screen.match, rng)))
    assert results
