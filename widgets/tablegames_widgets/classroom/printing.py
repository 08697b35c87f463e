"""The plans, worksheets and keys, opened from the teacher's page."""

from tablegames.classroom.entries import MAX_PUPILS
from tablegames.core.games import game_type
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.course.units import ALL_UNITS
from tablegames_widgets.classroom.desk import Desk, DeskPart, section
from tablegames_widgets.course.pack import PAGES, printable
from tablegames_widgets.runtime.controls import button, chosen, menu, number_field, row
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.classroom")
USUAL_CLASS, LAST_VERSION = 30, 999_999


class Printing(DeskPart):
    prefix = "print-"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._games: dict[str, Words] = {game: game_type(game).name for game in self.panel.host.games}
        self._subjects = {**{unit.id: unit.name for unit in ALL_UNITS}, **self._games}
        self.subject = ALL_UNITS[0].id
        self.typed = {"seed": "1", "copies": str(USUAL_CLASS)}

    def enter_subject(self, value: str) -> None:
        self.subject = chosen(self._subjects, value)

    def enter_number(self, name: str, value: str) -> None:
        self.typed[name] = value

    def press_open(self, page: str) -> None:
        if page in PAGES:
            copies = 1 if self.subject in self._games else whole_number(self.typed["copies"], 1, MAX_PUPILS)
            seed = whole_number(self.typed["seed"], 0, LAST_VERSION)
            self.panel.preview(
                *printable(self.subject, page, self.panel.language, seed, copies, self.panel.host.left_out)
            )

    def draw(self) -> Element:
        is_game = self.subject in self._games
        fields = [
            menu("print-subject", _("Unit or game"), self._subjects, self.subject),
            None if is_game else number_field("print-number:copies", _("Different versions"), self.typed["copies"]),
            number_field("print-number:seed", _("Version") if is_game else _("Numbered from"), self.typed["seed"]),
        ]
        pages = row(button(f"print-open:{page}", label) for page, label in PAGES.items())
        return section(
            _("Plans and worksheets"), el("div", fields, class_="tg-fields"), pages, self.notice, folded=True
        )
