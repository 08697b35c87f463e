"""A class's kernels: whose each one is, and how many one visitor may hold."""

import asyncio
from collections import defaultdict
from typing import Any

from tablegames_widgets.app.kernels import LessonKernels
from tablegames_widgets.runtime.environment import TEACHER, VISITOR_VARIABLE

PAGES_FOR_A_PUPIL = 3
PAGES_FOR_THE_TEACHER = 10


class OwnedKernels(LessonKernels):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.owners: dict[str, str] = {}
        """By kernel, oldest first."""
        self.turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        """By visitor, who is served one page at a time."""

    async def start_kernel(self, **settings: Any) -> str:  # type: ignore[override]
        kernel_id = await super().start_kernel(**settings)
        self.owners = {kernel: owner for kernel, owner in self.owners.items() if kernel in self}
        self.owners[kernel_id] = settings["env"][VISITOR_VARIABLE]
        return kernel_id

    async def make_room(self, visitor: str, *, full: bool) -> None:
        """Release what a visitor must give up for one more page: the oldest kernel, but an abandoned one first."""
        own = [kernel for kernel, owner in self.owners.items() if owner == visitor and kernel in self]
        # Not `list_kernels`, which fails while anyone else's kernel is starting.
        abandoned = [kernel for kernel in own if not self.kernel_model(kernel)["connections"]]  # type: ignore[no-untyped-call]
        most = PAGES_FOR_THE_TEACHER if visitor == TEACHER else PAGES_FOR_A_PUPIL
        if len(own) >= most or (full and abandoned):
            await self.release((abandoned or own)[0])
