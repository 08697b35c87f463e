"""Replays one game of a MAT file through the rules."""

import re
from collections.abc import Sequence
from functools import partial

from tablegames.backgammon import notation
from tablegames.backgammon.mat_scanning import Cell, Sheet
from tablegames.backgammon.moves import after, is_hit, legal_steps, without
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BACKGAMMON, CHECKERS, OFF, SINGLE, Action, Board, Phase, Resign, State, Step
from tablegames.backgammon.xgid import write_xgid
from tablegames.core.errors import GAME_OVER, BadInput, IllegalMove, quoted
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.records import CUT_OFF, SEED, UNFINISHED, Entry, Fault, player
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.records")
MOST_STEPS = 4
SINGLE_GAME_LENGTH = 16
"""Backgammon Galaxy writes a single game with the Jacoby rule as a match to this many points."""
_NO_MOVE = re.compile(r"(?:can ?(?:no|'|’)?t move|no (?:move|play)|dances?|fans?|-+)?\.?")
_UNPLAYED = re.compile(r"\?+")


class Replay:
    """Plays one game's sheet. The games `before` and `following` it settle the Crawford game and who resigned."""

    def __init__(self, sheet: Sheet, before: Sheet | None, following: Sheet | None) -> None:
        self.sheet, self.before, self.following = sheet, before, following
        self.actions = [cell for cell in sheet.cells if cell.kind not in ("win", "resign")]
        self.endings = {cell.kind: cell for cell in sheet.cells if cell.kind in ("win", "resign")}
        self.players = [player(name, seat) for seat, name in enumerate(sheet.names)]
        self.match: AnyMatch = Match(Backgammon(), seed=SEED)
        self.setup: str | None = None
        self.dice: list[str] = []
        self.length = 0
        self.result: Words = UNFINISHED
        self.notes: list[Message] = []

    def entry(self, *, line_unfinished: bool) -> Entry:
        fault = self._fault()
        cut = line_unfinished and "win" not in self.endings and (fault or not self.match.state.result)
        if cut and (not fault or self.length >= len(self.actions) - 1):
            fault = Fault.of(CUT_OFF, line=self.sheet.cells[-1].line if self.sheet.cells else self.sheet.line)
        tags = dict(self.sheet.tags)
        for seat, name in enumerate(self.sheet.names):
            tags[f"Player {seat + 1}"] = name or tags.get(f"Player {seat + 1}", "")
        again = partial(_replay, self.match.game, self.setup, self.dice, self.match.moves)
        return Entry(
            tags=tags,
            names=self.players,
            replay=again,
            length=self.length,
            result=self.result,
            error=fault,
            notes=self.notes,
        )

    def _fault(self) -> Fault | None:
        try:
            self._set_up()
        except BadInput as error:
            return self.sheet.fault or Fault.of(error, line=self.sheet.line)
        for cell in self.actions:
            if obstacle := self._obstacle(cell):
                return Fault.of(obstacle, line=cell.line)
            try:
                self._act(cell)
            except (BadInput, IllegalMove) as error:
                return Fault.of(error, line=cell.line, number=cell.number, move=cell.text)
            self.length += 1
        if self.sheet.fault:
            return self.sheet.fault
        try:
            self._finish()
        except BadInput as error:
            return Fault.of(error, line=self.sheet.cells[-1].line if self.sheet.cells else self.sheet.line)
        return None

    def _set_up(self) -> None:
        sheet = self.sheet
        if sheet.tag("variation").lower() not in ("", "backgammon", "standard"):
            raise BadInput(_("This is {name}, not standard backgammon.", name=quoted(sheet.tag("variation"))))
        if sheet.scores is None:
            raise BadInput(CUT_OFF)
        game = Backgammon(match_to=sheet.length or None)
        setup = write_xgid(State(scores=sheet.scores, crawford=self._is_crawford(sheet.scores)), game.match_to)
        dice = [cell.text[:2] for cell in self.actions if cell.kind == "roll"]
        if dice:
            # The opening throw gives seat 0's die first, and the higher die starts.
            dice[0] = "".join(sorted(dice[0], reverse=self._starter() == 0))
        self.match, self.setup, self.dice = Match(game, position=setup, seed=SEED, chance=dice), setup, dice

    def _starter(self) -> int:
        first = self.actions[0]
        alone = not first.paired and len(self.actions) > 1 and self.actions[1].paired
        return int(first.seat == 1 or alone)

    def _is_crawford(self, scores: tuple[int, int]) -> bool:
        last_point = self.sheet.length - 1
        if self.sheet.tag("crawford").lower() == "off" or not min(scores) < max(scores) == last_point:
            return False
        if self.before and self.before.scores:
            return max(self.before.scores) < last_point
        return all(cell.kind != "double" for cell in self.actions)

    def _obstacle(self, cell: Cell) -> Message | None:
        """Why the game cannot be followed to a cell that may well be legal."""
        phase = self.match.state.phase
        if cell.kind == "beaver" or (cell.kind == "double" and phase is Phase.DOUBLED and not self.sheet.length):
            return _("This game has a beaver or a raccoon, and these rules have neither.")
        if phase is Phase.MOVE:
            return _("The play before this one is not recorded, so the game cannot be followed.")
        return None

    def _act(self, cell: Cell) -> None:
        match = self.match
        if match.state.result:
            raise GAME_OVER.broken()
        if cell.paired and match.state.phase is not Phase.OPENING and cell.seat != match.seat:
            raise BadInput(_("It is the other player's turn."))
        if cell.kind == "roll":
            self._roll(cell)
            return
        offered = re.search(r"[0-9]{1,80}", cell.text) if cell.kind == "double" else None
        if offered and match.game.allows(match.state, Action.DOUBLE) and int(offered[0]) != 2 * match.state.cube:
            raise BadInput(_("A double here takes the cube to {value}.", value=2 * match.state.cube))
        match.play(cell.kind)

    def _roll(self, cell: Cell) -> None:
        match = self.match
        if match.state.phase is Phase.OPENING and cell.text[0] == cell.text[1]:
            raise BadInput(_("A game cannot open with a double: equal dice are thrown again."))
        match.play(Action.ROLL)
        play = " ".join(cell.text.partition(":")[2].lower().split())
        if _UNPLAYED.fullmatch(play):
            return
        if play.startswith("illegal"):
            raise BadInput(_("The record itself marks this play as illegal."))
        if _NO_MOVE.fullmatch(play):
            # An empty last move is a roll that was never played.
            if play or cell is not self.actions[-1] or Action.PASS in match.legal_moves():
                match.play(Action.PASS)
            return
        play = re.sub(r"\bo\b", "off", re.sub(r"\bb\b", "bar", play))
        hops = [hop for hop in notation.read_moves(play) if isinstance(hop, Step)]
        steps = _steps(match.state.board, match.state.dice_left, hops) if 0 < len(hops) <= MOST_STEPS else None
        if steps is None:
            # Played as it is written, one of these names the broken rule.
            tried = match.copy_at(len(match.events))
            tried.play(play)
            tried.play(Action.PASS)
            raise BadInput(_("The dice do not allow this play."))
        for step in steps:
            match.play(step)

    def _finish(self) -> None:
        state, win = self.match.state, self.endings.get("win")
        written = [re.search(r"[0-9]{1,80}", cell.text) for cell in (win, self.endings.get("resign")) if cell]
        points = next((int(found[0]) for found in written if found), None)
        if state.result:
            winner = state.result.winner
            self._check_points(state, points)
            points = points or state.result.points
        elif (winner := self._winner_by_resignation(points or state.cube)) is not None:
            points = points or state.cube
            self._resign(winner, points)
        else:
            return
        won = _.plural("{name} wins 1 point", "{name} wins {count} points", points)
        self.result = won(name=self.players[winner])

    def _check_points(self, state: State, points: int | None) -> None:
        assert state.result and self.sheet.scores
        winner, due = state.result.winner, state.result.points
        # Once a match is won, sites write the points needed, the points earned or the match's length.
        match_won = 0 < self.sheet.length <= self.sheet.scores[winner] + min(due, points or due)
        if points in (None, due) or match_won:
            return
        in_disguise = (self.sheet.length, self.sheet.scores) == (SINGLE_GAME_LENGTH, (0, 0))
        if self.following and any(self.following.scores or ()):
            in_disguise = False
        if not points == state.cube == 1 or (self.sheet.length and not in_disguise):
            problem = _("The record gives the winner {points}, but by the rules this game is worth {due}.")
            raise BadInput(problem(points=points, due=due))
        if in_disguise:
            note = _("The site writes a single game with the Jacoby rule as a match to {length}.")
            self.notes.append(note(length=SINGLE_GAME_LENGTH))
        self.notes.append(_("The record counts this gammon as a single game, because nobody doubled."))

    def _winner_by_resignation(self, points: int) -> int | None:
        scores, later = self.sheet.scores, self.following.scores if self.following else None
        assert scores
        for seat in (0, 1):
            if later and later[seat] > scores[seat] and later[1 - seat] == scores[1 - seat]:
                return seat
        win, resign = self.endings.get("win"), self.endings.get("resign")
        if win and not win.adrift:
            return win.seat
        if resign and not resign.adrift:
            return 1 - resign.seat
        if not self.endings:
            return None
        able = [seat for seat in (0, 1) if 0 < self.sheet.length <= scores[seat] + points]
        if win and "match" in win.text.lower() and len(able) == 1:
            return able[0]
        raise BadInput(_("The result has lost its indent, so it does not show which player won."))

    def _resign(self, winner: int, points: int) -> None:
        match = self.match
        score, cube = match.scores[winner], match.state.cube
        worth = min(BACKGAMMON, max(SINGLE, -(-points // cube)))
        match.play(Resign(worth, None if match.seat != winner else 1 - winner))
        if 0 < self.sheet.length <= score + points:
            # Giving up a whole match is giving up each game that is left.
            while match.winners is None:
                match.play(Resign(min(BACKGAMMON, self.sheet.length - match.scores[winner]), 1 - winner))
        elif worth * cube != points:
            note = _("The record gives the winner {points}, but by the rules this game is worth {due}.")
            self.notes.append(note(points=points, due=worth * cube))


def _steps(board: Board, dice: tuple[int, ...], hops: Sequence[Step]) -> list[Step] | None:
    """A whole legal play that makes some hops. They may be written in any order, and each may need several dice."""
    legal = legal_steps(board, dice) if board[0][OFF] < CHECKERS else {}
    if not hops or not legal:
        return None if hops or legal else []
    for index, hop in enumerate(hops):
        ways = [step for step in legal if step.start == hop.start and step.end >= hop.end]
        # A hit on the way would have been written as a stop.
        for step in sorted(ways, key=lambda step: (step != hop, is_hit(board, step.end))):
            left = [*hops[:index], *([Step(step.end, hop.end)] if step != hop else []), *hops[index + 1 :]]
            if (rest := _steps(after(board, step), without(dice, legal[step]), left)) is not None:
                return [step, *rest]
    return None


def _replay(game: AnyGame, setup: str | None, dice: Sequence[str], moves: Sequence[Step]) -> AnyMatch:
    match = Match(game, position=setup, seed=SEED, chance=dice[: list(map(str, moves)).count(Action.ROLL)])
    for move in moves:
        match.play(move)
    return match
