"""The lessons' boards, tables and explorations, as Jupyter widgets; and drawings and charts for one's own notebooks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tablegames.registry import explorations

if TYPE_CHECKING:
    from tablegames_widgets.classroom import pupil_page, teacher_page
    from tablegames_widgets.lesson import Lesson, home
    from tablegames_widgets.lesson.course import Course, Unit
    from tablegames_widgets.notebook.board import Board
    from tablegames_widgets.notebook.drawing import draw
    from tablegames_widgets.notebook.figures import chart

__all__ = ["Board", "Course", "Lesson", "Unit", "chart", "draw", "explorations", "home", "pupil_page", "teacher_page"]
MODULES = {
    "Board": "notebook.board",
    "Course": "lesson.course",
    "Lesson": "lesson",
    "Unit": "lesson.course",
    "chart": "notebook.figures",
    "draw": "notebook.drawing",
    "home": "lesson",
    "pupil_page": "classroom",
    "teacher_page": "classroom",
}


def __getattr__(name: str) -> Any:
    """Import a name when it is first asked for: a server needs no widget, and a game's lesson needs no course."""
    if name in MODULES:
        return getattr(import_module(f"tablegames_widgets.{MODULES[name]}"), name)
    raise AttributeError(f"module 'tablegames_widgets' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
