"""What a game in play adds to the board: names, dice, the cube, the result, and the marks of moves."""

from collections.abc import Sequence
from math import atan2, degrees, hypot

from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BAR, BLACK, OFF, WHITE, Ending, Phase, State, Step, dice_to_play
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import ARROW, Box, Cue, Scene
from tablegames_widgets.games.backgammon.drawing import Picture, die
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.backgammon")
KINDS = (_("Single game"), _("Gammon"), _("Backgammon"))
"""By worth, from 1."""


def draw_players(scene: Scene, picture: Picture, state: State, game: Backgammon, names: Sequence[Words]) -> None:
    for seat in (WHITE, BLACK):
        pips = _.plural("{count} pip", "{count} pips", state.pips[seat])
        score = _("{score} of {goal}", score=state.scores[seat], goal=game.match_to) if game.match_to else None
        on_turn = state.phase not in (Phase.OPENING, Phase.OVER) and state.seat == seat
        name = verbatim("{name} · {score}", name=names[seat], score=score) if score else names[seat]
        scene.back(picture.plate(seat, name, pips, on_turn=on_turn))
        scene.label = verbatim(
            "{board} {colour}: {name}, {pips}.", board=scene.label, colour=COLOURS[seat], name=name, pips=pips
        )


def draw_dice(scene: Scene, picture: Picture, state: State, *, may_roll: bool) -> None:
    """Draw the dice. Those left to play are bright. Played ones fade and get a tick, and stay until the next throw."""
    box, shown = picture.layout.dice(), _dice_shown(state)
    size = min(box.height - 10, box.width / 4 - 7)
    for index, (face, seat, spent) in enumerate(shown):
        x = box.centre[0] + (index - (len(shown) - 1) / 2) * (size + 6)
        scene.piece(
            f"die-{index}",
            x,
            box.centre[1] - 1,
            el("g", die(face, size, seat), opacity=0.6 if spent else None),
            rolled=not spent,
        )
        if spent:
            corner = x + size / 2 - 4, box.centre[1] + size / 2 - 5
            scene.front(el("circle", cx=corner[0], cy=corner[1], r=8, fill=art.CLOTH_DARK), art.text("✓", *corner, 14))
    left = _("Dice left to play: {dice}", dice=state.dice_left) if state.dice_left else None
    scene.place("dice", box, left or _("Dice: tap to roll"), cue=Cue.MOVABLE if may_roll else None, radius=10)
    if left:
        scene.label = verbatim("{board} {dice}.", board=scene.label, dice=left)


def _dice_shown(state: State) -> list[tuple[int, int, bool]]:
    """Each die's face, whose it is, and whether it has been played."""
    if state.phase is Phase.MOVE:
        thrown = state.dice * 2 if len(set(state.dice)) == 1 else state.dice
        # In the opening throw one die is White's and the other Black's. Only a game's first turn has no turn before it.
        opening = state.last_turn is None and len(thrown) == 2 and not state.steps and state.sides == State().sides
        return [
            (face, index if opening else state.turn, thrown[index:].count(face) > state.dice_left.count(face))
            for index, face in enumerate(thrown)
        ]
    if state.phase is Phase.OPENING:
        return [(face, seat, False) for seat, face in enumerate(state.dice or (0, 0))]
    if state.last_turn:
        return [(face, state.last_turn.seat, True) for face in dice_to_play(*state.last_turn.dice)]
    return [(0, state.turn, False)] * 2


