"""GNU Backgammon's position ID and match ID, as in 4HPwATDgc/ABMA:cAkAAAAAAAAA. Its player 1 is our seat 0."""

import re
from base64 import b64decode

from tablegames.backgammon.state import BAR, CHECKERS, Board, Phase, State, dice_to_play, side_of
from tablegames.backgammon.xgid import write_xgid
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")
PLAIN_MATCH = "cAkAAAAAAAAA"
"""For a position ID alone: a single game, with seat 0 to roll and the cube in the middle."""
FIELD_BITS = {
    "doublings": 4,
    "owner": 2,
    "mover": 1,
    "crawford": 1,
    "stage": 3,
    "decider": 1,
    "doubled": 1,
    "resigned": 2,
    "die 1": 3,
    "die 2": 3,
    "length": 15,
    "score 0": 15,
    "score 1": 15,
}
PLAYING = 1
_LETTER = "[A-Za-z0-9+/]"
_JOINED = re.compile(rf"(?<![\w+/])({_LETTER}{{14}}) ?: ?({_LETTER}{{12}})(?![\w+/])")
# A position ID alone ends in one of four letters, and does not look like a word.
_ALONE = re.compile(rf"\s*+(?![A-Z]?[a-z]+\b)({_LETTER}{{13}}[AQgw])\s*+")
_POSITION_LABEL, _MATCH_LABEL = (
    re.compile(rf"{name} ?ID[ \t]*+[:=]\s*+({_LETTER}++)", re.IGNORECASE) for name in ("position", "match")
)


def ids_in(text: str) -> list[tuple[str, str]]:
    """Each position ID in some text, with its match ID."""
    if joined := _JOINED.findall(text):
        return joined
    if alone := _ALONE.fullmatch(text):
        return [(alone[1], PLAIN_MATCH)]
    matches = iter(_MATCH_LABEL.findall(text))
    return [(position, next(matches, PLAIN_MATCH)) for position in _POSITION_LABEL.findall(text)]


def as_xgid(position_id: str, match_id: str) -> str:
    if (len(position_id), len(match_id)) != (14, 12):
        raise BadInput(_("In GNU Backgammon a position ID has 14 characters, and a match ID has 12."))
    bits, fields = _bits(match_id), {}
    for name, width in FIELD_BITS.items():
        fields[name], bits = int(bits[:width][::-1], 2), bits[width:]
    dice = fields["die 1"], fields["die 2"]
    if fields["owner"] == 2 or (any(dice) and (fields["doubled"] or not all(1 <= die <= 6 for die in dice))):
        raise BadInput(_("The match ID {text} is damaged: its cube or its dice are impossible.", text=quoted(match_id)))
    if fields["stage"] > PLAYING:
        raise BadInput(_("The match ID {text} says that this game is already over.", text=quoted(match_id)))
    turn, (mover, rival) = 1 - fields["mover"], _board(position_id)
    state = State(
        sides=(rival, mover) if turn else (mover, rival),
        turn=turn,
        phase=Phase.DOUBLED if fields["doubled"] else Phase.ROLL,
        cube=2 ** fields["doublings"],
        cube_owner={0: 1, 1: 0}.get(fields["owner"]),
        scores=(fields["score 1"], fields["score 0"]),
        crawford=bool(fields["crawford"] and fields["length"]),
    )
    if any(dice):
        state = state._replace(phase=Phase.MOVE, dice=dice, dice_left=dice_to_play(*dice))
    return write_xgid(state, fields["length"])


def _bits(text: str) -> str:
    """Base64 as ones and zeros, each byte's lowest bit first."""
    return "".join(f"{byte:08b}"[::-1] for byte in b64decode(text + "=" * (-len(text) % 4)))


def _board(position_id: str) -> Board:
    """The checkers of an ID: a 1 for each and a 0 after each place, the rival's points and bar before the mover's."""
    counts = [len(run) for run in _bits(position_id).split("0")]
    rival, mover = (side_of(dict(enumerate(counts[first : first + BAR], start=1))) for first in (0, BAR))
    crowded = any(sum(side[1:]) > CHECKERS for side in (mover, rival)) or any(counts[2 * BAR :])
    if crowded or any(mover[point] and rival[BAR - point] for point in range(1, BAR)):
        problem = _("The position ID {text} is damaged: a side has over 15 checkers, or both are on one point.")
        raise BadInput(problem(text=quoted(position_id)))
    return mover, rival
