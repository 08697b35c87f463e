"""Splits a MAT file into games, and each game into what stands in its two columns. It knows no rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tablegames.core.errors import quoted
from tablegames.core.records import Fault, check_length
from tablegames.core.text import Catalog

_ = Catalog("tablegames.records")
MAX_LINE = 400
MAX_TAGS = 200
MARGIN = 2
RIGHT_COLUMN = 18
"""Sites start the second column anywhere from about 28 on, and the first before about 9."""
LENGTH = re.compile(r"^[ \t]*+([0-9]{1,6})[ \t]*+points?[ \t]++match\b", re.IGNORECASE | re.MULTILINE)
GAME = re.compile(r"^[ \t]*+game[ \t]++([0-9]{1,6})[ \t]*+$", re.IGNORECASE | re.MULTILINE)
_TAG = re.compile(r'\s*[;#]\s*\[([^"\]]+)"(.*)"\s*\]')
_SCORES = re.compile(r"(.*?):\s*([0-9]{1,9})\s++(.*):\s*([0-9]{1,9})\s*")
_NUMBER = re.compile(r"\s*([0-9]{1,5})\)")
# After a roll that was never played, GNU Backgammon writes the left player's win without starting a new line.
_LEFT_WIN_RUN_ON = re.compile(r"[1-6]: {7}$")
# Some sites run the numbered line of a resignation on from the last play.
_ENDING_RUN_ON = re.compile(r"(?<=[^\s(])\s++(?=[0-9]{1,5}\)\s*+(?:loss|lose|resign|forfeit|win))", re.IGNORECASE)
_CELL = re.compile(
    r"(?<!\S)(?:(?P<roll>[0-9]{2}) ?:|(?P<double>doubles?)|(?P<take>takes?|accepts?)"
    r"|(?P<drop>drops?|pass(?:es)?|rejects?)|(?P<beaver>beavers?|raccoons?|otters?)"
    r"|(?P<win>wins?)|(?P<resign>resign\w*|loss?es|forfeits?))",
    re.IGNORECASE,
)


class Cell(NamedTuple):
    kind: str
    """roll, double, take, drop, beaver, win or resign."""
    text: str
    seat: int
    paired: bool
    """Whether it shares its line, so that its column is certain."""
    number: int
    line: int
    adrift: bool
    """Whether it is alone at the margin, as when the indents are lost, and so is in neither column."""


@dataclass
class Sheet:
    """One game as it is written."""

    line: int
    tags: dict[str, str]
    length: int
    """Of the match; 0 for single games."""
    names: tuple[str, str] = ("", "")
    scores: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    fault: Fault | None = None
    """What could not be read. No cell after it is kept."""
    end: int = 0
    """How many characters of the file come before its end."""

    def tag(self, name: str) -> str:
        return next((value for key, value in self.tags.items() if key.lower() == name), "").strip()

    def is_left_over(self, before: "Sheet") -> bool:
        """Whether this is the empty game that some sites add once the match is won."""
        said = any(cell.kind == "win" and "match" in cell.text.lower() for cell in before.cells)
        won = said or 0 < self.length <= max(self.scores or (0,))
        return won and not self.cells and not self.fault and self.tags["Game"] != "1"


def sheets(text: str) -> Iterator[Sheet]:
    tags: dict[str, str] = {}
    sheet, length, read = None, 0, 0
    for line, content in enumerate(text.split("\n"), start=1):
        read += len(content) + 1
        content = content.rstrip().expandtabs()
        if not content:
            continue
        if content.lstrip()[0] in ";#":
            if tag := _TAG.match(content[:MAX_LINE]):
                if sheet and tag[1].strip() == next(iter(tags), None):
                    tags = {}  # the tags begin again, for another match
                if len(tags) < MAX_TAGS:
                    tags[tag[1].strip()] = tag[2]
        elif (found := LENGTH.match(content)) and not _SCORES.fullmatch(content[:MAX_LINE]):
            length = int(found[1])
        elif found := GAME.match(content):
            if sheet:
                yield sheet
            sheet = Sheet(line, {**tags, "Game": found[1], "Match length": str(length)}, length)
        elif sheet and not sheet.fault:
            for part in _ENDING_RUN_ON.split(content, 1):
                _add_line(sheet, part, line)
        if sheet:
            sheet.end = read
    if sheet:
        yield sheet


def _add_line(sheet: Sheet, content: str, line: int) -> None:
    numbered = _NUMBER.match(content)
    if len(content) > MAX_LINE:
        sheet.fault = Fault.of(_("A line may have {limit} characters at most.", limit=MAX_LINE), line=line)
        return
    if sheet.scores is None:
        if found := _SCORES.fullmatch(content):
            sheet.names, sheet.scores = (found[1].strip(), found[3].strip()), (int(found[2]), int(found[4]))
        else:
            sheet.fault = Fault.of(_("The players and their scores are missing. The file may be cut off."), line=line)
        return
    starts = list(_CELL.finditer(content, numbered.end() if numbered else 0))
    stray = content[numbered.end() if numbered else 0 : starts[0].start() if starts else None].strip()
    if stray:
        # Words after the result, such as a site's sign-off, are no part of the game.
        if not any(cell.kind == "win" for cell in sheet.cells[-2:]):
            problem = _("{text} is not part of a backgammon game. The file may be cut off.", text=quoted(stray))
            sheet.fault = Fault.of(problem, line=line)
        return
    number = int(numbered[1]) if numbered else sheet.cells[-1].number if sheet.cells else 1
    for place, start in enumerate(starts):
        end = starts[place + 1].start() if place + 1 < len(starts) else None
        seat = int(place > 0 or (len(starts) == 1 and start.start() >= RIGHT_COLUMN))
        if start["win"] and _LEFT_WIN_RUN_ON.search(content, 0, start.start()):
            seat = 0
        text = content[start.start() : end].strip()
        adrift = len(starts) == 1 and start.start() < MARGIN
        sheet.cells.append(Cell(str(start.lastgroup), text, seat, len(starts) > 1, number, line, adrift))
    check_length(len(sheet.cells))