def draw_cube(scene: Scene, picture: Picture, state: State) -> None:
    """Draw the cube. On offer, it already shows the doubled value, at the side of the player who must answer."""
    offered = state.phase is Phase.DOUBLED
    owner, value = (state.seat, 2 * state.cube) if offered else (state.cube_owner, state.cube)
    box = picture.layout.cube(None if owner is None else owner == picture.bottom)
    digits = str(value) if value < 1000 else f"2^{value.bit_length() - 1}"
    face = art.text("–" if state.crawford else digits, 0, 0, 19 if len(digits) < 3 else 14, art.INK, bold=True)
    scene.piece("cube", *box.centre, [art.slab(box.width, box.height, 5, art.GOLD, "#a87f1c"), face])
    if state.crawford:
        label = _("Crawford game: no doubling")
    elif offered:
        label = _("Double to {value}?", value=value)
    elif owner is None:
        label = _("Doubling cube: {value}, in the middle", value=value)
    else:
        label = _("Doubling cube: {value}, owned by {colour}", value=value, colour=COLOURS[owner])
    scene.place("cube", box, label)
    scene.label = verbatim("{board} {cube}", board=scene.label, cube=label)
    if offered:
        _banner(scene, picture, label, _("Take or drop"))
    elif state.crawford:
        away = 13 if picture.counter == picture.bottom else -13
        x = picture.layout.half(right=True).centre[0]
        scene.back(art.text(_("Crawford game"), x, picture.layout.middle - away, picture.layout.type_size, art.GOLD))


def draw_result(scene: Scene, picture: Picture, state: State) -> None:
    if result := state.result:
        kind = _("Double dropped") if result.ending is Ending.DROPPED else KINDS[result.worth - 1]
        won = _.plural("{colour}: +{count} point", "{colour}: +{count} points", result.points)
        _banner(scene, picture, won(colour=COLOURS[result.winner]), kind)


def _banner(scene: Scene, picture: Picture, headline: Message, detail: Message) -> None:
    half = picture.layout.half(right=True)
    x, y = half.centre
    plate = Box.around(x, y, half.width - 6, picture.layout.band - 4)
    scene.front(plate.rect(rx=10, fill=art.IVORY, stroke=art.GOLD, stroke_width=3))
    size = picture.layout.type_size
    scene.front(art.text(headline, x, y - 10, size + 1, art.INK, bold=True), art.text(detail, x, y + 12, size, art.INK))


def mark_last_steps(scene: Scene, picture: Picture, state: State) -> set[int]:
    """Outline the checkers that have left, and give the places reached, in the counter's numbering."""
    turn = state.last_turn
    seat, played = (turn.seat, turn.steps) if turn and not state.steps else (state.turn, state.steps)
    starts, ends = [each.step.start for each in played], [each.step.end for each in played]
    for place in set(starts):
        for index in range(starts.count(place) - ends.count(place)):
            x, y = picture.spot(place, state.sides[seat][place] + index, seat)
            ring = {"fill": "#0002", "stroke": art.ON_CLOTH, "stroke_width": 1.5, "stroke_dasharray": "4 4"}
            scene.back(el("circle", cx=x, cy=y, r=picture.layout.radius - 2, **ring))
    reached = {place for place in ends if ends.count(place) > starts.count(place)}
    return reached if seat == picture.counter else {BAR - place for place in reached if place != OFF}


def draw_play(scene: Scene, picture: Picture, steps: Sequence[Step]) -> None:
    """A play that would be legal, as numbered arrows."""
    counts, badges = list(picture.sides[picture.counter]), list[Node]()
    for number, (start, end) in enumerate(steps, start=1):
        counts[start] -= 1
        (x, y), (to_x, to_y) = picture.spot(start, counts[start]), picture.spot(end, counts[end])
        counts[end] += 1
        tip = max(hypot(to_x - x, to_y - y), 26)
        shape = el("path", d=f"M4 -4H{tip - 18:.0f}V-12L{tip:.0f} 0L{tip - 18:.0f} 12V4H4z", class_="tg-arrow", **ARROW)
        turn = degrees(atan2(to_y - y, to_x - x))
        scene.front(
            el(
                "g",
                shape,
                transform=f"translate({x:.0f} {y:.0f}) rotate({turn:.0f})",
                data_shown_step=str(Step(start, end)),
            )
        )
        badges += [
            el("circle", cx=x, cy=y, r=10, class_="tg-arrow", **ARROW),
            art.text(number, x, y, 15, art.INK, bold=True),
        ]
    scene.front(badges)
