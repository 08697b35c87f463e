"""What moves cost. The coach, the review and the replay all ask here, so they never disagree."""

from collections.abc import Sequence
from typing import Any

from tablegames.core.advice import Advice, strategy_for
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Event

NEGLIGIBLE = 0.1
"""A share of `Strategy.costly` below which a choice is as good as the best, given how rough estimates are."""
CLOSE_ENOUGH = 0.25
"""A mistake is put right by any choice that gives up less than this share of what it did."""
AnyEvent = Event[Any, Any]


def cost_of(game: AnyGame, events: Sequence[AnyEvent]) -> float:
    """What the moves among some events gave up, each judged from its player's view."""
    strategy = strategy_for(game)
    chosen = (each for each in events if each.move is not None and game.legal_moves(each.before) != [each.move])
    return sum(strategy.cost(game.view(each.before, each.seat), each.move) for each in chosen)


def makes_turn_costly(match: AnyMatch, move: str) -> bool:
    """Whether it is the move with which a turn's cost reaches `Strategy.costly`. An illegal one raises."""
    tried, made, seat = match.copy_at(len(match.events)), len(match.events), match.seat
    tried.play(move)
    start, turn = made, tried.events[made].turn
    while start and tried.events[start - 1].turn == turn:
        start -= 1
    before = cost_of(match.game, [each for each in tried.events[start:made] if each.seat == seat])
    return before < strategy_for(match.game).costly <= before + cost_of(match.game, tried.events[made:])


def allowance(game: AnyGame, mistake: float) -> float:
    """What a choice may cost, and still put right one that cost so much."""
    return min(max(CLOSE_ENOUGH * mistake, NEGLIGIBLE * strategy_for(game).costly), mistake / 2)


def best_line(match: AnyMatch) -> tuple[list[Advice[Any]], list[AnyEvent]]:
    """The coach's advice for a whole choice, and the events that follow from it. The match stays as it is."""
    tried, start, line = match.copy_at(len(match.events)), len(match.events), []
    while not tried.has_chosen(start):
        line.append(tried.advice()[0])
        for move in line[-1].moves:
            tried.play(move)
    return line, tried.events[start:]
