"""Positions as XGID, with seat 0 at the bottom: XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10

The 26 letters are seat 1's bar, seat 0's points 1 to 24, and seat 0's bar. A is one of seat 0's checkers, b two of
seat 1's, and so on; checkers that are not shown have been borne off. The fields are the cube as a power of two, its
owner and the player on turn (1 for seat 0, -1 for seat 1), the dice (00 before the roll, D after a double), both
scores, the Crawford flag, the length of the match (0 for one game) and the cube's limit. That limit is read and
ignored, as are the Jacoby and beaver flags, which take the Crawford flag's place in a single game.

XGID cannot say three things, so this module adds to it:

- a turn of 0 means that the opening throw is due. Between two games of a match, the position is that of the next;
- part-way through a turn, an eleventh field lists the dice left to play: L4, L333;
- once play is over, the turn names the winner, and an eleventh field says how the last game was won (W by bearing off,
  D by a drop, R by resignation) and what it was worth before the cube: W2 is a gammon.
"""

import re
from collections import Counter
from urllib.parse import unquote

from tablegames.backgammon.state import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    Ending,
    Phase,
    Result,
    Side,
    State,
    dice_to_play,
    next_game,
    side_of,
)
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
MAX_MATCH = 64
MAX_DOUBLINGS = 200
MAX_SCORE = 2 ** (MAX_DOUBLINGS + 2)
_AMONG_TEXT = re.compile(
    r"(?:(?:xgid[ \t]?[=:]\s{0,9}){1,2}+|(?<![\w-])(?=[a-p-]{20,30}:-?[0-9]))"
    r'([^\s:"]{1,80}+(?: ?: ?-?\w++){1,20}+)',
    re.IGNORECASE,
)
_SIGNS = {0: 1, 1: -1, None: 0}
_SEATS = {sign: seat for seat, sign in _SIGNS.items()}


def write_xgid(state: State, match_to: int | None = None) -> str:
    extra = []
    if state.phase is Phase.OPENING:
        state = next_game(state, match_to)._replace(dice=())
    elif state.result:
        extra = [f"{state.result.ending}{state.result.worth}"]
        state = state._replace(turn=state.result.winner)
    elif state.phase is Phase.MOVE and state.dice_left != dice_to_play(*state.dice):
        extra = ["L" + "".join(map(str, state.dice_left))]
    doublings = state.cube.bit_length() - 1
    fields = [
        "".join(_letter(state.sides, place) for place in range(BAR + 1)),
        doublings,
        _SIGNS[state.cube_owner],
        0 if state.phase is Phase.OPENING else _SIGNS[state.turn],
        "D" if state.phase is Phase.DOUBLED else "".join(map(str, state.dice)) or "00",
        *state.scores,
        int(state.crawford),
        match_to or 0,
        max(10, doublings),
        *extra,
    ]
    return "XGID=" + ":".join(map(str, fields))


def xgids_in(text: str) -> list[str]:
    """Each XGID in some text, with or without its label. It may be part of a link."""
    return [f"XGID={found.replace(' ', '')}" for found in _AMONG_TEXT.findall(unquote(text))]


def match_length(text: str) -> int | None:
    return _number(_fields(text)[8], _("the length of the match"), 0, MAX_MATCH) or None


def read_xgid(text: str, match_to: int | None) -> State:
    letters, doublings, owner, turn, dice, bottom, top, flag, _length, limit, *extra = _fields(text)
    _number(limit, _("the cube's limit"), 0, MAX_DOUBLINGS)
    in_match = match_length(text) is not None
    flags = _number(flag, _("the Crawford flag"), 0, 1 if in_match else 3)
    seat = _SEATS[_number(turn, _("the turn"), -1, 1)]
    state = State(
        sides=_read_sides(letters),
        turn=seat or 0,
        phase=Phase.OPENING if seat is None else Phase.ROLL,
        cube=2 ** _number(doublings, _("the cube"), 0, MAX_DOUBLINGS),
        cube_owner=_SEATS[_number(owner, _("the cube's owner"), -1, 1)],
        scores=(_number(bottom, _("a score"), 0, MAX_SCORE), _number(top, _("a score"), 0, MAX_SCORE)),
        crawford=in_match and match_to is not None and flags == 1,
    )
    if seat is None:
        fresh = State(scores=state.scores, crawford=state.crawford)
        if state != fresh or dice != "00" or extra:
            raise BadInput(
                _("A turn of 0 means the opening throw, so the board, cube and dice must be as at the start.")
            )
    state = _with_dice(state, dice.upper())
    if extra:
        state = _with_extra(state, extra[0].upper())
    if state.phase is not Phase.OVER:
        _check_playable(state, match_to)
    return state


