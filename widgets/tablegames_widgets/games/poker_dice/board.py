"""Poker dice: tap the dice to hold, and then throw the rest or stand."""

from collections.abc import Sequence
from math import ceil

from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.poker_dice.hands import DICE, THROWS, shown
from tablegames.poker_dice.notation import read_move
from tablegames.poker_dice.rules import PokerDice
from tablegames.poker_dice.state import ROLL, STAND, Hand, Move, State
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import MOVE, BoardView, GameBoard, move_button
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.poker_dice import drawing, faces
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.games.poker_dice")
PokerDiceBoardView = BoardView[Move, State]
MARGIN, COLUMN, DICE_HEIGHT, CELL_HEIGHT = 20, 360, 168, 54
THROW, STAND_LABEL = "throw", _("Stand")


def hands_on_show(state: State) -> dict[int, str]:
    """The hand to show for each seat."""
    if ended := state.ended_round:
        return {seat: ended.hand_of(seat).dice for seat in range(len(state.scores))}
    return {state.seat_at(place): hand.dice for place, hand in enumerate((*state.hands, state.turn)) if hand.dice}


class PokerDiceBoard(GameBoard[PokerDice, Move, State]):
    """The dice, the sheet and the ladder. Dice stay held between throws, so `selected` lists those switched since."""

    game_type = PokerDice
    tagline = _("Three throws to build the best hand. Which dice will you hold?")
    rule_set = _("Poker dice, three throws")

    def draw(self, seen: PokerDiceBoardView) -> Scene:
        state, players = seen.view, self.game.players
        if seen.narrow:
            ladder = Box(MARGIN, 44, COLUMN, 19 * len(self.game.ladder))
            sheet = Box(MARGIN, ladder.y + ladder.height + 9, COLUMN, CELL_HEIGHT * ceil(players / 2))
        else:
            sheet = Box(MARGIN, 48, COLUMN, 196)
            ladder = Box(COLUMN + 32, MARGIN + 2, 200, sheet.height + DICE_HEIGHT + 24)
        dice = Box(
            MARGIN, sheet.y + sheet.height + (0 if seen.narrow else 4), COLUMN, 152 if seen.narrow else DICE_HEIGHT
        )
        scene = Scene(
            400 if seen.narrow else 612, dice.y + dice.height + (10 if seen.narrow else 16), self._description(seen)
        )
        scene.back(
            art.table(scene.width, scene.height), art.text(self._headline(seen), dice.centre[0], 29, 16, bold=True)
        )
        drawing.draw_ladder(scene, ladder, self.game, hands_on_show(state), state.seat if state.turn.dice else None)
        self._draw_sheet(scene, seen, sheet)
        self._draw_dice(scene, seen, dice)
        return scene

    def controls(self, seen: PokerDiceBoardView) -> list[Element]:
        ready = seen.allows(str(read_move(self._throw(seen.view))))
        return [
            button(THROW, _("Throw"), primary=ready, enabled=bool(seen.legal)),
            move_button(seen, str(STAND), STAND_LABEL),
        ]

    def tap(self, seen: PokerDiceBoardView, target: str) -> str | Message | None:
        if target in (THROW, "roll"):
            return self._throw(seen.view)
        if seen.view.turn.dice and target.startswith("die-"):
            self.toggle(target)
        return None

    def lift(self, seen: PokerDiceBoardView, target: str) -> None:
        """Do nothing: dice are tapped, never carried."""

    def taps(self, seen: PokerDiceBoardView, move: str) -> list[str]:
        meant, turn = read_move(move), seen.view.turn
        if meant == STAND:
            return [MOVE + str(STAND)]
        return [*(f"die-{place}" for place in sorted(set(turn.places(meant.dice)) ^ set(turn.held))), THROW]

    def spell(self, view: State, moves: Sequence[Move]) -> Words:
        (move,) = moves
        if move.dice:
            return _("Hold {dice}", dice=shown(move.dice))
        return STAND_LABEL if move == STAND else _("Throw all five")

    def piece(self, name: str) -> Piece:
        """One face, or a whole hand."""
        if len(name) == 1:
            return Piece(faces.die(name, 60), 60, 60, faces.NAMES[name])
        return Piece(
            faces.in_a_row(name, 46),
            48 * len(name) + 14,
            46,
            verbatim("{faces}", faces=[faces.NAMES[face] for face in name]),
        )

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def set_up_picture(self) -> Scene:
        return drawing.set_up(self.game.players)

    def _held(self, turn: Hand) -> list[int]:
        return [place for place in range(len(turn.dice)) if (place in turn.held) != (f"die-{place}" in self.selected)]

    def _throw(self, state: State) -> str:
        return "hold " + "".join(state.turn.dice[place] for place in self._held(state.turn))

    def _headline(self, seen: PokerDiceBoardView) -> Message:
        if not (ended := seen.view.ended_round):
            return _("Round {round} of {rounds}", round=seen.view.round, rounds=self.game.rounds)
        if len(ended.winners) > 1:
            return _("The round is shared")
        return _("Round won by: {name}", name=seen.names[ended.winners[0]])

    def _description(self, seen: PokerDiceBoardView) -> Message:
        hands = [
            verbatim(
                "{name}: {dice}, {hand}.", name=seen.names[seat], dice=shown(dice), hand=self.game.rank(dice).label
            )
            for seat, dice in hands_on_show(seen.view).items()
        ]
        scores = _("Rounds won: {scores}.", scores=seen.view.scores)
        return sentences(verbatim("{headline}.", headline=self._headline(seen)), *hands, scores)

    def _draw_sheet(self, scene: Scene, seen: PokerDiceBoardView, box: Box) -> None:
        """A line for each player: their marker, their hand and their rounds won. Phones have two abreast."""
        step = min(64.0, box.height / self.game.players)
        for seat in range(self.game.players):
            if seen.narrow:
                row, column = divmod(seat, 2)
                line = Box(
                    box.x + column * (box.width / 2 + 3), box.y + row * CELL_HEIGHT, box.width / 2 - 3, CELL_HEIGHT - 4
                )
            else:
                line = Box(box.x, box.y + seat * step, box.width, step - 4)
            self._draw_player(scene, seen, seat, line)

    def _draw_player(self, scene: Scene, seen: PokerDiceBoardView, seat: int, line: Box) -> None:
        state, ended = seen.view, seen.view.ended_round
        dice, on_turn = hands_on_show(state).get(seat, ""), seat == state.seat and not state.over
        won, colour = ended is not None and seat in ended.winners, art.INK if on_turn else art.ON_CLOTH
        y, tall = line.y + 13 if seen.narrow else line.centre[1], line.height >= 40
        named = bool(dice) and tall and not seen.narrow
        name = ["▸ " if on_turn else None, seen.names[seat], " ✓" if won else None]
        marker = drawing.marker(seat, moving=on_turn and bool(state.turn.dice))
        scene.back(
            line.rect(
                rx=8, fill=art.IVORY if on_turn else art.CLOTH_DARK, stroke=art.GOLD if won else None, stroke_width=3
            ),
            el("g", marker, transform=f"translate({line.x + 17:g} {y:g})"),
            art.text(name, line.x + 34, y - 9 * named, 14 if seen.narrow else 15, colour, anchor="start", bold=True),
            art.text(f"★{state.scores[seat]}", line.x + line.width - 8, y, 15, colour, anchor="end", bold=True),
        )
        if named:
            scene.back(art.text(self.game.rank(dice).category.heading, line.x + 34, y + 10, 14, colour, anchor="start"))
        if seen.narrow:
            scene.back(faces.in_a_row(dice, 24, line.centre[0], y + 21))
        else:
            scene.back(faces.in_a_row(dice, 29 if tall else 22, line.x + 232, y - 1))

    def _draw_dice(self, scene: Scene, seen: PokerDiceBoardView, box: Box) -> None:
        state, middle = seen.view, box.centre[0]
        live, hand = bool(state.turn.dice), state.turn if state.turn.dice else state.last_hand or Hand()
        row, held = Box(box.x, box.y + 30, box.width, box.height - 62), self._held(state.turn)
        scene.back(art.well(row))
        can_start = not live and ROLL in seen.legal
        scene.place("roll", row, _("Throw all five"), cue=Cue.MOVABLE if can_start else None, tap=not live, radius=10)
        for place in range(DICE):
            x, y = middle + (place - 2) * 70, row.centre[1] - (9 if place in held else 1)
            if not hand.dice:
                scene.back(drawing.empty_spot(x, y))
                continue
            face = hand.dice[place]
            scene.piece(
                f"die-{place}",
                x,
                y,
                el("g", faces.die(face, 60), opacity=None if live else 0.75),
                rolled=place not in hand.held,
            )
            if place in held:
                scene.back(art.text(_("held"), x, row.y + row.height - 11, 14, art.GOLD))
            cue = Cue.SELECTED if place in held else Cue.MOVABLE if live and ROLL in seen.legal else None
            scene.place(f"die-{place}", Box.around(x, y + 2, 66, 70), faces.NAMES[face], cue=cue, tap=live, radius=12)
        self._draw_throws(scene, hand.throws, Box(middle - 102, box.y, 204, 26))
        caption = Box(box.x, row.y + row.height + 3, box.width, 28)
        scene.back(art.text(self._caption(seen, hand), *caption.centre, 16, bold=True))
        scene.place("stand", caption, self._caption(seen, hand), tap=False)

    def _draw_throws(self, scene: Scene, used: int, box: Box) -> None:
        y = box.centre[1]
        scene.back(art.text(_("Throws"), box.centre[0] - 8, y, 15, drawing.FADED, anchor="end"))
        for throw in range(THROWS):
            x, done = box.centre[0] + 12 + 25 * throw, throw < used
            scene.back(el("circle", cx=x, cy=y, r=10, fill=art.GOLD if done else "none", stroke=drawing.FADED))
            scene.back(art.text("✓" if done else throw + 1, x, y, 14, art.INK if done else drawing.FADED, bold=done))
        scene.place("throws", box, _("Throws used: {count}", count=used), tap=False)

    def _caption(self, seen: PokerDiceBoardView, hand: Hand) -> Message:
        state = seen.view
        if not hand.dice:
            return _("Five dice, ready to throw")
        owner = state.seat if state.turn.dice else state.last_seat
        return verbatim("{name}: {hand}", name=seen.names[owner], hand=self.game.rank(hand.dice).label)


BOARD = PokerDiceBoard
