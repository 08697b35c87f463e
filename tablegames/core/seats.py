"""Who sits where: a person or the computer at one of its levels, with a name or without."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message, Words
from tablegames.core.typed_text import checked_name

_ = Catalog("tablegames.core")
Player = Literal["person", "gentle", "steady", "strong"]


class Seat(Struct, frozen=True):
    player: Player = "person"
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.player == "person"


def player_name(seat: int) -> Message:
    return _("Player {number}", number=seat + 1)


def seat_names(seats: Sequence[Seat]) -> list[Words]:
    return [seat.name or player_name(number) for number, seat in enumerate(seats)]


def fitted(seats: Sequence[Seat], players: int) -> list[Seat]:
    """Seats for a number of players, with a person in one of them. New seats are like the last, and have no name."""
    filled = [*seats, *[Seat(seats[-1].player)] * players][:players]
    return filled if any(seat.is_person for seat in filled) else [Seat(), *filled[1:]]


def checked_seats(seats: Sequence[Seat], players: int) -> list[Seat]:
    """Seats at which a game can be played."""
    if len(seats) != players:
        raise BadInput(
            _("There are {count} seats, but the game has {players} players.", count=len(seats), players=players)
        )
    if not any(seat.is_person for seat in seats):
        raise BadInput(_("Give at least one seat to a person."))
    named = [Seat(seat.player, checked_name(seat.name)) for seat in seats]
    names = [seat.name.casefold() for seat in named if seat.name]
    if len(set(names)) < len(names):
        raise BadInput(_("Two seats have the same name. Change one of them."))
    return named
