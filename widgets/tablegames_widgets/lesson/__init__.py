"""The pages: what a notebook calls, and the parts that span a whole lesson or all of them."""

from tablegames_widgets.lesson.home_page import home
from tablegames_widgets.lesson.lesson import Lesson

__all__ = ["Lesson", "home"]
