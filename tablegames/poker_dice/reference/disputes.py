"""What people argue about in poker dice."""

from dataclasses import replace
from typing import Any, Literal

from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice.hands import THROWS
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")
FIRST, SECOND, BOTH = (0,), (1,), (0, 1)


def disputes(game: PokerDice) -> list[Dispute]:
    game = replace(game, players=2, rounds=1)
    return [*_throws(game), *_kinds(game), *_close_hands(game), _aces(game)]


def _setup(game: PokerDice, position: str) -> dict[str, Any]:
    return {**game.settings(), "position": f"scores 0 0; {position}"}


def _showdown(
    game: PokerDice,
    id: str,
    hands: tuple[str, str],
    winners: tuple[int, ...],
    question: Message,
    ruling: Message,
    source: Literal["box", "added"],
    also: Message,
) -> Dispute:
    """Settled by who wins with two hands. The first is thrown once and the second twice."""
    return Dispute(
        id=id,
        question=question,
        ruling=ruling,
        source=source,
        setup=_setup(game, f"hands {hands[0]}; dice {hands[1]}; throws 2"),
        played=("stand",),
        shows=lambda match: match.winners == winners,
        also=also,
    )


def _throws(game: PokerDice) -> list[Dispute]:
    return [
        Dispute(
            id="release",
            question=_("May I throw a die that I held before?"),
            ruling=_("Yes. No die is locked, so you choose afresh before every throw."),
            source="box",
            setup=_setup(game, "dice 9KK9K; throws 2; held 99"),
            tried="hold KKK",
            shows=lambda match: match.state.hands[0].held_dice == "KKK",
            also=_("keep, set aside, change my mind, reroll"),
        ),
        Dispute(
            id="fewer-throws",
            question=_("The first player threw only once. Do I still get three throws?"),
            ruling=_("Yes. Everyone has up to three throws, whatever the others did."),
            source="box",
            setup=_setup(game, "hands KKKQQ/1; dice JJ9JK; throws 2; held JJ"),
            tried="hold JJJ",
            shows=lambda match: [hand.throws for hand in match.state.hands] == [1, THROWS],
            also=_("how many, rolls, limit, stand"),
        ),
    ]


def _kinds(game: PokerDice) -> list[Dispute]:
    return [
        _showdown(
            game,
            "straight-or-full",
            ("9TJQK", "999TT"),
            SECOND,
            _("Which is higher, a straight or a full house?"),
            _("The full house. The ladder decides, however rare a hand is."),
            "box",
            _("order, beats, run"),
        ),
        _showdown(
            game,
            "four-in-a-row",
            ("KKQQ9", "9TJJQ"),
            SECOND if game.busto else FIRST,
            _("Is 9-10-J-J-Q only a pair?"),
            _("No. Four faces in a row are a busto even with a pair among them, and that beats two pair.")
            if game.busto
            else _("Yes. This table plays without the busto, so four faces in a row count for nothing."),
            "added",
            _("busto, small straight, run"),
        ),
        _showdown(
            game,
            "ace-low",
            ("KKKJ9", "A9TJQ"),
            SECOND if game.wild_aces else FIRST,
            _("Is A-9-10-J-Q a straight?"),
            _("Yes, because the wild ace stands for a king. It never goes below the 9.")
            if game.wild_aces
            else _("No. The ace comes only after the king, never before the 9."),
            "added",
            _("low ace, wrap around, run"),
        ),
    ]


def _close_hands(game: PokerDice) -> list[Dispute]:
    return [
        _showdown(
            game,
            "full-houses",
            ("TTTKK", "JJJ99"),
            SECOND,
            _("We both have a full house. Who wins?"),
            _("The higher three alike. The pair counts only if those are equal."),
            "box",
            _("tie, compare, same kind"),
        ),
        _showdown(
            game,
            "kicker",
            ("QQQJT", "QQQK9"),
            SECOND,
            _("We both have three queens. Is it a tie?"),
            _("Not yet. Compare the leftover dice, from the highest down."),
            "added",
            _("kicker, same pair, draw"),
        ),
        _showdown(
            game,
            "equal",
            ("KKQQ9", "QK9KQ"),
            BOTH,
            _("Our hands are the same, but I took fewer throws. Do I win?"),
            _("No. Equal hands share the round, however many throws they took."),
            "added",
            _("tie, draw, identical"),
        ),
    ]


def _aces(game: PokerDice) -> Dispute:
    if game.wild_aces:
        question = _("Do my two kings and a wild ace beat three 9s?")
        ruling = _("No. Within a kind, a pure hand beats one that needs a wild ace, whatever the faces.")
        hands = ("999JK", "KKA9Q")
    else:
        question = _("May my ace stand for a king?")
        ruling = _("No. Aces are wild only if you agreed on it before the game.")
        hands = ("999JK", "KKAQQ")
    return _showdown(game, "aces", hands, FIRST, question, ruling, "box", _("joker, wild, pure, natural"))
