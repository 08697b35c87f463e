"""The kernel of a page that holds only our panels. It starts no IPython shell, which saves time and memory.

`python -m tablegames_widgets.app.page_kernel` starts it, with ipykernel's arguments.
"""

import gc
from typing import Any, ClassVar

import comm
from ipykernel.kernelapp import IPKernelApp
from ipykernel.kernelbase import Kernel
from ipywidgets import register_comm_target


class PageKernel(Kernel):
    """Runs plain Python, and passes widgets' messages on."""

    implementation, implementation_version, banner = "tablegames", "1", ""
    language_info: ClassVar[dict[str, Any]] = {"name": "python"}  # type: ignore[misc]

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self.comm_manager = comm.get_comm_manager()
        for kind in ("comm_open", "comm_msg", "comm_close"):
            self.shell_handlers[kind] = getattr(self.comm_manager, kind)
        register_comm_target()
        gc.set_threshold(20_000)  # drawing makes many small objects and few cycles

    async def do_execute(self, code: str, *_details: Any, **_more: Any) -> dict[str, Any]:
        exec(code, {})
        return {"status": "ok", "execution_count": self.execution_count, "payload": [], "user_expressions": {}}


if __name__ == "__main__":
    IPKernelApp.launch_instance(kernel_class=PageKernel)
