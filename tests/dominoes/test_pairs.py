"""The game in pairs: its option, what each seat may know, the coach and the table. `cases.toml` has the counts."""

import json
from random import Random

import pytest

from tablegames import load_match, new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.odds import finish
from tablegames.dominoes import playout, strategy
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import TILES, Lay
from tablegames.dominoes.tasks.pairs import IN_PAIRS
from tablegames.play.review import review
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.games.dominoes.board import BOARD
from tablegames_widgets.runtime.markup import write
from tests.kits import TESTS, play_randomly, task_match
from tests.panels import Device

NAMES = ["Ana", "Ben", "Cy", "Dee"]


def in_pairs(position=None, **more):
    return new_match("dominoes", partners=True, position=position, **more)


def after(task, *moves):
    match = task_match("dominoes", task)
    for move in moves:
        match.play(move)
    return match


def test_pairs_share_out_the_whole_set():
    match = in_pairs(seed=1)
    assert (match.view(None).sizes, match.view(None).stock) == ((7,) * 4, 0)
    assert [str(move) for move in match.legal_moves()] == ["6-6"]
    assert str(match.game.seating_note) == "Player 1 and Player 3 play together, against Player 2 and Player 4."
    assert Dominoes(players=4).seating_note is None


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"players": 3}, r"partners=True\) takes 4 players, not 3"),
        ({"position": "6-6 / 1-0"}, r"partners=True\) takes 4 players, not 2"),
        ({"position": "6-6 / 1-0 / 2-0 / 3-0; stock 4-0"}, "no stock"),
        ({"position": "6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 / 1-0 / 2-0 / 3-0"}, "7 tiles at most"),
        ({"position": "6-6 / 1-0 / 2-0 / 3-0; scores 4 5 4 6"}, "Seats 1 and 3 are partners"),
    ],
)
def test_what_cannot_be_played_in_pairs_names_its_cause(keywords, cause):
    with pytest.raises(BadInput, match=cause):
        in_pairs(**keywords)


def test_the_form_keeps_pairs_and_players_in_step():
    visitor = Device().table("dominoes")
    visitor.press("new")
    visitor.enter("option:partners", "true")
    visitor.press("start")
    assert visitor.match.game == Dominoes(players=4, partners=True)
    assert visitor.match.game.changed("players", 4).partners
    assert visitor.match.game.changed("players", 3) == Dominoes(players=3)
    assert visitor.match.game.changed("partners", False) == Dominoes(players=4)


def test_a_new_position_keeps_the_pairs_only_if_it_has_four_hands():
    match = in_pairs(seed=0)
    match.restart("6-6 / 1-0 / 2-0 / 3-0")
    assert match.game.partners
    match.restart("6-6 / 1-0")
    assert match.game == Dominoes()


def test_a_save_from_before_the_option_is_not_in_pairs():
    save = (TESTS / "samples" / "match-2-dominoes.json").read_text(encoding="utf-8")
    assert "partners" not in json.loads(save)["options"]
    assert load_match(save).game == Dominoes(players=3, target=50)


@pytest.mark.parametrize("seed", range(20))
def test_quick_hands_end_as_the_rules_say(seed):
    leader, outcome = playout.deal_and_play(Random(seed), [playout.heaviest] * 4, partners=True)
    rng = Random(seed)
    tiles = [str(tile) for tile in sorted(TILES, key=lambda _: rng.random())]
    match = in_pairs(chance=[" ".join(tiles[seat * 7 :][:7]) for seat in range(4)])
    assert match.seat == leader
    while moves := match.legal_moves():
        match.play(max(moves, key=lambda move: isinstance(move, Lay) and (TILES.index(move.tile.upright), move.tile)))
    assert (match.winners, match.scores) == outcome[:2]


@pytest.mark.parametrize("seed", range(8))
def test_each_sees_one_hand_and_the_coach_deals_nobody_a_number_that_they_passed_on(seed):
    match, rng, passed = in_pairs(seed=seed), Random(seed), [set() for _ in range(4)]
    while (seat := match.seat) is not None:
        for viewer in (*range(4), None):
            assert [hand is not None for hand in match.view(viewer).hands] == [each == viewer for each in range(4)]
        view = match.view(seat)
        assert [set(view.passed_on(each)) for each in range(4)] == passed
        for hands, stock in strategy._deals(view, rng, 5):
            assert (tuple(hand.bit_count() for hand in hands), stock) == (view.sizes, [])
            assert not any(hand & playout.WITH[n] for hand, numbers in zip(hands, passed, strict=True) for n in numbers)
        if (move := rng.choice(match.legal_moves())) == "pass":
            passed[seat].update(view.line.ends)
        match.play(move)
    assert any(passed)


