"""Inside one kernel: how long 10,000 trials take, and whether a long sitting makes it grow or a long game slow.

python -m benchmarks.kernel
"""

import gc
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from ipywidgets.widgets.widget import _instances as widgets

from tablegames import GAMES, new_match
from tablegames.core.sqlite_store import SqliteStore
from tablegames.learn.trials import Trials
from tablegames_widgets import explorations
from tests.panels import Device

BATCH = 10_000


def trial_times() -> None:
    slow, count = [], 0
    for game in GAMES:
        for exploration in (each for each in explorations(game) if each.has_trials):
            trials, started = Trials(exploration, 0), perf_counter()
            trials.ask(BATCH)
            trials.run(60)
            count += 1
            if (seconds := perf_counter() - started) >= 1:
                slow.append(f"{game} {exploration.id} {seconds:.1f} s")
    print(
        f"{BATCH} trials take under 1 s in {count - len(slow)} of {count} explorations. The others: {', '.join(slow)}"
    )


def long_sitting() -> None:
    rng = Random(0)
    table, odds = Device().table("checkers"), Device().exploration("checkers", "first-move")
    odds.press("skip")
    table.begin(new_match("checkers"), ["person"])
    for moves in range(1, 2001):
        if table.match.winners:
            table.press("again")
        table.play(rng.choice(table.match.legal_moves()))
        if moves % 10 == 0:
            odds.press("try:1")
        for visitor in (table, odds):
            visitor.received.clear()
        if moves % 500 == 0:
            gc.collect()
            memory = psutil.Process().memory_info().rss / 1e6
            print(f"after {moves} moves and {moves // 10} redraws: {memory:.0f} MB, {len(widgets)} widgets", flush=True)


def long_game() -> None:
    for steps in (300, 12_000):
        match, times = new_match("holdem", seed=1, stacks=100_000, hands_per_level=10_000), []
        for _step in range(steps):
            match.play("call" if match.view(None).to_call else "check")
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            table = Device(store=SqliteStore.open(Path(folder, "progress.sqlite"))).table("holdem")
            table.begin(match, ["person"])
            for _move in range(100):
                target = "move:call" if table.carry_on().seen().allows("call") else "move:check"
                started = perf_counter()
                table.press(target)
                times.append(perf_counter() - started)
        print(f"a hold'em move at step {steps}, stored and drawn: {1000 * median(times):.1f} ms", flush=True)


if __name__ == "__main__":
    long_sitting()
    long_game()
    trial_times()
