"""The kernel handles a numbered message once, however often it arrives, and answers it every time."""

import pytest

from tablegames_widgets.runtime.panel import Panel
from tests.panels import Device


class Counter(Panel):
    def __init__(self):
        self.count, self.sent = 0, []
        super().__init__(Device().host(), "counter", "en", "counter")

    def body(self):
        return self.count

    def press(self, target):
        self.count += 1
        self.download("count.txt", str(self.count))

    def next_tick(self):
        return 0

    def tick(self):
        self.count += 10

    def _send(self, message, buffers=None):
        self.sent.append(message)

    def message(self, kind, number, view="a"):
        return {"type": kind, "view": view, "id": number, **{key: self.frame[key] for key in ("revision", "serial")}}

    def replies_to(self, message):
        self.sent.clear()
        self.receive(message)
        return [each["state"] for each in self.sent]


@pytest.fixture
def panel():
    return Counter()


def test_a_tap_gets_one_reply_and_a_ping_no_frame(panel):
    (reply,) = panel.replies_to(panel.message("press", 1))
    assert ">1<" in reply["frame"]["html"]
    assert reply["answer"]["orders"] == [{"download": "count.txt", "text": "1"}]
    (reply,) = panel.replies_to(panel.message("ping", 2))
    assert list(reply) == ["answer"]


def test_a_repeated_message_is_handled_once_and_gets_the_frame_and_its_orders_again(panel):
    tap = panel.message("press", 1)
    (first,) = panel.replies_to(tap)
    for others in range(3):
        frame, answer = panel.replies_to(tap)
        assert frame == {"frame": panel.frame}
        assert answer["answer"] | {"copy": 0} == first["answer"] | {"copy": 0}
        assert panel.count == 1 + others // 2
        if others == 1:
            panel.receive(panel.message("press", 1, view="b"))


def test_a_copy_that_arrives_after_a_later_message_does_nothing(panel):
    tap = panel.message("press", 1)
    panel.receive(tap)
    panel.receive(panel.message("press", 2))
    panel.receive(tap | {"revision": panel.revision})
    assert (panel.count, panel.answer["id"]) == (2, 2)


@pytest.mark.parametrize(("kind", "count"), [("press", 1), ("tick", 10)])
def test_a_message_that_another_view_has_overtaken_does_not_count(panel, kind, count):
    for message in [panel.message(kind, 1, view) for view in "ab"]:
        panel.receive(message)
    assert (panel.count, panel.answer["view"], panel.answer["counted"]) == (count, "b", False)
