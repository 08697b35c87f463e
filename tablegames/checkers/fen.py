"""FEN as other programs write it: with algebraic squares, an unclear side to move, or among other text."""

import re

from tablegames.checkers.notation import read_position
from tablegames.checkers.state import CELL, State

NUMBERS = {f"{'abcdefgh'[cell.column]}{8 - cell.row}": square for square, cell in CELL.items()}
"""Each algebraic square's number."""
_PIECE = r"K?[ \t]?[a-j]?[0-9]"
_PIECES = rf"(?:[ \t](?={_PIECE}))?(?:[ \t]?,\s{{0,9}}(?={_PIECE})|[\w,-])*+"
_FEN = re.compile(
    rf"(?<![\w?])(?:[BW?][ \t]?:[ \t]?){{1,2}}[BW](?=[ \t]?(?:{_PIECE}|:)){_PIECES}(?:[ \t]?:[ \t]?[BWJHF]{_PIECES})*+",
    re.IGNORECASE,
)


def fens_in(text: str) -> list[str]:
    return _FEN.findall(text.replace("\xa0", " "))


def readings(fen: str) -> list[State]:
    """The position, or one for each side where "?" or two different letters leave the turn open."""
    spelled = "".join(fen.lower().split()).strip('"')
    # "b6" may be Black's man on 6, so squares count as algebraic only where a side's letter is followed by one.
    if re.search(r":[bw]k?[a-h][1-8]", spelled):
        spelled = re.sub(r"(?<!:)[a-h][1-8]", lambda found: str(NUMBERS.get(found[0], found[0])), spelled)
    found = re.fullmatch(r"(?:([bw]):)?([bw?])((?::[bw][^:]*){2}(?::[^bw].*)?)", spelled)
    if not found:
        return [read_position(fen)]
    sides = dict.fromkeys(found[2].replace("?", "bw") + (found[1] or ""))
    return [read_position(side + found[3]) for side in sides]
