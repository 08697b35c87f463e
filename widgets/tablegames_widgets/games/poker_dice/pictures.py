"""The pictures of the explorations of poker dice."""

from tablegames.core.text import Catalog, verbatim
from tablegames.poker_dice.explorations.aiming import Aiming
from tablegames.poker_dice.explorations.best_hold import BEAT, ROWS, BestHold
from tablegames.poker_dice.explorations.more_throws import MoreThrows, StraightDraw
from tablegames.poker_dice.explorations.one_throw import Rarity, WildAces
from tablegames.poker_dice.hands import FACES, shown, without
from tablegames.poker_dice.odds import Turn
from tablegames_widgets.board import art
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.poker_dice import faces
from tablegames_widgets.games.poker_dice.drawing import FADED, empty_spot

_ = Catalog("tablegames_widgets.games.poker_dice")


def one_turn(_aiming: Aiming, turn: Turn) -> Scene:
    """A row for each throw. The dice that sat it out come first, and have a rim."""
    scene = Scene(400, 70 * len(turn) + 36, _("Throws: {throws}.", throws=[shown(throw.dice) for throw in turn]))
    scene.back(art.table(scene.width, scene.height))
    for row, throw in enumerate(turn):
        for place, face in enumerate(throw.held + without(throw.dice, throw.held)):
            x, y, held = 64 + 68 * place, 51 + 70 * row, place < len(throw.held)
            scene.back(Box.around(x, y + 2, 63, 65).rect(rx=12, fill=art.GOLD) if held else None)
            scene.piece(face, x, y, faces.die(face, 54), rolled=not held)
    return scene


def held_dice(draw: StraightDraw, _narrow: bool) -> Scene:
    """Four dice, and a gap for the one that is still to be thrown."""
    scene = Scene(400, 110, _("Held: {dice}. One die is still to be thrown.", dice=shown(draw.held)))
    scene.back(art.table(scene.width, scene.height))
    for place, face in enumerate(draw.held):
        scene.piece(face, 60 + 70 * place, 53, faces.die(face, 60))
    scene.back(empty_spot(340, 54), art.text("?", 340, 54, 30, FADED, bold=True))
    return scene


def dice_to_set(asked: BestHold, _narrow: bool) -> Scene:
    rows = list(ROWS) if asked.goal == BEAT else ["dice"]
    scene = Scene(400, 108 * len(rows) + 54, asked.question())
    scene.back(art.table(scene.width, scene.height))
    scene.back(art.text(_("Tap a die to turn it to its next face."), 200, scene.height - 27, 15, FADED))
    for row, name in enumerate(rows):
        dice, top = getattr(asked, name), 20 + 108 * row
        heading = verbatim("{row}: {hand}", row=ROWS[name], hand=asked.game.rank(dice).category.heading)
        scene.back(art.text(heading, 200, top + 12, 16, bold=True))
        for place, face in enumerate(dice):
            x, y = 60 + 70 * place, top + 62
            scene.piece(f"{name}-{place}", x, y, faces.die(face, 58))
            label = _("{row}, die {number}: {face}", row=ROWS[name], number=place + 1, face=faces.NAMES[face])
            scene.place(f"{name}-{place}", Box.around(x, y + 2, 66, 70), label, cue=Cue.MOVABLE, radius=12)
    return scene


def turn_die(asked: BestHold, target: str) -> BestHold:
    name, _dash, place = target.partition("-")
    dice = list(getattr(asked, name))
    dice[int(place)] = FACES[(FACES.index(dice[int(place)]) + 1) % len(FACES)]
    return asked.changed(name, "".join(dice))


PICTURES: PicturesByType = {
    Rarity: Pictures(trial=one_turn),
    MoreThrows: Pictures(trial=one_turn),
    StraightDraw: Pictures(trial=one_turn, question=held_dice),
    WildAces: Pictures(trial=one_turn),
    BestHold: Pictures(trial=one_turn, question=dice_to_set, tap=turn_die),
}
