"""What we write opens in the programs that players use, with the same result."""

import io
import os
import re
import shutil
import subprocess

import pytest
from draughts import BLACK, WHITE, Board, Move
from draughts.PDN import PDNReader
from pokerkit import HandHistory

from tablegames import new_match, write_game
from tablegames.holdem.pots import settle
from tablegames.records import format_of, read_text
from tests.records.making import NAMES, random_game, random_match


def pieces(fen):
    return {(side[0], piece) for side in fen.split(":")[1:] for piece in side[1:].split(",") if piece}


@pytest.mark.parametrize("seed", range(1, 5))
def test_pydraughts_reaches_our_position(seed):
    match = random_game("checkers", seed)
    (game,) = PDNReader(pdn_text=write_game(match, NAMES)).games
    board = Board(game.variant, game.tags.get("FEN", "startpos"))
    # After a FEN with Black to move, its reader lists the first move twice, even from a file that it wrote.
    repeated = game.tags.get("FEN", "").startswith("B") and game.moves[0] == game.moves[1]
    for move in game.moves[repeated:]:
        board.push(Move(board, pdn_move=move))
    assert (game.variant, board.fen[0], pieces(board.fen)) == ("english", match.position[0], pieces(match.position))
    assert game.game_ending == "*"
    assert game.tags["Result"] == {(0,): "1-0", (1,): "0-1", (0, 1): "1/2-1/2"}[match.winners]
    if len(match.winners) == 1:
        assert board.winner() == (BLACK, WHITE)[match.winners[0]]


@pytest.fixture
def gnubg(tmp_path):
    program = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GNU Backgammon is not installed")

    def run(*commands):
        settings = {**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
        script = "\n".join([*commands, ""])
        done = subprocess.run(
            [program, "-t", "-q", "-r"],
            input=script,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=settings,
            timeout=120,
        )
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 6, 7])
def test_gnubg_reaches_our_score_and_we_read_what_it_writes(seed, gnubg, tmp_path):
    match = random_game("backgammon", seed)
    if seed == 3:
        match = random_match("backgammon", 1, cube=False)
        assert max(match.scores) > 1, "a gammon with the cube unturned, which the Jacoby rule would count as 1"
    if seed >= 6:
        match = random_match("backgammon", seed, limit=12 + seed)
        match.play(f"resign 2 seat {seed % 2}")
    (tmp_path / "ours.mat").write_text(write_game(match, NAMES), encoding="utf-8")
    said = gnubg("import mat ours.mat", "show score", "export match mat theirs.mat")
    assert not re.search("(?i)invalid|illegal|warning|unrecogni", said), said
    assert re.search(rf"score.* is: Ana.María {match.scores[0]}, Bo.O'Neil {match.scores[1]}\b", said), said
    entries = read_text((tmp_path / "theirs.mat").read_bytes())
    assert not any(each.error for each in entries)
    assert entries[-1].match.scores == match.scores
    assert seed >= 6 or entries[-1].match.state.sides == match.state.sides


def test_gnubg_takes_the_positions_that_we_offer(gnubg):
    match = random_game("backgammon", 2)
    stops = [index for index, event in enumerate(match.events[:60]) if event.move is not None]
    offered = [match.copy_at(stop) for stop in stops]
    offered = [each for each in offered if format_of("backgammon").shared_position(each)]
    said = gnubg(*(line for each in offered for line in (f"set xgid {each.position}", "no", "show pipcount")))
    counted = re.findall(r"pip counts are: \S+ (\d+), \S+ (\d+)", said)
    assert 10 < len(offered) < len(stops)
    assert [sorted(map(int, pair)) for pair in counted] == [sorted(each.state.pips) for each in offered], said


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize("seed", [*range(12), *range(25, 34)])
def test_pokerkit_reaches_our_stacks(seed):
    match = random_game("holdem", seed)
    if seed >= 25:
        # Everyone calls a big blind that is all-in for less.
        match = new_match("holdem", seed=seed, stacks=[80, 1 + seed % 9, 7, 60], hands=1)
        while match.winners is None:
            match.play("call" if match.view(None).to_call else "check")
    *_, state = HandHistory.loads(write_game(match, NAMES, known=range(9) if seed % 2 else [0]))
    odd_chips = sum(award.pot.chips % len(award.winners) for award in settle(match.state).awards)
    assert not state.status and read_text(write_game(match))[0].match.scores == match.scores
    assert state.stacks == pytest.approx(list(match.scores), abs=odd_chips)


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_pokerkit_follows_a_game_of_many_hands():
    match = random_match("holdem", 3, players=4, hands=8)
    histories = list(HandHistory.load_all(io.BytesIO(write_game(match).encode())))
    assert len(histories) == match.state.hand > 1
    for history in histories:
        *_, state = history
        assert state.stacks == history.finishing_stacks
