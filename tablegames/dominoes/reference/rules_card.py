"""The rules of dominoes, on one card."""

from tablegames.core.reference import Lines, RulesCard
from tablegames.core.text import Catalog
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import HAND_SIZES, TILES

_ = Catalog("tablegames.dominoes")


def rules_card(game: Dominoes) -> RulesCard:
    return RulesCard(set_up=_set_up(game), turn=_turn(game), scoring=_scoring(game))


def _set_up(game: Dominoes) -> Lines:
    size = HAND_SIZES[game.players]
    return [
        _("Mix the {tiles} tiles face down.", tiles=len(TILES)),
        _(
            "Each of the {players} players takes {size}. The other {stock} are the **stock**.",
            players=game.players,
            size=size,
            stock=len(TILES) - game.players * size,
        ),
        _("The highest **double** leads. With no double, the tile with the most **pips**, or spots, does."),
        _("Play goes to the left."),
    ]


def _turn(game: Dominoes) -> Lines:
    return [
        _("Lay one tile at either **end** of the line, with equal numbers touching. If you can, you must."),
        _("Doubles lie crosswise, and open no new ends."),
        _("If nothing fits, **draw** from the stock until a tile fits, and lay it.")
        if game.draw_until_playable
        else _("If nothing fits, **draw** one tile from the stock. Lay it if it fits; if not, your turn ends."),
        _("If nothing fits and the stock is empty, **pass**."),
    ]


def _scoring(game: Dominoes) -> Lines:
    return [
        _("The first with no tiles wins the hand. The others write down their own pips as **penalty points**."),
        _("With no stock and nobody able to play, the hand is **blocked**. Everyone counts, and the fewest pips win."),
        _("Deal again until someone has {target} penalty points or more. The lowest total wins.", target=game.target)
        if game.target
        else None,
        _("A tie is a shared win."),
    ]
