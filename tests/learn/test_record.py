"""Attempts, stars, learners, and the stores and files that keep them, with no widget."""

import json
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from tablegames import GAMES, IllegalMove, new_match, tasks
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.seats import Seat
from tablegames.core.sqlite_store import SqliteStore
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.tasks import PlayTask, Question
from tablegames.learn import progress_file
from tablegames.learn.learners import Learners
from tablegames.learn.merging import merge
from tablegames.learn.steps import Progress, lesson_steps
from tablegames.learn.task_screen import TaskScreen
from tests.kits import play_randomly, task_of

SEATS = [Seat(name="Ana"), Seat("strong")]


def new_learner():
    return Learners(Folder(MemoryStore())).current()


def opened(learner, game="checkers", task="step"):
    return TaskScreen(game_type(game), task_of(game, task), learner.attempts)


def settle(screen):
    while screen.runs_on or screen.asks_to_continue:
        screen.beat() if screen.runs_on else screen.carry_on()


def give(screen, steps):
    if not isinstance(screen.task, PlayTask):
        screen.answer(steps)
    for move in steps if isinstance(screen.task, PlayTask) else ():
        screen.play(move)
        settle(screen)
    return screen


@pytest.mark.parametrize("game", GAMES)
def test_every_task_logs_its_mistake_and_its_solution(game):
    learner = new_learner()
    for task in tasks(game):
        with suppress(IllegalMove):
            give(opened(learner, game, task.id), task.mistake)
        assert give(opened(learner, game, task.id), task.solution).judged
        wrong, right = learner.attempts.of(f"{game}/task/{task.id}")
        assert wrong.outcome in ("refused", "missed") and wrong.slip and not wrong.stars
        assert wrong.answered == task.mistake[: len(wrong.answered)]
        assert (right.answered, right.stars) == (task.solution, 2 if isinstance(task, Question) else 3)
        assert right.asked["prompt"] == str(task.prompt)
    assert Progress(game, learner, lesson_steps(game)).next_in("learn").anchor == "first-game"


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_play_ends_in_a_verdict(game):
    """Straying from the solution must never meet a scripted die that does not fit, or a stuck board."""
    for task in (task for task in tasks(game) if isinstance(task, PlayTask)):
        for seed in range(4):
            screen, rng = opened(new_learner(), game, task.id), Random(seed)
            for _ in range(200):
                if not screen.judged:
                    give(screen, [str(rng.choice(screen.legal_moves()))])
            assert screen.judged, task


def test_hints_count_until_the_task_is_solved_wherever_they_were_taken():
    learner = new_learner()
    elsewhere = opened(learner)
    for _ in range(3):
        opened(learner).take_hint()
    assert elsewhere.catch_up()
    assert give(elsewhere, elsewhere.task.solution).stars == 1
    assert give(opened(learner), elsewhere.task.solution).stars == 3
    opened(learner).take_hint()
    assert give(opened(learner), elsewhere.task.solution).stars == 2
    assert learner.attempts.stars("checkers", ["step", "walk"]) == {"step": 3}


def test_learners_have_records_of_their_own():
    learners = Learners(Folder(store := MemoryStore()))
    first = learners.current()
    give(opened(first), ["11-15"])
    learners.add("  Ñu  Pérez ")
    assert (learners.current().name, learners.current().attempts.of()) == ("Ñu Pérez", [])
    for name, cause in [("ñu pérez", "already"), (" ", "name first"), ("x" * 25, "24 characters")]:
        with pytest.raises(BadInput, match=cause):
            learners.add(name)
    learners.switch_to(first.id)
    assert Progress("checkers", learners.current(), lesson_steps("checkers")).stars == 3
    learners.remove(first)
    assert [each.name for each in learners.all()] == [learners.current().name] == ["Ñu Pérez"]
    assert not any("attempts" in key for key in store.entries)


def carry(source, target):
    return merge(progress_file.read(progress_file.write(source, {})), target)


def test_a_progress_file_merges_and_counts_once():
    here, there = new_learner(), new_learner()
    give(opened(here), ["11-15"])
    give(opened(there, task="walk"), task_of("checkers", "walk").solution)
    for seed in range(3):
        here.games("rummy").begin(play_randomly(new_match("rummy", seed=seed), Random(0), 1), SEATS)
    here.games("rummy").coached = True
    assert carry(here, there) == ["on the table", "put aside", "put aside"]
    assert carry(here, there) == ["known"] * 3
    assert len(there.attempts.of()) == 2
    assert json.loads(progress_file.write(there, {}))["games"] == json.loads(progress_file.write(here, {}))["games"]


def test_the_later_point_of_a_game_wins_and_another_game_in_play_stays():
    def with_game(*moves):
        learner, match = new_learner(), new_match("checkers", seed=1)
        for move in moves:
            match.play(move)
        learner.games("checkers").begin(match, SEATS)
        return learner

    def games_of(learner):
        return [list(map(str, table.match.moves)) for table in learner.games("checkers").readable().values()]

    here = with_game("11-15")
    carry(with_game("11-15", "24-20"), here)
    carry(with_game("11-15"), here)
    assert games_of(here) == [["11-15", "24-20"]]
    carry(with_game("9-13"), here)
    assert games_of(here) == [["11-15", "24-20"], ["9-13"]]


def test_two_kernels_share_a_file_and_only_one_can_append(tmp_path):
    first, second = (SqliteStore.open(tmp_path / "data" / "progress.sqlite") for _ in range(2))
    assert (first.add("log/0", "a"), second.add("log/0", "b")) == (True, False)
    second.write({"log/1": "c", "logs": "d", "log/0": None})
    assert first.under("log/") == {"log/1": "c"}


def test_a_full_disk_is_named_and_loses_nothing_once_there_is_room(tmp_path):
    store = SqliteStore.open(tmp_path / "progress.sqlite")
    store._db.execute("PRAGMA max_page_count = 2")
    assert store.add("big", "x" * 20_000)
    assert (str(store.problem), len(store.under("")["big"])) == ("The disk is full.", 20_000)
    store._db.execute("PRAGMA max_page_count = 1000")
    store.write({"next": "y"})
    assert store.problem is None
    assert list(SqliteStore.open(tmp_path / "progress.sqlite").under("")) == ["big", "next"]


@pytest.mark.parametrize(
    ("change", "cause"), [("user_version = 2", "newer release"), ("application_id = 7", "another kind")]
)
def test_a_file_that_is_not_ours_to_read_is_left_alone(tmp_path, change, cause):
    SqliteStore.open(path := tmp_path / "progress.sqlite")._db.close()
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(BadInput, match=cause):
        SqliteStore.open(path)
    assert path.read_bytes() == before
