"""The rules of poker dice, on one card."""

from tablegames.core.reference import RulesCard
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.poker_dice.hands import FACES, THROWS, shown
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")


def rules_card(game: PokerDice) -> RulesCard:
    return RulesCard(
        set_up=[
            _("The {count} players share five dice. Choose who starts.", count=game.players),
            _("From low to high, the faces are {faces}.", faces=[shown(face) for face in FACES]),
            _("Everyone has one turn in a **round**. Note each hand, or remember the best so far."),
            _("If you play several rounds, the start passes to the next player each time.")
            if game.passing_start
            else _("If you play several rounds, the same player starts each one."),
        ],
        turn=[
            _("Throw all five dice. You have up to {count} throws.", count=THROWS),
            _("Between throws, **hold** any dice and throw the others. A held die may be thrown next time."),
            _("You may **stand** after any throw, and keep your hand. The last throw is final."),
        ],
        scoring=[
            _("The **ladder**, from low to high: {hands}.", hands=_ladder(game)),
            _("A **full house** is three of one face and two of another."),
            _("A **straight** is five faces in a row. The ace is high only."),
            _("A **busto** is four faces in a row. The higher row wins, and then the spare die.")
            if game.busto
            else None,
            _(
                "Within a kind, the higher combination wins, and then the leftover dice. In a full house, the three "
                "count first."
            ),
            _(
                "Aces are **wild**: each stands for any face. Within a kind, a **pure** hand, which needs no wild "
                "ace, wins."
            )
            if game.wild_aces
            else _("Aces are wild only if you agree on it first."),
            _.plural(
                "The best hand wins the game. Equal hands share it.",
                "The best hand, or each of those that tie, scores a point. After {count} rounds the most points win, "
                "and equal scores share.",
                game.rounds,
            ),
        ],
    )


def _ladder(game: PokerDice) -> Message:
    rungs = {category.name: category.heading for category in game.ladder}
    return verbatim(" < ".join(f"{{{name}}}" for name in rungs), **rungs)
