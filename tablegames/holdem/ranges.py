"""What a seat's betting says of its cards. A range gives a weight to each strength, from 0 (the worst) to 1."""

import numpy as np

from tablegames.holdem.sampling import Floats
from tablegames.holdem.state import Action
from tablegames.holdem.view import View

OPENING, BETTING = 0.7, 0.45
"""The share of hands worth the very smallest bet against one rival, before the flop and after it."""
NARROWING = 0.3
"""How fast that share shrinks as the bet outgrows the pot."""
RAISING = 0.5
"""The part of it that is worth a raise after the flop."""
FEWEST = 0.08
"""No bet is taken to come from a smaller share."""
BLUFFS = 0.3
"""About how many poor hands bet for each good one."""
SHORT_STACK = 15
"""In big blinds. Someone with fewer cannot wait for good cards."""
DEEP_IN = 10
"""The big blinds paid in earlier rounds at which the worst hand is half as likely as the best."""


def shown_by(view: View, seat: int, strength: Floats) -> Floats:
    """A seat's range after what it has done in this hand."""
    player, big_blind = view.seats[seat], view.blinds[1]
    if player.action in (Action.BET, Action.RAISED):
        return betting(view, seat, player.bet, strength)
    earlier = 1 - (1 - strength) * player.paid / (player.paid + DEEP_IN * big_blind)
    if player.action is Action.CALLED and player.bet > big_blind:
        return earlier * (0.3 + 0.7 * strength)
    if player.action is Action.CHECKED:
        return earlier * (1 - 0.5 * np.clip((strength - 0.6) / 0.2, 0, 1))
    return earlier


def betting(view: View, seat: int, total: int, strength: Floats) -> Floats:
    """The range with which a seat bets or raises to `total`: its best hands, and some bluffs."""
    share = _worth_betting(view, seat, total)
    good = np.clip((strength - (1 - share)) / (0.6 * share) + 0.5, 0, 1)
    return np.maximum(good, BLUFFS * share)


def _worth_betting(view: View, seat: int, total: int) -> float:
    """The share of all hands worth this bet. It is smaller for a larger bet, over another, and into more rivals."""
    player, big_blind = view.seats[seat], view.blinds[1]
    rivals = [each for other, each in enumerate(view.seats) if other != seat and each.contending]
    # Chips that nobody can match say nothing.
    total = min(total, max(each.stack + each.bet for each in rivals))
    over = max((each.bet for each in rivals if each.bet < total), default=0)
    pot = view.pot - sum(each.bet for each in view.seats) + over
    pot += sum(min(each.bet, over) for other, each in enumerate(view.seats) if other != seat)
    share = (1 + (total - over) / max(pot, big_blind)) ** -NARROWING
    if view.board:
        share *= BETTING * (RAISING if over else 1) / len(rivals) ** 0.5
    else:
        share *= OPENING * big_blind / max(over, big_blind) / max(len(rivals), _seats_behind(view, seat)) ** 0.5
    if total >= min(player.stack + player.bet, max(each.stack + each.bet for each in rivals)):
        share *= max(1.0, SHORT_STACK * big_blind / (total + player.paid)) ** 0.5
    return float(np.clip(share, FEWEST, 1))


def _seats_behind(view: View, seat: int) -> int:
    """How many are dealt in after a seat, as far as the big blind."""
    count = len(view.seats)
    return sum(view.seats[(seat + step) % count].dealt for step in range(1, (view.blind_seats[1] - seat) % count + 1))
