"""The rules of dominoes, on one card."""

from tablegames.core.reference import Lines, RulesCard
from tablegames.core.text import Catalog
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import TILES

_ = Catalog("tablegames.dominoes")
MIX = _("Mix the {tiles} tiles face down.", tiles=len(TILES))
TO_THE_LEFT = _("Play goes to the left.")


def rules_card(game: Dominoes) -> RulesCard:
    if game.partners:
        return RulesCard(set_up=_set_up_in_pairs(game), turn=_turn(game), scoring=_scoring_in_pairs(game))
    return RulesCard(set_up=_set_up(game), turn=_turn(game), scoring=_scoring(game))


def _set_up(game: Dominoes) -> Lines:
    size = game.hand_size
    return [
        MIX,
        _(
            "Each of the {players} players takes {size}. The other {stock} are the **stock**.",
            players=game.players,
            size=size,
            stock=len(TILES) - game.players * size,
        ),
        _("The highest **double** leads. With no double, the tile with the most **pips**, or spots, does."),
        TO_THE_LEFT,
    ]


def _set_up_in_pairs(game: Dominoes) -> Lines:
    return [
        _("Sit in **pairs**, each player opposite their **partner**. Nobody sees a partner's tiles."),
        MIX,
        _("Each of the {players} players takes {size}. There is no stock.", players=game.players, size=game.hand_size),
        _("The highest **double** leads."),
        TO_THE_LEFT,
    ]


def _turn(game: Dominoes) -> Lines:
    laying = [
        _("Lay one tile at either **end** of the line, with equal numbers touching. If you can, you must."),
        _("Doubles lie crosswise, and open no new ends."),
    ]
    if game.partners:
        return [*laying, _("If nothing fits, **pass**.")]
    return [
        *laying,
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


def _scoring_in_pairs(game: Dominoes) -> Lines:
    return [
        _("The first with no tiles wins the hand for their pair."),
        _("With nobody able to play, the hand is **blocked**. The pair with fewer **pips**, or spots, wins."),
        _("The losing pair adds up the pips in both its hands, and writes them down as **penalty points**."),
        _("If a blocked hand is tied, the pairs share it, and nobody writes anything down."),
        _("Deal again until a pair has {target} penalty points or more. The other pair wins.", target=game.target)
        if game.target
        else None,
    ]
