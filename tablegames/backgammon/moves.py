"""What the dice allow. The rules, the odds and the opponents all move checkers with these functions."""

from collections.abc import Sequence

from tablegames.backgammon.state import BAR, CHECKERS, HOME, OFF, Board, Step, dice_to_play, rearmost
from tablegames.core.odds import throws

Play = tuple[Step, ...]
"""All the steps of a turn."""

ROLLS = {dice_to_play(int(throw[0]), int(throw[1])): ways for throw, ways in throws(2).items()}
"""The dice to play for each of the 21 rolls, with the number of ways in 36 that it falls."""

_STEPS = [[Step(start, max(start - die, OFF)) for start in range(BAR + 1)] for die in range(7)]


def is_closed(board: Board, point: int) -> bool:
    return point != OFF and board[1][BAR - point] >= 2


def is_hit(board: Board, point: int) -> bool:
    return point != OFF and board[1][BAR - point] == 1


def steps_with(board: Board, die: int, highest: int = BAR) -> list[Step]:
    """The steps that one die allows, whatever becomes of the other, from `highest` down."""
    mine, theirs = board
    rear, steps = rearmost(mine), _STEPS[die]
    return [
        steps[start]
        for start in range(min(rear, highest), BAR - 1 if rear == BAR else OFF, -1)
        if mine[start] and (theirs[BAR - start + die] < 2 if start > die else rear <= HOME and start in (die, rear))
    ]


def after(board: Board, step: Step) -> Board:
    start, end = step
    mine, theirs = list(board[0]), board[1]
    mine[start] -= 1
    mine[end] += 1
    if end and theirs[BAR - end]:
        theirs = (*theirs[: BAR - end], 0, *theirs[BAR - end + 1 : BAR], theirs[BAR] + 1)
    return tuple(mine), theirs


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def can_move(board: Board, dice: Sequence[int]) -> bool:
    return any(steps_with(board, die) for die in set(dice))


def legal_steps(board: Board, dice: tuple[int, ...]) -> dict[Step, int]:
    """The steps that begin a legal play, each with the die that it uses: the smaller, if either would do."""
    by_die = {die: steps_with(board, die) for die in sorted(set(dice), reverse=True)}
    if len(by_die) == 2:
        # Only unequal dice can get in each other's way: no step of a double takes another away.
        high, low = by_die
        both = {
            die: [step for step in by_die[die] if _leaves_a_use(after(board, step), other)]
            for die, other in ((high, low), (low, high))
        }
        if any(both.values()):
            by_die = both
        elif by_die[high]:
            del by_die[low]
    return {step: die for die, steps in by_die.items() for step in steps}


def _leaves_a_use(board: Board, die: int) -> bool:
    """Whether the die can be played on this board, or need not be because the player has won."""
    return board[0][OFF] == CHECKERS or bool(steps_with(board, die))


def plays(board: Board, dice: tuple[int, ...]) -> dict[Board, Play]:
    """Each board that a legal play can leave, with one way to get there. With no move, the board as it is."""
    best: dict[Board, Play] = {}
    most_pips = 0

    def extend(board: Board, order: tuple[int, ...], made: Play) -> None:
        nonlocal best, most_pips
        # Any play can be made from the rear forward, so no other order of its steps is tried.
        following = steps_with(board, order[len(made)], made[-1][0] if made else BAR) if len(made) < len(order) else ()
        for step in following:
            extend(after(board, step), order, (*made, step))
        if not following:
            # "As many dice as possible, or else the larger" is the same as "as many pips of the dice as possible".
            used = sum(order if board[0][OFF] == CHECKERS else order[: len(made)])
            if used > most_pips:
                best, most_pips = {}, used
            if used == most_pips:
                best.setdefault(board, made)

    for order in dict.fromkeys((dice, dice[::-1])):
        extend(board, order, ())
    return best


def can_hit(board: Board, dice: tuple[int, ...], points: frozenset[int]) -> bool:
    """Whether some legal play of a roll lands on one of `points`."""
    if len(set(dice)) == 2:
        return any(
            first.end in points or any(step.end in points for step in steps_with(after(board, first), sum(dice) - die))
            for first, die in legal_steps(board, dice).items()
        )
    # With a double, every checker on the bar enters, and then one checker goes as far as it can.
    die, waiting = dice[0], board[0][BAR]
    starts = [point for point in range(1, BAR) if board[0][point]]
    if waiting:
        if BAR - die in points or is_closed(board, BAR - die):
            return BAR - die in points
        starts.append(BAR - die)
    for start in starts:
        for point in range(start - die, max(OFF, start - die * (len(dice) - waiting) - 1), -die):
            if point in points:
                return True
            if is_closed(board, point):
                break
    return False
