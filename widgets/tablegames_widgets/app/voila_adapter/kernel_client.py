"""The client through which Voilà runs a page's cells."""

import asyncio
from contextlib import suppress
from queue import Empty
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class WakefulChannel(AsyncZMQSocketChannel):
    """Looks for replies after each send, which can use up ZeroMQ's only signal that one has come.

    An `Output` widget makes Voilà send while it waits for a cell, and the page would then now and again never load.
    """

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        self.socket.get(zmq.EVENTS)


class PageClient(AsyncKernelClient):
    shell_channel_class = Type(WakefulChannel)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Return once the kernel answers on both channels. The usual client then waits for 0.2 s of silence too."""
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.shell_channel.get_msg(timeout=1)
                    await self.iopub_channel.get_msg(timeout=0.2)
                    return
        raise RuntimeError("The kernel died as it started.")
