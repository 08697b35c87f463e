import os
import re
import shutil
import subprocess
from base64 import b64encode
from collections import Counter
from random import Random

import pytest

from tablegames import IllegalMove, load_match, new_match, read_position
from tablegames.backgammon.moves import after, legal_steps, plays, without
from tablegames.backgammon.state import BAR, CHECKERS, HOME, OFF, START, Phase, Step, dice_to_play, in_contact, rearmost
from tablegames.core.errors import BadInput
from tests.backgammon.boards import gnubg_nn, gnubg_plays, random_board, to_gnubg
from tests.kits import play_randomly

GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")


def placed(letters="-b----E-C---eE---c-e----B-", dice="00", **options):
    return new_match("backgammon", position=f"XGID={letters}:0:0:1:{dice}:0:0:0:0:10", seed=1, **options)


def refusal_of(match, move):
    with pytest.raises(IllegalMove) as refusal:
        match.play(move)
    return refusal.value


def ends_step_by_step(board, dice):
    ends, frontier = set(), {(board, dice)}
    while frontier:
        options = {(board, dice): legal_steps(board, dice) for board, dice in frontier}
        ends |= {board for (board, _), steps in options.items() if not steps}
        frontier = {
            (after(board, step), without(dice, die))
            for (board, dice), steps in options.items()
            for step, die in steps.items()
        }
    return ends


def test_legal_plays_agree_with_gnubg_on_5000_positions():
    rng, seen = Random(1), Counter()
    for _ in range(5000):
        board, roll = random_board(rng), (rng.randint(1, 6), rng.randint(1, 6))
        dice = dice_to_play(*roll)
        ours, theirs = plays(board, dice), gnubg_plays(board, *roll) or {board}
        assert ends_step_by_step(board, dice) == set(ours), (board, roll)
        # A player who can win with one die need not use the other first, which gnubg demands. It only skips a hit.
        assert all(end[0][OFF] == CHECKERS for end in set(ours) - theirs), (board, roll)
        assert theirs <= set(ours), (board, roll)
        longest = max(map(len, ours.values()))
        seen.update(
            bar=board[0][BAR] > 0,
            double=len(dice) == 4,
            bearing_off_with_contact=rearmost(board[0]) <= HOME and in_contact(board),
            no_move=longest == 0,
            part_of_the_roll=0 < longest < len(dice),
        )
    assert min(seen.values()) >= 100, seen


def test_every_hop_is_played_as_part_of_a_legal_play_or_refused():
    rng, game = Random(2), placed().game
    for _ in range(50):
        board, roll = random_board(rng), (rng.randint(1, 6), rng.randint(1, 6))
        state = placed().state._replace(sides=board, phase=Phase.MOVE, dice=roll, dice_left=dice_to_play(*roll))
        match = new_match("backgammon", position=game.write_position(state))
        for start in (place for place in range(1, BAR + 1) if board[0][place]):
            reachable = set(landings(board, state.dice_left, start))
            for end in range(start):
                if end not in reachable:
                    assert refusal_of(match, Step(start, end)).explain("es")
                    continue
                match.play(Step(start, end))
                assert (match.moves[0].start, match.moves[-1].end) == (start, end)
                while match.moves:
                    match.undo()


def landings(board, dice, start):
    for step, die in legal_steps(board, dice).items():
        if step.start == start:
            yield step.end
            yield from landings(after(board, step), without(dice, die), step.end)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("24/22/20", "24/22 22/20"),
        ("13 / 9, 6/4* ( 2 )", "13/11 11/9 6/4 6/4"),
        ("13/5", "13/11 11/9 9/7 7/5"),
        ("8/4(2)", "8/6 6/4 8/6 6/4"),
    ],
)
def test_ways_to_write_a_play(text, steps):
    match = placed(dice="22")
    match.play(text)
    assert " ".join(map(str, match.moves)) == steps


@pytest.mark.parametrize(("text", "cause"), [("26/20", "no point 26"), ("resign 4", "gammon"), ("13/", "not a backg")])
def test_text_that_is_no_move(text, cause):
    with pytest.raises(BadInput, match=cause):
        placed(dice="61").play(text)


def test_a_hop_hits_on_the_way_only_when_told_to_or_left_no_choice():
    def on_the_bar(letters, play):
        match = placed(letters, "65")
        match.play(play)
        return match.state.sides[1][BAR]

    assert on_the_bar("------E-----------a-----A-", "24/13") == 0
    assert on_the_bar("------E-----------a-----A-", "24/18*/13") == 1
    assert on_the_bar("------E-----------ab----A-", "24/13") == 1


