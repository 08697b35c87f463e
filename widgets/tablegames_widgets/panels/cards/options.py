"""The rules that a card is for: those of the game on the learner's table."""

from tablegames.core.game import AnyGame
from tablegames.core.text import Catalog, Message
from tablegames.learn.steps import PLAY
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.still import rule_set
from tablegames_widgets.runtime.controls import button, print_button, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class TableOptions(Part):
    """The options of the learner's table. A number of players chosen on the card lasts until those change."""

    def __init__(self, host: Host, board_type: type[AnyBoard]) -> None:
        self.host, self.board_type = host, board_type
        self.game: AnyGame = board_type.game_type()
        self._at_table = self.game

    def catch_up(self) -> bool:
        at_table = self.host.learner.games(self.game.id).rules() or self.board_type.game_type()
        if at_table == self._at_table:
            return False
        self.game = self._at_table = at_table
        return True

    def press_players(self, count: str) -> None:
        if count.isdecimal() and int(count) in self.game.options()["players"].offers:
            self.game = self._at_table.changed("players", int(count))

    def heading(self, title: Message, print_label: Message, *, ready: bool = True) -> Element:
        players = self.game.options()["players"]
        counts = [
            button(f"players:{count}", count, aria_pressed=str(count == self.game.players).lower())
            for count in players.offers
        ]
        chooser = el("div", el("b", players.label), counts, role="group", aria_label=players.label, class_="tg-row")
        change = el("a", _("These are the options of your table."), href=f"#{PLAY.anchor}", class_="tg-screen-only")
        about: Node = [rule_set(self.board_type(self.game)), " · ", _("{count} players", count=self.game.players)]
        return el(
            "header",
            el("div", el("h2", title(game=self.game.name)), el("p", about, ". ", change, class_="tg-figure")),
            el(
                "div",
                row(chooser if counts[1:] else None, print_button(print_label) if ready else None),
                class_="tg-screen-only",
            ),
        )
