"""Slows the guessing of personal codes."""

from collections import deque
from time import monotonic

from tablegames.assignments.personal_code import read_code
from tablegames.classroom.places import Places
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
WINDOW = 60
FROM_ONE_DEVICE, FROM_ALL = 5, 100
"""The wrong codes that are heard within a window of so many seconds."""


class TooManyTries(BadInput):
    pass


class CodeGuard:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._misses: deque[tuple[float, str]] = deque()

    def key_for(self, typed: str, device: str) -> str:
        """The key of the pupil who has a code. While a device must wait, it is not told whether a code is right."""
        now = monotonic()
        while self._misses and self._misses[0][0] < now - WINDOW:
            self._misses.popleft()
        if len(self._misses) >= FROM_ALL or sum(each == device for _at, each in self._misses) >= FROM_ONE_DEVICE:
            raise TooManyTries(_("Too many wrong codes have been tried. Wait a minute, and try again."))
        if (key := self._places.key_for(read_code(typed))) is None:
            self._misses.append((now, device))
            raise BadInput(_("Nobody in this class has that code. Check it, or ask your teacher."))
        return key
