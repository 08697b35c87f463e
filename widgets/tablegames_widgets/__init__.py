"""The lessons' boards, tables and explorations, as Jupyter widgets; and drawings and charts for one's own notebooks."""

from tablegames.registry import explorations
from tablegames_widgets.classroom import pupil_page, teacher_page
from tablegames_widgets.lesson import Lesson, home
from tablegames_widgets.lesson.course import Course, Unit
from tablegames_widgets.notebook.board import Board
from tablegames_widgets.notebook.drawing import draw
from tablegames_widgets.notebook.figures import chart

__all__ = ["Board", "Course", "Lesson", "Unit", "chart", "draw", "explorations", "home", "pupil_page", "teacher_page"]
