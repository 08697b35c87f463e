"""The arguments that come up at a hold'em table. Chips are counted in the table's big blinds."""

from typing import Any

from tablegames.core.match import AnyMatch
from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog
from tablegames.holdem.ranking import Category
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import Action
from tablegames.holdem.tasks.builders import one_hand

_ = Catalog("tablegames.holdem")
BOTH_CHECK = ("check", "check")


def disputes(game: Holdem) -> list[Dispute]:
    return [*_on_hands(game), *_on_betting(game)]


def _setup(game: Holdem, position: str) -> dict[str, Any]:
    return {**one_hand(position), "blinds": game.blinds}


def _showdown(game: Holdem, board: str, first: str, second: str) -> dict[str, Any]:
    big = game.blinds[1]
    seats = (f"{95 * big} {cards} paid {5 * big}" for cards in (first, second))
    return _setup(game, " | ".join([f"button 1 board {board}", *seats]))


def _winners(match: AnyMatch) -> list[tuple[int, ...]]:
    """The seats that win each pot."""
    return [award.winners for award in match.view(None).result.awards]


def _shown(match: AnyMatch) -> list[Category]:
    return [hand.category for hand in match.view(None).result.hands if hand]


def _on_hands(game: Holdem) -> list[Dispute]:
    return [
        Dispute(
            id="flush-or-straight",
            question=_("Does a flush beat a straight?"),
            ruling=_("Yes. A flush beats any straight, and loses to a full house."),
            source="box",
            setup=_showdown(game, "QhJs9h4h2c", "7h3h", "KdTc"),
            played=BOTH_CHECK,
            shows=lambda match: _shown(match) == [Category.FLUSH, Category.STRAIGHT] and _winners(match) == [(0,)],
            also=_("order ranking higher wins suit"),
        ),
        Dispute(
            id="same-pair",
            question=_("We have the same pair. Who wins?"),
            ruling=_("Whoever has the highest kicker among their best five cards. Suits never decide."),
            source="added",
            setup=_showdown(game, "Ah9c7d4s2c", "AdQc", "AsTh"),
            played=BOTH_CHECK,
            shows=lambda match: _shown(match) == [Category.PAIR] * 2 and _winners(match) == [(0,)],
            also=_("tie draw equal"),
        ),
        Dispute(
            id="board-plays",
            question=_("Do I have to use my own two cards?"),
            ruling=_("No: both, one or neither. If the board is everyone's best five, they split the pot."),
            source="box",
            setup=_showdown(game, "5c6d7s8h9d", "AsAh", "Kc2d"),
            played=BOTH_CHECK,
            shows=lambda match: _winners(match) == [(0, 1)],
            also=_("shared community table tie"),
        ),
        Dispute(
            id="ace-in-a-straight",
            question=_("Can the ace be low in a straight?"),
            ruling=_("Yes: A-2-3-4-5 is the lowest straight. But Q-K-A-2-3 is no straight."),
            source="added",
            setup=_showdown(game, "KcAh2s3d9c", "4c5h", "QdJs"),
            played=BOTH_CHECK,
            shows=lambda match: _shown(match) == [Category.STRAIGHT, Category.HIGH_CARD],
            also=_("wrap around wheel run"),
        ),
    ]


def _on_betting(game: Holdem) -> list[Dispute]:
    small, big = game.blinds
    stack, bet = 100 * big, 4 * big
    ruling = _(
        "Add at least the last bet or raise, unless you go all-in. Over a bet of {bet}, raise to {least} or more."
    )
    return [
        Dispute(
            id="smallest-raise",
            question=_("May I raise by just a little?"),
            ruling=ruling(bet=bet, least=2 * bet),
            source="added",
            setup=_setup(game, f"button 0 board Td6s2h | {stack} TcTh paid {big} | {stack - bet} paid {big} bet {bet}"),
            tried=f"raise {2 * bet - 1}",
            refused_by="minimum-raise",
            also=_("minimum smallest double"),
        ),
        Dispute(
            id="big-blind-raises",
            question=_("Everyone only called. May the big blind still raise?"),
            ruling=_("Yes. Posting a blind is not a turn, so the big blind may check or raise."),
            source="box",
            setup=_setup(game, f"button 1 | {stack} KdKc | {stack} | {stack}"),
            played=("call", "call"),
            tried=f"raise {3 * big}",
            shows=lambda match: match.state.players[0].action is Action.RAISED,
            also=_("option first round"),
        ),
        Dispute(
            id="short-of-chips",
            question=_("I cannot match the bet. Must I fold?"),
            ruling=_("No, go all-in. You can win as much from each rival as you put in; the rest is their side pot."),
            source="added",
            setup=_setup(game, f"button 0 board Ks9d6c4h2s | {bet} AsAh | {stack} KdQd | {stack} JcJh"),
            played=(f"bet {3 * bet}", "call", "all-in"),
            shows=lambda match: _winners(match) == [(0,), (1,)] and match.scores[0] == 3 * bet,
            also=_("enough chips afford main"),
        ),
        Dispute(
            id="no-need-to-show",
            question=_("Everyone else folded. Must I show my cards?"),
            ruling=_("No. The last player left takes the pot, and shows nothing."),
            source="added",
            setup=_showdown(game, "KdJc8s4h2d", "6h5h", "AcQc"),
            played=(f"bet {bet}", "fold"),
            shows=lambda match: _winners(match) == [(0,)] and not match.view(1).seats[0].cards,
            also=_("bluff reveal hide"),
        ),
        Dispute(
            id="two-players",
            question=_("There are only two of us. Who posts which blind?"),
            ruling=_("The button posts the small blind. It acts first before the flop, and last after it."),
            source="added",
            setup=_setup(game, f"button 0 | {stack} | {stack}"),
            shows=lambda match: [player.bet for player in match.state.players] == [small, big] and match.seat == 0,
            also=_("heads-up dealer starts"),
        ),
    ]
