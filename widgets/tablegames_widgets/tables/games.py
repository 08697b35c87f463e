"""A pupil's or a friend's tables: the list, and the one that they are at."""

from tablegames.classroom.pupil import Pupil
from tablegames.classroom.room import TABLE
from tablegames.classroom.tables import GONE, Chair, Seating
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Message, verbatim
from tablegames_widgets.runtime.controls import button, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names, names_at
from tablegames_widgets.tables.gathering import NO_INVITATIONS, Gathering
from tablegames_widgets.tables.seated import Seated

_ = Catalog("tablegames_widgets.tables")
TAB_KEY = "tablegames-tab/table"
LIST = "list"
FINISHED_LISTED = 3


class Games(Part):
    prefix = "games:"
    view: Gathering | Seated | None = None

    def __init__(self, panel: Panel, pupil: Pupil) -> None:
        self.panel, self.pupil, self.class_file, self.tables = panel, pupil, pupil.class_file, pupil.class_file.tables

    def parts(self) -> list[Part]:
        return [self, *(self.view.parts() if self.view else [])]

    def greeted(self) -> bool:
        """Open the table that this tab was at. A new tab, or another device, goes to a game that is in play."""
        if (kept := self.panel.host.tab.get(TAB_KEY)) is not None:
            self._open(self.tables.find(kept))
        elif (room := self.class_file.room.state()).home_game or (room.place and room.place.step == TABLE):
            self.go_to_own()
        return self.view is not None

    def go_to_own(self) -> None:
        """Open the pupil's latest table that is not finished. At home, failing that, open one that is gathering."""
        waiting = [each for each in self._offered() if each.stage != "over"]
        own = [each for each in waiting if each.has_seated(self.pupil.number)]
        if game := self.class_file.room.state().home_game:
            own = [each for each in own if each.game == game or each is waiting[0]] or waiting[:1]
        self._open(next(iter(own), None))

    def has_news(self) -> bool:
        if self.view and self.tables.find(self.view.seating.id) != self.view.seating:
            return True
        return isinstance(self.view, Seated) and self.view.has_news()

    def be_seen(self) -> None:
        if isinstance(self.view, Seated) and self.pupil.is_in:
            self.view.be_seen()

    def catch_up(self) -> bool:
        if (view := self.view) is None:
            return False
        now, before = self.tables.find(view.seating.id) if self.pupil.is_in else None, view.seating
        if now is None or (now.stage == "gathering") != (before.stage == "gathering"):
            self._open(now)
            if self.view is None and self.pupil.is_in:
                self.panel.notify("info", _("That game has begun without you.") if now else GONE)
            return True
        view.seating = now
        return isinstance(view, Seated) and view.catch_up()

    def keep(self, *, tapped: bool) -> None:
        tab, at = self.panel.host.tab, self.view.seating.id if self.view else LIST
        if self.panel.host.greeted and tab.get(TAB_KEY) != at:
            tab.write({TAB_KEY: at})
        if isinstance(self.view, Seated):
            self.view.keep(tapped=tapped)

    def press_open(self, table: str) -> None:
        self._open(self.tables.find(table))

    def press_new(self) -> None:
        room = self.class_file.room.state()
        if not room.invitations:
            raise BadInput(NO_INVITATIONS)
        self._open(
            self.tables.gather(game_type(room.home_game or self.panel.host.games[0])(), [Chair(self.pupil.number)])
        )

    def press_rematch(self) -> None:
        if isinstance(self.view, Seated) and self.view.screen.match.seat is None:
            self._open(self.tables.find(self.tables.rematch(self.view.seating.id, self.pupil.number)))

    def draw_open(self) -> Node:
        assert self.view
        notice = self.panel.notice if isinstance(self.view, Gathering) else None
        return el(
            "div", el("h1", _("The table"), class_="tg-unseen"), self.view.draw(), notice, class_="tg-stack tg-shared"
        )

    def way_out(self) -> Element:
        return button(f"games:open:{LIST}", _("All tables"))

    def draw_list(self) -> Node:
        offered, may_invite = self._offered(), self.class_file.room.state().invitations and self.pupil.is_in
        finished = [each for each in offered if each.stage == "over"][:FINISHED_LISTED]
        shown = [*(each for each in offered if each.stage != "over"), *finished]
        if not (shown or may_invite):
            return None
        names = everyones_names(self.class_file)
        entries = []
        for each in shown:
            present = [name for name, chair in zip(names_at(each, names), each.chairs, strict=True) if chair != Chair()]
            about = el(
                "span",
                el("b", game_type(each.game).name),
                el("br"),
                el("span", verbatim("{names}", names=present) if present else None, class_="tg-figure"),
            )
            entries.append(
                el(
                    "li",
                    about,
                    button(f"games:open:{each.id}", self._way_in(each), primary=each.stage != "over"),
                    data_key=each.id,
                )
            )
        new = row(button("games:new", _("Set up a table"))) if may_invite else None
        return el(
            "section",
            el("h2", _("Tables")),
            el("ul", entries, class_="tg-entries") if entries else None,
            new,
            class_="tg-card tg-stack",
            data_key="tables",
        )

    def _way_in(self, seating: Seating) -> Message:
        if seating.stage == "over":
            return _("Look back")
        if seating.has_seated(self.pupil.number):
            return _("Back to the table")
        return _("Take a seat") if seating.seat_of(self.pupil.number) is None else _("You are invited")

    def _offered(self) -> list[Seating]:
        return [each for each in self.tables.all() if self._may_open(each)]

    def _may_open(self, seating: Seating) -> bool:
        if not self.pupil.is_in:
            return False
        has_room = seating.stage == "gathering" and any(chair.pupil is None for chair in seating.chairs)
        room = self.class_file.room.state() if has_room else None
        return seating.seat_of(self.pupil.number) is not None or bool(
            room and room.invitations and (room.home_game or Chair() in seating.chairs)
        )

    def _open(self, seating: Seating | None) -> None:
        self.view, self.panel.revision = None, self.panel.revision + 1
        if seating is None or not self._may_open(seating):
            return
        if seating.stage == "gathering":
            self.view = Gathering(self.panel, self.class_file, seating, self.pupil.number)
        elif (seat := seating.seat_of(self.pupil.number)) is not None:
            self.view = Seated(self.panel, self.class_file, seating, seat)
            self.panel.say(self.view.screen.status())
