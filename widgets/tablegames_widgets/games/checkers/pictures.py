"""The pictures of the explorations of checkers."""

from tablegames.checkers.explorations.random_play import ExtraMan, FirstMove, PlayoutsLie, RandomGames
from tablegames.checkers.odds import Playout
from tablegames.checkers.state import State
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.checkers.drawing import position_scene


def last_position(_games: RandomGames, playout: Playout) -> Scene:
    return position_scene(State(playout.last))


def first_position(playouts: PlayoutsLie, _narrow: bool) -> Scene:
    return position_scene(playouts.POSITION)


PICTURES: PicturesByType = {
    FirstMove: Pictures(trial=last_position),
    ExtraMan: Pictures(trial=last_position),
    PlayoutsLie: Pictures(trial=last_position, question=first_position),
}
