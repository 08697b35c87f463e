"""A class arrives at once: how long until the last pupil has a click answered, and what memory each one takes.

python -m benchmarks.crowd [crowd|churn]

Thirty browsers would use up the machine, so each visitor speaks the browser's protocol: it fetches the page, opens the
kernel's socket, asks for every widget's state, and clicks.
"""

import asyncio
import json
import re
import sys
import time
import uuid
from itertools import count
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.serving import megabytes, ours, stock, warm
from tests.browser.driving import TOKEN

LESSON = "en/backgammon"  # the most panels and the largest boards
VISITORS = 30
RUNS = 5
PATIENCE = 180
JUPYTERS_TIMERS = 62  # seconds for which Jupyter still holds a closed connection


class Visitor:
    def __init__(self, address: str) -> None:
        self.address, self.session = address, uuid.uuid4().hex
        self.ids = count(1)

    async def arrive(self) -> "Visitor":
        url = f"{self.address}/voila/render/{LESSON}.ipynb?token={TOKEN}"
        page = await AsyncHTTPClient().fetch(url, request_timeout=PATIENCE)
        html = page.body.decode()
        self.kernel = re.findall(r'"kernelId": "([\w-]+)"', html)[0]
        self.panels = re.findall(r'"model_id": "(\w+)"', html)
        url = f"ws{self.address[4:]}/api/kernels/{self.kernel}/channels?session_id={self.session}&token={TOKEN}"
        self.socket = await websocket_connect(HTTPRequest(url, request_timeout=PATIENCE, connect_timeout=PATIENCE))
        control = uuid.uuid4().hex
        self._send("comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}})
        self._send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        states = (await self._reply(control))["states"]
        self.frames = {panel: states[panel]["state"]["frame"] for panel in self.panels}
        await self.tell(self.panels[0], type="open", browser={}, tab={})
        await self.tell(self.panels[2], type="press", target="hint")
        return self

    async def draw_a_chart(self) -> None:
        panel = next(panel for panel, frame in self.frames.items() if frame["anchor"].startswith("odds-"))
        for target in ("skip", "try:10"):
            await self.tell(panel, type="press", target=target)
        assert "<figure" in self.frames[panel]["html"]

    async def tell(self, panel: str, **message: Any) -> None:
        seen = {name: self.frames[panel][name] for name in ("revision", "serial")}
        content = {**message, **seen, "view": self.session, "id": next(self.ids), "narrow": False}
        self._send("comm_msg", {"comm_id": panel, "data": {"method": "custom", "content": content}})
        while "answer" not in (state := (await self._reply(panel)).get("state", {})):
            pass
        self.frames[panel] = state.get("frame", self.frames[panel])

    async def leave(self) -> None:
        headers = {"Cookie": f"_xsrf={self.session}", "X-XSRFToken": self.session}
        self.socket.close()
        url = f"{self.address}/voila/api/shutdown/{self.kernel}?token={TOKEN}"
        await AsyncHTTPClient().fetch(url, method="POST", body="", headers=headers, request_timeout=PATIENCE)

    def _send(self, kind: str, content: dict[str, Any]) -> None:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}, "content": content}
        self.socket.write_message(json.dumps({**message, "channel": "shell"}))

    async def _reply(self, comm: str) -> Any:
        while True:
            message = json.loads(await self.socket.read_message() or "")
            if message["msg_type"] == "comm_msg" and message["content"]["comm_id"] == comm:
                return message["content"]["data"]


async def rush(server: Any) -> tuple[float, list[Visitor]]:
    """Seconds until the last visitor who gets in has a click answered."""
    started, last = time.perf_counter(), 0.0

    async def visit() -> Visitor:
        nonlocal last
        visitor = await asyncio.wait_for(Visitor(server.address).arrive(), PATIENCE)
        last = time.perf_counter() - started
        return visitor

    results = await asyncio.gather(*(visit() for _ in range(VISITORS)), return_exceptions=True)
    return last, [each for each in results if isinstance(each, Visitor)]


async def crowd() -> None:
    for name, start, runs in (("ours", ours, RUNS), ("stock", stock, 1)):
        with start() as server:
            warm(server, LESSON)
            for run in range(runs):
                idle = megabytes(server)
                seconds, visitors = await rush(server)
                print(f"{name}: {len(visitors)} of {VISITORS} in {seconds:.1f} s", flush=True)
                if run == 0:
                    await asyncio.gather(*(visitor.draw_a_chart() for visitor in visitors))
                    each = (megabytes(server) - idle) / len(visitors)
                    print(f"{name}: {each:.0f} MB for each visitor after a chart, on top of {idle:.0f} MB", flush=True)
                if runs > 1:
                    await asyncio.gather(*(visitor.leave() for visitor in visitors))


async def churn() -> None:
    async def come_and_go() -> None:
        await (await Visitor(server.address).arrive()).leave()

    with ours() as server:
        for done in range(10, 201, 10):
            await asyncio.gather(*(come_and_go() for _ in range(10)))
            if done % 50 == 0:
                await asyncio.sleep(JUPYTERS_TIMERS)
                process = psutil.Process(server.process.pid)
                memory = f"{process.memory_info().rss / 1e6:.0f} MB, {process.num_fds()} open files"
                print(f"after {done} visits: server {memory}, {len(server.kernels())} kernels", flush=True)


if __name__ == "__main__":
    AsyncHTTPClient.configure(None, max_clients=VISITORS)
    for part in sys.argv[1:] or ["crowd", "churn"]:
        asyncio.run({"crowd": crowd, "churn": churn}[part]())
