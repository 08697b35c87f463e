"""The questions that come before a game: who sits where and under which options, or whether to put one aside."""

from collections.abc import Callable, Collection, Iterable, Sequence

from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.numbers import whole_number
from tablegames.core.seats import Player, Seat, fitted, player_name
from tablegames.core.text import Catalog, Words
from tablegames.core.typed_text import MAX_NAME, checked_name
from tablegames.play.bots import bot_seat
from tablegames_widgets.runtime.controls import (
    button,
    chosen,
    menu,
    note,
    option_fields,
    option_value,
    row,
    text_field,
)
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
PLAYERS: dict[Player, Words] = {
    "person": _("A person"),
    "gentle": _("Computer: gentle"),
    "steady": _("Computer: steady"),
    "strong": _("Computer: strong"),
}
PUT_ASIDE = _("Your game in play will be put aside. “Earlier games” brings it back.")
Begin = Callable[[AnyMatch, Sequence[Seat]], None]


def seat_offers(bots: Iterable[str]) -> dict[Seat, Words]:
    """Who can take a seat."""
    levels = {Seat(player): label for player, label in PLAYERS.items()}
    return levels | {bot_seat(name): _("Bot: {name}", name=name) for name in bots}


def offered(seat: Seat, offers: Collection[Seat]) -> Seat:
    return seat if seat in offers else Seat(seat.player)


class SeatingForm(Part):
    def __init__(
        self,
        begin: Begin,
        game: AnyGame,
        seats: Sequence[Seat],
        seed: int | None = None,
        match: AnyMatch | None = None,
        bots: Sequence[str] = (),
    ) -> None:
        """With a `match`, only its seats are asked for."""
        self._begin, self.game, self.seed, self.match = begin, game, seed, match
        self.seats = fitted(seats, game.players)
        self._offers = seat_offers(bots)

    def enter_seat(self, number: str, value: str) -> None:
        seat = self._seat(number)
        picked, before = chosen(self._offers, value), self.seats[seat]
        # A bot's name goes with the bot.
        self.seats[seat] = Seat(picked.player, picked.name or ("" if before in self._offers else before.name))

    def enter_name(self, number: str, value: str) -> None:
        seat = self._seat(number)
        self.seats[seat] = Seat(self.seats[seat].player, checked_name(value))

    def enter_option(self, name: str, value: str) -> None:
        if self.match is None and (option := self.game.options().get(name)):
            self.game = self.game.changed(name, option_value(option, value))
            self.seats = fitted(self.seats, self.game.players)

    def press_start(self) -> None:
        self._begin(self.match or Match(self.game, seed=self.seed), self.seats)

    def draw(self, *, in_play: bool) -> Element:
        if self.match:
            title, start = _("Who plays?"), _("Play on")
            first = el("p", _("This file does not say who sat where."))
        else:
            title, start = _("New game"), _("Start the game")
            first = el("div", option_fields(self.game.options(), self.game.settings()), class_="tg-fields")
        seats = [
            el(
                "div",
                menu(f"seat:{number}", player_name(number), self._offers, offered(seat, self._offers)),
                text_field(f"name:{number}", _("Name, if you like"), seat.name, MAX_NAME),
                role="group",
                aria_label=player_name(number),
                class_="tg-seat",
            )
            for number, seat in enumerate(self.seats)
        ]
        actions = row(button("start", start, primary=True, data_autofocus=True), button("close", _("Cancel")))
        warning = el("p", PUT_ASIDE) if in_play else None
        pairing = el("p", self.game.seating_note) if self.game.seating_note else None
        return el("fieldset", el("legend", title), first, pairing, seats, warning, actions, class_="tg-form")

    def _seat(self, number: str) -> int:
        return whole_number(number, 0, len(self.seats) - 1)


class ReplaceQuestion(Part):
    """A game that waits for leave to take the place of the one in play."""

    def __init__(self, begin: Callable[[], None]) -> None:
        self._begin = begin

    def press_replace(self) -> None:
        self._begin()

    def draw(self, *, in_play: bool) -> Node:
        keep = button("close", _("Keep my game"), data_takes_focus=True)
        return note("hint", PUT_ASIDE, row(button("replace", _("Play this one"), primary=True), keep), data_asks=True)
