"""Which class a kernel belongs to, and as whom. The class's server says so in the kernel's environment."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from tablegames.classroom.class_file import ClassFile
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog
from tablegames.registry import tasks
from tablegames_widgets.runtime.witness import Witness

_ = Catalog("tablegames_widgets.classroom")
FILE_VARIABLE = "TABLEGAMES_CLASS"
ADDRESS_VARIABLE = "TABLEGAMES_JOIN_ADDRESS"
VISITOR_HEADER = "X-Tablegames-Visitor"
VISITOR_VARIABLE = "HTTP_X_TABLEGAMES_VISITOR"
TEACHER = "teacher"
SUFFIX = ".sqlite"


def classes_folder() -> Path:
    return Path(jupyter_data_dir(), "tablegames", "classes")


def class_path(name: str) -> Path:
    """A name that ends in .sqlite is a path. Any other is a class in Jupyter's data folder."""
    if name.lower().endswith(SUFFIX):
        return Path(name).expanduser().resolve()
    if not re.fullmatch(r"\w[\w .-]{0,59}", name):
        raise BadInput(
            _("{name} cannot name a class. Use up to 60 letters, digits, spaces and hyphens.", name=quoted(name))
        )
    classes_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    return classes_folder() / (name + SUFFIX)


@cache
def _opened(path: str) -> ClassFile:
    return ClassFile(path)


def served_class() -> ClassFile | None:
    return _opened(os.environ[FILE_VARIABLE]) if FILE_VARIABLE in os.environ else None


def pupil_number() -> int | None:
    visitor = os.environ.get(VISITOR_VARIABLE, "")
    return int(visitor) if visitor.isdecimal() and FILE_VARIABLE in os.environ else None


def is_teacher() -> bool:
    """With no class server, whoever runs the lessons is their own teacher."""
    return FILE_VARIABLE not in os.environ or os.environ.get(VISITOR_VARIABLE) == TEACHER


class PupilWitness(Witness):
    def __init__(self, class_file: ClassFile, pupil: int) -> None:
        self._class, self._pupil = class_file, pupil

    def solved(self, game: str, task_ids: Iterable[str]) -> None:
        if known := set(task_ids) & {task.id for task in tasks(game)}:
            self._class.note_solved(self._pupil, game, known)

    def refused(self, game: str, rule: str) -> None:
        self._class.note_refusal(game, rule)

    def withholds(self, game: str, exploration: str) -> bool:
        asked = self._class.current()
        return asked is not None and not asked.revealed and (asked.game, asked.exploration.id) == (game, exploration)


def witness() -> Witness:
    class_file, pupil = served_class(), pupil_number()
    return Witness() if class_file is None or pupil is None else PupilWitness(class_file, pupil)