def _letter(sides: tuple[Side, Side], place: int) -> str:
    if place != OFF and sides[0][place]:
        return chr(ord("A") - 1 + sides[0][place])
    if place != BAR and sides[1][BAR - place]:
        return chr(ord("a") - 1 + sides[1][BAR - place])
    return "-"


def _fields(text: str) -> list[str]:
    fields = re.sub(r"(?i)^xgid[=:]", "", "".join(text.split())).split(":")
    if len(fields) not in (10, 11):
        problem = _("{text} is not a backgammon position. An XGID has ten fields, as in {example}.")
        raise BadInput(problem(text=quoted(text), example=write_xgid(State(phase=Phase.ROLL))))
    return fields


def _number(text: str, what: Message, low: int, high: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,80}", text) or not low <= int(text) <= high:
        problem = _("In this XGID, {what} must be a whole number from {low} to {high}, not {text}.")
        raise BadInput(problem(what=what, low=str(low), high=high, text=quoted(text)))
    return int(text)


def _read_sides(letters: str) -> tuple[Side, Side]:
    if len(letters) != BAR + 1:
        raise BadInput(_("The board of an XGID has 26 characters, and this one has {count}.", count=len(letters)))
    counts: tuple[dict[int, int], dict[int, int]] = ({}, {})
    for index, letter in enumerate(letters):
        if letter == "-":
            continue
        if not (letter.isascii() and letter.isalpha()):
            raise BadInput(_("{text} is no count of checkers. An XGID uses -, A to O and a to o.", text=quoted(letter)))
        place = index if letter.isupper() else BAR - index
        if place == OFF:
            raise BadInput(_("A checker is on the wrong bar: small letters have the first place, capitals the last."))
        counts[letter.islower()][place] = ord(letter.upper()) - ord("A") + 1
    for side in counts:
        if (count := sum(side.values())) > CHECKERS:
            raise BadInput(_("A side has 15 checkers at most, and this position gives one {count}.", count=count))
    return side_of(counts[0]), side_of(counts[1])


def _with_dice(state: State, dice: str) -> State:
    if dice == "00":
        return state
    if dice == "D":
        return state._replace(phase=Phase.DOUBLED)
    if dice in ("B", "R"):
        raise BadInput(_("This position has a beaver or a raccoon, and these rules have neither."))
    if not re.fullmatch("[1-6]{2}", dice):
        problem = _("{text} is not a roll. Write two dice from 1 to 6, or 00 before the roll, or D after a double.")
        raise BadInput(problem(text=quoted(dice)))
    one, two = map(int, dice)
    return state._replace(phase=Phase.MOVE, dice=(one, two), dice_left=dice_to_play(one, two))


def _with_extra(state: State, extra: str) -> State:
    if re.fullmatch("L[1-6]{1,4}", extra):
        left = tuple(sorted(map(int, extra[1:]), reverse=True))
        if Counter(left) <= Counter(state.dice_left):
            return state._replace(dice_left=left)
    if re.fullmatch("[WR][123]|D1", extra) and state.phase is Phase.ROLL:
        worth = int(extra[1])
        result = Result(state.turn, worth, worth * state.cube, Ending(extra[0]))
        return state._replace(phase=Phase.OVER, result=result)
    raise BadInput(_("The last field, {text}, is neither dice left from this roll nor a result.", text=quoted(extra)))


def _check_playable(state: State, match_to: int | None) -> None:
    if any(side[OFF] == CHECKERS for side in state.sides):
        raise BadInput(_("One side has no checkers on the board, so this game is already over."))
    if all(side[BAR] and min(side[1 : HOME + 1]) >= 2 for side in state.sides):
        raise BadInput(_("Both sides are shut out on the bar, so nobody could ever move."))
    if match_to is not None and max(state.scores) >= match_to:
        raise BadInput(
            _("A score of {score} has already won a match to {goal}.", score=max(state.scores), goal=match_to)
        )
    if state.crawford and max(state.scores) + 1 != match_to:
        raise BadInput(_("It is the Crawford game only when a player needs just one point."))
    if state.phase is Phase.DOUBLED and (state.crawford or state.cube_owner == 1 - state.turn):
        raise BadInput(_("This position has a double by a player who may not double."))
