"""Delivery, in the kernel. `browser/outbox.js` repeats a message until it is answered, and this handles it once."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

Order = dict[str, Any]
"""Something that only the browser can do, such as offering a download."""
Answer = dict[str, Any]


class Inbox:
    """Each view of a panel numbers its messages and sends one at a time, so only its last answer need be kept."""

    def __init__(self, send_now: Callable[[Order], None]) -> None:
        self._send_now = send_now
        self._answers: dict[str, Answer] = {}
        self._orders: list[Order] | None = None
        self._copies = count(1)

    def order(self, order: Order) -> None:
        """Send an order with the answer that is being made, so that it is repeated with it. With none, send it now."""
        if self._orders is None:
            self._send_now(order)
        else:
            self._orders.append(order)

    def answer(self, message: Mapping[str, Any], handle: Callable[[], bool]) -> Answer:
        """The latest answer for a message's view. `handle` is called if the message is new, and says if it counted."""
        view, number = message["view"], message["id"]
        if view not in self._answers or number > self._answers[view]["id"]:
            self._orders = []
            try:
                self._answers[view] = {"view": view, "id": number, "counted": handle(), "orders": self._orders}
            finally:
                self._orders = None
        # A trait is sent only when it changes, so no two copies are alike.
        return {**self._answers[view], "copy": next(self._copies)}
