"""Portable Draughts Notation."""

import re
import textwrap
from collections.abc import Collection, Iterator, Sequence

from tablegames.checkers import fen, pdn_scanning
from tablegames.checkers.notation import write_position
from tablegames.checkers.pdn_reading import ENGLISH_DRAUGHTS, RULES, read_sheet
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BLACK, START, WHITE
from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch
from tablegames.core.records import Entry, Format, check_length
from tablegames.core.text import Catalog

_ = Catalog("tablegames.records")
# In English checkers Black moves first, and its score comes first.
RESULTS: dict[tuple[int, ...] | None, str] = {(BLACK,): "1-0", (WHITE,): "0-1", (BLACK, WHITE): "1/2-1/2", None: "*"}
_TAG = r'^[ \t]*\[ *\w+ *["“]|/ *FEN *["“]'
_SIGNS = re.compile(
    rf"{_TAG}|\b1(?:\.+|\))\s{{0,9}}{pdn_scanning.MOVE}|\A(?:\{{[^{{}}]*\}}\s*)?{pdn_scanning.MOVE}(?:\s|\Z)",
    re.MULTILINE | re.IGNORECASE,
)


class Pdn(Format):
    name = "PDN"
    rules = Checkers
    position_name = "FEN"

    def recognises(self, text: str) -> bool:
        return bool(_SIGNS.search(text))

    def read(self, text: str) -> Iterator[tuple[Entry, float]]:
        return ((read_sheet(sheet), done) for sheet, done in pdn_scanning.sheets(text))

    def lay_out(self, match: AnyMatch, names: Sequence[str], known: Collection[int]) -> str:
        start, result = match.state_at(0), RESULTS[match.winners]
        if start.jumping:
            raise BadInput(_("PDN cannot hold a game that starts in the middle of a jump."))
        tags = {"Event": "?", "Black": names[BLACK], "White": names[WHITE], "Result": result}
        tags["GameType"] = ENGLISH_DRAUGHTS
        words, leader = list[str](), BLACK
        if start.position != START:
            # After a FEN, pydraughts loses a move unless the numbers stand before White's moves.
            tags["FEN"], leader = write_position(start), WHITE
        for count, turn in enumerate(_whole_turns(match), start=int(start.seat != leader)):
            number = f"{count // 2 + 1}.\xa0" if count % 2 == 0 else "" if words else "1...\xa0"
            words.append(number + turn)
        check_length(len(words))
        header = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
        # PDN 3.0 ends every game with *, and has the result only in its tag.
        lines = textwrap.wrap(" ".join([*words, "*"]), 79, break_on_hyphens=False)
        return "\n".join([*header, "", *lines, ""]).replace("\xa0", " ")

    def positions_in(self, text: str) -> list[str]:
        positions = []
        for written in dict.fromkeys(fen.fens_in(text)):
            if written.startswith("?"):
                raise BadInput(_("This FEN does not say whose turn it is. Put B or W in place of its “?”."))
            positions.append(write_position(fen.readings(written)[0]))
        return positions

    def holds_games(self, text: str) -> bool:
        return bool(re.search(_TAG, text, re.MULTILINE | re.IGNORECASE))

    def shared_position(self, match: AnyMatch) -> str | None:
        return None if match.state.jumping else match.position

    def rules_for_play(self, game: AnyGame) -> AnyGame:
        return game.changed("auto_draw", True)


def _whole_turns(match: AnyMatch) -> Iterator[str]:
    turn = ""
    for event in match.events:
        assert event.move is not None
        if not RULES.allows(event.before, event.move):
            raise BadInput(_("This game passes up a capture, which other programs would refuse."))
        turn = f"{turn}x{event.move.end}" if turn else str(event.move)
        if not event.after.jumping:
            yield turn
            turn = ""


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"').replace("]", ")")


FORMAT = Pdn()
