"""The form that sets up a new game: who sits where, and under which options."""

from collections.abc import Sequence

from tablegames.core.advice import Level
from tablegames.core.errors import BadInput
from tablegames.core.files import damaged, texts
from tablegames.core.game import AnyGame
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames_widgets.panels.playing import player_name
from tablegames_widgets.runtime.controls import button, chosen, menu, option_fields, option_value, row
from tablegames_widgets.runtime.markup import Element, el
from tablegames_widgets.runtime.storage import Record

_ = Catalog("tablegames_widgets.panels")
PERSON = "person"
PLAYERS: dict[str, Words] = {
    PERSON: _("A person"),
    Level.GENTLE: _("Computer: gentle"),
    Level.STEADY: _("Computer: steady"),
    Level.STRONG: _("Computer: strong"),
}


def fitted(seats: Sequence[str], players: int) -> list[str]:
    """Seats for a number of players, with a person in one of them. New seats are like the last."""
    filled = [*seats, *[seats[-1]] * players][:players]
    return filled if PERSON in filled else [PERSON, *filled[1:]]


def seats_in(record: Record) -> list[str]:
    seats = texts(record, "seats")
    if PERSON not in seats or not set(seats) <= set(PLAYERS):
        raise damaged("seats")
    return seats


class NewGameForm:
    def __init__(self, game: AnyGame, seats: Sequence[str], seed: int | None = None) -> None:
        self.game, self.seed = game, seed
        self.seats = fitted(seats, game.players)

    def enter(self, name: str, value: str) -> None:
        kind, _colon, key = name.partition(":")
        if kind == "seat":
            self.seats[whole_number(key, 0, len(self.seats) - 1)] = chosen(PLAYERS, value)
        elif kind == "option" and key in self.game.options():
            self.game = self.game.changed(key, option_value(self.game.options()[key], value))
            self.seats = fitted(self.seats, self.game.players)

    def check(self) -> None:
        if PERSON not in self.seats:
            raise BadInput(_("Give at least one seat to a person."))

    def draw(self) -> Element:
        options = option_fields(self.game.options(), self.game.settings())
        seats = [menu(f"seat:{seat}", player_name(seat), PLAYERS, kind) for seat, kind in enumerate(self.seats)]
        actions = row(
            button("start", _("Start the game"), primary=True, data_autofocus=True), button("close", _("Cancel"))
        )
        groups = [el("div", fields, class_="tg-fields") for fields in (options, seats)]
        return el("fieldset", el("legend", _("New game")), groups, actions, class_="tg-form")
