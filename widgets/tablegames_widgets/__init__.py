"""The lessons' boards, tables and explorations, as Jupyter widgets."""

from tablegames.registry import explorations
from tablegames_widgets.classroom import pupil_page, teacher_page
from tablegames_widgets.lesson import Lesson, home

__all__ = ["Lesson", "explorations", "home", "pupil_page", "teacher_page"]
