"""Replays a PDN game through the rules."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from tablegames.checkers import notation, refusals
from tablegames.checkers.fen import NUMBERS, readings
from tablegames.checkers.moves import turns
from tablegames.checkers.pdn_scanning import Sheet, Written
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BIT, BLACK, CELL, SQUARE, START, WHITE, Position, State
from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.match import AnyMatch, Match
from tablegames.core.records import SEED, UNFINISHED, Entry, Fault, one_line
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.records")
# Players agree their own draws, and some play on past a third repetition.
RULES = Checkers(auto_draw=False)
ENGLISH_DRAUGHTS = "21"
MAX_READINGS = 256
TEN_BY_TEN = _("This game is played on a 10 × 10 board (international draughts). Only 8 × 8 checkers can be read.")
_CHESS = re.compile(r"[KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h](x[a-h])?[1-8]|O-O")
_SQUARES = re.compile(r"[a-j]?[0-9]+")
PLAYER_TAGS = (("black", "red", "p1", "player1"), ("white", "p2", "player2", "red"))
"""For each seat. Red is the name of either side, in sets that have no black or no white pieces."""
WINS = {"1-0": BLACK, "2-0": BLACK, "0-1": WHITE, "0-2": WHITE}

Path = tuple[int, ...]
"""The squares that a piece stands on in one turn."""


class Turn(NamedTuple):
    squares: tuple[str, ...]
    written: Written
    place: int
    """Its place among the sheet's moves."""


class Line(NamedTuple):
    """One way to read the moves so far: the last turn, and the line before it."""

    path: Path
    before: "Line | None"


def read_sheet(sheet: Sheet) -> Entry:
    tags, notes = sheet.tags, list(sheet.notes)
    names = _names(tags)
    result = next((each for each in (sheet.result, one_line(tags.get("Result", ""))) if each and each not in "*?"), "")
    fen, paths, played = None, list[Path](), list[Turn]()
    try:
        _check_variant(sheet, tags)
        starts = _starts(tags)
    except BadInput as error:
        fault: Fault | None = Fault.of(error, line=sheet.line)
    else:
        # Where the FEN leaves the turn open, it belongs to the side that can make the first move.
        start = max(starts, key=lambda each: len(_follow(each, _turns(sheet.moves[:1], each))[0]))
        if len(starts) > 1 and not sheet.moves:
            notes.append(_("The FEN does not say whose turn it is. It is given to {name}.", name=names[start[3]]))
        fen = notation.write_position(State(start)) if tags.get("FEN", "").strip() else None
        played = _turns(sheet.moves, start)
        paths, end, fault = _follow(start, played)
        if fault and "GameType" not in tags and _suits_other_draughts(fault, played[len(paths)]):
            fault = fault.followed_by(_("The file has no GameType, so this may be another kind of draughts."))
        # The last move of a file that is cut off may be only the start of one.
        cut_short = sheet.fault and sheet.cut_off and len(paths) == len(played) - 1
        fault = sheet.fault if cut_short else fault or sheet.fault
        if paths and not fault and (doubt := _against_the_board(end, result, names)):
            notes.append(doubt)
    return Entry(
        tags=tags,
        names=names,
        replay=partial(_replay, fen, paths),
        length=len(paths),
        result=result or UNFINISHED,
        error=fault,
        comments=_comments(sheet, played, paths),
        notes=notes,
    )


def _names(tags: dict[str, str]) -> list[Words]:
    given = {tag.lower().replace("_", ""): value for tag, value in reversed(tags.items()) if value.strip()}
    found = [next((given.pop(tag) for tag in each if tag in given), "") for each in PLAYER_TAGS]
    return [one_line(name) or side for name, side in zip(found, notation.SIDE_NAMES, strict=True)]


def _suits_other_draughts(fault: Fault, turn: Turn) -> bool:
    """Whether a refused move is written in their way, or is one of their backward captures or flying kings."""
    return turn.written.text[0].isalpha() or fault.rule in (refusals.MEN_MOVE_FORWARD.id, refusals.ONE_SQUARE.id)


def _against_the_board(end: Position, result: str, names: Sequence[Words]) -> Message | None:
    winner = 1 - end[3]
    if not result or WINS.get(result.replace(" ", "")) == winner or any(turns(end, must_capture=True)):
        return None
    if end[0]:
        return _(
            "{name} left the other side with no move, yet the result says {result}.", name=names[winner], result=result
        )
    return _("{name} took the last piece, yet the result says {result}.", name=names[winner], result=result)


def _check_variant(sheet: Sheet, tags: dict[str, str]) -> None:
    kind, *details = (part.strip() for part in tags.get("GameType", "").split(","))
    first = _SQUARES.findall(sheet.moves[0].text.lower()) if sheet.moves else []
    placed = [int(square) for square in re.findall(r"[0-9]{1,3}", re.sub(r"(?i):\s*[HF]\d+", "", tags.get("FEN", "")))]
    if "FEN" in tags:
        large = any(32 < square <= 50 for square in placed)
    else:
        large = len(first) == 2 and first[0] in ("31", "32", "33", "34", "35") and "26" <= first[1] <= "30"
    if kind in ("20", "40") or details[1:3] == ["10", "10"] or (large and kind != ENGLISH_DRAUGHTS):
        raise BadInput(TEN_BY_TEN)
    if kind == "0" or (not sheet.moves and _CHESS.match(sheet.stray)) or tags.get("FEN", "").count("/") == 7:
        raise BadInput(_("This is a game of chess, not of checkers."))
    if kind.isdecimal() and kind != ENGLISH_DRAUGHTS:
        problem = _("GameType {kind} is another kind of draughts. Only English checkers, type 21, can be read.")
        raise BadInput(problem(kind=quoted(kind)))


