"""Who is at a table, by name."""

from collections.abc import Mapping

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.tables import Chair, Seating
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Words
from tablegames.play.screen import Screen
from tablegames.play.shared_table import SharedTable
from tablegames_widgets.board.still import YOU
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.tables")


def everyones_names(class_file: ClassFile) -> dict[int, Words]:
    return {each.number: each.label for each in class_file.places.everyone()}


def names_at(seating: Seating, names: Mapping[int, Words]) -> list[Words]:
    several = sum(chair.computer is not None for chair in seating.chairs) > 1

    def name(seat: int, chair: Chair) -> Words:
        if chair.computer:
            return _("Computer {number}", number=seat + 1) if several else _("Computer")
        return names.get(chair.pupil or 0, player_name(seat))

    return [name(seat, chair) for seat, chair in enumerate(seating.chairs)]


def others_away(screen: Screen, table: SharedTable) -> list[int]:
    return [seat for seat in table.away if seat != screen.you]


def seat_strip(screen: Screen, table: SharedTable) -> Element:
    """Everyone in the order of play, with the one on turn lit."""
    on_turn, seats = screen.match.seat if screen.caught_up else None, []
    away = [] if on_turn is None else others_away(screen, table)
    for seat, name in enumerate(screen.names):
        remark = _("the computer plays") if seat in table.stood_in else _("away") if seat in away else None
        told: Node = [el("b", YOU if seat == screen.you else name), [" · ", remark] if remark else None]
        seats.append(el("li", told, aria_current=seat == on_turn))
    return el("ol", seats, class_="tg-seats", aria_label=_("Players"), data_changes=table.length)
