"""One's own tasks, explorations, tables and bots."""

from random import Random

import pytest

from tablegames import GAMES, BotError, PlayTask, Stage, new_exploration, new_match, tournament
from tablegames_widgets import Lesson
from tests.panels import Device

STEP = {"position": "B:W29:B11"}


def any_move(view, moves, rng):
    return rng.choice(moves)


def staged(device, game, *tasks):
    return device.open(lambda host: Lesson(game, host=host).stage(Stage("own", "Mine", tasks)))


def test_a_task_of_three_arguments_is_judged_hinted_and_kept():
    task, device = PlayTask(prompt="Step <b>up</b> {here}.", setup=STEP, solution=["11-15"]), Device()
    visitor = staged(device, "checkers", task)
    assert "Step <b>up</b> {here}." in visitor.text
    visitor.press("11", "16")
    assert visitor.values("data-verdict") == ["missed"]
    visitor.press("retry", "hint", "hint", "hint", "11", "15")
    assert visitor.values("data-verdict") == ["solved"]
    assert "★" in visitor.reload().text


@pytest.mark.parametrize("game", GAMES)
def test_a_task_can_be_made_for_every_game(game):
    move = str(new_match(game, seed=4).legal_moves()[0])
    visitor = staged(Device(), game, PlayTask(prompt="Move.", setup={"seed": 4}, solution=[move]))
    visitor.answer([move])
    assert visitor.values("data-verdict") == ["solved"]


def test_another_solution_passes():
    visitor = staged(Device(), "checkers", PlayTask(prompt="Go.", setup=STEP, solution=["11-15"], others=[["11-16"]]))
    visitor.press("11", "16")
    assert visitor.values("data-verdict") == ["solved"]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"solution": ["11-7"]}, "forward only"),
        ({"solution": []}, "at least one move"),
        ({"setup": "B:W29:B11"}, "must be a dict"),
        ({"setup": {"position": "B:W99:B11"}}, "99"),
        ({"goal": lambda match: match.winners == (0,)}, "does not reach its goal"),
        ({"prompt": 7}, "prompt"),
    ],
)
def test_a_task_that_cannot_be_solved_says_so_when_it_is_made(changed, cause):
    with pytest.raises(ValueError, match=cause):
        PlayTask(**{"prompt": "Step up.", "setup": STEP, "solution": ["11-15"], **changed})


def test_a_task_is_refused_by_another_games_lesson():
    with pytest.raises(ValueError, match="Dominoes: this task cannot be solved"):
        staged(Device(), "dominoes", PlayTask(prompt="Step up.", setup=STEP, solution=["11-15"]))


def explored(exploration):
    return Device().open(lambda host: Lesson("checkers", host=host).exploration(exploration))


@pytest.mark.parametrize(
    ("trial", "answer", "shown"),
    [(lambda rng: rng.random() < 0.25, 0.25, "25"), (lambda rng: rng.randint(1, 6), 3.5, "3.5")],
)
def test_an_exploration_of_two_arguments_is_tried_and_revealed(trial, answer, shown):
    visitor = explored(new_exploration("What <i>now</i>?", trial, answer=answer))
    visitor.press("skip", "try:100", "reveal")
    assert "What <i>now</i>?" in visitor.text
    assert "100 trials" in visitor.text
    assert shown in visitor.html.partition('data-result="answer"')[2][:300]


def test_an_answer_that_the_trials_contradict_is_not_shown():
    visitor = explored(new_exploration("Six?", lambda rng: rng.randint(1, 6) == 6, answer=0.5))
    visitor.press("skip", "reveal")
    assert "trials give" in visitor.text
    assert "answer" not in visitor.values("data-result")


@pytest.mark.parametrize(("trial", "cause"), [(lambda: True, "rng"), (lambda rng: "six", "True, False or a number")])
def test_a_trial_that_is_no_trial_is_refused_at_once(trial, cause):
    with pytest.raises(ValueError, match=cause):
        new_exploration("Six?", trial)


@pytest.mark.parametrize("game", GAMES)
def test_a_random_bot_finishes_every_game(game):
    result = tournament(game, [any_move, "gentle"], matches=2, seed=1)
    assert (result.unfinished, sum(result.shares)) == (0, 1)
    assert all(low <= share <= high for share, (low, high) in zip(result.shares, result.intervals, strict=True))


def test_rotated_seats_and_shared_deals_give_twins_equal_shares():
    result = tournament("dominoes", [any_move] * 3, matches=31, seed=1)
    assert (result.matches, len(set(result.wins))) == (33, 1)


def test_a_seed_repeats_a_tournament_and_the_better_player_wins_it():
    one, other = (tournament("checkers", [any_move, "steady"], matches=10, seed=5) for _ in range(2))
    assert one == other
    assert one.intervals[1][0] > 0.5


def test_a_bot_sees_only_its_own_tiles():
    seen = []
    tournament("dominoes", [lambda view, moves, rng: seen.append(view) or moves[0], "gentle"], matches=2, seed=1)
    assert {view.hands[1 - view.viewer] for view in seen} == {None}


def unlucky(view, moves, rng):
    return moves[0] if rng.random() < 0.8 else 1 / 0


def test_a_bots_fault_names_it_and_can_be_repeated():
    with pytest.raises(BotError, match=r"unlucky.*ZeroDivisionError") as caught:
        tournament("checkers", ["gentle", unlucky], seed=1, must_capture=False)
    assert "must_capture=False" in caught.value.repeat
    with pytest.raises(ZeroDivisionError):
        exec(caught.value.repeat, {"new_match": new_match, "bot": unlucky, "Random": Random})


@pytest.mark.parametrize(
    ("entrants", "cause"),
    [([any_move], "takes 2"), ([any_move, "hard"], "steady"), ([any_move, lambda view: 0], "view, moves, rng")],
)
def test_bad_entrants_are_refused(entrants, cause):
    with pytest.raises(ValueError, match=cause):
        tournament("checkers", entrants)


def seated(device, bot):
    return device.open(lambda host: Lesson("checkers", host=host).table(rivals=[bot], position="B:W29,30:B11"))


def test_a_bot_plays_at_a_table_that_is_stored_apart_and_goes_into_the_progress_file():
    def last(view, moves, rng):
        return "30-26"

    device, elsewhere = Device(), Device()
    visitor = seated(device, last)
    visitor.press("11", "15")
    visitor.settle()
    assert visitor.reload().match.position == "B:W26,29:B15"
    assert "last" in visitor.text
    assert device.table("checkers").match.moves == []
    home = device.home()
    home.press("save")
    elsewhere.home().upload(*home.downloads.values())
    assert seated(elsewhere, last).match.position == "B:W26,29:B15"


def test_a_bot_that_fails_at_a_table_is_named_there():
    visitor = seated(Device(), lambda view, moves, rng: "29-21")
    visitor.press("11", "15")
    visitor.settle()
    assert "The bot “bot” failed" in visitor.text
    assert visitor.match.position == "W:W29,30:B15"
