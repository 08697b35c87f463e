"""The teacher's tables: seating everyone, seeing each at a glance, and what the finished games add up to."""

from tablegames.classroom.room import AT_TABLE
from tablegames.classroom.tables import Computer, Seating
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words, verbatim
from tablegames_widgets.board.still import seen_on
from tablegames_widgets.classroom.desk import Desk, Tab, section
from tablegames_widgets.classroom.game_pools import GamePools
from tablegames_widgets.runtime.controls import button, checkbox, chosen, confirmation, menu, row
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el, write
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names, names_at, seat_strip
from tablegames_widgets.tables.gathering import COMPUTERS, game_fields, with_option
from tablegames_widgets.tables.looking_on import LookingOn

_ = Catalog("tablegames_widgets.classroom")
SWITCHES = {"invitations": _("Pupils may invite each other"), "hints": _("Hints"), "coach": _("The coach")}
MOST_SHOWN = 100


class TablesTab(Tab):
    prefix = "tables:"
    title, is_live = _("Tables"), True
    _filler: Computer = "steady"
    _clearing = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tables, self.pools = self.class_file.tables, GamePools(self.class_file)
        self._games: dict[str, Words] = {game: game_type(game).name for game in self.panel.host.games}
        self.rules = game_type(self.panel.host.games[0])()
        self._views: dict[str, LookingOn] = {}
        self._boards: dict[str, tuple[object, Trusted]] = {}

    def parts(self) -> list[Part]:
        return [self, self.pools]

    def enter_game(self, value: str) -> None:
        self.rules = game_type(chosen(self._games, value))()

    def enter_option(self, name: str, value: str) -> None:
        self.rules = with_option(self.rules, name, value)

    def enter_filler(self, value: str) -> None:
        self._filler = chosen(COMPUTERS, value)

    def enter_allow(self, name: str, value: str) -> None:
        if name in SWITCHES:
            self.class_file.room.change(**{name: value == "true"})

    def press_seat(self) -> None:
        """Seat everyone who is here. Whoever is in a game stays in it."""
        if not (pupils := self._unseated()):
            raise BadInput(_("Nobody here is without a table."))
        with self.class_file.writing():
            self.tables.seat_everyone(self.rules, pupils, self._filler)
            self.class_file.room.send(AT_TABLE)

    def press_project(self, table: str) -> None:
        self.class_file.room.change(projected_table=table or None, spotlight=None)

    def press_stand_in(self, where: str) -> None:
        table, _slash, seat = where.partition("/")
        if view := self._views.get(table):
            self.tables.open(table).stand_in(whole_number(seat, 0, len(view.screen.names) - 1), True)

    def press_clear(self, answer: str) -> None:
        if answer == "yes" and self._clearing:
            with self.class_file.writing():
                for each in self.tables.all():
                    self.tables.clear(each.id)
        self._clearing = answer == "ask"

    def draw(self) -> Node:
        room, every, unseated = self.class_file.room.state(), self.tables.all()[:MOST_SHOWN], len(self._unseated())
        playing = any(each.stage == "playing" for each in every)
        label = (
            _.plural("Seat the pupil with no table", "Seat the {count} pupils with no table", unseated)
            if playing and unseated
            else _("Seat everyone")
        )
        seating = [
            game_fields(self.rules, self._games, self.prefix),
            row(
                menu("tables:filler", _("Empty seats go to"), COMPUTERS, self._filler),
                button("tables:seat", label, primary=True, enabled=unseated > 0),
            ),
            el(
                "div",
                (checkbox(f"tables:allow:{name}", words, getattr(room, name)) for name, words in SWITCHES.items()),
                class_="tg-fields",
            ),
        ]
        self._views = {each.id: self._view(each) for each in every if each.stage != "gathering"}
        self._boards = {table: board for table, board in self._boards.items() if table in self._views}
        cards = el("ul", (self._card(each, each.id == room.projected_table) for each in every), class_="tg-tables")
        warning = confirmation(
            _("This ends every game. What the finished ones add up to is kept."),
            ("tables:clear:no", _("Cancel")),
            ("tables:clear:yes", _("Clear them")),
        )
        clearing = warning if self._clearing else row(button("tables:clear:ask", _("Clear the tables…")))
        return [
            section(_("Seat the class"), seating),
            section(self.title, cards, clearing) if every else None,
            self.pools.draw(),
        ]

    def _unseated(self) -> list[int]:
        busy = {chair.pupil for each in self.tables.all() if each.stage == "playing" for chair in each.chairs}
        return [each.number for each in self.class_file.places.everyone() if each.is_here and each.number not in busy]

    def _view(self, seating: Seating) -> LookingOn:
        view = self._views.get(seating.id) or LookingOn(self.panel, self.class_file, seating)
        view.seating = seating
        view.screen.catch_up()
        view.screen.skip_to_the_present()
        view.keep(tapped=False)
        return view

    def _card(self, seating: Seating, is_projected: bool) -> Element:
        name = el("b", game_type(seating.game).name)
        if (view := self._views.get(seating.id)) is None:
            names = verbatim("{names}", names=names_at(seating, everyones_names(self.class_file)))
            return el(
                "li", el("p", name, " · ", _("Gathering")), el("p", names, class_="tg-figure"), data_key=seating.id
            )
        screen, table = view.screen, view.table
        actions = row(
            button("tables:project:", _("Take it down"))
            if is_projected
            else button(f"tables:project:{seating.id}", _("Project it")),
            (
                button(
                    f"tables:stand-in:{seating.id}/{seat}",
                    _("Let the computer play for {name}", name=screen.names[seat]),
                )
                for seat in table.away
                if seat == screen.match.seat
            ),
        )
        status = el(
            "p",
            name,
            " · ",
            screen.status() if screen.match.seat is None else _("Turn {number}", number=screen.match.turn or 1),
        )
        return el(
            "li",
            status,
            seat_strip(screen, table),
            self._board(view),
            actions,
            data_key=seating.id,
            data_table=seating.stage,
        )

    def _board(self, view: LookingOn) -> Element:
        """A table's small board. It is drawn again only after a move."""
        table, drawn_for = view.seating.id, (view.table.length, self.panel.language)
        if self._boards.get(table, (None,))[0] != drawn_for:
            scene = view.area.board.draw(seen_on(view.screen, narrow=True))
            self._boards[table] = drawn_for, Trusted(write(scene.svg(), self.panel.language))
        return el("div", self._boards[table][1], data_whole=f"{table}-{drawn_for}")
