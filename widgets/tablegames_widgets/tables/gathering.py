"""A table before its game: taking seats, inviting others, and choosing the options."""

from collections.abc import Mapping

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.tables import Chair, Computer, Seating
from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame
from tablegames.core.games import game_type
from tablegames.core.numbers import whole_number
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Words
from tablegames_widgets.panels.table.seating import PLAYERS
from tablegames_widgets.runtime.controls import button, chosen, keyed_menu, menu, option_fields, option_value, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names

_ = Catalog("tablegames_widgets.tables")
NO_INVITATIONS = _("Your teacher is choosing the tables for now.")
COMPUTERS: dict[Computer, Words] = {
    "gentle": PLAYERS["gentle"],
    "steady": PLAYERS["steady"],
    "strong": PLAYERS["strong"],
}


def game_fields(rules: AnyGame, games: Mapping[str, Words], prefix: str) -> Element:
    fields = option_fields(rules.options(), rules.settings(), f"{prefix}option:")
    return el("div", menu(f"{prefix}game", _("Game"), games, rules.id), fields, class_="tg-fields")


def with_option(rules: AnyGame, name: str, value: str) -> AnyGame:
    return rules.changed(name, option_value(option, value)) if (option := rules.options().get(name)) else rules


class Gathering(Part):
    """A table's seats and options. Anyone who has sat down may change the rest."""

    prefix = "gather:"

    def __init__(self, panel: Panel, class_file: ClassFile, seating: Seating, pupil: int) -> None:
        self.class_file, self.tables, self.seating, self.pupil = class_file, class_file.tables, seating, pupil
        self._games: dict[str, Words] = {game: game_type(game).name for game in panel.host.games}

    def parts(self) -> list[Part]:
        return [self]

    def press_sit(self, seat: str) -> None:
        self._check_allowed()
        self.tables.sit(self.seating.id, self.pupil, whole_number(seat))

    def press_leave(self) -> None:
        if self.seating.seat_of(self.pupil) is not None:
            self.tables.get_up(self.seating.id, self.pupil)

    def press_start(self) -> None:
        if self.seating.has_seated(self.pupil):
            self.tables.start(self.seating.id)

    def enter_game(self, value: str) -> None:
        self._check_seated()
        kind = game_type(chosen(self._games, value))
        people = sum(chair.pupil is not None for chair in self.seating.chairs)
        rules = kind.create({"players": people} if people > kind().players else {})
        self.tables.rearrange(self.seating.id, lambda seating: seating.under(rules))

    def enter_option(self, name: str, value: str) -> None:
        self._check_seated()
        self.tables.rearrange(self.seating.id, lambda seating: seating.under(with_option(seating.rules, name, value)))

    def enter_chair(self, number: str, value: str) -> None:
        self._check_seated()
        seat, chair = whole_number(number, 0, len(self.seating.chairs) - 1), self._chairs().get(value, (Chair(),))[0]

        def change(seating: Seating) -> Seating:
            taken = seating.chairs[seat:][:1] != (self.seating.chairs[seat],) or (
                chair.pupil and seating.has_seated(chair.pupil)
            )
            if taken or (seating.chairs[seat].pupil and not seating.chairs[seat].invited):
                raise BadInput(_("Someone else has that seat."))
            return (seating.without(chair.pupil) if chair.pupil else seating).with_chair(seat, chair)

        self.tables.rearrange(self.seating.id, change)

    def draw(self) -> Node:
        seating, seated = self.seating, self.seating.has_seated(self.pupil)
        rules, names = seating.rules, everyones_names(self.class_file)
        chairs = [el("li", self._chair(seat, chair, names), data_key=seat) for seat, chair in enumerate(seating.chairs)]
        gaps = any(chair.invited or chair == Chair() for chair in seating.chairs)
        start = button(
            "gather:start",
            _("Start, with the computer in the empty seats") if gaps else _("Start the game"),
            primary=not gaps,
        )
        leave = (
            button("gather:leave", _("Get up") if seated else _("No, thanks"))
            if seating.seat_of(self.pupil) is not None
            else None
        )
        return el(
            "section",
            el("h2", rules.name),
            el("ol", chairs, class_="tg-entries"),
            el("p", rules.seating_note, class_="tg-figure") if rules.seating_note else None,
            row(start if seated else None, leave),
            game_fields(rules, self._games, self.prefix) if self._may_arrange else None,
            class_="tg-card tg-stack",
            data_gathering=seating.id,
        )

    def _chair(self, seat: int, chair: Chair, names: Mapping[int, Words]) -> Node:
        if chair.pupil and not chair.invited:
            return el("span", player_name(seat), ": ", el("b", names.get(chair.pupil, "")))
        sit = (
            button(f"gather:sit:{seat}", _("Sit here"), primary=not self.seating.has_seated(self.pupil))
            if chair.pupil in (None, self.pupil)
            else None
        )
        offers = self._chairs()
        key = next((key for key, (each, _words) in offers.items() if each == chair), "free")
        if self._may_arrange:
            return [
                keyed_menu(
                    f"gather:chair:{seat}",
                    player_name(seat),
                    {key: words for key, (_chair, words) in offers.items()},
                    key,
                ),
                sit,
            ]
        return [el("span", player_name(seat), ": ", offers[key][1]), sit]

    def _chairs(self) -> dict[str, tuple[Chair, Words]]:
        """What a seat can be given to."""
        invited = {chair.pupil for chair in self.seating.chairs if chair.invited}
        present = [
            each for each in self.class_file.places.everyone() if (each.name and each.is_here) or each.number in invited
        ]
        return {
            "free": (Chair(), _("Free for anyone")),
            **{
                str(each.number): (Chair(each.number, invited=True), _("Invited: {name}", name=each.label))
                for each in present
                if not self.seating.has_seated(each.number)
            },
            **{level: (Chair(computer=level), words) for level, words in COMPUTERS.items()},
        }

    def _check_allowed(self) -> None:
        if not (self.class_file.room.state().invitations or self.seating.seat_of(self.pupil) is not None):
            raise BadInput(NO_INVITATIONS)

    @property
    def _may_arrange(self) -> bool:
        """Whether this pupil may change the table.

        Without invitations there are only rematches, which stay as they were.
        """
        return self.seating.has_seated(self.pupil) and self.class_file.room.state().invitations

    def _check_seated(self) -> None:
        if not self._may_arrange:
            raise BadInput(NO_INVITATIONS if self.seating.has_seated(self.pupil) else _("Take a seat first."))
