"""The rules of hold'em, on one card."""

from tablegames.core.reference import Lines, RulesCard
from tablegames.core.text import Catalog
from tablegames.holdem.cards import DECK
from tablegames.holdem.rules import Holdem

_ = Catalog("tablegames.holdem")
TURN = (
    _(
        "Bet in four rounds: after the deal, the **flop** (three shared cards), the **turn** and the **river** (one "
        "each)."
    ),
    _("The first round starts on the big blind's left, and the others on the button's left."),
    _(
        "**Fold** (give up the hand), **call** (match the bet) or **raise**. With nothing to call, **check** or "
        "**bet**."
    ),
    _(
        "A bet is at least the big blind. A raise adds at least the last full bet or raise. You may go **all-in** for "
        "less."
    ),
    _("A round ends when everyone still in has acted, and has matched the bet or is all-in."),
)
SHOWDOWN = (
    _("The last player left takes the pot. Otherwise cards are shown, and the best five of seven win."),
    _(
        "Low to high: high card, pair, two pair, three of a kind, **straight** (five in a row), **flush** (one suit), "
        "**full house** (three and a pair), four of a kind, straight flush, **royal flush** (10 to ace)."
    ),
    _("Higher ranks break ties: first the matching cards, then the **kickers**. Suits never do. Equal hands split."),
    _("All-in, you win from each rival only what you put in. The rest makes a **side pot**."),
)


def rules_card(game: Holdem) -> RulesCard:
    return RulesCard(set_up=_set_up(game), turn=TURN, scoring=[*SHOWDOWN, *_ending(game)])


def _set_up(game: Holdem) -> Lines:
    if isinstance(game.stacks, int):
        chips = _("{players} players with {chips} chips each, and {cards} cards. The **button** (B) marks the dealer.")
    else:
        chips = _("{players} players with {chips} chips, and {cards} cards. The **button** (B) marks the dealer.")
    if isinstance(game.antes, int):
        antes = _("Before each hand, everyone pays an **ante** of {chips}.")
    else:
        antes = _("Before each hand, the seats pay **antes** of {chips}.")
    if game.players == 2:
        blinds = _("The button posts the **small blind**, {small}, and the other player the **big blind**, {big}.")
    else:
        blinds = _(
            "The two players on the button's left post the **small blind**, {small}, and the **big blind**, {big}. "
            "When only two are left, the button posts the small one."
        )
    return [
        chips(players=game.players, chips=game.stacks, cards=len(DECK)),
        antes(chips=game.antes) if any(game.each(game.antes)) else None,
        blinds(small=game.blinds[0], big=game.blinds[1]),
        _("Deal two cards to each player, face down."),
    ]


def _ending(game: Holdem) -> Lines:
    next_hand = _.plural(
        "After each hand the button moves left, and the blinds double.",
        "After each hand the button moves left. The blinds double every {count} hands.",
        game.hands_per_level,
    )
    if game.hands is None:
        return [next_hand, _("A player with no chips is out. Take all the chips to win.")]
    win = _.plural(
        "Whoever has the most chips after one hand wins.",
        "A player with no chips is out. Take all the chips to win, or have the most after {count} hands.",
        game.hands,
    )
    return [next_hand, win]