def _starts(tags: dict[str, str]) -> list[Position]:
    fen = tags.get("FEN", "").strip()
    return [each.position for each in readings(fen)] if fen else [START]


def _turns(moves: Sequence[Written], start: Position) -> list[Turn]:
    """The moves with numbered squares, and with a jump that was written in parts made whole."""
    found: list[Turn] = []
    turned: bool | None = None
    for index, move in enumerate(moves):
        squares = _SQUARES.findall(move.text.lower())
        if turned is None and squares[0] in NUMBERS:
            # Some programs put a1 on the side of whoever moves first.
            number = NUMBERS[squares[0]]
            turned = not index and not BIT[number] & start[0] and bool(BIT[33 - number] & start[0])
        named = tuple(
            str(33 - NUMBERS[each] if turned else NUMBERS[each]) if each in NUMBERS else each.lstrip("0") or "0"
            for each in squares
        )
        # The rival can never move from the square that a piece has just landed on.
        goes_on = found and found[-1].squares[-1] == named[0] and len(found[-1].squares) <= notation.MAX_PIECES
        if goes_on and _may_jump(found[-1].squares) and _may_jump(named):
            found[-1] = found[-1]._replace(squares=found[-1].squares + named[1:])
        else:
            found.append(Turn(named, move, index))
    return found


def _may_jump(squares: Sequence[str]) -> bool:
    start, end = (CELL.get(int(each)) if each.isdecimal() else None for each in (squares[0], squares[-1]))
    return start is not None and end is not None and (start.row - end.row) % 2 == 0


def _follow(start: Position, played: Sequence[Turn]) -> tuple[list[Path], Position, Fault | None]:
    """The turns that can be played, the position after them, and what stops the next.

    A jump given by its ends may have several routes. All are kept until a later move rules them out.
    """
    lines: dict[Position, Line | None] = {start: None}
    fault = None
    for count, turn in enumerate(played):
        reached: dict[Position, Line | None] = {}
        for position, line in lines.items():
            for path, after in _routes(position, turn.squares):
                reached.setdefault(after, Line(path, line))
        if not 0 < len(reached) <= MAX_READINGS:
            cause = _("Too many jumps are ambiguous.") if reached else _refusal(next(iter(lines)), turn.squares)
            text, number, line_number = turn.written
            fault = Fault.of(cause, line=line_number, number=number or (count + start[3]) // 2 + 1, move=text)
            break
        lines = reached
    paths, last = [], next(iter(lines.values()))
    while last:
        paths.append(last.path)
        last = last.before
    return paths[::-1], next(iter(lines)), fault


def _routes(position: Position, squares: Sequence[str]) -> list[tuple[Path, Position]]:
    """The legal turns that pass through some squares in order, shortest first."""
    wanted = [int(each) if each.isdecimal() else 0 for each in squares]
    start, end = BIT.get(wanted[0]), BIT.get(wanted[-1])
    found = []
    # A set-up that gives the rival no piece is a game that is over.
    for hops, after in turns(position, must_capture=True) if position[1] else ():
        if hops[0][0] == start and hops[-1][1] == end:
            path = (wanted[0], *(SQUARE[hop[1]] for hop in hops))
            between = iter(path[1:-1])
            if all(square in between for square in wanted[1:-1]):
                found.append((path, after))
    return sorted(found, key=lambda route: len(route[0]))


def _refusal(position: Position, squares: Sequence[str]) -> Message | BadInput | IllegalMove:
    match = Match(RULES, position=notation.write_position(State(position)), seed=SEED)
    try:
        match.play("-".join(squares[:30]))
    except (BadInput, IllegalMove) as error:
        jumpers = {str(move.start) for move in match.legal_moves() if move.over}
        if isinstance(error, IllegalMove) and error.rule == refusals.ONE_SQUARE.id and squares[0] in jumpers:
            return _ends_only(position, squares) or error
        return error
    return refusals.FINISH_THE_JUMP.broken(square=squares[-1])


def _ends_only(position: Position, squares: Sequence[str]) -> IllegalMove | None:
    """The refusal of a jump that is given by its ends and stops too soon."""
    for hops, _after in turns(position, must_capture=True):
        if str(SQUARE[hops[0][0]]) == squares[0] and squares[-1] in (str(SQUARE[hop[1]]) for hop in hops[:-1]):
            return refusals.FINISH_THE_JUMP.broken(square=squares[-1])
    return None


def _comments(sheet: Sheet, played: Sequence[Turn], paths: Sequence[Path]) -> dict[int, str]:
    if not sheet.comments:
        return {}
    steps = list(accumulate((len(path) - 1 for path in paths), initial=0))
    starts = [turn.place for turn in played]
    found: dict[int, list[str]] = {}
    for moves_before, text in sheet.comments:
        if (turns_before := bisect_left(starts, moves_before)) < len(steps):
            found.setdefault(steps[turns_before], []).extend(text.split())
    return {step: " ".join(words) for step, words in found.items()}


def _replay(fen: str | None, paths: Sequence[Path]) -> AnyMatch:
    match = Match(RULES, position=fen, seed=SEED)
    for path in paths:
        match.play("-".join(map(str, path)))
    return match
