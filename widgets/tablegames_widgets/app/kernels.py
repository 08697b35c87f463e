"""How kernels are started: always with this Python, and forked where that is safe."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, ClassVar

import zmq
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

KERNEL, PAGE_KERNEL = "python3", "tablegames-page"
MODULES = {KERNEL: "ipykernel_launcher", PAGE_KERNEL: "tablegames_widgets.app.page_kernel"}
# IPython's history is a shared SQLite file, which kernels that start together would fight over.
ARGUMENTS = ["-f", "{connection_file}", "--HistoryManager.enabled=False"]
# Nothing in a lesson writes past Python, and watching for it takes two threads.
ARGUMENTS += ["--IPKernelApp.capture_fd_output=False"]
NO_FORK_VARIABLE = "TABLEGAMES_NO_FORK"
STARTED_KERNEL: ContextVar[str] = ContextVar("started kernel")
"""The one that was started for the request in hand. Voilà does not say."""


def launcher(module: str) -> list[str]:
    return [sys.executable, "-m", module]


def can_fork() -> bool:
    """On macOS a fork after imports can crash in system libraries, and Windows has none."""
    return sys.platform == "linux" and not os.environ.get(NO_FORK_VARIABLE)


class OwnKernelOnly(KernelSpecManager):
    """Offers one kernel: the Python that runs the server, where the lessons are known to be installed.

    `PAGE_KERNEL` can be started, but is not listed.
    """

    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNEL: ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        module = MODULES.get(kernel_name, MODULES[KERNEL])
        return KernelSpec(argv=[*launcher(module), *ARGUMENTS], display_name="Python 3", language="python")


class LessonKernels(AsyncMappingKernelManager):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        # A page takes up to ten, and ZeroMQ allows 1,023 unless it is told otherwise.
        self.context.set(zmq.MAX_SOCKETS, min(10_000, int(self.context.get(zmq.SOCKET_LIMIT))))

    async def start_kernel(self, **settings: Any) -> str:  # type: ignore[override]
        kernel_id: str = await super().start_kernel(**settings)
        STARTED_KERNEL.set(kernel_id)
        return kernel_id

    async def release(self, kernel_id: str) -> None:
        """Stop a kernel at once, unless its page has just done so."""
        with suppress(KeyError, HTTPError):
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        """A closing tab drops its socket while its kernel shuts down. Jupyter would buffer for it, and never let go."""
        if kernel_id in self:
            self.stop_buffering(kernel_id)  # type: ignore[no-untyped-call]
        return super().remove_kernel(kernel_id)


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once. TCP would hold a kernel's answer until its "busy" was acknowledged, 40 ms later."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class Nursery:
    """The server's end of `nursery.py`."""

    def __init__(self) -> None:
        # NumPy would otherwise start threads, and our arrays are too small to gain from them.
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        command = [sys.executable, "-m", "tablegames_widgets.app.nursery"]
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **pipes)
        self._turn = asyncio.Lock()

    async def fork(self, request: dict[str, Any]) -> int:
        """A new kernel's process id. Raises `OSError` or `ValueError` if the nursery has died."""
        assert self.process.stdin and self.process.stdout
        async with self._turn:
            print(json.dumps(request), file=self.process.stdin, flush=True)
            return int(await asyncio.to_thread(self.process.stdout.readline))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


class ForkedProcess:
    """As much of `subprocess.Popen` as Jupyter uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._ended = False

    def poll(self) -> int | None:
        # Once it has ended its id may be given to a stranger, so that is remembered.
        self.send_signal(0)
        return 0 if self._ended else None

    def wait(self) -> int:
        return 0

    def send_signal(self, number: int) -> None:
        try:
            if not self._ended:
                os.kill(self.pid, number)
        except (ProcessLookupError, PermissionError):
            self._ended = True

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)


class ForkingProvisioner(LocalProvisioner):
    """Registered as the kernel provisioner "tablegames-fork". If a fork fails, the kernel starts in the usual way."""

    nursery: ClassVar[Nursery | None] = None

    @classmethod
    def open_nursery(cls) -> Nursery:
        if cls.nursery is None or cls.nursery.process.poll() is not None:
            cls.nursery = Nursery()
        return cls.nursery

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        if can_fork() and cmd[:3] in map(launcher, MODULES.values()):
            _python, _flag, module, *arguments = cmd
            request = {
                "module": module,
                "arguments": arguments,
                "env": kwargs["env"],
                "cwd": str(kwargs.get("cwd", "")),
            }
            with suppress(OSError, ValueError):
                self.pid = await self.open_nursery().fork(request)
                self.process = ForkedProcess(self.pid)  # type: ignore[assignment]
                return self.connection_info
        return await super().launch_kernel(cmd, **kwargs)