@pytest.mark.parametrize(
    ("task", "moves", "best", "reason"),
    [
        ("pairs-go-out", (), "6-3", "your pair wins"),
        ("pairs-rival-passes", ("5-4", "pass", "4-3", "3-0"), "0-4", "makes the next rival pass"),
        ("pairs-partner-passes", ("0-1", "0-5", "pass", "5-6"), "1-6", "your partner has no 1"),
        ("pairs-block", (), "5-0", "blocks the hand"),
    ],
)
def test_the_coach_agrees_with_the_lesson_and_says_why(task, moves, best, reason):
    match = after(task, *moves)
    advice = match.advice()[0]
    assert str(advice.moves[0]) == best
    assert reason in advice.explain()
    assert "your pair" in str(advice.figure)


@pytest.mark.parametrize("level", Level)
def test_every_level_lets_its_partner_go_out(level):
    """Both rivals pass on a 2, so the partner's last tile is the 4-2. The other lay would block the hand and lose."""
    match = in_pairs("3-2 6-6 / 5-5 / 4-2 3-1 / 0-0; line 2-6 6-1; seat 1")
    for move in ("pass", "1-3", "pass"):
        match.play(move)
    assert [str(move) for move in match.legal_moves()] == ["3-2", "2-3"]
    chosen = {strategy_for(match.game).choose(match.view(0), level, Random(seed)) for seed in range(10)}
    assert [str(move) for (move,) in chosen] == ["3-2"]


def test_a_pairs_win_is_whole_for_each_partner_and_a_tie_is_half():
    won, tied = after("pairs-block", "5-0"), in_pairs("2-2 / 0-0 / 4-2 / 5-5; line 6-6")
    for match, expected in ((won, [1, 0, 1, 0]), (tied, [0.5] * 4)):
        assert [strategy_for(match.game).chances(match.view(seat), seat) for seat in range(4)] == expected


@pytest.mark.parametrize("target", [None, 20])
def test_a_review_runs_from_an_even_chance_to_the_pairs_result(target):
    match = play_randomly(in_pairs(seed=2, target=target), Random(2))
    chances = finish(review(match, 2)).chances
    assert chances[0] == pytest.approx(0.5, abs=0.12)
    assert chances[-1] == (2 in match.winners)


def test_the_tasks_hold_the_whole_set():
    assert not any(task.set_up(Dominoes).state.boxed for task in IN_PAIRS if task.setup)


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (
            "6-3 / 5-4 / 2-2 / 1-0",
            "Ana has no tiles left, so Ana and Cy win the hand. Penalty points for Ben and Dee: 9 + 1",
        ),
        (
            "6-3 5-5 / 2-1 / 0-0 / 4-0",
            "Ben and Dee win it with fewer pips: 7. Penalty points for Ana and Cy: 10 + 0 = 10.",
        ),
        ("6-3 2-2 / 0-0 / 4-2 / 5-5", "both pairs count 10. They share it"),
    ],
)
def test_the_count_is_told(position, told):
    match = in_pairs(f"{position}; line 6-6")
    before = match.view(None)
    match.play("6-3")
    assert told in str(match.game.narrate(before, match.moves[0], match.view(None), NAMES))


@pytest.mark.parametrize("narrow", [False, True])
def test_the_table_names_the_partner_and_has_no_stock(narrow):
    match = in_pairs(seed=0)
    for seat, tabs in ((1, ["Rival", "Your partner", "Rival"]), (None, [f"With {name}" for name in NAMES])):
        scene = BOARD(match.game).draw(BoardView(match.view(seat), seat, NAMES, NAMES, narrow=narrow))
        svg = write(scene.svg(), "en")
        assert sum(svg.count(f">{tab}<") for tab in set(tabs)) == 3
        assert "stock" not in scene.places
        assert svg.count('data-kind="back"') == (28 if seat is None else 21)
        assert seat is None or "The partner of Ben is Dee." in svg


def test_the_table_notes_a_pass():
    visitor = Device().stage("dominoes", "pairs")
    visitor.press("task:pairs-partner-passes")
    assert "No 1, 5" not in visitor.text
    visitor.answer(["0-1"])
    assert "No 1, 5" in visitor.text
