"""The classes in a data folder, by name."""

import re
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.places import WORK
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
SUFFIX = ".sqlite"
OWN_CLASS = "codes"
"""The one that the teacher's page keeps where no class is being served."""


class StoredClasses:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "classes"

    def all(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{SUFFIX}"))

    def path(self, name: str) -> Path:
        """A class's file. A name that ends in .sqlite is a path, and any other is a class in the folder."""
        if name.lower().endswith(SUFFIX):
            return Path(name).expanduser().resolve()
        if not re.fullmatch(r"\w[\w .-]{0,59}", name):
            raise BadInput(
                _("{name} cannot name a class. Use up to 60 letters, digits, spaces and hyphens.", name=quoted(name))
            )
        with suppress(OSError):  # opening the class names the cause
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.folder / (name + SUFFIX)

    def progress_of(self, keys: Collection[str]) -> dict[str, str]:
        """The progress of whoever holds one of these pupils' keys, from the latest class that has any."""
        for path in sorted(self.all() if keys else (), key=lambda path: -path.stat().st_mtime):
            with suppress(BadInput), closing(ClassFile(path)) as earlier:
                for pupil in filter(None, map(earlier.places.pupil_with, keys)):
                    held = earlier.places.progress_of(pupil).texts()
                    if texts := {key: text for key, text in held.items() if not key.startswith(f"{WORK}/")}:
                        return texts
        return {}
