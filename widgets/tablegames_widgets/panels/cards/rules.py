"""The rules card: a drawn set-up, a turn, the scoring, and then the disputes, each on a board."""

from functools import lru_cache

from tablegames.core.game import AnyGame
from tablegames.core.options import MAX_TEXT
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.learn.steps import RULES_CARD
from tablegames.registry import disputes, rules_card
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.panels.cards.drawing import DISPUTES, dispute_board, rules_sections, ruling
from tablegames_widgets.panels.cards.options import TableOptions
from tablegames_widgets.runtime.controls import field, without_terms
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el, write
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class RulesPanel(Panel):
    def __init__(self, host: Host, board_type: type[AnyBoard], language: str) -> None:
        self.board_type, self.options = board_type, TableOptions(host, board_type)
        self.query = ""
        super().__init__(host, RULES_CARD, language, f"{board_type.game_type.id} rules card")

    def parts(self) -> list[Part]:
        return [self, self.options]

    def catch_up(self) -> bool:
        return self.options.catch_up()

    def enter_search(self, value: str) -> None:
        self.query = value[:MAX_TEXT]
        self.say(self._count())

    def contents(self) -> list[Words]:
        game = self.board_type.game_type()
        card = rules_card(game)
        lines = [without_terms(line, self.language) for line in (*card.set_up, *card.turn, *card.scoring) if line]
        return [*lines, *(sentences(each.question, each.ruling) for each in disputes(game))]

    def picture(self) -> Svg:
        return standalone(self.board_type(self.board_type.game_type()).set_up_picture().svg(), self.language)

    def body(self) -> Node:
        game = self.options.game
        heading = self.options.heading(_("Rules card: {game}"), _("Print the rules card"))
        rules = rules_sections(self.board_type, game, self.language)
        return el("div", heading, rules, self._disputes(game), class_="tg-card tg-reference")

    def _count(self) -> Message:
        if found := sum(each.matches(self.query, self.language) for each in disputes(self.options.game)):
            return _.plural("One ruling.", "{count} rulings.", found)
        return _("No ruling has those words. Try one word, such as the name of a piece.")

    def _disputes(self, game: AnyGame) -> Element:
        box = el("input", type="search", name="search", value=self.query, maxlength=MAX_TEXT, data_live=True)
        items = [
            el(
                "li",
                ruling(each, _boards(self.board_type, game, self.language)[each.id]),
                # Hidden and not left out, because the printed card has them all.
                class_=None if each.matches(self.query, self.language) else "tg-unmatched",
                data_key=f"dispute:{each.id}",
            )
            for each in disputes(game)
        ]
        searching = [field(_("Search the disputes"), box, name="search"), el("p", self._count(), class_="tg-figure")]
        top = el("div", searching, class_="tg-search tg-screen-only")
        return el("section", el("h3", DISPUTES), top, el("ul", items), class_="tg-disputes")


@lru_cache(maxsize=4)
def _boards(board_type: type[AnyBoard], game: AnyGame, language: str) -> dict[str, Trusted]:
    """The disputes' boards. They are cached, since each letter typed in the search box draws the card again."""
    return {each.id: Trusted(write(dispute_board(board_type, each), language)) for each in disputes(game)}
