"""The list of games that have been put aside."""

from collections.abc import Callable
from datetime import date

from tablegames.core.seats import seat_names
from tablegames.core.text import Catalog, Words, verbatim
from tablegames.play.saved_games import MOST_EARLIER, EarlierGame, SavedGames
from tablegames_widgets.panels.table.seating import PLAYERS, PUT_ASIDE
from tablegames_widgets.runtime.controls import button, row
from tablegames_widgets.runtime.markup import Element, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class EarlierGames(Part):
    def __init__(self, games: SavedGames, bring_back: Callable[[str], None]) -> None:
        self.games, self._bring_back = games, bring_back

    def press_resume(self, game_id: str) -> None:
        if game_id in self.games.earlier():
            self._bring_back(game_id)

    def draw(self, *, in_play: bool) -> Element:
        items = [_item(game_id, game) for game_id, game in self.games.earlier().items()]
        limit = _("Up to {limit} are kept. Finished games go first, and then the oldest.", limit=MOST_EARLIER)
        return el(
            "fieldset",
            el("legend", _("Earlier games")),
            el("ul", items, class_="tg-shelf"),
            el("p", [PUT_ASIDE, " "] if in_play else None, limit, class_="tg-figure"),
            row(button("close", _("Cancel"))),
            class_="tg-form",
        )


def _item(game_id: str, game: EarlierGame) -> Element:
    named = zip(game.seats, seat_names(game.seats), strict=True)
    players: list[Words] = [name if seat.is_person or seat.name else PLAYERS[seat.player] for seat, name in named]
    state = _("finished") if game.over else _.plural("{count} move", "{count} moves", game.moves)
    lines = [
        el("b", verbatim("{players}", players=players)),
        el("small", date.fromtimestamp(game.since).isoformat(), " · ", state),
    ]
    return el("li", button(f"resume:{game_id}", lines, class_="tg-button tg-listed", data_autofocus=True))
