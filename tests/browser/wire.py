"""A page without a browser: it fetches the page, opens its kernel's socket, and sends what a browser would."""

import json
import re
import time
import uuid
from itertools import count
from urllib.request import Request, urlopen

from websocket import ABNF, create_connection

PATIENCE = 180


class WirePage:
    def __init__(self, address, page, cookie):
        self.address, self.cookie, self.session, self._ids = address, cookie, uuid.uuid4().hex, count(1)
        with urlopen(Request(f"{address}/voila/render/{page}", headers={"Cookie": cookie}), timeout=PATIENCE) as reply:
            html = reply.read().decode()
        self.fetched_at = time.perf_counter()
        self.heard = [html]
        """All that the server has sent."""
        self.kernel, self.panels = (
            re.findall(r'"kernelId": "([\w-]+)"', html)[0],
            re.findall(r'"model_id": "(\w+)"', html),
        )
        channels = f"ws{address[4:]}/api/kernels/{self.kernel}/channels?session_id={self.session}"
        self.socket = create_connection(channels, cookie=cookie, timeout=PATIENCE, skip_utf8_validation=True)
        control = uuid.uuid4().hex
        self.send("comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        states = self._reply(control)["states"]
        self.frames = {panel: states[panel]["state"]["frame"] for panel in self.panels}
        self.tell(type="open", browser={}, tab={})

    @property
    def html(self):
        return self.frames[self.panels[0]]["html"]

    def tell(self, panel=None, **message):
        """Gives the orders that come with the answer."""
        panel = panel or self.panels[0]
        seen = {name: self.frames[panel][name] for name in ("revision", "serial")}
        content = {**message, **seen, "view": self.session, "id": next(self._ids), "narrow": False}
        self.send("comm_msg", {"comm_id": panel, "data": {"method": "custom", "content": content}})
        while "answer" not in self._reply(panel).get("state", {}):
            pass
        return self._answer["orders"]

    def press(self, *targets):
        for target in targets:
            name, is_field, value = target.partition("=")
            self.tell(type="enter", target=name, value=value) if is_field else self.tell(type="press", target=target)

    def send(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}, "content": content}
        self.socket.send(json.dumps({**message, "channel": "shell"}))

    def close(self):
        self.socket.close()

    def leave(self):
        """Close it, and release its kernel."""
        self.close()
        headers = {"Cookie": f"{self.cookie}; _xsrf={self.session}", "X-XSRFToken": self.session}
        urlopen(Request(f"{self.address}/voila/api/shutdown/{self.kernel}", b"", headers), timeout=PATIENCE).close()

    def listen(self):
        """Take in one message. Gives its sender and its data, if it is a widget's."""
        kind, data = self.socket.recv_data(control_frame=True)
        if kind == ABNF.OPCODE_PING:
            return None, None
        self.heard.append(text := data.decode())
        message = json.loads(text)
        if message["msg_type"] != "comm_msg":
            return None, None
        sender, data = message["content"]["comm_id"], message["content"]["data"]
        if "frame" in data.get("state", {}):
            self.frames[sender] = data["state"]["frame"]
        return sender, data

    def _reply(self, comm):
        while True:
            sender, data = self.listen()
            if sender == comm:
                self._answer = data.get("state", {}).get("answer")
                return data
