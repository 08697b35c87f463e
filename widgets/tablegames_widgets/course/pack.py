"""The three printable files of a unit or of a game."""

from collections.abc import Collection

from tablegames.classroom.entries import MAX_PUPILS
from tablegames.core.errors import BadInput, quoted
from tablegames.core.games import GAMES
from tablegames.core.match import MAX_SEED
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.course.units import ALL_UNITS, unit_called
from tablegames_widgets.course.plans import plan_page
from tablegames_widgets.course.worksheets import key_page, sheets_of, worksheet_page
from tablegames_widgets.teaching.pack import game_page

_ = Catalog("tablegames_widgets.course")
PAGES = {"plan": _("Lesson plan"), "worksheet": _("Worksheets"), "key": _("Answer key")}
SUBJECTS = (*GAMES, *(unit.id for unit in ALL_UNITS))


def printable(
    subject: str, page: str, language: str, seed: int, copies: int = 1, without: Collection[str] = ()
) -> tuple[str, str]:
    """A file's name and its HTML. A unit's worksheet has `copies` different versions, numbered from `seed`."""
    name, seed = subject.strip().lower(), read_whole("seed", seed, 0, MAX_SEED)
    copies = read_whole("copies", copies, 1, MAX_PUPILS)
    if not (name in SUBJECTS or name.isdecimal()):
        problem = _("There is no game or unit {name}. Choose {known:or}.")
        raise BadInput(problem(name=quoted(subject), known=SUBJECTS))
    if name in GAMES and copies > 1:
        raise BadInput(_("Only a unit's worksheet comes in several versions at once. For a game, change the seed."))
    if name in GAMES:
        return game_page(name, page, language, seed)
    unit = unit_called(name)
    if page == "plan":
        html = plan_page(unit, seed, without, language)
    else:
        html = (key_page if page == "key" else worksheet_page)(unit, sheets_of(unit, seed, copies, without), language)
    return f"{unit.id}-{language}-{seed}-{page}.html", html
