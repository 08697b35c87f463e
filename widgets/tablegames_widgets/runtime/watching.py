"""Lets a panel hear at once of another kernel's move, with no thread and no message until there is one."""

import asyncio
from collections.abc import Callable

from tablegames_widgets.runtime.panel import Panel, log

LOOK_EVERY = 0.04
"""In seconds."""


def watch(panel: Panel, changes: Callable[[], object]) -> None:
    """Call it from a message's handler. `changes` differs whenever anything has been written.

    The kernel's own event loop looks between messages, and sends the new frame. One that is lost is sent again with the
    answer to the page's next message.
    """
    if not panel.host.dashboard:
        return
    loop, seen = asyncio.get_running_loop(), changes()

    def look() -> None:
        nonlocal seen
        try:
            before, seen = seen, changes()
            if seen != before:
                panel.take_news()
        except Exception:
            log.exception("%r failed to take in news", panel)
        loop.call_later(LOOK_EVERY, look)

    look()
