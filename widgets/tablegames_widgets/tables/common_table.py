"""The common table, for a laptop or a television at home: the way in, and the latest game as an onlooker sees it."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.tables import Chair, Seating
from tablegames.core.games import game_type
from tablegames.core.text import Catalog
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names, names_at
from tablegames_widgets.tables.looking_on import LookingOn

_ = Catalog("tablegames_widgets.tables")


class CommonTable:
    """Follows one table: the one that the teacher projects, or at home the latest."""

    seating: Seating | None = None
    view: LookingOn | None = None

    def __init__(self, panel: Panel, class_file: ClassFile) -> None:
        self.panel, self.class_file = panel, class_file

    def parts(self) -> list[Part]:
        return [self.view] if self.view else []

    def has_news(self) -> bool:
        return self._wanted() != self.seating or (self.view is not None and self.view.has_news())

    def catch_up(self) -> None:
        self.seating = seating = self._wanted()
        if seating is None or seating.stage == "gathering":
            self.view = None
        elif self.view is None or self.view.seating.id != seating.id:
            self.view = LookingOn(self.panel, self.class_file, seating)
        else:
            self.view.seating = seating
            self.view.catch_up()

    def draw(self) -> Node:
        if self.view:
            return el("div", self.view.draw(), class_="tg-shared")
        if (seating := self.seating) is None:
            return None
        names = names_at(seating, everyones_names(self.class_file))
        seats = [
            el("li", _("A free seat") if chair == Chair() else el("b", name))
            for name, chair in zip(names, seating.chairs, strict=True)
        ]
        how = el("p", _("Scan the code, give your name and take a seat. Anyone who is seated can start the game."))
        return el(
            "section",
            el("h2", game_type(seating.game).name),
            el("ol", seats, class_="tg-seats"),
            how,
            class_="tg-card tg-stack",
        )

    def _wanted(self) -> Seating | None:
        room, tables = self.class_file.room.state(), self.class_file.tables
        if not room.home_game:
            return tables.find(room.projected_table)
        every = tables.all()
        # Today's game, in play, comes before a table that someone has only set up since.
        in_play = (
            each for each in every[:2] if each.stage == "playing" and (each is every[0] or each.game == room.home_game)
        )
        return next(in_play, next(iter(every), None))
