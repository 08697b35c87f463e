"""The pictures of the explorations of backgammon."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil, sqrt

from tablegames.backgammon.explorations.dice import Entering, Rolls, Streaks, Taking
from tablegames.backgammon.explorations.races import BearOff, Race, Runs
from tablegames.backgammon.explorations.roll_grid import FACES
from tablegames.backgammon.explorations.shots import Shots, without_blots
from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.notation import read_place
from tablegames.backgammon.odds import GRID, Roll
from tablegames.backgammon.state import BAR, BLACK, CHECKERS, HOME, OFF, POINTS, WHITE, pips, place_name, side_of
from tablegames.backgammon.xgid import write_xgid
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Exploration
from tablegames.core.text import Catalog, Words, sentences, verbatim
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import lay_out
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.backgammon.drawing import Picture, checker, die
from tablegames_widgets.games.backgammon.layout import layout_for
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.backgammon")
CELL = 38
PANEL = 7 * CELL + 24
"""The side of the drawn grid of rolls, with its frame."""


def two_dice(_exploration: Exploration[Roll], roll: Roll) -> Scene:
    """One light die and one dark, so that 6-5 and 5-6 look different."""
    return lay_out([Piece(die(face, 60, seat), 60, 60, str(face)) for seat, face in enumerate(roll)], narrow=True)


def cube_at_two() -> Piece:
    face = [art.slab(64, 64, 10, art.GOLD, "#a87f1c"), art.text(2, 0, 0, 38, art.INK, bold=True)]
    return Piece(face, 64, 64, _("Double to {value}?", value=2))


def loose_checker(seat: int) -> Piece:
    return Piece(checker(seat, 28), 56, 56, COLOURS[seat])


def cube_on_offer(_taking: Taking, _narrow: bool) -> Scene:
    return lay_out([loose_checker(WHITE), cube_at_two(), loose_checker(BLACK)], narrow=True)


def winner_and_points(_taking: Taking, points: int) -> Scene:
    score = verbatim("{points:+}", points=points)
    token = [art.slab(70, 56, 10, art.GOLD if points > 0 else art.IVORY), art.text(score, 0, 0, 30, art.INK, bold=True)]
    return lay_out([loose_checker(WHITE if points > 0 else BLACK), Piece(token, 70, 56, score)], narrow=True)


def run_of_rolls(streaks: Streaks, rolls: list[Roll]) -> Scene:
    """Rolls in reading order, with the doubles on bright tiles."""
    columns = max(5, ceil(sqrt(0.75 * len(rolls))))
    across, down = 366 / columns, 210 / columns
    scene = Scene(400, ceil(len(rolls) / columns) * down + 34, streaks.tell(rolls))
    scene.back(art.table(scene.width, scene.height))
    for index, roll in enumerate(rolls):
        row, column = divmod(index, columns)
        box = Box.around(17 + (column + 0.5) * across, 17 + (row + 0.5) * down, across - 4, down - 4)
        scene.back(box.rect(rx=5, fill=art.GOLD if roll[0] == roll[1] else art.CLOTH_DARK))
        for face, side in zip(roll, (-1, 1), strict=True):
            x, y = box.centre[0] + side * 0.21 * across, box.centre[1] - 1
            scene.back(el("g", die(face, round(0.37 * across)), transform=f"translate({x:.1f} {y:.1f})"))
    return scene


def lanes(runs: Sequence[Sequence[int]], goals: Sequence[int], label: Words, height: int = 130) -> Scene:
    """A race from left to right, White above Black, with a block for each roll."""
    scene = Scene(400, height, label)
    finish = scene.width - 44
    unit = (finish - 26) / max(goals)
    scene.back(art.table(scene.width, scene.height))
    for seat, (run, left) in enumerate(zip(runs, goals, strict=True)):
        x, y = finish - left * unit, 42 + 46 * seat
        scene.back(Box(x, y - 11, left * unit, 22).rect(rx=4, fill=art.CLOTH_DARK))
        for gone in run:
            length = min(gone * unit, finish - x)
            scene.back(Box(x, y - 11, length, 22).rect(rx=4, fill="#c2a36d", stroke=art.CLOTH_DARK, stroke_width=2))
            x += length
        scene.piece(f"side-{seat}", x + 16 * (sum(run) >= left), y, checker(seat, 14))
    scene.back(el("path", d=f"M{finish} 18V112", stroke=art.ON_CLOTH, stroke_width=2, stroke_dasharray="5 4"))
    return scene


def race_lanes(race: Race, runs: Runs) -> Scene:
    return lanes(runs, (race.mine, race.theirs), race.tell(runs))


def starting_line(race: Race, _narrow: bool) -> Scene:
    goals = race.mine, race.theirs
    scene = lanes(([], []), goals, race.question(), height=195)
    for seat, left in enumerate(goals):
        words = _.plural("{count} pip", "{count} pips", left)
        scene.front(art.text(words, scene.width - 52, 42 + 46 * seat, 16, anchor="end"))
    for index, face in enumerate((6, 5)):
        scene.piece("die", 172 + 56 * index, 146, die(face, 44))
    return scene


def bear_off_lanes(bear_off: BearOff, needed: tuple[int, int]) -> Scene:
    won, rolls = bool(bear_off.value(needed)), min(needed)
    return lanes(([1] * rolls, [1] * (rolls - won)), needed, bear_off.tell(needed))


def homes(bear_off: BearOff, narrow: bool) -> Scene:
    white, black = (side_of(dict(zip(range(1, HOME + 1), home, strict=True))) for home in bear_off.homes)
    picture = Picture((white, black), layout_for(narrow))
    scene = picture.scene()
    for seat in (WHITE, BLACK):
        left = _.plural("{count} pip", "{count} pips", pips(picture.sides[seat]))
        scene.back(picture.plate(seat, COLOURS[seat], left, on_turn=seat == WHITE))
    return scene


def on_the_bar(entering: Entering, narrow: bool) -> Scene:
    black = side_of(dict.fromkeys(range(HOME, HOME - entering.closed, -1), 2))
    picture = Picture((side_of({BAR: 1}), black), layout_for(narrow))
    scene = picture.scene(trays=False)
    scene.back(
        picture.plate(WHITE, COLOURS[WHITE], _("to roll"), on_turn=True), picture.plate(BLACK, COLOURS[BLACK], None)
    )
    return scene


def grid_panel(x: float, y: float, lit: Collection[Roll] | None) -> Node:
    """The 36 rolls, with some lit and ticked. None keeps them all a secret."""
    parts: list[Node] = [art.table(PANEL, PANEL)]

    def at(index: int) -> float:
        return 12 + (index + 0.5) * CELL

    for face in FACES:
        parts.append(el("g", die(face, 27, WHITE), transform=f"translate({at(0)} {at(face)})"))
        parts.append(el("g", die(face, 27, BLACK), transform=f"translate({at(face)} {at(0)})"))
    for one, two in GRID:
        on = lit is not None and (one, two) in lit
        parts.append(
            Box.around(at(two), at(one), CELL - 3, CELL - 3).rect(rx=5, fill=art.GOLD if on else art.CLOTH_DARK)
        )
        mark = "?" if lit is None else "✓" if on else "·"
        parts.append(art.text(mark, at(two), at(one), 20 if on else 15, art.INK if on else art.ON_CLOTH, bold=on))
    parts.append(None if lit is None else art.text(len(lit), at(0), at(0), 21, art.GOLD, bold=True))
    return el("g", parts, transform=f"translate({x:g} {y:g})")


def shots_board(shots: Shots, narrow: bool) -> Scene:
    layout = layout_for(narrow)
    picture = Picture(shots.state.sides, layout, counter=shots.state.turn)
    scene = picture.scene(trays=False)
    for seat in (WHITE, BLACK):
        rolling = seat == shots.state.turn
        scene.back(picture.plate(seat, COLOURS[seat], _("to roll") if rolling else None, on_turn=rolling))
    for place in (*POINTS, BAR):
        scene.place(place_name(place), picture.box(place), picture.label(place), radius=5)
    if narrow:
        corner, scene.height = ((layout.width - PANEL) / 2, layout.height + 10), layout.height + 10 + PANEL
    else:
        corner, scene.width = (layout.width + 12, layout.middle - PANEL / 2), layout.width + 12 + PANEL
    scene.back(grid_panel(*corner, shots.hitting if shots.lit else None))
    scene.label = sentences(scene.label, shots.hits_counted() if shots.lit else None)
    return scene


def edit_shots(shots: Shots, target: str) -> Shots:
    """Change the position with the chosen tool, and light the grid. Points are numbered for the side that rolls."""
    state, tapped = shots.state, read_place(target)
    editing_hitter = shots.tool == "shooter" or tapped == BAR
    seat = state.turn if editing_hitter else 1 - state.turn
    place = tapped if editing_hitter else BAR - tapped
    if place != BAR and state.sides[1 - seat][BAR - place]:
        raise BadInput(_("The other colour is on that point. Choose another, or change what a tap does."))
    side = state.sides[seat]
    counts = {each: count for each, count in enumerate(side) if each != OFF}
    if editing_hitter:
        counts[place] = 0 if side[place] else 1
    elif shots.tool == "close":
        counts[place] = 0 if side[place] > 1 else 2
    else:
        counts = {**without_blots(side), place: 1}
    if sum(counts.values()) > CHECKERS:
        raise BadInput(_("A side has only {count} checkers. Clear another point first.", count=CHECKERS))
    if not any(counts.values()):
        raise BadInput(_("That is the side's last checker. Add another before you remove it."))
    sides = (side_of(counts), state.sides[BLACK]) if seat == WHITE else (state.sides[WHITE], side_of(counts))
    return replace(shots, position=write_xgid(state._replace(sides=sides)), lit=True)


PICTURES: PicturesByType = {
    Rolls: Pictures(trial=two_dice),
    Shots: Pictures(trial=two_dice, question=shots_board, tap=edit_shots),
    Entering: Pictures(trial=two_dice, question=on_the_bar),
    Race: Pictures(trial=race_lanes, question=starting_line),
    BearOff: Pictures(trial=bear_off_lanes, question=homes),
    Taking: Pictures(trial=winner_and_points, question=cube_on_offer),
    Streaks: Pictures(trial=run_of_rolls),
}
