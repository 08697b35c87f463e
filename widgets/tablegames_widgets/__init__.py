"""The lessons' boards, tables and explorations, as Jupyter widgets; and drawings and charts for one's own notebooks."""

from importlib import import_module
from typing import Any

from tablegames.registry import explorations
from tablegames_widgets.lesson import Lesson, home
from tablegames_widgets.notebook.board import Board
from tablegames_widgets.notebook.drawing import draw
from tablegames_widgets.notebook.figures import chart

__all__ = ["Board", "Course", "Lesson", "Unit", "chart", "draw", "explorations", "home", "pupil_page", "teacher_page"]
LATE = {"Course": "lesson.course", "Unit": "lesson.course", "pupil_page": "classroom", "teacher_page": "classroom"}


def __getattr__(name: str) -> Any:
    """These bring in the course, which a game's lesson should not pay for."""
    if name in LATE:
        return getattr(import_module(f"tablegames_widgets.{LATE[name]}"), name)
    raise AttributeError(f"module 'tablegames_widgets' has no attribute {name!r}")
