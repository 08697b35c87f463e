"""A table as an onlooker sees it: on a television, on the projector, or small among the teacher's others."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.played import note_end
from tablegames.classroom.tables import Seating
from tablegames.play.seat_screen import OnlookerScreen
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.layout import board_card
from tablegames_widgets.panels.table.layout import move_list
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names, names_at, seat_strip


class LookingOn(Part):
    def __init__(self, panel: Panel, class_file: ClassFile, seating: Seating) -> None:
        self.class_file, self.seating, self.table = class_file, seating, class_file.tables.open(seating.id)
        self.screen = OnlookerScreen(self.table, names_at(seating, everyones_names(class_file)))
        self.area = BoardArea(panel, board_type(seating.game), self.screen)

    def has_news(self) -> bool:
        return self.table.has_news()

    def catch_up(self) -> bool:
        if moved := self.screen.catch_up():
            self.area.moved_on()
        return moved

    def keep(self, *, tapped: bool) -> None:
        note_end(self.class_file, self.seating, self.screen.match)

    def next_tick(self) -> int | None:
        return self.area.next_tick()

    def tick(self) -> None:
        self.area.tick()

    def draw(self) -> Node:
        head = [
            seat_strip(self.screen, self.table),
            el("p", self.screen.status(), class_="tg-prompt", data_status="watching"),
        ]
        return board_card(head, self.area.draw(live=False), [], None, move_list(self.screen))
