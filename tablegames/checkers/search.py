"""Looking ahead: alpha-beta search, deepened until a count of positions is spent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tablegames.checkers.evaluation import evaluate
from tablegames.checkers.moves import Hop, after, can_jump, steps, turns
from tablegames.checkers.state import Position

WIN = 10_000
DECIDED = WIN // 2
"""A score beyond this is a forced result, less the number of moves to it."""
SURVEY_SHARE = 0.15
"""This much of the budget values every move. The rest looks deeper, for the best one only."""
KEEPING = 8
"""While the sides are level, the searcher gives up this much for each pair traded: a bare board is easy to draw."""


class _Spent(Exception):
    pass


class Search:
    def __init__(self, must_capture: bool, seen: frozenset[Position] = frozenset()) -> None:
        self.must_capture = must_capture
        self.seen = seen
        """Positions already met in the game. Going back to one counts as a draw."""
        self._left = 0.0
        self._pieces = 0
        self._known: dict[Position, tuple[int, int, int, Position | None]] = {}
        self._quiet: dict[Position, int] = {}
        self._cutoffs: defaultdict[Hop, int] = defaultdict(int)
        """Steps that have refuted other lines go below zero, and so are tried first."""

    def rank(self, ends: list[Position], budget: int, max_depth: int = 40) -> list[int]:
        """What each position is worth to the side that has just moved, searched as deep as the budget allows."""
        self._left = float("inf")
        self._pieces = max((end[0] | end[1]).bit_count() for end in ends)
        scores = [-self._value(end, 0, -WIN, WIN, 1) for end in ends]
        self._left = budget
        try:
            for depth in range(1, max_depth):
                if self._left > budget * (1 - SURVEY_SHARE):
                    scores = [-self._value(end, depth, -WIN, WIN, 1) for end in ends]
                else:
                    self._deepen(ends, scores, depth)
                if abs(max(scores)) > DECIDED:
                    break
        except _Spent:
            pass
        return scores

    def expected_reply(self, position: Position) -> Position | None:
        return self._known[position][3] if position in self._known else None

    def _deepen(self, ends: list[Position], scores: list[int], depth: int) -> None:
        """Revalue the best move, and any that overtakes it. The others are only shown to be no better."""
        first, *others = sorted(range(len(ends)), key=lambda index: -scores[index])
        best = -self._value(ends[first], depth, -WIN, WIN, 1)
        deeper = {first: best}
        try:
            for index in others:
                bound = -self._value(ends[index], depth, -WIN, -best, 1)
                deeper[index] = bound if bound > best else min(bound, scores[index], best - 1)
                best = max(best, bound)
        finally:
            # Moves that the budget did not reach keep their distance behind.
            drop = min(0, deeper[first] - scores[first]) if abs(deeper[first]) < DECIDED else 0
            scores[:] = [deeper.get(index, score + drop * (abs(score) < DECIDED)) for index, score in enumerate(scores)]

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._left -= 1
        if self._left < 0:
            raise _Spent
        if depth <= 0 and (score := self._quiet.get(position)) is not None:
            return score
        if self.seen and position in self.seen:
            return 0
        if not position[0]:
            return ply - WIN
        captures = can_jump(position)
        if depth <= 0 and not captures:
            score, mine = evaluate(position), position[0].bit_count()
            if mine == position[1].bit_count():
                score += KEEPING * (self._pieces // 2 - mine) * (1 if ply % 2 else -1)
            self._quiet[position] = score
            return score
        expected = None
        if known := self._known.get(position):
            expected = known[3]
            if known[0] >= depth:
                low, high = _shifted(known[1], -ply), _shifted(known[2], -ply)
                if low >= beta or high <= alpha or low == high:
                    return high if high <= alpha else low

        best, chosen = ply - WIN, None
        choices: Iterable[tuple[Hop | None, Position]]
        remaining = depth - 1
        if captures:
            # Past the horizon only captures are followed, so that no exchange is judged half-way.
            ends = [end for _path, end in turns(position, self.must_capture or depth <= 0)]
            choices = [(None, end) for end in sorted(ends, key=lambda end: end != expected)]
            best = evaluate(position) if depth <= 0 and not self.must_capture else best
            remaining = max(0, depth if len(ends) == 1 else depth - 1)
        else:
            choices = self._steps_in_order(position, expected)
        floor = alpha if alpha > best else best
        for index, (hop, end) in enumerate(choices if floor < beta else ()):
            # Later moves first get a cheap test of whether they could be better at all.
            glance = remaining - 2 if hop and index >= 3 and remaining >= 3 else remaining
            score = -self._value(end, glance, -floor - 1, -floor, ply + 1) if index else WIN
            if index == 0 or (score > floor and (score < beta or glance < remaining)):
                score = -self._value(end, remaining, -beta, -floor, ply + 1)
            if score > best:
                best, chosen = score, end
                if best >= beta:
                    if hop:
                        self._cutoffs[hop] -= depth * depth
                    break
                floor = alpha if alpha > best else best
        stored = _shifted(best, ply)
        self._known[position] = (depth, stored if best > alpha else -WIN, stored if best < beta else WIN, chosen)
        return best

    def _steps_in_order(self, position: Position, expected: Position | None) -> Iterator[tuple[Hop, Position]]:
        """The steps, the likeliest first. They are made only when asked for: the first often settles the matter."""
        ordered, first = sorted(steps(position), key=self._cutoffs.__getitem__), None
        if expected:
            moved = position[0] ^ expected[1]
            first = (moved & position[0], moved & expected[1], 0)
            yield first, expected
        for hop in ordered:
            if hop != first:
                yield hop, after(position, hop)[0]


def _shifted(score: int, plies: int) -> int:
    """The score with a forced result moved by some plies. It counts from the root, but is stored from its position."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score
