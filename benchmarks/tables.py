"""Fifteen tables of two in one class: how soon a move shows on the other screen.

python -m benchmarks.tables [MINUTES]

The seven games are shared among the tables. Each player speaks the browser's protocol, and polls as often as it does.
"""

import os
import random
import select
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from threading import Barrier
from typing import Any

from benchmarks.classroom import PING, TEACHERS_TICK, TICK
from tablegames import GAMES, new_match
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.tables import Chair
from tablegames.core.advice import Level, strategy_for
from tablegames.core.seats import Seat
from tablegames.play.table import START
from tests.browser.test_class import class_server, cookie_from
from tests.browser.test_tables import signed_in
from tests.browser.wire import WirePage
from tests.classroom.seats import hear, lay_table

TABLES, THINKING, MOVES = 15, (1.5, 4.5), 130
LONG = {"dominoes": {"target": 200}, "poker_dice": {"rounds": 20}, "holdem": {"stacks": 5000}}
"""Options that keep a game going."""
Script = list[tuple[int, list[str]]]


@dataclass
class Game:
    name: str
    table: str
    pupils: list[int]
    script: Script
    """Each move's seat and taps."""
    made: int = 0
    sent: list[tuple[int, float]] = field(default_factory=list)
    """The seat and the time of the last tap of each move that the other screen has yet to show."""


def rehearsed(folder: Path, name: str) -> Script:
    """The taps are worked out beforehand, by pages with no browser."""
    with closing(ClassFile(folder / f"{name}.sqlite")) as room:
        _table, pages = lay_table(room, new_match(name, seed=1, **LONG.get(name, {})))
        rng, script = random.Random(1), Script()
        while len(script) < MOVES and (seat := pages[0].match.seat) is not None:
            page = pages[seat]
            for move in strategy_for(page.match.game).choose(page.screen.view(), Level.GENTLE, rng):
                page.taps.clear()
                page.play(move)
                script.append((seat, page.taps[:]))
            hear(*pages)
    return script


def play(
    server: Any, path: Path, game: Game, seat: int, start: Barrier, seconds: float, times: dict[str, list[float]]
) -> None:
    with closing(ClassFile(path)) as room:
        page, rng = signed_in(server, room, game.pupils[seat]), random.Random(game.pupils[seat])
    page.press(f"games:open:{game.table}")
    start.wait()
    now = time.time()
    end, due = (
        now + seconds,
        {"ping": now + rng.random(), "tick": now + rng.random(), "move": now + rng.uniform(*THINKING)},
    )
    while (now := time.time()) < end:
        kind = min(due, key=due.__getitem__)
        if select.select([page.socket.sock], [], [], max(0, due[kind] - now))[0]:
            page.listen()
        else:
            due[kind] = time.time() + {"ping": PING, "tick": TICK, "move": rng.uniform(*THINKING)}[kind]
            if kind != "move":
                page.tell(type=kind)
            elif 'data-target="continue"' in page.html:
                page.press("continue")
            elif 'data-status="yours"' in page.html and game.made < len(game.script) and not game.sent:
                *first, last = game.script[game.made][1]
                assert game.script[game.made][0] == seat
                page.press(*first)
                game.made, game.sent = game.made + 1, [(seat, time.time())]
                page.press(last)
        page.heard.clear()
        if game.sent and game.sent[0][0] != seat and f'data-changes="{game.made}"' in page.html:
            times[game.name].append(time.time() - game.sent.pop()[1])
    page.close()


def watch(server: Any, start: Barrier, seconds: float) -> None:
    page = WirePage(server.address, "teacher.ipynb", cookie_from(server, server.private))
    page.press("tab:tables")
    start.wait()
    end = time.time() + seconds
    while time.time() < end:
        time.sleep(TEACHERS_TICK)
        page.heard.clear()
        page.tell(type="tick")
    page.close()


def main(folder: Path, minutes: float) -> None:
    scripts, games = {name: rehearsed(folder, name) for name in GAMES}, []
    with closing(ClassFile(path := folder / "class.sqlite")) as room:
        for name in islice(cycle(GAMES), TABLES):
            match = new_match(name, seed=1, **LONG.get(name, {}))
            pupils = [room.places.add(f"Pupil {len(games)}.{seat}", listed=True) for seat in range(2)]
            room.tables.start(table := room.tables.gather(match.game, list(map(Chair, pupils))).id)
            room.tables.open(table).log.put(START, match.saved([Seat(), Seat()]))
            games.append(Game(name, table, pupils, scripts[name]))
    times: dict[str, list[float]] = defaultdict(list)
    start, seconds = Barrier(2 * TABLES + 1, timeout=180), 60 * minutes
    with class_server(path) as server, ThreadPoolExecutor(2 * TABLES + 1) as threads:
        players = [
            threads.submit(play, server, path, game, seat, start, seconds, times) for game in games for seat in range(2)
        ]
        for each in as_completed([*players, threads.submit(watch, server, start, seconds)]):
            each.result()
    for name, taken in {**times, "all": [each for some in times.values() for each in some]}.items():
        spread = f"median {median(taken):.3f} s, 95th percentile {quantiles(taken, n=20)[-1]:.3f} s"
        print(f"{name}: {len(taken)} moves, {spread}, longest {max(taken):.3f} s")
    print("Moves that were never shown:", sum(time.time() - at > 10 for game in games for _seat, at in game.sent))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["JUPYTER_DATA_DIR"] = data
        main(Path(data), float(sys.argv[1]) if sys.argv[1:] else 3)
