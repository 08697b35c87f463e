"""5000: tap the dice to set aside, and then throw or bank."""

from collections.abc import Sequence
from typing import ClassVar

from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.five_thousand.notation import read_move
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, points
from tablegames.five_thousand.state import BANK, ROLL, Ending, Move, PastTurn, State
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import BoardView, GameBoard, move_button
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.five_thousand import drawing
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element

_ = Catalog("tablegames_widgets.games.five_thousand")
FiveThousandBoardView = BoardView[Move, State]
MARGIN, GAP, PLATE_HEIGHT, PLATES_IN_ROW = 20, 8, 56, 3
KEEP, CUP, TRAY = "keep", "roll", "tray"
THROW_LABEL, BANK_LABEL = _("Throw"), _("Bank")


def lying(state: State) -> PastTurn | None:
    """The last turn, for as long as its dice lie on the table."""
    return None if state.table or state.points else state.previous


class FiveThousandBoard(GameBoard[FiveThousand, Move, State]):
    game_type = FiveThousand
    tagline = _("Five dice and one question: bank your points, or risk them on another throw?")
    rule_set = _("5000 with five dice")
    introduced: ClassVar = dict.fromkeys(("throw", "bank"), "whole-turn")

    def draw(self, seen: FiveThousandBoardView) -> Scene:
        width, rows = 400 if seen.narrow else 600, -(-self.game.players // PLATES_IN_ROW)
        inner, top = width - 2 * MARGIN, MARGIN + rows * (PLATE_HEIGHT + GAP)
        scene = Scene(width, top + 300, self._description(seen))
        scene.back(art.table(scene.width, scene.height))
        self._draw_scores(scene, seen, rows)
        scene.back(art.text(self._headline(seen), width / 2, top + 11, 16 if seen.narrow else 18, bold=True))
        side = 0 if seen.narrow else 92
        self._draw_throw(scene, seen, Box(MARGIN + side, top + 42, inner - side, 96))
        cup = Box(MARGIN, top + 148, 56, 84) if seen.narrow else Box(MARGIN + 4, top + 42, 80, 96)
        scene.back(drawing.placed(drawing.cup(), *cup.centre, scale=0.72 if seen.narrow else 1))
        scene.place(CUP, cup, _("Dice cup: throw"), cue=Cue.MOVABLE if ROLL in seen.legal else None, radius=12)
        left, total = MARGIN + (cup.width + 4 if seen.narrow else 0), 104 if seen.narrow else 160
        self._draw_tray(scene, seen, Box(left, top + 148, width - MARGIN - total - GAP - left, 84))
        self._draw_points(scene, seen, Box(width - MARGIN - total, top + 148, total, 84))
        scene.back(drawing.score_key(Box(MARGIN, top + 240, inner, 46)))
        return scene

    def controls(self, seen: FiveThousandBoardView) -> list[Element]:
        ready = seen.allows(str(read_move(self._keep(seen.view))))
        return [
            move_button(seen, str(ROLL), THROW_LABEL, "throw"),
            button(KEEP, _("Set aside"), primary=ready, enabled=bool(seen.legal)),
            move_button(seen, str(BANK), BANK_LABEL, "bank"),
        ]

    def tap(self, seen: FiveThousandBoardView, target: str) -> str | Message | None:
        state = seen.view
        if target in (KEEP, TRAY):
            return self._keep(state)
        if target in (CUP, "throw", "bank"):
            if self.selected and state.must_keep:
                return _("Press Set aside first, to score the dice that you have chosen.")
            return str(BANK if target == "bank" else ROLL)
        if target in self._dice(state):
            self.toggle(target)
        return None

    def drop(self, seen: FiveThousandBoardView, target: str, onto: str) -> str | Message | None:
        """Dice dragged to the tray are set aside. Dropped anywhere else, they stay chosen."""
        self.lift(seen, target)
        return self._keep(seen.view) if onto == TRAY else None

    def lift(self, seen: FiveThousandBoardView, target: str) -> None:
        if target in self._dice(seen.view) and target not in self.selected:
            self.toggle(target)

    def taps(self, seen: FiveThousandBoardView, move: str) -> list[str]:
        meant = read_move(move)
        if meant.action != "keep":
            return ["bank" if meant == BANK else "throw"]
        table = seen.view.table
        chosen = [place for place, face in enumerate(table) if table[:place].count(face) < meant.dice.count(face)]
        return [*(f"die-{place}" for place in chosen), KEEP]

    def spell(self, view: State, moves: Sequence[Move]) -> Words:
        (move,) = moves
        if move.dice:
            return _("Set aside {dice}", dice="-".join(move.dice))
        return BANK_LABEL if move == BANK else THROW_LABEL

    def piece(self, name: str) -> Piece:
        return Piece(drawing.die(name, 58), 58, 58, _("a {face}", face=name))

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def set_up_picture(self) -> Scene:
        return drawing.set_up(self.game.players)

    def _dice(self, state: State) -> dict[str, str]:
        return {f"die-{place}": face for place, face in enumerate(state.table)}

    def _chosen(self, state: State) -> str:
        return "".join(face for name, face in self._dice(state).items() if name in self.selected)

    def _keep(self, state: State) -> str:
        return f"keep {self._chosen(state)}"

    def _description(self, seen: FiveThousandBoardView) -> Message:
        state = seen.view
        scores = [verbatim("{name} {score}", name=a, score=b) for a, b in zip(seen.names, state.scores, strict=True)]
        told = _("{headline} Scores: {scores}. This turn: {points}. Dice on the table: {dice}.")
        dice = "-".join((lying(state) or state).table) or _("none")
        return told(headline=self._headline(seen), scores=scores, points=state.points, dice=dice)

    def _headline(self, seen: FiveThousandBoardView) -> Message:
        state, past = seen.view, lying(seen.view)
        if state.five_ones:
            return _("Five 1s win on the spot!")
        if past:
            told = {
                Ending.BANKED: _("{name}: {points} banked."),
                Ending.BUST: _("{name}: bust, {points} lost.") if past.points else _("{name}: bust."),
                Ending.OVERSHOT: _("{name}: over the goal, no points."),
            }
            return told[past.ending](name=seen.names[past.seat], points=past.points)
        if not state.must_keep:
            count = state.dice_to_throw
            if count == DICE and state.points:
                return _("All five scored! Five dice to throw.")
            return _.plural("One die to throw.", "{count} dice to throw.", count)
        if not (chosen := self._chosen(state)):
            return _("Tap the dice to set aside.") if seen.legal else _("A new throw.")
        worth = points(chosen, self.game.big_sets)
        return _("Chosen: {points} points.", points=worth) if worth else _("Not every chosen die scores.")

    def _draw_scores(self, scene: Scene, seen: FiveThousandBoardView, rows: int) -> None:
        state, columns = seen.view, -(-self.game.players // rows)
        width = (scene.width - 2 * MARGIN + GAP) / columns - GAP
        lit = self.game.winners(state) or (state.seat,)
        for seat, (name, score) in enumerate(zip(seen.names, state.scores, strict=True)):
            row, column = divmod(seat, columns)
            box = Box(MARGIN + column * (width + GAP), MARGIN + row * (PLATE_HEIGHT + GAP), width, PLATE_HEIGHT)
            shown = drawing.number(score)
            # The last turn's result stays here after its dice have been picked up.
            if (past := state.previous) and past.seat == seat:
                gain = verbatim("+{points}", points=past.points) if past.ending is Ending.BANKED else "✗"
                shown = verbatim("{score} ({gain})", score=score, gain=gain)
            scene.back(drawing.score_plate(box, name, shown, score / self.game.goal, on_turn=seat in lit))
            if seat == state.seat:
                scene.place("score", box, _("Banked points: {score}", score=score), tap=False)

    def _draw_throw(self, scene: Scene, seen: FiveThousandBoardView, area: Box) -> None:
        state, past = seen.view, lying(seen.view)
        step, size = area.width / DICE, 56 if seen.narrow else 68
        table, scoring = (past or state).table, {face for move in seen.legal for face in move.dice}
        for place in range(DICE if not table and not (past or state).aside else 0):
            empty = Box.around(area.x + (place + 0.5) * step, area.centre[1], size, size)
            scene.back(empty.rect(rx=12, fill="none", stroke=drawing.FADED, stroke_dasharray="4 6", opacity=0.5))
        for place, face in enumerate(table):
            name = f"die-{place}"
            chosen = name in self.selected
            x, y = area.centre[0] + (place - (len(table) - 1) / 2) * step, area.centre[1] + (6 if chosen else -3)
            shape = drawing.die(face, size, dim=not state.must_keep)
            scene.piece(
                face, x, y, shape, on=None if past else name, turn=0 if chosen else drawing.TILTS[place], rolled=True
            )
            cue = Cue.SELECTED if chosen else Cue.MOVABLE if face in scoring else None
            box, label = Box.around(x, y + 2, size + 12, size + 16), _("Die showing {face}", face=face)
            scene.place(name, box, label, cue=cue, drag=bool(seen.legal) and not past, tap=not past, radius=14)

    def _draw_tray(self, scene: Scene, seen: FiveThousandBoardView, box: Box) -> None:
        past = lying(seen.view)
        groups, lost = (past or seen.view).aside, past is not None and past.ending is not Ending.BANKED
        scene.back(
            art.well(box), art.text(_("Dice set aside"), box.x + 10, box.y + 14, 14, drawing.FADED, anchor="start")
        )
        size, gap = (29, 5) if seen.narrow else (38, 18)
        x = box.x + 8
        for group in groups:
            worth = points(group, self.game.big_sets)
            scene.back(art.text(worth, x + len(group) * (size + 3) / 2, box.y + 74, 14, art.GOLD, bold=True))
            for face in group:
                scene.piece(face, x + (size + 3) / 2, box.y + 43, drawing.die(face, size, dim=lost))
                x += size + 3
            x += gap
        label = _("Set aside: {dice}", dice=["-".join(group) for group in groups] or _("none"))
        just_kept = bool(seen.view.aside) and not seen.view.must_keep
        scene.place(
            TRAY,
            box,
            label,
            cue=Cue.TARGET if self.selected and seen.view.must_keep else None,
            last=just_kept,
            radius=10,
            spot=(box.x + box.width - 18, box.y + 18),
        )

    def _draw_points(self, scene: Scene, seen: FiveThousandBoardView, box: Box) -> None:
        state, x = seen.view, box.centre[0]
        scene.back(art.well(box), art.text(_("This turn"), x, box.y + 14, 14, drawing.FADED))
        scene.back(art.text(drawing.number(state.points), x, box.y + 42, 30, art.GOLD, bold=True))
        if self.game.winners(state) is None:
            scene.back(art.text(self._need(state), x, box.y + 71, 14))
        scene.place("points", box, _("Points this turn: {points}", points=state.points), tap=False, radius=10)

    def _need(self, state: State) -> Message:
        """The next thing that the player on turn has to reach."""
        if self.game.in_last_round(state):
            return _("Last turn")
        if not state.banked and self.game.opening:
            return _("Open: {points}", points=self.game.opening)
        return _("Goal: {points}", points=self.game.goal)


BOARD = FiveThousandBoard
