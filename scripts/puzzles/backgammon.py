"""Backgammon: the best plays are judged two rolls ahead, where the coach looks one ahead."""

from collections.abc import Iterator

from scripts.puzzles import Needed
from tablegames.backgammon.evaluation import Judged, at_a_glance, looked_into, mean_of_rolls
from tablegames.backgammon.moves import ROLLS, plays
from tablegames.backgammon.odds import hitting_rolls
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.stakes import Stakes
from tablegames.backgammon.state import BAR, CHECKERS, HOME, OFF, POINTS, Board, Phase, in_contact, loss
from tablegames.backgammon.strategy import BackgammonStrategy
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle

WANTED = {
    ("enter", 1): 500,
    ("forced", 1): 350,
    ("bear-off", 1): 150,
    ("hit", 2): 120,
    ("make-a-point", 2): 140,
    ("escape", 2): 30,
    ("play-safe", 2): 50,
    ("bear-off", 2): 30,
    ("hit", 3): 90,
    ("make-a-point", 3): 130,
    ("escape", 3): 40,
    ("play-safe", 3): 70,
}
MOST_GAMES = 300
EASY, CLEAR, NEAR = 0.14, 0.07, 0.06
"""In points a game: the lead of an easy puzzle, that of any, and how near a third play must be to be deepened."""
SHORTLIST, DEEPENED = 8, 3
STRATEGY = BackgammonStrategy(Backgammon(cube=False))


def two_rolls_ahead(choice: Judged, stakes: Stakes) -> float:
    mine, theirs = choice.board
    if mine[OFF] == CHECKERS:
        return loss(theirs)
    replies = (at_a_glance((theirs, mine), dice, stakes.flipped())[0] for dice in ROLLS)
    return -mean_of_rolls([looked_into(reply, stakes.flipped()).value for reply in replies])


def theme_of(before: Board, best: Board, second: Board) -> str | None:
    """What the best play does and the next best does not."""
    was, now, other = before[0], best[0], second[0]

    def points(side: tuple[int, ...]) -> set[int]:
        return {point for point in POINTS if side[point] >= 2 > was[point]}

    if now[OFF] > was[OFF]:
        return "bear-off"
    if best[1][BAR] > second[1][BAR]:
        return "hit"
    if in_contact(best) and points(now) - points(other):
        return "make-a-point"
    if sum(now[BAR - HOME :]) < min(sum(other[BAR - HOME :]), sum(was[BAR - HOME :])):
        return "escape"
    return "play-safe" if len(hitting_rolls(best[::-1])) + 4 < len(hitting_rolls(second[::-1])) else None


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    state, text = match.state, match.position
    if state.phase is not Phase.MOVE or state.steps:
        return
    board, stakes = state.board, STRATEGY.stakes(state)
    if len(ends := plays(board, state.dice_left)) == 1:
        ((end, steps),) = ends.items()
        if steps and (in_contact(board) or (end[0][OFF] > board[0][OFF] and board[0][OFF] < CHECKERS - 4)):
            rule = "enter" if board[0][BAR] else "forced" if in_contact(board) else "bear-off"
            yield Puzzle(rule, 1, text, (tuple(map(str, steps)),))
        return
    if all(level == 1 for _theme, level in needed):
        return
    glanced = at_a_glance(board, state.dice_left, stakes)
    lead = glanced[0].value - glanced[1].value
    level, theme = 2 if lead >= EASY else 3, theme_of(board, glanced[0].board, glanced[1].board)
    if lead < CLEAR or len(glanced) < 4 or theme is None or (theme, level) not in needed:
        return
    best, *others = sorted((looked_into(each, stakes) for each in glanced[:SHORTLIST]), key=lambda each: -each.value)
    if best.board == glanced[0].board and best.value - others[0].value >= CLEAR:
        rivals = [each for each in others[: DEEPENED - 1] if each.value > others[0].value - NEAR]
        lead = two_rolls_ahead(best, stakes) - max(two_rolls_ahead(each, stakes) for each in rivals)
        if lead >= CLEAR:
            yield Puzzle(theme, level, text, (tuple(map(str, best.steps)),), {"lead": round(lead, 3)})
