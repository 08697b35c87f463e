"""Which game has which format, and which format a record or a position is in."""

import re
from collections.abc import Collection, Iterator, Sequence
from importlib import import_module

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.records import SEVERAL_POSITIONS, Format, one_line, player
from tablegames.core.text import Catalog

_ = Catalog("tablegames.records")
# In the order in which they are tried: the strictest first.
MODULES = {"holdem": "phh", "backgammon": "mat", "checkers": "pdn"}
OPENING = 200_000
"""How many characters are looked at to tell the format."""
OTHER_KINDS = {
    r'\{\s*"': _("This is JSON, not a game record."),
    r"\(\s*;": _("This is an SGF record, which cannot be read here. Export a backgammon match as MAT."),
    r"<[!?a-z]": _("This is a web page or XML, not a game record. Download the record itself."),
    r"%PDF": _("This is not a text file."),
}
_SITE_LOG = re.compile(
    r"\b(?:Hand|Game) ?(?:#|No\b|ID\b)[ #:.]{0,4}[A-Z]{0,3}[0-9]{4}|\bHand History\b|^[ \t]*+Seat [0-9]+ ?[:-]",
    re.IGNORECASE | re.MULTILINE,
)


def format_of(game: str) -> Format | None:
    """The format of a game's records, if it has one."""
    if game not in MODULES:
        return None
    found: Format = import_module(f"tablegames.{game}.{MODULES[game]}").FORMAT
    return found


def _formats() -> Iterator[Format]:
    return filter(None, map(format_of, MODULES))


def detect(text: str) -> Format:
    opening = text.lstrip()[:OPENING]
    for pattern, what_it_is in OTHER_KINDS.items():
        if re.match(pattern, opening, re.IGNORECASE):
            raise BadInput(what_it_is)
    for each in _formats():
        if each.recognises(opening):
            return each
    if _SITE_LOG.search(opening):
        raise BadInput(_("This is a poker site's own log. Convert it to PHH first."))
    for each in _formats():
        if each.positions_in(opening):
            raise BadInput(
                _("This is a position, not a record. Paste it on the play table of {game}.", game=each.rules.name)
            )
    raise BadInput(_("This is not a record of checkers (PDN), backgammon (MAT) or hold'em (PHH)."))


def read_position(text: str) -> AnyMatch:
    """The match for the FEN, XGID or GNU Backgammon ID that some text holds.

    >>> read_position("White to win: W:We3,g3:Bc5,g7.").position
    'W:W23,24:B8,14'
    """
    if not isinstance(text, str) or len(text) > OPENING:
        raise BadInput(_("A position must be given as text, of {limit} characters at most.", limit=OPENING))
    matches = [match for each in _formats() if (match := each.match_at(each.positions_in(text)))]
    if len(matches) > 1:
        raise BadInput(SEVERAL_POSITIONS)
    if not matches:
        raise BadInput(_("The text holds no checkers FEN, XGID or GNU Backgammon ID."))
    return matches[0]


def write_game(match: AnyMatch, names: Sequence[str] = (), known: Collection[int] | None = None) -> str:
    """A match as a record. With `known`, other seats' cards are left out unless they were shown."""
    found, seats = format_of(match.game.id), range(match.game.players)
    if found is None:
        raise BadInput(_("{game} has no record format. Use save instead.", game=match.game.name))
    named = [one_line(str(player(names[seat] if seat < len(names) else None, seat))) for seat in seats]
    return found.write(match, named, seats if known is None else known)
