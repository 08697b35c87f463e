"""The pictures of the explorations of checkers."""

from math import ceil, sqrt
from random import Random

from tablegames.checkers.explorations.counting import GameTree, SampleSize
from tablegames.checkers.explorations.random_play import ExtraMan, FirstMove, PlayoutsLie, RandomGames, moves_from
from tablegames.checkers.moves import hops
from tablegames.checkers.notation import move_of
from tablegames.checkers.odds import Playout
from tablegames.checkers.state import START, Position, State
from tablegames.core.odds import Estimate
from tablegames.core.text import Catalog
from tablegames_widgets.board import art
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.checkers.drawing import box_of, position_scene, square_label

_ = Catalog("tablegames_widgets.games.checkers")


def with_moves_lit(position: Position) -> Scene:
    state = State(position)
    scene = position_scene(state)
    for move in map(move_of, hops(position, must_capture=True)):
        for cell, cue in zip(move, (Cue.MOVABLE, Cue.TARGET), strict=True):
            scene.place(str(cell), box_of(cell), square_label(state, cell), cue=cue, tap=False, radius=3)
    return scene


def first_moves(_tree: GameTree, _narrow: bool) -> Scene:
    return with_moves_lit(START)


def early_capture(_samples: SampleSize, _narrow: bool) -> Scene:
    return with_moves_lit(moves_from(moves_from(START)["11-15"])["22-18"])


def sample_of_games(samples: SampleSize, sample: Estimate) -> Scene:
    """A tile for each game. Those with an early capture are bright, and crossed as a jump is written."""
    captures = round(sample.value * samples.games)
    columns = ceil(sqrt(2 * samples.games))
    step = 360 / columns
    caption = _("× Games with an early capture: {count} of {games}", count=captures, games=samples.games)
    scene = Scene(400, ceil(samples.games / columns) * step + 68, caption)
    scene.back(art.table(scene.width, scene.height), art.text(caption, 200, scene.height - 30, 17))
    for index in range(samples.games):
        row, column = divmod(index, columns)
        tile = Box(20 + column * step, 20 + row * step, step * 0.9, step * 0.9)
        scene.back(tile.rect(rx=step / 8, fill=art.GOLD if index < captures else art.CLOTH_DARK))
        scene.back(art.text("×", *tile.centre, step * 0.7, art.INK) if index < captures else None)
    return scene


def first_position(games: RandomGames, _narrow: bool) -> Scene:
    return position_scene(State(games.start(Random(0))))


def before_the_move(playouts: PlayoutsLie, _narrow: bool) -> Scene:
    return position_scene(playouts.POSITION)


def last_position(_games: RandomGames, playout: Playout) -> Scene:
    return position_scene(State(playout.last))


PICTURES: PicturesByType = {
    GameTree: Pictures(question=first_moves),
    FirstMove: Pictures(trial=last_position, question=first_position),
    SampleSize: Pictures(trial=sample_of_games, question=early_capture),
    ExtraMan: Pictures(trial=last_position, question=first_position),
    PlayoutsLie: Pictures(trial=last_position, question=before_the_move),
}
