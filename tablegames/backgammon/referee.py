"""Judges the movement of checkers: which dice a hop needs, and why a step is refused."""

from functools import reduce
from itertools import accumulate, pairwise, permutations

from tablegames.backgammon import refusals
from tablegames.backgammon.moves import Play, after, is_closed, is_hit, legal_steps, plays, steps_with, without
from tablegames.backgammon.notation import spell_play, write_play
from tablegames.backgammon.state import BAR, HOME, OFF, Board, Step, place_name, rearmost
from tablegames.core.errors import IllegalMove, Rule

Dice = tuple[int, ...]


def route(board: Board, dice: Dice, hop: Step) -> Play | None:
    """The legal steps that carry one checker along a hop, with as few dice as can be, and no hit on the way if so."""
    return next(iter(_plainest_routes(board, dice, hop)), None)


def is_ambiguous(board: Board, dice: Dice, hop: Step) -> bool:
    """Whether the checker must hit on its way, and has a choice of blots."""
    return len({reduce(after, steps, board) for steps in _plainest_routes(board, dice, hop)}) > 1


def with_a_legal_play(rule: Rule, board: Board, dice: Dice, **facts: object) -> IllegalMove:
    """A refusal that shows what would do: as notation in the fact `play`, as words in `spelled`, and as `steps`."""
    steps = next(iter(plays(board, dice).values()))
    return rule.broken("dice", play=write_play(steps), spelled=spell_play(steps), steps=steps, **facts)


def refusal(board: Board, dice: Dice, hop: Step) -> IllegalMove:
    """Why `legal_steps` does not list a hop."""
    (mine, theirs), (start, end) = board, hop
    if mine[BAR] and start != BAR:
        return refusals.BAR_FIRST.broken("bar")
    if OFF < start < BAR and theirs[BAR - start]:
        return refusals.NOT_YOUR_CHECKER.broken(start, point=start)
    if start == OFF or not mine[start]:
        return refusals.NO_CHECKER_THERE.broken(place_name(start))
    if end >= start:
        return refusals.WRONG_DIRECTION.broken(place_name(end))
    # A checker that is still outside may be on its way home by this very hop.
    outside = [place for place in range(HOME + 1, BAR + 1) if mine[place] > (place == start)]
    routes = _routes(dice, hop)
    if end == OFF and (outside or (start > HOME and not routes)):
        return refusals.NOT_ALL_HOME.broken(*map(place_name, outside or [start]))
    if routes and is_closed(board, end):
        return refusals.POINT_CLOSED.broken(end, point=end)
    if routes and len(routes[0]) == 1:
        return _die_refusal(board, dice, hop)
    obstacles = [obstacle for steps in routes if (obstacle := _obstacle(board, dice, steps))]
    if not obstacles:
        return refusals.NO_SUCH_DIE.broken("dice", place_name(end), distance=start - end, dice=dice)
    for reached, left, step in obstacles:
        if not is_closed(reached, step.end) or (reached[0][BAR] and step.start != BAR):
            return refusal(reached, left, step)
    stopovers = sorted({step.end for _reached, _left, step in obstacles}, reverse=True)
    return refusals.STOPOVER_CLOSED.broken(*stopovers, points=stopovers)


def _die_refusal(board: Board, dice: Dice, step: Step) -> IllegalMove:
    """For a step that one die covers, to an open place."""
    die = min(die for die in dice if die >= step.start - step.end)
    if step not in steps_with(board, die):
        highest = rearmost(board[0])
        return refusals.HIGHER_CHECKER_FIRST.broken(highest, die=die, point=step.start, highest=highest)
    both_can_be_played = any(len(play) > 1 for play in plays(board, dice).values())
    rule = refusals.PLAY_BOTH_DICE if both_can_be_played else refusals.PLAY_LARGER_DIE
    return with_a_legal_play(rule, board, dice, die=sum(dice) - die)


def _plainest_routes(board: Board, dice: Dice, hop: Step) -> list[Play]:
    legal = (steps for steps in _routes(dice, hop) if _obstacle(board, dice, steps) is None)
    costs = {steps: (len(steps), sum(is_hit(board, step.end) for step in steps)) for steps in legal}
    return [steps for steps, cost in costs.items() if cost == min(costs.values())]


def _routes(dice: Dice, hop: Step) -> list[Play]:
    """Every way in which the dice add up to a hop, legal or not, shortest first."""
    found = []
    for count in range(1, len(dice) + 1):
        for order in permutations(dice, count):
            stops = [max(hop.start - gone, OFF) for gone in accumulate(order, initial=0)]
            if stops[-1] == hop.end and OFF not in stops[:-1]:
                found.append(tuple(Step(*pair) for pair in pairwise(stops)))
    return list(dict.fromkeys(found))


def _obstacle(board: Board, dice: Dice, steps: Play) -> tuple[Board, Dice, Step] | None:
    """The first of some steps that is not legal, with the board and the dice left by then."""
    for step in steps:
        die = legal_steps(board, dice).get(step)
        if die is None:
            return board, dice, step
        board, dice = after(board, step), without(dice, die)
    return None
