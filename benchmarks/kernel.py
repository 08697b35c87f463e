"""Inside one kernel: how long 10,000 trials take, and whether a long sitting makes it grow or a long game slow.

python -m benchmarks.kernel
"""

import gc
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import psutil
from ipywidgets.widgets.widget import _instances as widgets

from tablegames import GAMES, new_match
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration
from tablegames.core.sqlite_store import SqliteStore
from tablegames.learn.trials import Trials
from tablegames_widgets import explorations
from tests.panels import Device

BATCH, SHORT_RUN, SHOWN = 10_000, 200, 8


def trial_seconds(exploration: AnyExploration, count: int = BATCH) -> float:
    """The processor time of `BATCH` trials, judged from `count` of them."""
    trials, started = Trials(exploration, 0), process_time()
    trials.ask(count)
    while trials.running:
        trials.run(60)
    return (process_time() - started) * BATCH / count


def extremes(exploration: AnyExploration) -> Iterator[AnyExploration]:
    """Every combination of the controls' extremes: both ends of a range of numbers, and every other choice."""
    offers = {name: list(option.offers) for name, option in exploration.options().items() if option.offers}
    ends = [[min(each), max(each)] if {*map(type, each)} == {int} else each for each in offers.values()]
    for values in product(*ends):
        with suppress(BadInput):
            yield replace(exploration, **dict(zip(offers, values, strict=True)))


def trial_times() -> None:
    """A short run of each extreme finds an exploration's slowest, which is then timed in full."""
    usual, extreme = [], []
    for game in GAMES:
        for exploration in (each for each in explorations(game) if each.has_trials):
            usual.append((trial_seconds(exploration), f"{game} {exploration.id}"))
            slowest = max(extremes(exploration), key=lambda each: trial_seconds(each, SHORT_RUN))
            extreme.append((trial_seconds(slowest), f"{game} {exploration.id} {slowest.settings()}"))
    for settings, times in (("default", usual), ("extreme", extreme)):
        print(f"{BATCH} trials at {settings} settings, the slowest of {len(times)} explorations:")
        for seconds, name in sorted(times, reverse=True)[:SHOWN]:
            print(f"  {seconds:.2f} s  {name}", flush=True)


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