@pytest.mark.parametrize(
    ("letters", "dice", "step", "play"),
    [("-M------A-----b---b-----A-", "64", "8/4", "24/20 8/2"), ("-N-----------b----------A-", "65", "24/19", "24/18")],
)
def test_a_wasted_die_is_refused_with_a_play_that_is_legal(letters, dice, step, play):
    match = placed(letters, dice)
    refusal = refusal_of(match, step)
    assert refusal.facts["play"] == " ".join(map(str, refusal.facts["steps"])) == play
    assert play in refusal.explain("es")
    match.play(play)
    assert match.seat == 1


def test_both_closed_stopovers_are_marked():
    assert refusal_of(placed("------E-----------bb----A-", "65"), "24/13").marks == ("19", "18")


def test_the_view_holds_what_a_board_draws():
    match = placed("-----aE-C----------e------", "13")
    match.play("8/5")
    view = match.view(0)
    assert (view.dice, view.dice_left, view.steps, view.pips) == ((1, 3), (1,), (((8, 5), 3, True),), (51, 55))
    assert match.position.endswith(":13:0:0:0:0:10:L1")
    match.play("6/5")
    assert match.view(1).last_turn == (0, (1, 3), (((8, 5), 3, True), ((6, 5), 1, False)))


def test_a_finished_game_stays_on_the_board_until_the_next_opening_throw():
    match = new_match("backgammon", position="XGID=-A----------o-------------:1:1:1:21:0:1:0:5:10", chance=["44"])
    match.play("1/off")
    view = match.view(0)
    assert (view.result[:3], view.sides[0][OFF], view.cube, match.winners) == ((0, 2, 4), CHECKERS, 2, None)
    assert match.position == "XGID=-b----E-C---eE---c-e----B-:0:0:0:00:4:1:1:5:10"
    told = match.game.narrate(match.events[-1].before, match.moves[-1], view, "AB")
    assert str(told) == "A bears off a checker from 1. A wins a gammon: 4 points. The score is 4 to 1."
    match.play("roll")
    view = match.view(0)
    assert (view.result, view.sides, view.cube, view.crawford, view.dice) == (None, (START, START), 1, True, (4, 4))


@pytest.mark.parametrize("match_to", [None, 3])
def test_every_position_of_a_game_round_trips(match_to):
    for seed in range(2):
        match = play_randomly(new_match("backgammon", seed=seed, match_to=match_to), Random(seed))
        for event in match.events:
            position = match.game.write_position(event.after)
            copy = new_match("backgammon", position=position)
            assert (copy.position, copy.game, copy.scores) == (position, match.game, event.after.scores)
            assert copy.winners == match.game.winners(event.after)
        assert load_match(match.save()).state == match.state


def test_a_turned_cube_needs_the_cube():
    with pytest.raises(BadInput, match="switched off"):
        placed(dice="D", cube=False)


@pytest.mark.skipif(GNUBG is None, reason="needs GNU Backgammon")
def test_gnu_backgammon_reads_our_xgid_as_we_do(tmp_path):
    states = []
    for seed in range(3):
        match = play_randomly(new_match("backgammon", seed=seed, match_to=7), Random(seed))
        states += [event.after for event in match.events if event.outcome or str(event.move) == "take"][5::7]
    states = [state for state in states if state.phase is not Phase.OPENING]
    assert {state.cube_owner for state in states} == {0, 1, None}
    assert {state.crawford for state in states} == {True, False}
    # With seat 1 on roll gnubg offers to swap the players, so each such position is answered with a no.
    commands = "".join(f"set xgid {match.game.write_position(state)}\n" + "n\n" * state.turn for state in states)
    run = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input=f"set display off\n{commands}",
        capture_output=True,
        text=True,
        timeout=60,
        env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C"},
    )
    found = re.findall(r"Position ID: (\S+)\s+Match ID +: (\S+)", run.stdout)
    assert set(found) >= {gnubg_ids(state, 7) for state in states}
    for state in states:
        sorted_dice = state._replace(dice=tuple(sorted(state.dice, reverse=True)))
        assert read_position(":".join(gnubg_ids(state, 7))).position == match.game.write_position(sorted_dice)


def gnubg_ids(state, match_to):
    """GNU Backgammon's own names for a position. Its player 1 is at the bottom."""
    owner, mover = {0: 1, 1: 0, None: 3}[state.cube_owner], 1 - state.turn
    one, two = sorted(state.dice, reverse=True) or (0, 0)
    fields = [(state.cube.bit_length() - 1, 0), (owner, 4), (mover, 6), (state.crawford, 7), (1, 8), (mover, 11)]
    fields += [(one, 15), (two, 18), (match_to, 21), (state.scores[1], 36), (state.scores[0], 51), (1, 66)]
    key = sum(value << shift for value, shift in fields).to_bytes(9, "little")
    return gnubg_nn().position_id(to_gnubg(state.board)), b64encode(key).decode()
