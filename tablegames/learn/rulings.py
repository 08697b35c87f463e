"""Plays a dispute through the rules, to get the board that settles it."""

from typing import NamedTuple

from tablegames.core.errors import IllegalMove
from tablegames.core.match import AnyMatch
from tablegames.core.reference import Dispute
from tablegames.play.still_screen import StillScreen
from tablegames.registry import new_match


class Ruling(NamedTuple):
    screen: StillScreen
    """Before the move in dispute, from the seat that makes it."""
    refusal: IllegalMove | None
    after: AnyMatch


def settle(game: str, dispute: Dispute) -> Ruling:
    match = new_match(game, **{"seed": 0, **dispute.setup})
    for move in dispute.played:
        match.play(move)
    screen, refusal = StillScreen(match.copy_at(len(match.events)), (dispute.tried and match.seat) or 0), None
    if dispute.tried is None:
        screen.go_back_to_result()
    else:
        try:
            match.play(dispute.tried)
        except IllegalMove as error:
            refusal = error
    return Ruling(screen, refusal, match)
