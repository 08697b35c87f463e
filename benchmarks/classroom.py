"""A class at work: how soon an answer is marked and a change arrives, and how soon a full markbook opens.

python -m benchmarks.classroom [lesson|markbook] [MINUTES]

Thirty browsers would use up the machine, so each pupil speaks the browser's protocol and polls as often as it does.
"""

import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from threading import Barrier
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tablegames.assignments.assignment import Assignment, ExerciseItem
from tablegames.assignments.posing import PosedExercise
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.markbook import paper_of
from tablegames.course.units import KINDS
from tests.browser.driving import Tab, launch_chromium
from tests.browser.test_class import class_server, cookie_from, fetch
from tests.browser.wire import WirePage

PUPILS, THINKING = 30, (3, 12)
PING, TICK, TEACHERS_TICK, PAUSE_EVERY = 0.7, 1.5, 1.0, 30
"""All in seconds."""
RIGHT_AT_ONCE = 0.6
Times = dict[str, list[float]]


def set_work(room: ClassFile, title: str, kinds: list[str]) -> Assignment:
    added = room.work.add(Assignment(title=title, items=tuple(map(ExerciseItem, kinds))))
    room.work.move_to(added.id, "open")
    return room.work.given()[-1]


def answers_of(room: ClassFile, pupil: int, work: Assignment, index: int) -> tuple[str, str, bool]:
    """A right answer, a wrong one, and whether they are choices."""
    posed = paper_of(room, pupil, work).posed(index)
    assert isinstance(posed, PosedExercise)
    exercise = posed.exercise
    return str(exercise.answer), str(exercise.slips[0].value), bool(exercise.choices)


def work_as_pupil(server: Any, path: Path, pupil: int, start: Barrier, seconds: float, times: Times) -> None:
    rng, taps = random.Random(pupil), []
    with closing(ClassFile(path)) as room:
        work, code = room.work.given()[0], room.places.person(pupil).code
        for index in range(len(work.items)):
            right, wrong, is_choice = answers_of(room, pupil, work, index)
            for text in [wrong] * (rng.random() > RIGHT_AT_ONCE) + [right]:
                answer = [f"choose:{text}"] if is_choice else [f"typed:{work.id}-{index}={text}", "hand-in"]
                taps.append((answer, "solved" if text == right else "missed", index + 1 if text == right else None))
        cookie = fetch(server, f"{urlsplit(server.join).path}?code={code}").getheader("Set-Cookie").partition(";")[0]
        page = WirePage(server.address, "class.ipynb", cookie)
        page.press(f"work:open:{work.id}")
        start.wait()
        now, paused = time.time(), False
        end, due = (
            now + seconds,
            {"ping": now + rng.random(), "tick": now + rng.random(), "answer": now + rng.uniform(*THINKING)},
        )
        while (now := time.time()) < end:
            kind = min(due, key=due.__getitem__)
            time.sleep(max(0, due[kind] - now))
            due[kind] = time.time() + {"ping": PING, "tick": TICK, "answer": rng.uniform(*THINKING)}[kind]
            page.heard.clear()
            if kind != "answer":
                told = [order["paused"] for order in page.tell(type=kind) if "paused" in order]
                if told and told[0] and not paused:
                    times["a pause arrives"].append(time.time() - times["paused at"][-1])
                paused = bool(told[0]) if told else paused
            elif taps and not paused:
                began = time.perf_counter()
                page.press(*taps[0][0])
                if f'data-verdict="{taps[0][1]}"' in page.html and "paused the screens" not in page.html:
                    times["an answer is marked"].append(time.perf_counter() - began)
                    if (onward := taps.pop(0)[2]) and taps:
                        page.press(f"question:{onward}")
        page.close()


def watch_as_teacher(server: Any, start: Barrier, seconds: float, times: Times) -> None:
    page = WirePage(server.address, "teacher.ipynb", cookie_from(server, server.private))
    page.press("tab:room")
    start.wait()
    end, ticks = time.time() + seconds, 0
    while time.time() < end:
        time.sleep(TEACHERS_TICK)
        ticks, began = ticks + 1, time.perf_counter()
        page.heard.clear()
        page.tell(type="tick")
        times["the grid is redrawn"].append(time.perf_counter() - began)
        if ticks % PAUSE_EVERY == 0:
            times["paused at"].append(time.time())
            page.press("pause:on")
            time.sleep(2 * PING + 1)
            page.press("pause:off")
    page.close()


def lesson(folder: Path, minutes: float) -> None:
    with closing(ClassFile(path := folder / "lesson.sqlite")) as room:
        set_work(room, "Fifty exercises", list(KINDS)[:50])
        pupils = [room.places.add(f"Pupil {number}", listed=True) for number in range(PUPILS)]
    times: Times = defaultdict(list)
    start = Barrier(PUPILS + 1, timeout=60)
    with class_server(path) as server, ThreadPoolExecutor(PUPILS + 1) as threads:
        everyone = [threads.submit(work_as_pupil, server, path, each, start, 60 * minutes, times) for each in pupils]
        for each in as_completed([*everyone, threads.submit(watch_as_teacher, server, start, 60 * minutes, times)]):
            each.result()
    del times["paused at"]
    for name, taken in times.items():
        spread = f"median {median(taken):.3f} s, 95th percentile {quantiles(taken, n=20)[-1]:.3f} s"
        print(f"{name}: {len(taken)} times, {spread}, longest {max(taken):.3f} s")


def markbook(folder: Path, _minutes: float) -> None:
    rng, kinds, attempts = random.Random(1), list(KINDS), 0
    with closing(ClassFile(path := folder / "markbook.sqlite")) as room, room.writing():
        given = [set_work(room, f"Week {week}", rng.sample(kinds, 8)) for week in range(10)]
        pupils = [room.places.add(f"Pupil {number}", listed=True) for number in range(200)]
        for work, index, pupil in product(given, range(8), pupils):
            right, wrong, _is_choice = answers_of(room, pupil, work, index)
            paper = paper_of(room, pupil, work)
            for text in [wrong] * (index < 2) + [right]:
                paper.answer(index, (text,))
            attempts += len(paper.standings[index].log)
    with class_server(path) as server, sync_playwright() as playwright:
        tab = Tab(launch_chromium(playwright).new_context())
        taken: Times = defaultdict(list)
        for _run in range(5):
            tab.page.goto(server.private)
            desk = tab.ready().panel("teacher")
            for name, tap in (("opens", "tab:markbook"), ("by idea", "book:by:idea")):
                began = time.perf_counter()
                desk.press(tap)
                tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
                taken[name].append(time.perf_counter() - began)
                assert desk.find(".tg-marks tbody tr").count() >= 200
            desk.press("tab:lesson")
    for name, runs in taken.items():
        print(f"200 pupils, {attempts} attempts, {name}: median {median(runs):.2f} s, longest {max(runs):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["JUPYTER_DATA_DIR"] = data
        for part in sys.argv[1:2] or ["lesson", "markbook"]:
            {"lesson": lesson, "markbook": markbook}[part](Path(data), float(sys.argv[2]) if sys.argv[2:] else 10)
