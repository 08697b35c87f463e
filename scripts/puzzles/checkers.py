"""Checkers: every move of both sides is searched, with all captures followed to their end."""

from collections.abc import Iterator
from functools import lru_cache

from scripts.puzzles import Answers, Needed
from tablegames.checkers.moves import Hop, can_jump, steps, turns
from tablegames.checkers.notation import move_of
from tablegames.checkers.state import FAR_ROW, Position
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle

WANTED = {
    ("only-move", 1): 350,
    ("double-jump", 1): 450,
    ("crown", 1): 200,
    ("stay-safe", 2): 300,
    ("shot", 2): 250,
    ("trap", 2): 150,
    ("win", 2): 60,
    ("shot", 3): 200,
    ("trap", 3): 150,
    ("win", 3): 60,
}
MOST_GAMES = 300
Path = tuple[Hop, ...]
FEW_PIECES = 4


def lead(position: Position) -> int:
    return position[0].bit_count() - position[1].bit_count()


@lru_cache(maxsize=500_000)
def holds(position: Position, plies: int, target: int) -> bool:
    """Whether the mover can be `target` pieces ahead after so many plies and the captures that follow, or win."""
    if plies <= 0 and not can_jump(position):
        return bool(position[0]) and lead(position) >= target
    return any(not holds(end, plies - 1, 1 - target) for _path, end in turns(position, True))


@lru_cache(maxsize=500_000)
def loses(position: Position, moves: int) -> bool:
    """Whether the mover has lost, or loses to the rival's next so many moves."""
    replies = turns(position, True)
    return not replies or (
        moves > 0 and all(any(loses(end, moves - 1) for _path, end in turns(reply, True)) for _reply, reply in replies)
    )


def spelt(path: Path) -> str:
    moves = [move_of(hop) for hop in path]
    return "x".join([str(moves[0]), *(str(move.end) for move in moves[1:])])


def answers(paths: list[Path]) -> Answers:
    return tuple(tuple(str(move_of(hop)) for hop in path) for path in paths)


def material_line(position: Position, plies: int) -> list[str]:
    """The moves by which both sides hold on to as much as they can."""
    line = []
    while (plies > 0 or can_jump(position)) and (choices := turns(position, True)):
        plies -= 1
        path, position = min(
            choices, key=lambda each: next((n for n in range(-13, 14) if not holds(each[1], plies, n)), 14)
        )
        line.append(spelt(path))
    while line and "x" not in line[-1]:
        line.pop()
    return line


def winning_line(position: Position, moves: int) -> list[str]:
    """The moves of a forced win, in which the loser moves first and holds out for as long as possible."""
    line = []
    while replies := turns(position, True):
        reply, position = max(
            replies,
            key=lambda each: min(n for n in range(moves) for _path, end in turns(each[1], True) if loses(end, n)),
        )
        path, position = min(
            turns(position, True), key=lambda each: next((n for n in range(moves) if loses(each[1], n)), moves)
        )
        line += [spelt(reply), spelt(path)]
    return line


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    position, text = match.state.position, match.position
    choices = dict(turns(position, True))

    if position[1].bit_count() <= FEW_PIECES and len(choices) > 2 and {("win", 2), ("win", 3)} & set(needed):
        for moves in (1, 2, 3, 4):
            if won := [path for path, end in choices.items() if loses(end, moves - 1)]:
                if moves > 1 and 3 * len(won) <= len(choices):
                    line = ", ".join([spelt(won[0]), *winning_line(choices[won[0]], moves)])
                    yield Puzzle("win", min(moves, 3), text, answers(won), {"moves": moves, "line": line})
                break
    if can_jump(position):
        most = max(map(len, choices))
        if most > 1:
            yield Puzzle(
                "double-jump", 1, text, answers([path for path in choices if len(path) == most]), {"taken": most}
            )
        elif len(choices) == 1 and len(steps(position)) > 3:
            yield Puzzle("only-move", 1, text, answers(list(choices)))
        return
    if len(choices) > 3 and abs(lead(position)) <= 2:
        yield from _material(text, position, choices, needed)
        if crowning := [
            path for path in choices if path[-1][1] & FAR_ROW[position[3]] and not path[0][0] & position[2]
        ]:
            yield Puzzle("crown", 1, text, answers(crowning))


def _material(text: str, position: Position, choices: dict[Path, Position], needed: Needed) -> Iterator[Puzzle]:
    """Puzzles about material. A move counts only if it is still the only kind that works a move deeper."""

    def reaching(target: int, plies: int) -> list[Path]:
        return [path for path, end in choices.items() if not holds(end, plies, 1 - target)]

    now = lead(position)
    for level, plies in ((2, 2), (3, 4)):
        if not {("shot", level), ("trap", level), ("shot", 3), ("trap", 3)} & set(needed):
            break
        if gaining := reaching(now + 1, plies):
            kinds = {"shot" if can_jump(choices[path]) else "trap" for path in gaining}
            if (
                len(gaining) <= 2
                and len(kinds) == 1
                and (theme := kinds.pop(), level) in needed
                and gaining == reaching(now + 1, plies + 2)
            ):
                line = material_line(choices[gaining[0]], plies)
                if line:
                    yield Puzzle(theme, level, text, answers(gaining), {"line": ", ".join([spelt(gaining[0]), *line])})
            return
    if (
        ("stay-safe", 2) in needed
        and (safe := reaching(now, 1))
        and 3 * len(safe) <= len(choices)
        and safe == reaching(now, 3)
    ):
        wrong = next(path for path in choices if path not in safe)
        if line := material_line(choices[wrong], 1):
            yield Puzzle("stay-safe", 2, text, answers(safe), {"wrong": spelt(wrong), "line": ", ".join(line)})
