"""The pictures of the explorations of tile rummy."""

from tablegames.rummy.explorations.opening import DrawsToOpen, JokerBothWays, OpenAtOnce, OpeningRules
from tablegames.rummy.explorations.tiles import Rack, Twins, WhichPair
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.tiles import RACK_SIZE
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.rummy.drawing import rack_scene
from tablegames_widgets.games.rummy.rack import by_colour


def jokers_raised(_rules: OpeningRules, tiles: Rack) -> Scene:
    rack = sorted(tiles, key=by_colour)
    return rack_scene(rack, narrow=True, ringed=[index for index, tile in enumerate(rack) if tile.joker])


def draws_raised(_waiting: DrawsToOpen, tiles: Rack) -> Scene:
    rack = [*sorted(tiles[:RACK_SIZE], key=by_colour), *tiles[RACK_SIZE:]]
    return rack_scene(rack, narrow=True, ringed=range(RACK_SIZE, len(rack)))


def pair_held(asked: WhichPair, narrow: bool) -> Scene:
    return rack_scene(read_tiles(asked.pair), narrow)


def helpers_raised(asked: WhichPair, drawn: Rack) -> Scene:
    hits = [index for index, tile in enumerate(drawn) if tile in asked.waiting.helpers]
    return rack_scene(drawn, narrow=True, ringed=hits)


def twins_raised(_twins: Twins, tiles: Rack) -> Scene:
    rack = sorted(tiles, key=by_colour)
    twins = [index for index, tile in enumerate(rack) if not tile.joker and rack.count(tile) > 1]
    return rack_scene(rack, narrow=True, ringed=twins)


PICTURES: PicturesByType = {
    OpenAtOnce: Pictures(trial=jokers_raised),
    JokerBothWays: Pictures(trial=jokers_raised),
    WhichPair: Pictures(trial=helpers_raised, question=pair_held),
    Twins: Pictures(trial=twins_raised),
    DrawsToOpen: Pictures(trial=draws_raised),
}
