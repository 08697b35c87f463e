"""MAT, the match format of Jellyfish, which GNU Backgammon and most sites read and write."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

from tablegames.backgammon import gnubg_id, mat_scanning
from tablegames.backgammon.mat_reading import Replay
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import SINGLE, Action, Ending, Phase, Resign, State, Turn
from tablegames.backgammon.xgid import xgids_in
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch, Event
from tablegames.core.records import Entry, Format, check_length
from tablegames.core.text import Catalog

_ = Catalog("tablegames.records")
COLUMN = 33
NAME_LETTERS = 28
XGID_FIELDS = 10
_HEADER = re.compile(r'\A;\s*\[(?:Site|Match ID|Player 1) "', re.IGNORECASE)
_FIRST_ROLL = re.compile(r"^[ \t]*+1\)[ \t]*+[1-6]{2}:", re.MULTILINE)


class Mat(Format):
    name = "MAT"
    rules = Backgammon
    position_name = "XGID"

    def recognises(self, text: str) -> bool:
        if re.match(r'\[\w+ "', text):
            return False
        return bool(mat_scanning.LENGTH.search(text) or _HEADER.match(text) or self.holds_games(text))

    def read(self, text: str) -> Iterator[tuple[Entry, float]]:
        before = None
        for sheet, following in pairwise(chain(mat_scanning.sheets(text), [None])):
            assert sheet
            if before and sheet.is_left_over(before):
                continue
            unfinished = following is None and not text.rstrip(" \t").endswith("\n")
            yield Replay(sheet, before, following).entry(line_unfinished=unfinished), min(1.0, sheet.end / len(text))
            before = sheet

    def lay_out(self, match: AnyMatch, names: Sequence[str], known: Collection[int]) -> str:
        start = match.state_at(0)
        if start.phase is not Phase.OPENING:
            raise BadInput(_("MAT holds only games played from the opening throw. Copy the XGID instead."))
        # GNU Backgammon takes a colon for the end of a name, and a comma for the start of a rating.
        left, right = (re.sub(r'[:,;#"]', " ", name)[:NAME_LETTERS].strip() or "?" for name in names)
        lines = [f'; [Player 1 "{left}"]', f'; [Player 2 "{right}"]', '; [Crawford "On"]', '; [Jacoby "Off"]', ""]
        lines.append(f" {_length(match)} point match")
        for number, events in enumerate(_games(match), start=1):
            scores = (events[0].before if events else start).scores
            lines += ["", f" Game {number}", f" {f'{left} : {scores[0]}':<{COLUMN + 3}} {right} : {scores[1]}"]
            lines += _move_lines(events)
        return "\n".join([*lines, ""])

    def positions_in(self, text: str) -> list[str]:
        # Where both kinds are given they are the same position, perhaps from opposite sides.
        return xgids_in(text) or [gnubg_id.as_xgid(*ids) for ids in dict.fromkeys(gnubg_id.ids_in(text))]

    def holds_games(self, text: str) -> bool:
        return bool(mat_scanning.GAME.search(text) and _FIRST_ROLL.search(text))

    def shared_position(self, match: AnyMatch) -> str | None:
        position = match.position
        usual = match.state.phase is not Phase.OPENING and position.count(":") < XGID_FIELDS
        return position if usual else None


def _length(match: AnyMatch) -> int:
    """The match length to write, which is 0 for a single game.

    There GNU Backgammon counts a gammon as 1 if nobody doubled, whatever the Jacoby tag says. So such a game is
    written as the match that it would just win.
    """
    length: int | None = match.game.settings()["match_to"]
    result = match.state.result
    played_out = result and result.ending is Ending.BORNE_OFF and match.state_at(0).scores == (0, 0)
    return length or (result.points if played_out and result.points == result.worth > SINGLE else 0)


def _ends_game(event: Event[State, Any]) -> bool:
    return event.after.scores != event.before.scores


def _games(match: AnyMatch) -> list[list[Event[Any, Any]]]:
    games: list[list[Event[Any, Any]]] = [[]]
    for event in match.events:
        games[-1].append(event)
        if _ends_game(event):
            games.append([])
    return [events for events in games if events] or [[]]


def _move_lines(events: Sequence[Event[State, Any]]) -> list[str]:
    """A game's turns in two columns. A turn that is only partly played is left out."""
    rows: list[list[str]] = []
    for event in events:
        if event.seat is not None and (cell := _cell(event)):
            if not rows or event.seat == 0:
                rows.append(["", ""])
            rows[-1][event.seat] = cell
    ending = []
    if events and _ends_game(events[-1]) and (result := events[-1].after.result):
        points = f" Wins {result.points} point{'s' * (result.points > 1)}"
        # GNU Backgammon counts a win twice if it stands on the line below a drop in the left column.
        if events[-1].move is Action.DROP and result.winner == 1:
            rows[-1][1] = points
        else:
            ending = [" " * (5 + COLUMN * result.winner) + points]
    check_length(sum(bool(cell) for row in rows for cell in row) + len(ending))
    lines = [f"{number:3}) {left:<{COLUMN - 1}} {right}".rstrip() for number, (left, right) in enumerate(rows, start=1)]
    return lines + ending


def _cell(event: Event[State, Any]) -> str | None:
    if event.move is Action.DOUBLE:
        return f" Doubles => {2 * event.before.cube}"
    if event.move in (Action.TAKE, Action.DROP):
        return " Takes" if event.move is Action.TAKE else " Drops"
    if event.before.phase is not Phase.MOVE or event.after.phase is Phase.MOVE:
        return None
    if isinstance(event.move, Resign):
        return f"{max(event.before.dice)}{min(event.before.dice)}: ????"
    assert event.after.last_turn
    return _play(event.after.last_turn)


def _play(turn: Turn) -> str:
    steps = (f"{each.step.start}/{each.step.end}{'*' * each.hit}" for each in turn.steps)
    return " ".join([f"{max(turn.dice)}{min(turn.dice)}:", *steps])


FORMAT = Mat()
