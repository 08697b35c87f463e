"""The coach and the opponents: one search, given more or less work."""

from dataclasses import dataclass
from functools import lru_cache, reduce
from math import exp
from random import Random

from tablegames.checkers.evaluation import CENTRE, MAN
from tablegames.checkers.moves import Hop, jumps, turns
from tablegames.checkers.notation import move_of
from tablegames.checkers.rules import Checkers
from tablegames.checkers.search import DECIDED, WIN, Search
from tablegames.checkers.state import FAR_ROW, SQUARE, Move, Position, State
from tablegames.core.advice import Advice, Level, Strategy
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.checkers")
COACH_POSITIONS, ENDGAME_POSITIONS = 60_000, 80_000
FEW_PIECES = 8
"""With no more than this, a position is quicker to search, and a win lies further off."""
GLANCE_POSITIONS, SECOND_LOOK_POSITIONS = 1_500, 20_000
MEN_FOR_LOGISTIC = 1.2
"""A lead of this many men is read as odds of e to 1. It is a convention, not a measurement."""


@dataclass(frozen=True)
class CheckersStrategy(Strategy[Checkers, Move, State]):
    """Values are in men ahead. Costs are in chances to win, so that a piece lost in a lost game counts for little."""

    costly, costs_are_chances = 0.12, True

    def advice(self, view: State) -> list[Advice[Move]]:
        return list(_advice(self.game, view))

    def lesser_choice(self, view: State, level: Level, rng: Random) -> tuple[Move, ...]:
        choices = turns(view.position, self.game.must_capture, view.jumping)
        if level is Level.GENTLE and rng.random() < 0.6:
            # Like a beginner: takes what is on offer and pushes for a king, without asking what comes back.
            scores = [MAN * _captures(path) + 60 * _crowns(view.position, path) for path, _end in choices]
        else:
            depth = 1 if level is Level.GENTLE else 3
            scores = Search(self.game.must_capture).rank([end for _path, end in choices], GLANCE_POSITIONS, depth)
        best = max(range(len(choices)), key=lambda index: scores[index] + rng.uniform(0, 12))
        return tuple(map(move_of, choices[best][0]))

    def chances(self, view: State, seat: int) -> float:
        if (winners := self.game.winners(view)) is not None:
            return (seat in winners) / len(winners)
        if seat == view.seat:
            return _chance(_advice(self.game, view)[0].value)
        ends = [end for _path, end in turns(view.position, self.game.must_capture, view.jumping)]
        return _chance(-max(Search(self.game.must_capture).rank(ends, GLANCE_POSITIONS)) / MAN)

    def cost(self, view: State, move: Move) -> float:
        best, *others = _advice(self.game, view)
        if best.moves[0] == move:
            return 0.0
        played = next(each for each in others if each.moves[0] == move)
        return _chance(best.value) - _chance(min(played.value, _second_look(self.game, view, played.moves)))


def _chance(men: float) -> float:
    return 1 / (1 + exp(-men / MEN_FOR_LOGISTIC))


@lru_cache(maxsize=256)
def _second_look(game: Checkers, state: State, moves: tuple[Move, ...]) -> float:
    """A move's value in men, from a search of it alone. The advice shows only that it is no better than the best."""
    end = reduce(game.apply, moves, state).position
    return Search(game.must_capture, frozenset(state.earlier)).rank([end], SECOND_LOOK_POSITIONS)[0] / MAN


@lru_cache(maxsize=256)
def _advice(game: Checkers, state: State) -> tuple[Advice[Move], ...]:
    choices = turns(state.position, game.must_capture, state.jumping)
    search = Search(game.must_capture, frozenset(state.earlier))
    budget = ENDGAME_POSITIONS if (state.position[0] | state.position[1]).bit_count() <= FEW_PIECES else COACH_POSITIONS
    scores = search.rank([end for _path, end in choices], budget if len(choices) > 1 else GLANCE_POSITIONS)
    found = [
        Advice(
            moves=tuple(map(move_of, path)),
            value=score / MAN,
            reason=_reason(search, state.position, path, end, score),
            figure=_figure(score),
            exact=abs(score) > DECIDED,
        )
        for (path, end), score in zip(choices, scores, strict=True)
    ]
    return tuple(sorted(found, key=lambda choice: -choice.value))


def _captures(path: tuple[Hop, ...]) -> int:
    return sum(1 for hop in path if hop[2])


def _crowns(position: Position, path: tuple[Hop, ...]) -> bool:
    return bool(path[-1][1] & FAR_ROW[position[3]] and not path[0][0] & position[2])


def _figure(score: int) -> Message:
    if abs(score) > DECIDED:
        return _("a forced win") if score > 0 else _("a forced loss")
    return _("{lead:+.1f} men", lead=score / MAN)


def _exchange(search: Search, position: Position) -> tuple[int, int]:
    """The pieces lost and won in the run of captures that the search expects from the rival's turn on."""
    taken = [0, 0]
    side = 0
    while (ends := turns(position, search.must_capture)) and jumps(position, position[0]):
        expected = search.expected_reply(position)
        path, position = next((each for each in ends if each[1] == expected), ends[0])
        if not _captures(path):
            break
        taken[side] += _captures(path)
        side = 1 - side
    return taken[0], taken[1]


def _reason(search: Search, before: Position, path: tuple[Hop, ...], end: Position, score: int) -> Message:
    if abs(score) > DECIDED:
        if score < 0:
            return _("After this your rival can force a win.")
        count = (WIN - score + 1) // 2
        return _.plural("It wins at once.", "It wins in {count} moves at most, whatever your rival does.", count)
    lost, won = _exchange(search, end)
    won += _captures(path)
    if lost and won:
        return _("It starts an exchange in which you take {won} and give up {lost}.", won=won, lost=lost)
    if won:
        return _.plural("It captures a piece and gives up none.", "It captures {count} pieces and gives up none.", won)
    if lost:
        return _.plural("It lets your rival take a piece for nothing.", "It lets your rival take {count} pieces.", lost)
    return _quiet_reason(search, before, path[0], end)


def _quiet_reason(search: Search, before: Position, hop: Hop, end: Position) -> Message:
    mine, theirs, kings, seat = before
    square = SQUARE[hop[1]]
    if end in search.seen:
        return _("It repeats a position, which heads for a draw.")
    if _crowns(before, (hop,)):
        return _("It crowns a king on {square}.", square=square)
    if (threats := jumps((theirs, mine, kings, 1 - seat), theirs)) and not jumps(end, end[0]):
        return _("It saves the piece on {square}, which could be captured.", square=SQUARE[threats[0][2]])
    if attacks := jumps((end[1], end[0], end[2], seat), hop[1]):
        return _("It threatens the piece on {square}.", square=SQUARE[attacks[0][2]])
    if hop[0] & FAR_ROW[1 - seat] & ~kings:
        return _("It opens square {square} in your back row, where your rival could crown.", square=SQUARE[hop[0]])
    if hop[1] & CENTRE:
        return _("It takes square {square} in the centre, where a piece has most choices.", square=square)
    return _("It moves to {square} and leaves nothing to be captured next turn.", square=square)


STRATEGY = CheckersStrategy
