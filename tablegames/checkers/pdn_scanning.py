"""Splits PDN into games, and each game into its tags, moves, comments and result. It knows no rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tablegames.core.errors import BadInput, quoted
from tablegames.core.records import CUT_OFF, MAX_NESTING, TOO_DEEP, Fault, check_length
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.records")
SQUARE = r"(?:[0-9]{1,2}|[a-j](?:10|[1-9]))"
MOVE = rf"(?:{SQUARE}(?:[ \t]{{0,3}}[-x×:–]\s{{0,3}}{SQUARE}){{1,24}}|(?:[a-h][1-8]){{2,25}})(?![0-9])"
MAX_TAG = 4000
_TOKEN = re.compile(
    rf"""\s*+(?:
      (?P<result>(?:1/2\ ?-\ ?1/2|½-½|[12]-0|0-[012]|1-1)(?![0-9/x]|-[0-9])|1/2|\*)
    | (?P<move>{MOVE})(?:=?k\b)?[!?*+\#]*
    | (?P<number>[0-9]{{1,5}})(?:\ ?[.…]+|(?=\)))
    | /\s*+FEN\s*+["“](?P<setup>[^"”\n]{{0,{MAX_TAG}}}+)["”]\s*+/
    | (?P<tag>\[\s*+(?P<name>\w++)\s*+
        ["“](?P<value>(?:(?!\[\s*+\w++\s*+["“][^\]])[^\n]){{0,{25 * MAX_TAG}}}?)["”][ \t]*+\])
    | \{{(?P<comment>[^{{}}]*+)\}}
    | (?P<unclosed>\{{)
    | (?P<open>\()
    | (?P<close>\))
    | (?P<aside>[%;])
    | (?P<skipped>\$[0-9]+|[.…!?,]+|--+)
    | (?P<broken_tag>\[[^\n\[\](){{}}]*\]?)
    | (?P<word>[^\s(){{\[]+)
    | (?P<end>\Z)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_COMMENT_END = re.compile(r'\}|(?=\n\[\w{1,40} ")|\Z')
_RUN_TOGETHER = re.compile(r"(0[1-9]|[12][0-9]|3[0-2]){2}")
_USUAL_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType", "SetUp")
_SPELLINGS = {name.lower(): name for name in _USUAL_TAGS}


class Written(NamedTuple):
    text: str
    number: int | None
    """The last move number before it."""
    line: int


@dataclass
class Sheet:
    """One game as it is written."""

    line: int
    header: list[tuple[str, str]] = field(default_factory=list)
    moves: list[Written] = field(default_factory=list)
    comments: list[tuple[int, str]] = field(default_factory=list)
    """Each with the number of moves before it."""
    setup: str | None = None
    """The FEN of a set-up command, which overrides the tag."""
    notes: list[Message] = field(default_factory=list)
    result: str | None = None
    fault: Fault | None = None
    """What could not be read. No move after it is kept."""
    stray: str = ""
    """The word that could not be read, if that is the fault."""
    cut_off: bool = False
    remark: Written | None = None
    """The first bare word after a move. Such words may close a game, but not stand among its moves."""

    def add(self, move: Written) -> None:
        if self.remark:
            self.refuse(self.remark)
        if not self.fault:
            self.moves.append(move)
            check_length(len(self.moves))

    def add_tag(self, name: str, value: str) -> None:
        self.header.append((_SPELLINGS.get(name.lower(), name), re.sub(r'\\(["\\])', r"\1", value[:MAX_TAG])))
        if len(value) > MAX_TAG:
            note = _("The tag {name} is cut short: the limit is {limit} characters.")
            self.notes.append(note(name=quoted(name), limit=MAX_TAG))

    def refuse(self, word: Written) -> None:
        self.stray = word.text
        self.fail(_("{text} is not a checkers move.", text=quoted(word.text)), word.line)

    def fail(self, cause: Message, line: int) -> None:
        if not self.fault:
            self.fault, self.cut_off = Fault.of(cause, line=line), cause is CUT_OFF

    @property
    def tags(self) -> dict[str, str]:
        """The header's values by name. Of repeated tags, the first counts."""
        found: dict[str, str] = {}
        for name, value in self.header:
            found.setdefault(name, value)
        return found if self.setup is None else {**found, "FEN": self.setup}


def sheets(text: str) -> Iterator[tuple[Sheet, float]]:
    """Each game, with the share of the text read by its end."""
    sheet, number, numbered, all_closed, count = Sheet(1), None, False, True, 0
    for kind, token, line in _tokens(text):
        new_header = kind in ("tag", "broken_tag") and (sheet.moves or sheet.result or sheet.stray)
        if new_header or (sheet.result and (kind in ("move", "setup") or (kind == "number" and int(token[kind]) == 1))):
            yield from ((each, token.start() / len(text)) for each in _separated(sheet))
            all_closed, count = all_closed and sheet.result is not None, count + 1
            sheet, number = Sheet(line), None
        elif kind == "setup" and sheet.moves:
            # A match cannot jump to another position, so the rest becomes a game of its own.
            yield from ((each, token.start() / len(text)) for each in _separated(sheet))
            again = _("This is the rest of the game before, from where its position is set up again.")
            sheet = Sheet(line, list(sheet.header), notes=[again])
        begun = bool(sheet.header or sheet.moves or sheet.setup)
        if kind == "tag":
            if not sheet.header:
                sheet.line = line
            sheet.add_tag(token["name"], token["value"])
        elif kind == "setup":
            sheet.setup = token[kind]
        elif kind == "word" and number and not sheet.result and _RUN_TOGETHER.fullmatch(token[kind]):
            sheet.add(Written(f"{token[kind][:2]}-{token[kind][2:]}", number, line))
        elif kind == "move":
            sheet.add(Written(token[kind], number, line))
        elif kind == "number":
            number = int(token[kind])
        elif kind == "result" and begun:
            sheet.result = sheet.result or token[kind].replace(" ", "")
        elif kind == "comment":
            sheet.comments.append((len(sheet.moves), token[kind]))
        elif kind == "unclosed":
            sheet.fail(_("A comment or a variation is never closed. The file may be cut off."), line)
        elif kind == "word" and sheet.moves and not sheet.result and not re.search("[0-9]", token[kind]):
            sheet.remark = sheet.remark or Written(token[kind], number, line)
            sheet.comments.append((len(sheet.moves), token[kind]))
        elif kind in ("word", "broken_tag") and not text[token.end() : token.end() + 80].strip() and not sheet.result:
            sheet.fail(CUT_OFF, line)
        elif kind == "broken_tag" and not token[kind].endswith("]"):
            sheet.fail(_("The tag {text} is never closed.", text=quoted(token[kind])), line)
        elif kind == "broken_tag":
            sheet.notes.append(
                _("The tag {text} is too long or badly written, and is left out.", text=quoted(token[kind]))
            )
        elif kind == "word" and begun and not sheet.result and not sheet.fault:
            sheet.refuse(Written(token[kind], number, line))
        elif kind == "end" and not sheet.result:
            # A result may be left out, but hardly by a file that gave every other game one and lacks its last line end.
            bare = not sheet.moves and "FEN" not in sheet.tags
            if begun and (numbered or bare or (count and all_closed and not text.endswith("\n"))):
                sheet.fail(CUT_OFF, line)
        numbered = kind == "number"
    if sheet.header or sheet.moves or sheet.setup or sheet.fault:
        yield from ((each, 1.0) for each in _separated(sheet))


def _tokens(text: str) -> Iterator[tuple[str, re.Match[str], int]]:
    """The tokens outside parentheses, each with its kind and its line."""
    at = counted = depth = 0
    line = opened_on = 1
    kind = ""
    while kind != "end":
        token = _TOKEN.match(text, at)
        assert token and token.lastgroup
        kind, at = token.lastgroup, token.end()
        start = token.start(kind)
        line, counted = line + text.count("\n", counted, start), start
        if kind == "unclosed":
            # A brace inside a comment does no harm. With no closing one, the next game's tags end the comment.
            ending = _COMMENT_END.search(text, at)
            assert ending
            at = ending.end()
            kind = "skipped" if ending[0] else kind
        if depth and (kind == "end" or (kind == "tag" and text[start - 1] == "\n")):
            depth = 0
            yield "unclosed", token, opened_on
        if kind == "open":
            depth, opened_on = depth + 1, opened_on if depth else line
            if depth > MAX_NESTING:
                raise BadInput(TOO_DEEP)
        elif kind == "close":
            depth = max(0, depth - 1)
        elif kind == "aside" and not depth:
            # It hides the rest of its line. Inside parentheses it is only punctuation.
            at = line_end if (line_end := text.find("\n", at)) >= 0 else len(text)
        elif not depth and kind != "skipped":
            yield kind, token, line


def _separated(sheet: Sheet) -> Iterator[Sheet]:
    """Problems with no moves and no result run together into one header. Each starts where the tags begin again."""
    header, first, seen = sheet.header, 0, set[str]()
    for index, (name, _value) in enumerate(header):
        following = header[index + 1][0] if index + 1 < len(header) else None
        if (
            "FEN" in seen
            and name in seen
            and (following in seen or name == "FEN")
            and header[index] != header[index - 1]
        ):
            yield Sheet(sheet.line, header[first:index])
            first, seen = index, set()
        seen.add(name)
    sheet.header = header[first:]
    yield sheet
