"""The server's event loop on Windows, where Voilà needs one that is built on `select`.

There `select` raises an error above 512 sockets, which some forty pupils reach, and Ctrl-C does not interrupt it.
"""

import asyncio
import select
import selectors
import sys

NEEDED = sys.platform == "win32"
SOCKETS_AT_ONCE = 500
LONGEST_WAIT = 0.2
"""Seconds. Python acts on Ctrl-C between two waits."""
LONGEST_WAIT_IN_BATCHES = 0.005
"""Only one batch can be waited on, so the others are looked at this often."""


class BatchedSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        batches = [keys[start : start + SOCKETS_AT_ONCE] for start in range(0, len(keys), SOCKETS_AT_ONCE)]
        longest = LONGEST_WAIT if len(batches) == 1 else LONGEST_WAIT_IN_BATCHES
        wait = longest if timeout is None else min(max(timeout, 0), longest)
        ready = [each for batch in batches[1:] for each in _ready(batch, 0)]
        # There is always a first batch: the loop watches a socket of its own.
        return _ready(batches[0], 0 if ready else wait) + ready


def _ready(keys: list[selectors.SelectorKey], wait: float) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a failed connection in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, wait))
    writable |= failed
    events = [
        selectors.EVENT_READ * (key.fd in readable) | selectors.EVENT_WRITE * (key.fd in writable) for key in keys
    ]
    return [each for each in zip(keys, events, strict=True) if each[1]]


def install_if_needed() -> None:
    if NEEDED:
        asyncio.set_event_loop(asyncio.SelectorEventLoop(BatchedSelector()))
