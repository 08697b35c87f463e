"""The puzzles: whether every one can be solved, how soon the next appears, and what GNU Backgammon makes of them.

python -m benchmarks.puzzles [solving|next|gnubg]
"""

import re
import shutil
import subprocess
import sys
import time
from random import Random
from statistics import median

from tablegames import GAMES, new_match
from tablegames.core.games import game_type
from tablegames.core.puzzles import LEVELS, bank, played
from tablegames.learn.attempt import Attempt
from tablegames.learn.puzzles import as_task, shelf
from tests.panels import Device

JUDGED, TOLERANCE = 200, 0.02
GNUBG = shutil.which("gnubg") or "/usr/games/gnubg"


def solving() -> None:
    for game in GAMES:
        for found in bank(game):
            attempt = Attempt(game_type(game), task := as_task(game, found))
            for move in task.solution:
                attempt.play(move)
            assert attempt.solved and task.praise, found
        print(
            f"{game}: {len(bank(game))} solved; by level, {[len(shelf(game, level)) for level in LEVELS]}", flush=True
        )


def next_puzzle() -> None:
    """From the tap until the kernel has drawn it."""
    for game in GAMES:
        page, taken = Device().open_part(game, "puzzles"), []
        for index in range(150):
            page.enter("level", index // 50)
            began = time.perf_counter()
            page.press("next")
            taken.append(time.perf_counter() - began)
        print(f"{game}: the next puzzle takes {median(taken):.3f} s, and {max(taken):.3f} s at the longest of 150")


def losses(positions: list[tuple[str, str]]) -> list[float]:
    """For each position and the one that our answer leaves, what the answer loses at 2 plies, without the cube."""
    settings = [
        "set evaluation chequerplay evaluation plies 2",
        "set evaluation chequerplay evaluation cubeful off",
        "set evaluation movefilter 2 0 0 12 0.4",
        "set output mwc off",
    ]
    script = "\n".join([*settings, *(f"set xgid {start}\nhint 200" for start, _end in positions), "quit", "y"])
    told = subprocess.run([GNUBG, "-t", "-q", "-r"], input=script, capture_output=True, text=True, check=True).stdout
    hints = re.split(r"(?m)^(?= +1\. Cube)", told)[1:]
    assert len(hints) == len(positions), told[-2000:]
    found = []
    for (start, end), hint in zip(positions, hints, strict=True):
        match = new_match("backgammon", position=start, cube=False, seed=0)
        values = re.findall(r"(?m)^ +\d+\. Cube\w+ \d-ply +(.*?) +Eq\.: +([+-]?[\d.]+)", hint)
        ours = next(float(value) for play, value in values if played(match, [_plain(play)]).position == end)
        found.append(float(values[0][1]) - ours)
    return found


def _plain(play: str) -> str:
    """It writes a repeated move as 13/11(2)."""
    return re.sub(r"(\S+)\((\d)\)", lambda each: " ".join([each[1]] * int(each[2])), play)


def gnubg() -> None:
    """Level 1 is left out, since its plays are forced."""
    sample = Random(1).sample([each for each in bank("backgammon") if each.level > 1], JUDGED)
    ends = [
        played(as_task("backgammon", each).set_up(game_type("backgammon")), each.answers[0]).position for each in sample
    ]
    lost = losses([(each.position, end) for each, end in zip(sample, ends, strict=True)])
    print(
        f"backgammon: {sum(each > TOLERANCE for each in lost)} of {JUDGED} answers lose over {TOLERANCE}; the worst "
        f"loses {max(lost):.3f}"
    )


if __name__ == "__main__":
    parts = {"solving": solving, "next": next_puzzle, "gnubg": gnubg}
    for part in sys.argv[1:] or parts:
        parts[part]()
